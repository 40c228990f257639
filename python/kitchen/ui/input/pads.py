"""Gives each person at a keyboard a pad of buttons, and works out what each key does for whom."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitchen.storage.settings import Settings
from kitchen.ui.keys import ALONE, BUTTONS, SHARING

# By the number of people, the stretches of the keyboard that they get, from left to right.
_STRETCHES = {2: "ac", 3: "abd", 4: "abcd"}
_SPARES = "cnhfgrtyuiojklmbvxzqweasd1234567890"


class Controls(NamedTuple):
    # By key, the seat that it belongs to and the job that it does.
    jobs: Mapping[str, tuple[int, str]]
    # By seat and then by job, the key to show.
    keys: Mapping[int, Mapping[str, str]]


def pads_for(people: int, settings: Settings) -> list[dict[str, str]]:
    """For each person, the key of each button."""
    keys = settings.keys
    if people == 1:
        return [{button: keys[ALONE.id_of(button)] for button in BUTTONS}]
    stretches = _STRETCHES.get(people, "")
    return [
        {button: keys[SHARING.id_of(f"{stretch}_{button}")] for button in BUTTONS}
        for stretch in stretches
    ]


def assign(
    buttons: Mapping[int, Mapping[str, Sequence[str]]],
    pads: Sequence[Mapping[str, str]],
    moved: Mapping[str, str],
) -> Controls:
    """`buttons` has each seat's jobs with their buttons, and `moved` the jobs with keys of their own.

    A moved key comes before a pad's. A job that loses its only key that way gets an unused one.
    """
    jobs = {moved[job]: (seat, job) for seat, own in buttons.items() for job in own if job in moved}
    keys: dict[int, dict[str, str]] = {seat: {} for seat in buttons}
    for key, (seat, job) in jobs.items():
        keys[seat][job] = key
    taken = {*jobs, *(key for pad in pads for key in pad.values())}
    spares = (key for key in _SPARES if key not in taken)
    for (seat, own), pad in zip(buttons.items(), pads, strict=True):
        for job, usual in own.items():
            free = [pad[button] for button in usual if pad[button] not in jobs]
            if usual and not free and job not in keys[seat]:
                free = [next(spares, "")]
            for key in filter(None, free):
                jobs[key] = seat, job
                keys[seat].setdefault(job, key)
    return Controls(jobs, keys)
