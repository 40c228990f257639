"""A first game, to two meals, against the easy bot."""

from kitchen.ui.guide import Guide, Lesson

GUIDE = Guide(
    players=("Guest", "bot:easy"),
    rules={"meals": "2"},
    seed=2,
    lessons=(
        Lesson(
            "Run meals from your diamond <1> to your customer ♥1♥. A turn places a worker or moves one. Press 3 for a Waiter.",
            ("placed",),
        ),
        Lesson(
            "On your turn, Enter picks your worker and lights its reach. Tab jumps to a space, and Enter walks there.",
            ("stepped",),
        ),
        Lesson(
            "Walk on, or press S to stop. Coming next to a rival starts a fight: two dice each, and the loser is a spill.",
            ("stopped", "delivered", "destroyed"),
        ),
        Lesson(
            "Crossing a spill ≈≈≈ takes a 4 or more. The odds show before you go. Now get a worker to ♥1♥!",
            ("delivered",),
        ),
    ),
    farewell="One more meal wins. Waiters reroll attacks, Bartenders reroll spills, and Head Chefs block. H gives a hint.",
)
