"""Describes a room to each of its members."""

from typing import Protocol

from kitchen.host.multiplayer.company import Company
from kitchen.host.multiplayer.match import Match
from kitchen.host.multiplayer.messages import Member, Person, Roster, Stage
from kitchen.host.multiplayer.night import Night
from kitchen.host.multiplayer.plans import Plan
from kitchen.host.multiplayer.programme import Ballot, Variant
from kitchen.host.multiplayer.seating import Seating


class Evening(Protocol):
    """What the rosters read of a `Room`."""

    company: Company
    seating: Seating
    members: list[Member]
    night: Night
    ballot: Ballot
    plan: Plan | None
    match: Match | None

    @property
    def is_over(self) -> bool: ...

    @property
    def variant(self) -> Variant | None: ...

    @property
    def variant_kind(self) -> str: ...

    def stage_of(self, member: Member) -> Stage: ...

    def electorate(self) -> list[str]: ...


def _people(room: Evening) -> list[Person]:
    points = room.night.points_of
    people = [Person(name, points(name), "playing") for name in room.seating.locals]
    people += [
        Person(
            guest.name,
            points(guest.name),
            "away" if not guest.is_here else "watching" if guest.is_spectator else "playing",
        )
        for guest in room.seating.guests
        if guest.name
    ]
    return sorted(people, key=lambda person: -person.points)


def _waiting(room: Evening, member: Member) -> str:
    """What the room is waiting for, in words for this member."""
    stage, slots = room.stage_of(member), room.seating.slots
    if stage == "choosing":
        late = [name for name in room.electorate() if name not in room.ballot.votes]
        return f"Waiting for {' and '.join(late)} to vote" if late and room.ballot.votes else ""
    empty = [
        slot.player or "a guest"
        for slot in slots
        if slot.is_empty and (room.match or not room.variant)
    ]
    if empty and not room.is_over:
        return f"Waiting for {' and '.join(dict.fromkeys(empty))}"
    return room.match.waiting(member) if room.match else ""


def publish(room: Evening, now: float) -> None:
    seating, company, plan, variant = room.seating, room.company, room.plan, room.variant
    seats, watchers = seating.described(plan.game.seat_title if plan else lambda seat, seats: "")
    people, ballot, leader = _people(room), room.ballot.candidates(), company.leader
    for member in room.members:
        guest, stage = seating.guest_of(member), room.stage_of(member)
        kept = (at for at, slot in enumerate(seating.slots) if guest and slot.kept_for is guest)
        member.roster = Roster(
            stage=stage,
            title=plan.title if plan else "",
            variant=(variant.name, variant.note) if variant else None,
            variant_kind=room.variant_kind,
            seats=seats,
            watchers=watchers,
            people=people,
            games_played=room.night.games,
            ballot=ballot,
            awards=room.night.awards() if stage == "ended" else (),
            is_voted=bool(variant),
            is_open=not seating.is_settled,
            leads=member is leader,
            own=seating.seats_of(member),
            words=guest.words if guest else "",
            name=guest.name if guest else "",
            takes_part=bool(guest.name and not guest.is_spectator)
            if guest
            else bool(seating.locals),
            waiting=_waiting(room, member),
            must_answer=bool(room.match and room.match.is_asking(member)),
            news=company.news[0] if now < company.news[1] else "",
            complaint=company.complaints.get(member, ""),
            wants=guest.wants if guest else None,
            kept=next(kept, None),
        )
