"""Turn-based games as plain lines with numbered choices, for screen readers and pipes."""

import sys
from pathlib import Path

import click

from kitchen.engine import Action, IllegalActionError, KitchenError, Session, Viewer
from kitchen.info import GameInfo
from kitchen.saves import Autosave
from kitchen.ui import standings
from kitchen.ui.ascii import to_ascii

# Clears the screen and what has scrolled off it.
_WIPE = "\x1b[2J\x1b[3J\x1b[H"


class _LeaveError(Exception):
    """The player quit, or the input ended."""


class PlainGame:
    def __init__(
        self, info: GameInfo, session: Session, resumed: Path | None, ascii_only: bool
    ) -> None:
        if info.facts.real_time:
            raise KitchenError(f"{info.title} is played in real time, so it has no plain mode.")
        self._info, self._session, self._ascii = info, session, ascii_only
        self._autosave = Autosave(info.name, resumed)
        self._warning: str | None = None
        self._shared = info.has_secrets and len(session.people) > 1
        self._viewer: Viewer = session.people[0] if len(session.people) == 1 else "public"
        self._told: dict[Viewer, int] = {}

    def _say(self, *lines: str) -> None:
        for line in lines:
            click.echo(to_ascii(line) if self._ascii else line)

    def _ask(self, prompt: str) -> str:
        self._say(prompt)
        line = sys.stdin.readline(1000)
        if not line or line.strip().lower() in ("q", "quit"):
            raise _LeaveError
        return line.strip().lower()

    def _tell_news(self) -> None:
        events = self._session.events(self._viewer)
        self._say(*(event.text for event in events[self._told.get(self._viewer, 0) :]))
        self._told[self._viewer] = len(events)

    def _hand_over(self, seat: int) -> None:
        if sys.stdout.isatty():
            sys.stdout.write(_WIPE)
        while (
            self._ask(f"Pass the keyboard to {self._session.facts.titles[seat]}, who types go.")
            != "go"
        ):
            pass
        self._viewer = seat

    def _choose(self) -> Action | None:
        """The person's action, or `None` after an undo."""
        session, words = self._session, self._info.part("plain")
        view, legal = (
            session.view(self._info.part("view").View, self._viewer),
            session.core.legal_actions(None),
        )
        self._say("", *words.describe(view, session.facts.titles))
        choices = {str(number): action for number, action in enumerate(legal, 1)}
        self._say(
            *(
                f"{number}. {action}{words.annotate(view, action)}"
                for number, action in choices.items()
            )
        )
        while (
            answer := self._ask(f"Choose 1 to {len(legal)}, or hint, undo, rules or quit.")
        ) not in choices:
            if answer in ("h", "hint"):
                advice = session.advise("bot:hard")
                self._say(
                    f"Hint: {legal.index(advice.action) + 1}. {advice.action}. About {advice.win_chance or 0:.0%} to win."
                )
            elif answer in ("r", "rules", "?"):
                self._say(self._info.rules_text())
            elif answer in ("u", "undo"):
                try:
                    session.undo()
                except IllegalActionError as refusal:
                    self._say(f"{refusal}.")
                    continue
                self._told = {
                    viewer: min(told, len(session.events(viewer)))
                    for viewer, told in self._told.items()
                }
                return None
            else:
                self._say("That is not one of the choices.")
        return choices[answer]

    def _save(self) -> None:
        warning = self._autosave.write(self._session, final=self._session.core.is_over)
        if warning and warning != self._warning:
            click.echo(warning, err=True)
        self._warning = warning

    def run(self) -> None:
        session = self._session
        try:
            while (seat := session.core.to_move) is not None:
                if seat in session.people and self._shared and self._viewer != seat:
                    self._hand_over(seat)
                if not self._shared or self._viewer == seat:
                    self._tell_news()
                action = (
                    self._choose()
                    if seat in session.people
                    else session.advise(session.facts.players[seat]).action
                )
                if action:
                    session.core.apply(action, None)
                if not session.core.is_over:
                    self._save()
        except _LeaveError:
            self._save()
            self._say(self._warning or "Saved. Continue with: kitchen-tui resume --plain")
            return
        self._save()
        if self._shared:
            self._viewer, self._told = (
                "public",
                {"public": max(len(session.events("public")) - 3, 0)},
            )
        self._tell_news()
        self._say(f"{standings.headline(session)}.", *standings.footnotes(session))
