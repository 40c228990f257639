"""Atomic file writes: a crash leaves either the old file or the new one."""

import contextlib
import errno
import functools
import os
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path

# No write takes this long, so an older temporary file has been abandoned.
_DRAFT_SECONDS = 10
# How long to wait for another program to let go of a file.
HELD_SECONDS = 2.0
# The files that were held for longer. Each is waited for only once, so that a game doesn't stall.
_held: set[Path] = set()


def _when_free(path: Path, change: Callable[[], object]) -> None:
    """Windows won't replace or delete a file that is open, as it is while a virus scanner reads it."""
    deadline = time.monotonic() + HELD_SECONDS
    while True:
        try:
            change()
            _held.discard(path)
            return
        except PermissionError:
            if path in _held or time.monotonic() > deadline:
                _held.add(path)
                cause = "another program has it open, or it is protected"
                raise PermissionError(errno.EACCES, cause) from None
            time.sleep(0.005)


def delete(path: Path) -> None:
    _when_free(path, lambda: path.unlink(missing_ok=True))


@functools.cache
def sweep(folder: Path) -> None:
    """Removes the temporary files that killed processes left in a folder, once per run."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(".kitchen-*.tmp"):
            with contextlib.suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    draft.unlink()


def _write_to_pipe(path: Path, data: bytes) -> None:
    """Writes to a pipe or a device. A pipe with no reader raises an error instead of blocking."""
    try:
        descriptor = os.open(path, os.O_WRONLY | getattr(os, "O_NONBLOCK", 0))
    except OSError as error:
        if error.errno == errno.ENXIO:
            raise OSError(error.errno, "nothing is reading from it") from None
        raise
    with os.fdopen(descriptor, "wb") as file:
        if sys.platform != "win32":
            os.set_blocking(descriptor, True)
        file.write(data)


def _replace(path: Path, data: bytes, old: os.stat_result | None, is_private: bool) -> None:
    sweep(path.parent)
    draft = path.with_name(f".kitchen-{os.urandom(6).hex()}.tmp")
    # Set the mode on creation, so that others can never read a private file's temporary copy.
    opener = functools.partial(os.open, mode=0o600 if old or is_private else 0o666)
    try:
        with open(draft, "xb", opener=opener) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if sys.platform != "win32" and old:
            with contextlib.suppress(OSError):
                os.chown(draft, old.st_uid, old.st_gid)
        if old and not is_private:
            with contextlib.suppress(OSError):
                draft.chmod(stat.S_IMODE(old.st_mode))
        _when_free(path, lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write(path: Path, data: bytes, *, is_private: bool = False) -> None:
    """Writes to a path, preserving a symlink, a pipe, or a file's owner and mode.

    With `is_private`, only the file's owner can read it, whatever its mode was.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        _write_to_pipe(path, data)
    elif old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    else:
        _replace(Path(os.path.realpath(path)), data, old, is_private)


def store(path: Path, text: str, *, is_private: bool = False) -> None:
    """Writes one of the program's own files, making its folder first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write(path, text.encode(), is_private=is_private)
