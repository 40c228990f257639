"""Draws cards as text, singly or in a fan."""

from collections.abc import Sequence

from kitchen.core.types import BaseMove
from kitchen.games.takeout.types.moves import Discard
from kitchen.games.takeout.types.view import Card, Taste, View
from kitchen.text.canvas import HEAVY, ROUND, Canvas
from kitchen.text.lines import Line, Span, width_of, wrap

TASTE_INKS = {
    "sweet": "pink",
    "sour": "yellow",
    "salty": "blue",
    "spicy": "bad",
    "bitter": "green",
    "cold": "cyan",
    "any": "text",
}
_CHARACTERS = {
    "sweet": "甜",
    "sour": "酸",
    "salty": "咸",
    "spicy": "辣",
    "bitter": "苦",
    "cold": "冰",
    "any": "百",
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
    "skip": ("  ╭───╮  ", "  │━━━│  ", "  ╰───╯  "),
    "shield": (" ╭─────╮ ", " ╰──┬──╯ ", "    ╯    "),
    "extra": ("    ┃    ", "  ━━┼━━  ", "    ┃    "),
    "reveal": (" ╱▔▔▔▔▔╲ ", "(   ●   )", " ╲▁▁▁▁▁╱ "),
}
SMALL, LARGE = (12, 6), (18, 11)
# The columns that a covered card keeps: its edge, and the longest taste.
_LEAST_SHOWING = 7
# How many cards of a row have a number key.
NUMBERED = 9


def chip(taste: Taste, has: bool, chinese: bool) -> Span:
    """A taste's label: a solid block if the meal has it, or else in brackets."""
    word = f"{_CHARACTERS[taste]} {taste}" if chinese else taste
    return (f" {word} ", f"{TASTE_INKS[taste]} solid bold") if has else (f"({word})", "muted")


def ink_of(card: Card) -> str:
    return TASTE_INKS[card.tastes[0]] if card.tastes else "accent" if card.effect else "muted"


def purpose(card: Card) -> str:
    """The few words at the foot of a card that has no taste."""
    return card.label or "no taste"


def name_lines(card: Card, room: int, rows: int, is_covered: bool) -> Sequence[str]:
    """A card's name, wrapped. A covered card shows all of its name or none of it."""
    lines = wrap(card.name, room, rows)
    return () if is_covered and any(line.endswith("…") for line in lines) else lines


def short_tastes(tastes: Sequence[Taste], gap: str = " ") -> Line:
    """Each taste in three letters, for a dish that has too many to spell out."""
    return [
        (gap * bool(at) + taste[:3].title(), f"{TASTE_INKS[taste]} solid bold")
        for at, taste in enumerate(tastes)
    ]


def draw_many_tastes(foot: Canvas, card: Card) -> None:
    """Draws three or more tastes on two rows, in whole words if those fit."""
    half = (len(card.tastes) + 1) // 2
    halves = card.tastes[:half], card.tastes[half:]
    is_roomy = max(len(" ".join(tastes)) for tastes in halves) <= foot.width
    for row, tastes in enumerate(halves):
        words = [
            (f"{' ' * bool(at)}{taste}", f"{TASTE_INKS[taste]} solid bold")
            for at, taste in enumerate(tastes)
        ]
        short = short_tastes(tastes, " " * (4 * half - 1 <= foot.width))[: foot.width // 3]
        foot.centre_line(row, words if is_roomy else short)


def in_words(card: Card) -> str:
    """A card's rule, or its tastes."""
    tastes = ["any one taste" if taste == "any" else taste for taste in card.tastes]
    *others, last = tastes or ["no taste at all"]
    return card.wording or (f"{', '.join(others)} and {last}" if others else last)


def glossary(view: View, moves: str) -> str:
    """The Table's top card, and the tastes of each other dish in sight that these moves name."""

    def spell(card: Card) -> str:
        return f"{card.name} ({'+'.join(card.tastes) or 'no taste'})"

    in_sight = [*(card for player in view.players for card in player.meal), *view.table[:-1]]
    named = ", ".join(dict.fromkeys(spell(card) for card in in_sight if card.name in moves))
    top = f"Top of the Table: {spell(view.table[-1])}." if view.table else "The Table is empty."
    return f"Tastes: {named}. {top}" if named else top


def is_too_long(card: Card, room: int) -> bool:
    """Whether an action's name and rule won't fit `room`."""
    return bool(card.effect) and width_of(f"{card.name}: {card.wording}") > room


def describe(card: Card, room: int) -> str:
    """A card's name and what it does. An action's rule is shortened if it won't fit `room`."""
    what = card.label if is_too_long(card, room) else in_words(card)
    text = card.text.replace("\n", " ")
    return f"{card.name}: {what}  “{text}”" if text else f"{card.name}: {what}"


def fits_rule(canvas: Canvas, card: Card) -> bool:
    return len(wrap(card.wording, canvas.width - 4)) <= canvas.height - 2


def draw_rule(canvas: Canvas, card: Card) -> None:
    """Draws a card's whole rule in a box, where the prompt has no room for it."""
    for y in range(canvas.height):
        canvas.put(0, y, " " * canvas.width, "")
    inside = canvas.box("accent", [(card.name, "accent bold")]).padded()
    inside.paragraph(0, card.wording, "text", inside.height)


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
                ("discard", "bad solid bold") if is_discard else (" play ", "good solid bold")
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
    if chinese and width_of(card.chinese) <= room:
        canvas.put(1 + (room - width_of(card.chinese)) // 2, 0, card.chinese, "muted")
    name_rows = 1 if inside.height < 4 else 2
    for y, line in enumerate(name_lines(card, room, name_rows, room < inside.width)):
        inside.put(0, y, line, ink)
    if inside.height >= 8:
        kind = card.icon or (
            "drink" if "cold" in card.tastes else "bowl" if card.tastes else "empty"
        )
        for y, row in enumerate(_PICTURES[kind], 3):
            inside.centre(y, row, ink_of(card))
    if not card.tastes:
        for y, line in enumerate(lines := wrap(purpose(card), room, 2)):
            inside.put(0, inside.height - len(lines) + y, line, ink_of(card))
    if len(card.tastes) > 2:
        draw_many_tastes(inside.region(0, inside.height - 2, room, 2), card)
        return
    for y, taste in enumerate(card.tastes, inside.height - len(card.tastes)):
        inside.put(0, y, taste.ljust(inside.width), f"{TASTE_INKS[taste]} solid bold")
        if chinese and room == inside.width:
            inside.right(y, [(_CHARACTERS[taste], f"{TASTE_INKS[taste]} solid")])


def draw_back(canvas: Canvas, chosen: bool = False) -> None:
    inside = canvas.box("accent bold" if chosen else "muted", edges=HEAVY if chosen else ROUND)
    for y in range(inside.height):
        inside.put(0, y, ("╱╲" if y % 2 else "╲╱") * inside.width, "bad")


def fan(count: int, chosen: int, width: int, card_width: int) -> tuple[list[tuple[int, int]], int]:
    """Lays out a fan: each visible card's index and x, and the step between covered cards."""
    # The chosen card and the last one are whole, and the chosen one has a gap after it.
    spare = width - 2 * card_width - 1
    room = max(spare // _LEAST_SHOWING + 2, 1)
    first = min(max(chosen - room // 2, 0), max(count - room, 0))
    shown = range(first, min(first + room, count))
    step = min(card_width + 1, spare // max(len(shown) - 2, 1))
    places, x = [], 0
    for at in shown:
        places.append((at, x))
        x += card_width + 1 if at == chosen else step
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
        spot.on_click(f"click_card({at})")
    for at, x in places:
        canvas.put(x + 1, (size[1] if at == chosen else canvas.height) - 1, *looks[at][1])
    draw_overflow(canvas, places, len(row), "accent")


def draw_overflow(canvas: Canvas, places: Sequence[tuple[int, int]], count: int, ink: str) -> None:
    """Draws the number of cards that are out of view on each side."""
    if places and places[0][0] > 0:
        canvas.put(0, 0, f"◂{places[0][0]}", ink)
    if places and places[-1][0] < count - 1:
        canvas.right(0, [(f"{count - 1 - places[-1][0]}▸", ink)])
