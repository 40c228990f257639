"""Point Chef, by Bryson Coleman."""

from kitchen.info import GameInfo

INFO = GameInfo(
    name="point-chef",
    title="Point Chef",
    designer="Bryson Coleman",
    tagline="dice race · 1 or 2 · 10 min",
    pitch="Two restaurants share one floor. Run three meals to your customer, trip up the other "
    "side's staff, and mind the spills.",
    cover=(
        [
            ("<1>", "blue"),
            ("───( )───", "faint"),
            ("Wa1", "blue solid"),
            ("───( )───", "faint"),
            ("<2>", "pink"),
        ],
        [("│     │     │", "faint")],
        [("( )───", "faint"), ("≈≈≈", "yellow"), ("───", "faint"), ("HC2", "pink solid")],
        [("│     │     │", "faint")],
        [("♥2♥", "pink"), ("───( )───( )───( )───", "faint"), ("♥1♥", "blue")],
    ),
    default_pack="bistro",
    default_players=("Guest", "bot:medium"),
    rule_titles={"meals": "Meals to win", "head_chef": "Rival Head Chef"},
)
