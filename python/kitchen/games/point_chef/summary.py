"""A finished game in words."""

from collections import Counter

from kitchen.engine import Session
from kitchen.games.point_chef.view import View
from kitchen.ui.canvas import SEAT_INKS, Line, pad, wrap
from kitchen.ui.standings import headline, scores

__all__ = ["headline", "scores", "story"]


def story(session: Session) -> list[Line]:
    view, events = session.view(View, "public"), session.events("public")
    counts = Counter((event.kind, event.detail.get("seat")) for event in events)
    lines: list[Line] = [[(line, "")] for line in wrap(events[-1].text, 70)]
    lines += [[], [(f"{'':26}{'meals':<12}{'fights won':>10}{'spill rolls':>14}", "muted")]]
    for seat, (title, side) in enumerate(zip(session.facts.titles, view.sides, strict=True)):
        meals = "●" * side.meals + "○" * (view.meals_to_win - side.meals)
        record = f"{counts['destroyed', 1 - seat]:>10}{counts['trod', seat]:>14}"
        lines.append(
            [(pad(title, 26), f"{SEAT_INKS[seat]} bold"), (f"{meals:<12}", "accent"), (record, "")]
        )
    return lines
