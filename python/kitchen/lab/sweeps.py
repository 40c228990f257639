"""Applies `--sweep` values: house rules, tuning numbers, player counts and card counts."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import replace

from kitchen.core import KitchenError, PackError
from kitchen.core.text import keyword
from kitchen.lab.bench import Bench
from kitchen.lab.runs import Variant
from kitchen.lab.workshop import Arm, card_called, find_card

# A key and one of its values.
Setting = tuple[str, str]
_COUNT = re.compile(r"(?i)^count\s*[:.]\s*")
_MOST_COPIES = 60


def values_of(sweeps: Sequence[Setting]) -> list[list[Setting]]:
    """Splits each sweep into its settings, and refuses a key that is swept twice."""
    keys = [keyword(_COUNT.sub("", key)) for key, _ in sweeps]
    if twice := next(
        (key for (key, _), spelling in zip(sweeps, keys, strict=True) if keys.count(spelling) > 1),
        "",
    ):
        raise KitchenError(f"{twice} is swept twice. Give all its values in one --sweep.")
    return [[(key, value.strip()) for value in values.split(",")] for key, values in sweeps]


def _number(key: str, value: str) -> int:
    if not (value.isdecimal() and len(value) < 4 and int(value) <= _MOST_COPIES):
        raise KitchenError(f"{key} can't be {value!r}. Use a whole number up to {_MOST_COPIES}.")
    return int(value)


def _card(bench: Bench, key: str) -> str | None:
    """The card that a key names, if any. A house rule wins unless the key starts "count:"."""
    wanted, is_count = _COUNT.sub("", key), bool(_COUNT.match(key))
    is_rule = keyword(key) in map(keyword, [*bench.rules, "edition"])
    if not is_count and is_rule:
        return None
    names = bench.workshop.card_names()
    if is_count or card_called(wanted, names) or difflib.get_close_matches(wanted, names, 1, 0.8):
        return find_card(wanted, names, bench.workshop.pack.name)
    return None


def variant(bench: Bench, settings: Sequence[Setting], label: str) -> Variant:
    rules, counts = {}, {}
    for key, value in settings:
        if keyword(key) == "players":
            bench = replace(bench, seats=_number(key, value))
        elif card := _card(bench, key):
            counts[card] = _number(key, value)
        else:
            rules[key] = value
    chosen = {
        k: value for k, value in bench.chosen_rules.items() if keyword(k) not in map(keyword, rules)
    }
    arm = Arm(bench.workshop.with_counts(counts) if counts else {}, rules)
    try:
        return replace(bench, chosen_rules=chosen).variant(arm, label)
    except PackError as error:
        # Drop the line numbers, which refer to a generated pack that the user never sees.
        raise PackError(re.sub(r"(?m)^(line \d+: )?", lambda _: f"{label}: ", str(error))) from None
