"""A finished game in words."""

from collections import Counter

from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import Destroyed, Trod
from kitchen.text.lines import SEAT_INKS, Line, clip, pad, wrap


def story(frame: GameFrame, width: int) -> list[Line]:
    view, events = frame.view, frame.events
    losses = Counter(told.event.seat for told in events if isinstance(told.event, Destroyed))
    rolls = Counter(told.event.seat for told in events if isinstance(told.event, Trod))
    lines: list[Line] = [[(line, "")] for line in wrap(frame.last_word, min(width, 70))]
    names, gap = (26, 12) if width >= 70 else (11, 7)
    lines += [[], [(f"{'':{names}}{'meals':<{gap}}{'fights won':>10}{'spill rolls':>14}", "muted")]]
    for seat, (title, side) in enumerate(zip(frame.facts.titles, view.sides, strict=True)):
        meals = "●" * side.meals + "○" * (view.meals_to_win - side.meals)
        record = f"{losses[1 - seat]:>10}{rolls[seat]:>14}"
        lines.append(
            [
                (pad(clip(title, names - 1), names), f"{SEAT_INKS[seat]} bold"),
                (f"{meals:<{gap}}", "accent"),
                (record, ""),
            ]
        )
    return lines
