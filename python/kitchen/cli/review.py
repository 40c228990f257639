"""`kitchen-tui review`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from kitchen import games
from kitchen.cli import options
from kitchen.core import Halt, KitchenError
from kitchen.core.jobs import Job
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.core.types import Verdict
from kitchen.host import coaching
from kitchen.host.results.saved_games import rules_of
from kitchen.storage import saves
from kitchen.text.lines import pad, wrap


def _verdicts(whole: Session, halt: Halt) -> Iterator[Verdict]:
    first = 0
    while first < whole.native.position and (verdict := whole.review(first, halt)):
        yield verdict
        first = whole.native.position if halt.is_set else verdict.end


def _as_json(outcome: Outcome, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    players = [
        {
            "name": name,
            "accuracy": coaching.accuracy(verdicts, seat),
            "luck": coaching.luck(verdicts, seat),
            "skill": coaching.skill(verdicts, outcome, seat),
        }
        for seat, name in enumerate(outcome.players)
    ]
    moves = [
        {
            "seat": verdict.seat,
            "played": verdict.played.words,
            "chance": verdict.played.chance,
            "best": verdict.best[0].words,
            "cost": verdict.cost,
            "grade": coaching.grade(verdict),
            "reason": verdict.played.reason,
            "luck": verdict.luck[verdict.seat],
        }
        for verdict in verdicts
    ]
    return {"game": outcome.game, "players": players, "moves": moves}


def _as_lines(outcome: Outcome, verdicts: Sequence[Verdict]) -> Iterator[str]:
    for number, verdict in enumerate(filter(coaching.had_a_choice, verdicts), 1):
        if verdict.cost >= coaching.MISTAKE:
            who, cost = outcome.titles[verdict.seat], f"{100 * verdict.cost:.0f} points"
            yield f"Move {number}, {who}: a {coaching.grade(verdict)} of {cost}"
            for text in (f"Played: {verdict.played.words}.", f"Best: {verdict.best[0].words}."):
                yield from (f"  {line}" for line in wrap(text, 76))
            yield from (f"  {line}" for line in wrap(verdict.played.reason, 76))
            yield ""
    yield f"{'':<25}accuracy   luck  skill"
    for seat, title in enumerate(outcome.titles):
        accuracy = coaching.accuracy(verdicts, seat)
        luck, skill = coaching.luck(verdicts, seat), coaching.skill(verdicts, outcome, seat)
        figure = "none" if accuracy is None else f"{accuracy:.0%}"
        yield f"{pad(title, 25)}{figure:>8}{luck:>+z7.0%}{skill:>+z7.0%}"


@click.command()
@click.argument("file", type=options.FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@options.ascii_only
def review(file: Path, as_json: bool) -> None:
    """List a finished game's mistakes, and split its result into luck and skill."""
    whole = saves.read(file)
    if not (game := rules_of(games.CATALOGUE, whole)).facts.has_coach:
        raise KitchenError(f"{game.title} has no coach. Its replay has a timeline: press R there.")
    if not whole.native.is_over:
        raise KitchenError(f"{file}: Only a finished game has a review.")
    verdicts = Job(lambda halt: [*_verdicts(whole, halt)]).result()
    if as_json:
        click.echo(json.dumps(_as_json(whole.outcome, verdicts)))
    else:
        options.say(*_as_lines(whole.outcome, verdicts))
