"""A small picture of a deck, for its card in the lobby."""

from kitchen.games.takeout import deck
from kitchen.games.takeout.art import artwork
from kitchen.storage.packs import Pack
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels.scene import CARD, DARK_WOOD, Scene

_CARD_WIDTH = 12


def draw(canvas: Canvas, pack: Pack) -> None:
    """Draws the deck's first foods or, with no pixel art, says what it holds."""
    entries = deck.entries(pack)
    foods = [entry for entry in entries if entry.copies and not entry.face.effect]
    if not isinstance(canvas, Scene):
        food_cards = sum(entry.copies for entry in foods)
        actions = sum(entry.copies for entry in entries) - food_cards
        canvas.centre(canvas.height // 2 - 1, f"{food_cards} foods", "text")
        canvas.centre(canvas.height // 2, f"{actions} actions", "text")
        return
    canvas.wash(DARK_WOOD)
    shown = foods[: max((canvas.width + 1) // (_CARD_WIDTH + 1), 1)]
    for at, food in enumerate(shown):
        middle = canvas.width * (at + 0.5) / len(shown)
        picture, tall = artwork(food.face, pack.text, is_small=True), min(2 * canvas.height, 16)
        canvas.rounded(
            round(middle - _CARD_WIDTH / 2), canvas.height - tall // 2, _CARD_WIDTH, tall, CARD
        )
        canvas.stand(picture, middle, canvas.height + picture.height / 2)
