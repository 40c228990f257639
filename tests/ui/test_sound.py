import itertools
import sys
import threading
from array import array
from typing import get_args

import pytest

from kitchen.ui.sound import Effect, Sound, device, synth
from kitchen.ui.sound.mixer import MOST_AT_ONCE, Mixer
from kitchen.ui.sound.speaker import Speaker


def peak(data):
    return max(map(abs, array("h", data)))


def test_every_sound_is_short_and_audible_with_no_click_and_differs_by_voice():
    made = [synth.samples(effect, voice) for effect in get_args(Effect) for voice in range(4)]
    assert len({samples.tobytes() for samples in made}) == len(made)
    for samples in made:
        assert len(samples) < 0.7 * synth.RATE
        assert 0.1 < max(map(abs, samples)) <= 1
        assert abs(samples[0]) + abs(samples[-1]) < 0.01


def test_the_volume_scales_a_sound_a_delay_holds_it_and_a_pile_of_them_is_capped():
    def loudness(volume, count=1, delay=0.0):
        mixer = Mixer(lambda: volume)
        for _ in range(count):
            mixer.add(Sound("bell", delay=delay))
        return peak(mixer.take(2000))

    assert 0 == loudness(0) < loudness(1) < loudness(6) < loudness(10) < loudness(10, 5) < 32767
    assert loudness(10, 99) == loudness(10, MOST_AT_ONCE)
    assert loudness(10, delay=0.1) == 0


def test_a_sound_reaches_the_null_device_even_after_the_system_has_stopped_it(monkeypatch):
    import miniaudio

    devices, start = [], miniaudio.PlaybackDevice.start
    monkeypatch.setattr(
        miniaudio.PlaybackDevice,
        "start",
        lambda device, stream: devices.append(device) or start(device, stream),
    )
    monkeypatch.setenv("KITCHEN_AUDIO", "null")
    heard, take = threading.Event(), Mixer.take

    def overhear(mixer, count):
        data = take(mixer, count)
        if count and peak(data) > 1000:
            heard.set()
        return data

    monkeypatch.setattr(Mixer, "take", overhear)
    speaker = Speaker()
    speaker.volume = 6
    speaker.play([Sound("coins")])
    assert heard.wait(60)
    # This is what miniaudio is told when PulseAudio suspends the output.
    devices[0]._stop_callback(None)
    heard.clear()
    speaker.play([Sound("coins")])
    assert heard.wait(60)
    speaker.close()
    assert len(devices) == 2
    assert not speaker._thread.is_alive()


@pytest.mark.parametrize("lack", ["extra", "device"])
def test_it_is_silent_and_says_nothing_with_no(lack, monkeypatch, capfd):
    # No machine has both of these, so the backend is always missing.
    monkeypatch.setattr(device, "BACKENDS", ("WASAPI" if sys.platform != "win32" else "ALSA",))
    monkeypatch.setenv("KITCHEN_AUDIO", "" if lack == "device" else "null")
    if lack == "extra":
        monkeypatch.setitem(sys.modules, "miniaudio", None)
    speaker = Speaker()
    speaker.volume = 6
    speaker.warm_up()
    speaker._thread.join(60)
    speaker.play(itertools.repeat(Sound("bell"), 3))
    assert (speaker._thread.is_alive(), speaker._wanted.qsize()) == (False, 0)
    assert capfd.readouterr() == ("", "")
