"""A finished game in words."""

from collections import Counter

from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import Destroyed, Trod
from kitchen.text.lines import SEAT_INKS, Line, pad, wrap


def story(frame: GameFrame) -> list[Line]:
    view, events = frame.view, frame.events
    losses = Counter(told.event.seat for told in events if isinstance(told.event, Destroyed))
    rolls = Counter(told.event.seat for told in events if isinstance(told.event, Trod))
    lines: list[Line] = [[(line, "")] for line in wrap(frame.last_word, 70)]
    lines += [[], [(f"{'':26}{'meals':<12}{'fights won':>10}{'spill rolls':>14}", "muted")]]
    for seat, (title, side) in enumerate(zip(frame.facts.titles, view.sides, strict=True)):
        meals = "●" * side.meals + "○" * (view.meals_to_win - side.meals)
        record = f"{losses[1 - seat]:>10}{rolls[seat]:>14}"
        lines.append(
            [(pad(title, 26), f"{SEAT_INKS[seat]} bold"), (f"{meals:<12}", "accent"), (record, "")]
        )
    return lines
