"""Who has which chair at a table with guests, and who may take one."""

import itertools
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from kitchen.core import KitchenError
from kitchen.core.text import printable
from kitchen.core.types import is_bot, title_of
from kitchen.host import passwords
from kitchen.host.opening import moved_round
from kitchen.host.roster import Chair, Join, Member, Watcher

MAX_NAME, SEAT_WORDS = 24, 3
# After wrong words for a chair, nobody's are looked at for this long.
WRONG_WORDS_SECONDS = 1.0


@dataclass(eq=False)
class Guest:
    number: int
    # `None` while they are away.
    member: Member | None
    words: str = field(default_factory=lambda: passwords.make(SEAT_WORDS))
    # Empty until they have chosen to sit or to watch.
    name: str = ""
    wants: int | None = None

    @property
    def is_here(self) -> bool:
        return self.member is not None and not self.member.is_silent

    @property
    def milliseconds(self) -> int | None:
        """To the nearest five, so that the figure on the screen is not always changing."""
        delay = self.member.delay if self.member and self.is_here else None
        return None if delay is None else round(delay * 200) * 5


@dataclass(eq=False)
class Place:
    # As the session spells it. A chair that no guest has had yet has none.
    player: str
    is_for_guests: bool
    guest: Guest | None = None

    @property
    def is_free(self) -> bool:
        return self.is_for_guests and not self.guest

    @property
    def is_empty(self) -> bool:
        return self.is_for_guests and not (self.guest and self.guest.is_here)


def _likeness(name: str) -> str:
    """Names that look alike are the same name."""
    seen = (it for it in unicodedata.normalize("NFKC", name) if unicodedata.category(it) != "Cf")
    return "".join(seen).casefold().strip()


class Seating:
    def __init__(
        self, players: Sequence[str], for_guests: Collection[int], check_name: Callable[[str], None]
    ) -> None:
        self._check_name = check_name
        self.places = [Place(name, at in for_guests) for at, name in enumerate(players)]
        self.guests: list[Guest] = []
        self._numbers, self._deaf_until = itertools.count(1), 0.0

    def guest_of(self, member: Member) -> Guest | None:
        return next((it for it in self.guests if it.member is member), None)

    def chairs_of(self, member: Member) -> tuple[int, ...]:
        def is_theirs(place: Place) -> bool:
            if member.is_host:
                return not place.is_for_guests and not is_bot(place.player)
            return bool(place.guest and place.guest.member is member)

        return tuple(at for at, place in enumerate(self.places) if is_theirs(place))

    @property
    def watchers(self) -> list[Guest]:
        seated = [place.guest for place in self.places]
        return [it for it in self.guests if it not in seated]

    def name_of(self, member: Member) -> str:
        if not member.is_host:
            return guest.name if (guest := self.guest_of(member)) else ""
        return " and ".join(self.places[at].player for at in self.chairs_of(member)) or "The host"

    def move_round(self) -> None:
        self.places = moved_round(self.places)

    def arrive(self, member: Member) -> Guest:
        self.guests.append(guest := Guest(next(self._numbers), member))
        return guest

    def reserve(self, chair: int, words: str) -> None:
        """Keeps a chair for its player, who is away. With no `words` it gets new ones."""
        place = self.places[chair]
        place.guest = Guest(next(self._numbers), None, name=place.player)
        place.guest.words = words or place.guest.words
        self.guests.append(place.guest)

    def owner_of(self, words: str, now: float) -> Guest | None:
        """The seated guest whose words these are."""
        if now < self._deaf_until:
            return None
        seated = [place.guest for place in self.places if place.guest]
        owners = [it for it in seated if passwords.matches(words, it.words)]
        self._deaf_until = now + WRONG_WORDS_SECONDS * (not owners)
        return next(iter(owners), None)

    def forget(self, guest: Guest) -> None:
        self.guests.remove(guest)
        for place in self.places:
            if place.guest is guest:
                place.guest = None

    def _checked(self, typed: str, guest: Guest, chair: int | None) -> str:
        name = printable(" ".join(typed.split()))
        if not _likeness(name) or len(name) > MAX_NAME:
            raise KitchenError(f"Type a name of 1 to {MAX_NAME} characters.")
        self._check_name(name)
        taken = [it.player for at, it in enumerate(self.places) if at != chair]
        taken += [it.name for it in self.guests if it is not guest]
        if _likeness(name) in map(_likeness, taken):
            raise KitchenError(f"Someone here is already called {name}.")
        return name

    def join(self, guest: Guest, join: Join) -> None:
        """Raises `KitchenError` with the reason if they can't."""
        if guest not in self.watchers:
            return
        place = None if join.chair is None else self.places[join.chair]
        if place and not (place.is_free or place.is_empty):
            raise KitchenError("Someone has just taken that seat.")
        if place and not place.is_free:
            # Someone who gives a name of their own may watch while they wait.
            if not guest.name and _likeness(join.name) not in ("", _likeness(place.player)):
                guest.name = self._checked(join.name, guest, None)
            guest.wants = join.chair
            return
        guest.name = self._checked(join.name or (place.player if place else ""), guest, join.chair)
        guest.wants = None
        if place:
            self.seat(guest, place)

    def seat(self, guest: Guest, place: Place) -> None:
        place.guest, place.player, guest.wants = guest, guest.name, None

    @property
    def is_short(self) -> bool:
        return any(place.is_empty for place in self.places)

    def described(self, roles: Sequence[str]) -> tuple[list[Chair], list[Watcher]]:
        watchers = [Watcher(it.number, it.name, it.milliseconds, it.wants) for it in self.watchers]
        return [*map(_chair, roles, self.places)], watchers


def _chair(role: str, place: Place) -> Chair:
    if is_bot(place.player):
        return Chair(role, title_of(place.player), "bot")
    if not place.guest:
        return Chair(role, place.player, "free" if place.is_for_guests else "local")
    return Chair(role, place.player, "away" if place.is_empty else "here", place.guest.milliseconds)
