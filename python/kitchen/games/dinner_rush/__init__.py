"""Dinner Rush, by John du Bois."""

from kitchen.info import GameInfo

_SEAT_TITLES = {
    2: ("Chef + Sous", "Cook + Server"),
    3: ("Chef + Server", "Line Cook", "Sous-Chef"),
    4: ("Head Chef", "Line Cook", "Sous-Chef", "Server"),
}

INFO = GameInfo(
    name="dinner-rush",
    title="Dinner Rush",
    designer="John du Bois",
    tagline="real time · cooperative · 1 to 4 · 7 min",
    pitch="Four cooks, one keyboard and a sand timer. Throw dice on the grill, stack them with "
    "tongs and get them to the table before they topple.",
    cover=(
        [("B6 ", "brown solid")],
        [(" Y4 ", "yellow solid"), (" ", "")],
        [("  G5 ", "green solid")],
        [("╲_________╱", "muted")],
        [("█████████████▌", "accent"), ("░░░░░░░░", "faint")],
    ),
    default_pack="house-menu",
    default_players=("bot:medium", "You", "bot:medium", "bot:medium"),
    seat_title=lambda seat, seats: _SEAT_TITLES[seats][seat],
    rule_titles={
        "head_chef": "Head Chef level",
        "line_cook": "Line Cook level",
        "sous_chef": "Sous-Chef level",
        "server": "Server level",
        "timer": "Timer, seconds",
        "speed": "Speed, %",
        "wide": "Wider windows",
        "auto_flip": "Automatic flips",
    },
)
