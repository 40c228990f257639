"""The widget that each game draws itself in, for play and for replays."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from textual import events

from kitchen.core.types import TICKS_PER_SECOND, BaseEvent, BaseMove, E, M, V
from kitchen.host.frames import Frame, Option
from kitchen.host.intents import Intent, Play
from kitchen.storage.keys import KeySet
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span
from kitchen.ui.bindings import Hints
from kitchen.ui.buttons import Pad
from kitchen.ui.keys import TURNS
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.advice import draw_advice
from kitchen.ui.widgets.history import History
from kitchen.ui.widgets.stage import Stage

# A plain table stops growing here, and sits in the middle of a larger terminal.
MAX_WIDTH, MAX_HEIGHT = 176, 52
_NOTICE_INKS = {
    "refusal": "bad",
    "thinking": "muted",
    "hint": "good",
    "repeat": "yellow",
    "forced": "muted",
}


class Table(Stage, Generic[V, E, M]):
    """Draws a game's frames. In help and lessons, `{action}` is replaced by that action's key."""

    key_set: KeySet
    help_text = ""
    # The kind of event that starts a turn, and those that the history leaves out.
    new_turn: tuple[type[BaseEvent], ...] = ()
    quiet: tuple[type[BaseEvent], ...] = ()
    frame: Frame[V, E, M]
    # A message from the screen, and its style. It is shown instead of the frame's notice.
    remark: Span | None = None

    def __init__(self) -> None:
        super().__init__(id="stage")
        self.history = History()
        # Which of the coach's moves is in view.
        self._option = 0

    def on_mount(self) -> None:
        self.shell.speaker.warm_up()

    def show(self, frame: Frame[V, E, M]) -> None:
        if hasattr(self, "frame") and self.shell.speaker.volume:
            self.shell.speaker.play(self.sounds(self.frame, frame))
        before, self.frame = getattr(self, "frame", frame), frame
        if before.viewer != frame.viewer or len(before.events) > len(frame.events):
            self.history.follow()
        if before is frame or before.notice != frame.notice:
            self._option = next(
                (at for at, option in enumerate(self.options) if option.is_played), 0
            )
        self.redraw()

    @property
    def options(self) -> Sequence[Option]:
        return self.frame.notice.options if self.frame.notice else ()

    @property
    def option(self) -> Option | None:
        return self.options[self._option] if self.options else None

    def next_option(self, step: int = 1) -> None:
        self.action_click_option(self._option + step)

    def action_click_option(self, at: int) -> None:
        self._option = at % max(len(self.options), 1)
        self.redraw()

    def draw_options(self, canvas: Canvas) -> None:
        draw_advice(canvas, self.options, self._option)

    def sounds(self, before: Frame[V, E, M], after: Frame[V, E, M]) -> Iterable[Sound]:
        """The sounds to play between two frames. Each must also have a visible cue."""
        return ()

    def key_label(self, action: str) -> str:
        return self.shell.key_labels[self.key_set.id_of(action)]

    def with_keys(self, text: str) -> str:
        return text.format_map(self.shell.labels_of(TURNS) | self.shell.labels_of(self.key_set))

    def message(self, frame: Frame[V, E, M]) -> Span | None:
        """The message to show instead of the prompt, if any."""
        if self.remark or not frame.notice:
            return self.remark
        return frame.notice.text, _NOTICE_INKS[frame.notice.kind]

    def paint(self, canvas: Canvas) -> None:
        if hasattr(self, "frame"):
            self.draw(canvas.centred(MAX_WIDTH, MAX_HEIGHT))

    def paint_scene(self, scene: Scene) -> None:
        if hasattr(self, "frame"):
            self.draw_scene(scene)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_scene(self, scene: Scene, /) -> None:
        """Draws the pixel art. By default it draws the plain version."""
        self.paint(scene.panel())

    def draw_history(self, canvas: Canvas, frame: Frame[V, E, M], is_boxed: bool = True) -> None:
        texts = [told.text for told in frame.events if not isinstance(told.event, self.quiet)]
        self.history.draw(canvas, texts, is_boxed)

    def dated_history(self) -> list[tuple[str, str]]:
        """Each event's turn or time, and its words."""
        turn, entries = 0, []
        for told in self.frame.events:
            turn += isinstance(told.event, self.new_turn)
            clock = "{}:{:02}".format(*divmod(told.tick // TICKS_PER_SECOND, 60))
            if not isinstance(told.event, self.quiet):
                entries.append(
                    ((f"turn {turn}" if turn else "") if self.new_turn else clock, told.text)
                )
        return entries

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.history.scroll(-1)
        self.redraw()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.history.scroll(1)
        self.redraw()


class TurnTable(Table[V, E, M]):
    """A turn-based game's table. Its key and click handlers move a cursor, then call `act`."""

    # Set by the screen that plays on it. A replay's table has none.
    send: Callable[[Intent], None] | None = None

    def show(self, frame: Frame[V, E, M]) -> None:
        if not hasattr(self, "frame") or frame.number != self.frame.number:
            self.set_position(frame)
            if self.send:
                self.remark = None
                self.shell.input.note_change()
        super().show(frame)

    def set_position(self, frame: Frame[V, E, M]) -> None:
        """Called when the position or the viewer changes, to reset any half-made choice."""

    def hints(self) -> Hints:
        raise NotImplementedError

    def pad(self) -> Pad:
        """Up to two rows of buttons for the moves that can be made now."""
        return []

    def action_choose(self) -> None:
        """Takes what the cursor is on, or the coach's move."""

    def action_cancel(self) -> None:
        self.cancel()
        self.act()

    def cancel(self) -> bool:
        """Backs out of a half-made choice, and says whether there was one."""
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "click_option" or (self.send is not None and self.frame.curtain is None)

    def act(self, asked: Sequence[BaseMove] | str = ()) -> None:
        """Call this after each key or click, with the moves to play or an error message."""
        self.skip_animation()
        self.history.follow()
        self.remark = (asked, "bad") if isinstance(asked, str) and asked else None
        if not self.send:
            return
        press = self.shell.press
        if isinstance(asked, str) or not asked or press == "held":
            self.send("dismiss")
        else:
            self.send(Play(tuple(asked), self.frame.number, may_be_repeat=press == "maybe"))
        self.redraw()
