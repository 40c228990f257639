"""The frame of every screen: a heading, a bar of keys, help, and a notice when space is short."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen

from kitchen.keymap import ARROWS
from kitchen.ui.canvas import Canvas, Line, clip, width_of
from kitchen.ui.picture import Picture
from kitchen.ui.shell import MIN_HEIGHT, MIN_WIDTH, Shell

# A key and what it does. Arrows that share a job are joined by a blank: "left right".
KeyHint = tuple[str, str]
_KEY_NAMES = {"escape": "Esc", "ctrl+q": "Ctrl+Q", "delete": "Del", **ARROWS}


def key_name(key: str) -> str:
    return "".join(_KEY_NAMES.get(part, part.capitalize()) for part in key.split())


def key_of(event: events.Key) -> str:
    """The key's character or its name, whatever Caps Lock says."""
    char = event.character
    if char and char != " " and char.isprintable():
        return char.lower()
    return event.key.lower().removeprefix("shift+") if event.key != "shift+tab" else event.key


def paint_keys(canvas: Canvas, keys: Sequence[KeyHint], extra: str = "") -> None:
    hints: list[Line] = [
        [(key_name(key), f"accent bold {extra}"), (f" {job}", f"muted {extra}")]
        for key, job in keys
    ]
    used = sum(map(width_of, hints))
    gap = max(1, min(3, (canvas.width - used - 1) // max(len(hints), 1)))
    x = 1
    for (key, _), hint in zip(keys, hints, strict=True):
        canvas.region(x, 0, width_of(hint), 1).on_click(key.split()[-1])
        x = canvas.write(x, 0, hint) + gap


def paint_heading(canvas: Canvas, title: str, aside: Line = ()) -> None:
    canvas.put(0, 0, " " * canvas.width, "raised")
    canvas.put(1, 0, clip(title, canvas.width - width_of(aside) - 4), "accent bold raised")
    canvas.padded().right(0, [(text, f"{ink} raised") for text, ink in aside])


class Page(Screen[None]):
    """Subclasses give `body`, `keys` and `press`."""

    heading = ""
    help_text = ""

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[KeyHint]:
        return [("escape", "back")]

    def press(self, key: str, time: float) -> None:
        if key == "escape":
            self.close()

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def compose(self) -> ComposeResult:
        if self.heading:
            yield Picture(lambda canvas: paint_heading(canvas, self.heading), id="heading")
        yield from self.body()
        self._key_bar = Picture(self._paint_key_bar, id="keys")
        yield self._key_bar
        yield Picture(self._paint_cramped, id="cramped")

    def _paint_key_bar(self, canvas: Canvas) -> None:
        canvas.put(0, 0, " " * canvas.width, "raised")
        paint_keys(canvas, [*self.keys(), *([("?", "help")] if self.help_text else [])], "raised")

    def _paint_cramped(self, canvas: Canvas) -> None:
        width, height = self.app.size
        text = (
            f"Paused. The terminal is {width}×{height}, and Kitchen needs {MIN_WIDTH}×{MIN_HEIGHT}."
        )
        canvas.paragraph(max(canvas.height // 2 - 1, 0), text, "accent", centre=True)

    def start(self, job: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Runs a job in the background until the page closes. It replaces any other of its group."""
        work: Any = job
        self.run_worker(work, group=group, exclusive=True)

    def refresh_keys(self) -> None:
        self._key_bar.redraw()

    def explain(self) -> str:
        """The help page, as Markdown."""
        return self.help_text

    def _dispatch_press(self, key: str, time: float) -> None:
        # Keys that were queued for a screen mean nothing once another has covered it.
        if not self.is_active or not self.is_mounted:
            return
        if key == "?" and self.help_text:
            self.app.push_screen(HelpPage(self.explain()))
        else:
            self.press(key, time)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("tab", "shift+tab") and self.focused is None:
            event.stop()
        self._dispatch_press(key_of(event), event.time)

    def on_picture_pressed(self, event: Picture.Pressed) -> None:
        self._dispatch_press(event.key, event.time)

    def on_resize(self) -> None:
        self.set_class(self.shell.is_cramped, "-cramped")
        self.set_class(self.app.size.width >= 120 and self.app.size.height >= 40, "-roomy")


class HelpPage(Page):
    heading = "Help"

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def body(self) -> ComposeResult:
        from textual.widgets import Markdown

        with VerticalScroll(classes="reading"):
            yield Markdown(self._text, open_links=False)

    def keys(self) -> list[KeyHint]:
        return [("up down", "scroll"), *super().keys()]

    def press(self, key: str, time: float) -> None:
        super().press("escape" if key == "?" else key, time)


class Question(Page):
    """Asks before something that is hard to take back."""

    def __init__(
        self,
        question: str,
        detail: str,
        on_yes: Callable[[], object],
        on_no: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._question, self._detail = question, detail
        self._answers: dict[str, Callable[[], object]] = {
            "y": on_yes,
            "n": on_no,
            "escape": lambda: None,
        }

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="stage")

    def _paint(self, canvas: Canvas) -> None:
        inside = canvas.centred(58, 10).box("accent").padded(2)
        inside.centre(1, self._question, "bold")
        inside.paragraph(3, self._detail, "muted", 2, centre=True)
        paint_keys(inside.region(inside.width // 2 - 8, 6, 20, 1), self.keys())

    def keys(self) -> list[KeyHint]:
        return [("y", "yes"), ("n", "no")]

    def press(self, key: str, time: float) -> None:
        if key in self._answers:
            self.close()
            self._answers[key]()
