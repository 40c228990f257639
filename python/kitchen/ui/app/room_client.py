"""Keeps an app's screens in step with a room that has guests."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from kitchen.ui.app.game_app import GameApp
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.screens.page import Page

if TYPE_CHECKING:
    from kitchen.host.frames import Frame
    from kitchen.host.multiplayer.messages import Roster
    from kitchen.ui.app.room_link import RoomLink


class RoomClient:
    """Opens and updates an app's pages as its room changes.

    `on_farewell` is told why the room has ended for this app. `frame_seconds` is the least time
    between frames of a running shift, except for frames that answer a key.
    """

    def __init__(
        self, app: GameApp, on_farewell: Callable[[str], None], frame_seconds: float = 0
    ) -> None:
        self._app, self._on_farewell, self._frame_seconds = app, on_farewell, frame_seconds
        self.link: RoomLink | None = None
        self._seat: AnySeat | None = None
        self._is_called, self._next_frame = False, 0.0
        # The `Frame.act` that the open pages show, and whether they show its result.
        self._stage = 0, False
        self._frame: Frame[Any, Any, Any] | None = None
        self._roster: Roster | None = None

    def join(self, link: "RoomLink") -> None:
        self.link, link.on_step = link, self._call
        self._seat = link.member.seat
        self._open_pages()

    def has_seat(self, seat: AnySeat) -> bool:
        return self.link is not None and seat is self._seat

    def _open_pages(self) -> None:
        from kitchen.ui.screens.room.waiting_room import WaitingRoomPage

        with self._app.batch_update():
            self._app.clear()
            if not (seat := self._seat):
                self._app.open(WaitingRoomPage())
                return
            self._stage = seat.frame.act, bool(seat.frame.outcome)
            self._app.open(self._app.page_for(seat))

    def _call(self) -> None:
        """Queues one update, however many room steps happen before it runs."""
        if not self._is_called:
            self._is_called = self._app.call_later(self._follow)

    def _follow(self, *, is_answer: bool = False) -> None:
        self._is_called &= is_answer
        if not self.link or self._app.is_quitting:
            return
        member = self.link.member
        if member.farewell:
            self._on_farewell(member.farewell)
            return
        if member.seat is not self._seat:
            self._seat = member.seat
            self._open_pages()
        elif (
            (seat := member.seat)
            and seat.frame is not self._frame
            and (is_answer or self._is_due(seat))
        ):
            self._frame = seat.frame
            for page in self._app.pages_of(seat):
                page.take_frame()
        if member.roster != self._roster:
            self._roster = member.roster
            for screen in self._app.screen_stack:
                if isinstance(screen, Page):
                    screen.show_roster()

    def _is_due(self, seat: AnySeat) -> bool:
        now, clock = self._app.clock(), seat.frame.clock
        if not clock or clock.pace != "running":
            return True
        if now < self._next_frame:
            return False
        self._next_frame = max(self._next_frame + self._frame_seconds, now)
        return True

    def serve(self, seat: AnySeat) -> None:
        if self.link and self.has_seat(seat):
            self.link.step()
            # Defer all but a new frame, since a screen may be in the middle of a call.
            if self.link.member.seat is seat and not self.link.member.farewell:
                self._follow(is_answer=True)

    def move_on(self, seat: AnySeat) -> None:
        if self.has_seat(seat) and self._stage != (seat.frame.act, bool(seat.frame.outcome)):
            self._open_pages()

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        from kitchen.host.multiplayer.messages import Again

        if self.link:
            self.link.send(Again(rules))
