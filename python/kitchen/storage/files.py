"""Where things are stored, and how any file is read."""

import io
import itertools
import os
import stat
import unicodedata
from pathlib import Path

from kitchen.core import KitchenError, decode

_PIECE = 64 * 1024


def home(*, config: bool = False) -> Path:
    if chosen := os.environ.get("KITCHEN_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    find = platformdirs.user_config_path if config else platformdirs.user_data_path
    return find("kitchen-tui", appauthor=False)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, limit: int, error: type[KitchenError]) -> bytes:
    try:
        # A device or a pipe could keep us waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise error(f"{path}: This is not an ordinary file.")
        with path.open("rb") as file:
            # A file can be longer than it says. Windows is slow to give one piece the size of a limit.
            pieces = itertools.islice(iter(lambda: file.read(_PIECE), b""), limit // _PIECE + 1)
            data = b"".join(pieces) if path.stat().st_size <= limit else None
    except OSError as failure:
        raise error(f"{path}: Can't read it: {cause(failure)}.") from None
    if data is None or len(data) > limit:
        raise error(f"{path}: The file is over the limit of {limit // 1024:,} KB.")
    return data


def read_stored(path: Path, limit: int, error: type[KitchenError]) -> str:
    """Reads a file that Kitchen wrote. Invalid bytes are left for the parser to reject."""
    return decode(read_bytes(path, limit, error))[0]


def read_text(path: Path, limit: int, error: type[KitchenError]) -> str:
    """Reads a hand-edited file: UTF-8, or UTF-16 with a byte-order mark, and any line endings."""
    text, is_malformed = decode(read_bytes(path, limit, error))
    if is_malformed or "\0" in text:
        line = text.count("\n", 0, text.index("\ufffd" if is_malformed else "\0")) + 1
        raise error(
            f"{path}: line {line}: This is not UTF-8, or UTF-16 with a byte-order mark. "
            "Save the file as UTF-8."
        )
    return unicodedata.normalize("NFC", io.StringIO(text, newline=None).read())


def modified(path: Path) -> int:
    """When a file last changed, in nanoseconds, or 0 if it is missing."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
