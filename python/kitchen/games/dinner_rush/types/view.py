"""What a role sees. Times are in ticks of 10 ms, and patience is in thousandths."""

from typing import Literal

from kitchen.core.types import Frozen
from kitchen.games.dinner_rush.types.moves import Move
from kitchen.games.dinner_rush.types.pieces import Colour, Die, Ending, Ingredient, Recipe, Role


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
    # With notes, the sum of its dice.
    total: int | None
    patience: int | None


class Ticket(Frozen, frozen=True):
    recipe: Recipe
    in_stock: bool
    patience: int | None


class Called(Frozen, frozen=True):
    """An order that the Cook has, as the Head Chef sees it."""

    name: str
    is_asked: bool
    is_being_read: bool
    # Whether it has as many dice on the grills as it needs.
    is_down: bool


class HeadChefPane(Frozen, frozen=True):
    # Those not yet called. Empty for a viewer who doesn't hold the cards.
    tickets: tuple[Ticket, ...]
    called: tuple[Called, ...]
    is_doubting: bool
    checking: Dish | None


class Order(Frozen, frozen=True):
    """An order as the Cook has heard it. A part that is not yet said, or has faded, is `None`."""

    card: int
    name: str
    is_special: bool
    stack: tuple[Ingredient | None, ...]
    quality: int | None
    # How far its words have faded, in thousandths.
    faded: int
    is_being_read: bool
    is_asked: bool
    # Whether it has all its dice, so that a colour's key picks one up to throw again.
    is_full: bool
    patience: int | None
    # With notes: the sum of its dice on the grills, and whether they make the dish.
    total: int | None
    is_ready: bool


class Raw(Frozen, frozen=True):
    """A die in the Cook's hand, and the order that it is for."""

    colour: Colour
    card: int


class Flying(Frozen, frozen=True):
    colour: Colour
    card: int
    mark: int
    flown: int


class Cooked(Frozen, frozen=True):
    die: Die
    grill: int
    card: int
    is_turned: bool


class Mark(Frozen, frozen=True):
    at: int
    grill: int | None


class LineCookPane(Frozen, frozen=True):
    orders: tuple[Order, ...]
    # The place in `orders` of the one that the keys work on.
    chosen: int
    pantry: tuple[int, ...]
    hand: tuple[Raw, ...]
    # With notes, the colour that the chosen order lacks, or whose die fits it worst.
    lacking: Colour | None
    flying: tuple[Flying, ...]
    cooked: tuple[Cooked, ...]
    floor: tuple[Colour, ...]
    grills: tuple[tuple[int, int], ...]
    room: tuple[int, ...]
    aim: Swing
    marks: tuple[Mark, ...]


class SousChefPane(Frozen, frozen=True):
    dish: Dish | None
    is_card_up: bool
    # The gripped die's place on the tray.
    chosen: int
    tongs: Swing | None
    is_calm: bool
    is_steadied: bool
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
    lean: int
    pace: int
    crowds: tuple[bool, ...]
    kept: int
    most_kept: int
    may_leave: bool
    prices: tuple[Price, ...]


class Cost(Frozen, frozen=True):
    cause: Literal["drops", "refunds", "stillness", "early_flips", "small_tips", "walkouts"]
    role: Role
    count: int
    dollars: int


Look = Literal["truck", "diner", "hotel"]


class Sign(Frozen, frozen=True):
    name: str
    role: Role
    helps: bool
    family: str = ""
    # Only the venue has one.
    look: Look | None = None
    # How far it had grown before this shift, and its `when`, `if` and `do`.
    growth: int = 0
    reaction: dict[str, str] | None = None


class Tally(Frozen, frozen=True):
    """What a twist has done in this shift."""

    fired: int
    cents: int
    growth: int


class Earned(Tally, frozen=True):
    name: str


class Report(Frozen, frozen=True):
    """What a week keeps of a finished shift."""

    cents: int
    stars: int
    sold: int
    lost: int
    streak: int
    favours: int
    buzz: int
    # The mistake that cost most.
    cost: Cost | None
    cards: tuple[Earned, ...]


class Day(Frozen, frozen=True):
    """What a pack's twists add to a shift, as on a day of Restaurant Week."""

    name: str
    # In dollars.
    goal: int
    signs: tuple[Sign, ...]
    # One for each sign.
    tallies: tuple[Tally, ...]
    buzz: int
    # In ticks.
    hurry: int
    report: Report | None
    cold_grills: tuple[int, ...]
    is_dark: bool
    critic: int
    party_lacks: int

    @property
    def look(self) -> str:
        return next((sign.look for sign in self.signs if sign.look), "")


class Note(Frozen, frozen=True):
    text: str
    tone: Literal["good", "plain", "bad"]
    fresh: bool


class Chore(Frozen, frozen=True):
    """A stroke of a chore, on a track of 1000."""

    marker: int
    zone: tuple[int, int]
    # The Server's: -1 or 1 once the die has rolled out to the left or the right.
    side: int
    due_in: int


class Station(Frozen, frozen=True):
    role: Role
    seat: int
    held: bool
    has_work: bool
    is_behind: bool
    note: Note | None
    drops: int
    streak: int
    best_streak: int
    # The ticks in its gaps of over four seconds between taps.
    paused: int
    favours: int
    favours_done: int
    # Who its next favour would go to. With `None` it goes to a diner.
    helps: Role | None
    hits: int
    strokes: int
    chore: Chore | None
    # With hints, for its own player: the next move, and whether they have long been without one.
    hint: Move | None
    is_stuck: bool


class Diner(Frozen, frozen=True):
    number: int
    patience: int
    # Their dish, once it has been called.
    dish: str | None


class Habits(Frozen, frozen=True):
    """What a player's taps say of them."""

    tries: int
    misses: int
    # How late they steadily are, in milliseconds, or 0 if they are not. Early is negative.
    late: int
    is_missing: bool


class Player(Frozen, frozen=True):
    # The one of their stations that they are at.
    at: Role
    # The correction to their timing, in milliseconds.
    late: int
    is_wide: bool
    habits: Habits | None


class Extras(Frozen, frozen=True):
    """Which of our extras and assists are on."""

    prep: bool
    helping: bool
    diners: bool
    deliveries: bool
    last_orders: bool
    requests: bool
    simple: bool
    notes: bool
    hints: bool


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
    # Tickets that have been drawn, and not yet called.
    uncalled: int
    dealt: int
    bonus_cents: int
    # Dishes sold in a row.
    streak: int
    walkouts: int
    extras: Extras
    diners: tuple[Diner, ...]
    # By seat.
    players: tuple[Player, ...]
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
