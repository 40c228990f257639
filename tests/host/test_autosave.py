import errno
import os

import pytest

from kitchen import SaveError
from kitchen.games import CATALOGUE
from kitchen.host.results import saved_games
from kitchen.storage import saves
from tests.helpers import files_in, finished, shelve, start
from tests.host.table import Table, opener


def test_each_move_is_saved_and_the_game_comes_back_behind_its_curtain():
    table = Table.of(start("takeout", "Ana,Bo"))
    table.play_advice()
    assert [saved.native.checksum for saved in files_in("saves")] == [table.session.native.checksum]
    table.leave()
    again = Table(opener().resumed(saved_games.latest()[0]))
    assert (again.frame.curtain.seat, len(files_in("saves"))) == (table.frame.to_move, 1)


def test_a_game_that_one_copy_is_playing_cannot_be_resumed_or_deleted_by_another(cli):
    table = Table.of(start("takeout", "Ana,bot:easy"))
    ((path, _),) = saves.files_in("saves")
    assert saved_games.latest() is None
    assert "open in another window" in cli("resume --plain", path).err
    for attempt in (opener().resumed, saved_games.delete):
        with pytest.raises(SaveError, match="open in another window"):
            attempt(path)
    while not table.frame.is_over:
        table.play_advice()
    assert (len(files_in("finished")), files_in("saves")) == (1, [])


def test_a_full_disk_is_told_keeps_the_last_save_and_is_tried_again_on_leaving(monkeypatch, home):
    table = Table.of(start("takeout", "Ana,Bo"))

    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        table.play_advice()
    assert (table.frame.is_kept, table.frame.view.has_drawn) == (False, True)
    assert "no space left" in table.frame.save_problem
    assert [saves.read(path).native.position for path in (home / "saves").iterdir()] == [0]
    table.leave()
    assert files_in("saves")[0].native.position == 1


def test_a_finished_game_is_replayed_once_until_its_file_changes(monkeypatch, home):
    paths, read, reads = (
        [shelve(finished("takeout", number=n), "finished") for n in (1, 2, 3)],
        saves.read,
        [],
    )
    monkeypatch.setattr(saves, "read", lambda path: reads.append(path) or read(path))
    first = [*saved_games.outcomes(CATALOGUE, "finished")]
    assert ([*saved_games.outcomes(CATALOGUE, "finished")], len(first), len(reads)) == (first, 3, 3)
    paths[0].unlink()
    paths[1].write_text("{")
    assert (len([*saved_games.outcomes(CATALOGUE, "finished")]), reads[3:]) == (1, [paths[1]])
    (home / "index" / "finished.json").write_text("[")
    assert len([*saved_games.outcomes(CATALOGUE, "finished")]) == 1
