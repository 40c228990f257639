"""Who is in a room: guests as they come, go and return, and what the host does about them."""

from collections.abc import Callable

from kitchen.core import KitchenError
from kitchen.core.types import STAND_IN, is_bot
from kitchen.host.multiplayer.messages import HostCommand, Join, Member
from kitchen.host.multiplayer.seating import Guest, Seating, Slot

NEWS_SECONDS = 3.0
# How many absent guests with no seat are remembered.
MOST_EXPECTED = 24


class Company:
    def __init__(self, seating: Seating, has_screen: bool) -> None:
        self.seating, self._has_screen = seating, has_screen
        self.owner = Member(is_host=True)
        self.members = [self.owner]
        # The latest news, and when it fades.
        self.news = "", 0.0
        self.complaints: dict[Member, str] = {}
        # Called with each piece of news.
        self.announce: Callable[[str], None] = lambda _: None
        # Called when a guest is removed, so that the room's code can be changed.
        self.on_removal: Callable[[], None] = lambda: None
        # Called with each member who leaves.
        self.on_parting: Callable[[Member], None] = lambda _: None

    @property
    def leader(self) -> Member | None:
        """Who gives the host's orders. With no screen it is the earliest guest who is here."""
        if self._has_screen:
            return self.owner
        return next(
            (guest.member for guest in self.seating.guests if guest.name and guest.is_here), None
        )

    def tell(self, news: str, now: float) -> None:
        self.news = news, now + NEWS_SECONDS
        self.announce(news)

    def admit(self, words: str, now: float, *, only_if_away: bool = False) -> Member | None:
        """Adds a new guest, or a returning one by their password. `None` if that opens nothing."""
        member = Member()
        if not words:
            self.seating.arrive(member)
        elif (guest := self.seating.owner_of(words, now)) and not (only_if_away and guest.is_here):
            self._give_back(guest, member, now)
        else:
            return None
        self.members.append(member)
        return member

    def _give_back(self, guest: Guest, member: Member, now: float) -> None:
        if guest.member:
            self.part(guest.member, "You have come back from another screen.")
        guest.member, guest.is_expected = member, False
        self.offer_seat(guest)
        self.tell(f"{guest.name} is back.", now)

    def offer_seat(self, guest: Guest) -> None:
        """Seats a player who missed the line-up of a game that has yet to begin."""
        if (
            guest in self.seating.players
            and self.seating.is_flexible
            and not self.seating.is_settled
        ):
            self.seating.find_seat(guest)

    def drop(self, member: Member, now: float, reason: str, may_return: bool) -> None:
        """Removes a guest who has left. A seat in a game that has begun stays theirs."""
        seating = self.seating
        if member.farewell or not (guest := seating.guest_of(member)):
            return
        is_kept = seating.is_settled and seating.seats_of(member)
        self.part(member, reason or "You have left the table.")
        guest.member, guest.wants = None, None
        if may_return and guest.name:
            guest.is_expected = True
            for oldest in [other for other in seating.watchers if not other.member][
                :-MOST_EXPECTED
            ]:
                seating.forget(oldest)
        elif not is_kept:
            seating.forget(guest)
        if guest.name:
            self.tell(f"{guest.name} {'is cut off' if may_return else 'has left'}.", now)

    def part(self, member: Member, farewell: str) -> None:
        member.farewell = farewell
        self.members.remove(member)
        self.on_parting(member)
        self.complaints.pop(member, None)

    def join(self, member: Member, join: Join, now: float) -> None:
        seating = self.seating
        if not (guest := seating.guest_of(member)):
            return
        self.complaints.pop(member, None)
        try:
            if not join.words:
                seating.join(guest, join)
            elif (owner := seating.owner_of(join.words, now)) and owner is not guest:
                seating.forget(guest)
                self._give_back(owner, member, now)
                return
            else:
                raise KitchenError("Those are not the words of a seat.")
        except KitchenError as error:
            self.complaints[member] = str(error)
            return
        doing = (
            "sits down"
            if seating.seats_of(member)
            else "is watching"
            if seating.slots or guest.is_spectator
            else "is here"
        )
        if guest.wants is not None:
            player = seating.slots[guest.wants].player
            doing = f"asks for {'a bot' if is_bot(player) else player}'s seat"
        self.tell(f"{guest.name or 'Someone'} {doing}.", now)

    def may_order(self, member: Member, order: HostCommand) -> bool:
        """The leader may give any order, and any player may put a bot in for someone who is away."""
        slots = self.seating.slots
        if order.kind in ("admit", "refuse", "dismiss"):
            return member is self.leader
        if order.subject >= len(slots):
            return False
        is_away = slots[order.subject].guest and slots[order.subject].is_empty
        return member is self.leader or bool(
            order.kind == "bot" and is_away and self.seating.seats_of(member)
        )

    def obey(self, order: HostCommand, now: float) -> None:
        if order.kind in ("admit", "refuse", "dismiss"):
            for guest in self.seating.watchers:
                if guest.number == order.subject:
                    self._answer_watcher(guest, order, now)
            return
        slot = self.seating.slots[order.subject]
        if not slot.is_for_guests and not is_bot(slot.player):
            return
        whose = f"{slot.player}'s seat" if slot.player and not is_bot(slot.player) else "a seat"
        if order.kind == "remove":
            self._remove(slot.guest)
        elif order.kind == "bot":
            slot.kept_for = slot.guest if slot.is_empty else None
        elif slot.is_empty:
            self._release(slot)
        slot.guest, slot.is_for_guests = None, order.kind != "bot"
        if order.kind == "bot":
            slot.player = STAND_IN
        elif not self.seating.is_settled or is_bot(slot.player):
            slot.player = ""
        self.tell(f"{'A bot has' if order.kind == 'bot' else 'Anyone may take'} {whose}.", now)

    def _answer_watcher(self, guest: Guest, order: HostCommand, now: float) -> None:
        slot = None if guest.wants is None else self.seating.slots[guest.wants]
        if order.kind == "dismiss":
            self._remove(guest)
        elif guest.member and order.kind == "refuse":
            guest.wants, self.complaints[guest.member] = None, "The host has said no."
        elif slot and is_bot(slot.player) and guest.name:
            self.seating.seat(guest, slot)
            self.tell(f"{guest.name} takes over from a bot.", now)
        elif slot and slot.is_empty:
            guest.name = slot.player or guest.name or f"Guest {guest.number}"
            self._release(slot)
            self.seating.seat(guest, slot)
            self.tell(f"{guest.name} is back.", now)

    def _release(self, slot: Slot) -> None:
        """Frees an absent guest's seat. They may rejoin, so the room's code is not changed."""
        if guest := slot.guest:
            if guest.member:
                self.part(guest.member, "The host gave your seat away while you were cut off.")
            self.seating.forget(guest)

    def _remove(self, guest: Guest | None) -> None:
        if guest:
            if guest.member:
                self.part(guest.member, "The host has removed you from the table.")
            self.seating.forget(guest)
            self.on_removal()
