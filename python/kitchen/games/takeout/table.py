"""The meals at the top, the piles and the log in the middle, and a row of cards to choose from."""

from typing import ClassVar

from textual.binding import BindingType

from kitchen.games.takeout import cards
from kitchen.games.takeout.codec import GameFrame
from kitchen.games.takeout.cursor import Cursor
from kitchen.games.takeout.events import Event, Turn
from kitchen.games.takeout.keys import KEYS
from kitchen.games.takeout.meals import draw_meal, list_cards
from kitchen.games.takeout.moves import DrawKitchen, DrawTable, Move
from kitchen.games.takeout.view import View
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.canvas import SEAT_INKS, Canvas, clip
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.table import TurnTable

_ASKS = {
    "seat": "Whose meal?",
    "chopsticks": "Take which dish?",
    "dabao": "Box up which dish?",
    "ganbei": "Take which dish?",
    "phrasebook": "Order which dish?",
    "give": "Give which of yours?",
}


class GameTable(TurnTable[View, Event, Move]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        KEYS, previous="step(-1)", next="step(1)", next_pile="browse(1)", previous_pile="browse(-1)"
    )
    key_set = KEYS
    quiet = (Turn,)
    help_text = """# The table
A solid taste is one that a meal has. One in (brackets) is missing.

| Key | What it does |
|---|---|
| {draw_kitchen}, {draw_table} | Draw from the Kitchen, or take the Table's top card |
| {previous} {next} and {choose} | Choose a card and play it, then choose its target |
| {discard} | Discard the chosen card, which ends your turn |
| {next_pile} | Look through the Table pile, the spent actions and each meal |
| {hint}, {undo} | A hint from the hard bot, and undo |

With a mouse, click a pile to draw from it, a card to choose it, and the card again to play it. The keys at the bottom can be clicked too.
"""

    def set_position(self, frame: GameFrame) -> None:
        self._cursor: Cursor = Cursor(frame, getattr(self, "_cursor", None))

    def hints(self) -> Hints:
        steps = ("step(-1)", "step(1)")
        if self._cursor.chooser.question():
            return dict.fromkeys(steps, "choose") | {"choose": "this one"}
        if self._cursor.browsing:
            return dict.fromkeys(steps, "look") | {"browse(1)": "next pile"}
        if self._cursor.drawing:
            return {"draw_kitchen": "Kitchen", "draw_table": "Table", "browse(1)": "browse"}
        plays = {"choose": "play", "discard": "discard", "browse(1)": "browse"}
        return dict.fromkeys(steps, "card") | plays

    def cancel(self) -> bool:
        return self._cursor.cancel()

    def action_draw_kitchen(self) -> None:
        self.act([DrawKitchen()])

    def action_draw_table(self) -> None:
        self.act([DrawTable()])

    def action_step(self, by: int) -> None:
        self._cursor.step(by)
        self.act()

    def action_browse(self, by: int) -> None:
        self.action_click_pile(self._cursor.browsing + by)

    def action_choose(self) -> None:
        if self.shell.press != "held":
            self.act(self._cursor.choose())

    def action_discard(self) -> None:
        self.act(self._cursor.discard())

    def action_click_card(self, at: int) -> None:
        self.act(self._cursor.point_at_card(at))

    def action_click_meal(self, seat: int) -> None:
        self.act(self._cursor.point_at_meal(seat))

    def action_click_pile(self, row: int) -> None:
        self._cursor.browse(row)
        self.act()

    def draw(self, canvas: Canvas) -> None:
        view, chinese = self.frame.view, not self.shell.is_ascii
        size = cards.LARGE if canvas.width >= 120 and canvas.height >= 38 else cards.SMALL
        paint_heading(
            canvas,
            "Takeout",
            [
                (
                    f"{clip(self.frame.facts.pack_name, 30)} · turn {min(view.turns + 1, view.turn_limit)}",
                    "muted",
                )
            ],
        )
        hand_height = size[1] + 1
        spare = canvas.height - 2 - hand_height
        pile_size = (
            size
            if spare - size[1] >= 6 * len(view.players)
            else (cards.SMALL[0] + 2 * (size is cards.LARGE), cards.SMALL[1])
        )
        pitch = min((spare - pile_size[1]) // len(view.players), 9)
        question = self._cursor.chooser.question()
        aimed = question.answers[self._cursor.at] if question and question.part == "seat" else None
        for seat, player in enumerate(view.players):
            row = canvas.region(
                0,
                1 + seat * pitch + (pitch in (4, 7, 8, 9)),
                canvas.width,
                pitch - (pitch in (4, 7, 8, 9)),
            )
            title = (
                self.frame.facts.titles[seat],
                f"{SEAT_INKS[seat]} bold{' solid' * (seat == aimed)}",
            )
            draw_meal(
                row,
                player,
                title,
                "?" if seat == aimed else "▸" if seat == view.to_move else " ",
                chinese,
            )
            row.on_click(f"click_meal({seat})")
        self._draw_piles(
            canvas.region(0, 1 + spare - pile_size[1], canvas.width, pile_size[1]),
            pile_size,
            chinese,
        )
        canvas.centre(spare + 1, *(self.message(self.frame) or self._prompt()))
        hands = canvas.region(0, spare + 2, canvas.width, hand_height)
        if self.frame.viewer == "everything":
            self._draw_every_hand(hands)
        else:
            self._draw_row(hands, size, chinese)

    def _draw_every_hand(self, canvas: Canvas) -> None:
        inside, players = (
            canvas.box("faint", [("Hands", "muted")]).padded(),
            self.frame.view.players,
        )
        pitch = min(inside.height // len(players), 3)
        for seat, (title, player) in enumerate(zip(self.frame.facts.titles, players, strict=True)):
            inside.put(0, seat * pitch, clip(title, 12), f"{SEAT_INKS[seat]} bold")
            list_cards(inside.region(13, seat * pitch, inside.width - 13, pitch), player.hand or ())

    def _draw_piles(self, canvas: Canvas, size: tuple[int, int], chinese: bool) -> None:
        view = self.frame.view
        piles = (
            ("Kitchen", view.kitchen_size, None),
            ("Table", len(view.table), view.table),
            ("Spent", len(view.spent), view.spent),
        )
        for at, (name, count, faces) in enumerate(piles):
            spot, chosen = (
                canvas.region(at * size[0], 0, *size),
                self._cursor.drawing and self._cursor.at == at,
            )
            if not count:
                spot.box("accent" if chosen else "faint").centre(1, "empty", "faint")
            elif faces:
                cards.draw_card(
                    spot, faces[-1], chinese=chinese, chosen=chosen, usable=name == "Table"
                )
            else:
                cards.draw_back(spot, chosen)
            spot.centre(spot.height - 1, f"{name} {count}", "accent bold" if chosen else "")
            draws = ("draw_kitchen", "draw_table") if self._cursor.drawing else ()
            spot.on_click(draws[at] if at < len(draws) else f"click_pile({at})")
        self.draw_log(
            canvas.region(3 * size[0], 0, canvas.width - 3 * size[0], canvas.height), self.frame
        )

    def _prompt(self) -> tuple[str, str]:
        view, question, row = self.frame.view, self._cursor.chooser.question(), self._cursor.row()
        detail = f"  {cards.describe(row[self._cursor.at])}" if self._cursor.at < len(row) else ""
        if question and (card := self._cursor.chooser.card):
            ask = _ASKS.get(question.part) or _ASKS[card.effect or ""]
            return ask + (
                f"  {self.frame.facts.titles[question.answers[self._cursor.at]]}"
                if question.part == "seat"
                else detail
            ), "accent bold"
        if self._cursor.browsing:
            return f"{self._cursor.rows()[self._cursor.browsing][0]}.{detail}", "bold"
        if view.to_move is None:
            return self.frame.events[-1].text, "good solid bold"
        if not self.frame.legal:
            return f"{self.frame.facts.titles[view.to_move]} is playing…", "muted"
        if self._cursor.drawing:
            return (
                f"{self.frame.facts.titles[view.to_move]}: draw from the Kitchen, or take the Table's top card.",
                "accent bold",
            )
        may_play, may_discard = (
            any(map(self._cursor.chooser.playable, row)),
            self._cursor.chooser.may_discard,
        )
        return (
            "Play or discard."
            if may_play and may_discard
            else "Play a card."
            if may_play
            else f"Discard with {self.key_label('discard')}."
        ) + detail, "accent bold"

    def _draw_row(self, canvas: Canvas, size: tuple[int, int], chinese: bool) -> None:
        row, question, seat = (
            self._cursor.row(),
            self._cursor.chooser.question(),
            self._cursor.hand_seat(),
        )
        choosing = self._cursor.browsing or (
            self.frame.legal and not self._cursor.drawing and not self._cursor.is_aiming
        )
        in_hand = not self._cursor.browsing and not question
        lit = in_hand and self.frame.view.has_drawn and any(map(self._cursor.chooser.playable, row))
        usable = [not lit or self._cursor.chooser.playable(card) for card in row]
        cards.draw_fan(canvas, row, self._cursor.at if choosing else -1, usable, size, chinese)
        if in_hand and seat is not None and self.frame.view.players[seat].hand is None:
            for _, x in cards.fan(
                self.frame.view.players[seat].hand_size, -1, canvas.width, size[0]
            )[0]:
                cards.draw_back(canvas.region(x, 1, *size))
        elif not row and seat is not None:
            canvas.centre(canvas.height // 2, "No cards", "faint")
