"""Measures a study's balance figures for `simulate`. Some need further games of their own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitchen.lab import charts
from kitchen.lab.runs import PROBES, Run, Variant
from kitchen.lab.study import Metric
from kitchen.text.lines import Line

# Each metric, with the games that it is measured on.
Balance = Sequence[tuple[Metric, Variant]]


def measure(metrics: Sequence[Metric], run: Run, variant: Variant) -> Balance:
    found: list[tuple[Metric, Variant]] = []
    for metric in metrics:
        if run.interrupted or {*run.players} == {"bot:random"}:
            break
        source = variant
        if metric.figure in PROBES:
            source = Variant(variant.label, variant.setup, probes=[metric.figure])
            games = min(run.games, metric.most_games)
            side = replace(run.between("bot:medium"), games=games, label="Weighing")
            side.play([source])
            run.interrupted = side.interrupted
        found += [(metric, source)] * bool(source.games)
    return found


def as_json(balance: Balance) -> dict[str, Any]:
    rows = [
        {"metric": metric.name, **vars(metric.estimate(source)), "games": source.games}
        for metric, source in balance
    ]
    return {"balance": rows} if rows else {}


def as_lines(balance: Balance) -> list[Line]:
    lines = charts.heading("Luck and skill") if balance else []
    for metric, source in balance:
        found = metric.estimate(source)
        lines += [
            [
                (f"  {metric.name:<{charts.LABEL}}", ""),
                (f"{found.value:>6.1f}", "bold"),
                (f"  {found.span(places=1)}, over {source.games:,} games", "muted"),
            ],
            *charts.paragraph(metric.meaning(source), "muted", "    "),
        ]
    return lines
