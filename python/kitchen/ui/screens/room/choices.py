"""What a member can do on the room's page: take part in the evening, and give the host's orders."""

from collections.abc import Callable, Iterator
from functools import partial

from kitchen.host.multiplayer.messages import ANY_SEAT, HostCommand, Request, Roster, Swap, Vote
from kitchen.ui.screens.listing import Entry

COME_BACK = "Come back as "
Send = Callable[[Request], None]


def ways_in(roster: Roster, join: Callable[[int | None], None], has_name: bool) -> Iterator[Entry]:
    """For a guest with no seat. `has_name` says whether they have a name, or can type one."""
    seats = [*enumerate(roster.seats)] if roster.stage in ("seating", "playing") else []
    if not seats and not roster.takes_part and has_name:
        yield Entry("Join in", partial(join, ANY_SEAT), "You will get a seat in the next game.")
    for at, seat in seats if has_name else ():
        if seat.state == "free":
            whose = f", which was {seat.name}'s" if seat.name else ""
            yield Entry(f"Sit down: {seat.role}{whose}", partial(join, at))
        elif at == roster.kept:
            yield Entry("Take your seat back", partial(join, at), "A bot has it for now.")
        elif seat.state == "bot" and roster.is_voted and roster.is_open:
            yield Entry(f"Sit down: {seat.role}", partial(join, at), "A bot has it for now.")
    for at, seat in seats:
        if seat.state == "away" and at != roster.wants:
            note = "Type the three words and press Enter. Or just press Enter, to ask the host."
            yield Entry(f"{COME_BACK}{seat.name}", partial(join, at), note)
    if not roster.name and has_name:
        yield Entry("Watch", partial(join, None), "You will see only what is public.")
    for at, seat in seats if roster.name and roster.kept is None else ():
        if seat.state == "bot" and not roster.is_open and at != roster.wants:
            yield Entry(
                f"Take over: {seat.role}",
                partial(join, at),
                "The host is asked to let you have the bot's seat.",
            )


def evening(roster: Roster, send: Send, is_host: bool) -> Iterator[Entry]:
    """What moves the evening on."""
    for watcher in roster.watchers if roster.leads else ():
        if watcher.wants is not None:
            seat, who = roster.seats[watcher.wants], watcher.name or "the newcomer"
            label = f"Let {who} {'take over from a bot' if seat.state == 'bot' else f'come back as {seat.name}'}"
            yield Entry(
                label,
                partial(send, HostCommand("admit", watcher.number)),
                f"They will see all that {seat.name} may see.",
            )
            yield Entry(f"Refuse {who}", partial(send, HostCommand("refuse", watcher.number)))
    if roster.stage == "choosing" and (roster.name or is_host):
        for one in roster.ballot:
            votes = f": {len(one.voters)} vote{'s' * (len(one.voters) > 1)}" if one.voters else ""
            yield Entry(
                f"Vote for {one.title}{votes}",
                partial(send, Vote(one.title)),
                one.summary,
            )
        if roster.leads and any(one.voters for one in roster.ballot):
            yield Entry(
                "Close the vote now", partial(send, "decide"), "The game with most votes is played."
            )
        if roster.leads and roster.games_played:
            yield Entry("End the night", partial(send, "end-night"), "Everyone sees the awards.")
    if roster.stage == "seating" and roster.is_voted:
        note = "Bots take the seats that the game still needs."
        if roster.leads:
            yield Entry("Start the game", partial(send, "start"), note)
        elif roster.own:
            is_ready = roster.seats[roster.own[0]].is_ready
            yield Entry(
                "Wait, I'm not ready" if is_ready else "I'm ready", partial(send, "ready"), note
            )
        if roster.variant_kind and (roster.own or roster.leads):
            yield Entry(
                f"Change the {roster.variant_kind}",
                partial(send, "next-variant"),
            )
    if roster.stage == "ended" and roster.leads:
        yield Entry("Play on", partial(send, "play-on"))


def seat_changes(roster: Roster, send: Send) -> Iterator[Entry]:
    for at, seat in enumerate(roster.seats) if roster.own and roster.is_open else ():
        if at not in roster.own:
            label = (
                f"Swap with {seat.name}"
                if seat.state in ("here", "away", "local")
                else f"Move to {seat.role}"
            )
            yield Entry(label, partial(send, Swap(roster.own[0], at)))


def bots_for_the_absent(roster: Roster, send: Send) -> Iterator[Entry]:
    for at, seat in enumerate(roster.seats) if roster.own or roster.leads else ():
        if seat.state == "away" and roster.stage != "choosing":
            yield Entry(
                f"Put a bot in {seat.name}'s seat",
                partial(send, HostCommand("bot", at)),
                "They can take it back when they return.",
            )


def orders(roster: Roster, send: Send) -> Iterator[Entry]:
    """The host's orders about seats and guests."""
    changes = "The code changes, so they can't come back."
    for at, seat in enumerate(roster.seats) if roster.stage != "choosing" else ():
        whose = (
            f"{seat.name}'s seat" if seat.state in ("here", "away") else f"the seat of {seat.role}"
        )
        if seat.state in ("free", "here"):
            yield Entry(f"Put a bot in {whose}", partial(send, HostCommand("bot", at)))
        if seat.state in ("away", "bot"):
            yield Entry(f"Let anyone take {whose}", partial(send, HostCommand("free", at)))
        if seat.state == "here" and at not in roster.own:
            yield Entry(f"Remove {seat.name}", partial(send, HostCommand("remove", at)), changes)
    for watcher in roster.watchers:
        if not roster.name or watcher.name != roster.name:
            yield Entry(
                f"Remove {watcher.name or 'the newcomer'}",
                partial(send, HostCommand("dismiss", watcher.number)),
                changes,
            )
    if roster.stage in ("seating", "playing"):
        yield Entry(
            "Vote on another game", partial(send, "abandon"), "A game that has begun is saved."
        )
