"""The page between a campaign's shifts, where players pick complications and upgrades."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.host.intents import Choose
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints
from kitchen.ui.buttons import Button, Pad, in_rows, shown
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.pixels.finale import CONFETTI_SECONDS
from kitchen.ui.screens.play.seated import PlayPage
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.offers import Offers

# Ignore choices for this long after a shift ends, since players may still be tapping.
DEAF_SECONDS = 0.7


class InterludePage(PlayPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", priority=True),
        Binding("up,down", "cross", priority=True),
        Binding("enter", "choose", "Choose", priority=True),
        Binding("p", "replay", "Replay the last day", priority=True),
        Binding("v", "onward", "Vote on another game", priority=True),
        Binding("c", "copy", "Copy the line to share", priority=True),
    ]
    help_text = """# Restaurant Week
This campaign is ours, and no part of the printed game.

- Each morning, choose one of two complications. The harder adds more to the day's takings, and some stay all week.
- Each night the rent is due. If you can't pay it, the week is over. A shift whose sand runs out earns nothing.
- Then spend what you like in the shop. You can own six upgrades, sell one for half its price, or pay for new offers. What you keep goes towards the next rent.
- Upgrades of one family work together, and each shop has one from the family that you own most of.
- **Buzz** is a count that some cards raise and others pay for. It starts each shift at nothing. In a **hurry** the Server is faster and the tongs are steadier. A **favour** is what helping does. A card's **notches** last all week.
- Everyone moves round a role each day, unless you choose to stay put.
- With guests, each screen has a vote, and a tie goes to the first.

The week saves itself. Winning one opens the next grade, and lets you go on into overtime.
"""

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        assert seat.frame.interlude
        self._offers, self._opened_at = Offers(seat.frame.interlude), self.shell.clock()

    def body(self) -> ComposeResult:
        yield self._offers

    def on_mount(self) -> None:
        self._offers.animate_for(CONFETTI_SECONDS * bool(self._offers.interlude.share))

    def show(self) -> None:
        offers = self._offers
        if interlude := self.frame.interlude:
            if interlude.title != offers.interlude.title:
                offers.chosen = 0
                offers.animate_for(CONFETTI_SECONDS * bool(interlude.share))
                self.shell.input.note_change()
            elif interlude.story != offers.interlude.story:
                self.shell.speaker.play([Sound("coins")])
            offers.chosen = min(offers.chosen, len(interlude.offers) - 1)
            offers.interlude = interlude
            self.refresh_hints()
            offers.redraw()

    def hints(self) -> Hints:
        offers = self._offers.interlude.offers
        chosen = offers[self._offers.chosen]
        hints = dict.fromkeys(("step(-1)", "step(1)"), "choose") if len(offers) > 1 else {}
        if chosen.is_open:
            verb = chosen.verb.lower() or ("do" if chosen.kind == "plain" else "take")
            hints["choose"] = f"{verb} it"
        if self.check_action("replay", ()):
            hints["replay"] = "replay"
        if self.check_action("copy", ()):
            hints["copy"] = "copy"
        onward = {"onward": "another game"} if self.check_action("onward", ()) else {}
        return hints | onward | {"back": "leave"}

    def _take(self, at: int) -> None:
        self._offers.chosen = at
        self.action_choose()
        self._offers.redraw()

    def pad(self) -> Pad:
        offers = [*enumerate(self._offers.interlude.offers)] if self.seat.players else []
        cards, plain = (
            [
                Button(
                    f"{offer.verb} {offer.label}".strip(),
                    partial(self._take, at),
                    "" if is_plain else "main",
                )
                for at, offer in offers
                if offer.is_open and (offer.kind == "plain") == is_plain
            ]
            for is_plain in (False, True)
        )
        onward = shown(
            Button("Another game", self.action_onward, is_shown=self.check_action("onward", ()))
        )
        rows = [self.room_buttons()] if self.room_buttons() else in_rows(cards, 3)
        if len(rows) > 1:
            return [*rows, [*plain, *self.menu_buttons()]]
        return [*rows, plain, [*onward, *self.menu_buttons()]]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("history", "turn_page"):
            # This page has no table, even for the moment after the next shift has been dealt.
            return False
        if action == "onward":
            return bool(self.link and self._offers.interlude.share)
        if action == "replay":
            return self.frame.is_over and not self.is_guest
        return action != "copy" or bool(self._offers.interlude.share)

    def action_step(self, by: int) -> None:
        self._offers.chosen = (self._offers.chosen + by) % len(self._offers.interlude.offers)
        self._offers.redraw()
        self.refresh_hints()

    def action_cross(self) -> None:
        """Moves the cursor between the cards and the plain offers below them."""
        is_plain = [offer.kind == "plain" for offer in self._offers.interlude.offers]
        if (other := not is_plain[self._offers.chosen]) in is_plain:
            self.action_step(is_plain.index(other) - self._offers.chosen)

    def action_point(self, at: int) -> None:
        """Handles a click. The first click on a card highlights it, and the second takes it."""
        is_sure = at == self._offers.chosen or self._offers.interlude.offers[at].kind == "plain"
        self.action_step(at - self._offers.chosen)
        if is_sure:
            self.action_choose()

    def action_choose(self) -> None:
        interlude, is_deaf = (
            self._offers.interlude,
            self.shell.clock() < self._opened_at + DEAF_SECONDS,
        )
        if self.shell.press != "held" and not (is_deaf and self.frame.is_over):
            self.send(Choose(interlude.offers[self._offers.chosen].key, interlude.title))

    def action_replay(self) -> None:
        self.home.show_replay(self.seat)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._offers.interlude.share)
        self.notify("Copied, if your terminal allows it.", timeout=2)

    def action_back(self) -> None:
        if self._offers.interlude.share and not self.link:
            self.navigator.show_menu()
        elif self.shell.press != "held":
            self.ask_to_leave()
