"""Draws a lobby: the seats round the table, what can be done to them, and the levels or packs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitchen.art.sprites import Size
from kitchen.text.canvas import HEAVY, ROUND, Canvas
from kitchen.text.lines import clip, width_of
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.people import Mood, guest, in_shadow, person
from kitchen.ui.pixels.scene import DARK_WOOD, WOOD, Scene
from kitchen.ui.widgets.stage import Stage

_MOST_WIDTH, _CARD_WIDTH = 160, 13


class Place(NamedTuple):
    """One seat, as it is drawn."""

    title: str
    # Who has it. An empty seat has nobody.
    occupant: str
    is_bot: bool
    # The member of staff who is drawn there. With none it is a diner.
    figure: str


class Card(NamedTuple):
    """A level or a pack."""

    name: str
    draw: Callable[[Canvas], None]


class Scenery(NamedTuple):
    """All that a lobby shows."""

    places: Sequence[Place]
    chosen_place: int
    # What the chosen seat does.
    place_note: str
    # Each key's label, what it does, and the screen's action for it.
    keys: Sequence[tuple[str, str, str]]
    # What the cards are, such as "level".
    kind: str
    cards: Sequence[Card]
    chosen_card: int
    card_note: str


class LobbyPicture(Stage):
    def __init__(self, scenery: Callable[[], Scenery]) -> None:
        super().__init__(id="stage")
        self._scenery = scenery

    def paint(self, whole: Canvas) -> None:
        self._draw(whole.centred(_MOST_WIDTH, 34))

    def paint_scene(self, scene: Scene, /) -> None:
        self._draw(scene.panel())

    def _draw(self, canvas: Canvas) -> None:
        shown = self._scenery()
        is_tall = canvas.height >= 32
        cards = (17 if canvas.height >= 44 else 13 if is_tall else 10) if shown.cards else 0
        table = canvas.region(0, 0, canvas.width, canvas.height - cards - 2 - is_tall)
        _draw_table(table, shown)
        canvas.centre(table.height, shown.place_note, "text")
        _draw_keys(canvas.region(0, table.height + 1, canvas.width, 1), shown.keys)
        if shown.cards:
            _draw_cards(
                canvas.region(0, canvas.height - cards, canvas.width, cards).centred(
                    _MOST_WIDTH, cards
                ),
                shown,
            )


def _draw_table(whole: Canvas, shown: Scenery) -> None:
    room = whole.region(0, 0, whole.width, whole.height - 2)
    size: Size = 2 if room.height >= 14 else 1 if room.height >= 10 else 0
    if isinstance(room, Scene):
        decor.bricks(room, size)
    canvas = whole.centred(_MOST_WIDTH, whole.height)
    width = canvas.width // len(shown.places)
    for at, place in enumerate(shown.places):
        seat, is_chosen = (
            canvas.region(at * width, 0, width, canvas.height),
            at == shown.chosen_place,
        )
        seat.on_click(f"screen.click_seat({at})")
        if isinstance(seat, Scene) and place.occupant:
            mood: Mood = "happy" if is_chosen else "calm"
            body = person(place.figure, size, mood) if place.figure else guest(at, size, mood)
            seat.stand(in_shadow(body, 0.45 * place.is_bot), width / 2, 2 * room.height - 2)
        elif not isinstance(seat, Scene):
            chair = seat.region(1, 0, width - 2, room.height - 1).centred(24, 7)
            inside = chair.box(
                "accent" if is_chosen else "faint", edges=HEAVY if is_chosen else ROUND
            )
            inside.centre(
                inside.height // 2,
                "[o_o]" if place.is_bot else "(^_^)" if place.occupant else "",
                "text",
            )
        seat.centre(room.height, place.title, "text bold" if place.occupant else "muted")
        name = clip(place.occupant or "empty", width - 4)
        ink = (
            "accent solid bold"
            if is_chosen
            else "muted"
            if place.is_bot or not place.occupant
            else "accent bold"
        )
        seat.centre(room.height + 1, f"◀ {name} ▶" if is_chosen else name, ink)
    if isinstance(room, Scene):
        room.fill(0, 2 * room.height - 2, room.width, 1, WOOD)
        room.fill(0, 2 * room.height - 1, room.width, 1, DARK_WOOD)
    else:
        canvas.put(0, room.height - 1, "═" * canvas.width, "muted")


def _draw_keys(canvas: Canvas, keys: Sequence[tuple[str, str, str]]) -> None:
    widths = [width_of(key) + 1 + len(words) for key, words, _ in keys]
    gap = (
        3
        if sum(widths) + 3 * len(keys) <= canvas.width
        else 2
        if sum(widths) + 2 * len(keys) <= canvas.width + 2
        else 1
    )
    x = max((canvas.width - sum(widths) - gap * (len(keys) - 1)) // 2, 0)
    for (key, words, action), width in zip(keys, widths, strict=True):
        canvas.write(x, 0, [(key, "accent bold"), (f" {words}", "muted")])
        canvas.region(x, 0, width, 1).on_click(f"screen.{action}")
        x += width + gap


def _draw_cards(canvas: Canvas, shown: Scenery) -> None:
    count = min(len(shown.cards), canvas.width // _CARD_WIDTH)
    first = min(max(shown.chosen_card - count // 2, 0), len(shown.cards) - count)
    width = min(canvas.width // count, 26 + 10 * (canvas.height > 13 and count <= 4))
    left, rows = (canvas.width - count * width + 1) // 2, canvas.height - 4
    more = f", {shown.chosen_card + 1} of {len(shown.cards)}" if count < len(shown.cards) else ""
    choose = [("↑↓", "accent bold"), (f" choose a {shown.kind}{more}", "muted")]
    canvas.centre_line(0, choose if len(shown.cards) > 1 else [(f"The {shown.kind}", "muted")])
    for place, card in enumerate(shown.cards[first : first + count]):
        is_chosen = first + place == shown.chosen_card
        whole = canvas.region(left + place * width, 1, width - 1, rows + 2)
        whole.on_click(f"screen.choose_card({first + place})")
        picture = whole.region(0, 0, whole.width, rows)
        if not isinstance(picture, Scene):
            picture = picture.box(
                "accent" if is_chosen else "faint", edges=HEAVY if is_chosen else ROUND
            )
        card.draw(picture)
        ink = "accent solid bold" if is_chosen else "text raised"
        whole.put(0, rows, " " * whole.width, ink, 2)
        whole.paragraph(rows, card.name, ink, 2, centre=True)
    canvas.centre(canvas.height - 1, shown.card_note, "text")
