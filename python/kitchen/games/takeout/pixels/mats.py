"""Each player's place mat: the six tastes, had or lacking, and the dishes of the meal."""

from collections.abc import Sequence

from kitchen.art.colours import BLACK, mix
from kitchen.games.takeout.art import SPRITES
from kitchen.games.takeout.pixels.faces import PICTURES, Deck
from kitchen.games.takeout.text.cards import TASTE_INKS
from kitchen.games.takeout.types.view import TASTES, Card, Player, Taste
from kitchen.text.lines import Span, clip, width_of, wrap
from kitchen.ui.pixels.people import in_shadow
from kitchen.ui.pixels.scene import Scene

MAT = 0x40383A
# In 256-colour terminals dark colours all turn grey, so a missing taste is lighter than its slot.
_LACKING = 0x383432


def draw_mat(
    scene: Scene, deck: Deck, player: Player, meal: Sequence[Card], title: Span, mark: str
) -> None:
    """Draws a player's mat. `meal` leaves out any dish that is still flying to it."""
    colour = scene.colour(title[1])
    scene.wash(mix(MAT, colour, 0.08))
    bar = scene.region(0, 0, scene.width, 1)
    bar.wash(colour if mark else mix(MAT, colour, 0.25))
    held = f"{player.hand_size} card{'s' if player.hand_size != 1 else ''}"
    alarm = "" if len(player.lacks) > 1 else "ONE AWAY" if player.lacks else "ALL SIX!"
    if alarm and scene.width < 30:
        held, alarm = str(player.hand_size), alarm.replace("ONE", "1")
    aside = [
        (held, "black" if mark else "text"),
        *([(" ", ""), (alarm, "text bold on-crimson")] if alarm else []),
    ]
    bar.right(0, aside)
    name = clip(title[0], bar.width - width_of(aside) - 2)
    bar.put(0, 0, f"{mark or ' '}{name}", "black bold" if mark else f"{title[1]} bold")
    rows = _draw_tastes(scene.region(0, 1, scene.width, scene.height - 1), player)
    _draw_dishes(scene.region(0, 1 + rows, scene.width, scene.height - 1 - rows), deck, meal)


def _draw_tastes(scene: Scene, player: Player) -> int:
    """Draws the six tastes, bright if the meal has them or else dark. Returns the rows used."""
    if scene.width >= 48 and scene.height >= 9:
        return _draw_icons(scene, player, 6)
    if scene.width >= 24 and scene.height >= 15:
        return _draw_icons(scene, player, 3)
    across = 6 if scene.width >= 38 else 3
    pitch = min(scene.width // across, 10)
    left = (scene.width - across * pitch + 1) // 2
    for at, taste in enumerate(TASTES):
        band = scene.region(left + at % across * pitch, at // across, pitch - (pitch > 6), 1)
        _draw_band(band, taste, taste in player.tastes)
    return 6 // across


def _draw_band(band: Scene, taste: Taste, has: bool) -> None:
    band.wash(band.colour(TASTE_INKS[taste]) if has else BLACK)
    words = taste if has or band.width < 8 else f"({taste})"
    band.centre(0, words, "black bold" if has else TASTE_INKS[taste])


def _draw_icons(scene: Scene, player: Player, across: int) -> int:
    pitch = min(scene.width // across, 12)
    left = (scene.width - across * pitch + 1) // 2
    for at, taste in enumerate(TASTES):
        slot = scene.region(left + at % across * pitch, at // across * 4, pitch - 1, 4)
        icon, has = SPRITES(taste), taste in player.tastes
        slot.wash(BLACK)
        slot.stand(icon if has else in_shadow(icon, 0.85, _LACKING), slot.width / 2, 6)
        _draw_band(slot.region(0, 3, slot.width, 1), taste, has)
    return 6 // across * 4


def _draw_dishes(scene: Scene, deck: Deck, meal: Sequence[Card]) -> None:
    if not meal:
        scene.centre(scene.height // 2, "No dishes yet", "muted")
        return
    room = scene.width // len(meal)
    width, height = next(
        (
            picture
            for picture in PICTURES[1::-1]
            if picture[0] <= room + 1 and picture[1] <= 2 * scene.height
        ),
        (7, 6),
    )
    pitch = min(width + 2, (scene.width - width) // max(len(meal) - 1, 1))
    names = [wrap(card.name, max(min(room, pitch) - 1, 1), 2) for card in meal]
    is_named = scene.height >= height // 2 + 2 and not any("…" in "".join(name) for name in names)
    ground = (scene.height + height // 2 - 2 * is_named + 1) // 2
    x = (scene.width - pitch * (len(meal) - 1)) / 2
    for card, name in zip(meal, names, strict=True):
        scene.stand(deck.picture(card, width, height), x, 2 * ground)
        for row, line in enumerate(name if is_named else "", ground):
            scene.put(int(x - width_of(line) / 2 + 0.5), row, line, "muted")
        x += pitch
