"""A guest's app for a browser: it also sends buttons and sounds, and takes stamped taps."""

import re
from collections.abc import Callable, Iterable, Mapping

from rich.cells import get_character_cell_size

from kitchen.net.browser import Browser, Pressed, Typed
from kitchen.server.guest_app import GuestApp
from kitchen.server.guest_driver import GuestDriver
from kitchen.ui.app.room_link import RoomLink
from kitchen.ui.buttons import Button, Pad
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.page import Hinted
from kitchen.ui.sound import Sound, synth
from kitchen.ui.sound.speaker import Speaker

# A page's stamp dates a tap back by no more than this.
MOST_DATED_BACK = 0.35
# The characters that may not be one cell wide.
_UNUSUAL = re.compile("[^\x00-\u02ff\u2190-\u22ff\u2500-\u25fc]")


def _marked(found: re.Match[str]) -> str:
    """Tells the page a character's width, which it has no table for."""
    return ("\x02", "", "\x01")[get_character_cell_size(found[0])] + found[0]


def _described(button: Button) -> dict[str, object]:
    if not button.is_shown:
        return {"span": button.span}
    return {
        "id": button.id,
        "label": button.label,
        "look": button.look,
        "span": button.span,
        "isTimed": button.is_timed,
    }


class _PageSpeaker(Speaker):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self._browser = browser

    def warm_up(self) -> None:
        pass

    def play(self, sounds: Iterable[Sound]) -> None:
        heard = [*sounds] if self.volume and not self._browser.is_blocked else []
        if heard:
            notes = [note._asdict() for sound in heard for note in synth.notes(sound)]
            self._browser.send(notes=notes, buzz=any(sound.effect == "crash" for sound in heard))


class BrowserDriver(GuestDriver):
    def __init__(
        self, app: "BrowserApp", browser: Browser, on_delay: Callable[[float], None]
    ) -> None:
        super().__init__(app, browser, on_delay)
        self._browser, self._browser_app = browser, app

    def start_application_mode(self) -> None:
        super().start_application_mode()
        self._browser.on_input = lambda message: self._guarded(lambda: self._take(message))

    def _transmit(self, codes: str) -> None:
        self._browser.send(screen=_UNUSUAL.sub(_marked, codes), time=round(self._clock(), 4))
        self._browser_app.check_idle()

    def _take(self, message: Typed | Pressed) -> None:
        now = self._clock()
        stamp = None if message.at is None else min(max(message.at, now - MOST_DATED_BACK), now)
        if isinstance(message, Typed):
            self._receive(message.text.encode(), stamp)
        elif self._is_active and self._keys.take_one(now):
            self._browser_app.call_later(self._browser_app.press_button, message.button, stamp)


class BrowserApp(GuestApp):
    def __init__(
        self,
        games: Mapping[str, AnyGameUI],
        browser: Browser,
        link: RoomLink,
        clock: Callable[[], float],
    ) -> None:
        super().__init__(games, browser, link, clock)
        self._browser, self.speaker = browser, _PageSpeaker(browser)
        self.is_in_browser, self.has_buttons = True, browser.has_buttons
        # The page turns the bell into a buzz.
        self.settings.chosen |= {"sound": "on", "bell": "on"}
        self.apply_settings()
        self.set_class(self.has_buttons, "-buttons")
        self.make_driver = lambda: BrowserDriver(self, browser, self.note_delay)
        self._sent: object = None

    def _pad(self) -> Pad:
        screen = self.screen if self.screen_stack and not self.is_quitting else None
        return (
            screen.pad()
            if self.has_buttons and isinstance(screen, Hinted) and screen.is_mounted
            else []
        )

    def on_idle(self) -> None:
        pad = [[*map(_described, row)] for row in self._pad() if row]
        if pad and pad != self._sent and not self._browser.is_blocked:
            self._sent = pad
            self._browser.send(pad=pad, time=round(self.clock(), 4))

    def press_button(self, id: str, stamp: float) -> None:
        """Presses a button. A timed one counts even if it has gone since the guest saw it."""
        self.input.note_touch(stamp)
        for button in (button for row in self._pad() for button in row):
            if button.id == id and (button.is_shown or button.is_timed):
                button.press()
                return
