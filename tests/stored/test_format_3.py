"""Saves of version 3 and weeks of version 2, played by bots. The files never change."""

import json
import shutil

import pytest

from kitchen.storage import saves
from tests.helpers import SAMPLES
from tests.host.table import Table, opener
from tests.stored import readers, stored_facts

EXPECTED = json.loads((SAMPLES / "home-3.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(SAMPLES / "home-3", home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_replays_to_its_own_checksum_result_and_digests(home, name):
    session, record = saves.read(home / name), json.loads((home / name).read_bytes())
    assert f"{session.native.checksum:016x}" == record["checksum"]
    found = json.loads(session.native.outcome())
    found |= {"over": found["is_over"], "rated": not found["why_unrated"]}
    stored = record["result"] | {
        key: record[key]
        for key in ("game", "id", "finished", "players", "rewinds", "hints", "resigned")
    }
    assert {key: found[key] for key in stored} == stored
    values = record["rules"] | record["tuning"]
    assert found["house_rules"] == {key: str(values[key]) for key in record["changed"]}
    assert len(readers.event_logs(home / name)[-1]) == EXPECTED["saves"][name]


@pytest.mark.parametrize("name", EXPECTED["weeks"])
def test_a_week_has_its_money_its_cards_and_its_shifts(home, name):
    assert readers.week(home / "weeks" / name) == EXPECTED["weeks"][name]


def test_the_scores_stand():
    scores = stored_facts.scores(EXPECTED["scores"], "Second")
    for _ in ("as it is migrated", "afterwards"):
        assert stored_facts.scores(readers.score_rows()) == scores


def test_a_listed_save_is_rewritten_in_format_4_and_its_original_is_kept(home):
    paths = sorted(home.glob("finished/*.json"))
    before = [(path.read_bytes(), saves.read(path).outcome) for path in paths]
    readers.finished_games()
    kept = [next(home.glob(f"originals/finished/{path.stem}.*.json")) for path in paths]
    assert {json.loads(path.read_bytes())["version"] for path in kept} == {3}
    assert {json.loads(path.read_bytes())["version"] for path in paths} == {4}
    assert [
        (original.read_bytes(), saves.read_outcome(path))
        for original, path in zip(kept, paths, strict=True)
    ] == before


def test_a_shift_from_two_retired_editions_goes_on_in_todays_and_keeps_its_original(home):
    path = home / "saves" / "dinner-rush-first-edition-continued.json"
    original, table = path.read_bytes(), Table(opener().resumed(path))
    table.send("resume")
    table.run_for(5)
    table.leave()
    record = json.loads(path.read_bytes())
    assert (record["version"], [part["edition"] for part in record["earlier"]]) == (4, [1, 2])
    assert record["tick"] > json.loads(original)["tick"]
    assert saves.read(path).native.checksum == table.session.native.checksum
    assert [kept.read_bytes() for kept in home.glob("originals/saves/*")] == [original]
