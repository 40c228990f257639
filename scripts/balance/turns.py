"""The tables of Point Chef and Takeout."""

import itertools
import math
import statistics
from collections import Counter
from pathlib import Path

from kitchen import games
from kitchen.core.types import BOTS
from kitchen.lab import stats
from scripts import duels
from scripts.balance import Table, play, share
from scripts.duels import point_chef, takeout, wrappers

GAMES = ("takeout", "point-chef")
BOARDS = ("bistro", "banquet", "tapas")
LEVELS = [bot.removeprefix("bot:") for bot in reversed(BOTS)]
TESTS = Path(__file__).parents[2] / "tests"
RELEASED = TESTS / "stored/059d740/home/packs"
# Packs that no network was trained on. All but the last were written for tests.
STRANGERS = {
    "`cafe`": ("point-chef", RELEASED / "cafe.toml"),
    "`lunch`": ("takeout", RELEASED / "lunch.toml"),
    "`themed`": ("takeout", TESTS / "stored/samples/packs-1/themed.toml"),
    "`street-food`": ("takeout", Path("street-food")),
}


def ladder(count: int) -> Table:
    yield ["Wins of the first", "Takeout", "Elo gap", "Point Chef", "Elo gap"]
    for pair in itertools.pairwise(LEVELS):
        row = [" against ".join(pair)]
        for game in GAMES:
            winner = play(game, " ".join(pair), count)["winner"]
            # Half a game for each keeps a clean sweep's gap finite.
            row += [
                share(winner, 0),
                f"{400 * math.log10((winner[0] + 0.5) / (winner[1] + 0.5)):.0f}",
            ]
        yield row


def strangers(count: int) -> Table:
    yield ["Expert's wins on", "Game", "Against hard", "Against medium"]
    for label, (game, path) in STRANGERS.items():
        found = (
            play(game, f"expert {level}", math.ceil(count * 0.4), str(path))
            for level in ("hard", "medium")
        )
        yield [label, games.find(game).title, *(share(figures["winner"], 0) for figures in found)]


def _ideas(game: str, ideas: dict[str, duels.Idea], packs: tuple[str, ...], count: int) -> Table:
    yield ["Wins against hard, and expert", *packs]
    for name, idea in ideas.items():
        cells = (
            (
                duels.wins(game, pack, duels.Scripted(idea), duels.Bot(level), count)
                for level in ("hard", "expert")
            )
            for pack in packs
        )
        yield [name, *(", ".join(f"{won / count:.1%}" for won in cell) for cell in cells)]


def takeout_ideas(count: int) -> Table:
    return _ideas("takeout", dict(takeout.IDEAS), ("night-market",), math.ceil(count / 4))


def point_chef_ideas(count: int) -> Table:
    return _ideas("point-chef", dict(point_chef.IDEAS), BOARDS, count)


def _best_wrapper(game: str, pack: str, level: str, count: int) -> list[str]:
    """The best of many looks better than it is, so it is measured again on other seeds."""

    def against_itself(wrapped: wrappers.Wrapped, numbers: range) -> list[float]:
        return duels.scores(game, pack, (wrapped, duels.Bot(level)), numbers)

    def merit(wrapped: wrappers.Wrapped) -> float:
        return statistics.fmean(against_itself(wrapped, range(count)))

    best = max(wrappers.around(game, level), key=merit)
    again = against_itself(best, range(count, 5 * count))
    # A pair of games on one seed is one sample, of 0 to 4 half points.
    pairs = Counter(round(2 * sum(again[at : at + 2])) - 2 for at in range(0, len(again), 2))
    gain = stats.mean(pairs, 25)
    return [str(best), f"{gain.value:+.1f} ({gain.low:.1f} to {gain.high:.1f})"]


def wrapped_bots(count: int) -> Table:
    yield ["Bot", "Pack", "Its best simple rule", "Gain, in points"]
    for game, packs in (("point-chef", BOARDS[:2]), ("takeout", ("night-market",))):
        for level, pack in itertools.product(LEVELS[:-1], packs):
            # The expert is slow, and in Takeout a useful sample of it would take hours.
            if (game, level) == ("takeout", "expert"):
                continue
            games = 2 * math.ceil(count / (10 if level == "expert" else 2))
            yield [level, pack, *_best_wrapper(game, pack, level, games)]


def deck(count: int) -> Table:
    yield [
        "Takeout, medium bots",
        "Starter wins",
        "The others, in order",
        "Turn limit",
        "Median turns",
    ]
    count *= 20
    for seats in (2, 3, 4):
        found = play("takeout", "medium " * seats, count)
        order = found["winner_turn_order"]
        others = ", ".join(f"{order[place] / count:.1%}" for place in range(1, seats))
        yield [
            str(seats),
            share(order, 0),
            others,
            f"{found['turn_limit_hit'][1] / count:.1%}",
            f"{stats.median(found['turns']):g}",
        ]


def boards(count: int) -> Table:
    yield [
        "Two experts",
        "Starter wins",
        "Side 1 wins",
        "Turn limit",
        "Median fights",
        "Median turns",
    ]
    for board in BOARDS:
        found = play("point-chef", "expert expert", 3 * count, board)
        medians = (f"{stats.median(found[figure]):g}" for figure in ("fights", "turns"))
        limit = found["turn_limit_hit"][1] / found["turns"].total()
        seats = (share(found[figure], 0) for figure in ("winner_turn_order", "winner_seat"))
        yield [board, *seats, f"{limit:.1%}", *medians]


def workers(count: int) -> Table:
    yield ["An expert's wins against another, with no", *BOARDS]
    for worker in ("waiter", "bartender", "head-chef"):
        # The Head Chef's worth is small, and needs more games to show.
        tries = count * (3 if worker == "head-chef" else 1)
        found = (
            play("point-chef", "expert expert", tries, board, handicap=worker) for board in BOARDS
        )
        yield [worker, *(share(figures["winner_seat"], 0) for figures in found)]
