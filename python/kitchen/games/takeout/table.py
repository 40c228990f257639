"""The meals at the top, the piles and the log in the middle, and a row of cards to choose from."""

from kitchen.games.takeout import cards
from kitchen.games.takeout.cursor import Cursor
from kitchen.games.takeout.meals import draw_meal, list_cards
from kitchen.games.takeout.view import View
from kitchen.ui.canvas import SEAT_INKS, Canvas, clip
from kitchen.ui.page import KeyHint, paint_heading
from kitchen.ui.table import Intent, Scene, TurnTable

_ASKS = {
    "seat": "Whose meal?",
    "chopsticks": "Take which dish?",
    "dabao": "Box up which dish?",
    "ganbei": "Take which dish?",
    "phrasebook": "Order which dish?",
    "give": "Give which of yours?",
}


class GameTable(TurnTable[View]):
    view_type = View
    quiet = frozenset({"turn"})
    help_text = """# The table
A solid taste is one that a meal has. One in (brackets) is missing.

| Key | What it does |
|---|---|
| K, T | Draw from the Kitchen, or take the Table's top card |
| ← → and Enter | Choose a card and play it, then choose its target |
| D | Discard the chosen card, which ends your turn |
| Tab | Look through the Table pile, the spent actions and each meal |
| H, U | A hint from the hard bot, and undo |

With a mouse, click a pile to draw from it, a card to choose it, and the card again to play it.
"""

    def show(self, scene: Scene[View]) -> None:
        self._cursor: Cursor = Cursor(scene, getattr(self, "_cursor", None))
        super().show(scene)

    def keys(self) -> list[KeyHint]:
        return self._cursor.keys()

    def cancel(self) -> bool:
        return self._cursor.is_midway()

    def press(self, key: str) -> Intent | None:
        return self._cursor.press(key)

    def patience(self) -> float:
        return 1.0 if self.scene.view.has_drawn else 0.7

    def draw(self, canvas: Canvas) -> None:
        view, chinese = self.scene.view, not self.shell.is_ascii
        size = cards.LARGE if canvas.width >= 120 and canvas.height >= 38 else cards.SMALL
        paint_heading(
            canvas,
            "Takeout",
            [
                (
                    f"{clip(self.scene.pack_name, 30)} · turn {min(view.turns + 1, view.turn_limit)}",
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
            title = self.scene.titles[seat], f"{SEAT_INKS[seat]} bold{' solid' * (seat == aimed)}"
            draw_meal(
                row,
                player,
                title,
                "?" if seat == aimed else "▸" if seat == view.to_move else " ",
                chinese,
            )
            row.on_click(f"meal:{seat}")
        self._draw_piles(
            canvas.region(0, 1 + spare - pile_size[1], canvas.width, pile_size[1]),
            pile_size,
            chinese,
        )
        canvas.centre(spare + 1, *(self.scene.message or self._prompt()))
        hands = canvas.region(0, spare + 2, canvas.width, hand_height)
        if self.scene.viewer == "everything":
            self._draw_every_hand(hands)
        else:
            self._draw_row(hands, size, chinese)

    def _draw_every_hand(self, canvas: Canvas) -> None:
        inside, players = (
            canvas.box("faint", [("Hands", "muted")]).padded(),
            self.scene.view.players,
        )
        pitch = min(inside.height // len(players), 3)
        for seat, (title, player) in enumerate(zip(self.scene.titles, players, strict=True)):
            inside.put(0, seat * pitch, clip(title, 12), f"{SEAT_INKS[seat]} bold")
            list_cards(inside.region(13, seat * pitch, inside.width - 13, pitch), player.hand or ())

    def _draw_piles(self, canvas: Canvas, size: tuple[int, int], chinese: bool) -> None:
        view = self.scene.view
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
            spot.on_click("kt"[at] if self._cursor.drawing and at < 2 else f"pile:{at}")
        self.draw_log(
            canvas.region(3 * size[0], 0, canvas.width - 3 * size[0], canvas.height), self.scene
        )

    def _prompt(self) -> tuple[str, str]:
        view, question, row = self.scene.view, self._cursor.chooser.question(), self._cursor.row()
        detail = f"  {cards.describe(row[self._cursor.at])}" if self._cursor.at < len(row) else ""
        if question:
            ask = _ASKS.get(question.part) or _ASKS[str(self._cursor.chooser.so_far["do"])]
            return ask + (
                f"  {self.scene.titles[question.answers[self._cursor.at]]}"
                if question.part == "seat"
                else detail
            ), "accent bold"
        if self._cursor.browsing:
            return f"{self._cursor.rows()[self._cursor.browsing][0]}.{detail}", "bold"
        if view.to_move is None:
            return self.scene.events[-1].text, "good solid bold"
        if not self.scene.legal:
            return f"{self.scene.titles[view.to_move]} is playing…", "muted"
        if self._cursor.drawing:
            return (
                f"{self.scene.titles[view.to_move]}: draw from the Kitchen, or take the Table's top card.",
                "accent bold",
            )
        may_play, may_discard = (
            any(map(self._cursor.chooser.playable, row)),
            self._cursor.chooser.allows("discard"),
        )
        return (
            "Play or discard."
            if may_play and may_discard
            else "Play a card."
            if may_play
            else "Discard with D."
        ) + detail, "accent bold"

    def _draw_row(self, canvas: Canvas, size: tuple[int, int], chinese: bool) -> None:
        row, question, seat = (
            self._cursor.row(),
            self._cursor.chooser.question(),
            self._cursor.hand_seat(),
        )
        choosing = self._cursor.browsing or (
            self.scene.legal
            and not self._cursor.drawing
            and not (question and question.part == "seat")
        )
        in_hand = not self._cursor.browsing and not question
        lit = in_hand and self.scene.view.has_drawn and any(map(self._cursor.chooser.playable, row))
        usable = [not lit or self._cursor.chooser.playable(card) for card in row]
        cards.draw_fan(canvas, row, self._cursor.at if choosing else -1, usable, size, chinese)
        if in_hand and seat is not None and self.scene.view.players[seat].hand is None:
            for _, x in cards.fan(
                self.scene.view.players[seat].hand_size, -1, canvas.width, size[0]
            )[0]:
                cards.draw_back(canvas.region(x, 1, *size))
        elif not row and seat is not None:
            canvas.centre(canvas.height // 2, "No cards", "faint")
