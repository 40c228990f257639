"""What the monkey sends."""

import random

from scripts.keys import KEYS

Size = tuple[int, int]
# Bytes to type, or a size to give the terminal.
Input = bytes | Size

PLAYABLE_SIZES = [
    (80, 24),
    (81, 25),
    (112, 33),
    (120, 40),
    (150, 46),
    (160, 50),
    (200, 24),
    (80, 70),
]
_SIZES = [*PLAYABLE_SIZES, (300, 90), (79, 24), (20, 5), (30, 8), (1, 1)]
_STEERING = ["enter", "space", "tab", "left", "right", "up", "down"]
_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789,;'"
_PLAYING = [KEYS.get(key, key).encode() for key in [*_STEERING * 4, *_LETTERS]]
# Ctrl+Z is left out, since it would stop the program.
_LEAVING = [
    *(KEYS.get(key, key).encode() for key in [*KEYS, *"??[/Éл汤"] if key != "ctrl+z"),
    *[KEYS["ctrl+p"].encode(), KEYS["backspace"].encode(), KEYS["pagedown"].encode()] * 2,
    *[b"\x1b[27u"] * 4,
]
_ODD = [
    *(b"\xe9", b"\xf0\x9f", b"\0", b"\x1b[", b"\x1b[15~", b"\x1b[57441;2u", b"\x1b[107;1:2;107u"),
    *(b"\x1b[<0;999;999M\x1b[<0;999;999m", b"\x1b[<0;0;0M", b"\x1b[<0;5;5m", b"\x1b[5;5R"),
    *(f"\x1b[200~{text}\x1b[201~".encode() for text in ("[/b]\x1b[2J\ntwo", "x" * 900, "\u202e")),
]


def _mouse(rng: random.Random, size: Size) -> bytes:
    """The bottom row has the footer, and is aimed at more often."""
    x, y = rng.randint(1, size[0]), rng.choice([size[1], *(rng.randint(1, size[1]),) * 7])
    click = f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"
    to_x, to_y = rng.randint(1, size[0]), rng.randint(1, size[1])
    drag = f"\x1b[<0;{x};{y}M\x1b[<32;{to_x};{to_y}M\x1b[<0;{to_x};{to_y}m"
    others = [f"\x1b[<{button};{x};{y}M" for button in (35, 64, 65, 2)]
    return rng.choice([*[click] * 8, click * 2, drag, *others]).encode()


def _one(rng: random.Random, size: Size, wildness: float) -> Input:
    if rng.random() >= wildness:
        return _mouse(rng, size) if rng.random() < 0.25 else rng.choice(_PLAYING)
    roll = rng.random()
    return rng.choice(_SIZES) if roll < 0.15 else rng.choice(_ODD if roll < 0.3 else _LEAVING)


def burst(rng: random.Random, size: Size, wildness: float) -> list[Input]:
    """Inputs that arrive together. `wildness` is the share that resize, leave or make no sense."""
    inputs = [_one(rng, size, wildness) for _ in range(rng.choice([1, 1, 2, 4, 8, 12]))]
    is_cramped = size[0] < 80 or size[1] < 24
    return [rng.choice(PLAYABLE_SIZES), *inputs] if is_cramped and rng.random() < 0.7 else inputs
