"""An app at a table with guests. It keeps its screens in step with its member's letterbox."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from textual import events

from kitchen.ui.app.shell import AnySeat, Shell
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.screens.page import Hinted, Page

if TYPE_CHECKING:
    from kitchen.host.frames import Frame
    from kitchen.host.multiplayer.messages import Roster
    from kitchen.ui.app.room_link import RoomLink
    from kitchen.ui.screens.play.seated import SeatedPage


def page_for(kit: AnyKit, seat: AnySeat) -> "SeatedPage":
    """The page that a seat's frame calls for."""
    from kitchen.ui.screens.play.interlude import InterludePage
    from kitchen.ui.screens.play.shift import ShiftPage
    from kitchen.ui.screens.play.turns import TurnPage
    from kitchen.ui.screens.results.result import ResultPage

    if seat.frame.interlude:
        return InterludePage(kit, seat)
    return (ResultPage if seat.frame.outcome else ShiftPage if kit.facts.real_time else TurnPage)(
        kit, seat
    )


class Attendee(Shell):
    # The least time between two frames of a running shift, unless one answers a key.
    frame_seconds = 0.0
    _is_called = False
    # The act whose pages are open, and whether they are its result.
    _stage = 0, False
    _next_frame = 0.0
    _frame: "Frame[Any, Any, Any] | None" = None
    _roster: "Roster | None" = None

    @abstractmethod
    def part(self, farewell: str) -> None:
        """The room has ended for this app."""

    def take_key(self, event: events.Key) -> bool:
        return isinstance(self.screen, Hinted) and self.screen.take_key(event)

    def attend(self, link: "RoomLink") -> None:
        self.link, link.on_step = link, self._call
        self._seat = link.member.seat
        self._open_pages()

    def clear(self) -> None:
        while len(self.screen_stack) > 1:
            self.close(self.screen)

    def pages_of(self, seat: AnySeat) -> "list[SeatedPage]":
        from kitchen.ui.screens.play.seated import SeatedPage

        return [it for it in self.screen_stack if isinstance(it, SeatedPage) and it.seat is seat]

    def is_in_room(self, seat: AnySeat) -> bool:
        return self.link is not None and seat is self._seat

    def _open_pages(self) -> None:
        from kitchen.ui.screens.room.waiting_room import WaitingRoomPage

        with self.batch_update():
            self.clear()
            if not (seat := self._seat):
                self.open(WaitingRoomPage())
                return
            kit = self.kits[seat.frame.facts.game].played_with(seat.frame.facts.rules)
            self._stage = seat.frame.act, bool(seat.frame.outcome)
            self.open(page_for(kit, seat))

    def _call(self) -> None:
        """However many steps come before this app gets its turn, it draws once."""
        if not self._is_called:
            self._is_called = self.call_later(self._follow)

    def _follow(self, *, is_answer: bool = False) -> None:
        self._is_called &= is_answer
        if not self.link:
            return
        member = self.link.member
        if member.farewell:
            self.part(member.farewell)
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
            for page in self.pages_of(seat):
                page.take_frame()
        if member.roster != self._roster:
            self._roster = member.roster
            for screen in self.screen_stack:
                if isinstance(screen, Page):
                    screen.show_roster()

    def _is_due(self, seat: AnySeat) -> bool:
        now, clock = self.clock(), seat.frame.clock
        if not clock or clock.pace != "running":
            return True
        if now < self._next_frame:
            return False
        self._next_frame = max(self._next_frame + self.frame_seconds, now)
        return True

    def serve(self, seat: AnySeat) -> None:
        if self.link and self.is_in_room(seat):
            self.link.step()
            # Anything but a frame waits its turn, since a screen may be in the middle of a call.
            if self.link.member.seat is seat and not self.link.member.farewell:
                self._follow(is_answer=True)

    def move_on(self, seat: AnySeat) -> None:
        if self.is_in_room(seat) and self._stage != (seat.frame.act, bool(seat.frame.outcome)):
            self._open_pages()

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        from kitchen.host.multiplayer.messages import Again

        if self.link:
            self.link.send(Again(rules))
