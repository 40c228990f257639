"""A whole data folder as commit a0e1253 stored it. Its files and `expected.json` never change.

That release wrote the files and worked out the expected values, with bots playing under people's
names. Git keeps no file dates, and the ratings follow them, so `expected.json` has those too.
"""

import json
import shutil

import pytest

import kitchen
from kitchen.storage import packs
from tests.stored import digests, readers

FOLDER = readers.RELEASED / "a0e1253"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def released_home(home):
    readers.copy_data_folder(home)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_has_its_position_its_result_and_its_events(home, name):
    game, expected = kitchen.load(home / name), EXPECTED["saves"][name]
    assert {
        "checksum": f"{game.checksum:016x}",
        "over": game.is_over,
        "winners": game.winners,
        **readers.score_of(home / name),
        "events": len(readers.event_logs(home / name)[-1]),
    } == expected


@pytest.mark.parametrize("name", EXPECTED["weeks"])
def test_a_week_has_its_money_its_cards_and_its_shifts(home, name):
    assert readers.week(home / "weeks" / name) == EXPECTED["weeks"][name]


@pytest.mark.parametrize("has_index", [True, False])
def test_the_scores_ratings_drill_bests_and_grades_stand(home, has_index):
    # That release could not list this game, so its figures are without it.
    (home / "finished" / "takeout-own-bot.json").unlink()
    if not has_index:
        shutil.rmtree(home / "index")
    assert readers.score_rows() == EXPECTED["scores"]
    assert {game: readers.ratings_in(game) for game in EXPECTED["ratings"]} == EXPECTED["ratings"]
    assert {role: readers.drill_best(role) for role in EXPECTED["drills"]} == EXPECTED["drills"]
    assert readers.highest_grade() == EXPECTED["highest_grade"]


@pytest.mark.parametrize("name", EXPECTED["packs"])
def test_a_csv_pack_has_its_cards(home, name):
    pack = packs.read(home / "packs" / name)
    found = {"game": pack.game, "credit": pack.credit, "preview": digests.digest(pack.preview)}
    assert found == EXPECTED["packs"][name]


def test_a_weeks_pack_opens(cli):
    assert cli("pack check", FOLDER / "week.toml").out.splitlines() == [
        "OK: Our Week, a week of dinner-rush.",
        "5 days, 5 grades, 14 complications and 14 upgrades.",
    ]


def test_the_settings_the_lobbies_and_the_guests_seats_are_remembered(home):
    values, keys = EXPECTED["settings"]
    assert readers.setting_values(values, keys) == ([], values, keys)
    assert list(readers.lobby()) == EXPECTED["lobby"]
    hosted = {name: readers.guest_seats(home / "saves" / name) for name in EXPECTED["hosted"]}
    assert hosted == EXPECTED["hosted"]
