"""Tracks who has which seat in a room, and who may take one."""

import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kitchen.core import KitchenError
from kitchen.core.text import name_key, printable
from kitchen.core.types import STAND_IN, is_bot, title_of
from kitchen.host.multiplayer import passwords
from kitchen.host.multiplayer.messages import ANY_SEAT, Join, Member, SeatInfo, Swap, Watcher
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
    # Whether they would rather watch than play, and when they last had a seat, in games.
    is_spectator: bool = False
    last_seated: int = -1
    # Whether they are away on a phone or in a browser, which will connect again by itself.
    is_expected: bool = False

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
    # The absent guest that a bot has stepped in for. They may take the seat back.
    kept_for: Guest | None = None
    is_ready: bool = False

    @property
    def is_free(self) -> bool:
        return self.is_for_guests and not self.guest

    @property
    def is_empty(self) -> bool:
        return self.is_for_guests and not (self.guest and self.guest.is_here)


class Seating:
    def __init__(self, check_name: Callable[[str], None]) -> None:
        self._check_name = check_name
        self.slots: list[Slot] = []
        self.guests: list[Guest] = []
        # The people at the host's keyboard.
        self.locals: list[str] = []
        # Whether the game has begun, after which a seat belongs to its player.
        self.is_settled = False
        # Whether bots will fill the free seats, so that anyone may have a bot's.
        self.is_flexible = False
        self._numbers, self.locked_until = itertools.count(1), 0.0

    def lay_out(self, players: Sequence[str], for_guests: Collection[int]) -> None:
        """Sets the seats of a planned game."""
        self.slots = [Slot(name, at in for_guests) for at, name in enumerate(players)]
        self.locals = [
            slot.player for slot in self.slots if not slot.is_for_guests and not is_bot(slot.player)
        ]

    def clear(self) -> None:
        """Takes the seats away after a game, and forgets those who have left for good."""
        self.slots, self.is_settled, self.is_flexible = [], False, False
        self.guests[:] = [guest for guest in self.guests if guest.member or guest.is_expected]
        for guest in self.guests:
            guest.wants = None

    @property
    def players(self) -> list[Guest]:
        """The guests who are here to play."""
        return [
            guest
            for guest in self.guests
            if guest.name and guest.is_here and not guest.is_spectator
        ]

    def line_up(self, seats: int) -> None:
        """Seats everyone for a game that was voted for. Whoever has waited longest comes first."""
        self.slots = [Slot(name, False) for name in self.locals[:seats]]
        self.slots += [Slot("", True) for _ in range(seats - len(self.slots))]
        self.is_flexible = True
        for guest in sorted(self.players, key=lambda guest: guest.last_seated):
            self.find_seat(guest)

    def find_seat(self, guest: Guest) -> None:
        """Gives a watcher the first free seat, if there is one."""
        if guest in self.watchers and (
            slot := next((slot for slot in self.slots if slot.is_free), None)
        ):
            self.seat(guest, slot)

    def fill(self, seats: int) -> None:
        """Puts bots in free seats until this many are taken, and takes the other free ones away."""
        for slot in self.slots:
            if slot.is_free and sum(not other.is_free for other in self.slots) < seats:
                slot.player, slot.is_for_guests = STAND_IN, False
        self.slots = [slot for slot in self.slots if not slot.is_free]

    def swap(self, member: Member, swap: Swap) -> None:
        if (
            swap.own in self.seats_of(member)
            and swap.other < len(self.slots)
            and not self.is_settled
        ):
            slots = self.slots
            slots[swap.own], slots[swap.other] = slots[swap.other], slots[swap.own]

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
        return " and ".join(self.locals) or "The host"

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
        """The guest who has this password, if any. A wrong guess starts a short lockout."""
        if now < self.locked_until:
            return None
        owners = [
            guest for guest in self.guests if guest.name and passwords.matches(words, guest.words)
        ]
        self.locked_until = now + WRONG_WORDS_SECONDS * (not owners)
        return next(iter(owners), None)

    def stand(self, guest: Guest) -> None:
        for slot in self.slots:
            if slot.guest is guest:
                slot.guest, slot.player = None, slot.player if self.is_settled else ""
                slot.is_ready = False

    def forget(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self.stand(guest)

    def checked(self, typed: str, guest: Guest | None = None, seat: int | None = None) -> str:
        """The name, tidied, if this guest may have it in this seat. Else it raises `KitchenError`."""
        name = printable(" ".join(typed.split()))
        if not name_key(name) or len(name) > MAX_NAME:
            raise KitchenError(f"Type a name of 1 to {MAX_NAME} characters.")
        self._check_name(name)
        # Someone who has gone, and has no seat, gives their name up.
        gone = [
            other
            for other in self.watchers
            if not other.member and name_key(other.name) == name_key(name)
        ]
        taken = [
            slot.player
            for at, slot in enumerate(self.slots)
            if at != seat and (not guest or slot.guest is not guest)
        ]
        taken += [other.name for other in self.guests if other is not guest and other not in gone]
        if name_key(name) in map(name_key, [*taken, *self.locals]):
            raise KitchenError(f"Someone here is already called {name}.")
        for other in gone:
            self.forget(other)
        return name

    def _seat_for(self, name: str) -> int | None:
        """An absent player's seat that has this name, or else a free one."""
        slots = [*enumerate(self.slots)]
        theirs = (
            at
            for at, slot in slots
            if slot.is_empty and name_key(name) == name_key(slot.player) != ""
        )
        return next(theirs, next((at for at, slot in slots if slot.is_free), None))

    def join(self, guest: Guest, join: Join) -> None:
        """Lets a guest sit, watch or ask for another's seat, or raises `KitchenError`."""
        if guest not in self.watchers:
            if join.seat is None and not self.is_settled:
                self.stand(guest)
                guest.is_spectator = True
            return
        seat = self._seat_for(join.name) if join.seat == ANY_SEAT else join.seat
        if seat is not None and seat >= len(self.slots):
            raise KitchenError("That seat has gone.")
        slot = None if seat is None else self.slots[seat]
        if slot and not (slot.is_empty or is_bot(slot.player)):
            raise KitchenError("Someone has just taken that seat.")
        guest.is_spectator = join.seat is None
        is_theirs = (
            slot
            and is_bot(slot.player)
            and (slot.kept_for is guest or (self.is_flexible and not self.is_settled))
        )
        if slot and not slot.is_free and not is_theirs:
            # Someone who gives a name of their own may watch while they wait.
            if not guest.name and (
                is_bot(slot.player) or name_key(join.name) not in ("", name_key(slot.player))
            ):
                guest.name = self.checked(join.name, guest)
            guest.wants = seat
            return
        guest.name = self.checked(
            join.name or guest.name or (slot.player if slot and slot.is_free else ""), guest, seat
        )
        guest.wants = None
        if slot:
            self.seat(guest, slot)

    def seat(self, guest: Guest, slot: Slot) -> None:
        slot.guest, slot.player, guest.wants = guest, guest.name, None
        slot.is_for_guests, slot.kept_for, slot.is_ready = True, None, False

    @property
    def lacks_a_player(self) -> bool:
        return any(slot.is_empty for slot in self.slots)

    def described(self, title: Callable[[int, int], str]) -> tuple[list[SeatInfo], list[Watcher]]:
        """`title` names a seat, given its number and the number of seats."""
        watchers = [
            Watcher(watcher.number, watcher.name, watcher.milliseconds, watcher.wants)
            for watcher in self.watchers
            if watcher.member
        ]
        return [
            _seat_info(title(at, len(self.slots)), slot) for at, slot in enumerate(self.slots)
        ], watchers


def _seat_info(role: str, slot: Slot) -> SeatInfo:
    if is_bot(slot.player):
        return SeatInfo(role, title_of(slot.player), "bot")
    if not slot.guest:
        return SeatInfo(role, slot.player, "free" if slot.is_for_guests else "local")
    state: Literal["away", "here"] = "away" if slot.is_empty else "here"
    return SeatInfo(role, slot.player, state, slot.guest.milliseconds, slot.is_ready)
