import contextlib
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
import textual.message

from kitchen.games import CATALOGUE
from kitchen.host.multiplayer import plans
from kitchen.host.multiplayer.room import Room
from kitchen.host.opening import Opener
from kitchen.net import limits
from kitchen.net.addresses import Listening
from kitchen.server import programme
from kitchen.server.room_server import RoomServer
from tests.helpers import GAME_UIS
from tests.ui.screens.driver import Clock


class RunningClock:
    """Keeps real time, as a page does, and can also be put forward."""

    _ahead = 0.0

    def __call__(self):
        return time.monotonic() + self._ahead

    @property
    def now(self):
        return self()

    @now.setter
    def now(self, moment):
        self._ahead += max(moment - self(), 0)


class Hosted:
    def __init__(self, server, clock, session, told):
        self.told = told
        self.server, self.clock, self.session = server, clock, session
        self.room, self.entrances = server.room, server.entrances
        self.ssh_server, self.admission = server.entrances.ssh, server.entrances.admission

    @property
    def command(self):
        return self.entrances.command()

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.clock.now += 0.25
            self.server.step()

    async def press(self, visitor, *keys):
        """Waits until the game has moved on."""
        self.clock.now += 1
        before = self.session.native.moves
        visitor.send(*keys)
        await visitor.until(lambda: self.session.native.moves != before)


@pytest.fixture
def hosting(monkeypatch):
    @contextlib.asynccontextmanager
    async def run(session, *guests, port=0, public_url=None, host_name="Host", clock=None):
        clock, opener, errors, told = clock or Clock(), Opener(CATALOGUE), [], []
        monkeypatch.setattr(textual.message, "_time", SimpleNamespace(get_time=clock))
        is_saved = isinstance(session, Path)
        plan = session and (
            plans.resumed(opener, session) if is_saved else plans.new(opener, session, guests)
        )
        room = Room(opener, plan, [*programme.attractions(GAME_UIS)], host_name)
        server = RoomServer(
            GAME_UIS, room, errors.append, told.append, Listening(None, port, 0, public_url), clock
        )
        await server.entrances.listen()
        try:
            yield Hosted(server, clock, session, told)
        finally:
            await server.close()
        assert errors == []

    return run


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(limits, "FIRST_WAIT_SECONDS", 0.001)
