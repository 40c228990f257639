"""What a host needs of a game. `games/kit.py` has the whole of what a game provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from kitchen.core import setups
from kitchen.core.outcome import Outcome, Score
from kitchen.core.session import Session
from kitchen.core.types import BOTS, E, GameFacts, M, Told, V
from kitchen.storage import packs

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.host.guide import Guide


class GameRules(ABC, Generic[V, E, M]):
    name: str
    title: str
    default_pack: str
    # Who sits down when nobody says otherwise.
    default_players: tuple[str, ...]
    # Whether people who share a screen need a curtain between their turns.
    has_secrets = False
    # Each bot's rating, which never moves. A game that no one side wins has none.
    bot_ratings: ClassVar[Mapping[str, int]] = {}
    # A catalogue holds a game's newest edition, which leads to the one before.
    edition = 1
    earlier: Any = None

    def editions(self) -> list[Self]:
        """The newest first."""
        return [self, *(self.earlier.editions() if self.earlier else ())]

    def played_with(self, rules: Mapping[str, str]) -> Self:
        """The edition that these rules name. A save or a program that names none has the first."""
        edition = setups.edition_of(self.name, rules) if self.earlier else 1
        return next(book for book in self.editions() if book.edition <= edition)

    def named_in(self, rules: Mapping[str, str]) -> dict[str, str]:
        """These rules, for this edition unless they name another."""
        return ({"edition": str(self.edition)} if self.edition > 1 else {}) | dict(rules)

    @property
    @abstractmethod
    def codec(self) -> "Codec[V, E, M]": ...

    @abstractmethod
    def guide(self) -> "Guide[E]": ...

    def score(self, view: V) -> Score:
        """What a game is worth, where winning is not all."""
        return Score()

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        """The name of the drill that these rules make, which is kept only as a personal best."""
        return None

    def waits_for_the_start(self, move: M) -> bool:
        """Whether a tap in the countdown is kept, and played when time starts."""
        return False

    def patience(self, view: V, news: Sequence[Told[E]]) -> float:
        """How long a bot leaves a position up after this news, as a share of the usual."""
        return 1.0

    def seat_title(self, seat: int, seats: int) -> str:
        return f"Player {seat + 1}"

    def recap(self, events: Sequence[Told[E]], seat: int) -> list[str]:
        """What the curtain tells a seat of these public events."""
        return []

    @property
    def bots(self) -> Sequence[str]:
        """The weakest first. Only a game with turns has an expert."""
        return BOTS[:-1] if self.facts.real_time else BOTS

    @property
    def facts(self) -> GameFacts:
        return setups.game_facts(self.name, self.edition)

    def pack(self, choice: str | Path | None = None) -> packs.Pack:
        if choice is None:
            return packs.built_in(self.name, self.default_pack)
        return packs.find(self.name, choice)

    def start(
        self,
        players: Sequence[str],
        rules: Mapping[str, str],
        pack: packs.Pack | None = None,
        seed: int | None = None,
    ) -> Session:
        text = (pack or self.pack()).text
        setup = setups.prepare(self.name, text, self.named_in(rules), len(players))
        return Session.start(setup, players, seed)

    def outcome(self, session: Session) -> Outcome:
        facts = session.facts
        return Outcome(
            game=facts.game,
            edition=self.edition,
            players=facts.players,
            titles=facts.titles,
            pack_name=facts.pack_name,
            house_rules=setups.house_rules(facts.game, facts.rules),
            rewinds=facts.rewinds,
            is_over=session.native.is_over,
            winners=tuple(session.native.winners),
            drill=self.drill_of(facts.rules),
            hints=facts.hints,
            resigned=facts.resigned,
            score=self.score(self.codec.view(session, "public")),
        )
