"""A finished game in words."""

from kitchen.engine import Session
from kitchen.games.takeout.cards import chip
from kitchen.games.takeout.view import TASTES, View
from kitchen.ui.canvas import SEAT_INKS, Line, pad, wrap
from kitchen.ui.standings import headline, scores

__all__ = ["headline", "scores", "story"]


def story(session: Session) -> list[Line]:
    view, events = session.view(View, "public"), session.events("public")
    last_play = next((event.text for event in reversed(events) if event.kind == "played"), "")
    why = f"{last_play} {events[-1].text}" if events[-1].kind == "won" else events[-1].text
    lines: list[Line] = [[(line, "")] for line in wrap(why, 70, 3)]
    for seat, (title, player) in enumerate(zip(session.facts.titles, view.players, strict=True)):
        chips = [chip(taste, taste in player.tastes, False) for taste in TASTES]
        lines += [
            [],
            [
                (pad(title, 20), f"{SEAT_INKS[seat]} bold"),
                *chips,
                (f"  {len(player.tastes)} of 6", "muted"),
            ],
        ]
    return lines
