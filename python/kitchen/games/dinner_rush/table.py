"""Dinner Rush's playing widget, which adds help, sounds and key handling to the drawing."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from kitchen.games.dinner_rush import sounds, touch
from kitchen.games.dinner_rush.jobs import CHORES, JOB_OF, MOVES
from kitchen.games.dinner_rush.keys import JOBS, KEYS
from kitchen.games.dinner_rush.pixels.brush import PixelBrush
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.text.room import Room
from kitchen.games.dinner_rush.types import GameFrame, events
from kitchen.games.dinner_rush.types.moves import Hop, Move
from kitchen.games.dinner_rush.types.pieces import COLOURS, ROLE_TITLES, ROLES, Role
from kitchen.text.canvas import Canvas
from kitchen.ui.buttons import Pad
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.timed_table import Legend

# The jobs that can't be taken back, so that a held key must not do them twice.
_CHOICES = ("approve", "reject", "flip", "pass", "send_back")
# Sounds are played only between frames that are closer than this many ticks.
_AUDIBLE_TICKS = 300


def _colours(verb: str) -> tuple[str, ...]:
    return tuple(f"{verb}_{colour}" for colour in COLOURS)


_KEY_LISTS: dict[str, Legend] = {
    "head-chef": [
        (("call_1", "call_2", "call_3"), "call"),
        (("approve", "reject"), "right, wrong"),
        (("flip",), "flip"),
        (("say",), "say again"),
    ],
    "line-cook": [
        (_colours("pick"), "pick up"),
        (("throw",), "throw"),
        (("pass",), "pass on"),
        (("switch",), "other order"),
        (("ask",), "ask again"),
    ],
    "sous-chef": [
        (_colours("grip"), "grip"),
        (("tongs",), "let go"),
        (("send_back",), "send back"),
    ],
    "server": [
        (("up",), "take, run"),
        (("down",), "slow down"),
        (("left", "right"), "balance"),
        (_colours("keep"), "keep tip"),
    ],
}


class GameTable(Room):
    key_set = KEYS
    quiet = (events.Drew, events.Read, events.Helped, events.Ended)
    help_text = """# The kitchen
Your station shows its keys as you need them. Tap them, and don't hold them down. Esc pauses.

A card's dice are stacked from the bottom up. Each says its colour and the faces that it may show, and together they must reach the card's total.

| Role | With a keyboard to yourself |
|---|---|
| Head Chef | {one} {two} {three} call a ticket, and {left} {right} show any others. {main} says an order again. {up} and {down} judge a dish. {go} flips the timer, and an early flip needs {up} too. |
| Line Cook | {one} {two} {three} pick up green, yellow and brown. Once the order has all its dice, they pick one up to throw again. {main} throws, {go} passes the dice on, {right} turns to your other order, and {up} asks to hear this one again. |
| Sous-Chef | {one} {two} {three} grip green, yellow and brown, and {main} lets go. Each swing is calmer than the last. {down} sends a wrong set back. |
| Server | {up} takes a dish. {left} and {right} right the stack, and {up} and {down} change pace. At the table {up} keeps the best die, {one} {two} {three} keep a colour, and {down} leaves. |

{help} starts your chore, which helps whoever is behind. {hop} goes to your other role or, if you play alone, to the next station.
"""

    def draw(self, canvas: Canvas) -> None:
        self.draw_room(canvas, Brush())

    def draw_scene(self, scene: Scene, /) -> None:
        self.draw_room(scene, PixelBrush())

    def key_list(self, role: str) -> Legend:
        view = self.frame.view
        chore: Legend = [((CHORES[cast(Role, role)],), "help out")] if view.extras.helping else []
        seat = view.stations[ROLES.index(cast(Role, role))].seat
        return [*_KEY_LISTS[role], *chore, *([(("hop",), "hop")] if self._hop(seat) else [])]

    def _hop(self, seat: int) -> Role | None:
        """Where the hop key would take a player: to their other role, or alone to the next one."""
        view, facts = self.frame.view, self.frame.facts
        at = ROLES.index(view.players[seat].at)
        others = [view.stations[(at + step) % len(ROLES)] for step in (1, 2, 3)]
        own = next((station for station in others if station.seat == seat), None)
        if view.drill or self.frame.lesson:
            return None
        if not facts.may_hop or (own and own.has_work):
            return own.role if own else None
        return others[0].role

    def buttons_of(self, seat: int) -> Mapping[str, tuple[str, ...]]:
        view = self.frame.view
        at, own = (
            view.players[seat].at,
            [station.role for station in view.stations if station.seat == seat],
        )
        # A job of their other role has no button now, but keeps any key of its own.
        buttons = {
            job.name: job.buttons if role == at else ()
            for role in own
            for job in JOBS[ROLE_TITLES[role]]
        }
        if "head-chef" in own:
            buttons["flip"] = ("go",)
        return buttons | {"hop": ("hop",)} if self._hop(seat) else buttons

    def move_of(self, seat: int, job: str) -> Move:
        return (
            Hop(seat, self._hop(seat) or self.frame.view.players[seat].at)
            if job == "hop"
            else MOVES[job]
        )

    def keys_of(self, seat: int) -> dict[str, str]:
        keys = super().keys_of(seat)
        if not self.shell.has_buttons:
            return keys
        labels = touch.labels(self.frame.view, self._hop(seat))
        return {job: labels[job] for job in keys if job in labels}

    def pad(self, seat: int, do: Callable[[str], None]) -> Pad:
        view, named = self.frame.view, self.keys_of(seat)
        working = {
            job for job in named if job == "hop" or MOVES[job] in self.frame.legal
        } - touch.pointless(view)
        hint = self.next_move(view.stations[ROLES.index(view.players[seat].at)])
        return touch.pad(view, seat, named, working, JOB_OF[hint] if hint else "", do)

    def is_repeatable(self, job: str) -> bool:
        return job not in _CHOICES

    def sounds(self, before: GameFrame, after: GameFrame) -> Iterable[Sound]:
        if not 0 <= after.tick - before.tick < _AUDIBLE_TICKS:
            return ()
        return sounds.between(before.view, after.view, after.events[len(before.events) :])
