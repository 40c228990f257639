"""A screen that shows a game. It holds a seat, and nothing else of the table."""

from typing import Any

from kitchen.host.frames import Frame
from kitchen.host.intents import Intent, Pause
from kitchen.ui.kit import AnyKit
from kitchen.ui.screens.page import Page
from kitchen.ui.shell import AnySeat


class SeatedPage(Page):
    AUTO_FOCUS = ""
    _is_ready = False

    def __init__(self, kit: AnyKit, seat: AnySeat) -> None:
        super().__init__()
        self.kit, self.seat = kit, seat

    @property
    def frame(self) -> Frame[Any, Any, Any]:
        return self.seat.frame

    def send(self, intent: Intent) -> None:
        self.seat.send(intent)
        self.shell.serve(self.seat)
        self.refresh_hints()

    def show(self) -> None:
        """Shows the seat's frame."""

    def take_frame(self) -> None:
        if self._is_ready:
            self.show()
            self.refresh_hints()

    def on_mount(self) -> None:
        self._is_ready = True
        self.take_frame()
        self.shell.call_later(self.shell.serve, self.seat)


class PlayPage(SeatedPage):
    """What playing any game involves: pausing, a warning if saving fails, and leaving."""

    _warned = ""

    def take_frame(self) -> None:
        super().take_frame()
        if self.frame.save_problem and self.frame.save_problem != self._warned:
            self.shell.warn(f"{self.frame.save_problem} Play goes on.")
        self._warned = self.frame.save_problem
        if self.frame.outcome:
            self.shell.call_later(self.shell.show_result, self.seat)

    def on_screen_suspend(self) -> None:
        self.send(Pause())

    def on_resize(self) -> None:
        if self.shell.is_cramped:
            self.send(Pause())

    def ask_to_leave(self) -> None:
        from kitchen.ui.screens.question import Question

        frame = self.frame
        if frame.save_problem:
            detail = f"{frame.save_problem} Leaving loses what is not saved."
        elif frame.is_kept:
            detail = "It is saved, and the menu will offer to continue it."
        else:
            detail = "There is nothing to save. You can start it again from the menu."
        leave, quit = self.shell.show_menu, self.shell.exit
        self.shell.open(Question("Leave this game?", detail, leave, on_quit=quit))
