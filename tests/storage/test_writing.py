import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import kitchen
from kitchen.storage import saves, writing

pytestmark = pytest.mark.skipif(os.name == "nt", reason="modes and pipes are POSIX's")


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_rewritten_file_keeps_its_mode_and_its_link(mode):
    Path("real").touch()
    Path("real").chmod(mode)
    Path("link").symlink_to("real")
    writing.write_text(Path("link"), "new")
    assert (Path("link").is_symlink(), Path("real").read_text()) == (True, "new")
    assert stat.S_IMODE(Path("real").stat().st_mode) == mode


def test_a_pipe_is_written_into_or_refused_and_never_replaced():
    os.mkfifo("pipe")
    with pytest.raises(kitchen.SaveError, match="nothing is reading from it"):
        kitchen.new_game("takeout").save("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        writing.write_text(Path("pipe"), "poured")
        assert reader.read() == "poured"
    assert Path("pipe").is_fifo()


def test_only_the_drafts_and_locks_of_dead_processes_are_swept(home):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    names = [f".kitchen-{pid}-{'a' * 12}.tmp" for pid in (dead.pid, os.getpid())]
    names += [f".{'b' * 12}.tmp", ".notes.tmp"]
    for name in [*(f"saves/{name}" for name in names), "locks/gone.json.lock"]:
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).touch()
        os.utime(home / name, (0, 0))
    saves.sweep()
    assert {path.name for path in home.glob("*/*")} == {names[1], names[3]}
