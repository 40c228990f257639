"""The table in pixels: the mats at the far side, the piles in the middle, and a hand at the near."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from kitchen.art.colours import BLACK
from kitchen.art.sprites import Size, size_for
from kitchen.games.takeout.art import SPRITES
from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.pixels import faces, mats
from kitchen.games.takeout.pixels.faces import CARDS, Deck
from kitchen.games.takeout.pixels.flights import KITCHEN, SPENT, TABLE, Flight, Place
from kitchen.games.takeout.text import cards
from kitchen.games.takeout.types.view import Card
from kitchen.text.lines import SEAT_INKS, Span
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import GOLD, Scene

TABLE_TOP, _CLOTH, _SHADOW = 0x5E3420, 0x7E2622, 0x3A1612
_MOST_MAT_ROWS, _MOST_WIDTH = 18, 200


class Layout(NamedTuple):
    """Where the mats, the piles and the hand go, in terminal cells."""

    size: Size
    left: int
    width: int
    mats: range
    piles: int
    hand: int

    def mat(self, seat: int, seats: int) -> tuple[int, int]:
        """The first column and the width of a seat's mat."""
        left, right = ((self.width + 1) * at // seats for at in (seat, seat + 1))
        return self.left + left, right - left - 1

    def pile(self, at: int) -> int:
        return self.left + 1 + self.size + at * (CARDS[self.size][0] + 2 + self.size)


@functools.lru_cache(maxsize=8)
def layout_for(width: int, height: int, has_hand: bool = True) -> Layout:
    size = size_for(width, height)
    if not has_hand:
        # On a screen that everyone watches, the meals get the hand's room.
        piles, used = height - 2 - CARDS[size][1], min(width, _MOST_WIDTH)
        return Layout(size, (width - used) // 2, used, range(1, piles - bool(size)), piles, height)
    spare = height - 3 - 2 * CARDS[size][1] - bool(size)
    rows = min(spare, _MOST_MAT_ROWS)
    gap, used = (spare - rows) // 4, min(width, _MOST_WIDTH)
    far = range(1 + gap, 1 + gap + rows)
    hand = height - 1 - CARDS[size][1] - gap
    return Layout(size, (width - used) // 2, used, far, far.stop + gap + bool(size), hand)


def paint_table(scene: Scene, layout: Layout) -> None:
    decor.planks(scene, TABLE_TOP, 6 + 2 * layout.size)
    top, rows = 2 * layout.piles - bool(layout.size), CARDS[layout.size][1] + 1
    scene.fill(0, top, scene.width, 2 * rows + bool(layout.size), _CLOTH)
    if layout.size and layout.width > 140:
        scene.stand(SPRITES("teapot"), layout.pile(3) + 8, top + rows + 6)


class Setting:
    """Draws one frame of the table. A flying card is left out of its destination until it lands."""

    def __init__(
        self, scene: Scene, cursor: Cursor, flying: Sequence[tuple[Flight, float]], has_hand: bool
    ) -> None:
        self.scene, self.cursor, self.flying = scene, cursor, flying
        self.frame, self.layout = cursor.frame, layout_for(scene.width, scene.height, has_hand)
        self.deck = Deck(self.layout.size, self.frame.pack)
        self._hand_places: dict[int, int] = {}
        scene.backdrop(paint_table, self.layout)

    def _card_at(self, x: int, y: int) -> Scene:
        return self.scene.region(x, y, *CARDS[self.layout.size])

    def _landed(self, place: Place, row: Sequence[Card]) -> list[Card]:
        landed = [*row]
        for flight, _ in self.flying:
            if flight.end == place and flight.card in landed:
                del landed[-1 - landed[::-1].index(flight.card)]
        return landed

    @property
    def log(self) -> Scene:
        layout = self.layout
        left = layout.pile(3) + 18 * (layout.width > 140 and bool(layout.size))
        width = layout.left + layout.width - left - layout.size
        return self.scene.region(left, layout.piles, width, CARDS[layout.size][1])

    @property
    def band(self) -> Scene:
        """The full-width region that holds the piles, their labels and the history."""
        layout = self.layout
        return self.scene.region(layout.left, layout.piles, layout.width, CARDS[layout.size][1] + 1)

    @property
    def hand(self) -> Scene:
        layout = self.layout
        return self.scene.region(layout.left, layout.hand, layout.width, CARDS[layout.size][1])

    def draw_mats(self) -> None:
        view, rows, aimed = self.frame.view, self.layout.mats, self.cursor.aimed
        for seat, (title, player) in enumerate(
            zip(self.frame.facts.titles, view.players, strict=True)
        ):
            left, width = self.layout.mat(seat, len(view.players))
            mat = self.scene.region(left, rows.start, width, len(rows))
            mark = (
                ("◆" if seat == aimed else "")
                if aimed is not None
                else ("▸" if seat == view.to_move else "")
            )
            meal = self._landed(("meal", seat), player.meal)
            mats.draw_mat(
                mat,
                self.deck,
                player,
                meal,
                (title, SEAT_INKS[seat]),
                mark,
                self.cursor.chosen_dish(seat),
            )
            mat.on_click(f"click_meal({seat})")

    def draw_piles(self, lifted: int) -> None:
        """Draws the piles. A label moves onto its pile if the lifted card would cover it."""
        view, layout, cursor = self.frame.view, self.layout, self.cursor
        piles: Sequence[tuple[str, int, Sequence[Card]]] = (
            ("Kitchen", view.kitchen_size, []),
            ("Table", len(view.table), self._landed(TABLE, view.table)),
            ("Spent", len(view.spent), self._landed(SPENT, cursor.spent)),
        )
        in_the_way = [layout.left + x for at, x in self._fan(lifted)[0] if at == lifted]
        for at, (name, count, face_up) in enumerate(piles):
            x, is_chosen = layout.pile(at), cursor.drawing and cursor.at == at
            spot = self._card_at(x, layout.piles)
            if is_chosen:
                spot_rows = 2 * spot.height + 2 * bool(layout.size)
                self.scene.fill(
                    x - 1, 2 * layout.piles - bool(layout.size), spot.width + 2, spot_rows, GOLD
                )
            if face_up:
                self.deck.draw_face(spot, face_up[-1], usable=name == "Table")
            elif count and not at:
                self.deck.draw_back(spot)
            else:
                faces.draw_gap(spot)
            label = self.scene.region(x - 1, layout.piles + spot.height, spot.width + 2, 1)
            if is_chosen:
                label.wash(GOLD)
            words = f"{'▸' if is_chosen else ''}{name} {count}"
            reach = (spot.width + len(words)) // 2 + 2
            is_tight = layout.hand - 1 == layout.piles + spot.height
            if is_tight and any(abs(left - x) < reach for left in in_the_way):
                spot.centre(spot.height - 3, f" {words} ", "text on-black")
            else:
                label.centre(0, words, "black bold" if is_chosen else "text")
            spot.on_click(cursor.click_on_pile(at))

    def _fan(self, chosen: int) -> tuple[list[tuple[int, int]], int]:
        count = len(self.cursor.row()) or self.cursor.hidden_cards
        return cards.fan(count, chosen, self.layout.width, CARDS[self.layout.size][0])

    def draw_row(self, chosen: int, tags: Sequence[Span]) -> None:
        cursor, layout, scene = self.cursor, self.layout, self.scene
        row, width = cursor.row(), CARDS[layout.size][0]
        places, step = self._fan(chosen)
        arriving = [
            flight.card for flight, _ in self.flying if flight.end == ("hand", cursor.hand_seat())
        ]
        usable, tagged = cursor.usable(), []
        for at, left in places:
            x, y = layout.left + left, layout.hand - (at == chosen)
            spot = self._card_at(x, y)
            if not row:
                scene.fill(x - 1, 2 * y, 1, 2 * spot.height, _SHADOW)
                self.deck.draw_back(spot)
                continue
            spot.on_click(f"click_card({at})")
            if row[at] in arriving and not cursor.browsing:
                arriving.remove(row[at])
                self._hand_places[row[at].card] = x
                continue
            if at == chosen:
                scene.fill(x - 1, 2 * y, width + 2, 2 * spot.height + 2, GOLD)
                scene.put(x + width // 2 - 1, y + spot.height, "▲▲", "black")
            elif at - 1 != chosen or chosen < 0:
                scene.fill(x - 1, 2 * y, 1, 2 * spot.height, _SHADOW)
            is_whole = at in (chosen, places[-1][0])
            self.deck.draw_face(
                spot, row[at], usable[at], 99 if is_whole or step > width else step - 1
            )
            tagged.append((x, y + 2 + layout.size, *tags[at]))
        for tag in tagged:
            scene.put(*tag)
        edges = self.hand.region(0, self.hand.height - 3, layout.width, 1)
        cards.draw_overflow(edges, places, len(row), "accent on-black")
        if not places:
            self.hand.centre(self.hand.height // 2, " No cards ", "muted on-black")

    def _corner_of(self, place: Place, card: Card | None) -> tuple[int, int]:
        layout, (kind, seat), width = self.layout, place, CARDS[self.layout.size][0]
        if place in (KITCHEN, TABLE, SPENT):
            return layout.pile((KITCHEN, TABLE, SPENT).index(place)), layout.piles
        if kind == "hand" and seat == self.cursor.hand_seat():
            middle = layout.left + (layout.width - width) // 2
            return self._hand_places.get(card.card if card else -1, middle), layout.hand
        left, mat_width = layout.mat(seat, len(self.frame.view.players))
        far = (
            layout.mats.start - CARDS[layout.size][1] // 2
            if kind == "hand"
            else max(layout.mats.stop - CARDS[layout.size][1], 1)
        )
        return left + (mat_width - width) // 2, far

    def draw_flights(self) -> None:
        for flight, done in reversed(self.flying):
            eased = done * done * (3 - 2 * done)
            ends = zip(*(self._corner_of(place, flight.card) for place in flight[1:]), strict=True)
            x, y = (round(start + (end - start) * eased) for start, end in ends)
            spot = self._card_at(x, y)
            self.scene.fill(x + 1, 2 * y + 2, spot.width, 2 * spot.height, BLACK, 110)
            if flight.card:
                self.deck.draw_face(spot, flight.card)
            else:
                self.deck.draw_back(spot)
