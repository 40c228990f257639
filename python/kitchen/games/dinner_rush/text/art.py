"""Formats money, stars, time and the faces that a recipe allows."""

from kitchen.games.dinner_rush.types.pieces import Ingredient
from kitchen.text.lines import clip, width_of

MOST_STARS = 4


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (MOST_STARS - earned)


def seconds(ticks: int) -> str:
    return f"{ticks // 100}.{ticks // 10 % 10} s"


def faces(ingredient: Ingredient) -> str:
    """The faces that a die may show, in seven characters at most: "any", "1 or 2", "2 to 5"."""
    numbers = ingredient.numbers
    if len(numbers) in (0, 6):
        return "any"
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]} to {numbers[-1]}"
    if len(numbers) == 5:
        return f"not {21 - sum(numbers)}"
    return (" or " if len(numbers) == 2 else "/").join(map(str, numbers))


def ingredient(wanted: Ingredient) -> str:
    allowed = faces(wanted)
    return f"any {wanted.colour}" if allowed == "any" else f"{wanted.colour} {allowed}"


def patience_ink(patience: int) -> str:
    return "good" if patience > 500 else "yellow" if patience > 200 else "bad"


def patience_bar(patience: int, width: int) -> tuple[str, str]:
    """A bar of what is left of a diner's patience, and its ink."""
    return ("━" * -(-patience * width // 1000)).ljust(
        width
    ), f"{patience_ink(patience)} bold raised"


def dish_name(name: str, width: int) -> str:
    """A dish's name or, if that is too long, its last words, as a kitchen would call it."""
    words = name.split()
    tails = (" ".join(words[at:]) for at, word in enumerate(words) if not at or not word.islower())
    return next((tail for tail in tails if width_of(tail) <= width), clip(name, width))
