"""Lists the best shifts by menu, tuning and house rules, with each edition's scores apart."""

from collections import defaultdict
from collections.abc import Sequence

from kitchen.core import setups
from kitchen.core.outcome import Outcome
from kitchen.games.dinner_rush.game import RULES
from kitchen.games.dinner_rush.levels import LEVELS
from kitchen.games.dinner_rush.text import art, rule_words
from kitchen.storage import packs
from kitchen.text.lines import Line, clip, wrap

_EDITIONS = {1: "First edition", 2: "Second edition"}
SHIFTS_LISTED = 3


def _digests(menu: packs.Pack) -> tuple[str, str]:
    return setups.prepare(RULES.name, menu.text, {}, RULES.facts.most).digests


def _menu_titles(outcomes: Sequence[Outcome]) -> dict[tuple[str, str], str]:
    """Each menu's title, by name and digest. Custom menus that share a name show their digest."""
    built_in = (packs.built_in(RULES.name, name) for name in packs.built_in_files(RULES.name))
    ours = {(menu.name, _digests(menu)[0]) for menu in built_in}
    menus = ours | {(outcome.pack_name, outcome.pack_digest) for outcome in outcomes}
    names = [name for name, _ in menus]
    return {
        (name, digest): name
        if (name, digest) in ours or names.count(name) == 1
        else f"{name} (version {digest[:4]})"
        for name, digest in menus
    }


def _heading(outcome: Outcome, menu: str, usual_tuning: str) -> str:
    rules, level = outcome.house_rules, outcome.house_rules.get("level", "by-the-book")
    changed = [
        rule_words.say(key, rules[key])
        for key in rules
        if key not in (*rule_words.ASSISTS, "level")
    ]
    if outcome.edition in _EDITIONS:
        return ", ".join([_EDITIONS[outcome.edition], menu, *changed])
    era = "" if outcome.tuning_digest == usual_tuning else f"Tuning {outcome.tuning_digest[:4]}"
    return ", ".join(filter(None, [era, LEVELS[level].name, menu, *changed]))


def _rows(outcome: Outcome) -> list[Line]:
    rules, bots = outcome.house_rules, len(outcome.players) - len(outcome.people)
    crew = ", ".join(outcome.people) + (f" + {bots} bot{'s' if bots > 1 else ''}" if bots else "")
    assists = [rule_words.say(key, rules[key]) for key in rule_words.ASSISTS if key in rules]
    assists += [f"wider windows for {outcome.players[seat]}" for seat in outcome.assisted]
    score = [
        (f"{art.dollars(outcome.points):>9} ", "good"),
        (art.stars(outcome.stars), "accent"),
        (f"  {clip(crew, 58)}", ""),
    ]
    notes = wrap(f"with {', '.join(assists)}", 58) if assists else ()
    return [score, *([(f"{'':16}{note}", "yellow")] for note in notes)]


def scores(outcomes: Sequence[Outcome]) -> list[Line]:
    titles, usual_tuning = _menu_titles(outcomes), _digests(RULES.pack())[1]
    groups: defaultdict[tuple[int, bool, str], list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.winners and "practice" not in outcome.house_rules:
            menu = titles[outcome.pack_name, outcome.pack_digest]
            is_retuned = outcome.tuning_digest != usual_tuning
            heading = _heading(outcome, menu, usual_tuning)
            groups[-outcome.edition, is_retuned, heading].append(outcome)
    lines: list[Line] = []
    for (*_, heading), shifts in sorted(groups.items()):
        best = sorted(shifts, key=lambda shift: (shift.points, shift.people), reverse=True)
        lines += ([(line, "bold")] for line in wrap(heading, 74))
        lines += (row for shift in best[:SHIFTS_LISTED] for row in _rows(shift))
    return lines
