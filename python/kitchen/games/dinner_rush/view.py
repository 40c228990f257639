"""What a role sees. Times are in ticks of 10 ms."""

from typing import Literal

from kitchen.core.types import Frozen

Colour = Literal["green", "yellow", "brown"]
Role = Literal["head-chef", "line-cook", "sous-chef", "server"]
Ending = Literal["lost", "time", "closed"]
COLOURS: tuple[Colour, ...] = ("green", "yellow", "brown")
ROLE_TITLES: dict[Role, str] = {
    "head-chef": "Head Chef",
    "line-cook": "Line Cook",
    "sous-chef": "Sous-Chef",
    "server": "Server",
}


class Die(Frozen, frozen=True):
    colour: Colour
    face: int


class Ingredient(Frozen, frozen=True):
    colour: Colour
    numbers: tuple[int, ...]


class Recipe(Frozen, frozen=True):
    card: int
    name: str
    stack: tuple[Ingredient, ...]
    quality: int


class Dish(Frozen, frozen=True):
    recipe: Recipe
    stack: tuple[Die, ...]
    offsets: tuple[int, ...]
    tray: tuple[Die, ...]
    total: int


class Ticket(Frozen, frozen=True):
    recipe: Recipe
    called: bool
    possible: bool


class Swing(Frozen, frozen=True):
    at: int
    speed: int
    low: int
    high: int


class Cooked(Frozen, frozen=True):
    die: Die
    grill: int
    slot: int | None


class Flight(Frozen, frozen=True):
    colour: Colour
    towards: int
    left: int


class HeadChefPane(Frozen, frozen=True):
    tickets: tuple[Ticket, ...]
    chosen: int
    rail_is_full: bool
    may_urge: bool
    may_close: bool
    checking: Dish | None


class LineCookPane(Frozen, frozen=True):
    rail: tuple[Recipe, ...]
    ticket: Recipe | None
    slot: int
    set: tuple[Die | None, ...]
    suits: tuple[bool, ...]
    ready: bool
    total: int
    tip_dollars: int
    pantry: tuple[int, ...]
    cooked: tuple[Cooked, ...]
    grills: tuple[tuple[int, int], ...]
    dice_per_grill: int
    full: tuple[bool, ...]
    aimed: int | None
    aim: Swing
    flight: Flight | None
    flight_time: int
    urged: bool


class SousChefPane(Frozen, frozen=True):
    dish: Dish | None
    queued: int
    plates: int
    chosen: int
    tongs: Swing
    reach: int
    safe: tuple[int, int]
    settling: int
    is_safe: bool
    steady: int
    most_steady: int


class ServerPane(Frozen, frozen=True):
    errand: Literal["free", "mopping", "carrying", "checking", "tipping", "returning"]
    ready: tuple[Dish, ...]
    dish: Dish | None
    chosen: int
    lean: int
    progress: int
    puddles: tuple[int, ...]
    kept: int
    most_kept: int
    may_leave: bool
    spoils: tuple[int, ...]


class Note(Frozen, frozen=True):
    text: str
    tone: Literal["good", "plain", "bad"]
    fresh: bool


class Station(Frozen, frozen=True):
    role: Role
    seat: int
    held: bool
    note: Note | None
    drops: int
    busy: int
    streak: int
    best_streak: int


class Shift(Frozen, frozen=True):
    """What the view of every edition has."""

    started: bool
    timed: bool
    auto_flip: bool
    drill: Role | None
    clock: int
    sand: int
    full_sand: int
    wasted_sand: int
    undrawn: int
    flips_left: int
    dice_left: tuple[int, ...]
    tips_cents: int
    sales_cents: int
    sold: int
    throws: int
    misses: int
    stars: int
    star_dollars: tuple[int, ...]
    ending: Ending | None
    stations: tuple[Station, ...]

    @property
    def cents(self) -> int:
        return self.tips_cents + self.sales_cents


class View(Shift, frozen=True):
    head_chef: HeadChefPane | None
    line_cook: LineCookPane | None
    sous_chef: SousChefPane | None
    server: ServerPane | None
    # For each role, what its dropped dishes would have earned.
    waste_cents: tuple[int, ...] = ()
