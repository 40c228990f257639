"""A pack in the format that a file's name asks for."""

from pathlib import Path

from kitchen.storage import packs, user_files
from kitchen.storage.packs import Pack, sheets


def spelled_for(path: Path, pack: Pack, text: str) -> str:
    """The pack as TOML or CSV. `text` is the pack's own, or has other numbers."""
    user_files.check_place(path, "A pack", packs.SUFFIXES)
    if not packs.is_csv(path):
        return text
    if pack.sheet:
        return pack.sheet.with_numbers_of(text)
    return sheets.write(pack.game, text, pack.version)
