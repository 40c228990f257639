"""Each player's meal: its six tastes at a glance, and its dishes."""

from collections import Counter
from collections.abc import Sequence

from kitchen.games.takeout.text import cards
from kitchen.games.takeout.types.view import TASTES, Card, Player
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, Span, clip, pad, width_of

GOAL = "First meal with all six tastes wins"
_MINI = (19, 5)


def flow(widths: Sequence[int], room: int, gap: int = 1) -> list[tuple[int, int]]:
    """The column and row of each of some things that are wrapped like words."""
    places, x, y = [], 0, 0
    for width in widths:
        if x and x + width > room:
            x, y = 0, y + 1
        places.append((x, y))
        x += width + gap
    return places


def _places(canvas: Canvas, lines: Sequence[Line], gap: int = 1) -> list[tuple[int, int]]:
    """Where each line goes, or nothing if they don't all fit."""
    widths = [*map(width_of, lines)]
    places = flow(widths, canvas.width, gap)
    return places if max(widths) <= canvas.width and places[-1][1] < canvas.height else []


def badges(player: Player) -> list[str]:
    """The marks that invented cards have left on a player."""
    return [*["SHIELD"] * player.is_shielded, *["SKIP"] * player.is_skipped]


def needs(player: Player, *, is_brief: bool) -> list[Span]:
    """What a meal lacks, and its badges, word by word. `is_brief` leaves out a list of all six."""
    tastes: list[Span] = [(taste, f"{cards.TASTE_INKS[taste]} bold") for taste in player.lacks]
    if player.to_go <= 1:
        heading = ("ONE AWAY:" if tastes else "ALL SIX!", "text bold on-crimson")
    elif player.to_go == len(TASTES):
        heading, tastes = ("Needs all 6 tastes", "text"), [] if is_brief else tastes
    else:
        heading = (f"Needs {player.to_go} of" if player.wild else "Needs", "text")
    either: list[Span] = [("any of", "text")] if player.wild and player.to_go == 1 else []
    return [*((word, "accent solid bold") for word in badges(player)), heading, *either, *tastes]


def taste_label(card: Card) -> Line:
    """A dish's tastes in words, each on its own colour."""
    if len(card.tastes) > 3:
        return cards.short_tastes(card.tastes)
    return [
        (f"{'+' if at else ''}{taste}", f"{cards.TASTE_INKS[taste]} solid bold")
        for at, taste in enumerate(card.tastes)
    ] or [("no taste", "muted solid")]


def list_dishes(
    canvas: Canvas, meal: Sequence[Card], chosen: Card | None, *, name_chosen: bool
) -> None:
    """Lists each dish's tastes, with its name if all the names fit.

    `name_chosen` keeps the chosen dish's name even if the others lose theirs.
    """
    inside = canvas.region(1, 0, canvas.width - 1, canvas.height)

    def entry(card: Card, count: int, is_named: bool) -> Line:
        name = f" {clip(card.name, 24)}" if is_named else ""
        return [
            *taste_label(card),
            (name, "bold" if card == chosen else ""),
            (f"×{count}" if count > 1 else "", ""),
        ]

    dishes = [*meal]
    lines = [entry(card, 1, True) for card in dishes]
    if not (places := _places(inside, lines, 2)):
        # Without their names, dishes of the same tastes are alike and can share an entry.
        firsts = {card.tastes: card for card in meal}
        counts = Counter(
            card if name_chosen and card == chosen else firsts[card.tastes] for card in meal
        )
        if chosen and not name_chosen:
            chosen = firsts[chosen.tastes]
        dishes = [*counts]
        lines = [entry(card, counts[card], name_chosen and card == chosen) for card in dishes]
        while not (places := _places(inside, lines)) and len(dishes) > 1:
            at = len(dishes) - 1 - (dishes[-1] == chosen)
            del dishes[at], lines[at]
            hidden = len(meal) - sum(counts[card] for card in dishes)
            lines[len(dishes) :] = [[(f"+{hidden} more", "accent bold")]]
    for line, (x, y) in zip(lines, places, strict=False):
        inside.write(x, y, line)
    if places and chosen in dishes:
        canvas.put(*places[dishes.index(chosen)], "▸", "accent bold")


def draw_meal(
    canvas: Canvas, player: Player, title: Span, mark: str, chosen: Card | None, chinese: bool
) -> None:
    wide = canvas.width >= 110
    x = canvas.write(0, 0, [(mark, "accent bold"), (pad(title[0], 24 if wide else 13), title[1])])
    held = f"{player.hand_size:>2} in hand "
    if marks := " ".join(badges(player)):
        held = pad(f"▮{player.hand_size} {marks}" if " " not in marks else marks, len(held))
    x = canvas.put(x + 1, 0, held, "accent bold" if marks else "muted")
    for taste in TASTES:
        x = canvas.write(x, 0, [cards.chip(taste, taste in player.tastes, chinese and wide)]) + wide
    if player.to_go <= 1:
        canvas.put(x + 1, 0, "ONE AWAY" if player.lacks else "ALL SIX!", "accent bold")
    elif player.wild:
        canvas.put(x + 1, 0, f"needs {player.to_go}", "muted")
    below = canvas.region(1, 1, canvas.width - 1, canvas.height - 1)
    if not player.meal:
        below.put(1, 0, "No dishes yet", "muted")
    elif below.height >= _MINI[1] and len(player.meal) * _MINI[0] < below.width:
        for at, card in enumerate(player.meal):
            spot = below.region(1 + at * _MINI[0], 0, *_MINI)
            cards.draw_card(spot, card, chinese=chinese, chosen=card == chosen)
    else:
        list_dishes(below, player.meal, chosen, name_chosen=True)


def list_cards(canvas: Canvas, hand: Sequence[Card]) -> None:
    """Lists a hand by name, and counts the cards that there is no room for."""
    names = [(clip(card.name, 24), cards.ink_of(card)) for card in hand]
    for shown in range(len(hand), 0, -1):
        more = [(f"+{len(hand) - shown} more", "accent")] if shown < len(hand) else []
        lines = [[span] for span in (*names[:shown], *more)]
        if places := _places(canvas, lines, 3):
            for line, (x, y) in zip(lines, places, strict=True):
                canvas.write(x, y, line)
                if x:
                    canvas.put(x - 2, y, "·", "faint")
            return
