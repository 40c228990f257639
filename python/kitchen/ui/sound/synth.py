"""Synthesises the samples of each sound."""

import functools
import itertools
import math
import random
from array import array
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kitchen.ui.sound import Effect, Sound

RATE = 22050
# Each voice's pitch, from one chord so that any two agree, and the strength of its overtones.
_VOICES = ((1.0, (1.0, 0.0, 0.3)), (0.75, (1.0, 0.5, 0.25)), (1.25, (1.0,)), (1.5, (1.0, 0.4)))
_ATTACK = 0.002
Wave = Iterator[float]


def _envelope(seconds: float) -> Wave:
    """A volume envelope that starts and ends at zero, so that the speaker doesn't click."""
    count = int(seconds * RATE)
    return (min(at / RATE / _ATTACK, 1) * (1 - (at + 1) / count) ** 3 for at in range(count))


def _tone(hertz: float, seconds: float, voice: int) -> Wave:
    pitch, overtones = _VOICES[voice]
    step = math.tau * hertz * pitch / RATE
    partials = [
        (step * n, overtone / sum(overtones)) for n, overtone in enumerate(overtones, 1) if overtone
    ]
    for at, level in enumerate(_envelope(seconds)):
        yield level * sum(strength * math.sin(at * turn) for turn, strength in partials)


def _noise(brightness: float, seconds: float, voice: int) -> Wave:
    rng, smoothed, follow = random.Random(voice), 0.0, min(brightness * _VOICES[voice][0], 1)
    for level in _envelope(seconds):
        smoothed += follow * (rng.uniform(-1, 1) - smoothed)
        yield level * smoothed


# Each part's start, loudness, source, frequency or brightness, and length.
_Part = tuple[float, float, Callable[[float, float, int], Wave], float, float]
_PARTS: dict[Effect, list[_Part]] = {
    "tick": [(0, 0.7, _tone, 1320, 0.03), (0, 0.2, _noise, 0.6, 0.01)],
    "blip": [(0, 0.5, _tone, 440, 0.07)],
    "clack": [(0, 0.6, _tone, 660, 0.04), (0, 0.4, _noise, 0.5, 0.02)],
    "swish": [(0, 0.5, _noise, 0.2, 0.08), (0.04, 0.4, _noise, 0.45, 0.12)],
    "sizzle": [(0, 0.35, _noise, 1.0, 0.4), (0.09, 0.2, _noise, 0.9, 0.05)],
    "rattle": [
        (0.06 * at, 0.5, _tone, hertz, 0.03) for at, hertz in enumerate((700, 560, 760, 620, 500))
    ],
    "bell": [(0, 0.5, _tone, 1047, 0.6), (0, 0.2, _tone, 2093, 0.25)],
    "coins": [(0.06 * at, 0.4, _tone, hertz, 0.16) for at, hertz in enumerate((1319, 1568, 2093))],
    "chime": [(0, 0.4, _tone, 784, 0.12), (0.07, 0.4, _tone, 1175, 0.25)],
    "buzzer": [(0, 0.45, _tone, 196, 0.12), (0.1, 0.45, _tone, 147, 0.2)],
    "crash": [
        (0, 0.55, _noise, 0.5, 0.45),
        (0, 0.35, _tone, 98, 0.2),
        (0.1, 0.2, _tone, 1865, 0.08),
        (0.2, 0.15, _tone, 1480, 0.08),
    ],
}


class Note(NamedTuple):
    """One part of a sound, for a page to make for itself. A note of no pitch is noise."""

    start: float
    seconds: float
    loudness: float
    hertz: float
    overtones: tuple[float, ...]
    brightness: float


def notes(sound: Sound) -> Iterator[Note]:
    pitch, overtones = _VOICES[sound.voice]
    for start, loudness, source, shape, seconds in _PARTS[sound.effect]:
        hertz, brightness = (
            (shape * pitch, 0.0) if source is _tone else (0.0, min(shape * pitch, 1))
        )
        yield Note(sound.delay + start, seconds, loudness, hertz, overtones, brightness)


@functools.cache
def samples(effect: Effect, voice: int) -> "array[float]":
    """An effect's samples, each between -1 and 1."""
    parts = _PARTS[effect]
    mixed = array("f", [0]) * max(int(part[0] * RATE) + int(part[4] * RATE) for part in parts)
    for start, loudness, source, shape, seconds in parts:
        for at, sample in enumerate(source(shape, seconds, voice), int(start * RATE)):
            mixed[at] += loudness * sample
    return mixed


def make_all() -> None:
    for effect, voice in itertools.product(_PARTS, range(len(_VOICES))):
        samples(effect, voice)
