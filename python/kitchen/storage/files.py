"""Where things are stored, and how any file is read."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path

from kitchen.core import KitchenError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def home(*, config: bool = False) -> Path:
    if chosen := os.environ.get("KITCHEN_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    find = platformdirs.user_config_path if config else platformdirs.user_data_path
    return find("kitchen-tui", appauthor=False)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2] and data[:2] != b"\0\0":
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def read_bytes(path: Path, limit: int, error: type[KitchenError]) -> bytes:
    try:
        # A device or a pipe could keep us waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise error(f"{path}: This is not an ordinary file.")
        with path.open("rb") as file:
            data = file.read(limit + 1) if path.stat().st_size <= limit else None
    except OSError as failure:
        raise error(f"{path}: Can't read it: {cause(failure)}.") from None
    if data is None or len(data) > limit:
        raise error(f"{path}: The file is over the limit of {limit // 1024:,} KB.")
    return data


def decode(data: bytes, errors: str = "strict") -> str:
    return data.decode(_encoding(data), errors).lstrip("\ufeff")


def read_text(path: Path, limit: int, error: type[KitchenError]) -> str:
    """A file that a person edits, however their editor saved it."""
    data = read_bytes(path, limit, error)
    try:
        text = decode(data)
    except UnicodeDecodeError as failure:
        line = data.count(b"\n", 0, failure.start) + 1
        raise error(
            f"{path}: line {line}: This is not UTF-8 or UTF-16, and older encodings such as "
            "Windows-1252 and GBK can't be told apart. Save the file as UTF-8."
        ) from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a page brings the page's spaces and code fences. The lines stay, to be counted.
    text = re.sub(r"(?m)^```\w*$", "", re.sub("[\xa0\u3000]", " ", text))
    return unicodedata.normalize("NFC", text.rstrip("\x1a\0"))
