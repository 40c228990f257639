"""Runs games in batches, and totals their results in constant memory."""

import contextlib
import functools
import itertools
import random
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from kitchen.core import Setup
from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.core.types import Frozen
from kitchen.host.bots.user_bots import BotError, UserBots, play_shift, play_turns

# Long enough to hide the cost of starting threads, and short enough to show progress.
BATCH_SECONDS = 0.5
MOST_ROWS = 5000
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
    # Set if users' bots play: the players' names as saved, and the loaded bots.
    scripted: tuple[list[str], UserBots] | None = None
    # How many of the games have been played already.
    first: int = 0
    # The text beside the progress bar.
    label: str = "Playing"
    _job: Job[str] | None = None
    _is_in_a_script: bool = False

    def _with_scripts(
        self, variant: Variant, number: int, players: list[str], scripts: UserBots
    ) -> Session:
        """Plays one game with users' bots, on this thread so that they need not be thread-safe."""
        session = Session(variant.setup.opening(variant.seated(players), self.seed, number))
        random.seed(f"{self.seed} {number}")
        self._is_in_a_script = True
        try:
            if self.interrupted:
                raise KeyboardInterrupt
            # What a bot prints must not land in the JSON or the CSV.
            with contextlib.redirect_stdout(sys.stderr):
                (play_shift if session.native.to_move is None else play_turns)(session, scripts)
        except BotError as fault:
            raise BotError(f"In game {number + 1} of --seed {self.seed}, {fault}") from None
        finally:
            self._is_in_a_script = False
        return session

    def session(self, variant: Variant, number: int) -> Session:
        """Plays and returns one game of the run. `number` counts from 1."""
        if self.scripted:
            return self._with_scripts(variant, number - 1, *self.scripted)
        play = functools.partial(variant.setup.simulated, [*self.players], self.seed, number - 1)
        return Session(Job(play).result())

    def _batch(self, variant: Variant, games: tuple[int, int], rows: bool) -> Batch:
        """Plays a range of games. The core runs on a worker thread, so that Ctrl-C still works."""
        if self.scripted:
            played = [
                self._with_scripts(variant, number, *self.scripted).native
                for number in range(*games)
            ]
            tally = variant.setup.tally(
                variant.seated(self.scripted[0]), self.seed, games[0], played, rows
            )
            return msgspec.json.decode(tally, type=Batch)
        rematch, skill = (name in variant.probes for name in PROBES)
        play = functools.partial(
            variant.setup.simulate,
            variant.seated(self.players),
            (self.seed, variant.held, rematch, skill),
            games,
            self.threads,
            rows,
        )
        self._job = Job(play)
        if self.interrupted:
            self._job.cancel()
        try:
            return msgspec.json.decode(self._job.result(), type=Batch)
        finally:
            if self.interrupted:
                raise KeyboardInterrupt

    def _interrupt(self, *_: object) -> None:
        """Handles Ctrl-C. The default handler could raise while totalling or holding a lock."""
        self.interrupted = True
        if self._is_in_a_script:
            raise KeyboardInterrupt
        if self._job:
            self._job.cancel()

    def play(
        self,
        variants: Sequence[Variant],
        take_rows: Callable[[int, list[Batch]], None] | None = None,
    ) -> None:
        """Plays every variant on the same seeds. Ctrl-C keeps only the completed batches."""
        threads = 1 if self.scripted else self.threads
        done, size = self.first, threads
        usual_handler = signal.signal(signal.SIGINT, self._interrupt)
        try:
            with _progress(self.label, self.games) as show:
                while done < self.games:
                    began, span = time.perf_counter(), (done, min(done + size, self.games))
                    batches = [
                        self._batch(variant, span, take_rows is not None) for variant in variants
                    ]
                    took = time.perf_counter() - began
                    self.seconds += took
                    for variant, batch in zip(variants, batches, strict=True):
                        variant.add(batch)
                    if take_rows:
                        take_rows(done + 1, batches)
                    show(done := span[1])
                    # Give each thread several games, or threads sit idle at the end of a batch.
                    size = max(
                        min(size * 16, int(size * BATCH_SECONDS / max(took, 1e-6))),
                        min(size * 2, 1 if self.scripted else 12 * threads),
                    )
                    size = min(size, MOST_ROWS) if take_rows else size
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            signal.signal(signal.SIGINT, usual_handler)


@contextlib.contextmanager
def _progress(label: str, games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=games)
        yield lambda done: bar.update(task, completed=done)
