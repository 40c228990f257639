"""Draws who is in a room: round the table of a game, or with their points and awards."""

from typing import NamedTuple

from kitchen.art.sprites import Size
from kitchen.host.multiplayer.messages import Roster, SeatInfo
from kitchen.text.canvas import Canvas
from kitchen.text.lines import SEAT_INKS, Line, Span, clip, fold, pad
from kitchen.ui.app.navigation import navigator_of
from kitchen.ui.pixels import decor, finale
from kitchen.ui.pixels.people import guest, person
from kitchen.ui.pixels.scene import DARK_WOOD, WOOD, Scene
from kitchen.ui.widgets.stage import Stage

_MOST_WIDTH = 120
# The least width of a place at the pictured table, and the rows for the words under it.
_PLACE_WIDTH, _WORD_ROWS = 16, 3


class _Place(NamedTuple):
    title: str
    name: str
    state: Span
    is_own: bool
    is_taken: bool
    is_bot: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} (you)" if self.is_own else self.name


def _state(seat: SeatInfo, roster: Roster) -> Span:
    if seat.is_ready and roster.is_open:
        return "ready", "good bold"
    delay = f", {seat.milliseconds} ms" if seat.milliseconds else ""
    words = {
        "local": "host's keyboard",
        "bot": "",
        "free": "free",
        "away": "away",
        "here": "not ready" if roster.is_voted and roster.is_open else f"guest{delay}",
    }
    return words[seat.state], "bad" if seat.state == "away" else "muted"


def _places(roster: Roster) -> list[_Place]:
    if roster.stage in ("seating", "playing"):
        wanted = [watcher.wants for watcher in roster.watchers if roster.leads]
        return [
            _Place(
                seat.role,
                seat.name,
                ("asked for", "accent bold") if at in wanted else _state(seat, roster),
                at in roster.own,
                seat.state not in ("free", "away"),
                seat.state == "bot",
            )
            for at, seat in enumerate(roster.seats)
        ]
    votes = {voter: one.title for one in roster.ballot for voter in one.voters}
    return [
        _Place(
            f"{one.points} point{'s' * (one.points != 1)}" if roster.games_played else "",
            one.name,
            (votes[one.name], "good")
            if one.name in votes
            else ("" if one.state == "playing" else one.state, "muted"),
            one.name == roster.name,
            one.state != "away",
        )
        for one in roster.people
    ]


def _list_places(canvas: Canvas, places: list[_Place]) -> None:
    """Draws a row for each place, in two columns of names alone if there are too many."""
    if not places:
        canvas.centre(canvas.height // 2, "Nobody is here yet", "muted")
    across = 1 if len(places) <= canvas.height else 2
    width, titles = (
        min(canvas.width // across, 50),
        max((len(place.title) for place in places), default=0),
    )
    left = (canvas.width - across * width) // 2
    for at, place in enumerate(places[: across * canvas.height]):
        state = place.state if across == 1 else ("", "")
        name = pad(place.label, width - titles - 3 - 16 * (across == 1))
        line = [
            (" ", ""),
            (place.title.ljust(titles + 1), "muted"),
            (name, f"{SEAT_INKS[at % len(SEAT_INKS)]} bold"),
            (" ", ""),
            state,
        ]
        canvas.write(left + at % across * width, at // across, line)


def _paint_table(wall: Scene, words: Canvas, places: list[_Place]) -> None:
    size: Size = 2 if wall.height > 14 else 1 if wall.height > 9 else 0
    wall.wash(decor.DINING_WALL)
    top, half = 2 * wall.height - 2 - size, (4, 6, 8)[size]
    width, left = words.width // len(places), (wall.width - words.width) // 2
    for at, place in enumerate(places):
        x, card = left + int((at + 0.5) * width), words.region(at * width, 0, width, _WORD_ROWS)
        if top > 12 + 10 * size:
            decor.hang(wall, "lamp", size, x, max(top - 18 - 8 * size, 1))
        wall.rounded(x - half, top - 2 * half, 2 * half + 1, 2 * half + 2, DARK_WOOD)
        for slat in range(x - half + 2, x + half - 1, 2):
            wall.fill(slat, top - 2 * half + 2, 1, 2 * half, WOOD)
        if place.is_taken:
            body = (
                person("chef", size)
                if place.is_bot
                else guest(sum(map(ord, place.name)), size, "happy")
            )
            wall.stand(body, x + 0.5, top)
        card.centre(
            0,
            clip(place.label, width - 1),
            f"{SEAT_INKS[at % len(SEAT_INKS)]} bold",
        )
        card.centre(1, place.title, "muted")
        card.centre(2, *place.state)
    decor.laid_table(wall, left + 2, top, words.width - 4, top + 9, 1 + bool(size))


def _awards(roster: Roster, width: int, is_spaced: bool) -> list[Line]:
    scores = [
        span
        for one in roster.people
        if one.points
        for span in ((f"{clip(one.name, 10)}\xa0", "bold"), (f"{one.points}  ", "accent bold"))
    ]
    lines: list[Line] = [*fold(scores, width), []]
    for award in roster.awards:
        *others, last = (clip(name, 12) for name in award.names)
        names = " and ".join(filter(None, [", ".join(others), last]))
        reason = f" {award.reason}{' each' * (len(award.names) > 1)}"
        whole = [(f"★ {award.title}  ", "yellow bold"), (names, "bold"), (reason, "")]
        lines += [whole] if len(fold(whole, width)) == 1 else [whole[:1], *fold(whole[1:], width)]
        lines += [[]] * is_spaced
    return lines


class SeatsPicture(Stage):
    def __init__(self) -> None:
        super().__init__(id="seats")

    def paint_scene(self, scene: Scene, /) -> None:
        self._draw(scene.panel(), scene)

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas, None)

    def _draw(self, canvas: Canvas, scene: Scene | None) -> None:
        if not (link := navigator_of(self).link):
            return
        roster, places = link.member.roster, _places(link.member.roster)
        if roster.stage == "ended":
            spaced, tight = (_awards(roster, canvas.width - 2, gap) for gap in (True, False))
            lines = (spaced if len(spaced) <= canvas.height else tight)[: canvas.height]
            above = canvas.height - len(lines)
            if scene and above > 8:
                finale.paint_room(
                    scene.region(0, 0, scene.width, above - 1),
                    1 if above > 12 and scene.width > 110 else 0,
                    above - 1,
                    0,
                    True,
                )
            for y, line in enumerate(lines, above if scene and above > 8 else above // 2):
                canvas.centre_line(y, line)
            return
        if self.shell.has_buttons and self.shell.is_upright:
            # The buttons may cover the rest.
            canvas = canvas.region(
                0, 0, canvas.width, min(canvas.height, self.app.size.height * 4 // 7 - 4)
            )
        caption = [row for line in self._caption(roster) for row in fold(line, canvas.width - 2)]
        rows = canvas.height - len(caption)
        for y, line in enumerate(caption, rows):
            canvas.centre_line(y, line)
        width = min(canvas.width, _MOST_WIDTH)
        if scene and places and rows >= _WORD_ROWS + 6 and width >= _PLACE_WIDTH * len(places):
            words = canvas.region((canvas.width - width) // 2, rows - _WORD_ROWS, width, _WORD_ROWS)
            _paint_table(scene.region(0, 0, scene.width, rows - _WORD_ROWS), words, places)
        else:
            _list_places(
                canvas.region(0, 0, canvas.width, rows).centred(canvas.width, max(len(places), 1)),
                places,
            )

    def _caption(self, roster: Roster) -> list[Line]:
        if roster.wants is not None:
            return [
                [
                    (
                        f"You have asked for {roster.seats[roster.wants].name}'s seat. Wait for the host.",
                        "accent bold",
                    )
                ]
            ]
        if roster.variant and roster.stage == "seating":
            return [[(f"{roster.variant[0]}. ", "accent bold"), (clip(roster.variant[1], 80), "")]]
        if roster.stage == "choosing" and self.shell.has_buttons:
            return [[(f"{one.title}: ", "accent bold"), (one.summary, "")] for one in roster.ballot]
        if self.shell.is_in_browser or not self.shell.may_stand_upright:
            return []
        if roster.own:
            return [
                [
                    ("If you are cut off, join again and give these words: ", ""),
                    (roster.words, "accent bold"),
                ]
            ]
        if any(seat.state == "away" for seat in roster.seats) and not roster.name:
            return [
                [("Your seat's three words were shown in your terminal when you last left.", "")]
            ]
        return []
