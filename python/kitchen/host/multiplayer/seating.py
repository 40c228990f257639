"""Tracks who has which seat in a room, and who may take one."""

import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from kitchen.core import KitchenError
from kitchen.core.text import name_key, printable
from kitchen.core.types import is_bot, title_of
from kitchen.host.multiplayer import passwords
from kitchen.host.multiplayer.messages import Join, Member, SeatInfo, Watcher
from kitchen.host.opening import moved_round

MAX_NAME, SEAT_WORDS = 24, 3
# After a wrong seat password, all seat passwords are refused for this long.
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
        """The round-trip time, rounded to 5 ms so that the figure on the screen stays steady."""
        delay = self.member.delay if self.member and self.is_here else None
        return None if delay is None else round(delay * 200) * 5


@dataclass(eq=False)
class Slot:
    # The player's name in the session. Empty for a guest's seat that nobody has taken yet.
    player: str
    is_for_guests: bool
    guest: Guest | None = None

    @property
    def is_free(self) -> bool:
        return self.is_for_guests and not self.guest

    @property
    def is_empty(self) -> bool:
        return self.is_for_guests and not (self.guest and self.guest.is_here)


class Seating:
    def __init__(
        self, players: Sequence[str], for_guests: Collection[int], check_name: Callable[[str], None]
    ) -> None:
        self._check_name = check_name
        self.slots = [Slot(name, at in for_guests) for at, name in enumerate(players)]
        self.guests: list[Guest] = []
        self._numbers, self._locked_until = itertools.count(1), 0.0

    def guest_of(self, member: Member) -> Guest | None:
        return next((guest for guest in self.guests if guest.member is member), None)

    def seats_of(self, member: Member) -> tuple[int, ...]:
        def is_theirs(slot: Slot) -> bool:
            if member.is_host:
                return not slot.is_for_guests and not is_bot(slot.player)
            return bool(slot.guest and slot.guest.member is member)

        return tuple(at for at, slot in enumerate(self.slots) if is_theirs(slot))

    @property
    def watchers(self) -> list[Guest]:
        seated = [slot.guest for slot in self.slots]
        return [guest for guest in self.guests if guest not in seated]

    def name_of(self, member: Member) -> str:
        if not member.is_host:
            return guest.name if (guest := self.guest_of(member)) else ""
        return " and ".join(self.slots[at].player for at in self.seats_of(member)) or "The host"

    def move_round(self) -> None:
        self.slots = moved_round(self.slots)

    def arrive(self, member: Member) -> Guest:
        self.guests.append(guest := Guest(next(self._numbers), member))
        return guest

    def reserve(self, seat: int, words: str) -> None:
        """Reserves a seat for its absent player. If `words` is empty, it gets a new password."""
        slot = self.slots[seat]
        slot.guest = Guest(next(self._numbers), None, name=slot.player)
        slot.guest.words = words or slot.guest.words
        self.guests.append(slot.guest)

    def owner_of(self, words: str, now: float) -> Guest | None:
        """The seated guest who has this password, if any. A wrong guess starts a short lockout."""
        if now < self._locked_until:
            return None
        seated = [slot.guest for slot in self.slots if slot.guest]
        owners = [guest for guest in seated if passwords.matches(words, guest.words)]
        self._locked_until = now + WRONG_WORDS_SECONDS * (not owners)
        return next(iter(owners), None)

    def forget(self, guest: Guest) -> None:
        self.guests.remove(guest)
        for slot in self.slots:
            if slot.guest is guest:
                slot.guest = None

    def _checked(self, typed: str, guest: Guest, seat: int | None) -> str:
        name = printable(" ".join(typed.split()))
        if not name_key(name) or len(name) > MAX_NAME:
            raise KitchenError(f"Type a name of 1 to {MAX_NAME} characters.")
        self._check_name(name)
        taken = [slot.player for at, slot in enumerate(self.slots) if at != seat]
        taken += [other.name for other in self.guests if other is not guest]
        if name_key(name) in map(name_key, taken):
            raise KitchenError(f"Someone here is already called {name}.")
        return name

    def join(self, guest: Guest, join: Join) -> None:
        """Lets a guest sit, watch or ask for an absent player's seat, or raises `KitchenError`."""
        if guest not in self.watchers:
            return
        slot = None if join.seat is None else self.slots[join.seat]
        if slot and not (slot.is_free or slot.is_empty):
            raise KitchenError("Someone has just taken that seat.")
        if slot and not slot.is_free:
            # Someone who gives a name of their own may watch while they wait.
            if not guest.name and name_key(join.name) not in ("", name_key(slot.player)):
                guest.name = self._checked(join.name, guest, None)
            guest.wants = join.seat
            return
        guest.name = self._checked(join.name or (slot.player if slot else ""), guest, join.seat)
        guest.wants = None
        if slot:
            self.seat(guest, slot)

    def seat(self, guest: Guest, slot: Slot) -> None:
        slot.guest, slot.player, guest.wants = guest, guest.name, None

    @property
    def lacks_a_player(self) -> bool:
        return any(slot.is_empty for slot in self.slots)

    def described(self, roles: Sequence[str]) -> tuple[list[SeatInfo], list[Watcher]]:
        watchers = [
            Watcher(watcher.number, watcher.name, watcher.milliseconds, watcher.wants)
            for watcher in self.watchers
        ]
        return [*map(_seat_info, roles, self.slots)], watchers


def _seat_info(role: str, slot: Slot) -> SeatInfo:
    if is_bot(slot.player):
        return SeatInfo(role, title_of(slot.player), "bot")
    if not slot.guest:
        return SeatInfo(role, slot.player, "free" if slot.is_for_guests else "local")
    return SeatInfo(role, slot.player, "away" if slot.is_empty else "here", slot.guest.milliseconds)
