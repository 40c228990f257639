"""What a campaign shows between its shifts: the days, the story so far, and the offers."""

from collections.abc import Callable
from typing import TypeVar

from kitchen.art.sprites import PROPS, Size
from kitchen.host.frames import Interlude, Offer
from kitchen.text.canvas import HEAVY, ROUND, UPRIGHT_BELOW, Canvas
from kitchen.text.lines import clip, width_of, wrap
from kitchen.ui.pixels import decor, finale
from kitchen.ui.pixels.lettering import draw_lettering
from kitchen.ui.pixels.people import STAFF, in_shadow, person
from kitchen.ui.pixels.scene import GOLD, RED, Scene
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.stage import Stage

C = TypeVar("C", bound=Canvas)
_MOST_WIDTH, _MOST_HEIGHT, _CARD_WIDTH = 126, 40, 40
_STOPS = {
    "paid": ("✓", "good"),
    "missed": ("✗", "bad"),
    "next": ("▸", "accent bold"),
    "later": (" ", "muted"),
}
# The rows above the cards (days, title and story), and below them (plain offers).
_ABOVE, _BELOW = 7, 2


class Offers(Stage):
    def __init__(self, interlude: Interlude) -> None:
        super().__init__(id="stage")
        self.interlude, self.chosen = interlude, 0

    def _draw_upright(self, canvas: Canvas) -> None:
        """Draws the cards one above another, and the days as marks alone."""
        interlude = self.interlude
        paint_heading(
            canvas,
            interlude.heading.rpartition(" · ")[2].replace("grade", "Grade"),
        )
        days = [
            (f"{_STOPS[stop.state][0]}{stop.name[:3]} ", _STOPS[stop.state][1])
            for stop in interlude.stops
        ]
        canvas.centre_line(1, days)
        canvas.centre(2, f" {interlude.title} ", "accent solid bold")
        y = 3
        for text in (*interlude.story, *filter(None, [interlude.share])):
            y = canvas.padded().paragraph(
                y, text, "good bold" if text == interlude.share else "", centre=True
            )
        cards = [(at, offer) for at, offer in enumerate(interlude.offers) if offer.kind != "plain"]
        plain = (
            []
            if self.shell.has_buttons
            else [pair for pair in enumerate(interlude.offers) if pair not in cards]
        )
        rows = min((canvas.height - y - len(plain)) // max(len(cards), 1), 7)
        for place, (at, offer) in enumerate(cards):
            card = canvas.region(0, y + place * rows, canvas.width, rows)
            card.on_click(f"screen.point({at})")
            self._draw_card(card, at, offer)
        for row, (at, offer) in enumerate(plain, canvas.height - len(plain)):
            canvas.centre(
                row,
                f" {offer.label}{' ✓' * len(offer.votes)} ",
                "accent solid bold" if at == self.chosen else "raised",
            )
            canvas.region(0, row, canvas.width, 1).on_click(f"screen.point({at})")

    def paint(self, canvas: Canvas) -> None:
        if canvas.width < UPRIGHT_BELOW:
            self._draw_upright(canvas)
            return
        paint_heading(canvas, self.interlude.heading)
        body = canvas.region(0, 1, canvas.width, canvas.height - 1).centred(_MOST_WIDTH, 21)
        self._draw_words(body, lambda part: part)
        for at, offer, card in self._cards(body):
            self._draw_card(card.centred(card.width, 9), at, offer)

    def paint_scene(self, scene: Scene, /) -> None:
        if scene.width < UPRIGHT_BELOW:
            self._draw_upright(scene.panel())
            return
        scene.backdrop(decor.bricks, 1)
        paint_heading(scene.region(0, 0, scene.width, 1).panel(), self.interlude.heading)
        body = scene.region(0, 1, scene.width, scene.height - 1).centred(_MOST_WIDTH, _MOST_HEIGHT)
        self._draw_words(body, Scene.panel)
        for at, offer, card in self._cards(body):
            rows = 6 if card.height < 16 else 8
            self._draw_person(card.region(0, 0, card.width, card.height - rows), offer)
            self._draw_card(card.region(0, card.height - rows, card.width, rows).panel(), at, offer)
        if self.interlude.share:
            self._draw_ending(body.region(0, _ABOVE, body.width, body.height - _ABOVE - _BELOW))

    def _draw_words(self, canvas: C, cleared: Callable[[C], C]) -> None:
        interlude, top = self.interlude, cleared(canvas.region(0, 0, canvas.width, _ABOVE))
        width = top.width // len(interlude.stops)
        for at, stop in enumerate(interlude.stops):
            (mark, ink), part = _STOPS[stop.state], top.region(at * width, 0, width, 2)
            part.centre(0, f"{mark} {stop.name}", ink)
            part.centre(1, stop.figure, "muted")
        top.centre(2, f" {interlude.title} ", "accent solid bold")
        lines = [line for text in interlude.story for line in wrap(text, top.width - 2, 2)]
        for row, line in enumerate(lines[: _ABOVE - 3], 3):
            top.centre(row, line)
        foot = canvas.region(0, canvas.height - _BELOW, canvas.width, _BELOW)
        if interlude.share:
            foot = cleared(foot)
            foot.centre(0, interlude.share, "good bold")
        plain = [(at, offer) for at, offer in enumerate(interlude.offers) if offer.kind == "plain"]
        labels = [
            f"{'▸' if at == self.chosen else ' '}{offer.label}{' ✓' * len(offer.votes)} "
            for at, offer in plain
        ]
        x = (foot.width - sum(width_of(label) + 2 for label in labels)) // 2 + 1
        for (at, _), label in zip(plain, labels, strict=True):
            foot.region(x, 1, width_of(label), 1).on_click(f"screen.point({at})")
            x = foot.put(x, 1, label, "accent solid bold" if at == self.chosen else "raised") + 2

    def _cards(self, canvas: C) -> list[tuple[int, Offer, C]]:
        cards = [
            (at, offer) for at, offer in enumerate(self.interlude.offers) if offer.kind != "plain"
        ]
        pitch = min(canvas.width // max(len(cards), 1), _CARD_WIDTH + 2)
        left, rows = (canvas.width - pitch * len(cards)) // 2 + 1, canvas.height - _ABOVE - _BELOW
        row = canvas.region(0, _ABOVE, canvas.width, rows).centred(canvas.width, 24)
        placed = [
            (at, card, row.region(left + pitch * place, 0, pitch - 1 - (pitch > 30), row.height))
            for place, (at, card) in enumerate(cards)
        ]
        for at, _, card in placed:
            card.on_click(f"screen.point({at})")
        return placed

    def _draw_card(self, card: Canvas, at: int, offer: Offer) -> None:
        is_chosen, ink = at == self.chosen, "good" if offer.kind == "upgrade" else "bad"
        title = [
            (
                f"{'▸' if is_chosen else ''}{offer.label}",
                f"{ink} bold" if offer.is_open else "muted",
            )
        ]
        inside = card.box(
            "accent bold" if is_chosen else "faint", title, HEAVY if is_chosen else ROUND
        )
        inside.padded(inside.width > 30, inside.height > 5).paragraph(
            0, offer.note, "" if offer.is_open else "muted"
        )
        voters = clip(", ".join(offer.votes), card.width - len(offer.tag) - 8)
        card.put(1, card.height - 1, f" ✓ {voters} " if voters else "", "good")
        card.padded().right(
            card.height - 1, [(f" {offer.tag} ", "accent solid bold" if offer.is_open else "muted")]
        )

    def _draw_person(self, scene: Scene, offer: Offer) -> None:
        is_good, ground = offer.kind == "upgrade", 2 * scene.height
        size: Size = 2 if scene.height >= 14 else 1 if scene.height >= 10 else 0
        body = person(STAFF[offer.role], size, "happy" if is_good else "sad")
        icon = PROPS.sprites.get(offer.label) or PROPS("star" if is_good else "cloud", 0)
        icon = icon if size < 2 else icon.resized(icon.width * 3 // 2, icon.height * 3 // 2)
        scene.wash(0x24513A if is_good else decor.DINING_WALL)
        if size:
            decor.awning(scene, 3, 4, scene.colour("good") if is_good else RED)
        shade = 0.5 * (not offer.is_open)
        scene.stand(in_shadow(body, shade), scene.width * 0.28, ground)
        scene.stand(in_shadow(icon, shade), scene.width * 0.72, ground - 1)

    def _draw_ending(self, scene: Scene) -> None:
        is_won = self.interlude.stops[-1].state == "paid"
        size: Size = (
            2 if scene.height >= 20 else 1 if scene.height >= 12 and scene.width > 110 else 0
        )
        finale.paint_room(scene, size, scene.height, 44, is_won)
        draw_lettering(scene, self.interlude.total, scene.width / 2, 2 * scene.height - 9, GOLD, 1)
        if is_won:
            scene.stand(
                PROPS("cup", 2 if scene.height > 11 else 0), scene.width / 2, 2 * scene.height - 10
            )
            finale.draw_confetti(scene, self.age)
