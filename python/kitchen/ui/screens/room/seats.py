"""Draws a room's seats, and the instructions for joining it."""

from kitchen.art.sprites import Size
from kitchen.host.multiplayer.messages import SeatInfo
from kitchen.text.canvas import Canvas
from kitchen.text.lines import SEAT_INKS, wrap
from kitchen.ui.app.navigation import navigator_of
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.people import guest, person
from kitchen.ui.pixels.scene import DARK_WOOD, WOOD, Scene
from kitchen.ui.widgets.stage import Stage

_MOST_WIDTH, _WORD_ROWS = 120, 6


def _state(seat: SeatInfo) -> str:
    delay = "" if seat.milliseconds is None else f", {seat.milliseconds} ms"
    return {
        "local": "host's keyboard",
        "bot": "",
        "free": "free",
        "away": "away",
        "here": f"guest{delay}",
    }[seat.state]


class SeatsPicture(Stage):
    def __init__(self) -> None:
        super().__init__(id="seats")

    def paint(self, canvas: Canvas) -> None:
        self._describe(canvas.centred(_MOST_WIDTH, _WORD_ROWS))

    def _describe(self, canvas: Canvas) -> None:
        if not (link := navigator_of(self).link):
            return
        roster, invitation = link.member.roster, link.invitation()
        width = canvas.width // len(roster.seats)
        for at, seat in enumerate(roster.seats):
            card = canvas.region(at * width, 0, width, 3)
            card.centre(0, seat.role, "muted")
            card.centre(1, f"{'▸' if at in roster.own else ''}{seat.name}", f"{SEAT_INKS[at]} bold")
            if link.member.is_host and any(watcher.wants == at for watcher in roster.watchers):
                card.centre(2, " someone asks for it ", "accent solid bold")
            else:
                card.centre(2, _state(seat), "bad" if seat.state == "away" else "muted")
        if link.member.is_host:
            where = "this machine" if invitation.is_private else "your network"
            # A long IPv6 address needs both rows.
            rows = wrap(invitation.command, canvas.width, 2)
            if len(rows) == 1:
                canvas.centre(3, f"To join from {where}, a friend types:")
            for y, row in enumerate(rows, 5 - len(rows)):
                canvas.centre(y, row, "accent bold")
            canvas.centre(5, f"Their ssh should show {invitation.fingerprint}", "muted")
        elif roster.own:
            canvas.centre(
                4,
                "If you are cut off, join again and give these words:",
            )
            canvas.centre(5, roster.words, "accent bold")
        elif roster.wants is not None:
            name = roster.seats[roster.wants].name
            canvas.centre(
                4, f" You have asked for {name}'s seat. Wait for the host. ", "accent solid bold"
            )
        elif any(seat.state == "away" for seat in roster.seats):
            canvas.centre(
                4, "Your seat's three words were shown in your terminal when you last left."
            )

    def paint_scene(self, scene: Scene, /) -> None:
        wall = scene.region(0, 0, scene.width, scene.height - _WORD_ROWS)
        words = (
            scene.region(0, wall.height, scene.width, _WORD_ROWS)
            .panel()
            .centred(_MOST_WIDTH, _WORD_ROWS)
        )
        self._describe(words)
        size: Size = 2 if wall.height > 14 else 1 if wall.height > 9 else 0
        seats = link.member.roster.seats if (link := navigator_of(self).link) else ()
        wall.wash(decor.DINING_WALL)
        top, half = 2 * wall.height - 2 - size, (4, 6, 8)[size]
        for at, seat in enumerate(seats):
            x = words.left + int((at + 0.5) * (words.width // len(seats)))
            if top > 12 + 10 * size:
                decor.hang(wall, "lamp", size, x, max(top - 18 - 8 * size, 1))
            wall.rounded(x - half, top - 2 * half, 2 * half + 1, 2 * half + 2, DARK_WOOD)
            for slat in range(x - half + 2, x + half - 1, 2):
                wall.fill(slat, top - 2 * half + 2, 1, 2 * half, WOOD)
            looks = sum(map(ord, seat.name))
            body = person("chef", size) if seat.state == "bot" else guest(looks, size, "happy")
            if seat.state not in ("free", "away"):
                wall.stand(body, x + 0.5, top)
        decor.laid_table(wall, words.left + 2, top, words.width - 4, top + 9, 1 + bool(size))
