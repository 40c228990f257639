import threading

import pytest

import kitchen
from kitchen.core import Halt
from kitchen.core.jobs import Job
from tests.helpers import TURN_GAMES, finished, start


@pytest.fixture
def halted():
    halt = Halt()
    halt.set()
    return halt


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_halt_cuts_every_kind_of_search_short(name, halted):
    session = start(name, "bot:hard,bot:expert", bot_budget=1_000_000)
    setup, players = session.native.setup, [*session.facts.players]
    assert session.decide("bot:expert", halted)[0] in session.native.legal_actions(None)
    assert finished(name).judge(0, halted).start == 0
    assert setup.simulated(players, 0, 0, halted).is_over
    assert '"rows":[]}' in setup.simulate(
        players, (0, None, False, False), (0, 10**9), True, halted
    )


def test_a_panic_in_the_core_ends_the_wait_with_an_error():
    class Panic(BaseException):
        """Like PyO3's, it is no `Exception`."""

    def work(_):
        raise Panic("index out of bounds")

    with pytest.raises(kitchen.KitchenError, match="a bug in Kitchen: index out of bounds"):
        Job(work).result()


def test_ctrl_c_halts_the_job_that_was_being_waited_for(monkeypatch):
    halts, go = [], threading.Event()
    job = Job(lambda halt: (halts.append(halt), go.set(), threading.Event().wait(5)))
    go.wait()

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(job._done, "wait", interrupt)
    with pytest.raises(KeyboardInterrupt):
        job.result()
    assert halts[0].is_set
