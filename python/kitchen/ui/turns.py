"""Runs a turn-based game: whose eyes are on the screen, bots, hints and undo."""

import asyncio
import contextlib
import functools
from pathlib import Path
from typing import Any

from textual.app import ComposeResult

from kitchen.engine import Action, IllegalActionError, Session, Viewer
from kitchen.info import GameInfo
from kitchen.settings import BOT_SECONDS
from kitchen.ui.curtain import QUIET_SECONDS, Curtain
from kitchen.ui.page import KeyHint
from kitchen.ui.picture import Picture
from kitchen.ui.play import PlayPage
from kitchen.ui.table import Intent, TurnTable

STEP_SECONDS = 0.12
# The winning move stays up for this many of a bot's pauses.
LAST_LOOK = 2.5


class TurnPage(PlayPage):
    def __init__(
        self, info: GameInfo, session: Session, resumed: Path | None, guided: bool
    ) -> None:
        super().__init__(info, session, resumed, guided)
        self.table: TurnTable[Any] = info.part("table").GameTable(id="stage")
        self.curtain = Curtain(id="curtain")
        self.help_text = self.table.help_text
        self._viewer: Viewer = session.people[0] if len(session.people) == 1 else "public"
        self._hurry = asyncio.Event()
        self._watched = asyncio.Event()
        self._last_key = ("", 0.0)

    def body(self) -> ComposeResult:
        yield self.table
        yield self.curtain

    def on_mount(self) -> None:
        self.curtain.display = False
        if self.session.core.is_over:
            self.save()
        self._carry_on()

    def on_screen_suspend(self) -> None:
        self._watched.clear()

    def on_screen_resume(self) -> None:
        self._note_audience()

    def on_resize(self) -> None:
        self._note_audience()

    def _note_audience(self) -> None:
        if self.is_active and not self.shell.is_cramped:
            self._watched.set()
        else:
            self._watched.clear()

    @property
    def _persons_turn(self) -> bool:
        return self.session.core.to_move in self.session.people

    def _carry_on(self) -> None:
        """Shows the position to the right eyes, and starts whatever happens next."""
        self.workers.cancel_node(self)
        session, seat = self.session, self.session.core.to_move
        if self.info.has_secrets and len(session.people) > 1 and self._viewer != seat:
            self._viewer = "public"
        hidden = self.info.has_secrets and self._persons_turn and self._viewer != seat
        legal = session.core.legal_actions(None) if self._persons_turn and not hidden else []
        lesson = self.guide.lesson(session.events("public")) if self.guide else ""
        self.table.look(session, self._viewer, legal, lesson)
        self.table.display, self.curtain.display = not hidden, hidden
        if seat is None:
            self.start(self._end)
        elif hidden:
            self.curtain.fall(seat, session.facts.titles[seat], session.events("public"))
        elif not legal:
            self.start(self._play_bot)
        elif step := self.table.next_step():
            self.start(functools.partial(self._take_step, step))
        if legal or hidden:
            self._hurry.clear()
        self.refresh_keys()

    async def _linger(self, seconds: float) -> None:
        if seconds > 0 and not self._hurry.is_set():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), seconds)
        await self._watched.wait()

    @property
    def _pace(self) -> float:
        return BOT_SECONDS[self.shell.settings["bot_pace"]]

    async def _play_bot(self) -> None:
        copy = self.session.copy()
        bot = copy.facts.players[copy.core.to_move or 0]
        advice, _ = await asyncio.gather(
            asyncio.to_thread(copy.advise, bot), self._linger(self._pace * self.table.patience())
        )
        await self._watched.wait()
        self._play(advice.action)
        if self._persons_turn:
            self.shell.ring()

    async def _take_step(self, step: Intent) -> None:
        await self._linger(0 if self.shell.settings.is_on("reduced_motion") else STEP_SECONDS)
        self._try(step)

    async def _end(self) -> None:
        await self._linger(self._pace * LAST_LOOK)
        self.finish()

    async def _hint(self) -> None:
        self.table.say("Thinking…", "muted")
        advice = await asyncio.to_thread(self.session.copy().advise, "bot:hard")
        self.table.say(f"Hint: {advice.action}. About {advice.win_chance or 0:.0%} to win.", "good")

    def _play(self, action: Action) -> None:
        self.session.core.apply(action, None)
        self.save()
        self._carry_on()

    def _try(self, intent: Intent) -> None:
        parts = dict(intent)
        try:
            self._play(self.session.action(str(parts.pop("do")), **parts))
        except IllegalActionError as refusal:
            self.table.say(f"{refusal}.")

    def _undo(self) -> None:
        try:
            self.session.undo()
        except IllegalActionError as refusal:
            self.table.say(f"{refusal}.")
            return
        self.table.cancel()
        self.save()
        self._carry_on()

    def keys(self) -> list[KeyHint]:
        if self.curtain.display:
            return [(self.curtain.key, "lift the curtain"), ("escape", "leave")]
        if self._persons_turn:
            return [*self.table.keys(), ("h", "hint"), ("u", "undo"), ("escape", "back")]
        return [
            ("space", "see the result" if self.session.core.is_over else "skip ahead"),
            ("escape", "leave"),
        ]

    def on_picture_pressed(self, event: Picture.Pressed) -> None:
        """The second half of a double click can land on the curtain that the first half drew."""
        if self.curtain.display and event.time - self._last_key[1] < QUIET_SECONDS:
            event.prevent_default()

    def press(self, key: str, time: float) -> None:
        (last_key, last_time), self._last_key = self._last_key, (key, time)
        if self.curtain.display:
            if key == "escape":
                self.ask_to_leave()
            elif key == self.curtain.key and (key != last_key or time - last_time > QUIET_SECONDS):
                self._viewer = self.curtain.seat
                self._carry_on()
            return
        self.table.say("")
        if key == "escape":
            if self.table.cancel():
                self._carry_on()
            else:
                self.ask_to_leave()
        elif key == "u" and not self.session.core.is_over:
            self._undo()
        elif key == "h" and self._persons_turn:
            self.start(self._hint, group="hint")
        elif key == "space" and not self._persons_turn:
            self._hurry.set()
        elif (intent := self.table.press(key)) and self._persons_turn:
            self._try(intent)
        self.table.redraw()
        self.refresh_keys()
