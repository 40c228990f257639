"""Words for the outcomes of games that have a winner."""

from collections import Counter
from collections.abc import Iterable

from kitchen.core.types import is_bot
from kitchen.host.outcome import Outcome
from kitchen.ui.canvas import Line, bar, pad


def headline(outcome: Outcome) -> str:
    winners = [outcome.titles[seat] for seat in outcome.winners]
    if len(winners) == 1:
        return f"{winners[0]} wins"
    return f"{' and '.join(winners)} share the win" if winners else "A draw"


def footnotes(outcome: Outcome) -> list[str]:
    """What set this game apart from the printed one."""
    notes = [f"{key}={value}" for key, value in outcome.house_rules.items()]
    if rewinds := outcome.rewinds:
        notes.append(f"rewound {rewinds} time{'s' * (rewinds > 1)}")
    return notes


def scores(outcomes: Iterable[Outcome]) -> list[Line]:
    """Wins by name."""
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    rewound: Counter[str] = Counter()
    for outcome in outcomes:
        played.update(outcome.players)
        winners = [outcome.players[seat] for seat in outcome.winners]
        won.update(winners)
        rewound.update(winners if outcome.rewinds else [])
    return [
        [
            (
                pad(f"{name[4:].title()} (bot)" if is_bot(name) else name, 26),
                "muted" if is_bot(name) else "",
            ),
            (f"{won[name]:>4} of {played[name]:<5}", "bold"),
            (bar(won[name] / played[name], 16), "good raised"),
            (f"  {rewound[name]} with undo" if rewound[name] else "", "muted"),
        ]
        for name in sorted(played, key=lambda name: (-won[name], played[name]))
    ]
