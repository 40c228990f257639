"""Weeks of version 3 and their pack of format 2, played by bots. The files never change."""

import json
import shutil

import pytest

from kitchen.games.dinner_rush.week import stored
from kitchen.games.dinner_rush.week.types import view_of
from tests.helpers import SAMPLES
from tests.stored import readers

EXPECTED = json.loads((SAMPLES / "weeks-3.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_week_has_its_money_its_cards_and_its_shifts(home, name):
    shutil.copytree(SAMPLES / "weeks-3", home / "weeks")
    assert readers.week(home / "weeks" / name) == EXPECTED[name]


@pytest.mark.parametrize("name", ["home-3/weeks/lost.json", "weeks-3/shop.json"])
def test_its_pack_keeps_the_digest_that_scores_and_feats_go_by(name):
    week = stored.read(SAMPLES / name)
    assert week.rules().digest() == view_of(week).pack_digest
