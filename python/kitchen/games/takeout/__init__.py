"""Takeout, by Meg Stivison."""

from kitchen.info import GameInfo

INFO = GameInfo(
    name="takeout",
    title="Takeout",
    designer="Meg Stivison",
    tagline="cards · hidden hands · 1 to 4 · 5 min",
    pitch="Order a Chinese meal with all six tastes before your friends do. Their dishes are "
    "only a pair of chopsticks away.",
    cover=(
        [("╭────────╮ ╭────────╮ ╭────────╮", "muted")],
        [("│Egg Tart│ │Hotpot  │ │Iced Tea│", "muted")],
        [("│        │ │        │ │        │", "muted")],
        [
            ("│", "muted"),
            (" sweet  ", "pink solid"),
            ("│ │", "muted"),
            (" spicy  ", "bad solid"),
            ("│ │", "muted"),
            ("  cold  ", "cyan solid"),
            ("│", "muted"),
        ],
        [("╰────────╯ ╰────────╯ ╰────────╯", "muted")],
    ),
    default_pack="night-market",
    default_players=("Guest", "bot:medium"),
    has_secrets=True,
)
