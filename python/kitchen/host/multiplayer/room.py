"""A room's evening: a vote, the seats, a game and then another, independently of the network."""

from collections.abc import Callable, Sequence

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.types import STAND_IN, is_bot
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.multiplayer import plans, rosters
from kitchen.host.multiplayer.company import Company
from kitchen.host.multiplayer.match import Match
from kitchen.host.multiplayer.messages import (
    SHOUTS,
    Again,
    HostCommand,
    Join,
    Member,
    Order,
    Reply,
    Request,
    Shout,
    Stage,
    Swap,
    Vote,
)
from kitchen.host.multiplayer.night import SHOUTED, Night
from kitchen.host.multiplayer.plans import Plan
from kitchen.host.multiplayer.programme import Attraction, Ballot, Variant
from kitchen.host.multiplayer.seating import Seating
from kitchen.host.opening import AnyHost, Opener

SHOUT_GAP_SECONDS = 1.0


def _name_checker(game: AnyGameRules) -> Callable[[str], None]:
    """A function that raises `KitchenError` unless the engine takes a name for a person's."""
    bots = [STAND_IN] * game.facts.least
    setup = game.start(bots, {}, seed=0).native.setup

    def check(name: str) -> None:
        facts = None if is_bot(name) else Session.start(setup, [name, *bots[1:]], 0).facts
        if not facts or facts.players[0] != name or 0 not in facts.people:
            raise KitchenError('A name can\'t start with "bot:".')

    return check


class Room:
    """Takes its members from game to game. As with a host, the caller drives `step`.

    It opens on `plan`, or else on a vote among the `programme`. `host_name` is what the person
    at the host's keyboard is called if they sit in. A host with no screen has none.
    """

    def __init__(
        self,
        opener: Opener,
        plan: Plan | None,
        programme: Sequence[Attraction] = (),
        host_name: str | None = "Host",
    ) -> None:
        self.opener, self._host_name = opener, host_name
        self.seating = Seating(_name_checker(next(iter(opener.catalogue.values()))))
        self.company = Company(self.seating, host_name is not None)
        self.company.on_parting = self._lose
        self.owner, self.members = self.company.owner, self.company.members
        self.night, self.ballot = Night(), Ballot(programme)
        self.plan = plan
        self.match: Match | None = None
        # The game that was voted for, and which of its variants is chosen.
        self._voted: tuple[Attraction, int] | None = None
        self._is_ended = self._ended_over = False
        self._shouted: dict[Member, float] = {}
        self.wake: Callable[[], None] = lambda: None
        # Why the room has closed by itself, if it has.
        self.failure: KitchenError | None = None
        if plan:
            self.seating.lay_out(plan.players, plan.for_guests)
            self.seating.is_settled = bool(plan.reserved)
            for seat, words in plan.reserved.items():
                self.seating.reserve(seat, words)
        self._publish(0)

    @property
    def host(self) -> AnyHost | None:
        return self.match.host if self.match else None

    @property
    def is_over(self) -> bool:
        """Whether a game has been finished, and no other is under way."""
        return self.match.is_over if self.match else bool(self.night.games and not self.plan)

    @property
    def variant(self) -> Variant | None:
        return self._voted[0].variants[self._voted[1]] if self._voted else None

    @property
    def variant_kind(self) -> str:
        return self._voted[0].kind if self._voted and len(self._voted[0].variants) > 1 else ""

    def stage_of(self, member: Member) -> Stage:
        if self._is_ended:
            return "ended"
        if self.match:
            return "choosing" if member in self.match.leavers else "playing"
        return "seating" if self.plan else "choosing"

    def admit(self, words: str, now: float, *, only_if_away: bool = False) -> Member | None:
        member = self.company.admit(words, now, only_if_away=only_if_away)
        self._publish(now)
        return member

    def drop(
        self, member: Member, now: float, reason: str = "", *, may_return: bool = False
    ) -> None:
        """`may_return` is for a guest whose page will connect again by itself."""
        self.company.drop(member, now, reason, may_return)

    def _lose(self, member: Member) -> None:
        self._shouted.pop(member, None)
        if self.match:
            self.match.lose(member)

    def keeps(self, words: str) -> bool:
        """Whether a seat is still reserved under this password, which must come from a roster."""
        is_held = any(slot.guest and slot.guest.words == words for slot in self.seating.slots)
        return is_held and self.seating.is_settled and (bool(self.members) or not self._ended_over)

    def new_reservations(self) -> list[tuple[str, str]]:
        """The name and password of each reserved seat whose player has not been told it."""
        reserved = self.plan.reserved if self.plan else {}
        slots = (self.seating.slots[at] for at, words in reserved.items() if not words)
        return [(slot.player, slot.guest.words) for slot in slots if slot.guest]

    def note_silence(self, member: Member, is_silent: bool, now: float) -> None:
        """Notes that a screen has stopped or resumed responding. The game waits for players."""
        member.is_silent = is_silent
        if self.seating.seats_of(member):
            if self.match:
                self.match.note_silence(member)
            news = "is not answering" if is_silent else "is back"
            self.company.tell(f"{self.seating.name_of(member)} {news}.", now)
        elif guest := self.seating.guest_of(member):
            self.company.offer_seat(guest)

    def close(self, farewell: str = "The host has closed the table.") -> None:
        if self.match:
            self._ended_over = self.match.is_over
            self.match.close()
        self.match = None
        for member in self.members:
            member.farewell = farewell
        self.members.clear()
        self.opener.writer.flush()

    def step(self, now: float) -> float | None:
        """Handles requests, advances the game and updates rosters. Returns when to call again."""
        for member in [*self.members]:
            while member.requests and not member.farewell:
                self._answer(member, member.requests.pop(0), now)
        if self.members:
            self._move_on()
        due = self.match.step(now) if self.match else None
        if self.match and (self.match.agreed or self.match.loyal or self.match.is_deserted):
            return self.step(now)
        self._publish(now)
        fades = self.company.news[1]
        return min(
            (moment for moment in (due, fades if fades > now else None) if moment is not None),
            default=None,
        )

    def _move_on(self) -> None:
        """Goes to the next stage of the evening, if all that it waits for has happened."""
        seating, match = self.seating, self.match
        if match and match.agreed:
            self._play_again(match.host.session, match.agreed)
        elif match:
            while self.plan and match.loyal:
                self.ballot.vote(seating.name_of(match.loyal.pop(0)), self.plan.title)
            if match.is_deserted:
                self._put_away()
        if not self.plan and not self._is_ended:
            self._take_up(self.ballot.winner(self.electorate()))
        elif self.plan and not self.match:
            people = [
                slot for slot in seating.slots if not slot.is_free and not is_bot(slot.player)
            ]
            is_ready = people and all(slot.is_ready for slot in people)
            if is_ready if self._voted else not seating.lacks_a_player:
                self._start()

    def electorate(self) -> list[str]:
        """Those whose votes the ballot waits for."""
        at_keyboard = [self.seating.name_of(self.owner)] if self.seating.locals else []
        return [*at_keyboard, *(guest.name for guest in self.seating.players)]

    def _put_away(self) -> None:
        """Ends the game, which is saved, or drops the plan for it."""
        if self.match:
            self.match.close()
        self.plan = self.match = self._voted = None
        self.seating.clear()

    def _take_up(self, attraction: Attraction | None) -> None:
        if attraction:
            self._put_away()
            self.ballot.votes.clear()
            self._voted = attraction, 0
            self.plan = Plan(attraction.title, attraction.game, (), (), self._open_variant)
            self.seating.line_up(attraction.game.facts.most)

    def _open_variant(self, opener: Opener, names: Sequence[str]) -> AnyHost:
        assert self.variant
        return plans.host_of(opener, self.variant.start(names))

    def _start(self) -> None:
        assert self.plan
        facts = self.plan.game.facts
        if self._voted:
            self.seating.fill(facts.most if facts.real_time else facts.least)
        try:
            self._begin(self.plan.open(self.opener, [slot.player for slot in self.seating.slots]))
        except KitchenError as error:
            if self._voted:
                self._put_away()
                self.company.complaints.update(dict.fromkeys(self.members, str(error)))
            else:
                self.close()
                self.failure, self.owner.farewell = error, str(error)

    def _begin(self, host: AnyHost) -> None:
        if self.match:
            self.match.close()
        host.wake, self.seating.is_settled = lambda: self.wake(), True
        self.ballot.votes.clear()
        self.company.complaints.clear()
        for slot in self.seating.slots:
            if slot.guest:
                slot.guest.last_seated = self.night.games
        self.match = Match(host, self.seating, self.members, self.night)

    def _play_again(self, session: Session, again: Again) -> None:
        if again.rules is None:
            self.seating.move_round()
            self._begin(self.opener.rematch(session))
        else:
            self._begin(self.opener.retry(session, again.rules))

    def _answer(self, member: Member, request: Request, now: float) -> None:
        company, seating, match = self.company, self.seating, self.match
        name, seats, leads = (
            seating.name_of(member),
            seating.seats_of(member),
            member is company.leader,
        )
        match request:
            case Join():
                company.join(member, request, now)
            case Swap():
                seating.swap(member, request)
            case Vote(title) if name and self.stage_of(member) == "choosing":
                self.ballot.vote(name, title)
            case Shout(number) if seats and now >= self._shouted.get(member, now):
                self._shouted[member] = now + SHOUT_GAP_SECONDS
                self.night.add(seating.slots[seats[0]].player, SHOUTED, len(seats) == 1)
                company.tell(f"{name}: {SHOUTS[number]}", now)
            case Reply(agrees) if match and match.is_asking(member):
                match.reply(member, agrees)
                if not agrees:
                    company.tell(f"{name} says no to the undo.", now)
            case Again() if match:
                match.ask_for_more(member, request)
            case HostCommand() if company.may_order(member, request):
                company.obey(request, now)
            case "onward" if match:
                match.leave(member)
            case "ready" if not match:
                for at in seats:
                    seating.slots[at].is_ready = not seating.slots[at].is_ready
            case "next-variant" if self._voted and not match and (seats or leads):
                attraction, at = self._voted
                self._voted = attraction, (at + 1) % len(attraction.variants)
            case "decide" | "start" | "abandon" | "end-night" | "play-on" | "sit-in" | "close" if (
                leads
            ):
                self._obey(request)

    def _obey(self, order: Order) -> None:
        seating = self.seating
        if order == "decide" and (not self.plan or self.is_over):
            self._take_up(self.ballot.winner())
        elif order == "start" and self._voted and not self.match:
            self._start()
        elif order in ("abandon", "end-night", "play-on"):
            self._put_away()
            self.ballot.votes.clear()
            self._is_ended = order == "end-night"
        elif order == "sit-in" and self._host_name and not self.plan:
            self.ballot.votes.pop(seating.name_of(self.owner), None)
            try:
                seating.locals = [] if seating.locals else [seating.checked(self._host_name)]
            except KitchenError as error:
                self.company.complaints[self.owner] = str(error)
        elif order == "close":
            self.close()

    def _publish(self, now: float) -> None:
        rosters.publish(self, now)
