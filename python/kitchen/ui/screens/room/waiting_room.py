"""The room's own page: between games, before one, and as its menu during one."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Container, Horizontal, Vertical

from kitchen.host.multiplayer.messages import SHOUTS, Join, Roster, Shout
from kitchen.host.multiplayer.seating import MAX_NAME
from kitchen.text.canvas import Canvas
from kitchen.ui.bindings import Hints
from kitchen.ui.buttons import Button, Pad, in_rows
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.room import choices, looks
from kitchen.ui.screens.room.bar import SHOUT_KEYS, TABLE_KEY
from kitchen.ui.screens.room.invitation import InvitationLines, InvitationPage, QrCode
from kitchen.ui.screens.room.network import ask_to_open
from kitchen.ui.screens.room.seats import SeatsPicture
from kitchen.ui.widgets.picture import Picture, paint_heading
from kitchen.ui.widgets.text_field import TextField

_SHOUTING = ", ".join(f"{key} is “{text}”" for key, text in zip(SHOUT_KEYS, SHOUTS, strict=True))
# The columns that the list needs beside the QR code.
_LIST_WIDTH = 42
_SETTINGS = (
    "Vote for",
    "Colours",
    "Theme",
    "Pixel",
    "Reduced",
    "Terminal",
    "ASCII",
    "Wide",
    "Keyboard",
    "Sound",
)


def _subject(entry: Entry) -> str:
    """An entry's label, without the part that choosing it changes."""
    return entry.label.partition(": ")[0] if entry.label.startswith(_SETTINGS) else entry.label


class WaitingRoomPage(ListPage):
    help_text = f"""# The room
One code lasts all night. Between games everyone votes on the next, and can then change seats. In a game, {TABLE_KEY} opens this page.

- Each game gives a point to all who played, two more to its winner, and one more for each star of a shift.
- Shouts: {_SHOUTING}
- If a guest drops, the game waits. Any player can put a bot in, and the guest can take the seat back.
- An undo and a rematch need everyone's yes.
- The address and the ssh line have the room's code in them. Give them only to friends.
"""

    def __init__(self) -> None:
        super().__init__()
        assert self.navigator.link
        self._link, self._seats = self.navigator.link, SeatsPicture()
        self._code, self._lines = QrCode(id="code"), InvitationLines(id="invitation")
        self._naming = TextField(self._roster.name, "Type your name", MAX_NAME)
        self._words = TextField("", "Type your seat's three words", 60, replaces=True)
        self.options.can_focus = False
        self._was_chosen, self._is_showing_more = "", False
        self.add_class("room")

    @property
    def _roster(self) -> Roster:
        return self._link.member.roster

    def _paint_heading(self, canvas: Canvas) -> None:
        roster = self._roster
        titles = {
            "choosing": "Vote on the next game" if roster.games_played else "Game night",
            "ended": "Tonight's awards",
        }
        paint_heading(canvas, titles.get(roster.stage, roster.title))

    def body(self) -> ComposeResult:
        yield Picture(self._paint_heading, id="heading")
        parts = [
            self._seats,
            Center(self._naming, self._words),
            Container(self.options, classes="listing"),
        ]
        # Buttons may cover the foot of the screen.
        parts.insert(0 if self.shell.has_buttons else len(parts), self.aside)
        yield Horizontal(self._code, Vertical(*parts), id="hall")
        yield self._lines

    def _lay_out(self) -> None:
        """Gives the host's screen the ways to join, at the largest size that fits."""
        is_inviting = self._link.member.is_host and self._roster.stage != "ended"
        width, height = self.app.size
        rows = (
            self._code.rows_within(
                width - _LIST_WIDTH, height - 2 - len(self._lines.rows_within(width))
            )
            if is_inviting and width
            else []
        )
        self._code.styles.width = len(rows[0]) + (1 if width < 100 else 4) if rows else 0
        self._lines.display = is_inviting
        self.set_class(self._roster.stage == "ended", "ended")

    def on_resize(self) -> None:
        self._lay_out()

    def _main_entries(self) -> Iterator[Entry]:
        roster, member, send = self._roster, self._link.member, self._link.send
        if member.is_host and self._link.invitation().is_private and roster.stage != "playing":
            note = "Do this first. Until then, the QR code won't work."
            yield Entry("Let phones on your network join", self._ask_to_open, note)
        if not member.is_host and not roster.own:
            yield from choices.ways_in(
                roster, self._join, bool(roster.name) or not self.shell.has_buttons
            )
        if member.seat:
            yield Entry("Back to the game", self.action_back)
        elif (
            roster.stage == "seating"
            and not roster.is_voted
            and not self.shell.has_buttons
            and (roster.own or member.is_host)
        ):
            whom = "the guests" if member.is_host else "the others"
            yield Entry(
                f"Wait for {whom}", lambda: None, "The game starts when every seat is taken."
            )
        yield from choices.evening(roster, send, member.is_host)
        yield from choices.bots_for_the_absent(roster, send)
        yield from choices.seat_changes(roster, send)
        if roster.stage == "ended" and roster.leads:
            yield Entry(
                "Close the room",
                self.navigator.show_menu if member.is_host else partial(send, "close"),
            )

    def _other_entries(self) -> Iterator[Entry]:
        roster, member, send = self._roster, self._link.member, self._link.send
        if roster.stage == "ended":
            return
        if member.is_host and roster.stage == "choosing" and not roster.title:
            label = (
                "Leave this screen as the table"
                if roster.takes_part
                else "Play at this keyboard too"
            )
            yield Entry(
                label, partial(send, "sit-in"), "Everyone can see this screen, and so your cards."
            )
        if (
            not member.is_host
            and roster.is_open
            and (roster.own or (roster.takes_part and roster.stage == "choosing"))
        ):
            yield Entry(
                "Just watch", partial(self._join, None), "You will see only what is public."
            )
        if roster.leads and not member.is_host:
            yield Entry("Invite a friend", lambda: self.shell.open(InvitationPage()))
        if roster.leads:
            yield from choices.orders(roster, send)
        if not member.is_host:
            yield from looks.entries(self.shell, self._restyle)
        elif not self._link.invitation().is_loopback:
            yield Entry(
                "Close it to the network",
                partial(self.home.open_to_network, False),
                "Guests who are in stay in.",
            )
        elif roster.stage == "playing" or not self._link.invitation().is_private:
            yield Entry("Let phones on your network join", self._ask_to_open)
        if roster.leads and roster.games_played and roster.stage != "choosing":
            yield Entry("End the night", partial(send, "end-night"), "Everyone sees the awards.")
        yield Entry("Close the table" if member.is_host else "Leave the table", self._leave)

    def list_entries(self) -> list[Entry]:
        return [*self._main_entries(), *self._other_entries()] or [
            Entry("Leave the table", self._leave)
        ]

    def _show_more(self, is_showing: bool) -> None:
        self._is_showing_more = is_showing

    def _shout(self, number: int) -> None:
        self._link.send(Shout(number))
        self.action_back()

    def pad(self) -> Pad:
        def buttons(entries: Iterator[Entry]) -> list[Button]:
            return [Button(entry.label, entry.choose, name=_subject(entry)) for entry in entries]

        main, others = buttons(self._main_entries()), buttons(self._other_entries())
        if self._is_showing_more and others:
            return [[Button("Back", partial(self._show_more, False), "main")], *in_rows(others, 2)]
        if main and self._roster.stage != "choosing":
            main[0] = main[0]._replace(look="main")
        is_playing = self._link.member.seat and self._roster.own
        shouts = [
            Button(text, partial(self._shout, at), "quiet")
            for at, text in enumerate(SHOUTS)
            if is_playing
        ]
        more = (
            Button("More", partial(self._show_more, True), "quiet")
            if others
            else Button("Leave the table", self._leave, "quiet")
        )
        return [shouts, *in_rows([*main, more], 2)]

    def _join(self, seat: int | None) -> None:
        words = self._words.value.strip() if self._words.display else ""
        self._link.send(Join(self._roster.name or self._naming.value, seat, words))

    def _ask_to_open(self) -> None:
        ask_to_open(self.shell, partial(self.home.open_to_network, True))

    def _restyle(self) -> None:
        self.shell.apply_settings()
        self.on_screen_resume()
        self._redraw_pictures()
        for widget in self.query("*"):
            widget.refresh()

    def on_option_list_option_highlighted(self) -> None:
        super().on_option_list_option_highlighted()
        can_type = not self._link.member.is_host and not self.shell.has_buttons
        is_returning = can_type and bool(
            self.chosen and self.chosen.label.startswith(choices.COME_BACK)
        )
        is_naming = can_type and not is_returning and not self._roster.name
        self._naming.display, self._words.display = is_naming, is_returning
        self.set_focus(self._words if is_returning else self._naming if is_naming else None)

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
        entries = self.list_entries()
        if [entry.label for entry in entries] != [entry.label for entry in self.entries]:
            self.on_screen_resume()
        self.entries = entries
        self._lay_out()
        self._redraw_pictures()

    def _paint_note(self, canvas: Canvas) -> None:
        roster = self._roster
        note = (
            roster.waiting
            if self.shell.has_buttons or not self.chosen
            else self.chosen.note or roster.waiting
        )
        ink = "bad" if roster.complaint else "accent" if roster.news else "muted"
        canvas.padded().paragraph(
            0, roster.complaint or roster.news or note, ink, canvas.height, centre=True
        )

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
