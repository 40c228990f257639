"""Python's types agree with Rust's. Decoding refuses a missing or unknown field or variant."""

import importlib
import json
import re
from typing import get_args

import msgspec
import pytest

from kitchen import games
from kitchen.core.session import Session
from kitchen.storage import saves
from tests.helpers import GAMES, ROOT, SAMPLES, rules_of_game, told, view

CORPUS = [*ROOT.glob("tests/stored/059d740/home/*/*.json"), *SAMPLES.glob("shifts-2/*.json")]
# By the folder that has each game's types in both languages.
RULES = {name.replace("-", "_"): games.find(name) for name in GAMES}


def types_of(name, part):
    return importlib.import_module(f"kitchen.games.{name}.types.{part}")


def sessions_of(name):
    week = json.loads((SAMPLES / "week-1/won.json").read_text())
    days = [Session.load(json.dumps(shift)) for shift in week["shifts"]]
    return [
        game for game in (*map(saves.read, CORPUS), *days) if rules_of_game(game) is RULES[name]
    ]


def variants_in_rust(name, enum):
    source = (ROOT / "rust/games/src" / name / f"{enum.lower()}.rs").read_text()
    body = re.search(rf"pub enum {enum} {{(.*?)\n}}", source, re.DOTALL)[1]
    return set(re.findall(r"^    ([A-Z]\w+)", body, re.MULTILINE))


@pytest.mark.parametrize("name", RULES)
def test_every_action_crosses_both_ways(name):
    codec, seen = RULES[name].codec, set()
    for session in sessions_of(name):
        for action in session.native.setup.every_action():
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
    """The same, for all that a view's type allows."""
    if isinstance(kind, msgspec.inspect.StructType):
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
        for position in [*range(0, end, 40 if RULES[name].facts.real_time else 1), end]:
            session.native.seek(whole.native, position)
            seen.update(parts_of(view(session)))
    assert set(promised(msgspec.inspect.type_info(types_of(name, "view").View))) - seen == set()
