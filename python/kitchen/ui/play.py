"""What playing any game involves: its table, its guide, its autosave and leaving it."""

from pathlib import Path

from kitchen.engine import Session
from kitchen.info import GameInfo
from kitchen.saves import Autosave
from kitchen.ui.guide import Guide
from kitchen.ui.page import Page, Question


class PlayPage(Page):
    AUTO_FOCUS = ""

    def __init__(
        self, info: GameInfo, session: Session, resumed: Path | None, guided: bool
    ) -> None:
        super().__init__()
        self.info, self.session = info, session
        self.guide: Guide | None = info.part("guide").GUIDE if guided else None
        self.autosave = None if guided else Autosave(info.name, resumed)
        self._save_warning: str | None = None

    def explain(self) -> str:
        return f"{self.help_text}\n\n{self.info.rules_text()}"

    def save(self) -> None:
        if self.autosave:
            self.report_save(self.autosave.write(self.session, final=self.session.core.is_over))

    def report_save(self, warning: str | None) -> None:
        """Warns when saving starts to fail, not at every attempt."""
        if warning and warning != self._save_warning:
            self.shell.warn(warning)
        self._save_warning = warning

    def ask_to_leave(self) -> None:
        if not self.autosave:
            detail = "You can start it again from Learn."
        else:
            detail = self._save_warning or "It is saved, and the menu will offer to continue it."
        self.app.push_screen(Question("Leave this game?", detail, self.shell.show_menu))

    def finish(self) -> None:
        self.shell.show_result(self.session, guided=self.guide is not None)
