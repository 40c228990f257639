"""All of Kitchen's use of Textual's private parts, which is why Textual is pinned exactly."""

import contextlib
import functools
import sys
from collections.abc import Callable
from typing import Any, Literal, TextIO, cast

from rich.color import ColorSystem
from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.filter import Monochrome, NoColor
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.theme import Theme
from textual.widgets import OptionList
from textual.widgets._footer import FooterKey
from textual.worker import WorkerFailed

__all__ = ["FUNCTIONAL_KEYS", "FooterKey", "XTermParser"]


def key_of(char: str) -> str:
    """Textual's name for the key that types a character."""
    return _character_to_key(char)


@functools.cache
def _mend_option_lists() -> None:
    """Patches `OptionList` itself, since Textual creates some lists, such as a drop-down's."""
    click, move_page = OptionList._on_click, OptionList._move_page

    async def click_if_listed(options: OptionList, event: events.Click) -> None:
        """Ignores a click on an entry that has been removed since it was drawn."""
        if event.style.meta.get("option", 0) < options.option_count:
            await click(options, event)

    def move_page_if_laid_out(options: OptionList, direction: Literal[-1, 1]) -> None:
        """Ignores paging in a list that is hidden, or not yet laid out."""
        if options.scrollable_content_region:
            move_page(options, direction)

    OptionList._on_click = click_if_listed  # type: ignore[method-assign,assignment]
    OptionList._move_page = move_page_if_laid_out  # type: ignore[method-assign,assignment]


class PatchedApp(App[None]):
    """An `App` that gives public names to the private parts that Kitchen needs."""

    # The first error that ended the app. Whoever ran the app reports it.
    error: BaseException | None = None
    # Makes the driver, for an app that is not on this machine's terminal.
    make_driver: Callable[[], Driver] | None = None
    _styled_theme = ""

    def __init__(self, *, has_colour: bool) -> None:
        super().__init__(ansi_color=None if has_colour else True)
        _mend_option_lists()
        # Textual chose colours from this machine's environment, which is wrong for a guest.
        self.no_color, self.console._color_system = not has_colour, ColorSystem.TRUECOLOR
        self._filters = [one for one in self._filters if not isinstance(one, NoColor | Monochrome)]

    def use_theme(self, theme: Theme) -> None:
        self.register_theme(theme)
        self.theme = theme.name
        if not self.is_running:
            self.stylesheet.set_variables(self.get_css_variables())
            self._styled_theme = theme.name

    def refresh_css(self, animate: bool = True) -> None:
        """Skips Textual's second parse of every style at start-up, when the theme is the same."""
        if self._styled_theme != self.theme:
            self._styled_theme = self.theme
            super().refresh_css(animate)

    def leave_output_alone(self) -> None:
        """Stops Textual capturing stdout and stderr, since guests' apps can end in any order."""
        self._capture_stdout, self._capture_stderr = cast(Any, sys.stdout), cast(Any, sys.stderr)

    def _build_driver(self, *args: Any, **options: Any) -> Driver:
        return self.make_driver() if self.make_driver else super()._build_driver(*args, **options)

    @property
    def is_covered(self) -> bool:
        """Whether a notification is on top of the screen, or the screen is being changed."""
        return bool(self._batch_count or len(self._notifications))

    @property
    def is_quitting(self) -> bool:
        """Whether Textual is taking the screens apart, so that none may be drawn or opened."""
        return self.return_code is not None

    def write_over(self, codes: str) -> None:
        """Sends escape codes to the terminal, as one frame."""
        if codes and self._driver:
            self._begin_update()
            self._driver.write(codes)
            self._end_update()
            self._driver.flush()

    def fail(self, error: BaseException) -> None:
        """Ends the app because of an error."""
        self.error = self.error or error
        self.exit(return_code=1)

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    def panic(self, *renderables: Any) -> None:
        """Exits without Textual's crash report, whose local variables could reveal hidden cards."""
        self._return_code = 1
        super().panic()


class _Forgiving:
    """A stream that ignores write errors, which would kill Textual's writer and hang the app."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with contextlib.suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with contextlib.suppress(OSError):
            self._stream.flush()

    def fileno(self) -> int:
        return self._stream.fileno()


def forgive_write_errors(driver: Any) -> None:
    driver._file = _Forgiving(driver._file)


def parse_console_input_with(parser: type) -> None:
    """Replaces the parser that the Windows driver's thread for input makes."""
    from textual.drivers import win32

    win32.XTermParser = parser  # type: ignore[attr-defined,assignment]


def is_writing(driver: Any) -> bool:
    """Whether the POSIX driver's thread for output is running."""
    return bool(driver._writer_thread and driver._writer_thread.is_alive())


def is_reading(driver: Any) -> bool:
    """Whether the POSIX driver's thread for input is running."""
    return bool(driver._key_thread and driver._key_thread.is_alive())


def resize(driver: Driver, size: Size) -> None:
    driver._size = size
    driver.process_message(events.Resize(size, size))
