"""Python's types agree with Rust's. Decoding refuses a missing or unknown field or variant."""

import functools
import importlib
import json
import re
from typing import get_args

import msgspec
import pytest

from kitchen import games
from kitchen.core.session import Session
from kitchen.core.types import BaseMove
from kitchen.games.dinner_rush.types.moves import Assist, Flip, Hop
from kitchen.games.dinner_rush.week import pack as week_pack
from kitchen.games.dinner_rush.week.campaign import new_week
from kitchen.games.dinner_rush.week.types import Terms, pack_of
from kitchen.storage import saves
from tests.helpers import GAMES, ROOT, SAMPLES, finished, rules_of_game, start, told, view

CORPUS = [
    *ROOT.glob("tests/stored/059d740/home/*/*.json"),
    *SAMPLES.glob("shifts-2/*.json"),
    *SAMPLES.glob("invented-4/*.json"),
]
# By the folder that has each game's types in both languages.
RULES = {name.replace("-", "_"): games.find(name) for name in GAMES}
# No list of a player's actions has these.
HOSTS_MOVES = {"dinner_rush": (Hop(1, "server"), Assist(1, -40, True))}


def types_of(name, part):
    return importlib.import_module(f"kitchen.games.{name}.types.{part}")


def shifts_with_extras():
    """Shifts that have what no retired edition had. In the last two, nobody calls a ticket."""
    crews = {"first-day": "newcomer", "saturday-rush": "easy"}
    played = [
        finished("dinner-rush", ",".join([bot] * 4), level=level) for level, bot in crews.items()
    ]
    for level in ("by-the-book", "quiet-night"):
        idle = start("dinner-rush", "Ana,Bo", level=level, auto_flip="on", shift="short")
        idle.native.apply(idle.action(Flip()), 0)
        idle.native.advance(20_000)
        played.append(idle)
    return played


def shifts_at_each_venue():
    week = json.loads((SAMPLES / "weeks-3/shop.json").read_text("utf-8"))
    days = [Session.load(json.dumps(shift)) for shift in week["shifts"]]
    rules = week_pack.read()
    for venue in pack_of(rules).venues:
        week = new_week(rules, Terms(1, 1, "", (), {}, False, True))
        assert week.choose(json.dumps({"kind": "take", "card": venue.name}))
        days.append(Session(week.deal(["Ana", "Bo"])))
    return days


@functools.cache
def sessions_of(name):
    week = json.loads((SAMPLES / "week-1/won.json").read_text("utf-8"))
    days = [Session.load(json.dumps(shift)) for shift in week["shifts"]]
    sessions = (*map(saves.read, CORPUS), *days, *shifts_with_extras(), *shifts_at_each_venue())
    return [game for game in sessions if rules_of_game(game) is RULES[name]]


def variants_in_rust(name, enum):
    source = (ROOT / "rust/games/src" / name / f"{enum.lower()}.rs").read_text("utf-8")
    body = re.search(rf"pub enum {enum} {{(.*?)\n}}", source, re.DOTALL)[1]
    return set(re.findall(r"^    ([A-Z]\w+)", body, re.MULTILINE))


@pytest.mark.parametrize("name", RULES)
def test_every_action_crosses_both_ways(name):
    codec, seen = RULES[name].codec, set()
    for session in sessions_of(name):
        hosts = map(session.action, HOSTS_MOVES.get(name, ()))
        for action in (*session.native.setup.every_action(), *hosts):
            assert session.action(codec.move(action)) == action
            seen.add(type(codec.move(action)))
    assert seen == set(get_args(types_of(name, "moves").Move))
    assert {kind.__name__ for kind in seen} == variants_in_rust(name, "Action")


@pytest.mark.parametrize("name", RULES)
def test_every_event_crosses(name):
    seen = {type(entry.event) for session in sessions_of(name) for entry in told(session)}
    assert seen == set(get_args(types_of(name, "events").Event))
    assert {kind.__name__ for kind in seen} == variants_in_rust(name, "Event")


def parts_of(value):
    """Each type of struct in a view, and each word."""
    if isinstance(value, msgspec.Struct):
        yield type(value)
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple):
        for item in value:
            yield from parts_of(item)
    elif isinstance(value, str):
        yield value


def promised(kind):
    """The same, for all that a view's type allows. A hint is a move, and those have their test."""
    if isinstance(kind, msgspec.inspect.StructType):
        if issubclass(kind.cls, BaseMove):
            return
        yield kind.cls
    yield from getattr(kind, "values", ())
    inner = [field.type for field in getattr(kind, "fields", ())]
    inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    for each in filter(None, [*inner, getattr(kind, "item_type", None)]):
        yield from promised(each)


@pytest.mark.parametrize("name", RULES)
def test_every_part_of_a_view_crosses(name):
    seen = set()
    for whole in sessions_of(name):
        session, end = whole.copy(), whole.native.position
        step = max(end // 40, 1) if RULES[name].facts.real_time else 1
        for position in [*range(0, end, step), end]:
            session.native.seek(whole.native, position)
            seen.update(parts_of(view(session)))
    assert set(promised(msgspec.inspect.type_info(types_of(name, "view").View))) - seen == set()
