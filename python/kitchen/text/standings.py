"""Text for the results and scores of games that have a winner."""

from collections import Counter
from collections.abc import Callable, Iterable

from kitchen.core.outcome import Outcome
from kitchen.core.types import is_bot, title_of
from kitchen.text.lines import Line, bar, pad


def headline(outcome: Outcome) -> str:
    titles = outcome.titles
    winners = [
        titles[winner] + ("'s stand-in" if winner in outcome.resigned else "")
        for winner in outcome.winners
    ]
    if len(winners) == 1:
        return f"{winners[0]} wins"
    return f"{' and '.join(winners)} share the win" if winners else "A draw"


def rule_in_words(key: str, value: str) -> str:
    return f"{key.replace('_', ' ')}: {value.replace('-', ' ')}"


def footnotes(outcome: Outcome, rule_words: Callable[[str, str], str] = rule_in_words) -> list[str]:
    """Notes on a game's house rules, undos, hints and resignations."""
    notes = [rule_words(key, value) for key, value in outcome.house_rules.items()]
    notes += [f"wider windows for {outcome.titles[seat]}" for seat in outcome.assisted]
    if rewinds := outcome.rewinds:
        notes.append(f"rewound {rewinds} time{'s' if rewinds > 1 else ''}")
    if hints := outcome.hints:
        notes.append(f"{hints} hint{'s' if hints > 1 else ''}")
    return notes + [f"{outcome.titles[seat]} resigned" for seat in outcome.resigned]


def scores(outcomes: Iterable[Outcome]) -> list[Line]:
    """The scoreboard, with a line of wins for each player."""
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    rewound: Counter[str] = Counter()
    hinted: Counter[str] = Counter()
    for outcome in outcomes:
        played.update(outcome.players)
        winners = [
            outcome.players[winner] for winner in outcome.winners if winner not in outcome.resigned
        ]
        won.update(winners)
        rewound.update(winners if outcome.rewinds else [])
        hinted.update(winner for winner in winners if outcome.hints and not is_bot(winner))
    return [
        [
            (
                pad(f"{title_of(name).removesuffix(' bot')} (bot)" if is_bot(name) else name, 26),
                "muted" if is_bot(name) else "",
            ),
            (f"{won[name]:>4} of {played[name]:<5}", "bold"),
            (bar(won[name] / played[name], 16), "good raised"),
            (f"  {rewound[name]} with undo" if rewound[name] else "", "muted"),
            (f"  {hinted[name]} with hints" if hinted[name] else "", "muted"),
        ]
        for name in sorted(played, key=lambda name: (-won[name], played[name]))
    ]
