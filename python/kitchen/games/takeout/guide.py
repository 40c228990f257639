"""The tutorial: a game against the easy bot."""

from kitchen.core.types import NAMELESS
from kitchen.games.takeout.types import events
from kitchen.host.guide import Guide, Lesson

GUIDE = Guide[events.Event](
    players=(NAMELESS, "bot:easy"),
    rules={},
    seed=54,
    lessons=(
        Lesson(
            "You want a meal with all six tastes. Each turn starts with a draw: press {draw_kitchen} to take a card from the Kitchen.",
            (events.Drew, events.Took),
        ),
        Lesson(
            "Now serve a dish. Choose one with its number, or {previous} and {next}, and press {choose}. A dish with two tastes counts for both.",
            (events.Played,),
        ),
        Lesson(
            "The dish and its tastes are now under your name. A turn ends with a discard: choose the card you need least, and press {discard}.",
            (events.Discarded,),
        ),
        Lesson(
            "Discarded food lands on the Table. When your turn comes, {draw_table} takes its top card, or {draw_kitchen} draws blind.",
            (events.Drew, events.Took),
        ),
        Lesson(
            "You may play one food and one action in a turn. Actions steal, swap and spoil dishes. Play something!",
            (events.Played,),
        ),
        Lesson(
            "Your hand shrinks each turn. Start a turn with none, and everyone is dealt a card before you draw, so it feeds your rivals too.",
            (events.EmptyHanded,),
        ),
    ),
    is_own=lambda event: getattr(event, "seat", 0) == 0,
    farewell="That was the empty-hand deal, and the last rule. The first to six tastes wins: watch for ONE AWAY. {hint} asks the coach, and L shows the history.",
)
