"""What `simulate` prints: a readable report, JSON, or a CSV row for each game."""

import sys
from collections.abc import Sequence
from typing import Any

from kitchen.core.types import TICKS_PER_SECOND
from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, stats, warnings
from kitchen.lab.runs import Batch, Run, Variant
from kitchen.lab.study import Study, turn_limit
from kitchen.storage.packs import csv_io
from kitchen.text.lines import Line


def of_the_run(game: AnyGameRules, run: Run, variant: Variant) -> dict[str, Any]:
    return {
        "game": game.name,
        "players": variant.seated(run.players),
        "seed": run.seed,
        "games": variant.games,
        "interrupted": run.interrupted,
        "seconds": run.seconds,
    }


def as_json(game: AnyGameRules, study: Study, run: Run, variant: Variant) -> dict[str, Any]:
    figures, places = variant.figures, range(variant.seats)
    found = of_the_run(game, run, variant) | {"decisions": stats.total(figures["decisions"])}
    if game.facts.real_time:
        found |= {"ticks": stats.total(figures["ticks"]), "losses": figures["lost"][1]}
    else:
        found |= {
            "wins": [figures["winner"][place] for place in places],
            "wins_by_turn_order": [figures["winner_turn_order"][place] for place in places],
            "wins_by_seat": [figures["winner_seat"][place] for place in places],
            "draws": figures["draw"][1],
            "turn_limit_hits": figures["turn_limit_hit"][1],
            "median_turns": stats.median(variant.turns),
        }
    return (
        found
        | study.as_json(variant)
        | {"warnings": warnings.of(study, variant), "tables": variant.tables}
    )


def title(game: AnyGameRules, run: Run, games: int, each: str = "") -> list[Line]:
    stopped = f" of {run.games:,} (stopped early)" if run.interrupted else ""
    return [
        [
            (game.title, "accent bold"),
            (
                f": {games:,} simulated games{each}{stopped}, seed {run.seed}, {run.seconds:.1f} s",
                "",
            ),
        ],
        [(f"{', '.join(run.players)}. Intervals are 95%.", "muted")],
    ]


def _contest(study: Study, run: Run, variant: Variant) -> list[Line]:
    figures, games = variant.figures, variant.games
    lead = stats.mean(figures["lead_changes"]).within(0, turn_limit(variant))
    return [
        *charts.heading("Wins by player", "they change seats each game"),
        *charts.shares(
            (f"{place + 1} {name}", figures["winner"][place], games)
            for place, name in enumerate(run.players)
        ),
        *charts.heading(f"Wins by {study.seat}"),
        *charts.shares(
            (warnings.side_title(study, variant, seat), figures["winner_seat"][seat], games)
            for seat in range(variant.seats)
        ),
        *charts.heading("Wins by who started"),
        *charts.shares(
            (f"went {warnings.ORDINALS[place]}", figures["winner_turn_order"][place], games)
            for place in range(len(run.players))
        ),
        *charts.heading("Endings"),
        *charts.shares(
            [
                ("draws", figures["draw"][1], games),
                ("at the turn limit", figures["turn_limit_hit"][1], games),
            ]
        ),
        *charts.heading("Turns", f"median {stats.median(variant.turns):g}"),
        *charts.spread(variant.turns),
        *charts.heading("Lead changes", f"{lead.value:.2f} a game, {lead.span()}"),
        *charts.spread(figures["lead_changes"], most_rows=5),
    ]


def as_lines(
    game: AnyGameRules, study: Study, run: Run, variant: Variant, balance: Sequence[Line]
) -> list[Line]:
    lines = title(game, run, variant.games)
    if not variant.games:
        return lines
    lines += charts.warnings([*warnings.of(study, variant), *warnings.of_the_size(variant.games)])
    if game.facts.real_time:
        lines.append(
            [
                (
                    f"The median shift lasts {stats.median(variant.figures['ticks']) / TICKS_PER_SECOND:.0f} s.",
                    "muted",
                )
            ]
        )
    else:
        lines += [*balance, *_contest(study, run, variant)]
    return lines + study.sections(variant)


def write_csv(variants: Sequence[Variant], first: int, batches: Sequence[Batch]) -> None:
    """Writes a CSV row for each game, in UTF-8. Negative values, such as no winner, are left empty."""
    lines = [csv_io.line(["game", "variant", *batches[0].figures], end="\n")] if first == 1 else []
    for variant, batch in zip(variants, batches, strict=True):
        label = csv_io.line([variant.label], end="")
        for number, row in enumerate(batch.rows, first):
            values = ("" if value < 0 else value for value in row)
            lines.append(",".join(map(str, [number, label, *values])) + "\n")
    sys.stdout.buffer.write("".join(lines).encode())
    sys.stdout.buffer.flush()
