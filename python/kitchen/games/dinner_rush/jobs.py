"""The move that each job's key makes, and the job that makes each move."""

from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.moves import Move
from kitchen.games.dinner_rush.types.pieces import COLOURS, ROLES, Role

CHORES: dict[Role, str] = dict(zip(ROLES, ("pour", "toss", "chop", "catch"), strict=True))
MOVES: dict[str, Move] = {
    **{f"call_{ticket + 1}": moves.Call(ticket) for ticket in range(3)},
    "say": moves.Say(),
    "ticket_up": moves.TicketUp(),
    "ticket_down": moves.TicketDown(),
    "approve": moves.Approve(),
    "reject": moves.Reject(),
    "flip": moves.Flip(),
    **{f"pick_{colour}": moves.Pick(colour) for colour in COLOURS},
    "throw": moves.Throw(),
    "pass": moves.Pass(),
    "switch": moves.Switch(),
    "ask": moves.Ask(),
    **{f"grip_{colour}": moves.Grip(colour) for colour in COLOURS},
    "tongs": moves.Tongs(),
    "send_back": moves.SendBack(),
    "up": moves.Up(),
    "down": moves.Down(),
    "left": moves.Left(),
    "right": moves.Right(),
    **{f"keep_{colour}": moves.Keep(colour) for colour in COLOURS},
    **{chore: moves.Help(role) for role, chore in CHORES.items()},
}
JOB_OF = {move: job for job, move in MOVES.items()}
