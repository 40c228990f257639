"""A whole data folder as commit a0e1253 stored it. Its files and `expected.json` never change.

That release wrote the files and worked out the expected values, with bots playing under people's
names. Git keeps no file dates, and an old game takes its date from its file, so `expected.json` has those too.
"""

import json
import os

import pytest

import kitchen
from kitchen.host.results import saved_games
from kitchen.storage import packs
from tests.stored import digests, readers, stored_facts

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


def test_the_scores_ratings_drill_bests_and_grades_stand(home, monkeypatch):
    # That release could not list this game, and took "Ana" and "ana" for two people.
    (home / "finished" / "takeout-own-bot.json").unlink()
    monkeypatch.setattr(saved_games, "name_key", str)
    scores = stored_facts.scores(EXPECTED["scores"], "Second")
    for _ in ("as it is migrated", "afterwards"):
        assert stored_facts.scores(readers.score_rows()) == scores
        ratings = {game: readers.ratings_in(game) for game in EXPECTED["ratings"]}
        assert ratings == EXPECTED["ratings"]
        bests = {key: readers.drill_best(key.removesuffix("-2"), 2) for key in EXPECTED["drills"]}
        assert bests == EXPECTED["drills"]
        assert readers.highest_grade() == EXPECTED["highest_grade"]


def test_migration_keeps_each_original_and_each_date(home):
    def dates():
        return {path: path.stat().st_mtime_ns for path in home.glob("[fdw]*/*.json")}

    before, originals = dates(), sorted(path.read_bytes() for path in dates())
    readers.score_rows(), readers.drill_best("server", 2)
    assert sorted(path.read_bytes() for path in home.glob("originals/*/*")) == originals
    assert dates() == before
    assert {json.loads(path.read_bytes())["version"] for path in home.glob("finished/*")} == {4}


def test_a_migrated_folder_keeps_its_ratings_when_a_copy_loses_the_files_dates(home):
    before = readers.score_rows()
    for age, path in enumerate(sorted(home.glob("*/*.json"))):
        os.utime(path, (10**9 - age, 10**9 - age))
    assert readers.score_rows() == before


def test_ana_in_two_spellings_is_one_person():
    ratings = readers.ratings_in("point-chef")
    assert sorted(ratings) == ["Ana", "Bo"]
    assert ratings["Ana"][1] == 9 + 1


@pytest.mark.parametrize("name", EXPECTED["packs"])
def test_a_csv_pack_has_its_cards(home, name):
    pack = packs.read(home / "packs" / name)
    found = {"game": pack.game, "credit": pack.credit, "preview": digests.digest(pack.preview)}
    assert found == EXPECTED["packs"][name]


def test_a_weeks_pack_opens(cli):
    assert cli("pack check", FOLDER / "week.toml").out.splitlines()[:2] == [
        "OK: Our Week, a week of dinner-rush.",
        "5 days, 5 grades, 14 complications and 14 upgrades.",
    ]


def test_the_settings_the_lobbies_and_the_guests_seats_are_remembered(home):
    stored_facts.assert_settings_stand(home / "settings.toml", *EXPECTED["settings"])
    assert list(readers.lobby()) == EXPECTED["lobby"]
    hosted = {name: readers.guest_seats(home / "saves" / name) for name in EXPECTED["hosted"]}
    assert hosted == EXPECTED["hosted"]
