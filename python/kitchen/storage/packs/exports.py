"""Exports a pack as TOML or CSV, according to the file's suffix."""

from pathlib import Path

from kitchen.storage import packs, user_files
from kitchen.storage.packs import Pack, sheets


def spelled_for(path: Path, pack: Pack, text: str) -> str:
    """The content to write to `path`. `text` is the pack's TOML, perhaps with edited numbers."""
    user_files.check_place(path, "A pack", packs.SUFFIXES)
    if not packs.is_csv(path):
        return text
    if pack.sheet:
        return pack.sheet.with_numbers_of(text)
    return sheets.write(pack.game, text, pack.version)
