"""The interface between a game and the shared screens."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from kitchen.core.outcome import Outcome
from kitchen.core.types import E, M, V
from kitchen.host.game_rules import Catalogue, GameRules
from kitchen.storage.keys import KeySet
from kitchen.text import standings
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line
from kitchen.ui.keys import SHARED

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaigns
    from kitchen.host.frames import Frame
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene
    from kitchen.ui.widgets.table import Table


class Exercise(NamedTuple):
    """A game set up for practice, listed under Learn."""

    kind: str
    label: str
    note: str
    players: Sequence[str]
    rules: Mapping[str, str]


class Level(NamedTuple):
    """House rules with a name."""

    name: str
    note: str
    rules: Mapping[str, str]


class NextSteps(NamedTuple):
    """What a result offers beside the same game again."""

    easier: Level | None = None
    harder: Level | None = None
    # The title of the guide that teaches what cost most.
    lesson: str = ""


class Prize(NamedTuple):
    """The stars and score on the result page. A game without stars shows a cup."""

    stars: int = 0
    most_stars: int = 0
    figure: str = ""


class Habits(NamedTuple):
    """What a player's taps in a real-time game say of them."""

    # How late they steadily are, in milliseconds, or 0 if they are not. Early is negative.
    late: int
    tries: int
    misses: int
    is_missing: bool


class GameUI(ABC, Generic[V, E, M]):
    """The base class of each game's `UI`. Its methods import lazily, so the menu starts fast."""

    rules: GameRules[V, E, M]
    keys: KeySet
    tagline = ""
    # What it is, in a line and in a few.
    summary = ""
    pitch = ""
    # A small picture for the menu, where there is no pixel art.
    cover: Sequence[Line] = ()
    # The campaign's name in the menu, or empty if the game has no campaign.
    campaign_title = ""
    # What its players call a pack.
    pack_title = "pack"

    @abstractmethod
    def table(self) -> "Table[V, E, M]": ...

    def paint_cover(self, scene: "Scene") -> None:
        return

    def headline(self, outcome: Outcome) -> str:
        return standings.headline(outcome)

    def story(
        self, frame: "Frame[V, E, M]", earlier: Sequence[Outcome] | None, width: int
    ) -> list[Line]:
        """Describes how a game ended. `earlier` has this game's other results, if they are known."""
        return [[(frame.last_word, "")]]

    def scores(self, outcomes: Sequence[Outcome]) -> list[Line]:
        return standings.scores(outcomes)

    def prize(self, outcome: Outcome) -> Prize:
        return Prize()

    def timeline(self, frame: "Frame[V, E, M]", width: int) -> list[Line]:
        """Builds a real-time game's review from its last frame."""
        return []

    def habits(self, frame: "Frame[V, E, M]", seat: int) -> Habits | None:
        """What a finished real-time game shows of a player's timing, if it shows enough."""
        return None

    def campaigns(self) -> "Campaigns | None":
        return None

    def exercises(self) -> Sequence[Exercise]:
        return ()

    def levels(self) -> Sequence[Level]:
        """The named sets of house rules that the lobby offers, the one for beginners first."""
        return ()

    def roles(self) -> Mapping[str, str]:
        """A short description of each role, by the title of its seat."""
        return {}

    def figure(self, seat: int) -> str:
        """The member of staff that the lobby draws in a seat. With none it draws a diner."""
        return ""

    def draw_level(self, at: int, canvas: Canvas) -> None:
        """Draws the picture of one of `levels`, in pixel art if the canvas is a `Scene`."""

    def draw_pack(self, pack: "Pack", canvas: Canvas) -> None:
        """Draws the picture of a pack, in the same way."""

    def next_steps(self, frame: "Frame[V, E, M]") -> NextSteps:
        """What suits a crew after this result."""
        return NextSteps()

    def rule_words(self, key: str, value: str) -> str:
        """A house rule's value, as a player would say it."""
        return standings.rule_in_words(key, value)

    def rule_title(self, key: str) -> str | None:
        """A house rule's label on the page of house rules, or `None` if it is not usually offered there."""
        return key.replace("_", " ").capitalize()


AnyGameUI = GameUI[Any, Any, Any]


def load(catalogue: Catalogue) -> dict[str, AnyGameUI]:
    """By name, the `UI` in each game's `ui.py`."""
    return {
        name: importlib.import_module(f"{game.package}.ui").UI for name, game in catalogue.items()
    }


def key_sets(games: Mapping[str, AnyGameUI]) -> list[KeySet]:
    return [*(game.keys for game in games.values()), *SHARED]
