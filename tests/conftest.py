import contextlib
import gc
import io
import random
import secrets
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import hypothesis
import pytest
import textual.message

from kitchen.cli import main
from kitchen.cli.launch import make_app
from kitchen.core import session
from kitchen.storage import lobby_state, settings
from tests.ui.screens.driver import Clock, Driver

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")
# Screens make many short-lived objects, and the usual collections slow the suite.
gc.set_threshold(50_000, 10, 10)
# The app draws in ASCII unless this is Unicode, which a Windows console is and a pipe is not.
sys.__stderr__.reconfigure(encoding="utf-8")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own stored files and working folder, a colour terminal, and no sound card."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("KITCHEN_HOME", str(folder))
    monkeypatch.setenv("KITCHEN_AUDIO", "none")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in (
        "LC_ALL",
        "LC_CTYPE",
        "LANG",
        "NO_COLOR",
        "COLORTERM",
        "FORCE_COLOR",
        "COLUMNS",
        "LINES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game or a week that is given no seed gets the same one in every run."""
    luck = random.Random(0)
    monkeypatch.setattr(session, "os", SimpleNamespace(urandom=luck.randbytes))
    monkeypatch.setattr(secrets, "randbelow", luck.randrange)


@pytest.fixture
def named(home):
    """The player has been asked their name, which is Ana."""
    lobby_state.save(lobby_state.LobbyState(name="Ana"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs `kitchen-tui` in this process. The first argument is split at blanks."""

    def run(words, *arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["kitchen-tui", *words.split(), *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = 0
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def launch(monkeypatch):
    """Opens the app on a clock that the test drives, with nothing that waits for real time."""

    @contextlib.asynccontextmanager
    async def run(opening=None, size=(80, 24), art=True, motion=False, **options):
        if not settings.path().exists():
            with contextlib.suppress(OSError):
                settings.path().write_text(
                    f'bot_pace = "instant"\nreduced_motion = {not motion}\nart = {art}\n'.lower(),
                    "utf-8",
                )
        clock = Clock()
        monkeypatch.setattr(textual.message, "_time", SimpleNamespace(get_time=clock))
        app = make_app(opening, clock=clock, **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = Driver(app, pilot, clock)
            await driver.settle()
            yield driver

    return run
