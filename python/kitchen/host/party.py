"""A table whose players are at several terminals. It knows nothing of how their keys arrive."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from kitchen.core import IllegalActionError, KitchenError
from kitchen.core.session import Session
from kitchen.core.types import is_bot
from kitchen.host.intents import Choose, Intent, Pause, Tap
from kitchen.host.opening import AnyHost, Opener, moved_round
from kitchen.host.plans import Plan
from kitchen.host.roster import SHOUTS, Again, Join, Member, Order, Reply, Request, Roster, Shout
from kitchen.host.seat import Seat
from kitchen.host.seating import STAND_IN, Guest, Seating
from kitchen.storage import memory

NEWS_SECONDS, SHOUT_GAP_SECONDS = 3.0, 1.0


@dataclass
class Vote:
    """Something that happens when all of `needed` have agreed."""

    kind: Literal["resume", "undo", "again"]
    needed: set[Member]
    asker: Member | None = None
    again: Again = field(default_factory=Again)
    # An undo is for one position.
    tick: int = 0


class Party:
    """Like a host it has no clock or loop: its runner calls `step`."""

    def __init__(self, opener: Opener, plan: Plan) -> None:
        self._opener, self._plan = opener, plan
        self._seating = Seating(plan.players, plan.for_guests)
        self.host: AnyHost | None = None
        self.wake: Callable[[], None] = lambda: None
        # Called with each piece of news.
        self.announce: Callable[[str], None] = lambda _: None
        # Called when the host has sent someone away, who still knows the way in.
        self.on_removal: Callable[[], None] = lambda: None
        self.owner = Member(is_host=True)
        self.members = [self.owner]
        # The party's own, with which it holds the game. It also keeps the host open.
        self._seat: Seat[Any, Any, Any] | None = None
        self._is_held = False
        self._vote: Vote | None = None
        self._news = "", 0.0
        self._complaints: dict[Member, str] = {}
        self._shouted: dict[Member, float] = {}
        self._publish(0)

    def admit(self, words: str, now: float) -> Member | None:
        """A newcomer or, with their words, a guest who returns. `None` if the words are wrong."""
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
        """Whether a chair is held under these words, which a member has had from its roster."""
        return bool(self.members) and any(
            it.guest and it.guest.words == words for it in self._seating.places
        )

    def drop(self, member: Member, now: float, reason: str = "") -> None:
        """A guest's chair is kept for them once the game has begun."""
        if member.farewell or not (guest := self._seating.guest_of(member)):
            return
        chairs = self._seating.chairs_of(member)
        is_kept = self.host and chairs
        self._part(member, reason or "You have left the table.")
        guest.member = None
        if not is_kept:
            for at in chairs:
                self._seating.places[at].player = self._plan.players[at]
            self._seating.forget(guest)
        if guest.name:
            self._tell(f"{guest.name} has left.", now)

    def _part(self, member: Member, farewell: str) -> None:
        member.farewell = farewell
        self.members.remove(member)
        self._unseat(member)
        self._complaints.pop(member, None)
        self._shouted.pop(member, None)
        if self._vote and self._vote.kind == "undo":
            self._vote = None

    def _unseat(self, member: Member) -> None:
        if self.host and member.seat:
            self.host.leave(member.seat)
        member.seat = None

    def close(self, farewell: str = "The host has closed the table.") -> None:
        self._leave_game()
        for member in self.members:
            member.farewell = farewell
        self.members = []

    def _leave_game(self) -> None:
        for member in self.members:
            self._unseat(member)
        if self.host and self._seat:
            self.host.leave(self._seat)
        self.host = self._seat = self._vote = None

    def _tell(self, news: str, now: float) -> None:
        self._news = news, now + NEWS_SECONDS
        self.announce(news)

    def _name_of(self, member: Member) -> str:
        if guest := self._seating.guest_of(member):
            return guest.name
        places = self._seating.places
        return (
            " and ".join(places[at].player for at in self._seating.chairs_of(member)) or "The host"
        )

    @property
    def _players(self) -> set[Member]:
        return {it for it in self.members if self._seating.chairs_of(it)}

    @property
    def is_over(self) -> bool:
        frame = self._seat.frame if self._seat else None
        return bool(frame and (frame.outcome or (frame.interlude and frame.interlude.share)))

    def step(self, now: float) -> float | None:
        """It gives the time at which it has more to do, if it has."""
        for member in [*self.members]:
            while member.requests and not member.farewell:
                self._answer(member, member.requests.pop(0), now)
        if self.members and not self.host and not self._seating.is_short:
            try:
                self._begin(self._plan.open([it.player for it in self._seating.places]))
            except KitchenError as error:
                self.close()
                self.owner.farewell = str(error)
        due = self._play(now) if self.host else None
        self._publish(now)
        dues = [
            it for it in (due, self._news[1] if self._news[1] > now else None) if it is not None
        ]
        return min(dues, default=None)

    def _answer(self, member: Member, request: Request, now: float) -> None:
        guest, vote = self._seating.guest_of(member), self._vote
        match request:
            case Join() if guest:
                self._join(member, guest, request, now)
            case Shout(number) if member in self._players and now >= self._shouted.get(member, now):
                self._shouted[member] = now + SHOUT_GAP_SECONDS
                self._tell(f"{self._name_of(member)}: {SHOUTS[number]}", now)
            case Reply(agrees) if vote and vote.kind == "undo" and member in vote.needed:
                vote.needed.remove(member)
                if not agrees:
                    self._vote = None
                    self._tell(f"{self._name_of(member)} says no to the undo.", now)
            case Again() if self._seat and self._seat.frame.outcome and member in self._players:
                self._vote = vote = vote or Vote("again", self._players, member, request)
                vote.needed.discard(member)
            case Order() if member.is_host:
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
        doing = "sits down" if self._seating.chairs_of(member) else "is watching"
        if guest.wants is not None:
            doing = f"asks for {self._seating.places[guest.wants].player}'s seat"
        self._tell(f"{guest.name} {doing}.", now)

    def _obey(self, order: Order, now: float) -> None:
        seating = self._seating
        if order.kind in ("admit", "dismiss"):
            guest = next((it for it in seating.watchers if it.number == order.subject), None)
            if guest and order.kind == "dismiss":
                self._remove(guest)
            elif guest and guest.wants is not None and seating.places[guest.wants].is_empty:
                self._remove(seating.places[guest.wants].guest)
                seating.seat(guest, seating.places[guest.wants])
                self._tell(f"{guest.name} sits down.", now)
            return
        place = seating.places[order.subject]
        if not place.is_for_guests and not is_bot(place.player):
            return
        if order.kind == "remove" or place.is_empty:
            self._remove(place.guest)
        place.guest, place.is_for_guests = None, order.kind != "bot"
        if order.kind == "bot":
            place.player = STAND_IN
        elif not self.host or is_bot(place.player):
            place.player = ""
        what = "A bot has" if order.kind == "bot" else "Anyone may take"
        self._tell(f"{what} the seat of {self._plan.roles[order.subject]}.", now)

    def _remove(self, guest: Guest | None) -> None:
        if guest:
            if guest.member:
                self._part(guest.member, "The host has removed you from the table.")
                self.on_removal()
            self._seating.forget(guest)

    def _begin(self, host: AnyHost) -> None:
        self._leave_game()
        self.host, self._seat, self._is_held = host, host.seat(()), False
        host.wake, host.has_guests = lambda: self.wake(), True
        self._note_guests()

    def _note_guests(self) -> None:
        if self.host and (path := self.host.keeper.path):
            places = self._seating.places
            memory.note_guests(path.name, [at for at, it in enumerate(places) if it.is_for_guests])

    def _seat_everyone(self, host: AnyHost) -> None:
        """Makes the game's players and seats those of the chairs."""
        now_playing = host.session.facts.players
        players = tuple(
            it.player or old for it, old in zip(self._seating.places, now_playing, strict=True)
        )
        if players != now_playing and not host.session.native.is_over:
            host.reseat(players)
            self._note_guests()
        for member in self.members:
            guest, chairs = self._seating.guest_of(member), self._seating.chairs_of(member)
            if (not guest or guest.name) and (not member.seat or member.seat.players != chairs):
                self._unseat(member)
                member.seat = host.seat(chairs)
                if chairs and host.book.facts.real_time and not self.is_over:
                    self._vote = Vote("resume", self._players)

    def _play(self, now: float) -> float | None:
        assert self.host and self._seat
        host, own = self.host, self._seat
        self._seat_everyone(host)
        for member in self.members:
            if seat := member.seat:
                seat.intents[:] = [it for old in seat.intents if (it := self._pass_on(member, old))]
        is_short = self._seating.is_short
        if (
            (vote := self._vote)
            and vote.kind == "undo"
            and vote.tick != host.session.native.position
        ):
            self._vote = None
        elif vote and not vote.needed & self._players and not (is_short and vote.kind == "resume"):
            self._vote = None
            if vote.kind == "again":
                self._play_again(host.session, vote.again)
                return self._play(now)
            (vote.asker.seat if vote.asker and vote.asker.seat else own).send(vote.kind)
        is_held = not host.session.native.is_over and (is_short or bool(self._vote))
        if is_held != self._is_held and (is_held or not host.book.facts.real_time):
            own.send(Pause() if is_held else "resume")
        self._is_held = is_held
        act, rotations = own.frame.act, host.rotations
        due = host.step(now)
        if own.frame.act != act:
            if host.rotations != rotations:
                self._seating.places = moved_round(self._seating.places)
            self._seat_everyone(host)
            self._note_guests()
            self._vote = Vote("resume", self._players)
        return due

    def _pass_on(self, member: Member, intent: Intent) -> Intent | None:
        """What the host gets of a seat's intent. A watcher's count for nothing."""
        assert self.host and member.seat
        vote, is_timed = self._vote, self.host.book.facts.real_time
        # With only bots to play, the host may make a campaign's choices.
        if member.is_host and not self._players and isinstance(intent, Choose):
            return intent
        if not member.seat.players or (self.is_over and not isinstance(intent, Choose)):
            return None
        match intent:
            case Tap():
                return replace(intent, delay=member.delay or 0)
            case Pause() if (clock := member.seat.frame.clock) and clock.is_running:
                # Whoever stops the clock must be back before it runs.
                self._vote = vote = vote or Vote("resume", set())
                vote.needed.add(member)
            case "resume" if is_timed:
                self._vote = vote = vote or Vote("resume", set())
                vote.needed.discard(member)
                return None
            case Pause() | "resume":
                # One player's help page doesn't hold up everyone's bots.
                return None
            case "undo" if _can_undo(self.host.session):
                others = self._players - {member}
                is_short = self._seating.is_short
                if not vote and not is_short:
                    self._vote = Vote(
                        "undo", others, member, tick=self.host.session.native.position
                    )
                return None
        return intent

    def _play_again(self, session: Session, again: Again) -> None:
        seating = self._seating
        if again.rules is None:
            seating.places = moved_round(seating.places)
            host = self._opener.rematch(session)
        else:
            host = self._opener.retry(session, again.rules)
        self._begin(host)

    def _waiting(self, member: Member) -> str:
        places, vote = self._seating.places, self._vote
        if (empty := [it.player or "a guest" for it in places if it.is_empty]) and not self.is_over:
            return f"Waiting for {' and '.join(dict.fromkeys(empty))}"
        if not vote or not (needed := vote.needed & self._players):
            return ""
        names = " and ".join(sorted(map(self._name_of, needed)))
        asker = self._name_of(vote.asker) if vote.asker else ""
        if vote.kind == "resume":
            return "" if needed == self._players else f"Waiting for {names} to be ready"
        if member not in needed:
            return f"Waiting for {names} to agree"
        if vote.kind == "undo":
            return f"{asker} asks to undo the last move"
        return f"{asker} wants another game{', a notch harder' if vote.again.rules else ''}"

    def _publish(self, now: float) -> None:
        chairs, watchers = self._seating.described(self._plan.roles)
        for member in self.members:
            guest, vote = self._seating.guest_of(member), self._vote
            member.roster = Roster(
                self._plan.game,
                chairs,
                watchers,
                self._seating.chairs_of(member),
                guest.words if guest else "",
                guest.name if guest else "",
                bool(self.host),
                self._waiting(member),
                bool(vote and vote.kind == "undo" and member in vote.needed),
                self._news[0] * (now < self._news[1]),
                self._complaints.get(member, ""),
            )


def _can_undo(session: Session) -> bool:
    """If not, the host has the refusal to give, and nobody need be asked."""
    try:
        session.copy().undo()
    except IllegalActionError:
        return False
    return True
