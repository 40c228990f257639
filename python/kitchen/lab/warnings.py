"""Warnings about a pack's balance. Each needs its whole confidence interval past a limit."""

from kitchen.lab import stats
from kitchen.lab.runs import Variant
from kitchen.lab.study import Study

ORDINALS = ("first", "second", "third", "fourth")
# A win rate this far above an even share counts as unfair.
_UNFAIR = 0.05
_FEW_GAMES, _MANY_STALLS, _MANY_DRAWS, _FEW_TURNS_EACH = 100, 0.02, 0.1, 3


def is_over(variant: Variant, figure: str, value: int, share: float) -> bool:
    return stats.share(variant.figures[figure][value], variant.games).low > share


def how_often(variant: Variant, figure: str, value: int) -> str:
    hits = variant.figures[figure][value]
    return f"{hits / variant.games:.0%} of the games ({hits:,} of {variant.games:,})"


def side_title(study: Study, variant: Variant, seat: int) -> str:
    handicap = "" if seat else study.handicap(variant)
    return f"{study.seat} {seat + 1}" + (f" ({handicap})" if handicap else "")


def _of_a_contest(study: Study, variant: Variant) -> list[str]:
    seats, found = variant.seats, []

    def is_favoured(figure: str, seat: int) -> bool:
        decided = variant.games - variant.figures["draw"][1]
        return stats.share(variant.figures[figure][seat], decided).low > 1 / seats + _UNFAIR

    for seat in range(seats):
        if is_favoured("winner_seat", seat):
            title, rival = side_title(study, variant, seat), side_title(study, variant, 0)
            against = f", against {rival}" if seat and study.handicap(variant) else ""
            wins = how_often(variant, "winner_seat", seat)
            found.append(f"The {study.seat}s are unfair: {title} wins {wins}{against}.")
        if is_favoured("winner_turn_order", seat):
            who = f"whoever goes {ORDINALS[seat]}" if seat else "the starter"
            wins = how_often(variant, "winner_turn_order", seat)
            found.append(f"The turn order is unfair: {who} wins {wins}.")
    if is_over(variant, "turn_limit_hit", 1, _MANY_STALLS):
        found.append(f"Play stalls: the turn limit ends {how_often(variant, 'turn_limit_hit', 1)}.")
    if is_over(variant, "draw", 1, _MANY_DRAWS):
        found.append(f"Nobody wins {how_often(variant, 'draw', 1)}.")
    if (turns := stats.mean(variant.turns)).high < _FEW_TURNS_EACH * seats:
        found.append(f"It is over almost at once: a player gets {turns.value / seats:.1f} turns.")
    return found


def of(study: Study, variant: Variant) -> list[str]:
    if not variant.games:
        return []
    is_contest = "winner" in variant.figures
    return [*(_of_a_contest(study, variant) if is_contest else ()), *study.warnings(variant)]


def of_the_size(games: int) -> list[str]:
    few = f"{games} game{'s' if games != 1 else ''} can show only a huge effect. Raise --games."
    return [few] if games < _FEW_GAMES else []
