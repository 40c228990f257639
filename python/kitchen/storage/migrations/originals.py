"""Rewrites a stored file in today's format, and keeps it as it was under `originals`."""

import contextlib
import os
import shutil
import zlib
from pathlib import Path

from kitchen.storage import files, writing


def _folder_for(path: Path) -> Path:
    return files.home() / "originals" / path.parent.name


def rewrite(path: Path, text: str, *, is_private: bool) -> None:
    """The caller holds the file's lock. Where nothing can be written, the old file stays."""
    with contextlib.suppress(OSError):
        dates, folder = path.stat(), _folder_for(path)
        # Its owner alone may look in, since an unfinished game's seed gives its cards away.
        folder.mkdir(0o700, parents=True, exist_ok=True)
        # Another game that once had the same name keeps its own copy.
        shutil.copy2(path, folder / f"{path.stem}.{zlib.crc32(path.read_bytes()):08x}.json")
        writing.write_text(path, text, is_private=is_private)
        os.utime(path, ns=(dates.st_atime_ns, dates.st_mtime_ns))


def delete(path: Path) -> None:
    """Removes the originals of a game that its owner has deleted."""
    for original in _folder_for(path).glob("*.json"):
        if Path(original.stem).stem == path.stem:
            original.unlink()
