"""How a game in progress is stored: as a save, as a drill's best, or not at all."""

from pathlib import Path
from typing import Any

from kitchen.core.session import Session
from kitchen.host.game_rules import GameRules
from kitchen.storage import files, saves, writing
from kitchen.storage.locks import SaveLock


class Saver:
    """It keeps nothing, which suits a guided game or a replay."""

    # Whether the game as last written can be continued.
    is_kept = False
    # Why the last write failed, if it did.
    problem = ""
    best = 0
    path: Path | None = None

    def keep(self, session: Session, *, final: bool = False) -> None:
        """A `final` game joins the finished ones."""
        try:
            self._write(session, final)
            self.problem = ""
        except OSError as error:
            self.is_kept, self.problem = False, f"Not saved: {files.cause(error)}."

    def _write(self, session: Session, final: bool) -> None:
        pass

    def close(self) -> None:
        pass


class Autosave(Saver):
    """The file that one game is kept in. No other copy of the program can resume it meanwhile."""

    path: Path

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, SaveLock(path)
        saves.sweep()

    def _write(self, session: Session, final: bool) -> None:
        writing.store(self.path, session.native.to_json())
        self.is_kept = True
        if final:
            shelf = files.home() / "finished"
            shelf.mkdir(exist_ok=True)
            self.path = self.path.replace(shelf / self.path.name)

    def close(self) -> None:
        self._lock.release()


class PersonalBest(Saver):
    """A drill's best is kept as the record of the drill that set it."""

    def __init__(self, book: GameRules[Any, Any, Any], drill: str, best: int) -> None:
        self._book, self._path = book, saves.fresh_path("drills", drill)
        self.best = self._written = best

    def _write(self, session: Session, final: bool) -> None:
        if (points := self._book.outcome(session).score.points) > self._written:
            writing.store(self._path, session.native.to_json())
            self._written = points
