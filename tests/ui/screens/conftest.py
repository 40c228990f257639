import contextlib
from types import SimpleNamespace

import pytest
import textual.message

from kitchen.cli.launch import make_app
from kitchen.storage import settings
from tests.ui.screens.driver import Clock, Driver


@pytest.fixture
def launch(monkeypatch):
    """Opens the app on a clock that the test drives, with nothing that waits for real time."""

    @contextlib.asynccontextmanager
    async def run(opening=None, size=(80, 24), art=True, motion=False, **options):
        if not settings.path().exists():
            with contextlib.suppress(OSError):
                settings.path().write_text(
                    f'bot_pace = "instant"\nreduced_motion = {not motion}\nart = {art}\n'.lower()
                )
        clock = Clock()
        monkeypatch.setattr(textual.message, "_time", SimpleNamespace(get_time=clock))
        app = make_app(opening, clock=clock, **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            driver = Driver(app, pilot, clock)
            await driver.settle()
            yield driver

    return run
