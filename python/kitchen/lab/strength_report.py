"""What `cards` prints."""

from collections.abc import Sequence
from typing import Any

from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, report, stats, warnings
from kitchen.lab.strengths import Opinion, Strengths
from kitchen.text.lines import Line, pad

_SCALE = 27


def _figures(strength: stats.Estimate, games: int) -> dict[str, Any]:
    return {"strength": strength.value, "low": strength.low, "high": strength.high, "games": games}


def as_json(game: AnyGameRules, found: Strengths, opinion: Opinion | None) -> dict[str, Any]:
    cards = [{"name": name, **_figures(it, found.games(name))} for name, it in found.ranked()]
    whole = report.of_the_run(game, found.run, found.control)
    whole |= {"meaning": found.trials.meaning, "cards": cards}
    if opinion:
        verdict = {"bot": opinion.bot, "disagrees": opinion.disagrees}
        whole["second_opinion"] = verdict | _figures(opinion.strength, opinion.games)
    return whole


def _gist(ranked: Sequence[tuple[str, stats.Estimate]]) -> str:
    """Summarises the strongest and weakest cards, as far as the intervals support it."""
    (best, top), (worst, bottom) = ranked[0], ranked[-1]
    if top.low <= bottom.high:
        return "These games tell no two apart."
    above = sum(top.low > strength.high for _, strength in ranked)
    below = sum(bottom.high < strength.low for _, strength in ranked)

    def others(count: int) -> str:
        return "all the others" if count == len(ranked) - 1 else f"{count} of the others"

    return f"{best} is stronger than {others(above)}. {worst} is weaker than {others(below)}."


def _gist_of_one(name: str, strength: stats.Estimate, slight: float) -> str:
    if -slight < strength.low and strength.high < slight:
        return f"{name} is ordinary: it is within {slight:g} of zero."
    if strength.low > 0 or strength.high < 0:
        return f"{name} is {'strong' if strength.low > 0 else 'weak'}, at {strength.value:+.1f}."
    return f"These games can't tell {name} from zero."


def _rows(rows: Sequence[tuple[str, stats.Estimate]]) -> list[Line]:
    least, most = min(0, *(it.low for _, it in rows)), max(0, *(it.high for _, it in rows))
    return [
        [
            (f"  {pad(name, charts.LABEL - 2)} ", ""),
            (
                charts.whisker(it, least, most, _SCALE),
                "good" if it.low > 0 else "bad" if it.high < 0 else "muted",
            ),
            (f"{it.value:>+7.1f}", "bold"),
            (f"  {it.span('+', 1)}", "muted"),
        ]
        for name, it in rows
    ]


def as_lines(game: AnyGameRules, found: Strengths, opinion: Opinion | None) -> list[Line]:
    games, ranked = found.control.games, found.ranked()
    lines = report.title(game, found.run, games, " for each" * (len(ranked) > 1))
    if not games:
        return lines
    lines += charts.warnings(warnings.of_the_size(games))
    gist = _gist(ranked) if len(ranked) > 1 else _gist_of_one(*ranked[0], found.trials.slight)
    notes = [found.trials.meaning]
    if len(ranked) > 1:
        notes.append("All the intervals hold together, and two that overlap may be equal.")
    early = [
        f"{name} after {found.games(name):,}"
        for name, _ in ranked
        if found.games(name) < found.run.games
    ]
    if early and not found.run.interrupted:
        notes.append(f"Already clear, and so stopped early: {', '.join(early)}.")
    if opinion:
        level = opinion.bot.removeprefix("bot:")
        ranked.append((f"with {level} bots", opinion.strength))
        gist += (
            f" The levels disagree: between {level} bots it is {opinion.strength.value:+.1f}. So its worth depends on who plays it."
            if opinion.disagrees
            else f" {opinion.games:,} games between {level} bots show no difference from that."
        )
    return [
        *lines,
        [],
        *charts.paragraph(gist, "bold", ""),
        [],
        *_rows(ranked),
        [],
        *charts.paragraph(" ".join(notes), "muted", ""),
    ]
