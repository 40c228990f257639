"""A first game, to two meals, against the easy bot."""

from kitchen.games.point_chef import events
from kitchen.host.guide import Guide, Lesson

GUIDE = Guide[events.Event](
    players=("Guest", "bot:easy"),
    rules={"meals": "2"},
    seed=2,
    lessons=(
        Lesson(
            "Run meals from your diamond <1> to your customer ♥1♥. A turn places a worker or moves one. Press {place_waiter} for a Waiter.",
            (events.Placed,),
        ),
        Lesson(
            "On your turn, {choose} picks your worker and lights its reach. {next} jumps to a space, and {choose} walks there.",
            (events.Stepped,),
        ),
        Lesson(
            "Walk on, or press {stop} to stop. Coming next to a rival starts a fight: two dice each, and the loser is a spill.",
            (events.Stopped, events.Delivered, events.Destroyed),
        ),
        Lesson(
            "Crossing a spill ≈≈≈ takes a 4 or more. The odds show before you go. Now get a worker to ♥1♥!",
            (events.Delivered,),
        ),
    ),
    is_own=lambda event: getattr(event, "seat", 0) == 0,
    farewell="One more meal wins. Waiters reroll attacks, Bartenders reroll spills, and Head Chefs block. {hint} gives a hint.",
)
