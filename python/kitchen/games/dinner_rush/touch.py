"""Dinner Rush's buttons for a touch screen. Each keeps its place, and shows only while it works."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from kitchen.games.dinner_rush.jobs import CHORES
from kitchen.games.dinner_rush.types.pieces import COLOURS, ROLE_TITLES, Role
from kitchen.games.dinner_rush.types.view import View
from kitchen.ui.buttons import Button, Pad

_LABELS = {
    **{f"call_{ticket}": f"Call {ticket}" for ticket in (1, 2, 3)},
    **{
        f"{verb}_{colour}": colour.title()
        for verb in ("pick", "grip", "keep")
        for colour in COLOURS
    },
    **dict.fromkeys(CHORES.values(), "Lend a hand"),
    "say": "Say it again",
    "ticket_down": "More tickets",
    "approve": "Right",
    "reject": "Wrong",
    "flip": "Flip timer",
    "throw": "Throw",
    "pass": "Pass on",
    "switch": "Other order",
    "ask": "Ask again",
    "tongs": "Let go",
    "send_back": "Send back",
    "left": "◀ Left",
    "right": "Right ▶",
}
_LOOKS = {
    "approve": "good",
    "reject": "bad",
    "throw": "main",
    "tongs": "main",
    "left": "main",
    "right": "main",
}
_ROWS: dict[Role, tuple[str, ...]] = {
    "head-chef": ("call_1 call_2 call_3", "reject flip approve", "pour say ticket_down"),
    "line-cook": ("pick_green pick_yellow pick_brown", "pass throw", "toss switch ask"),
    "sous-chef": ("grip_green grip_yellow grip_brown", "send_back tongs", "chop"),
    "server": ("keep_green keep_yellow keep_brown", "left up right", "catch down"),
}
_WHILE_CARRYING = ("down up", "left right", "catch")
_TWICE_AS_WIDE = ("throw", "tongs")


def labels(view: View, hop: Role | None) -> dict[str, str]:
    """Each job's label, as things stand."""
    up, down = {"carrying": ("Faster", "Slower"), "tipping": ("Keep the best", "Leave")}.get(
        view.errand, ("Take the dish", "Wait")
    )
    doubt = {"approve": "Yes, flip"} if view.head_chef and view.head_chef.is_doubting else {}
    return (
        _LABELS
        | doubt
        | {
            "up": up,
            "down": down,
            "hop": f"To {ROLE_TITLES[hop].split()[-1]}" if hop else "",
        }
    )


def pointless(view: View) -> set[str]:
    """The jobs that the rules allow just now, but that would show or say nothing new."""
    chef = view.head_chef
    is_idle = {
        "ticket_down": not chef or len(chef.tickets) <= 3,
        "say": view.extras.notes or not chef or not chef.called,
        "ask": view.extras.notes,
    }
    return {job for job, is_so in is_idle.items() if is_so}


def pad(
    view: View,
    seat: int,
    named: Mapping[str, str],
    working: Collection[str],
    pointed: str,
    do: Callable[[str], None],
) -> Pad:
    """`named` has the label of each job that the seat has, and `working` those that work now."""
    role = view.players[seat].at
    *rows, last = _WHILE_CARRYING if role == "server" and view.errand == "carrying" else _ROWS[role]
    # A Head Chef with two roles can flip from either.
    last += "".join(
        f" {job}"
        for job in ("flip", "hop")
        if job in named and (job, role) != ("flip", "head-chef")
    )

    def button(job: str, usual: str) -> Button:
        colour = job.partition("_")[2]
        look = _LOOKS.get(job, colour if colour in COLOURS else usual) + " pointed" * (
            job == pointed
        )
        return Button(
            named[job],
            partial(do, job),
            look,
            job in working,
            1 + (job in _TWICE_AS_WIDE),
            True,
            job,
        )

    return [
        *([button(job, "") for job in row.split()] for row in rows),
        [button(job, "quiet") for job in last.split()],
    ]
