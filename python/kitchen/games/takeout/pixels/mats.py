"""Each player's place mat: the tastes that the meal still needs, and its dishes."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen.art.colours import BLACK, mix
from kitchen.games.takeout.art import SPRITES
from kitchen.games.takeout.pixels.faces import PICTURES, Deck
from kitchen.games.takeout.text.cards import TASTE_INKS
from kitchen.games.takeout.text.meals import flow, list_dishes, needs, taste_label
from kitchen.games.takeout.types.view import TASTES, Card, Player
from kitchen.text.lines import Span, clip, width_of, wrap
from kitchen.ui.pixels.people import in_shadow
from kitchen.ui.pixels.scene import GOLD, Scene

MAT = 0x40383A
# In 256-colour terminals dark colours all turn grey, so a missing taste is lighter than its slot.
_LACKING = 0x383432
# The rows of a taste's icon with its label, and the least columns that it needs.
_ICON_ROWS, _ICON_PITCH = 4, 9


class _Look(NamedTuple):
    """How a dish is drawn: its picture's size in pixels, and the rows for its name."""

    width: int
    height: int
    name_rows: int

    @property
    def rows(self) -> int:
        return self.height // 2 + 1 + self.name_rows

    def width_of(self, card: Card) -> int:
        names = wrap(card.name, 12, 2) if self.name_rows else ()
        return max(self.width, width_of(taste_label(card)), *map(width_of, names))

    def places(self, meal: Sequence[Card], room: int) -> list[tuple[int, int]]:
        return flow([*map(self.width_of, meal)], room - 1)


_LOOKS = (
    _Look(*PICTURES[1], 2),
    _Look(*PICTURES[0], 2),
    _Look(*PICTURES[0], 0),
    _Look(7, 6, 0),
)


def _look_for(meal: Sequence[Card], width: int, height: int) -> _Look | None:
    """The fullest look in which the whole meal fits, if there is one."""
    fitting = (
        look for look in _LOOKS if (look.places(meal, width)[-1][1] + 1) * look.rows <= height
    )
    return next(fitting, None)


def draw_mat(
    mat: Scene,
    deck: Deck,
    player: Player,
    meal: Sequence[Card],
    title: Span,
    mark: str,
    chosen: Card | None,
) -> None:
    """Draws a player's mat. `meal` leaves out any dish that is still flying to it."""
    mat.wash(mix(MAT, mat.colour(title[1]), 0.08))
    _draw_bar(mat.region(0, 0, mat.width, 1), player, title, mark)
    _draw_meal(mat.region(0, 1, mat.width, mat.height - 1), deck, player, meal, chosen)


def _draw_bar(bar: Scene, player: Player, title: Span, mark: str) -> None:
    """Draws the top row of a mat: whose it is, and how many cards they hold."""
    colour = bar.colour(title[1])
    bar.wash(colour if mark else mix(BLACK, colour, 0.15))
    held = f"{player.hand_size} card{'s' if player.hand_size != 1 else ''}"
    if bar.width < 24 and width_of(f" {title[0]} {held}") > bar.width:
        held = f"▮{player.hand_size}"
    bar.right(0, [(held, "black" if mark else "text")])
    name = clip(title[0], bar.width - width_of(held) - 2)
    bar.put(0, 0, f"{mark or ' '}{name}", "black bold" if mark else f"{title[1]} bold")


def _draw_meal(
    scene: Scene, deck: Deck, player: Player, meal: Sequence[Card], chosen: Card | None
) -> None:
    top = _draw_needs(scene, player, chosen)
    across = 6 if scene.width >= 6 * _ICON_PITCH else 3
    icon_rows = len(TASTES) // across * _ICON_ROWS
    left_over = scene.height - top - icon_rows
    # The icons give way to the dishes, which are what players choose among.
    if (
        scene.width >= 3 * _ICON_PITCH
        and left_over >= _LOOKS[2].rows
        and (not player.meal or _look_for(player.meal, scene.width, left_over))
    ):
        _draw_icons(scene.region(0, top, scene.width, icon_rows), player, across)
        top += icon_rows
    below = scene.region(0, top, scene.width, scene.height - top)
    chosen = chosen if chosen in meal else None
    if not meal:
        if below.height:
            below.centre(below.height // 2, "No dishes yet", "muted")
    elif look := _look_for(meal, below.width, below.height):
        _draw_dishes(below, deck, meal, chosen, look)
    else:
        list_dishes(below, meal, chosen, name_chosen=False)


def _draw_needs(scene: Scene, player: Player, chosen: Card | None) -> int:
    """Names the tastes that the meal lacks, or else its chosen dish. Returns the rows used."""
    words = needs(player, is_brief=bool(player.meal) or scene.height < 6)
    places = flow([len(word) for word, _ in words], scene.width - 1)
    strip = scene.region(0, 0, scene.width, places[-1][1] + 1)
    strip.wash(GOLD if chosen else BLACK)
    if chosen:
        strip.put(0, 0, clip(f"▸{chosen.name}", strip.width), "black bold")
    else:
        for word, (x, y) in zip(words, places, strict=True):
            strip.put(1 + x, y, *word)
    return strip.height


def _draw_icons(scene: Scene, player: Player, across: int) -> None:
    """Draws the six tastes: bright if the meal has them, or else dark and in brackets."""
    scene.wash(BLACK)
    pitch = min(scene.width // across, 12)
    left = (scene.width - across * pitch + 1) // 2
    for at, taste in enumerate(TASTES):
        x, y = left + at % across * pitch, at // across * _ICON_ROWS
        slot = scene.region(x, y, pitch - 1, _ICON_ROWS)
        icon, has, ink = SPRITES(taste), taste in player.tastes, TASTE_INKS[taste]
        slot.stand(icon if has else in_shadow(icon, 0.85, _LACKING), slot.width / 2, 6)
        if has:
            slot.fill(0, 6, slot.width, 2, slot.colour(ink))
        slot.centre(3, taste if has else f"({taste})", "black bold" if has else ink)


def _draw_dishes(
    scene: Scene, deck: Deck, meal: Sequence[Card], chosen: Card | None, look: _Look
) -> None:
    places = look.places(meal, scene.width)
    top = (scene.height - (places[-1][1] + 1) * look.rows + 1) // 2
    ends = {row: x + look.width_of(card) for card, (x, row) in zip(meal, places, strict=True)}
    ground = look.height // 2
    for card, (x, row) in zip(meal, places, strict=True):
        left, y = x + (scene.width - ends[row] + 1) // 2, top + row * look.rows
        tile = scene.region(left, y, look.width_of(card), look.rows)
        tile.stand(deck.picture(card, look.width, look.height), tile.width / 2, look.height)
        label = taste_label(card)
        tile.centre_line(ground, label)
        for at, line in enumerate(wrap(card.name, 12, 2) if look.name_rows else (), ground + 1):
            tile.centre(at, line, "text")
        if card == chosen:
            beside = left + (tile.width - width_of(label)) // 2 - 1
            scene.put(beside, y + ground, "▸", "accent bold")
