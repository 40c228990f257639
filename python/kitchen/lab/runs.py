"""Runs games in batches, and totals their results in constant memory."""

import contextlib
import itertools
import signal
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

import msgspec

from kitchen.core import Halt, Setup
from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.core.types import Frozen
from kitchen.lab import executors
from kitchen.lab.executors import Workers
from kitchen.lab.progress import progress
from kitchen.lab.shares import Scripts, Share

# A share is long enough to hide the cost of handing it out, and short enough to show progress.
SHARE_SECONDS = 0.2
MOST_ROWS = 5000
# Users' bots are loaded afresh for each share, so its size must not depend on the machine.
MOST_SCRIPTED, FEWEST_SHARES = 50, 16
PROBES = ("same_winner", "skilled_won")


class _Counts(Frozen, frozen=True):
    name: str
    rows: list[str]
    columns: list[str]
    cells: list[int]


class Batch(Frozen, frozen=True):
    figures: list[str]
    histograms: list[dict[int, int]]
    tables: list[_Counts]
    rows: list[list[int]]

    def games(self) -> Iterator[dict[str, int]]:
        return (dict(zip(self.figures, row, strict=True)) for row in self.rows)


@dataclass
class Variant:
    """One set of rules under test, and its totals so far."""

    label: str
    setup: Setup
    # The number of a card that seat 0 starts each game with.
    held: int | None = None
    # The figures that take further games to find: "same_winner" and "skilled_won".
    probes: Collection[str] = ()
    games: int = 0
    figures: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    # By table, row and column.
    tables: dict[str, dict[str, dict[str, int]]] = field(default_factory=dict)

    @property
    def rules(self) -> dict[str, str]:
        return self.setup.rules

    @property
    def seats(self) -> int:
        return self.setup.seats

    @property
    def turns(self) -> Counter[int]:
        """How many games lasted each number of turns, or of moves if the game counts no turns."""
        return self.figures.get("turns") or self.figures["decisions"]

    def seated(self, players: Sequence[str]) -> list[str]:
        """The players, repeated or cut to match the seats, which a sweep may have changed."""
        return [*itertools.islice(itertools.cycle(players), self.seats)]

    def add(self, batch: Batch) -> None:
        self.games += sum(batch.histograms[0].values())
        for name, histogram in zip(batch.figures, batch.histograms, strict=True):
            self.figures[name].update(histogram)
        for table in batch.tables:
            cells = iter(table.cells)
            for name in table.rows:
                row = self.tables.setdefault(table.name, {}).setdefault(
                    name, dict.fromkeys(table.columns, 0)
                )
                for column in table.columns:
                    row[column] += next(cells)


@dataclass
class Run:
    players: Sequence[str]
    games: int
    seed: int
    threads: int
    seconds: float = 0
    interrupted: bool = False
    scripts: Scripts | None = None
    # Without these, it starts its own threads.
    workers: Workers | None = None
    # How many of the games have been played already.
    first: int = 0
    # The text beside the progress bar.
    label: str = "Playing"

    @property
    def _scripted_size(self) -> int:
        return min(max((self.games - self.first) // FEWEST_SHARES, 1), MOST_SCRIPTED)

    def between(self, bot: str) -> "Run":
        """The same run, with a built-in bot in every seat."""
        is_inline = self.workers and isinstance(self.workers.executor, executors.Inline)
        return replace(
            self, players=[bot], scripts=None, workers=None if is_inline else self.workers
        )

    def _share(self, variant: Variant, games: tuple[int, int], rows: bool, halt: Halt) -> Share:
        rematch, skill = (name in variant.probes for name in PROBES)
        players = variant.seated(self.scripts.players if self.scripts else self.players)
        deal = self.seed, variant.held, rematch, skill
        return Share(variant.setup, players, deal, games, rows, self.scripts, halt)

    def session(self, variant: Variant, number: int) -> Session:
        """Plays and returns one game of the run. `number` counts from 1."""
        games = number - 1 - (number - 1) % self._scripted_size, number
        if self.scripts:
            return self._share(variant, games, False, Halt()).last_game()
        return Job(lambda halt: self._share(variant, games, False, halt).last_game()).result()

    def play(
        self,
        variants: Sequence[Variant],
        take_rows: Callable[[int, list[Batch]], None] | None = None,
    ) -> None:
        """Plays every variant on the same seeds. Ctrl-C keeps only the completed shares."""
        halt, size, began = Halt(), 1, time.perf_counter()

        def steps(width: int) -> Iterator[tuple[tuple[int, int], list[_Task]]]:
            start = self.first
            while start < self.games and not self.interrupted:
                # The last shares are smaller, so that no worker is left alone with a long one.
                fair = min(size, max((self.games - start) // (2 * width), size // 32, 1))
                span = (
                    start,
                    min(start + (self._scripted_size if self.scripts else fair), self.games),
                )
                yield span, [self._share(it, span, bool(take_rows), halt).tally for it in variants]
                start = span[1]

        try:
            with contextlib.ExitStack() as stack:
                with _undisturbed():
                    workers = self.workers or stack.enter_context(executors.threads(self.threads))
                    stack.callback(halt.set)
                    show = stack.enter_context(progress(self.label, self.games))
                for (start, end), tallies in workers.in_order(steps(workers.width)):
                    with _undisturbed():
                        batches = [msgspec.json.decode(text, type=Batch) for text, _ in tallies]
                        for variant, batch in zip(variants, batches, strict=True):
                            variant.add(batch)
                        if take_rows:
                            take_rows(start + 1, batches)
                    show(end)
                    took = max(sum(seconds for _, seconds in tallies) / len(tallies), 1e-6)
                    size = max(int((end - start) * min(SHARE_SECONDS / took, 32)), 1)
                    size = min(size, MOST_ROWS) if take_rows else size
        except KeyboardInterrupt:
            self.interrupted = True
        self.seconds += time.perf_counter() - began


_Task = Callable[[], tuple[str, float]]


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    """Holds back Ctrl-C, so that it can't leave the totals half added."""
    heard: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if heard:
        raise KeyboardInterrupt
