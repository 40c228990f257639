"""Writing a pack to a file that a user names."""

import itertools
import shutil
from pathlib import Path

from kitchen.core import PackError
from kitchen.storage import files, packs, sheets, writing
from kitchen.storage.packs import Pack


def spelled_for(path: Path, pack: Pack, text: str) -> str:
    """`text` is the pack's own, or has other numbers."""
    if not packs.is_csv(path):
        return text
    return (
        pack.sheet.with_numbers_of(text)
        if pack.sheet
        else sheets.write(pack.game, text, pack.version)
    )


def check_place(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir():
        cause = "it is a folder" if path.is_dir() else "there is no such folder"
        raise PackError(f"{path}: Can't write it: {cause}.")


def write(path: Path, text: str, *, keeps_the_old: bool = True) -> Path | None:
    """A file with other contents may be somebody's work. It is copied first, and this says where."""
    backup = None
    try:
        if keeps_the_old and path.is_file() and path.read_bytes() not in (b"", text.encode()):
            names = (f"{path.name}.bak{number or ''}" for number in itertools.count())
            backup = next(it for it in map(path.with_name, names) if not it.exists())
            shutil.copy(path, backup)
        writing.write_text(path, text)
    except OSError as error:
        raise PackError(f"{path}: Can't write it: {files.cause(error)}.") from None
    return backup
