"""A player's eye for the timed taps of Dinner Rush."""

from kitchen.games.dinner_rush.types.pieces import ROLES

TICK = 0.01


def crew_with(name, role, bot="bot:hard"):
    return ",".join(name if other == role else bot for other in ROLES)


def _ticks_to_the_moment(seen):
    """Until the die in hand is over the middle of its target, or `None` if it is moving away."""
    if seen.sous_chef and (swing := seen.sous_chef.tongs):
        at, targets = swing.at, [seen.sous_chef.safe]
    else:
        cook = seen.line_cook
        swing, at = cook.aim, cook.marks[0].at
        starts = range(len(cook.grills) - len(cook.hand) + 1)
        targets = [cook.grills[at] for at in starts if all(cook.room[at:][: len(cook.hand)])]
    waits = (round(((low + high) / 2 - at) / swing.speed) for low, high in targets)
    return min((wait for wait in waits if wait >= 0), default=None)


def wait_for_the_moment(driver):
    for _ in range(100):
        if (wait := _ticks_to_the_moment(driver.page.frame.view)) == 0:
            return
        driver.pass_time(TICK * (wait or 20))
    raise AssertionError(f"the moment never came:\n{driver.text}")
