"""Rewrites a stored file in the current format, keeping a backup under `originals`."""

import contextlib
import os
import shutil
import zlib
from pathlib import Path

from kitchen.storage import files, writing


def _folder_for(path: Path) -> Path:
    return files.home() / "originals" / path.parent.name


def rewrite(path: Path, text: str, *, is_private: bool) -> None:
    """Backs up and rewrites a file, or leaves it if that fails. The caller holds its lock."""
    with contextlib.suppress(OSError):
        dates, folder = path.stat(), _folder_for(path)
        # The folder is private, since an unfinished game's seed reveals its hidden cards.
        folder.mkdir(0o700, parents=True, exist_ok=True)
        # The checksum stops this from overwriting the backup of another game with the same name.
        shutil.copy2(path, folder / f"{path.stem}.{zlib.crc32(path.read_bytes()):08x}.json")
        writing.write(path, text.encode(), is_private=is_private)
        os.utime(path, ns=(dates.st_atime_ns, dates.st_mtime_ns))


def delete(path: Path) -> None:
    """Removes the originals of a game that its owner has deleted."""
    for original in _folder_for(path).glob("*.json"):
        if Path(original.stem).stem == path.stem:
            writing.delete(original)
