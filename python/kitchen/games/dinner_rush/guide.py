"""The tutorial, in which the learner plays every role to take one dish from ticket to tips."""

from kitchen.games.dinner_rush.types import events
from kitchen.host.guide import Guide, Lesson, Setback

_LESSONS = (
    (
        "You play all four roles, with no clock. As Head Chef, press {flip} to flip the timer and draw two orders.",
        events.Flipped,
    ),
    (
        "Only the Chef sees the cards. Choose one with {ticket_up} {ticket_down}, and press {say} to call its name.",
        events.Called,
    ),
    (
        "Press {say} for each die, then for the least sum (10+). Y is any yellow die, and B135 a brown that shows 1, 3 or 5.",
        events.Read,
    ),
    (
        "As Line Cook, point at each colour with {cook_left} {cook_right} and pick up with {pick}. Throw with {throw} when the marks are under grills.",
        events.Fired,
    ),
    (
        "To reroll a die, point at it, pick it up and throw. When the grills hold just what was read, pass with {pass}.",
        events.Passed,
    ),
    (
        "As Sous-Chef, learn the card. Choose a die with {die_left} {die_right}, grip with {tongs}, and let go with {tongs} over the green span.",
        events.Plated,
    ),
    (
        "As Server, take the dish with {up}. Slow with {down} among the diners, and tap {left} or {right} against the lean.",
        events.Arrived,
    ),
    (
        "As Head Chef, compare the plate with its card, and add it up. Press {approve} if it is right, or {reject} if it is wrong.",
        events.Sold,
    ),
    (
        "As Server, keep up to two dice at $1 a pip: point with {left} {right}, keep with {up}, leave with {down}. They never come back.",
        events.Tipped,
    ),
)

GUIDE = Guide[events.Event](
    players=("Chef", "Cook", "Sous", "Server"),
    rules={"practice": "kitchen", "notes": "on"},
    # This seed draws a dish of two plain dice.
    seed=5,
    lessons=[Lesson(text, (until,)) for text, until in _LESSONS],
    farewell="That is the game! In a real shift the words fade, and you must flip before the sand runs out. Esc twice leaves.",
    setback=Setback(
        (events.Dropped, events.Binned, events.SentBack), 1, "No harm done ({flip} draws more). "
    ),
)
