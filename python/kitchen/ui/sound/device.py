"""The sound card, by way of miniaudio."""

import contextlib
import ctypes
import os
from collections.abc import Callable
from typing import Any

from kitchen.ui.sound.mixer import Stream
from kitchen.ui.sound.synth import RATE

# Not JACK, which prints its failures, nor the null device, which would play to nobody.
BACKENDS = ("WASAPI", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
BUFFER_MILLISECONDS = 30
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def _hush_alsa() -> None:
    """With no card, ALSA would print its search for one over the screen."""
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)


class Device:
    """A way out for the sound. It can be opened again, since the system may stop it at any time."""

    def __init__(self, stream: Callable[[], Stream]) -> None:
        self._stream = stream
        self._playback: Any = None

    @property
    def is_playing(self) -> bool:
        """miniaudio drops its stream for good when the output is suspended or unplugged."""
        return self._playback is not None and self._playback.callback_generator is not None

    def open(self) -> bool:
        """Says whether a device is now playing the stream."""
        self.close()
        chosen = os.environ.get("KITCHEN_AUDIO", "").strip().upper()
        names = [name for name in (*BACKENDS, "NULL") if name == chosen] if chosen else BACKENDS
        if not names:
            return False
        try:
            import miniaudio
        except (ImportError, OSError):
            return False
        _hush_alsa()
        try:
            self._playback = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=BUFFER_MILLISECONDS,
                backends=[miniaudio.Backend[name] for name in names],
                app_name="Kitchen",
            )
            next(stream := self._stream())
            self._playback.start(stream)
        except miniaudio.MiniaudioError:
            self.close()
        return self.is_playing

    def close(self) -> None:
        if self._playback:
            self._playback.close()
        self._playback = None
