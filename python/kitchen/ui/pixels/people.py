"""Sprites of the staff and diners, recoloured for each person and mood."""

import functools
from pathlib import Path
from typing import Literal

from kitchen.art.colours import mix
from kitchen.art.sprites import Sheet, Size, mirrored
from kitchen.core import Sprite
from kitchen.ui.pixels.scene import Scene

Mood = Literal["calm", "happy", "sad", "talking"]
PEOPLE = Sheet(Path(__file__).with_name("people.toml"))
# The colours that the sprites are drawn in.
_SKIN, _SHADED_SKIN, _HAIR, _SHIRT = 0xECB58C, 0xC98A62, 0x42281A, 0x5B9BE0
_MOUTH = {1: 0xECB58D, 2: 0xECB58E, 3: 0xECB58F, 4: 0xECB590}
_LIPS, _SHADOW = 0x7A2420, 0x14100E
_MOODS = {"calm": (1,), "happy": (2, 4), "sad": (1, 3), "talking": (1, 4)}
_SKINS = (_SKIN, 0xA86B44, 0xF2CBA6, 0xD49A6A, 0x8F5A3A)
_HAIRS = (0x5A3622, 0x241C1A, 0xE08A36, 0x74482A, 0xC9CCD2, 0xD8B24A)
_SHIRTS = (_SHIRT, 0x9A74C8, 0x6CBF6A, 0xF297C0, 0x4FB8B0, 0xF29A3E, 0xDC5046)
STAFF = ("chef", "cook", "sous", "server")


@functools.lru_cache(maxsize=512)
def person(name: str, size: Size, mood: Mood = "calm", looks: int = 0) -> Sprite:
    looks = STAFF.index(name) if name in STAFF else looks
    skin = _SKINS[looks % len(_SKINS)]
    swaps = [
        (_SKIN, skin),
        (_SHADED_SKIN, mix(skin, _LIPS, 0.25)),
        (_HAIR, _HAIRS[looks % len(_HAIRS)]),
        (_SHIRT, _SHIRTS[looks % len(_SHIRTS)]),
        *((drawn, _LIPS if part in _MOODS[mood] else skin) for part, drawn in _MOUTH.items()),
    ]
    return PEOPLE(name, size).recoloured(swaps)


@functools.lru_cache(maxsize=256)
def in_shadow(sprite: Sprite, share: float, shadow: int = _SHADOW) -> Sprite:
    """A darker copy of a sprite, so that what is in front of it stands out."""
    pixels = (sprite.at(x, y) for y in range(sprite.height) for x in range(sprite.width))
    return Sprite(
        sprite.width, [None if pixel is None else mix(pixel, shadow, share) for pixel in pixels]
    )


def guest(number: int, size: Size, mood: Mood = "calm") -> Sprite:
    return person(("guest", "regular")[number % 2], size, mood, number % 210)


def draw_upright(
    scene: Scene,
    body: Sprite,
    size: Size,
    middle: float,
    ground: int,
    *,
    striding: bool = False,
    leftward: bool = False,
) -> None:
    legs = PEOPLE("stride" if striding else "legs", size)
    scene.stand(mirrored(legs) if leftward else legs, middle, ground)
    scene.stand(mirrored(body) if leftward else body, middle, ground - legs.height)
