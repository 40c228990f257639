"""Every screen test trusts the driver to wait for the bots, however their threads are timed."""

import asyncio

import pytest

from kitchen.core import Halt
from kitchen.host import turns
from tests.helpers import start
from tests.ui.screens.driver import playing


class LateJob:
    """Work that is done after some turns of the event loop, or as soon as it is waited for."""

    def __init__(self, work, on_done, loop_turns):
        self._value, self._on_done, self.is_done = work(Halt()), on_done, False
        self._count_down(loop_turns)

    def _count_down(self, left):
        if left:
            asyncio.get_running_loop().call_soon(self._count_down, left - 1)
        else:
            self.result()

    def cancel(self):
        self.is_done = True

    def result(self):
        if not self.is_done:
            self.is_done = True
            self._on_done()
        return self._value


@pytest.mark.parametrize("loop_turns", range(3, 7))
async def test_the_driver_waits_for_bots_whenever_they_answer(launch, monkeypatch, loop_turns):
    monkeypatch.setattr(turns, "Job", lambda *job: LateJob(*job, loop_turns))
    session = start("point-chef", "bot:easy,bot:easy", 4, meals=2)
    async with launch(playing(session)):
        assert session.native.is_over
