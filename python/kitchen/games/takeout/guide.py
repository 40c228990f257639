"""A first game against the easy bot."""

from kitchen.ui.guide import Guide, Lesson

GUIDE = Guide(
    players=("Guest", "bot:easy"),
    rules={},
    seed=9,
    lessons=(
        Lesson(
            "You want a meal with all six tastes. Each turn starts with a draw: press K to take a card from the Kitchen.",
            ("drew", "took"),
        ),
        Lesson(
            "Now serve a dish. Choose one with ← and →, and press Enter. A dish with two tastes counts for both.",
            ("played",),
        ),
        Lesson(
            "Its tastes light up by your name. A turn ends with a discard: choose the card that you need least, and press D.",
            ("discarded",),
        ),
        Lesson(
            "Discarded food lands on the Table. When your turn comes, T takes its top card, or K draws blind.",
            ("drew", "took"),
        ),
        Lesson(
            "You may play one food and one action in a turn. Actions steal, swap and spoil dishes. Play something!",
            ("played",),
        ),
    ),
    farewell="That is all the rules. The first to six tastes wins. Watch for ONE AWAY, and press H for a hint.",
)
