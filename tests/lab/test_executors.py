"""A run gives the same results on threads, in processes and on a Dask cluster."""

import contextlib
import json
import subprocess
import sys
import time
from pathlib import Path

import distributed
import psutil
import pytest

from kitchen.lab import executors
from tests.helpers import COMMAND

BOTS = """
import os, pathlib, random, signal, time
import kitchen

# It remembers something between games, which must not depend on how they are shared out.
medium = kitchen.bot("medium", seed=1)

def mixed(seat):
    return medium(seat) if random.random() < 0.7 else random.choice(seat.legal_actions())

def counted(seat):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    time.sleep(0.002)
    return mixed(seat)

def on_dask(seat):
    pathlib.Path(f"{os.getppid()}.pid").touch()
    return mixed(seat)

def stuck(seat):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)

def fatal(seat):
    os._exit(3)
"""
RUN = "simulate takeout --players py:mine.py:counted,bot:easy --games 32 --csv"


@pytest.fixture(autouse=True)
def bots(home):
    Path("mine.py").write_text(BOTS, encoding="utf-8")


def pids():
    return {int(path.stem) for path in Path().glob("*.pid")}


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_users_bots_play_in_several_processes_to_the_same_results(cli):
    shared = cli(RUN, "--threads", 2)
    assert len(pids()) == 2
    assert not any(map(psutil.pid_exists, pids()))
    assert shared.out == cli(RUN, "--threads", 1).out
    assert len(shared.out.splitlines()) == 33


def test_a_saved_game_is_the_one_that_the_run_played(cli):
    found = cli(RUN.replace("counted", "mixed"), "--threads", 1, "--save-game", 6, "six.json")
    header, *rows = (line.split(",") for line in found.out.splitlines())
    moves = json.loads(Path("six.json").read_text(encoding="utf-8"))["moves"]
    assert len(moves) == int(rows[5][header.index("decisions")])


def test_users_bots_work_in_cards_and_tune(cli):
    players = "--players", "py:mine.py:mixed,bot:medium", "--json", "--threads", 1
    assert "Ganbei" in cli("cards takeout --only Ganbei --games 16", *players).out
    tuned = cli("tune takeout --games 16 --target turns=1..500 -o out.toml", *players)
    assert json.loads(tuned.out)["met"]


def test_a_bot_that_ends_its_process_ends_the_run_with_an_error(cli):
    found = cli(RUN.replace("counted", "fatal"), "--threads", 2)
    assert (found.status, "A worker was lost" in found.err) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize("signal", [2, 9])
def test_no_worker_outlives_a_run_that_is_stopped(signal):
    words = [COMMAND, *RUN.replace("counted", "stuck").split(), "--threads", "2"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        wait_until(lambda: len(pids()) == 2)
        workers = [*map(psutil.Process, pids())]
        run.send_signal(signal)
        assert run.wait(30) == {2: 130, 9: -9}[signal]

    def is_gone(worker):
        with contextlib.suppress(psutil.NoSuchProcess):
            return worker.status() == psutil.STATUS_ZOMBIE
        return True

    wait_until(lambda: all(map(is_gone, workers)))


@contextlib.contextmanager
def cluster():
    """A scheduler and two workers on loopback, with no nanny to bring a dead one back."""
    quiet = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=0, scheduler_port=0, **quiet) as local,
        contextlib.ExitStack() as stack,
    ):
        address, workers = local.scheduler_address, []
        words = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        words += ["--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard"]
        words += ["--dashboard-address", "127.0.0.1:0"]
        for _ in range(2):
            workers.append(stack.enter_context(subprocess.Popen(words, stderr=subprocess.DEVNULL)))
            stack.callback(workers[-1].kill)
        wait_until(lambda: len(local.scheduler.workers) == 2)
        yield address, workers


def test_dask_gives_the_same_results_though_a_worker_is_killed_in_mid_run(cli):
    with cluster() as (address, workers):
        words = [COMMAND, *RUN.replace("counted", "on_dask").split(), "--dask", address]
        with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as run:
            wait_until(lambda: pids() == {worker.pid for worker in workers})
            workers[0].kill()
            assert run.poll() is None
            rows = run.communicate(timeout=60)[0]
        assert (
            rows.splitlines()
            == cli(RUN.replace("counted", "mixed"), "--threads", 1).out.splitlines()
        )
        for words in (
            "compare point-chef --players bot:easy,bot:random --sweep turn_limit=50,100 --games 40 --csv",
            "arena takeout py:mine.py:mixed bot:easy --games 4 --json",
        ):
            found = cli(words, "--dask", address)
            assert (found.status, found.out) == (0, cli(words, "--threads", 1).out)


def test_a_scheduler_with_no_workers_is_named(cli, monkeypatch):
    monkeypatch.setattr(executors, "DASK_SECONDS", 1)
    quiet = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, scheduler_port=0, **quiet) as local:
        found = cli("simulate takeout --dask", local.scheduler_address)
    assert (found.status, "has no workers" in found.err) == (1, True)
