"""The tutorial: a game to two meals against the easy bot."""

from kitchen.core.types import NAMELESS
from kitchen.games.point_chef.types import events
from kitchen.host.guide import Guide, Lesson

GUIDE = Guide[events.Event](
    players=(NAMELESS, "bot:easy"),
    rules={"meals": "2"},
    seed=2,
    lessons=(
        Lesson(
            "You are side 1. Run meals from the diamond on the left to the customer with a heart and a 1. Press {place_waiter} to place a Waiter.",
            (events.Placed,),
        ),
        Lesson(
            "A Waiter moves up to 8 steps, a Bartender 6 and a Head Chef 3. {choose} picks your worker, {next} jumps to a lit space, and {choose} walks there.",
            (events.Stepped,),
        ),
        Lesson(
            "Walk on, or press {stop} to stop. Coming next to a rival starts a fight: two dice each, and the loser is a spill.",
            (events.Stopped, events.Delivered, events.Destroyed),
        ),
        Lesson(
            "You may have three workers out at once, and no more. Crossing a yellow spill takes a 4 or more. Now get a worker to your customer!",
            (events.Delivered,),
        ),
        Lesson(
            "Only a Head Chef can attack a Head Chef, and others must go round. So one makes a guard. Press {place_head_chef} to place yours.",
            (events.Placed,),
        ),
        Lesson(
            "Post a guard where the rival's way is narrow, and it costs them steps. To shift theirs, attack it with your own. Move on!",
            (events.Stopped, events.Delivered, events.Destroyed),
        ),
    ),
    is_own=lambda event: getattr(event, "seat", 0) == 0,
    farewell="One more meal wins. Waiters reroll attacks, and Bartenders reroll spills. {hint} asks the coach, and L shows the history.",
)
