"""No byte that a seat or a watcher is sent depends on another's secret.

Two games that differ only in such a secret are played in step, and all their bytes are compared.
"""

import asyncio
import contextlib
from pathlib import Path

import pytest

from kitchen.games.dinner_rush.types import moves
from kitchen.host.intents import Lift, Play, Tap
from kitchen.host.multiplayer.messages import Join
from kitchen.net.admission import Arrival
from kitchen.net.browser import Browser, Hello
from kitchen.net.ssh_session import SshSession
from kitchen.server import guest_driver
from kitchen.ui.widgets import stage
from tests.helpers import IS_POSIX, SAMPLES, rules_of_game, start, view


class Page(Browser):
    def __init__(self, size, has_buttons):
        super().__init__(None, Hello("", "", False, None, *size, has_buttons))
        self.sent = []

    def send(self, **parts):
        self.sent.append(parts)

    def finish(self, **last_words):
        self.is_ended = True


class Terminal(SshSession):
    def __init__(self):
        super().__init__(print)
        self.sent, self.environment = [], {"TERM": "xterm-256color"}
        self.set_size(120, 35)

    def write(self, text):
        self.sent.append(text)


# Windows' timers are coarser, and Textual runs its own on another thread there.
QUIET_FRAMES = 3 if IS_POSIX else 20
SCREENS = {
    "phone": lambda: Page((44, 28), True),
    "desktop": lambda: Page((120, 35), False),
    "ssh": Terminal,
}


@pytest.fixture
def film(hosting, monkeypatch):
    """Seats a screen, and gives all that it is sent from then on, step by step."""
    monkeypatch.setattr(guest_driver, "PROBE_SECONDS", 1e6)

    # Animations then get a frame at each step, and none by the wall clock.
    monkeypatch.setattr(stage, "FRAME_SECONDS", 1e6)

    async def settle(screen):
        """Waits until some of Textual's frames have passed with nothing sent."""
        quiet = 0
        while quiet < QUIET_FRAMES:
            count = len(screen.sent)
            await asyncio.sleep(1 / 55)
            quiet = quiet + 1 if len(screen.sent) == count > 0 else 0

    @contextlib.asynccontextmanager
    async def run(session, screen, seat):
        guests = () if seat is None else (seat,)
        async with hosting(session, *guests) as table:
            table.server._welcome(screen, Arrival())
            table.room.members[1].requests.append(Join("Ana", seat))
            table.server.step()
            await settle(screen)
            table.wait(4)
            await settle(screen)
            screen.sent.clear()
            screen.sent.append("")
            yield table, lambda: settle(screen)

    return run


def takeout_twins():
    """Two deals and six moves that seat 0 can't tell apart, though the other hand differs."""
    pack, stories = SAMPLES / "packs-1" / "pictures.toml", {}
    for seed in range(5000):
        session, made, story = start("takeout", "A,B", seed, pack, hand_size=3), [], []
        while len(made) < 6 and not session.native.is_over:
            story.append(view(session, 0))
            made.append(rules_of_game(session).codec.move(session.native.legal_actions(None)[0]))
            session.native.apply(session.action(made[-1]), None)
        secret = view(session).players[1].hand
        twin, its_secret = stories.setdefault((*story, view(session, 0), *made), (seed, secret))
        if its_secret != secret and not session.native.is_over:
            return [start("takeout", "A,B", deal, pack, hand_size=3) for deal in (twin, seed)], made
    raise AssertionError("no two deals were alike")


@pytest.mark.parametrize("seat", [0, None], ids=["player", "watcher"])
@pytest.mark.parametrize("kind", SCREENS)
async def test_takeout(film, kind, seat):
    (sessions, script), sent = takeout_twins(), []
    for session in sessions:
        async with film(session, screen := SCREENS[kind](), seat) as (table, settle):
            for move in script:
                table.clock.now += 5
                mover = session.native.to_move
                own = table.room.members[int(mover == seat)].seat
                own.send(Lift(mover))
                table.server.step()
                own.send(Play((move,), own.frame.number))
                table.server.step()
                await settle()
            assert session.native.moves == len(script)
            sent.append([*screen.sent])
    assert view(sessions[0]).players[1].hand != view(sessions[1]).players[1].hand
    assert sent[0] == sent[1] != [""]


def shift_twins():
    """Two shifts that differ in every recipe but the first ticket that the Chef is dealt."""
    usual = "{ quality = 4, stack = ['green', 'yellow'] }"

    def shift(other, side, kept=-1):
        recipes = (
            f"[[recipe]]\nname = '{'Dish' if at == kept else other} {at}'\neasy = {usual if at == kept else side}\nhard = {usual}\n"
            for at in range(20)
        )
        Path("menu.toml").write_text(
            "game = 'dinner-rush'\nname = 'Twin'\n" + "".join(recipes), "utf-8"
        )
        return start("dinner-rush", "A,B,C,D", 3, "menu.toml", level="quiet-night", prep="off")

    trial = shift("Dish", usual)
    trial.native.apply(trial.action(moves.Flip()), 0)
    first = view(trial).head_chef.tickets[0].recipe.card
    return shift("Dish", usual), shift(
        "Secret", "{ quality = 17, stack = ['brown', 'brown', 'green', 'brown'] }", first
    )


async def film_shifts(film, kind, seat):
    sent = []
    taps = [(0, moves.Flip()), (0, moves.Call(0)), (1, moves.Pick("green")), (1, moves.Throw())]
    for session in shift_twins():
        async with film(session, screen := SCREENS[kind](), seat) as (table, settle):
            for member in table.room.members:
                member.seat.send("resume")
            table.wait(3.5)
            await settle()
            for player, move in taps:
                table.room.members[int(player == seat)].seat.send(
                    Tap(move, player, table.clock.now)
                )
                table.wait(1)
                await settle()
            assert view(session).throws == 1
            sent.append([*screen.sent])
    return sent


@pytest.mark.parametrize(
    ("kind", "seat"), [("phone", 1), ("desktop", 2), ("ssh", 3), ("ssh", None), ("phone", None)]
)
async def test_dinner_rush(film, kind, seat):
    one, other = await film_shifts(film, kind, seat)
    assert one == other != [""]


async def test_the_chef_does_tell_the_twins_apart(film):
    one, other = await film_shifts(film, "phone", 0)
    assert ("Secret" in str(one), "Secret" in str(other)) == (False, True)
