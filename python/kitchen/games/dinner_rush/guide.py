"""One dish from ticket to tips, with the learner in every role."""

from kitchen.games.dinner_rush import events
from kitchen.host.guide import Guide, Lesson, Setback

GUIDE = Guide[events.Event](
    players=("Chef", "Cook", "Sous", "Server"),
    rules={"practice": "kitchen"},
    seed=7,
    lessons=(
        Lesson(
            "You play all four roles, with no clock. As Head Chef, press {flip} to flip the timer and draw recipes.",
            (events.Flipped,),
        ),
        Lesson(
            "The number by a ticket is its quality, and it sells for half that. Press {yes} to call one for the Cook.",
            (events.Called,),
        ),
        Lesson(
            "As Line Cook, press {throw} when the sweeping aim is under a grill. That cooks the die marked ▸.",
            (events.Fired,),
        ),
        Lesson(
            "Cook a die for every line. To reroll one, pick it with {slot_up} {slot_down} and throw. When it says READY, pass with {pass}.",
            (events.Passed,),
        ),
        Lesson(
            "As Sous-Chef, pick the colour in [ ] with {die_left} {die_right}. Press {release} when the tongs are over the green span.",
            (events.Plated,),
        ),
        Lesson(
            "As Server, take the dish with {take}. When it leans, tap {left} or {right} against the lean.",
            (events.Arrived,),
        ),
        Lesson(
            "As Head Chef, compare the plate with its card. Press {yes} if it is right, or {no} if it is wrong.",
            (events.Sold,),
        ),
        Lesson(
            "As Server, keep two dice as tips, at $1 a pip: pick with {left} {right}, keep with {take}. They never come back.",
            (events.Tipped,),
        ),
    ),
    farewell="That is the game! In a real shift, flip before the sand runs out, or you lose. Cook on, or press Esc twice to leave.",
    setback=Setback((events.Dropped,), 1, "Dropped, and no harm done ({flip} draws more). "),
)
