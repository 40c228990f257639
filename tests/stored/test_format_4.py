"""Saves of version 4 and `players.json` of version 1, played by bots. The files never change."""

import json
import shutil

import pytest

from kitchen.storage import lobby_state, profiles, saves
from tests.helpers import SAMPLES
from tests.host.table import Table, opener
from tests.stored import readers

EXPECTED = json.loads((SAMPLES / "home-4.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(SAMPLES / "home-4", home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_replays_to_its_own_checksum_result_and_events(home, name):
    session, record = saves.read(home / name), json.loads((home / name).read_bytes())
    assert f"{session.native.checksum:016x}" == record["checksum"]
    assert readers.score_of(home / name) == {
        key: record["result"][key] for key in ("points", "stars")
    }
    assert len(readers.event_logs(home / name)[-1]) == EXPECTED["saves"][name]


@pytest.mark.parametrize("name", [name for name in EXPECTED["saves"] if name.startswith("saves/")])
def test_an_unfinished_shift_goes_on(home, name):
    table = Table(opener().resumed(home / name))
    before = table.session.native.position
    table.send("resume")
    table.run_for(5)
    table.leave()
    assert saves.read(home / name).native.position > before


@pytest.mark.parametrize("name", EXPECTED["weeks"])
def test_a_week_has_its_money_its_cards_and_its_shifts(home, name):
    assert readers.week(home / "weeks" / name) == EXPECTED["weeks"][name]


def test_a_players_name_and_assists_stand():
    assert lobby_state.load().own_name == "Ana"
    assert profiles.of("ANA") == profiles.Profile(late=40, wide=True)


def test_a_save_that_names_its_release_opens_whole():
    path = SAMPLES / "save-4-0.2.0.json"
    assert json.loads(path.read_bytes())["release"] == "0.2.0"
    assert saves.read(path).native.checksum == 0x67619F8DC0B98366
