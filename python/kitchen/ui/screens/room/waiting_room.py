"""The waiting room, which is also the room's menu during a game."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from kitchen.host.multiplayer.messages import SHOUTS, HostCommand, Join, Roster
from kitchen.host.multiplayer.seating import MAX_NAME
from kitchen.storage.settings import CHOICES
from kitchen.text.canvas import Canvas
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.room.bar import SHOUT_KEYS, TABLE_KEY
from kitchen.ui.screens.room.seats import SeatsPicture
from kitchen.ui.terminals import Colours
from kitchen.ui.widgets.text_field import TextField

_LOOKS = {
    "theme": "Theme",
    "art": "Pixel art",
    "reduced_motion": "Reduced motion",
    "bell": "Terminal bell",
    "ascii": "ASCII only",
    "wide_symbols": "Wide symbols",
    "layout": "Keyboard",
}
_COLOURS = "Colours"
_DEPTHS: tuple[Colours, ...] = ("16", "256", "all")
_SHOUTING = ", ".join(f"{key} is “{text}”" for key, text in zip(SHOUT_KEYS, SHOUTS, strict=True))


def _subject(entry: Entry) -> str:
    """An entry's label, without the value if the entry is a setting."""
    name = entry.label.partition(": ")[0]
    return name if name in (_COLOURS, *_LOOKS.values()) else entry.label


class WaitingRoomPage(ListPage):
    help_text = f"""# The table
The game starts when every seat is taken. In a game, {TABLE_KEY} opens this page.

- Shouts: {_SHOUTING}
- If a guest drops, the game waits. Their seat is theirs until the host frees it, or puts a bot in.
- A seat in a game that has begun needs its three words, or the host's approval.
- An undo and a rematch need everyone's yes.
- The host's line has the table's code in it. Give it only to friends.
"""

    def __init__(self) -> None:
        super().__init__()
        assert self.navigator.link
        self._link, self._seats = self.navigator.link, SeatsPicture()
        self.heading = self.navigator.games[self._roster.game].rules.title
        self._naming = TextField(self._roster.name, "Type your name", MAX_NAME)
        self._words = TextField("", "Type your seat's three words", 60, replaces=True)
        self.options.can_focus = False
        # The labels of the entries that ask for a seat's three-word passphrase.
        self._returns: set[str] = set()
        self._was_chosen = ""
        self.add_class("room")

    @property
    def _roster(self) -> Roster:
        return self._link.member.roster

    @property
    def _is_standing(self) -> bool:
        return not self._link.member.is_host and not self._roster.own

    def body(self) -> ComposeResult:
        yield self._seats
        yield Center(self._naming, self._words)
        yield from super().body()

    def list_entries(self) -> list[Entry]:
        back = [Entry("Back to the game", self.action_back)] if self._link.member.seat else []
        if self._link.member.is_host:
            # Enter is often pressed twice in the lobby, so the first entry does no harm.
            wait = Entry(
                "Wait for the guests", lambda: None, "The game starts when every seat is taken."
            )
            return [*(back or [wait]), *self._orders(), Entry("Close the table", self._leave)]
        if self._is_standing:
            return [*self._ways_in(), *back, *self._looks()]
        return [
            *(
                back
                or [
                    Entry(
                        "Wait for the others",
                        lambda: None,
                        "The game starts when every seat is taken.",
                    )
                ]
            ),
            *self._looks(),
        ]

    def _ways_in(self) -> Iterator[Entry]:
        seats, self._returns = [*enumerate(self._roster.seats)], set()
        for at, seat in seats:
            if seat.state == "free":
                whose = f", which was {seat.name}'s" if seat.name else ""
                yield Entry(f"Sit down: {seat.role}{whose}", partial(self._join, at))
        for at, seat in seats:
            if seat.state == "away":
                self._returns.add(label := f"Come back as {seat.name}")
                note = "Type the three words and press Enter. Or just press Enter, to ask the host."
                yield Entry(label, partial(self._join, at), note)
        if not self._link.member.seat:
            yield Entry("Watch", partial(self._join, None), "You will see only what is public.")

    def _join(self, seat: int | None) -> None:
        words = self._words.value.strip() if self._words.display else ""
        self._link.send(Join(self._naming.value, seat, words))

    def _orders(self) -> Iterator[Entry]:
        roster, send = self._roster, self._link.send
        for watcher in roster.watchers:
            if watcher.wants is not None:
                name, who = roster.seats[watcher.wants].name, watcher.name or "the newcomer"
                yield Entry(
                    f"Let {who} come back as {name}",
                    partial(send, HostCommand("admit", watcher.number)),
                    f"They will see all that {name} may see, so check that it is {name}.",
                )
                yield Entry(f"Refuse {who}", partial(send, HostCommand("refuse", watcher.number)))
        if self._link.invitation().is_private:
            note = "Anyone on your home network who has the line can then join."
            yield Entry("Open it to the network", partial(self.home.open_to_network, True), note)
        else:
            yield Entry(
                "Close it to the network",
                partial(self.home.open_to_network, False),
                "Guests who are in stay in.",
            )
        for at, seat in enumerate(roster.seats):
            whose = (
                f"{seat.name}'s seat"
                if seat.state in ("here", "away")
                else f"the seat of {seat.role}"
            )
            if seat.state in ("free", "away", "here"):
                yield Entry(f"Put a bot in {whose}", partial(send, HostCommand("bot", at)))
            if seat.state in ("away", "bot"):
                yield Entry(f"Let anyone take {whose}", partial(send, HostCommand("free", at)))
            if seat.state == "here":
                yield Entry(
                    f"Remove {seat.name}",
                    partial(send, HostCommand("remove", at)),
                    "The code changes, so they can't come back.",
                )
        for watcher in roster.watchers:
            delay = "" if watcher.milliseconds is None else f" ({watcher.milliseconds} ms)"
            label = (
                f"Remove {watcher.name}, who is watching" if watcher.name else "Remove the newcomer"
            )
            yield Entry(
                label,
                partial(send, HostCommand("dismiss", watcher.number)),
                f"The code changes, so they can't come back.{delay}",
            )

    def _looks(self) -> Iterator[Entry]:
        if self.shell.colours in _DEPTHS:
            note = (
                "ssh doesn't say how many your terminal has. Most have all, and the art needs 256."
            )
            yield Entry(f"{_COLOURS}: {self.shell.colours}", self._turn_colours, note)
        for name, label in _LOOKS.items():
            yield Entry(
                f"{label}: {self.shell.settings[name]}",
                partial(self._turn, name),
                "For your own screen, until you leave.",
            )

    def _turn(self, name: str) -> None:
        settings, values = self.shell.settings, CHOICES[name]
        settings.chosen[name] = values[(values.index(settings[name]) + 1) % len(values)]
        self._restyle()

    def _turn_colours(self) -> None:
        self.shell.colours = _DEPTHS[(_DEPTHS.index(self.shell.colours) + 1) % len(_DEPTHS)]
        self._restyle()

    def _restyle(self) -> None:
        self.shell.apply_settings()
        self.on_screen_resume()
        self._seats.redraw()
        for widget in self.query("*"):
            widget.refresh()

    def on_option_list_option_highlighted(self) -> None:
        super().on_option_list_option_highlighted()
        is_returning = self._is_standing and bool(
            self.chosen and self.chosen.label in self._returns
        )
        self._naming.display, self._words.display = (
            self._is_standing and not is_returning,
            is_returning,
        )
        self.set_focus(self._words if is_returning else self._naming if self._is_standing else None)

    def first_choice(self) -> int:
        """Keeps the same entry highlighted, or else the first, so Enter never hits a neighbour."""
        subjects = [*map(_subject, self.entries)]
        return subjects.index(self._was_chosen) if self._was_chosen in subjects else 0

    def on_screen_resume(self) -> None:
        self._was_chosen = _subject(self.chosen) if self.chosen else ""
        super().on_screen_resume()

    def show_roster(self) -> None:
        if not self.is_mounted:
            return
        if [entry.label for entry in self.list_entries()] != [
            entry.label for entry in self.entries
        ]:
            self.on_screen_resume()
        self._seats.redraw()
        self.aside.redraw()

    def _paint_note(self, canvas: Canvas) -> None:
        roster = self._roster
        if roster.complaint or roster.news:
            canvas.centre(
                0, roster.complaint or roster.news, "bad" if roster.complaint else "accent"
            )
        else:
            super()._paint_note(canvas)

    def hints(self) -> Hints:
        return super().hints() | {
            "open": "do it",
            "back": "back" if self._link.member.seat else "leave",
        }

    def _leave(self) -> None:
        self.navigator.ask_to_leave_room()

    def action_back(self) -> None:
        if self._link.member.seat:
            super().action_back()
        elif self.shell.press != "held":
            self._leave()
