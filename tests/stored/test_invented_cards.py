"""Saves of version 4 with invented cards, played by bots. The files never change."""

import json

import pytest

from kitchen.storage import saves
from tests.helpers import SAMPLES


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("invented-4/*.json")), ids=lambda path: path.stem
)
def test_a_save_replays_to_its_own_checksum_and_pack_digest(path):
    session, record = saves.read(path), json.loads(path.read_bytes())
    assert f"{session.native.checksum:016x}" == record["checksum"]
    assert session.native.setup.digests[0] == record["result"]["pack_digest"]
