"""Draws cards as text, singly or in a fan."""

from collections.abc import Sequence

from kitchen.core.types import BaseMove
from kitchen.games.takeout.types.moves import Discard
from kitchen.games.takeout.types.view import Card, Taste
from kitchen.text.canvas import HEAVY, ROUND, Canvas
from kitchen.text.lines import Span, clip, width_of, wrap

TASTE_INKS = {
    "sweet": "pink",
    "sour": "yellow",
    "salty": "blue",
    "spicy": "bad",
    "bitter": "green",
    "cold": "cyan",
}
_CHARACTERS = {
    "sweet": "甜",
    "sour": "酸",
    "salty": "咸",
    "spicy": "辣",
    "bitter": "苦",
    "cold": "冰",
}
# For each effect, a short label for the card, and the full rule.
EFFECTS = {
    "fuwuyuan": ("Draw two", "Everyone else gets a card, then you get two."),
    "chopsticks": ("Steal dish", "Move a dish from another meal into yours."),
    "dabao": ("Box a dish", "Put a dish from another meal under the Kitchen."),
    "ganbei": ("Swap dishes", "Swap one of your dishes for one from another meal."),
    "phrasebook": ("Order any", "Move any card of the Table pile into your meal."),
}
_PICTURES = {
    "bowl": ("  ( ( (  ", "╲▓▓▓▓▓▓▓╱", " ╲▁▁▁▁▁╱ "),
    "drink": ("    ╱    ", "  │≈≈≈│  ", "  ╰───╯  "),
    "empty": ("         ", "╲       ╱", " ╲▁▁▁▁▁╱ "),
    "fuwuyuan": ("    ●    ", " ╭─────╮ ", "═════════"),
    "chopsticks": ("  ╲   ╱  ", "   ╲ ╱   ", "    ●    "),
    "dabao": ("  ╭───╮  ", " ╲▔▔▔▔▔╱ ", "  ╲▁▁▁╱  "),
    "ganbei": ("    *    ", "│≈≈│ │≈≈│", "╰──╯ ╰──╯"),
    "phrasebook": ("┌───┬───┐", "│ ≡ │ ≡ │", "└───┴───┘"),
}
SMALL, LARGE = (12, 6), (18, 11)
_LEAST_SHOWING = 6
# How many cards of a row have a number key.
NUMBERED = 9


def chip(taste: Taste, has: bool, chinese: bool) -> Span:
    """A taste's label: a solid block if the meal has it, or else in brackets."""
    word = f"{_CHARACTERS[taste]} {taste}" if chinese else taste
    return (f" {word} ", f"{TASTE_INKS[taste]} solid bold") if has else (f"({word})", "faint")


def ink_of(card: Card) -> str:
    return TASTE_INKS[card.tastes[0]] if card.tastes else "accent" if card.effect else "muted"


def describe(card: Card) -> str:
    what = (
        EFFECTS[card.effect][1] if card.effect else " and ".join(card.tastes) or "no taste at all"
    )
    text = card.text.replace("\n", " ")
    return f"{card.name}: {what}  “{text}”" if text else f"{card.name}: {what}"


def tags(row: Sequence[Card], advised: Sequence[BaseMove] | None, is_numbered: bool) -> list[Span]:
    """What is written on each card of a row: what the coach would do with it, or else its key."""
    found = [
        (f"{at + 1}" if is_numbered and at < NUMBERED else "", "muted solid")
        for at in range(len(row))
    ]
    left = dict(enumerate(row))
    for move in advised or ():
        card = getattr(move, "card", None)
        if (at := next((at for at, spent in left.items() if spent.card == card), None)) is not None:
            del left[at]
            is_discard = isinstance(move, Discard)
            found[at] = (
                (" discard ", "bad solid bold") if is_discard else (" play ", "good solid bold")
            )
    return found


def draw_card(
    canvas: Canvas,
    card: Card,
    *,
    chinese: bool,
    chosen: bool = False,
    usable: bool = True,
    showing: int = 99,
) -> None:
    """Draws a card face up. `showing` is how many columns the next card leaves uncovered."""
    edge = "accent bold" if chosen else "muted" if usable else "faint"
    inside = canvas.box(edge, edges=HEAVY if chosen else ROUND)
    ink, room = "bold" if usable else "muted", min(inside.width, showing - 1)
    if chinese and card.chinese:
        name = clip(card.chinese, room)
        canvas.put(1 + (room - width_of(name)) // 2, 0, name, "muted")
    name_rows = 1 if inside.height < 4 else 2
    for y, line in enumerate(wrap(card.name, room, name_rows)):
        inside.put(0, y, line, ink)
    if inside.height >= 8:
        kind = card.effect or (
            "drink" if "cold" in card.tastes else "bowl" if card.tastes else "empty"
        )
        for y, row in enumerate(_PICTURES[kind], 3):
            inside.centre(y, row, ink_of(card))
    if card.effect:
        for y, line in enumerate(lines := wrap(EFFECTS[card.effect][0], room, 2)):
            inside.put(0, inside.height - len(lines) + y, line, "accent")
    elif not card.tastes:
        inside.put(0, inside.height - 1, "no taste", "faint")
    for y, taste in enumerate(card.tastes, inside.height - len(card.tastes)):
        inside.put(0, y, taste.ljust(inside.width), f"{TASTE_INKS[taste]} solid bold")
        if chinese and room >= 9:
            inside.right(y, [(_CHARACTERS[taste], f"{TASTE_INKS[taste]} solid")])


def draw_back(canvas: Canvas, chosen: bool = False) -> None:
    inside = canvas.box("accent bold" if chosen else "muted", edges=HEAVY if chosen else ROUND)
    for y in range(inside.height):
        inside.put(0, y, ("╱╲" if y % 2 else "╲╱") * inside.width, "bad")


def fan(count: int, chosen: int, width: int, card_width: int) -> tuple[list[tuple[int, int]], int]:
    """Lays out a fan: each visible card's index and x, and the step between covered cards."""
    room = max((width - 2 * card_width) // _LEAST_SHOWING + 2, 1)
    first = min(max(chosen - room // 2, 0), max(count - room, 0))
    shown = range(first, min(first + room, count))
    step = min(card_width + 1, (width - 2 * card_width) // max(len(shown) - 2, 1))
    places, x = [], 0
    for at in shown:
        places.append((at, x))
        x += max(step, card_width) if at == chosen else step
    used = places[-1][1] + card_width if places else 0
    return [(at, x + (width - used) // 2) for at, x in places], step


def draw_fan(
    canvas: Canvas,
    row: Sequence[Card],
    chosen: int,
    looks: Sequence[tuple[bool, Span]],
    size: tuple[int, int],
    chinese: bool,
) -> None:
    """Draws a fan of cards. `looks` gives, for each card, whether it is bright and its tag."""
    places, step = fan(len(row), chosen, canvas.width, size[0])
    for at, x in places:
        spot = canvas.region(x, 0 if at == chosen else canvas.height - size[1], *size)
        whole = at in (chosen, places[-1][0])
        draw_card(
            spot,
            row[at],
            chinese=chinese,
            chosen=at == chosen,
            usable=looks[at][0],
            showing=99 if whole else step,
        )
        spot.put(1, spot.height - 1, *looks[at][1])
        spot.on_click(f"click_card({at})")
    draw_overflow(canvas, places, len(row), "accent")


def draw_overflow(canvas: Canvas, places: Sequence[tuple[int, int]], count: int, ink: str) -> None:
    """Draws the number of cards that are out of view on each side."""
    if places and places[0][0] > 0:
        canvas.put(0, 0, f"◂{places[0][0]}", ink)
    if places and places[-1][0] < count - 1:
        canvas.right(0, [(f"{count - 1 - places[-1][0]}▸", ink)])
