import asyncio
import contextlib

from rich.cells import cell_len
from textual import events
from textual.geometry import Size
from textual.worker import WorkerCancelled

from kitchen.ui.input.decoder import Decoder
from scripts.keys import KEYS

FRAME = 0.25
COUNTDOWN = 3
# Longer than a keyboard waits before it repeats a key.
UNHURRIED = 0.75


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def playing(session):
    return lambda home: home.play(home.opener.new(session))


def watching(session):
    return lambda home: home.replay(session)


def click_bytes(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode()


class Driver:
    """A person at the app: a terminal's bytes in, the screen's text out."""

    def __init__(self, app, pilot, clock):
        self.app, self.pilot, self.clock, self.decoder = app, pilot, clock, Decoder()

    @property
    def page(self):
        return self.app.screen

    @property
    def page_name(self):
        return type(self.page).__name__

    @property
    def session(self):
        return self.app.home.runners[self.page.seat].host.session

    def strips(self):
        return self.page._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips())

    @property
    def warnings(self):
        return [note.message for note in self.app._notifications]

    def _frames(self):
        return [seat.frame for seat in self.app.home.runners]

    def _has_moved_since(self, before):
        """A shift draws frames for as long as it runs, so those do not count."""
        return any(
            not frame.clock and all(frame is not old for old in before) for frame in self._frames()
        )

    async def _serve(self):
        """Steps each host, and says whether one has more to do at once."""
        is_busy = False
        for seat, runner in [*self.app.home.runners.items()]:
            runner.host.wait()
            self.app.call_later(self.app.serve, seat)
            await self.pilot.pause(0)
            is_busy |= runner.due == self.clock.now
        return is_busy

    async def settle(self):
        """Lets messages, layouts and bots finish."""
        quiet = 0
        while quiet < 3 and self.app.is_running and not self.app._exit:
            # A bot's thread can wake its host at any await, so frames are watched over them all.
            page, before = self.page, self._frames()
            is_busy = await self._serve()
            await self.pilot.pause(0)
            # Textual ends even an instant scroll on its own timer.
            self.app.animator()
            is_busy |= bool(page._callbacks or page._layout_required)
            is_busy |= self._has_moved_since(before)
            quiet = quiet + 1 if page is self.page and page.is_mounted and not is_busy else 0
            for worker in [*self.app.workers]:
                if worker.node is self.page and not worker.is_finished:
                    quiet = 0
                    with contextlib.suppress(WorkerCancelled):
                        await worker.wait()

    async def send(self, *messages):
        for message in messages:
            self.app._driver.process_message(message)
        await asyncio.sleep(0)
        await self.settle()

    async def write(self, data, after=UNHURRIED):
        """Bytes that arrive in one read."""
        if self.page_name == "ShiftPage" and after > FRAME:
            await self.run_for(after)
        else:
            self.clock.now += after
        now = self.clock.now
        await self.send(*self.decoder.feed(data, now), *self.decoder.feed(b"", now + 9))

    async def press(self, *keys, after=UNHURRIED):
        for key in keys:
            await self.write(KEYS.get(key, key).encode(), after)

    async def hold(self, key, delay=0.4):
        await self.press(key)
        await self.press(key, after=delay)
        await self.press(*[key] * 6, after=0.03)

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

    def place_of(self, label):
        """The last place that shows `label`."""
        above, found, _ = self.text.rpartition(label)
        assert found, f"no {label!r} in:\n{self.text}"
        return cell_len(above.rpartition("\n")[2]), above.count("\n")

    async def click(self, label, after=1):
        await self.write(click_bytes(*self.place_of(label)), after)

    def targets(self):
        """By action, the middle of each part of the table's picture that can be clicked."""
        table = self.page.table
        left, top = table.content_region.offset
        return {
            action: (left + columns[len(columns) // 2], top + rows[len(rows) // 2])
            for columns, rows, action in table._canvas.hotspots
            if columns and rows
        }

    async def click_on(self, action):
        """Clicks a part of a picture that has no words."""
        await self.write(click_bytes(*self.targets()[action]), 1)

    async def resize(self, width, height):
        self.app._driver._size = size = Size(width, height)
        await self.send(events.Resize(size, size))
        self.app._check_resize()
        await self.settle()

    def tap(self, key):
        """A key for a running shift, which takes it at once, with no time passing."""
        for event in self.decoder.feed(KEYS.get(key, key).encode(), self.clock.now):
            with self.app._context():
                self.page.take_key(event)

    async def begin(self, *keys):
        """Starts or continues a shift, waits out its countdown, and presses `keys`."""
        await self.press("space", after=0)
        await self.run_for(COUNTDOWN)
        await self.press(*keys, after=0.15)

    async def run_for(self, seconds):
        self.pass_time(seconds)
        await self.settle()

    def pass_time(self, seconds):
        """Moves the clock, with a frame now and then."""
        end = self.clock.now + seconds
        while self.clock.now < end:
            self.clock.now = min(self.clock.now + FRAME, end)
            with self.app._context():
                for seat in [*self.app.home.runners]:
                    self.app.serve(seat)
