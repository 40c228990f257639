"""Audio output through miniaudio."""

import contextlib
import ctypes
import os
from collections.abc import Callable
from typing import Any

from kitchen.ui.sound.mixer import Stream
from kitchen.ui.sound.synth import RATE

# JACK is left out because it prints its failures, and the null device because it is silent.
BACKENDS = ("WASAPI", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
BUFFER_MILLISECONDS = 30
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def _hush_alsa() -> None:
    """Silences ALSA's errors, which would be printed over the screen if there is no sound card."""
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)


class Device:
    """An audio output. It can be reopened, since the system may stop it at any time."""

    def __init__(self, stream: Callable[[], Stream]) -> None:
        self._stream = stream
        self._playback: Any = None

    @property
    def is_playing(self) -> bool:
        """Whether the stream is live. miniaudio drops it on a suspend or an unplugged output."""
        return self._playback is not None and self._playback.callback_generator is not None

    def open(self) -> bool:
        """Opens a device, and returns whether it is now playing the stream."""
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
