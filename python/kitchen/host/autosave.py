"""How a game in progress is stored: as a save, as a drill's best, or not at all."""

from pathlib import Path

from kitchen.core.session import Session
from kitchen.storage import files, saves
from kitchen.storage.locks import SaveLock


class Saver:
    """The base class of savers. It saves nothing, which suits a guided game or a replay."""

    # Whether the game as last written can be continued.
    is_kept = False
    # Why the last write failed, if it did.
    problem = ""
    best = 0
    path: Path | None = None

    def keep(self, session: Session, *, final: bool = False) -> None:
        """Saves the game, noting any failure in `problem`. `final` files it as finished."""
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
    """Saves one game to its file, and locks it so that no other process can resume it."""

    path: Path

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, SaveLock(path)
        saves.sweep()

    def _write(self, session: Session, final: bool) -> None:
        saves.store(session, self.path)
        self.is_kept = True
        if final:
            folder = files.home() / "finished"
            folder.mkdir(exist_ok=True)
            self.path = self.path.replace(folder / self.path.name)

    def close(self) -> None:
        self._lock.release()


class PersonalBest(Saver):
    """Saves a drill's record only when it beats the personal best."""

    def __init__(self, drill: str, best: int) -> None:
        self._path = saves.fresh_path("drills", drill)
        self.best = self._written = best

    def _write(self, session: Session, final: bool) -> None:
        if (points := session.outcome.points) > self._written:
            saves.store(session, self._path)
            self._written = points
