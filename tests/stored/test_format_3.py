"""Saves of version 3 and weeks of version 2, played by bots. The files never change."""

import json
import shutil

import pytest

from kitchen.storage import saves
from tests.helpers import SAMPLES
from tests.stored import readers

EXPECTED = json.loads((SAMPLES / "home-3.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(SAMPLES / "home-3", home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_replays_to_its_own_checksum_result_and_digests(home, name):
    session = saves.read(home / name)
    assert f"{session.native.checksum:016x}" == json.loads((home / name).read_bytes())["checksum"]
    assert session.outcome == saves.read_outcome(home / name)
    assert len(readers.event_logs(home / name)[-1]) == EXPECTED["saves"][name]


@pytest.mark.parametrize("name", EXPECTED["weeks"])
def test_a_week_has_its_money_its_cards_and_its_shifts(home, name):
    assert readers.week(home / "weeks" / name) == EXPECTED["weeks"][name]


def test_the_scores_stand():
    assert readers.score_rows() == EXPECTED["scores"]
