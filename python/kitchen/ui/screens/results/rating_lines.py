"""Formats ratings and head-to-head records."""

from collections import Counter
from collections.abc import Mapping

from kitchen.core.outcome import Outcome
from kitchen.core.types import title_of
from kitchen.host.results import ratings
from kitchen.host.results.ratings import Standing
from kitchen.text.lines import Line, clip, pad, wrap


def _record(name: str, scores: Counter[float]) -> str:
    draws = f"-{scores[0.5]}" if scores[0.5] else ""
    return f"{scores[1]}-{scores[0]}{draws} against {title_of(name)}"


def _next(own: Standing, bots: Mapping[str, int]) -> str:
    bot = ratings.next_opponent(own, bots)
    return f"Next: {title_of(bot)} ({bots[bot]})"


def table(standings: Mapping[str, Standing], bots: Mapping[str, int]) -> list[Line]:
    """The table of every player's rating, highest first."""
    lines: list[Line] = []
    for name, own in sorted(standings.items(), key=lambda entry: -entry[1].rating):
        games = f" from {own.rated_games} game{'s' if own.rated_games != 1 else ''}"
        rating = f"{own.rating:>4.0f}" if own.rated_games else "none"
        rivals = sorted(own.records.items(), key=lambda entry: -entry[1].total())
        records = " · ".join(_record(*rival) for rival in rivals)
        lines += [
            [
                (pad(name, 26), "bold"),
                (rating, "accent bold"),
                (pad(games, 18), "muted"),
                (_next(own, bots), "good"),
            ],
            *([(f"  {row}", "muted")] for row in wrap(records, 72) if row),
        ]
    return lines


def after(
    outcome: Outcome, standings: Mapping[str, Standing], bots: Mapping[str, int]
) -> list[Line]:
    """Shows how the latest game changed each human player's rating."""
    if why := outcome.why_unrated:
        return [[(f"Not rated, because of {why}.", "muted")]]
    if len(outcome.people) > 2:
        people = ((clip(name, 7), standings[name]) for name in outcome.people)
        return [
            [
                (
                    "  ".join(
                        f"{name} {standing.rating:.0f} {standing.change:+.0f}"
                        for name, standing in people
                    ),
                    "",
                )
            ]
        ]
    lines: list[Line] = []
    for name in outcome.people:
        own, rivals = standings[name], {*outcome.players} - {name}
        notes = [_record(rival, own.records[rival]) for rival in rivals if len(rivals) == 1]
        if len(outcome.people) == 1:
            notes += [_next(own, bots)]
        lines.append(
            [
                (f"{clip(name, 12)} ", "bold"),
                (f"{own.rating:.0f} ", "accent bold"),
                (f"({own.change:+.0f})  ", "good" if own.change >= 0 else "bad"),
                (clip(" · ".join(notes), 50), "muted"),
            ]
        )
    return lines
