"""Takeout on an upright screen: the meals above, then the piles, and a grid of small cards."""

from kitchen.art.colours import mix
from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.pixels import mats
from kitchen.games.takeout.pixels.faces import CARDS, Deck
from kitchen.games.takeout.text import cards
from kitchen.games.takeout.text.meals import flow, list_dishes, needs
from kitchen.games.takeout.types.view import Card, Player
from kitchen.text.canvas import Canvas
from kitchen.text.lines import SEAT_INKS, Span, clip, width_of, wrap
from kitchen.ui.pixels.scene import CARD, GOLD, Scene

# A small card's rows, and its columns with a gap when the hand is short.
CARD_ROWS, _ROOMY = 4, 14
# The rows of a card with a picture, and of the least screen that has room for two rows of those.
_PICTURED_ROWS, _TALL = CARDS[0][1], 33
_DIM_CARD, _BACK = 0xB8AE9C, 0xA8322C


def draw_meals(canvas: Canvas, cursor: Cursor) -> None:
    view, aimed = cursor.frame.view, cursor.aimed
    across = 1 if len(view.players) * 5 <= canvas.height + 1 else 2
    width, rows = (canvas.width + 1) // across, canvas.height // -(-len(view.players) // across)
    for seat, (title, player) in enumerate(
        zip(cursor.frame.facts.titles, view.players, strict=True)
    ):
        mat = canvas.region(seat % across * width, seat // across * rows, width - 1, rows)
        mark = (
            ("◆" if seat == aimed else "")
            if aimed is not None
            else "▸"
            if seat == view.to_move
            else ""
        )
        title = "You" if seat == cursor.frame.viewer else title
        mat.on_click(f"click_meal({seat})")
        if isinstance(mat, Scene):
            mats.draw_mat(
                mat,
                Deck(0, cursor.frame.pack),
                player,
                player.meal,
                (title, SEAT_INKS[seat]),
                mark,
                cursor.chosen_dish(seat),
            )
        else:
            _list_meal(
                mat, player, (mark + title, f"{SEAT_INKS[seat]} bold"), cursor.chosen_dish(seat)
            )


def _list_meal(canvas: Canvas, player: Player, title: Span, chosen: Card | None) -> None:
    held = f" ▮{player.hand_size}"
    canvas.write(0, 0, [(clip(title[0], canvas.width - len(held)), title[1]), (held, "muted")])
    words = needs(player, is_brief=True)
    places = flow([len(word) for word, _ in words], canvas.width - 1)
    for (word, _), (x, y) in zip(words, places, strict=True):
        canvas.put(1 + x, 1 + y, word, "muted")
    top = 2 + places[-1][1]
    if player.meal and top < canvas.height:
        list_dishes(
            canvas.region(0, top, canvas.width, canvas.height - top),
            player.meal,
            chosen,
            name_chosen=False,
        )


def draw_card(
    canvas: Canvas, card: Card, is_chosen: bool, is_bright: bool, has_foot: bool = True
) -> None:
    """Draws a card in four rows: its name, and then its tastes or its purpose."""
    ink = "accent solid bold" if is_chosen else "raised bold" if is_bright else "muted raised"
    if isinstance(canvas, Scene):
        paper = (
            canvas.colour("accent")
            if is_chosen
            else CARD
            if is_bright
            else mix(CARD, _DIM_CARD, 0.9)
        )
        canvas.wash(paper)
        ink = "black bold"
    else:
        canvas.put(0, 0, " " * canvas.width, ink, CARD_ROWS)
    canvas.paragraph(0, card.name, ink, 2, centre=True)
    if not has_foot:
        return
    if len(card.tastes) > 2:
        cards.draw_many_tastes(canvas.region(0, CARD_ROWS - 2, canvas.width, 2), card)
    elif card.tastes:
        for y, taste in enumerate(card.tastes, CARD_ROWS - len(card.tastes)):
            canvas.put(0, y, taste.center(canvas.width), f"{cards.TASTE_INKS[taste]} solid bold")
    else:
        lines = wrap(cards.purpose(card), canvas.width, 2)
        for y, line in enumerate(lines, CARD_ROWS - len(lines)):
            canvas.put(0, y, line.center(canvas.width), "muted solid")


def draw_piles(canvas: Canvas, cursor: Cursor) -> None:
    view, width = cursor.frame.view, (canvas.width + 1) // 3
    piles = (
        ("Kitchen", view.kitchen_size, ()),
        ("Table", len(view.table), view.table),
        ("Spent", len(view.spent), cursor.spent),
    )
    for at, (name, count, faces) in enumerate(piles):
        pile = canvas.region(at * width, 0, width - 1, CARD_ROWS + 1)
        spot, is_open = (
            pile.region(0, 1, pile.width, CARD_ROWS),
            cursor.drawing and at < 2 and count,
        )
        pile.centre(
            0,
            f"{'▸' if is_open and cursor.at == at else ''}{name} {count}",
            "accent bold" if is_open else "muted",
        )
        pile.on_click(cursor.click_on_pile(at))
        if faces:
            draw_card(spot, faces[-1], False, name == "Table")
        elif isinstance(spot, Scene) and count:
            spot.wash(_BACK)
            spot.centre(1, "face down", "card")
        else:
            spot.box().centre(0, "face down" if count else "empty", "muted")


def rows_of_hand(height: int) -> int:
    return 2 * (CARD_ROWS if height < _TALL else _PICTURED_ROWS) + 1


def draw_row(canvas: Canvas, cursor: Cursor, chosen: int, tags: list[Span]) -> None:
    """Draws a row of cards as a grid. If they don't all fit, it shows the chosen one's page."""
    row, usable = cursor.row(), cursor.usable()
    across = min((canvas.width + 1) // _ROOMY, 4)
    is_few = len(row) <= 2 * across
    has_pictures = is_few and isinstance(canvas, Scene) and canvas.height > 2 * _PICTURED_ROWS
    across, rows = across if is_few else 4, _PICTURED_ROWS if has_pictures else CARD_ROWS
    width, page = (canvas.width + 1) // across, across * ((canvas.height + 1) // (rows + 1))
    first = max(chosen, 0) // page * page
    shown = range(first, min(first + page, len(row)))
    for place, at in enumerate(shown):
        spot = canvas.region(place % across * width, place // across * (rows + 1), width - 1, rows)
        spot.on_click(f"click_card({at})")
        is_advised = width_of(tags[at][0]) > 1
        if has_pictures and isinstance(spot, Scene):
            if at == chosen:
                spot.wash(GOLD)
            Deck(0, cursor.frame.pack).draw_face(
                spot.padded(int(spot.width > 12)), row[at], usable[at]
            )
        else:
            draw_card(spot, row[at], at == chosen, usable[at], not is_advised)
        if is_advised:
            spot.put(0, 2, tags[at][0].center(spot.width), tags[at][1])
    if len(shown) < len(row):
        words = f"cards {shown[0] + 1} to {shown[-1] + 1} of {len(row)}"
        canvas.right(CARD_ROWS, [(words, "accent")])
