"""Plays sounds if it can. With no extra or no device it does nothing, and says nothing."""

import queue
import threading
from collections.abc import Iterable

from kitchen.ui.sound import Sound


class Speaker:
    """Finding a device and making samples take time, so they have a thread of their own."""

    def __init__(self) -> None:
        # From 0, which is mute, to 10.
        self.volume = 0
        self._wanted: queue.SimpleQueue[Sound | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def warm_up(self) -> None:
        """Before a game, so that its first sound costs no frames."""
        if self.volume and not self._thread:
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def play(self, sounds: Iterable[Sound]) -> None:
        for sound in sounds if self.volume else ():
            self.warm_up()
            if self._thread and self._thread.is_alive():
                self._wanted.put(sound)

    def _run(self) -> None:
        from kitchen.ui.sound import device, synth
        from kitchen.ui.sound.mixer import Mixer

        mixer = Mixer(lambda: self.volume)
        with device.playing(mixer.stream()) as is_heard:
            if is_heard:
                synth.make_all()
            while is_heard and (sound := self._wanted.get()):
                mixer.add(sound)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(1)
