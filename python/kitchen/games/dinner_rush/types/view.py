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


class Swing(Frozen, frozen=True):
    at: int
    speed: int
    low: int
    high: int


class Dish(Frozen, frozen=True):
    name: str
    # `None` for a viewer who doesn't hold the card, or has put it down.
    card: Recipe | None
    stack: tuple[Die, ...]
    offsets: tuple[int, ...]
    tray: tuple[Die, ...]


class Ticket(Frozen, frozen=True):
    recipe: Recipe
    called: bool
    told: bool
    in_stock: bool


class HeadChefPane(Frozen, frozen=True):
    tickets: tuple[Ticket, ...]
    held: int
    chosen: int
    # The part to read next: 0 is the name, then come the ingredients, and last the quality.
    next_part: int
    is_reading: bool
    speaking: int
    asked: int | None
    is_doubting: bool
    checking: Dish | None
    covered: int


class Words(Frozen, frozen=True):
    card: int
    name: str
    part: int
    dice: int
    ingredient: Ingredient | None
    quality: int | None
    # How far the words have been spoken, and how far they have faded, in thousandths.
    spoken: int
    faded: int


class Flying(Frozen, frozen=True):
    colour: Colour
    mark: int
    flown: int


class Cooked(Frozen, frozen=True):
    die: Die
    grill: int


class Finger(Frozen, frozen=True):
    on: Literal["pantry", "die", "hand", "rail"]
    colour: Colour | None = None
    at: int | None = None


class Mark(Frozen, frozen=True):
    at: int
    grill: int | None


class LineCookPane(Frozen, frozen=True):
    ticket: int | None
    ticket_name: str
    rail: tuple[int, ...]
    heard: tuple[Words, ...]
    notes: tuple[Words, ...]
    has_asked: bool
    pantry: tuple[int, ...]
    hand: tuple[Colour, ...]
    flying: tuple[Flying, ...]
    cooked: tuple[Cooked, ...]
    floor: tuple[Colour, ...]
    finger: Finger
    grills: tuple[tuple[int, int], ...]
    room: tuple[int, ...]
    aim: Swing
    marks: tuple[Mark, ...]


class SousChefPane(Frozen, frozen=True):
    dish: Dish | None
    is_card_up: bool
    chosen: int
    tongs: Swing | None
    busy: int
    is_calm: bool
    reach: int
    safe: tuple[int, int]
    is_safe: bool


class Price(Frozen, frozen=True):
    die: Die
    left: int
    kills: int


class ServerPane(Frozen, frozen=True):
    ready: tuple[Dish, ...]
    dish: Dish | None
    chosen: int
    lean: int
    pace: int
    crowds: tuple[bool, ...]
    is_halted: bool
    kept: int
    most_kept: int
    may_leave: bool
    prices: tuple[Price, ...]


class Cost(Frozen, frozen=True):
    cause: Literal["drops", "refunds", "stillness", "early_flips", "small_tips"]
    role: Role
    count: int
    dollars: int


class Sign(Frozen, frozen=True):
    name: str
    role: Role
    helps: bool


class Day(Frozen, frozen=True):
    """What a pack's twists add to a shift, as on a day of Restaurant Week."""

    name: str
    # In dollars.
    goal: int
    signs: tuple[Sign, ...]
    cold_grills: tuple[int, ...]
    is_dark: bool
    critic: int
    party_lacks: int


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


class View(Frozen, frozen=True):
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
    alarm: Literal["start", "calm", "racing", "soon", "now", "last_orders"]
    earned_cents: int
    refunds_cents: int
    queued: int
    most_queued: int
    is_plating: bool
    on_the_pass: int
    errand: Literal["free", "carrying", "checking", "tipping", "returning"]
    progress: int
    price: Price | None
    in_service: int
    costs: tuple[Cost, ...]
    head_chef: HeadChefPane | None
    line_cook: LineCookPane | None
    sous_chef: SousChefPane | None
    server: ServerPane | None
    # For each role, what its dropped dishes would have earned.
    waste_cents: tuple[int, ...]
    day: Day | None

    @property
    def cents(self) -> int:
        return self.earned_cents
