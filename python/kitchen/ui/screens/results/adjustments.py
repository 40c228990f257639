"""What the result offers to a player who is steadily early or late, or who misses a lot."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from kitchen.storage.profiles import Profile
from kitchen.text.lines import Line, clip
from kitchen.ui.game_ui import Habits

# A correction that is at least this many milliseconds out is worth changing.
_NOTICEABLE = 40
# Someone with wide windows who misses under this share of their tries could do without them.
_HARDLY_EVER = 0.05


class Adjustment(NamedTuple):
    """A switch for one assist."""

    words: str
    is_on: bool
    # The profile that pressing its key would give.
    switched: Profile


class Advice(NamedTuple):
    player: int
    finding: str
    adjustments: list[Adjustment]


def advise(player: int, name: str, habits: Habits, played: Profile, now: Profile) -> Advice | None:
    """`played` has the assists that the game was played with, and `now` those chosen since."""
    name, adjustments = clip(name, 12), []
    is_off = abs(habits.late - played.late) >= _NOTICEABLE
    has_outgrown = played.wide and habits.misses < _HARDLY_EVER * habits.tries
    if is_off:
        way = f"{abs(habits.late)} ms {'late' if habits.late > 0 else 'early'}"
        finding = f"{name} taps {way if habits.late else 'on time now'}."
        is_on = now.late == habits.late
        adjustments.append(
            Adjustment(
                "correct for it", is_on, replace(now, late=played.late if is_on else habits.late)
            )
        )
    else:
        finding = f"{name} missed {habits.misses} of {habits.tries}."
    if is_off or has_outgrown or (habits.is_missing and not played.wide):
        adjustments.append(Adjustment("wider windows", now.wide, replace(now, wide=not now.wide)))
    return Advice(player, finding, adjustments) if adjustments else None


def lines(advice: list[Advice], has_keys: bool) -> Iterator[Line]:
    """A line for each player. The switches are numbered from 1, through all the lines."""
    number = 0
    for _, finding, adjustments in advice:
        line = [(finding, "yellow bold")]
        for words, is_on, _ in adjustments if has_keys else ():
            number += 1
            line += [("  ", ""), (f" {number} ", "accent solid bold"), (f" {words}: ", "")]
            line.append(("on", "good bold") if is_on else ("off", "muted"))
        yield line
