"""Lays a menu out for printing: the recipes, and cards for the roles, grills, plates and stars."""

from kitchen.art.sprites import PROPS
from kitchen.games.dinner_rush import food
from kitchen.games.dinner_rush.menu import Menu
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, Recipe, Role
from kitchen.lab.printing import cards, rules
from kitchen.lab.printing.cards import CARD, Card, Deck, Printout, band
from kitchen.lab.printing.layout import Item, Panel, Rect, box, picture, tag, words
from kitchen.storage.packs import Pack, images
from kitchen.storage.packs.images import Image

# Each die's colour and printed width in mm, in proportion to the real dice (rule D2).
_DICE = {"green": ("#8fd08a", 26), "yellow": ("#f4d35e", 22), "brown": ("#d09a62", 19)}
_LEVELS = {"Easy": "#dcefd9", "Medium": "#fbeec1", "Hard": "#f6cfc9"}
_DIE_ROW, _GRILLS, _PLATES = 4.8, 6, 4
# Each role's job, and what each difficulty asks of it (rules D5 to D15).
_ROLES: dict[Role, tuple[str, dict[str, str]]] = {
    "head-chef": (
        "Flip the timer before it runs out, and draw recipes. Only you see them, so read them out. Check each dish that comes back.",
        {"Easy": "Two recipes a flip", "Hard": "Three recipes a flip"},
    ),
    "line-cook": (
        "Throw dice onto the grills, and throw again as you like. Pass a recipe's cooked dice on, faces unchanged. An overfull grill loses its dice.",
        {
            "Easy": "Two dice a grill",
            "Medium": "One die a grill",
            "Hard": "One, thrown from high up",
        },
    ),
    "sous-chef": (
        "Stack the dice on a plate with the tongs, in the card's order. If the stack falls or a die turns, the dish is dropped.",
        {"Easy": "Both hands", "Hard": "One hand"},
    ),
    "server": (
        "Bring each plate to the Head Chef without a fall. If the dish is right, keep two of its dice as tips, for good.",
        {"Easy": "Slide it", "Medium": "Carry it", "Hard": "Balance it on two fingers"},
    ),
}


def _side(recipe: Recipe, level: str, place: Rect) -> list[Item]:
    """One difficulty of a recipe: its stack, bottom first, above its quality and its price."""
    base = place.y + place.height - 9
    items: list[Item] = [
        box(place, _LEVELS[level], 2),
        words(level, place._replace(height=5), 3.2, is_bold=True),
        words(
            f"Sum {recipe.quality}+", place._replace(y=base + 0.4, height=4.6), 3.6, is_bold=True
        ),
        words(f"${recipe.quality / 2:.2f}", place._replace(y=base + 4.8, height=3.8), 3),
    ]
    for at, die in enumerate(recipe.stack):
        colour, width = _DICE[die.colour]
        spot = Rect.around(
            place.x + place.width / 2, base - (at + 0.5) * _DIE_ROW, width, _DIE_ROW - 0.5
        )
        faces = (" " if len(die.numbers) < 4 else "").join(map(str, die.numbers))
        items += [
            box(spot, colour, 1, stroke="#1b1917", stroke_width=0.15),
            words(f"{die.colour} {faces}", spot, 2.8, is_bold=True),
        ]
    return items


def _recipe(
    sides: tuple[Recipe, Recipe], text: str, image: Image | None, pack: Pack, credit: str
) -> Panel:
    height = 14.5 + _DIE_ROW * max(len(side.stack) for side in sides)
    top = cards.FOOT - cards.flavour_height(text) - bool(text) - height
    art = image or food.picture_of(sides[0].name, pack.text)
    items = cards.window(band(12.5, top - 14), cards.SLATE, art)
    for side, level, place in zip(
        sides, ("Easy", "Hard"), band(top, height).columns(2, 1), strict=True
    ):
        items += _side(side, level, place)
    return cards.face(sides[0].name, credit, *items, text=text)


def _role(role: Role, credit: str) -> Panel:
    job, levels = _ROLES[role]
    items = [
        *cards.window(band(12.5, 17), cards.SLATE, PROPS(role)),
        words(job, band(30.5, 24), 3.2),
    ]
    for at, (level, task) in enumerate(levels.items(), 3 - len(levels)):
        row = band(55.5 + 8.7 * at, 8)
        items += [
            box(row, _LEVELS[level], 2),
            words(level, row._replace(width=18), 3.2, is_bold=True),
            words(task, row._replace(x=row.x + 18, width=row.width - 19), 3),
        ]
    return cards.face(ROLE_TITLES[role], credit, *items)


def _stars(menu: Menu, credit: str) -> Panel:
    items: list[Item] = []
    for level, place in zip(("Easy", "Hard"), band(12.5, 68).columns(2, 1), strict=True):
        items += [
            box(place, _LEVELS[level], 2),
            words(level, place._replace(height=8), 4, is_bold=True),
        ]
        for count, price in enumerate(menu.stars[level.lower()], 1):
            y, middle = place.y - 3 + 14.5 * count, place.x + place.width / 2
            spots = (
                Rect.around(middle + 6 * (at - (count - 1) / 2), y, 5.5, 5.5) for at in range(count)
            )
            items += [picture(PROPS("star-medium"), spot) for spot in spots]
            items.append(words(f"${price}", Rect.around(middle, y + 6, 24, 6), 4.2, is_bold=True))
    return cards.face("Stars", credit, *items)


def _grill(credit: str) -> Panel:
    bars = (box(Rect(7, 16 + 7.4 * at, 49, 1.8), "#9aa0a6", 0.9) for at in range(9))
    return cards.face("Grill", credit, box(band(12.5, 68), "#3a3633", 2.5), *bars)


def _plate(credit: str) -> Panel:
    look = {"cx": CARD.width / 2, "cy": 46, "fill": "#f6f0e4", "stroke": "#5b9be0"}
    return cards.face(
        "Plate", credit, *(tag("circle", r=r, stroke_width=r / 22, **look) for r in (27, 19))
    )


def printout(pack: Pack, credit: str, markdown: str) -> Printout:
    menu = Menu.of(pack)
    recipes = [
        Card(easy.name, _recipe((easy, hard), text, image, pack, credit))
        for easy, hard, text, image in zip(
            menu.easy, menu.hard, menu.texts, images.of_cards(pack), strict=True
        )
    ]
    kitchen = [
        *(
            Card(ROLE_TITLES[role], _role(role, credit), 1, job)
            for role, (job, _) in _ROLES.items()
        ),
        Card("Stars", _stars(menu, credit)),
        Card("Grill", _grill(credit), _GRILLS),
        Card("Plate", _plate(credit), _PLATES),
    ]
    decks = [
        Deck("recipes", recipes, cards.back("Dinner Rush", "#96302c", PROPS("server"))),
        Deck("kitchen", kitchen, cards.back("Dinner Rush", cards.SLATE, PROPS("head-chef"))),
    ]
    needs = (
        "Thirty dice, a pair of tongs and a 30-second sand timer. Sleeve the recipes, or print the "
        "sheet of backs behind each of theirs. This menu's star prices are on the Stars card."
    )
    # The rest of our rules stand in for hands and tongs.
    return Printout(needs, rules.for_paper(markdown, lambda rule: rule == "D20"), decks)
