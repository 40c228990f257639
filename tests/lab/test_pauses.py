"""The pace that `simulate` reports is the one that anyone can count from the taps in its saves."""

import itertools
import json
import statistics
from pathlib import Path

import pytest

import kitchen

TAPS = {
    "head-chef": {"call", "say", "ticket_up", "ticket_down", "approve", "reject", "flip"},
    "line-cook": {"pick", "throw", "pass", "switch", "ask"},
    "sous-chef": {"grip", "tongs", "send_back"},
    "server": {"left", "right", "up", "down", "keep"},
}
SHIFTS = 3


def role_of(move):
    return move.get("role") or next(role for role, own in TAPS.items() if move["do"] in own)


def gaps(record, end, is_counted):
    """The seconds between the bell, each tap that is counted, and the end of the shift."""
    bell = record["moves"][0][0]
    taps = [tick - bell for tick, seat, move in record["moves"] if is_counted(seat, move)]
    return [(later - sooner) / 100 for sooner, later in itertools.pairwise([0, *taps, end])]


def paused_share(seconds):
    return sum(gap for gap in seconds if gap > 4) / sum(seconds)


@pytest.mark.parametrize(
    ("players", "level"),
    [("medium,easy,medium,newcomer", "quiet-night"), ("easy,medium", "by-the-book")],
)
def test_the_reported_pauses_are_those_in_the_saves(cli, players, level):
    bots = [f"bot:{name}" for name in players.split(",")]
    words = (
        f"simulate dinner-rush --players {','.join(bots)} --rule level={level} --rule shift=short"
    )
    shifts, views = [], []
    for number in range(1, SHIFTS + 1):
        found = cli(words, "--games", SHIFTS, "--json", "--save-game", number, f"{number}.json")
        views.append(kitchen.load(f"{number}.json").view(0))
        shifts.append((json.loads(Path(f"{number}.json").read_bytes()), views[-1].clock))
    report = json.loads(found.out)
    for role in TAPS:
        own = [gaps(*shift, lambda _, move, role=role: role_of(move) == role) for shift in shifts]
        counted = {
            "first_tap": statistics.median(seconds[0] for seconds in own),
            "median_longest_pause": statistics.median(map(max, own)),
            "paused_share": statistics.fmean(map(paused_share, own)),
        }
        assert report["roles"][role] == pytest.approx(counted, abs=0.001), role
    stillest = statistics.fmean(
        max(
            paused_share(gaps(*shift, lambda seat, _, player=player: seat == player))
            for player in range(len(bots))
        )
        for shift in shifts
    )
    assert report["most_paused_share"] == pytest.approx(stillest, abs=0.001)
    assert stillest > 0
    minutes = sum(record["tick"] for record, _ in shifts) / 6000
    assert report["dishes_a_minute"] == pytest.approx(sum(view.sold for view in views) / minutes)
    assert report["half_sold_share"] == sum(2 * view.sold >= view.dealt for view in views) / SHIFTS
