import asyncio
import contextlib

from rich.cells import cell_len
from textual import events
from textual.geometry import Size
from textual.worker import WorkerCancelled

FRAME = 0.25


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def playing(session, **options):
    return lambda app: app.play(session, **options)


class Driver:
    """A person at the app: keys and clicks in, the screen's text out."""

    def __init__(self, app, pilot, clock):
        self.app, self.pilot, self.clock = app, pilot, clock

    @property
    def page(self):
        return self.app.screen

    @property
    def page_name(self):
        return type(self.page).__name__

    def strips(self):
        return self.page._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips())

    async def settle(self):
        """Lets messages, layouts and the page's bots finish."""
        quiet = 0
        while quiet < 3 and self.app.is_running and not self.app._exit:
            page = self.page
            await self.pilot.pause(0)
            quiet = quiet + 1 if page is self.page and page.is_mounted else 0
            for worker in list(self.app.workers):
                if worker.node is self.page and not worker.is_finished and not self.app.is_cramped:
                    quiet = 0
                    with contextlib.suppress(WorkerCancelled):
                        await worker.wait()

    async def send(self, event):
        self.app.post_message(event)
        await asyncio.sleep(0)
        await self.settle()

    async def press(self, *keys, after=0.15):
        for key in keys:
            self.clock.now += after
            await self.send(events.Key(key, key if len(key) == 1 else None))

    async def press_until(self, key, done):
        for _ in range(80):
            if done():
                return
            await self.press(key)
        raise AssertionError(f"{key} never got there:\n{self.text}")

    async def choose(self, label):
        """Opens an entry of a list."""
        await self.press_until("down", lambda: label in self.page.chosen.label)
        await self.press("enter")

    async def click_at(self, x, y, after=1):
        self.clock.now += after
        await self.send(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
        await self.send(events.MouseUp(None, x, y, 0, 0, 1, False, False, False))

    async def click(self, label, after=1):
        """Clicks the last place that shows `label`."""
        above, found, _ = self.text.rpartition(label)
        assert found, f"no {label!r} in:\n{self.text}"
        await self.click_at(cell_len(above.rpartition("\n")[2]), above.count("\n"), after)

    async def resize(self, width, height):
        self.app._driver._size = size = Size(width, height)
        await self.send(events.Resize(size, size))
        self.app._check_resize()
        await self.settle()

    async def run_until(self, time):
        """Moves the clock, with a frame now and then."""
        while self.clock.now < time:
            self.clock.now = min(self.clock.now + FRAME, time)
            if hasattr(self.page, "frame"):
                self.page.frame()
        await self.settle()

    async def run_for(self, seconds):
        await self.run_until(self.clock.now + seconds)
