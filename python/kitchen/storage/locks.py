"""File locks that stop two processes from playing one save. A lock ends with its process."""

import contextlib
import sys
from pathlib import Path

from kitchen.core import SaveError
from kitchen.storage import files


def _lock_file(save: Path) -> Path:
    return files.home() / "locks" / f"{save.name}.lock"


class SaveLock(contextlib.AbstractContextManager["SaveLock"]):
    """Locks a save, or raises `SaveError` if it is in use. Other failures are ignored."""

    def __init__(self, save: Path) -> None:
        import filelock

        self._path = _lock_file(save)
        self._lock = filelock.FileLock(self._path, thread_local=False)
        with contextlib.suppress(OSError):
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                message = "This game is open in another window. Leave it there first."
                raise SaveError(message) from None

    def release(self) -> None:
        if self._lock.is_locked:
            # Windows deletes no file that is open, so it is safe to let go first there, and needed.
            if sys.platform == "win32":
                self._lock.release()
            with contextlib.suppress(OSError):
                self._path.unlink()
            self._lock.release()

    def __exit__(self, *_: object) -> None:
        self.release()


def is_locked(save: Path) -> bool:
    try:
        if _lock_file(save).exists():
            SaveLock(save).release()
    except SaveError:
        return True
    except OSError:
        pass
    return False


def sweep() -> None:
    """Removes the locks of processes that were killed."""
    with contextlib.suppress(OSError):
        for lock in (files.home() / "locks").glob("*.lock"):
            is_locked(lock.with_suffix(""))
