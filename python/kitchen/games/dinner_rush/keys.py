"""Dinner Rush's keys. Each job of a station is on a button of its player's pad.

A job has no key of its own, unless a player gives it one in the settings.
"""

from typing import NamedTuple

from kitchen.storage.keys import Key, KeySet


class Job(NamedTuple):
    name: str
    buttons: tuple[str, ...]
    title: str


_COLOURS = {"green": "one", "yellow": "two", "brown": "three"}


def _by_colour(verb: str, title: str) -> list[Job]:
    return [
        Job(f"{verb}_{colour}", (button,), f"{title} {colour}")
        for colour, button in _COLOURS.items()
    ]


# In the order of the stations.
JOBS = {
    "Head Chef": (
        *(
            Job(f"call_{at}", (button,), f"call ticket {at}")
            for at, button in enumerate(_COLOURS.values(), 1)
        ),
        Job("say", ("main",), "say it again"),
        Job("ticket_up", ("left",), "earlier tickets"),
        Job("ticket_down", ("right",), "later tickets"),
        Job("approve", ("up",), "it's right"),
        Job("reject", ("down",), "it's wrong"),
        Job("flip", ("go",), "flip the timer"),
        Job("pour", ("help",), "help: pour"),
    ),
    "Line Cook": (
        *_by_colour("pick", "pick up"),
        Job("throw", ("main",), "throw"),
        Job("pass", ("go",), "pass the dice on"),
        Job("switch", ("right", "left"), "other order"),
        Job("ask", ("up",), "ask again"),
        Job("toss", ("help",), "help: toss"),
    ),
    "Sous-Chef": (
        *_by_colour("grip", "grip"),
        Job("tongs", ("main",), "let go"),
        Job("send_back", ("down",), "send back"),
        Job("chop", ("help",), "help: chop"),
    ),
    "Server": (
        Job("up", ("up", "main"), "take, go faster"),
        Job("down", ("down",), "go slower, leave"),
        Job("left", ("left",), "lean left"),
        Job("right", ("right",), "lean right"),
        *_by_colour("keep", "keep"),
        Job("catch", ("help",), "help: catch"),
    ),
}
KEYS = KeySet(
    "dinner-rush",
    {role: [Key(job.name, "", job.title) for job in jobs] for role, jobs in JOBS.items()},
)
