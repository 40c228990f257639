"""Reads the PNG and JPEG files that a pack's cards name, for printing.

Play never needs them, so a bad one stops only `pack check` and `pack print`.
"""

import os
from pathlib import Path
from typing import NamedTuple

from kitchen.core import PackError
from kitchen.core.text import printable
from kitchen.storage import files
from kitchen.storage.packs import Pack
from kitchen.storage.packs.documents import Document, at, listed
from kitchen.storage.packs.layouts import layouts

MAX_BYTES, MAX_TOTAL_BYTES = 10 << 20, 200 << 20
_SIGNATURES = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff"}


class Image(NamedTuple):
    name: str
    format: str
    data: bytes


def _read(folder: Path, name: str, card: str) -> Image:
    parts = name.replace("\\", "/").split("/")
    path = folder.joinpath(*parts)
    # The name is judged first, since even resolving one could reach out to a network drive.
    if (
        ":" in name
        or {"", ".."} & {*parts}
        or not name.isprintable()
        or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    ):
        raise PackError(
            f'The image of {card}, "{name[:80]}", is not in the pack\'s own folder. Copy it there, and give its name alone.'
        )
    data = files.read_bytes(path, MAX_BYTES, PackError)
    for kind, signature in _SIGNATURES.items():
        if data.startswith(signature):
            return Image(printable(name), kind, data)
    raise PackError(f"{path}: This is not a PNG or a JPEG.")


def of_cards(pack: Pack) -> list[Image | None]:
    """Each card's image, if it has one, in the order of the pack's contents."""
    if pack.game not in layouts():
        return []
    data, found = Document(pack.text).data, dict[str, Image]()
    cards = [card for kind in layouts()[pack.game].kinds for card in listed(at(data, kind))]
    names = [str(at(card, "image") or "").strip() for card in cards]
    for name, card in zip(names, cards, strict=True):
        if name and name not in found:
            found[name] = _read(pack.folder or Path(), name, at(card, "name"))
        if sum(len(image.data) for image in found.values()) > MAX_TOTAL_BYTES:
            raise PackError(f"The pack's images are over the limit of {MAX_TOTAL_BYTES >> 20} MB.")
    return [*map(found.get, names)]
