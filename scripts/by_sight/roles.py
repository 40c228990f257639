"""How each role is played. None plays cleverly: the question is whether the screen says enough."""

import re
from collections import Counter, defaultdict

from scripts.by_sight.glance import (
    Die,
    Glance,
    Tap,
    Wanted,
    best_order,
    dice_in,
    fits,
    lead,
    wanted_in,
)

_STEP = 0.3


class HeadChef:
    columns = slice(1, 19)

    def __init__(self) -> None:
        self._has_looked_on = False

    def play(self, seen: Glance, _: Glance) -> Tap | None:
        if "Flip to start" in seen or "FLIP! 1." in seen or "FLIP! 0." in seen:
            return "z", 0.6
        if "Is this right?" in seen:
            return None if "░" in seen else (self._verdict(seen), 0.6)
        if "Call one!" in seen and "▸!" in seen and not self._has_looked_on:
            self._has_looked_on = True
            return "a", _STEP
        if any(prompt in seen for prompt in ("Read on!", "Call one!", "Again, Chef!")):
            self._has_looked_on = False
            return "e", _STEP
        return None

    def _verdict(self, seen: Glance) -> str:
        rows = seen.rows[2:8]
        card = wanted_in(" ".join(row[:9] for row in rows))
        dice = dice_in(" ".join(row[9:] for row in rows))
        quality = int(re.findall(r"(\d+)\+", " ".join(rows))[0])
        is_right = len(dice) == len(card) and all(map(fits, dice, card))
        return "w" if is_right and sum(face for _, face in dice) >= quality else "s"


class LineCook:
    columns = slice(21, 45)

    def __init__(self) -> None:
        # By as much of a dish's name as was shown: each part's words, or its sum under 0.
        self._heard: defaultdict[str, dict[int, str]] = defaultdict(dict)
        self._last_words = 0.0

    def listen(self, seen: Glance, dish: str) -> None:
        for row in seen.rows[1:5]:
            self._last_words = seen.at if "“" in row else self._last_words
            if part := re.search(r"“(.*?)…? ?(\d)(?:st|nd|rd|th) (\w[\w ]*)", row):
                parts = self._heard[part[1] or dish]
                parts[int(part[2])] = max(parts.get(int(part[2]), ""), part[3].strip(), key=len)
            elif total := re.search(r"“(.*?)…? ?(\d+) or", row):
                self._heard[total[1] or dish][0] = total[2]

    def play(self, seen: Glance, before: Glance) -> Tap | None:
        dish = re.sub(r"▸?\d/\d", "", seen.rows[0]).strip()
        self.listen(seen, dish)
        if "Waiting for" in dish or "?" in "".join(seen.rows[7:10]):
            return None
        if "hand -" not in seen.rows[6]:
            return self._throw(seen, before)
        parts = {
            at: words
            for name, heard in self._heard.items()
            if dish.startswith(name)
            for at, words in heard.items()
        }
        card = [(parts[at][0].upper(), re.sub(r"\D", "", parts[at])) for at in sorted(parts) if at]
        is_whole = len(parts) > 2 and sorted(parts) == [*range(len(parts))]
        if not is_whole and seen.at - self._last_words > 1.5:
            self._last_words = seen.at + 3
            return "b", _STEP
        return self._cook(seen, card, int(parts[0]) if is_whole else None)

    def _cook(self, seen: Glance, card: list[Wanted], quality: int | None) -> Tap | None:
        placed = sorted(
            (found.start(), -y, dice_in(found[0])[0], found[0][0] == "▸")
            for y in (8, 9)
            for found in re.finditer(r".[GYB]\d", seen.rows[y])
        )
        dice = [die for _, _, die, _ in placed]
        fingers = [f"▸ {colour}" in seen.rows[5] for colour in "GYB"] + [
            match[3] for match in placed
        ]
        short = Counter(colour for colour, _ in card) - Counter(colour for colour, _ in dice)
        if short:
            target = "GYB".index(next(iter(short)))
        elif quality is None:
            return None
        elif worst := _worst(dice, card, quality):
            target = 3 + dice.index(worst)
        else:
            return "g", 0.4
        finger = fingers.index(True) if any(fingers) else len(fingers)
        return "f" if finger == target else "t" if finger < target else "r", _STEP

    def _throw(self, seen: Glance, before: Glance) -> Tap | None:
        aim = lead(seen, before, 11)
        free = [sum(found.span()) / 2 for found in re.finditer("≡+", seen.rows[10])]
        return ("v", 0.5) if aim and any(abs(aim - middle) < 0.3 for middle in free) else None


def _worst(dice: list[Die], card: list[Wanted], quality: int) -> Die | None:
    pairs = [*zip(best_order(dice, card), card, strict=False)]
    if misfit := next((die for die, wanted in pairs if not fits(die, wanted)), None):
        return misfit
    if sum(face for _, face in dice) >= quality:
        return None
    return max(pairs, key=lambda pair: int(max(pair[1][1] or "6")) - pair[0][1])[0]


class SousChef:
    columns = slice(47, 62)
    PATIENCE_SECONDS = 2.4

    def __init__(self) -> None:
        self._card: list[Wanted] = []
        self._quality, self._gripped = 0, 0.0

    def play(self, seen: Glance, before: Glance) -> Tap | None:
        if total := re.search(r"(\d+)\+", shown := " ".join(seen.rows[1:3])):
            self._card, self._quality = wanted_in(shown), int(total[1])
        if (rail := seen.row_with("···")) is not None:
            span, tongs = re.search("[═▀]+", seen.rows[rail + 2]), lead(seen, before, rail)
            is_calm = seen.at - self._gripped > self.PATIENCE_SECONDS
            is_over = span and tongs and abs(tongs - sum(span.span()) / 2) < 0.25
            return ("k", 1.0) if is_calm and is_over else None
        if not (tray := dice_in(seen.rows[3])) or "▲" not in seen.rows[4]:
            return None
        left = self._card[len(self._card) - len(tray) :]
        order, is_new = best_order(tray, left), not dice_in(" ".join(seen.rows[5:11]))
        is_short = len(tray) != len(self._card) or sum(match[1] for match in tray) < self._quality
        if is_new and (is_short or not all(map(fits, order, left))):
            return "i", 1.0
        chosen = len(dice_in(seen.rows[3][: seen.rows[4].index("▲")]))
        if tray[chosen] != order[0]:
            return "l", _STEP
        self._gripped = seen.at
        return "k", 0.4


class Server:
    columns = slice(64, 79)

    def play(self, seen: Glance, _: Glance) -> Tap | None:
        if "Keep tip" in seen:
            dice = dice_in(seen.rows[2])
            chosen = dice[len(dice_in(seen.rows[2][: seen.rows[3].index("▲")]))]
            if chosen[1] < max(face for _, face in dice):
                return "right", _STEP
            return "up" if chosen[1] > 3 else "down", 0.5
        if "On the pass" in seen:
            return "up", 0.5
        if "tap left" in seen or "tap right" in seen:
            return "left" if "tap left" in seen else "right", 0.25
        pace = next((at for at, word in enumerate(("CREEP", "WALK", "RUN")) if word in seen), None)
        if pace is None or (place := seen.marker(10)) is None:
            return None
        ahead = (-3, 1) if "Hurry back" in seen else (0, 3)
        near = seen.rows[11][max(int(place) + ahead[0], 0) : int(place) + ahead[1]]
        wanted = 0 if "▓" in near else 2 if "Hurry back" in seen else 1
        return None if wanted == pace else ("up" if wanted > pace else "down", 0.25)
