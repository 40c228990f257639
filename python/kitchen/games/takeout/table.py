"""Takeout's playing widget: the meals, the piles, the history and a row of cards to pick."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from kitchen.games.takeout import upright
from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.keys import KEYS
from kitchen.games.takeout.pixels import flights
from kitchen.games.takeout.pixels.scene import Setting
from kitchen.games.takeout.text import cards
from kitchen.games.takeout.text.meals import GOAL, draw_meal, list_cards
from kitchen.games.takeout.text.prompts import prompt
from kitchen.games.takeout.types import GameFrame
from kitchen.games.takeout.types.events import Event, Turn
from kitchen.games.takeout.types.moves import Discard, DrawKitchen, DrawTable, Move
from kitchen.games.takeout.types.view import Card, View
from kitchen.text.canvas import UPRIGHT_BELOW, Canvas
from kitchen.text.lines import SEAT_INKS, Span, clip, wrap
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.buttons import Button, Pad, shown
from kitchen.ui.keys import TURNS
from kitchen.ui.pixels.scene import Scene, panel_of
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.table import TurnTable

C = TypeVar("C", bound=Canvas)
# The columns needed to show the coach's plays and discard for a turn on one line.
ADVICE_WIDTH = 84
# A touch screen gets buttons to step through a row of more cards than this.
_MOST_WITHOUT_STEPS = 8


class GameTable(TurnTable[View, Event, Move]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(at + 1), f"pick({at})", priority=True) for at in range(cards.NUMBERED)),
        *bindings(
            KEYS,
            previous="step(-1)",
            next="step(1)",
            next_pile="browse(1)",
            previous_pile="browse(-1)",
        ),
    ]
    key_set = KEYS
    new_turn = quiet = (Turn,)
    help_text = """# The table
The first meal with all six tastes wins. Each dish is labelled with its tastes, and ×2 means two such dishes. A taste that follows Needs or ONE AWAY, or is in (brackets), is missing from that meal. ▮5 beside a name means five cards in hand. SHIELD stops the next action against that meal, and SKIP means that its player misses a turn.

| Key | What it does |
|---|---|
| {draw_kitchen}, {draw_table} | Draw from the Kitchen, or take the Table's top card |
| 1 to 9, or {previous} {next}, and {choose} | Choose a card and play it, then choose its target |
| {discard} | Discard the chosen card, which ends your turn |
| {next_pile} | Look through the Table pile, the spent cards, each meal, and the hidden cards that you know |
| {hint} | The coach's best moves. Again shows the next, and {choose} plays it. The game is then not rated. |
| {undo} | Undo |
| PgUp, PgDn, L | Scroll the history, or open all of it |
| Esc | Leave, or resign |

With a mouse, click a pile to draw from it, a card to choose it, and the card again to play it. The keys at the bottom can be clicked too.
"""

    def set_position(self, frame: GameFrame) -> None:
        self._cursor: Cursor = Cursor(frame, getattr(self, "_cursor", None))
        self._flights = flights.between(getattr(self, "frame", frame), frame)
        self.animate_for(flights.seconds(self._flights) * self.shell.has_art)

    def sounds(self, before: GameFrame, after: GameFrame) -> Iterable[Sound]:
        return flights.sounds(before, after) if before.viewer == after.viewer else ()

    def hints(self) -> Hints:
        steps = ("step(-1)", "step(1)")
        if self._cursor.chooser.question():
            return dict.fromkeys(steps, "choose") | {"choose": "this one"}
        if self._cursor.browsing:
            return dict.fromkeys(steps, "look") | {"browse(1)": "next pile", "choose": "done"}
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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Passes a number key on if it picks no card, or if the player has bound it elsewhere."""
        if action != "pick" or not isinstance(at := parameters[0], int):
            return super().check_action(action, parameters)
        own = (self.shell.keymap[keys.id_of(key.name)] for keys in (KEYS, TURNS) for key in keys)
        return (
            super().check_action(action, ())
            and str(at + 1) not in own
            and self._cursor.can_pick(at)
        )

    def action_pick(self, at: int) -> None:
        self._cursor.at = at
        self.act()

    def action_browse(self, by: int) -> None:
        self.action_click_pile(self._cursor.browsing + by)

    def action_choose(self) -> None:
        if self.shell.press != "held":
            self.act(self.option.moves if self.option else self._cursor.choose())

    def action_discard(self) -> None:
        self.act(self._cursor.discard())

    def action_click_card(self, at: int) -> None:
        self.act(self._cursor.point_at_card(at))

    def action_click_meal(self, seat: int) -> None:
        self.act(self._cursor.point_at_meal(seat))

    def action_click_pile(self, row: int) -> None:
        self._cursor.browse(row)
        self.act()

    def _draw_heading(self, canvas: Canvas) -> None:
        turn = min(self.frame.view.turns + 1, self.frame.view.turn_limit)
        aside = f"{clip(self.frame.facts.pack_name, min(canvas.width - 60, 30))} · turn {turn}"
        paint_heading(canvas, "Takeout", [(aside, "muted")])
        canvas.put(11, 0, GOAL, "raised")

    def draw_scene(self, scene: Scene, /) -> None:
        if scene.width < UPRIGHT_BELOW:
            self._draw_upright(scene)
            return
        setting = Setting(
            scene, self._cursor, flights.in_the_air(self._flights, self.age), self._has_hand
        )
        setting.draw_mats()
        line, wordy = self._prompt(scene.width)
        # The coach and a long rule take the history's place, and the piles' too if they need it.
        if self.options:
            room = self._room_for_advice(setting.log, setting.band)
        else:
            room = (
                setting.band if wordy and not cards.fits_rule(setting.log, wordy) else setting.log
            )
        if room.width < setting.band.width:
            setting.draw_piles(self._lifted)
        if not self.options and not wordy:
            self.draw_history(room.panel(), self.frame, bool(setting.layout.size))
        if self.frame.viewer == "everything":
            self._draw_every_hand(setting.hand.panel())
        elif self._has_hand:
            setting.draw_row(self._lifted, self._tags())
        setting.draw_flights()
        if self.options:
            self.draw_options(room.panel())
        elif wordy:
            cards.draw_rule(room.panel(), wordy)
        self._draw_heading(scene.region(0, 0, scene.width, 1).panel())
        scene.region(0, scene.height - 1, scene.width, 1).panel().centre(0, *line)

    @property
    def _has_hand(self) -> bool:
        """Whether there is a row of cards to show. A watcher has one only while they browse."""
        return self.frame.viewer != "public" or bool(self.frame.playback or self._cursor.browsing)

    def _draw_upright(self, canvas: Canvas) -> None:
        cursor, width, piles = self._cursor, canvas.width, upright.CARD_ROWS + 1
        hand = upright.rows_of_hand(canvas.height) * self._has_hand
        spare = canvas.height - piles - 2 - hand
        meals = min(spare, 8 * len(self.frame.view.players) if self._has_hand else spare - 4, 20)
        meals = spare if spare - meals < 2 else meals
        top = canvas.region(0, 0, width, spare + piles)
        (words, ink), wordy = self._prompt(2 * width - 12)
        if self.options:
            self.draw_options(panel_of(top))
        else:
            upright.draw_meals(top.region(0, 0, width, meals), cursor)
            if spare > meals:
                self.draw_history(
                    panel_of(top.region(0, meals, width, spare - meals)), self.frame, False
                )
            if wordy:
                rows = max(len(wrap(wordy.wording, width - 4)) + 2, piles)
                cards.draw_rule(panel_of(top.region(0, top.height - rows, width, rows)), wordy)
            else:
                upright.draw_piles(top.region(0, spare, width, piles), cursor)
        is_waiting = not (
            self.frame.legal or self.frame.is_over or cursor.browsing or self.message(self.frame)
        )
        news = (
            told.text for told in reversed(self.frame.events) if not isinstance(told.event, Turn)
        )
        words = next(news, words) if is_waiting and spare == meals else words
        canvas.paragraph(top.height, words, ink, 2, centre=True)
        if hand:
            upright.draw_row(
                canvas.region(0, canvas.height - hand, width, hand),
                cursor,
                self._lifted,
                self._tags(),
            )

    def pad(self) -> Pad:
        cursor, legal = self._cursor, self.frame.legal
        if cursor.drawing:
            draws = (("Draw from the Kitchen", DrawKitchen()), ("Take from the Table", DrawTable()))
            return [
                shown(
                    *(
                        Button(label, partial(self.act, [move]), "main", move in legal)
                        for label, move in draws
                    )
                )
            ]
        row, question = cursor.row(), cursor.chooser.question()
        is_long = cursor.can_pick(_MOST_WITHOUT_STEPS) or cursor.is_aiming
        steps = [
            Button(label, partial(self.action_step, by))
            for label, by in (("◀ Previous", -1), ("Next ▶", 1))
            if is_long
        ]
        if question:
            cancel = Button("Cancel", self.action_cancel, "", question.part != "pick")
            return [steps, [cancel, Button("This one", self.action_choose, "main")]]
        if cursor.browsing:
            return [steps, [Button("Stop looking", self.action_cancel, "main")]]
        if not legal or not row:
            return []
        card = row[cursor.at]
        discard = Button(
            f"Discard {card.name}",
            self.action_discard,
            "",
            Discard(card.card) in legal,
            name="discard",
        )
        play = Button(
            f"Play {card.name}",
            self.action_choose,
            "main",
            cursor.chooser.playable(card),
            name="play",
        )
        return [steps, [discard, play]]

    def draw(self, canvas: Canvas) -> None:
        if canvas.width < UPRIGHT_BELOW:
            self._draw_upright(canvas)
            return
        view, chinese = self.frame.view, not self.shell.is_ascii
        size = cards.LARGE if canvas.width >= 120 and canvas.height >= 38 else cards.SMALL
        self._draw_heading(canvas)
        # A replay lifts no card, so on a short screen the meals get that row.
        hand_height = size[1] + (bool(self.send) or size is cards.LARGE)
        spare = canvas.height - 2 - hand_height
        pile_size = (
            size
            if spare - size[1] >= 6 * len(view.players)
            else (cards.SMALL[0] + 2 * (size is cards.LARGE), cards.SMALL[1])
        )
        pitch = min((spare - pile_size[1]) // len(view.players), 9)
        aimed = self._cursor.aimed
        for seat, player in enumerate(view.players):
            row = canvas.region(
                0,
                1 + seat * pitch + (pitch in (4, 7, 8, 9)),
                canvas.width,
                pitch - (pitch in (4, 7, 8, 9)),
            )
            title = (
                self.frame.facts.titles[seat],
                f"{SEAT_INKS[seat]} bold{' solid' if seat == aimed else ''}",
            )
            draw_meal(
                row,
                player,
                title,
                "◆" if seat == aimed else "▸" if seat == view.to_move else " ",
                self._cursor.chosen_dish(seat),
                chinese,
            )
            row.on_click(f"click_meal({seat})")
        self._draw_piles(
            canvas.region(0, 1 + spare - pile_size[1], canvas.width, pile_size[1]),
            pile_size,
            chinese,
        )
        canvas.centre(spare + 1, *self._prompt(canvas.width)[0])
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
            ("Spent", len(view.spent), self._cursor.spent),
        )
        beside = canvas.region(3 * size[0], 0, canvas.width - 3 * size[0], canvas.height)
        is_covered = self.options and self._room_for_advice(beside, canvas) is canvas
        for at, (name, count, faces) in enumerate(() if is_covered else piles):
            spot, chosen = (
                canvas.region(at * size[0], 0, *size),
                self._cursor.drawing and self._cursor.at == at,
            )
            if not count:
                spot.box("accent" if chosen else "faint").centre(1, "empty", "muted")
            elif faces:
                cards.draw_card(
                    spot, faces[-1], chinese=chinese, chosen=chosen, usable=name == "Table"
                )
            else:
                cards.draw_back(spot, chosen)
            spot.centre(spot.height - 1, f"{name} {count}", "accent bold" if chosen else "")
            spot.on_click(self._cursor.click_on_pile(at))
        if self.options:
            self.draw_options(self._room_for_advice(beside, canvas))
        elif wordy := self._prompt(canvas.width)[1]:
            cards.draw_rule(beside if cards.fits_rule(beside, wordy) else canvas, wordy)
        else:
            self.draw_history(beside, self.frame)

    def draw_options(self, canvas: Canvas) -> None:
        """A puzzle's moves may cover the Table, and name dishes that show only their tastes."""
        if self.frame.quiz and self.frame.quiz.state == "asked":
            words = cards.glossary(self.frame.view, " ".join(it.words for it in self.options))
            rows = min(len(wrap(words, canvas.width - 2)), 3)
            foot = canvas.region(0, canvas.height - rows, canvas.width, rows)
            foot.put(0, 0, " " * foot.width, "", rows)
            foot.padded().paragraph(0, words, "", rows)
            canvas = canvas.region(0, 0, canvas.width, canvas.height - rows)
        super().draw_options(canvas)

    def _room_for_advice(self, beside_the_piles: C, over_them: C) -> C:
        width, rows = beside_the_piles.width, beside_the_piles.height - 1
        fits = all(
            len(wrap(it.words, width - 3) + wrap(it.reason, width - 3)) <= rows
            for it in self.options
        )
        is_enough = (fits and not self.frame.view.has_drawn) or width >= ADVICE_WIDTH
        return beside_the_piles if is_enough else over_them

    @property
    def _lifted(self) -> int:
        return -1 if self.option else self._cursor.chosen

    def _tags(self) -> list[Span]:
        return cards.tags(
            self._cursor.row(),
            self.option.moves if self.option else None,
            self._cursor.can_pick(0) and not self._cursor.is_aiming and not self.option,
        )

    def _prompt(self, width: int) -> tuple[Span, Card | None]:
        """The line that says what to do, and a card whose rule needs room elsewhere."""
        if self.option:
            mover = self.frame.facts.titles[self.frame.view.to_move or 0]
            words = f"{mover}'s hand" if self.frame.quiz else f"The coach's moves for {mover}"
            return (words, "good"), None
        if message := self.message(self.frame):
            return message, None
        discard_key = "" if self.shell.has_buttons else self.key_label("discard")
        return prompt(self._cursor, discard_key, width)

    def _draw_row(self, canvas: Canvas, size: tuple[int, int], chinese: bool) -> None:
        cursor = self._cursor
        cards.draw_fan(
            canvas,
            cursor.row(),
            self._lifted,
            [*zip(cursor.usable(), self._tags(), strict=True)],
            size,
            chinese,
        )
        for _, x in cards.fan(cursor.hidden_cards, -1, canvas.width, size[0])[0]:
            cards.draw_back(canvas.region(x, canvas.height - size[1], *size))
        if not cursor.row() and not cursor.hidden_cards and cursor.hand_seat() is not None:
            canvas.centre(canvas.height // 2, "No cards", "muted")
