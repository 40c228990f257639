"""Loads sprites from files, and caches transformed copies of them."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from kitchen import core
from kitchen.core import PackError, Sprite
from kitchen.storage import files

Size = Literal[0, 1, 2]
SMALL: Size = 0
MEDIUM: Size = 1
LARGE: Size = 2
SIZE_NAMES = ("small", "medium", "large")
MAX_BYTES = 256 * 1024


def size_for(width: int, height: int) -> Size:
    """The largest sprite size that suits an area of this many cells."""
    return (
        LARGE
        if width >= 150 and height >= 45
        else MEDIUM
        if width >= 112 and height >= 32
        else SMALL
    )


@functools.lru_cache(maxsize=4)
def of_pack(text: str) -> Mapping[str, Sprite]:
    return dict(core.pictures(text))


class Sheet:
    """A file of named sprites, loaded on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @functools.cached_property
    def sprites(self) -> Mapping[str, Sprite]:
        try:
            return dict(core.pictures(files.read_text(self.path, MAX_BYTES, PackError)))
        except PackError as error:
            raise PackError(f"{self.path.name}: {error}") from None

    def __call__(self, name: str, size: Size | None = None) -> Sprite:
        """The named sprite at `size`, or else at the nearest smaller size."""
        sizes = () if size is None else SIZE_NAMES[size::-1]
        for full_name in (*(f"{name}-{word}" for word in sizes), name):
            if sprite := self.sprites.get(full_name):
                return sprite
        raise PackError(f'{self.path.name} has no picture called "{name}".')


mirrored = functools.lru_cache(maxsize=256)(Sprite.mirrored)
turned = functools.lru_cache(maxsize=512)(Sprite.turned)
recoloured = functools.lru_cache(maxsize=512)(Sprite.recoloured)


@functools.lru_cache(maxsize=512)
def fitted(sprite: Sprite, width: int, height: int) -> Sprite:
    """Scales a sprite to fit, keeping its proportions and at most doubling it."""
    scale = min(width / sprite.width, height / sprite.height, 2)
    size = max(round(sprite.width * scale), 1), max(round(sprite.height * scale), 1)
    return sprite if size == (sprite.width, sprite.height) else sprite.resized(*size)


PROPS = Sheet(Path(__file__).with_name("props.toml"))
WEEK_CARDS = Sheet(Path(__file__).with_name("week_cards.toml"))
