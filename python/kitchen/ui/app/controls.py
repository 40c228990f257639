"""The keys that work on every screen of this machine's app."""

import os
import signal
from abc import abstractmethod
from typing import ClassVar

from textual.binding import Binding, BindingType

from kitchen.ui.app.shell import Shell
from kitchen.ui.screens.page import Page


class Controls(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "ask_to_quit", "Quit", priority=True),
        Binding("ctrl+s", "mute", "Sound on or off", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    @abstractmethod
    def save_problem(self) -> str:
        """Why the game in play is not saved, if it isn't."""

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self._come_back(), immediate=True)

    def _pause(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.interrupt()

    def action_suspend_process(self) -> None:
        if os.name != "nt" and not self.is_headless:
            self._pause()
            # The whole job, as the terminal would, or a launcher would keep the shell waiting.
            os.killpg(os.getpgrp(), signal.SIGTSTP)

    def _come_back(self) -> None:
        self._pause()
        self.screen.refresh(layout=True)

    def action_command_palette(self) -> None:
        from kitchen.ui.screens.palette import Palette

        if isinstance(self.screen, Page) and not isinstance(self.screen, Palette):
            self.open(Palette([*self.screen.commands()]))

    def action_mute(self) -> None:
        from kitchen.storage import settings_edit

        if self.press == "held":
            return
        value = "off" if self.settings.is_on("sound") else "on"
        problem = settings_edit.choose(self.settings, "sound", value)
        self.apply_settings()
        if isinstance(self.screen, Page):
            self.screen.show_settings()
        self.notify(f"Sound {value}. Ctrl+S switches it.", timeout=2)
        if problem:
            self.warn(problem)

    def action_ask_to_quit(self) -> None:
        from kitchen.ui.screens.question import Question

        problem = self.save_problem()
        # A second press is a yes, and a terminal that is too small can't show the question.
        if self.is_cramped or self.screen.has_class("quit"):
            if self.press == "tap" or (self.press == "maybe" and not problem):
                self.exit()
            return
        detail = "The menu will offer to continue any saved game."
        detail += " Your guests will be sent home." * bool(self.link)
        detail = f"{problem} Quitting loses what is not saved." if problem else detail
        self.open(Question("Quit Kitchen?", detail, self.exit).add_class("quit"))
