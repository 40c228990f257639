import os
import stat
from pathlib import Path

import pytest

import kitchen
from kitchen.storage import locks, saves, writing
from tests.helpers import IS_POSIX, start
from tests.host.table import Table

pytestmark = pytest.mark.skipif(not IS_POSIX, reason="modes and pipes are POSIX's")


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_rewritten_file_keeps_its_mode_and_its_link(mode):
    Path("real").touch()
    Path("real").chmod(mode)
    Path("link").symlink_to("real")
    writing.write(Path("link"), b"new")
    assert (Path("link").is_symlink(), Path("real").read_text("utf-8")) == (True, "new")
    assert stat.S_IMODE(Path("real").stat().st_mode) == mode


def test_a_pipe_is_written_into_or_refused_and_never_replaced():
    os.mkfifo("pipe")
    with pytest.raises(kitchen.SaveError, match="nothing is reading from it"):
        kitchen.new_game("takeout").save("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        writing.write(Path("pipe"), b"poured")
        assert reader.read() == "poured"
    assert Path("pipe").is_fifo()


def test_only_abandoned_drafts_and_locks_are_swept(home):
    abandoned = ["saves/.kitchen-aaaa.tmp", "locks/gone.json.lock"]
    for name in (*abandoned, "saves/.notes.tmp", "saves/.kitchen-fresh.tmp"):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).touch()
        if "fresh" not in name:
            os.utime(home / name, (0, 0))
    with locks.SaveLock(home / "saves" / "played.json"):
        saves.sweep()
        left = {path.name for path in home.glob("*/*")}
    assert left == {".notes.tmp", ".kitchen-fresh.tmp", "played.json.lock"}


def test_an_unfinished_save_is_its_owners_alone_since_its_seed_gives_the_cards_away(home):
    Path("game.json").touch(0o644)
    kitchen.new_game("takeout").save("game.json")
    Table.of(start("takeout", "Ana,Bo")).leave()
    paths = [Path("game.json"), *saves.files_in("saves")]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o600] * 2
