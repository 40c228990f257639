"""The sound card, by way of miniaudio."""

import contextlib
import ctypes
import os
from collections.abc import Iterator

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


@contextlib.contextmanager
def playing(stream: Stream) -> Iterator[bool]:
    """Gives whether a device is playing the stream."""
    chosen = os.environ.get("KITCHEN_AUDIO", "").strip().upper()
    names = [name for name in (*BACKENDS, "NULL") if name == chosen] if chosen else BACKENDS
    if not names:
        yield False
        return
    with contextlib.ExitStack() as stack:
        try:
            import miniaudio
        except (ImportError, OSError):
            yield False
            return
        _hush_alsa()
        try:
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=BUFFER_MILLISECONDS,
                backends=[miniaudio.Backend[name] for name in names],
                app_name="Kitchen",
            )
            stack.callback(device.close)
            next(stream)
            device.start(stream)
        except miniaudio.MiniaudioError:
            yield False
            return
        yield True
