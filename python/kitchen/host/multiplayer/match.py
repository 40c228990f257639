"""Runs one game in a room: filters each seat's intents, and holds the votes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from kitchen.core.types import STAND_IN, is_bot
from kitchen.host.intents import Adjust, Choose, Intent, Pause, Tap
from kitchen.host.multiplayer.messages import Again, Member
from kitchen.host.multiplayer.night import Night
from kitchen.host.multiplayer.seating import Seating
from kitchen.host.opening import AnyHost
from kitchen.storage import lobby_state


@dataclass
class Motion:
    """A proposal that takes effect once everyone in `needed` has agreed."""

    kind: Literal["resume", "undo", "again"]
    needed: set[Member]
    asker: Member | None = None
    again: Again = field(default_factory=Again)
    # The position at which an undo was proposed. The vote lapses if that changes.
    position: int = 0


class Match:
    """One game in a room. `members` is the room's own list, which changes as people come and go."""

    def __init__(
        self, host: AnyHost, seating: Seating, members: Sequence[Member], night: Night
    ) -> None:
        self.host, self._seating, self._members = host, seating, members
        # A seat with no players, used to pause the game. It also stops the host from closing.
        self._seat, self._is_held = host.seat(()), False
        self._vote: Motion | None = None
        # The request for another game, once everyone has agreed to it.
        self.agreed: Again | None = None
        # Those who have left the result for the next vote, and any of them who wanted a rematch.
        self.leavers: set[Member] = set()
        self.loyal: list[Member] = []
        # A finished session that the night has counted, and the deeds counted of the current one.
        self._night, self._scored = night, host.session if host.session.native.is_over else None
        self._counted = host.session, host.game_rules.deeds(host.session)
        host.has_guests = True
        self._noted: object = None
        self._note_guests()

    @property
    def _players(self) -> set[Member]:
        return {
            member
            for member in self._members
            if self._seating.seats_of(member) and not member.is_silent
        }

    @property
    def is_over(self) -> bool:
        frame = self._seat.frame
        return bool(frame.outcome or (frame.interlude and frame.interlude.share))

    @property
    def is_deserted(self) -> bool:
        """Whether the players have all gone on to the next vote."""
        return bool(self.leavers) and self._players <= self.leavers

    def leave(self, member: Member) -> None:
        """Takes a member from the result to the next vote. A player's going ends any rematch."""
        if not self.is_over or not member.seat:
            return
        going, vote = [member], self._vote
        if member in self._players and vote and vote.kind == "again":
            going += (loyal := [*self._players - vote.needed - {member}])
            self.loyal, self._vote = self.loyal + loyal, None
        for one in going:
            self.leavers.add(one)
            self._unseat(one)

    def _stay_loyal(self, member: Member) -> bool:
        """Turns a wish to play on into a vote for this game, if another player has left it."""
        if is_too_late := bool(self.leavers & self._players):
            self.leave(member)
            self.loyal.append(member)
        return is_too_late

    def _count_deeds(self) -> None:
        """Gives the night the deeds that it has not had yet, in the names of those who did them."""
        session, (last, counted) = self.host.session, self._counted
        deeds = self.host.game_rules.deeds(session)
        for (seat, deed), count in (deeds - counted if last is session else deeds).items():
            self._night.add(session.facts.players[seat], deed, count)
        self._counted = session, deeds

    def _score(self) -> None:
        session, frame = self.host.session, self._seat.frame
        if (
            (frame.outcome or frame.interlude)
            and session.native.is_over
            and session is not self._scored
        ):
            self._scored = session
            self._count_deeds()
            self._night.score(session.outcome, self.host.game_rules.facts.real_time)

    def _unseat(self, member: Member) -> None:
        if member.seat:
            self.host.leave(member.seat)
        member.seat = None

    def _drop_undo(self, member: Member) -> None:
        """Cancels an undo vote when a player leaves or stops responding, as that is not consent."""
        if self._vote and self._vote.kind == "undo" and member.seat and member.seat.players:
            self._vote = None

    def lose(self, member: Member) -> None:
        self._drop_undo(member)
        self._unseat(member)
        self.leavers.discard(member)

    def note_silence(self, member: Member) -> None:
        """Handles a player going silent or returning. A shift then waits until all are ready."""
        self._drop_undo(member)
        if self.host.game_rules.facts.real_time and not self.is_over:
            self._vote = Motion("resume", self._players)

    def close(self) -> None:
        for member in self._members:
            self._unseat(member)
        self.host.leave(self._seat)

    def is_asking(self, member: Member) -> bool:
        return bool(self._vote and self._vote.kind == "undo" and member in self._vote.needed)

    def reply(self, member: Member, agrees: bool) -> None:
        if self._vote and agrees:
            self._vote.needed.discard(member)
        else:
            self._vote = None

    def ask_for_more(self, member: Member, again: Again) -> None:
        if self._seat.frame.outcome and member in self._players and not self._stay_loyal(member):
            if not self._vote or self._vote.kind != "again":
                self._vote = Motion("again", self._players, member, again)
            self._vote.needed.discard(member)

    def _note_guests(self) -> None:
        """Stores who may have each seat, for when the game is hosted again."""
        path, slots = self.host.saver.path, enumerate(self._seating.slots)
        words = {
            at: slot.guest.words if slot.guest else "" for at, slot in slots if slot.is_for_guests
        }
        if path and (path.name, words) != self._noted:
            self._noted = path.name, words
            self.host.saver.writer.submit(
                ("guests", path.name), partial(lobby_state.note_guests, path.name, words)
            )

    def _seat_everyone(self) -> None:
        """Updates the game's players, and each member's `Seat`, to match the seating."""
        host, playing = self.host, self.host.session.facts.players
        players = tuple(
            slot.player or (old if is_bot(old) else STAND_IN)
            for slot, old in zip(self._seating.slots, playing, strict=True)
        )
        if players != playing and not host.session.native.is_over:
            self._count_deeds()
            host.reseat(players)
        self._note_guests()
        for member in self._members:
            guest, seats = self._seating.guest_of(member), self._seating.seats_of(member)
            is_in = (not guest or guest.name) and member not in self.leavers
            if is_in and (not member.seat or member.seat.players != seats):
                self._unseat(member)
                member.seat = host.seat(seats)
                if seats and host.game_rules.facts.real_time and not self.is_over:
                    self._vote = Motion("resume", self._players)

    def step(self, now: float) -> float | None:
        host, own = self.host, self._seat
        if not self.is_over:
            self.leavers.clear()
        self._seat_everyone()
        for member in self._members:
            if seat := member.seat:
                seat.intents[:] = [
                    passed for old in seat.intents if (passed := self._pass_on(member, old))
                ]
        self._count_votes()
        is_held = not host.session.native.is_over and (
            self._seating.lacks_a_player or bool(self._vote)
        )
        # A real-time game resumes only by a vote. A turn-based one resumes automatically.
        if is_held != self._is_held and (is_held or not host.game_rules.facts.real_time):
            own.send(Pause() if is_held else "resume")
        self._is_held, act, rotations = is_held, own.frame.act, host.rotations
        due = host.step(now)
        self._score()
        if own.frame.act != act:
            if host.rotations != rotations:
                self._seating.move_round()
            self._seat_everyone()
            self._vote = Motion("resume", self._players)
        return due

    def _count_votes(self) -> None:
        if not (vote := self._vote):
            return
        if vote.kind == "undo" and vote.position != self.host.session.native.position:
            self._vote = None
        elif not vote.needed & self._players and not (
            vote.kind == "resume" and self._seating.lacks_a_player
        ):
            self._vote = None
            if vote.kind == "again":
                self.agreed = vote.again
            else:
                (vote.asker.seat if vote.asker and vote.asker.seat else self._seat).send(vote.kind)

    def _pass_on(self, member: Member, intent: Intent) -> Intent | None:
        """The intent to pass to the host, or `None` to drop it. Watchers' intents are dropped."""
        if not member.seat:
            return None
        vote, clock = self._vote, member.seat.frame.clock
        # When only bots are left playing, the room's owner has the controls.
        has_a_say = member.seat.players or (member.is_host and not self._players)
        if not has_a_say or (self.is_over and not isinstance(intent, Choose | Adjust)):
            return None
        match intent:
            case Tap():
                return replace(intent, delay=0 if member.stamps_taps else member.delay or 0)
            case Choose() if self.is_over and self._stay_loyal(member):
                return None
            case Pause() if clock and clock.is_running:
                # Whoever pauses must agree before the game resumes.
                self._vote = vote = vote or Motion("resume", set())
                vote.needed.add(member)
            case "resume" if clock:
                self._vote = vote = vote or Motion("resume", set())
                vote.needed.discard(member)
                return None
            case Pause() | "resume":
                # One player's help page doesn't hold up everyone's bots.
                return None
            case "undo" if self.host.session.can_undo:
                if not vote and not self._seating.lacks_a_player:
                    position = self.host.session.native.position
                    self._vote = Motion("undo", self._players - {member}, member, position=position)
                return None
        return intent

    def waiting(self, member: Member) -> str:
        """What a vote waits for, in words for this member."""
        if gone := self.leavers & self._players:
            return f"{' and '.join(sorted(map(self._seating.name_of, gone)))}: on to the next game"
        if not (vote := self._vote) or not (needed := vote.needed & self._players):
            return ""
        names = " and ".join(sorted(map(self._seating.name_of, needed)))
        asker = self._seating.name_of(vote.asker) if vote.asker else ""
        if vote.kind == "resume":
            return "" if needed == self._players else f"Waiting for {names} to be ready"
        if member not in needed:
            return f"Waiting for {names} to agree"
        if vote.kind == "undo":
            return f"{asker} asks to undo a move"
        return f"{asker or 'Someone'} wants another game{', at another level' if vote.again.rules else ''}"
