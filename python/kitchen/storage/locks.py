"""Which saves a running copy of the program is playing. A claim ends with its process."""

import contextlib
import sys
from io import FileIO
from pathlib import Path

from kitchen.core import SaveError
from kitchen.storage import files


def _lock_of(save: Path) -> Path:
    return files.home() / "locks" / f"{save.name}.lock"


def _lock(descriptor: int) -> None:
    """Raises `BlockingIOError` or `PermissionError` if another holds the lock."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class SaveLock:
    """Raises `SaveError` if the save is claimed. Where nothing can be locked, play goes on."""

    def __init__(self, save: Path) -> None:
        self._path = _lock_of(save)
        self._file: FileIO | None = None
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = FileIO(self._path, "a")
            try:
                _lock(self._file.fileno())
            except (BlockingIOError, PermissionError):
                self._file.close()
                raise SaveError(
                    "This game is open in another window. Leave it there first."
                ) from None

    def release(self) -> None:
        if self._file and not self._file.closed:
            # Removed while it is still ours, where the system allows that.
            with contextlib.suppress(OSError):
                self._path.unlink()
            self._file.close()


def is_locked(save: Path) -> bool:
    try:
        if _lock_of(save).exists():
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
