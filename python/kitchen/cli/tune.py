"""`kitchen-tui tune`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from kitchen.cli import options
from kitchen.cli.experiments import Experiment, experiment
from kitchen.core import KitchenError
from kitchen.lab import charts, warnings
from kitchen.lab.runs import Variant
from kitchen.lab.tuning import targets
from kitchen.lab.tuning.search import Entrant, Search
from kitchen.lab.tuning.targets import Target
from kitchen.storage.packs import exports
from kitchen.text.lines import Line


def _figure(target: Target, before: Variant, after: Variant) -> dict[str, Any]:
    found = target.metric.estimate(after)
    return {
        "metric": target.metric.name,
        "before": target.metric.estimate(before).value,
        **vars(found),
        "met": not target.miss(found.value),
    }


def _row(target: Target, before: Variant, after: Variant) -> Line:
    found, was = target.metric.estimate(after), target.metric.estimate(before).value
    is_sure = not (target.miss(found.low) or target.miss(found.high))
    verdict = "missed" if target.miss(found.value) else "met" if is_sure else "met, narrowly"
    return [
        (f"  {target.metric.name:<18}{was:>7.2f}{found.value:>7.2f}  ", ""),
        (f"{found.span():<17}{target!s:<12} ", "muted"),
        (verdict, "bad bold" if verdict == "missed" else "good bold"),
    ]


@click.command()
@experiment(
    "How many confirm the result. The search's own games are in proportion.", has_rows=False
)
@click.option(
    "--target",
    "wanted",
    metavar='"FIGURE=LOW..HIGH"',
    multiple=True,
    required=True,
    help="A range for a figure that 'compare' prints, or for a deck's deal, skill or card lead. Either end may be left out.",
)
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE",
    required=True,
    help="Where the tuned pack goes.",
)
def tune(lab: Experiment, wanted: Sequence[str], output: Path) -> None:
    """Search for a pack near this one that meets some targets.

    It changes a deck's counts and its effects' numbers, a menu's qualities or a board's spaces and paths.
    """
    study, bench = lab.study, lab.bench(lab.pack)
    aims, workshop = targets.parse(wanted, [*study.metrics, *study.balance]), bench.workshop
    bench.probes = [aim.metric.figure for aim in aims]
    # Check now that the output can be written in this format, before the long search.
    exports.spelled_for(output, workshop.pack, workshop.pack.text)
    levers = workshop.levers(bench.rules, [aim.metric for aim in aims])
    lab.run.games = lab.games or levers.games

    def tell(news: str, entrant: Entrant[Any]) -> None:
        size = len(levers.words(entrant.changes))
        figures = (
            f"{aim.metric.short_name} {aim.metric.estimate(entrant.variant).value:.2f}"
            for aim in aims
        )
        changes = f", with {size} change{'s' if size > 1 else ''}" if size else ""
        options.say(f"{news}{changes}: {', '.join(figures)}", err=True)

    search = Search(bench, lab.run, levers, aims, tell)
    first, changes = search.run()
    pair = first.variant, search.measured(changes, "Confirming").variant
    figures, words = [_figure(aim, *pair) for aim in aims], levers.words(changes)
    is_met, raised = all(figure["met"] for figure in figures), warnings.of(study, pair[1])

    def as_lines() -> list[Line]:
        return [
            *charts.heading("Changes" if is_met else "The nearest that it came"),
            *(line for change in words or ["None"] for line in charts.paragraph(f"{change}.")),
            *charts.heading("On fresh seeds", f"{lab.run.games:,} simulated games"),
            [(f"  {'':<18}{'before':>7}{'after':>7}  {'interval':<17}target", "muted")],
            *(_row(aim, *pair) for aim in aims),
            *charts.warnings([*raised, *warnings.of_the_size(lab.run.games)]),
            [],
        ]

    summary = {
        "games": lab.run.games,
        "met": is_met,
        "changes": words,
        "targets": figures,
        "warnings": raised,
    }
    lab.finish(lambda: summary, as_lines)
    if not is_met:
        missed = " and ".join(
            aim.metric.short_name for aim, row in zip(aims, figures, strict=True) if not row["met"]
        )
        raise KitchenError(
            f"Could not meet the target for {missed}, so {output} was not written. Widen the range, or try a house rule."
        )
    text = workshop.document.edited(levers.values(changes))
    options.write_file(
        output, exports.spelled_for(output, workshop.pack, text), err=lab.output == "json"
    )
