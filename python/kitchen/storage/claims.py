"""Which saves a running copy of the program is playing. A claim ends with its process."""

import contextlib
from pathlib import Path

from kitchen.core import SaveError
from kitchen.storage import files


def _lock_of(save: Path) -> Path:
    return files.home() / "locks" / f"{save.name}.lock"


class Claim:
    """Raises `SaveError` if the save is claimed. Where nothing can be locked, play goes on."""

    def __init__(self, save: Path) -> None:
        import filelock

        self._path = _lock_of(save)
        self._lock = filelock.FileLock(self._path, timeout=0, thread_local=False)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except filelock.Timeout:
            raise SaveError("This game is open in another window. Leave it there first.") from None
        except (OSError, NotImplementedError):
            pass

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            with contextlib.suppress(OSError):
                self._path.unlink()


def is_claimed(save: Path) -> bool:
    try:
        if _lock_of(save).exists():
            Claim(save).release()
    except SaveError:
        return True
    except OSError:
        pass
    return False


def sweep() -> None:
    """Removes the locks of processes that were killed."""
    with contextlib.suppress(OSError):
        for lock in (files.home() / "locks").glob("*.lock"):
            is_claimed(lock.with_suffix(""))
