"""How a game in progress is stored: as a save, as a drill's best, or not at all."""

from pathlib import Path

from kitchen.core.session import Session
from kitchen.host.writers import Work, Writer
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
    writer = Writer()

    def keep(self, session: Session, *, final: bool = False) -> None:
        """Saves the game, noting any failure in `problem`. `final` files it as finished."""

        def attempt(write: Work) -> None:
            try:
                write()
                self.problem = ""
            except OSError as error:
                self.is_kept, self.problem = False, f"Not saved: {files.cause(error)}."

        if write := self._prepare(session, final):
            self.writer.submit((self, self.path and self.path.name), lambda: attempt(write))

    def _prepare(self, session: Session, final: bool) -> Work | None:
        """The work that stores the game as it is now. It must not read the game again."""
        return None

    def close(self) -> None:
        pass


class Autosave(Saver):
    """Saves one game to its file, and locks it so that no other process can resume it."""

    path: Path

    def __init__(self, path: Path, writer: Writer, lock: SaveLock | None = None) -> None:
        """A file that exists must be locked already. A new one is locked by the writer."""
        self.path, self.writer, self._lock = path, writer, lock
        writer.submit((self, "open"), self._open)

    def _open(self) -> None:
        self._lock = self._lock or SaveLock(self.path)
        saves.sweep()

    def _prepare(self, session: Session, final: bool) -> Work:
        store = saves.storer(session)

        def write() -> None:
            if final:
                self.path = saves.finish(self.path, store)
            else:
                store(self.path)
            self.is_kept = True

        return write

    def close(self) -> None:
        self.writer.submit((self, "close"), lambda: self._lock.release() if self._lock else None)


class PersonalBest(Saver):
    """Saves a drill's record only when it beats the personal best."""

    def __init__(self, drill: str, best: int, writer: Writer) -> None:
        self._path, self.writer = saves.fresh_path("drills", drill), writer
        self.best = self._written = best

    def _prepare(self, session: Session, final: bool) -> Work | None:
        if (points := session.outcome.points) <= self._written:
            return None
        store = saves.storer(session)

        def write() -> None:
            store(self._path)
            self._written = points

        return write
