import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitchen
from kitchen.core.session import Session
from kitchen.storage import lobby_state, saves
from tests.helpers import (
    GAMES,
    SAMPLES,
    finished,
    play_out,
    random_step,
    seed_of,
    start,
    told,
    view,
)
from tests.stored import readers

FROZEN = SAMPLES / "home-1"
EXPECTED = json.loads((SAMPLES / "home-1.json").read_text("utf-8"))


@pytest.mark.parametrize("name", GAMES)
def test_a_save_at_any_point_has_the_same_future(name):
    rules = {"timer": 10} if name == "dinner-rush" else {"turn_limit": 25}
    game, rng = kitchen.new_game(name, 2, 5, rules=rules), random.Random(5)
    while not game.is_over:
        game.save("game.json")
        loaded = kitchen.load("game.json")
        assert loaded.view(0) == game.view(0)
        assert play_out(loaded).checksum == play_out(game.__copy__()).checksum
        random_step(game, rng)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_format_1_save_opens_whole(cli, name):
    game = kitchen.load(FROZEN / name)
    assert [f"{game.checksum:016x}", game.winners] == EXPECTED[name]
    assert EXPECTED[name][0] in cli("replay --verify", FROZEN / name).out


def test_format_1_bests_and_lobby_choices_open_whole(home):
    shutil.copytree(FROZEN, home, dirs_exist_ok=True)
    assert readers.drill_best("line-cook", 1) == 3
    assert lobby_state.load().lobbies["takeout"] == lobby_state.Choices(
        ["Ana", "bot:hard"], "night-market", {"hand_size": "6"}
    )


def test_a_save_outlives_its_pack(cli):
    Path("deck.toml").write_text(cli("pack export takeout").out, encoding="utf-8")
    game = kitchen.new_game("takeout", pack="deck.toml")
    game.save("game.json")
    Path("deck.toml").unlink()
    assert kitchen.load("game.json").checksum == game.checksum


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_reformatted_still_opens(encoding):
    session = finished("takeout")
    Path("game.json").write_text(
        json.dumps(json.loads(session.native.to_json()), indent=2, sort_keys=True), encoding
    )
    assert kitchen.load("game.json").checksum == session.native.checksum


@pytest.mark.parametrize(
    ("damage", "verdict"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: "", "truncated"),
        (lambda text: text.replace('"seed":"', '"seed":"1'), "edited or damaged"),
        (lambda text: text.replace("bot:easy", "Ana"), "edited or damaged"),
        (lambda text: text.replace('"version":4', '"version":5'), "newer version"),
        (lambda text: '{"name": "shopping list"}', "not a Kitchen save"),
        (lambda text: "[" * 100_000, "not a Kitchen save"),
        (lambda text: text.replace('"tick":0', '"tick":4000000000'), "over the limit"),
        (lambda text: text + " " * saves.MAX_BYTES, "over the limit"),
    ],
)
def test_a_bad_file_is_named_for_what_it_is_and_left_alone(cli, damage, verdict):
    content = damage(finished("takeout").native.to_json()).encode()
    Path("game.json").write_bytes(content)
    for command in ("resume", "replay --verify"):
        outcome = cli(command, "game.json")
        assert (outcome.status, verdict in outcome.err) == (1, True), outcome.err
    assert Path("game.json").read_bytes() == content


RECORDS = {name: (FROZEN / name).read_text(encoding="utf-8") for name in EXPECTED}
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("do"), inner),
    max_leaves=6,
)


def sealed(record):
    """The record with a true seal, so that damage gets past it to the rules."""
    played = [
        record[key] for key in ("players", "seed", "rules", "rewinds", "tick", "pack", "moves")
    ]
    data = json.dumps(played, separators=(",", ":"), ensure_ascii=False).encode()
    digest = 0xCBF29CE484222325
    for byte in len(data).to_bytes(16, "little") + data:
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return json.dumps(record | {"seal": f"{digest:016x}"})


def assert_refused_or_whole(text, name):
    try:
        session = Session.load(text)
    except kitchen.SaveError as error:
        assert "save" in str(error)
    else:
        assert f"{session.native.checksum:016x}" == EXPECTED[name][0]


@settings(max_examples=300)
@given(name=st.sampled_from(list(RECORDS)), place=st.floats(0, 1), typed=st.text(max_size=2))
def test_damaged_text_is_refused_or_harmless(name, place, typed):
    at = int(place * len(RECORDS[name]))
    assert_refused_or_whole(RECORDS[name][:at] + typed + RECORDS[name][at + 1 :], name)


@settings(max_examples=300)
@given(name=st.sampled_from(list(RECORDS)), data=st.data())
def test_a_resealed_forgery_is_refused_or_harmless(name, data):
    record = json.loads(RECORDS[name])
    assert Session.load(sealed(record)).facts.game == record["game"]
    move = data.draw(st.sampled_from(record["moves"]))
    holder = data.draw(st.sampled_from([record, move, move[2]]))
    key = data.draw(st.sampled_from(range(3) if holder is move else list(holder)))
    holder[key] = data.draw(st.integers(0, 255) | JSON)
    assert_refused_or_whole(sealed(record), name)


SAVER = """
import sys, kitchen
game = kitchen.new_game("point-chef", 2, 1, rules={"turn_limit": 2000})
for move in range(900):
    game.save(sys.argv[1])
    print(game.checksum, flush=True)
    game.apply(game.legal_actions()[-1])
    print(game.checksum, flush=True)
"""


@pytest.mark.parametrize("moment", range(0, 20, 2))
def test_a_killed_process_leaves_its_last_save_or_the_one_before(moment):
    with subprocess.Popen(
        [sys.executable, "-c", SAVER, "game.json"], stdout=subprocess.PIPE
    ) as child:
        told = [child.stdout.readline() for _ in range(2 + moment)]
        sum(range(moment * 1500))
        child.kill()
        told += child.stdout.readlines()
    assert kitchen.load("game.json").checksum in map(int, told[-2:])


def test_a_new_seed_has_64_bits():
    assert max(seed_of(start("takeout", "Ana,Bo", seed=None)) for _ in range(20)) > 2**56


# The cents that each frozen shift of the second edition earned, and how many events it has.
SECOND_EDITION = {
    "drill-head-chef": (0, 11),
    "drill-line-cook": (0, 10),
    "drill-server": (0, 6),
    "drill-sous-chef": (0, 1),
    "four": (2750, 50),
    "lost": (0, 4),
    "mashed": (0, 19),
    "refunds": (4950, 156),
    "slow-chef": (20250, 181),
    "three": (0, 19),
    "two": (3350, 41),
    "whole": (20850, 173),
}


@pytest.mark.parametrize("name", SECOND_EDITION)
def test_a_second_edition_save_opens_whole(name):
    session = saves.read(SAMPLES / "shifts-2" / f"{name}.json")
    assert (view(session).cents, len(told(session))) == SECOND_EDITION[name]
