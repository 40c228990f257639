"""Each player's meal: its six tastes at a glance, and its dishes."""

from collections.abc import Sequence

from kitchen.games.takeout.text import cards
from kitchen.games.takeout.types.view import TASTES, Card, Player
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, clip, pad, width_of

_MINI = (19, 5)


def draw_meal(canvas: Canvas, player: Player, title: Span, mark: str, chinese: bool) -> None:
    wide = canvas.width >= 110
    x = canvas.write(0, 0, [(mark, "accent bold"), (pad(title[0], 24 if wide else 13), title[1])])
    x = canvas.put(x + 1, 0, f"{player.hand_size:>2} in hand ", "muted")
    for taste in TASTES:
        x = canvas.write(x, 0, [cards.chip(taste, taste in player.tastes, chinese and wide)]) + wide
    if len(player.lacks) <= 1:
        canvas.put(x + 1, 0, "ONE AWAY" if player.lacks else "ALL SIX!", "accent bold")
    below = canvas.region(2, 1, canvas.width - 2, canvas.height - 1)
    if not player.meal:
        below.put(0, 0, "No dishes yet", "faint")
    elif below.height >= _MINI[1] and len(player.meal) * 8 + 6 <= below.width:
        step = min(_MINI[0], (below.width - _MINI[0]) // max(len(player.meal) - 1, 1))
        for at, card in enumerate(player.meal):
            showing = 99 if at == len(player.meal) - 1 else step
            cards.draw_card(
                below.region(at * step, 0, *_MINI), card, chinese=chinese, showing=showing
            )
    else:
        list_cards(below, player.meal)


def list_cards(canvas: Canvas, meal: Sequence[Card]) -> None:
    x = y = 0
    for at, card in enumerate(meal):
        last_row = y >= canvas.height - 1
        name = clip(card.name, 24)
        if x + width_of(name) + (9 if last_row and at < len(meal) - 1 else 0) > canvas.width:
            if last_row:
                canvas.put(x, y, f"+{len(meal) - at} more", "accent")
                return
            x, y = 0, y + 1
        x = canvas.put(x, y, name, cards.ink_of(card))
        x = canvas.put(x, y, " · " if at < len(meal) - 1 else "", "faint")
