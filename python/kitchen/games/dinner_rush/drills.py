"""Practice for one role. A personal best is kept as the record of the drill that set it."""

from kitchen import saves
from kitchen.engine import Session
from kitchen.games.dinner_rush import INFO
from kitchen.games.dinner_rush.view import ROLE_TITLES, View

AIMS = {
    "head-chef": "Flip a short timer in its last second and a half, and tell right dishes from wrong ones.",
    "line-cook": "Land every die on a grill with room, and pass only dishes that are ready.",
    "sous-chef": "Stack die after die without a topple.",
    "server": "Carry dish after dish without a fall.",
}


def start(role: str) -> Session:
    return INFO.start(
        ["You" if other == role else title for other, title in ROLE_TITLES.items()],
        {"practice": role},
    )


def _best_run(session: Session, role: str) -> int:
    if session.facts.rules.get("practice") != role:
        return 0
    return next(
        station.best_streak
        for station in session.view(View, "public").stations
        if station.role == role
    )


def best(role: str) -> int:
    return max(
        (
            _best_run(saved.session, role)
            for saved in saves.shelved("drills", role)
            if saved.session
        ),
        default=0,
    )


def record(session: Session) -> str | None:
    """Keeps the drill if it is a personal best, and gives a warning if it could not."""
    role = session.facts.rules["practice"]
    return (
        saves.Autosave(role, shelf="drills").write(session)
        if _best_run(session, role) > best(role)
        else None
    )
