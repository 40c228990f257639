"""Plays sounds. Without the `sound` extra or a device, it does nothing and reports no error."""

import contextlib
import queue
import threading
import time
from collections.abc import Iterable

from kitchen.ui.sound import Sound

# The least time between two tries to open a device that has stopped.
REOPEN_SECONDS = 1.0


class Speaker:
    """Plays sounds on its own thread, since opening a device and making samples are slow."""

    def __init__(self) -> None:
        # From 0, which is mute, to 10.
        self.volume = 0
        self._wanted: queue.SimpleQueue[Sound | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def warm_up(self) -> None:
        """Starts the sound thread early, so that a game's first sound delays no frames."""
        if self.volume and not self._thread:
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def play(self, sounds: Iterable[Sound]) -> None:
        for sound in sounds if self.volume else ():
            self.warm_up()
            if self._thread and self._thread.is_alive():
                self._wanted.put(sound)

    def _run(self) -> None:
        from kitchen.ui.sound import synth
        from kitchen.ui.sound.device import Device
        from kitchen.ui.sound.mixer import Mixer

        mixer = Mixer(lambda: self.volume)
        with contextlib.closing(Device(mixer.stream)) as device:
            if not device.open():
                return
            synth.make_all()
            next_try = 0.0
            while sound := self._wanted.get():
                if not device.is_playing and time.monotonic() >= next_try:
                    mixer.clear()
                    device.open()
                    next_try = time.monotonic() + REOPEN_SECONDS
                if device.is_playing:
                    mixer.add(sound)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(1)
