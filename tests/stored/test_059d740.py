"""What commit 059d740 stored and offered. Its files and `expected.json` never change.

That release wrote the files, with bots playing the games. They hold every kind of action and event,
every choice of every house rule and every number of seats. `tests/stored/readers.py` reaches private parts.
"""

import json
import random
import shutil
from pathlib import Path

import pytest

import kitchen
from kitchen.pettingzoo import env
from tests.stored import digests, program, readers, stored_facts

FOLDER = Path(__file__).with_name("059d740")
PACKS = FOLDER.parent / "samples" / "packs-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_has_its_ending_its_views_and_its_events(home, cli, name):
    record, expected = json.loads((home / name).read_bytes()), EXPECTED["saves"][name]
    game, choices = kitchen.load(home / name), [*map(int, expected["choices"].split())]
    assert (f"{game.checksum:016x}", game.winners) == (expected["checksum"], expected["winners"])
    assert expected["checksum"] in cli("replay --verify", home / name).out
    views, events = (EXPECTED[part][record["game"]] for part in ("views", "events"))
    # The views' digest plays the game again from its start, and the first edition can't be started.
    if record["game"] != "dinner-rush":
        assert digests.of_views(record, choices, views) == expected["views"]
    game.save("again.json")
    for path in (home / name, Path("again.json")):
        assert digests.of_events(readers.event_logs(path), events) == expected["events"]


@pytest.mark.parametrize("name", EXPECTED["settings"])
def test_settings_open_whole(home, name):
    shutil.copy(FOLDER / "settings" / name, home / "settings.toml")
    stored_facts.assert_settings_stand(home / "settings.toml", *EXPECTED["settings"][name])


def test_the_lobbies_are_remembered():
    assert list(readers.lobby()) == EXPECTED["lobby"]


def test_the_scores_and_drill_bests_stand():
    groups, others = stored_facts.scores(readers.score_rows())
    # That release's rows are frozen without their headings.
    end = EXPECTED["scores"].index("Ana 2 of 3")
    ((_, _, shifts),) = stored_facts.shifts_in(["Shifts", *EXPECTED["scores"][:end]])
    assert {edition for edition, _, _ in groups} == {"First"}
    assert sorted(shift for _, _, own in groups for shift in own) == sorted(shifts)
    assert [row for row in EXPECTED["scores"][end:] if row not in " ".join(others)] == []
    assert {role: readers.drill_best(role, 1) for role in EXPECTED["drills"]} == EXPECTED["drills"]


@pytest.mark.parametrize(("game", "players", "digest"), EXPECTED["environments"])
def test_an_environment_keeps_its_shapes_and_values(game, players, digest):
    table = env(game, players, pack=PACKS / f"{game}.toml", rules={"turn_limit": 40})
    # The changelog gives this way to get the deal that a seed had in that release.
    assert digests.of_environment(table, random.Random(5).getrandbits(64)) == digest


def assert_has_shape(value, shape, key=""):
    if key == "tables":
        assert all(set(shape[name]) <= set(row) for name in shape for row in value[name].values())
    elif isinstance(shape, dict):
        for name, inner in shape.items():
            assert_has_shape(value[name], inner, name)
    elif isinstance(shape, list):
        assert_has_shape(value[0], shape[0])
    else:
        assert ("number" if type(value) in (int, float) else type(value).__name__) == shape


@pytest.mark.parametrize("words", EXPECTED["reports"])
def test_a_report_keeps_its_json_and_its_columns(cli, words):
    assert_has_shape(json.loads(cli(words, "--json").out), EXPECTED["reports"][words]["json"])
    assert cli(words, "--csv").out.startswith(EXPECTED["reports"][words]["csv"])


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("--version", "kitchen-tui "),
        ("-h", "simulate"),
        ("rules point-chef", "C1"),
        ("pack export point-chef --pack tapas", "board"),
        ("pack check home/packs/toast.toml", "OK: Toast Bar, for dinner-rush."),
        ("--ascii play takeout --plain --players A,B --seed 1 --pack lunch --rule undo=free", "go"),
        ("resume home/saves/point-chef-midway.json --plain --ascii", "Choose 1 to"),
        ("replay home/saves/takeout-midway.json --verify --ascii", "OK: takeout, unfinished"),
        (
            "simulate takeout --players bot:easy,bot:hard --games 2 --seed 3 --threads 1 "
            "--pack lunch --rule bot_budget=9 --ascii --save-game 2 two.json",
            "2 simulated games",
        ),
        ("compare takeout home/packs/lunch.toml home/packs/snacks.toml --games 9", "Verdict"),
    ],
)
def test_a_command_keeps_its_flags(cli, words, printed):
    outcome = cli(words)
    assert (outcome.status, printed in outcome.out) == (0, True), outcome.err


def test_a_program_that_uses_every_public_name_runs():
    program.run(PACKS)
