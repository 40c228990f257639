import errno
import os
import threading

import pytest

from kitchen import SaveError
from kitchen.core.session import Session
from kitchen.games import CATALOGUE
from kitchen.host.intents import Resign
from kitchen.host.results import saved_games
from kitchen.storage import saves, writing
from tests.helpers import files_in, finished, shelve, start
from tests.host.table import Table, opener
from tests.stored import readers


def test_each_move_is_saved_and_the_game_comes_back_behind_its_curtain():
    table = Table.of(start("takeout", "Ana,Bo"))
    table.play_advice()
    assert [saved.native.checksum for saved in files_in("saves")] == [table.session.native.checksum]
    table.leave()
    again = Table(opener().resumed(saved_games.latest(CATALOGUE)[0]))
    assert (again.frame.curtain.seat, len(files_in("saves"))) == (table.frame.to_move, 1)


def test_a_game_that_one_copy_is_playing_cannot_be_resumed_or_deleted_by_another(cli):
    table = Table.of(start("takeout", "Ana,bot:easy"))
    (path,) = saves.files_in("saves")
    assert saved_games.latest(CATALOGUE) is None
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


def test_finished_games_are_listed_with_no_replay(monkeypatch):
    paths = [shelve(finished("takeout", number=number), "finished") for number in (1, 2, 3)]
    paths[0].write_text("{", "utf-8")
    monkeypatch.setattr(Session, "load", None)
    listed = {one.path: bool(one.outcome) for one in saved_games.listings(CATALOGUE, "finished")}
    assert listed == {paths[0]: False, paths[1]: True, paths[2]: True}


def test_a_game_that_is_finished_twice_from_a_copy_counts_once_with_its_first_ending(tmp_path):
    saves.write(start("takeout", "Ana,bot:easy"), tmp_path / "copy.json")
    for resigns in (True, False):
        table = Table(opener().resumed(tmp_path / "copy.json"))
        if resigns:
            table.send(Resign(0))
        while not table.frame.is_over:
            table.play_advice()
        table.leave()
    assert len(files_in("finished")) == 2
    assert [outcome.resigned for outcome in readers.finished_games()] == [(0,)]
    assert readers.ratings_in("takeout") == {"Ana": [968, 1]}


@pytest.fixture
def scanner(monkeypatch):
    """The files that a virus scanner has open, each with how many more tries it will refuse."""
    refusals = {}

    def guarded(change):
        def attempt(*paths):
            if refusals.get(paths[-1], 0) > 0:
                refusals[paths[-1]] -= 1
                raise PermissionError(errno.EACCES, "Access is denied")
            return change(*paths)

        return attempt

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    monkeypatch.setattr(writing, "HELD_SECONDS", 0.2)
    return refusals


def test_a_save_waits_for_a_program_that_has_its_file_open(scanner):
    table = Table.of(start("takeout", "Ana,Bo"))
    scanner[saves.files_in("saves")[0]] = 3
    table.play_advice()
    assert (table.frame.save_problem, files_in("saves")[0].native.position) == ("", 1)


def test_a_game_ends_among_the_finished_though_its_save_is_never_let_go(scanner, home):
    table = Table.of(start("takeout", "Ana,bot:easy"))
    (path,) = saves.files_in("saves")
    scanner[path] = 10**9
    table.play_advice()
    assert "another program has it open" in table.frame.save_problem
    while not table.frame.is_over:
        table.play_advice()
    table.leave()
    assert [save.native.is_over for save in files_in("finished")] == [True]
    assert (path.exists(), saved_games.latest(CATALOGUE)) == (True, None)
    scanner.clear()
    saves.sweep()
    assert [*(home / "saves").iterdir(), *(home / "locks").iterdir()] == []


def test_a_save_that_is_really_open_for_a_moment_is_replaced():
    table = Table.of(start("takeout", "Ana,Bo"))
    threading.Timer(0.1, saves.files_in("saves")[0].open("rb").close).start()
    table.play_advice()
    assert (table.frame.save_problem, files_in("saves")[0].native.position) == ("", 1)
