"""Handles guests joining and leaving a multiplayer room, independently of the network."""

from collections.abc import Callable

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.types import STAND_IN, is_bot
from kitchen.host.multiplayer.match import Match
from kitchen.host.multiplayer.messages import (
    SHOUTS,
    Again,
    HostCommand,
    Join,
    Member,
    Reply,
    Request,
    Roster,
    Shout,
)
from kitchen.host.multiplayer.plans import Plan
from kitchen.host.multiplayer.seating import Guest, Seating, Slot
from kitchen.host.opening import AnyHost, Opener

NEWS_SECONDS, SHOUT_GAP_SECONDS = 3.0, 1.0


class Room:
    """A multiplayer room's members and current game. As with a host, the caller drives `step`."""

    def __init__(self, opener: Opener, plan: Plan) -> None:
        self._opener, self._plan = opener, plan
        self._seating = Seating(plan.players, plan.for_guests, plan.check_name)
        for seat, words in plan.reserved.items():
            self._seating.reserve(seat, words)
        self._match: Match | None = None
        self.wake: Callable[[], None] = lambda: None
        # Called with each piece of news.
        self.announce: Callable[[str], None] = lambda _: None
        # Called when the owner removes a guest, so that the room's code can be changed.
        self.on_removal: Callable[[], None] = lambda: None
        self.owner = Member(is_host=True)
        self.members = [self.owner]
        # Whether a game has ever started, and whether it was over when the room closed.
        self._has_begun, self._ended_over = bool(plan.reserved), False
        self._news = "", 0.0
        self._complaints: dict[Member, str] = {}
        self._shouted: dict[Member, float] = {}
        self._publish(0)

    @property
    def host(self) -> AnyHost | None:
        return self._match.host if self._match else None

    @property
    def is_over(self) -> bool:
        return bool(self._match and self._match.is_over)

    def admit(self, words: str, now: float) -> Member | None:
        """Adds a new guest, or a returning one by seat password. `None` if that is wrong."""
        member = Member()
        if not words:
            self._seating.arrive(member)
        elif guest := self._seating.owner_of(words, now):
            self._give_back(guest, member, now)
        else:
            return None
        self.members.append(member)
        self._publish(now)
        return member

    def _give_back(self, guest: Guest, member: Member, now: float) -> None:
        if guest.member:
            self._part(guest.member, "You have come back from another terminal.")
        guest.member = member
        self._tell(f"{guest.name} is back.", now)

    def keeps(self, words: str) -> bool:
        """Whether a seat is still reserved under this password, which must come from a roster."""
        is_held = any(slot.guest and slot.guest.words == words for slot in self._seating.slots)
        return is_held and self._has_begun and (bool(self.members) or not self._ended_over)

    def new_reservations(self) -> list[tuple[str, str]]:
        """The name and password of each reserved seat whose player has not been told it."""
        slots = (self._seating.slots[at] for at, words in self._plan.reserved.items() if not words)
        return [(slot.player, slot.guest.words) for slot in slots if slot.guest]

    def note_silence(self, member: Member, is_silent: bool, now: float) -> None:
        """Notes that a terminal has stopped or resumed responding. The game waits for players."""
        member.is_silent = is_silent
        if self._seating.seats_of(member):
            if self._match:
                self._match.note_silence(member)
            news = "is not answering" if is_silent else "is back"
            self._tell(f"{self._seating.name_of(member)} {news}.", now)

    def drop(self, member: Member, now: float, reason: str = "") -> None:
        """Removes a guest who has left. Once the game has begun, their seat stays reserved."""
        if member.farewell or not (guest := self._seating.guest_of(member)):
            return
        seats = self._seating.seats_of(member)
        is_kept = self._has_begun and seats
        self._part(member, reason or "You have left the table.")
        guest.member = None
        if not is_kept:
            for at in seats:
                self._seating.slots[at].player = self._plan.players[at]
            self._seating.forget(guest)
        if guest.name:
            self._tell(f"{guest.name} has left.", now)

    def _part(self, member: Member, farewell: str) -> None:
        member.farewell = farewell
        self.members.remove(member)
        if self._match:
            self._match.lose(member)
        self._complaints.pop(member, None)
        self._shouted.pop(member, None)

    def close(self, farewell: str = "The host has closed the table.") -> None:
        if self._match:
            self._ended_over = self._match.is_over
            self._match.close()
        self._match = None
        for member in self.members:
            member.farewell = farewell
        self.members.clear()

    def _tell(self, news: str, now: float) -> None:
        self._news = news, now + NEWS_SECONDS
        self.announce(news)

    def step(self, now: float) -> float | None:
        """Handles requests, advances the game and updates rosters. Returns when to call again."""
        for member in [*self.members]:
            while member.requests and not member.farewell:
                self._answer(member, member.requests.pop(0), now)
        if self.members and not self.host and not self._seating.lacks_a_player:
            try:
                self._begin(self._plan.open([slot.player for slot in self._seating.slots]))
            except KitchenError as error:
                self.close()
                self.owner.farewell = str(error)
        due = self._match.step(now) if self._match else None
        if self._match and (again := self._match.agreed):
            self._play_again(self._match.host.session, again)
            return self.step(now)
        self._publish(now)
        dues = [
            moment
            for moment in (due, self._news[1] if self._news[1] > now else None)
            if moment is not None
        ]
        return min(dues, default=None)

    def _answer(self, member: Member, request: Request, now: float) -> None:
        guest, match = self._seating.guest_of(member), self._match
        match request:
            case Join() if guest:
                self._join(member, guest, request, now)
            case Shout(number) if self._seating.seats_of(member) and now >= self._shouted.get(
                member, now
            ):
                self._shouted[member] = now + SHOUT_GAP_SECONDS
                self._tell(f"{self._seating.name_of(member)}: {SHOUTS[number]}", now)
            case Reply(agrees) if match and match.is_asking(member):
                match.reply(member, agrees)
                if not agrees:
                    self._tell(f"{self._seating.name_of(member)} says no to the undo.", now)
            case Again() if match:
                match.ask_for_more(member, request)
            case HostCommand() if member.is_host:
                self._obey(request, now)

    def _join(self, member: Member, guest: Guest, join: Join, now: float) -> None:
        self._complaints.pop(member, None)
        try:
            if not join.words:
                self._seating.join(guest, join)
            elif (owner := self._seating.owner_of(join.words, now)) and owner is not guest:
                self._seating.forget(guest)
                self._give_back(owner, member, now)
                return
            else:
                raise KitchenError("Those are not the words of a seat.")
        except KitchenError as error:
            self._complaints[member] = str(error)
            return
        doing = "sits down" if self._seating.seats_of(member) else "is watching"
        if guest.wants is not None:
            doing = f"asks for {self._seating.slots[guest.wants].player}'s seat"
        self._tell(f"{guest.name or 'Someone'} {doing}.", now)

    def _obey(self, order: HostCommand, now: float) -> None:
        seating = self._seating
        if order.kind in ("admit", "refuse", "dismiss"):
            guest = next(
                (watcher for watcher in seating.watchers if watcher.number == order.subject), None
            )
            if guest and order.kind == "dismiss":
                self._remove(guest)
            elif guest and guest.member and order.kind == "refuse":
                guest.wants, self._complaints[guest.member] = None, "The host has said no."
            elif guest and guest.wants is not None and seating.slots[guest.wants].is_empty:
                slot = seating.slots[guest.wants]
                self._release(slot)
                guest.name = slot.player or guest.name or f"Guest {guest.number}"
                seating.seat(guest, slot)
                self._tell(f"{guest.name} is back.", now)
            return
        slot = seating.slots[order.subject]
        if not slot.is_for_guests and not is_bot(slot.player):
            return
        if order.kind == "remove":
            self._remove(slot.guest)
        elif slot.is_empty:
            self._release(slot)
        slot.guest, slot.is_for_guests = None, order.kind != "bot"
        if order.kind == "bot":
            slot.player = STAND_IN
        elif not self.host or is_bot(slot.player):
            slot.player = ""
        what = "A bot has" if order.kind == "bot" else "Anyone may take"
        self._tell(f"{what} the seat of {self._plan.roles[order.subject]}.", now)

    def _release(self, slot: Slot) -> None:
        """Frees an absent guest's seat. They may rejoin, so the room's code is not changed."""
        if guest := slot.guest:
            if guest.member:
                self._part(guest.member, "The host gave your seat away while you were cut off.")
            self._seating.forget(guest)

    def _remove(self, guest: Guest | None) -> None:
        if guest:
            if guest.member:
                self._part(guest.member, "The host has removed you from the table.")
                self.on_removal()
            self._seating.forget(guest)

    def _begin(self, host: AnyHost) -> None:
        if self._match:
            self._match.close()
        host.wake, self._has_begun = lambda: self.wake(), True
        self._match = Match(host, self._seating, self.members)

    def _play_again(self, session: Session, again: Again) -> None:
        if again.rules is None:
            self._seating.move_round()
            self._begin(self._opener.rematch(session))
        else:
            self._begin(self._opener.retry(session, again.rules))

    def _waiting(self, member: Member) -> str:
        empty = [slot.player or "a guest" for slot in self._seating.slots if slot.is_empty]
        if empty and not self.is_over:
            return f"Waiting for {' and '.join(dict.fromkeys(empty))}"
        return self._match.waiting(member) if self._match else ""

    def _publish(self, now: float) -> None:
        seats, watchers = self._seating.described(self._plan.roles)
        for member in self.members:
            guest = self._seating.guest_of(member)
            member.roster = Roster(
                self._plan.game,
                seats,
                watchers,
                self._seating.seats_of(member),
                guest.words if guest else "",
                guest.name if guest else "",
                bool(self.host),
                self._waiting(member),
                bool(self._match and self._match.is_asking(member)),
                self._news[0] if now < self._news[1] else "",
                self._complaints.get(member, ""),
                guest.wants if guest else None,
            )
