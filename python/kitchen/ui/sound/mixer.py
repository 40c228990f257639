"""Adds up the sounds that are playing, a buffer at a time."""

import collections
import operator
from array import array
from collections.abc import Callable, Generator

from kitchen.ui.sound import Sound
from kitchen.ui.sound.synth import RATE, samples

MOST_AT_ONCE = 8
Stream = Generator[bytes, int, None]


class Mixer:
    def __init__(self, volume: Callable[[], int]) -> None:
        self._volume = volume
        # What is left of each sound. Only the ends of a deque are safe between threads.
        self._playing: collections.deque[array[float]] = collections.deque(maxlen=MOST_AT_ONCE)

    def add(self, sound: Sound) -> None:
        silence = array("f", [0]) * int(sound.delay * RATE)
        self._playing.append(silence + samples(sound.effect, sound.voice))

    def clear(self) -> None:
        self._playing.clear()

    def take(self, count: int) -> bytes:
        """The next samples, as 16 bits each."""
        if not self._playing:
            return bytes(2 * count)
        mixed = [0.0] * count
        for _ in range(len(self._playing)):
            rest = self._playing.popleft()
            mixed[: len(rest)] = map(operator.add, mixed, rest)
            if len(rest) > count:
                self._playing.append(rest[count:])
        # Square the volume to suit the ear. The curve below keeps loud mixes from clipping.
        gain = 32767 * (self._volume() / 10) ** 2
        return array("h", [int(gain * sample / (1 + abs(sample))) for sample in mixed]).tobytes()

    def stream(self) -> Stream:
        count = yield b""
        while True:
            count = yield self.take(count)
