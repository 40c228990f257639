"""The game's cover picture in the main menu."""

from kitchen.art.sprites import Size
from kitchen.games.takeout.pixels.faces import CARDS, Deck
from kitchen.games.takeout.pixels.scene import TABLE_TOP
from kitchen.games.takeout.types.view import Card
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import Scene

_HAND = (
    Card(0, "Egg Tart", "蛋挞", ("sweet",), None),
    Card(1, "Mapo Tofu", "麻婆豆腐", ("salty", "spicy"), None),
    Card(2, "Cold Beer", "冰啤酒", ("cold",), None),
    Card(3, "Dabao", "打包", (), "dabao"),
)


def paint(scene: Scene) -> None:
    size: Size = 1 if scene.height >= CARDS[1][1] else 0
    (width, height), deck = CARDS[size], Deck(size, "")
    decor.planks(scene, TABLE_TOP, 6)
    hand = _HAND[: scene.width // (width + 1)]
    left = (scene.width - len(hand) * (width + 1) + 1) // 2
    for at, card in enumerate(hand):
        deck.draw_face(
            scene.region(left + at * (width + 1), (scene.height - height) // 2, width, height), card
        )
