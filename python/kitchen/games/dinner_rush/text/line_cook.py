"""The Line Cook's pane: the Chef's fading words, the pantry, the hand and the six grills."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.types.view import COLOURS, Die, LineCookPane, View, Words
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, clip, width_of
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Listen: the order fades. Pick up its colours, and throw when the marks are under grills. Pick up a die to reroll it. Pass what is on the grills when it fits."
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")
_PICKS = {"pantry": "pick up", "die": "pick up", "hand": "put back", "rail": "next ticket"}


def jobs(pane: LineCookPane, view: View) -> Jobs:
    return [
        (("cook_left", "cook_right"), "point"),
        (("pick",), _PICKS[pane.finger.on]),
        (("throw",), "throw"),
        (("pass",), "pass"),
        (("ask",), "ask again"),
    ]


def draw(canvas: Canvas, pane: LineCookPane, view: View, large: bool) -> None:
    ears, shelf = (10, 5) if large else (5, 2)
    canvas.put(
        0,
        0,
        clip(pane.ticket_name, canvas.width - 5) or "Waiting for a call",
        "bold" if pane.ticket_name else "muted",
    )
    canvas.right(
        0,
        [("▸" if pane.finger.on == "rail" else "", "accent bold"), (place_on_rail(pane), "muted")],
    )
    speech = canvas.region(0, 1 + large, canvas.width, ears - 1 - 2 * large)
    _draw_words(
        speech.box("faint", [("The Chef says", "muted")]).padded() if large else speech, pane
    )
    _draw_shelf(canvas.region(0, ears, canvas.width, shelf), pane, large)
    _draw_range(
        canvas.region(0, ears + shelf, canvas.width, canvas.height - ears - shelf), pane, large
    )


def place_on_rail(pane: LineCookPane) -> str:
    if pane.ticket is None or len(pane.rail) < 2:
        return ""
    return f"{pane.rail.index(pane.ticket) + 1}/{len(pane.rail)}"


def said(words: Words, pane: LineCookPane, width: int) -> str:
    """As much of the Chef's words as the Cook has heard so far, fitted to `width`."""
    text = _in_words(words)[0]
    if words.card != pane.ticket and words.part:
        # Shorten the name, since a clipped number would change the order.
        text = f"{clip(words.name, min(width - 1 - len(text), 14))} {text}".lstrip()
    elif words.card == pane.ticket and not words.part and width_of(text) > width:
        text = f"{words.dice} dice"
    # The letters all appear in the first quarter of the time that the words take to say.
    return clip(text, width)[: 1 + len(text) * words.spoken // 250]


def _in_words(words: Words) -> Span:
    if words.ingredient:
        return (
            f"{_PLACES[words.part - 1]} {cards.spoken(words.ingredient)}",
            words.ingredient.colour,
        )
    return (
        f"{words.quality} or more" if words.quality else f"{words.dice} dice: {words.name}",
        "accent",
    )


def _draw_words(canvas: Canvas, pane: LineCookPane) -> None:
    noted = [
        art.wanted(words.ingredient) if words.ingredient else (f"{words.quality}+", "accent bold")
        for words in pane.notes
        if words.part
    ]
    cards.draw_parts(canvas, 0, noted)
    room = canvas.height - 2 * bool(pane.notes) - (canvas.height == 4 and not pane.notes)
    for y, words in enumerate(pane.heard[-room:], 2 * bool(pane.notes)):
        shown, ink = said(words, pane, canvas.width - 2), _in_words(words)[1]
        canvas.put(
            1,
            y,
            f"“{shown}",
            "faint" if words.faded > 750 else ink if words.faded > 400 else f"{ink} bold",
        )
    if pane.has_asked and not pane.heard:
        canvas.centre(canvas.height // 2, "You have asked…", "muted")


def _draw_shelf(canvas: Canvas, pane: LineCookPane, large: bool) -> None:
    pitch, y = min(canvas.width // 3, 12), int(large)
    left = (canvas.width - 3 * pitch) // 2
    for at, (colour, count) in enumerate(zip(COLOURS, pane.pantry, strict=True)):
        lit = pane.finger.colour == colour
        name = f" {colour} {count} " if large else f" {colour[0].upper()}×{count} "
        canvas.write(
            left + at * pitch,
            y,
            [
                ("▸" if lit else " ", "accent bold"),
                (name, f"{colour}{' solid bold' * lit}" if count or lit else "faint"),
            ],
        )
    hand = [(f"{colour[0].upper()} ", f"{colour} bold") for colour in pane.hand] or [("-", "faint")]
    canvas.write(
        left,
        y + 1 + large,
        [("▸" if pane.finger.on == "hand" else " ", "accent bold"), ("hand ", "muted"), *hand],
    )
    if pane.floor:
        floor = [(colour[0].upper(), colour) for colour in pane.floor[:4]]
        canvas.region(left, y + 1 + large, 3 * pitch, 1).right(0, [("floor ", "bad"), *floor])


def _draw_range(whole: Canvas, pane: LineCookPane, large: bool) -> None:
    pitch = whole.width // len(pane.grills)
    canvas = whole.centred(pitch * len(pane.grills), whole.height)
    scale, bars, step = canvas.width / pane.aim.high, canvas.height - 2, 4 if large else 1
    aimed = {mark.grill for mark in pane.marks} if pane.hand else set()
    for grill, ((left, right), room) in enumerate(zip(pane.grills, pane.room, strict=True)):
        width = max(round((right - left) * scale), 2)
        middle = grill * pitch + pitch / 2
        ink = (
            ("good bold" if room else "bad bold")
            if grill in aimed
            else "muted"
            if room
            else "faint"
        )
        canvas.put(int(middle - width / 2), bars, ("≡" if room else "×") * width, ink)
        cooking = [
            (at, cooked.die) for at, cooked in enumerate(pane.cooked) if cooked.grill == grill
        ]
        for level, (at, die) in enumerate(cooking):
            y, lit = bars - 1 - level * step, pane.finger.at == at
            art.draw_die(
                canvas, int(middle - width / 2) + width / 2, y, die, large, 7 if large else width
            )
            if lit:
                x = int(middle - width / 2)
                canvas.put(
                    x + width // 2 if large else x - 1,
                    y - 3 * large,
                    "▼" if large else "▸",
                    "accent bold",
                )
    canvas.put(0, bars + 1, "·" * canvas.width, "faint")
    for order, mark in enumerate(pane.marks):
        if 0 <= mark.at <= pane.aim.high:
            ink = pane.hand[order] if pane.hand else "faint"
            canvas.marker(mark.at * scale, bars + 1, ink)
    for order, flying in enumerate(pane.flying):
        y = round((bars - 1 - 2 * large) * flying.flown / 1000) + 2 * large
        if large:
            tumbling = Die(flying.colour, (flying.flown // 200 + order) * 5 % 6 + 1)
            art.draw_die(canvas, flying.mark * scale, y, tumbling, large, 7)
        else:
            canvas.put(
                round(flying.mark * scale - 1),
                y,
                f"{flying.colour[0].upper()}?",
                f"{flying.colour} bold",
            )
