"""What a campaign shows between its shifts: the days, the story so far, and the offers."""

from kitchen.host.frames import Interlude, Offer
from kitchen.text.canvas import HEAVY, ROUND, UPRIGHT_BELOW, Canvas
from kitchen.text.lines import clip, fold, width_of, wrap
from kitchen.ui.pixels import offer_pictures, venues
from kitchen.ui.pixels.scene import Scene, panel_of
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.stage import Stage

_MOST_WIDTH, _MOST_HEIGHT, _CARD_WIDTH, _TABLE_WIDTH = 126, 42, 42, 48
_STOPS = {
    "paid": ("✓", "good"),
    "missed": ("✗", "bad"),
    "next": ("▸", "accent bold"),
    "later": (" ", "muted"),
}
_INKS = {"upgrade": "good", "trouble": "bad", "venue": "accent"}
# The rows of a shelf with names, and the fewest that a card's picture needs.
_SHELF_ROWS, _PICTURE_ROWS = 6, 4


class Offers(Stage):
    def __init__(self, interlude: Interlude) -> None:
        super().__init__(id="stage")
        self.interlude, self.chosen = interlude, 0

    def paint(self, canvas: Canvas) -> None:
        interlude, is_upright = self.interlude, canvas.width < UPRIGHT_BELOW
        heading = interlude.heading.rpartition(" · ")[2].replace("grade", "Grade")
        paint_heading(
            panel_of(canvas.region(0, 0, canvas.width, 1)),
            heading if is_upright else interlude.heading,
        )
        body = canvas.region(0, 1, canvas.width, canvas.height - 1)
        if not is_upright:
            body = body.centred(_MOST_WIDTH, _MOST_HEIGHT if isinstance(body, Scene) else 28)
        top = self._draw_story(body, is_upright)
        rest = body.region(0, top, body.width, body.height - top - self._draw_foot(body))
        if interlude.figures:
            self._draw_figures(rest)
        elif interlude.share and isinstance(rest, Scene):
            offer_pictures.paint_ending(rest, interlude.total, interlude.is_won, self.age)
        elif not interlude.share:
            self._draw_cards(rest.region(0, 0, rest.width, rest.height - self._draw_owned(rest)))

    def paint_scene(self, scene: Scene, /) -> None:
        if scene.width < UPRIGHT_BELOW and not (self.interlude.share or self.interlude.figures):
            scene.panel()
        else:
            scene.backdrop(venues.paint_wall, self.interlude.look)
        self.paint(scene)

    def _glosses(self, width: int, is_upright: bool) -> list[str]:
        """Explains the chosen card's terms or, where no card is chosen, those of the first two."""
        offers = self.interlude.offers
        glosses = [*dict.fromkeys(offer.gloss for offer in offers if offer.gloss)]
        if not glosses or (is_upright and offers[0].kind == "plain"):
            return []
        if is_upright or self.shell.has_buttons:
            return [line for gloss in glosses[:2] for line in wrap(gloss, width)]
        return [offers[self.chosen].gloss]

    def _draw_story(self, canvas: Canvas, is_upright: bool) -> int:
        """Draws the days, the title and the story, and returns the rows that they take."""
        interlude, days = self.interlude, 1 if is_upright else 2
        lines = [
            (line, "yellow bold" if text.startswith("★") else "")
            for text in interlude.story
            for line in wrap(text, canvas.width - 2)
        ][: max(canvas.height - days - len(interlude.figures) - 2, 2)]
        lines += [(line, "blue") for line in self._glosses(canvas.width - 2, is_upright)]
        top = panel_of(canvas.region(0, 0, canvas.width, days + 1 + len(lines)))
        width = top.width // len(interlude.stops)
        for at, stop in enumerate(interlude.stops):
            (mark, ink), part = _STOPS[stop.state], top.region(at * width, 0, width, days)
            part.centre(0, f"{mark}{stop.name[:3]}" if is_upright else f"{mark} {stop.name}", ink)
            part.centre(1, "" if is_upright else stop.figure, "muted")
        top.centre(days, f" {interlude.title} ", "accent solid bold")
        for y, line in enumerate(lines, days + 1):
            top.centre(y, *line)
        return top.height

    def _draw_foot(self, canvas: Canvas) -> int:
        """Draws the line to share and the offers that are not cards, and returns their rows."""
        rows: list[list[tuple[int, str]]] = []
        for at, offer in enumerate(() if self.shell.has_buttons else self.interlude.offers):
            if offer.kind == "plain":
                label = (
                    f"{'▸' if at == self.chosen else ' '}{offer.label}{' ✓' * len(offer.votes)} "
                )
                if (
                    not rows
                    or sum(width_of(text) + 2 for _, text in [*rows[-1], (at, label)])
                    > canvas.width
                ):
                    rows.append([])
                rows[-1].append((at, label))
        share = wrap(self.interlude.share, canvas.width) if self.interlude.share else []
        height = len(share) + len(rows)
        foot = panel_of(canvas.region(0, canvas.height - height, canvas.width, height))
        for y, line in enumerate(share):
            foot.centre(y, line, "good bold")
        for y, row in enumerate(rows, len(share)):
            x = (foot.width - sum(width_of(label) + 2 for _, label in row)) // 2 + 1
            for at, label in row:
                ink = "raised" if self.interlude.offers[at].is_open else "muted"
                foot.region(x, y, width_of(label), 1).on_click(f"screen.point({at})")
                x = foot.put(x, y, label, "accent solid bold" if at == self.chosen else ink) + 2
        return height

    def _draw_figures(self, canvas: Canvas) -> None:
        interlude = self.interlude
        rows = len(interlude.figures)
        if isinstance(canvas, Scene) and interlude.owned and canvas.height >= rows + 2:
            height = (
                _SHELF_ROWS if canvas.height >= rows + _SHELF_ROWS else min(canvas.height - rows, 4)
            )
            shelf = canvas.region(0, canvas.height - height, canvas.width, height)
            venues.paint_shelf(shelf, interlude.look, [name for name, _ in interlude.owned])
            canvas = canvas.region(0, 0, canvas.width, canvas.height - height)
        table = (
            panel_of(canvas.centred(_TABLE_WIDTH, rows + 2)).centred(_TABLE_WIDTH, rows).padded()
        )
        for y, (words, figure) in enumerate(interlude.figures):
            is_detail = words.startswith(" ")
            ink = "muted" if is_detail else {"+": "good", "-": "bad"}.get(figure[0], "text bold")
            label = " " * 2 * is_detail + clip(words.strip(), table.width - len(figure) - 3)
            table.put(0, y, label, "muted" if is_detail else "text")
            table.right(y, [(figure, ink)])

    def _draw_owned(self, canvas: Canvas) -> int:
        """Draws what the crew owns at the foot, unless those are the cards. Returns its rows."""
        interlude = self.interlude
        if not interlude.owned or interlude.offers[0].kind == "plain":
            return 0
        is_pictured = isinstance(canvas, Scene) and canvas.height >= 26 and canvas.width > 100
        line = [("Yours: ", "muted")]
        for name, family in interlude.owned:
            tag = f"\xa0({family})" if family else ""
            line.append((name.replace(" ", "\xa0") + f"{tag} ", "good"))
        lines = fold(line, canvas.width - 2)[:4]
        words = panel_of(canvas.region(0, canvas.height - len(lines), canvas.width, len(lines)))
        for y, row in enumerate(lines):
            words.centre_line(y, row)
        if isinstance(canvas, Scene) and is_pictured:
            top = canvas.height - len(lines) - _SHELF_ROWS
            shelf = canvas.region(0, top, canvas.width, _SHELF_ROWS)
            venues.paint_shelf(shelf, interlude.look, [name for name, _ in interlude.owned])
        return len(lines) + _SHELF_ROWS * is_pictured

    def _draw_cards(self, canvas: Canvas) -> None:
        cards = [pair for pair in enumerate(self.interlude.offers) if pair[1].kind != "plain"]
        if not cards:
            return
        across = min(len(cards), 3) if canvas.width >= UPRIGHT_BELOW else 1
        down, pitch = -(-len(cards) // across), min(canvas.width // across, _CARD_WIDTH + 2)
        width = pitch - (across > 1) - (pitch > 30 and across > 1)
        words = max(len(wrap(offer.note, width - 2 - 2 * (width > 30))) for _, offer in cards) + 2
        has_pictures = isinstance(canvas, Scene) and canvas.height // down >= words + _PICTURE_ROWS
        height = min(canvas.height // down, words + 14 * has_pictures)
        grid = canvas.centred(pitch * across, height * down)
        for place, (at, offer) in enumerate(cards):
            x, y = place % across * pitch + (across > 1), place // across * height
            card, above = grid.region(x, y, width, height), (height - words) * has_pictures
            card.on_click(f"screen.point({at})")
            if isinstance(card, Scene) and above:
                offer_pictures.paint_offer(card.region(0, 0, width, above), offer)
            self._draw_card(panel_of(card.region(0, above, width, height - above)), at, offer)

    def _draw_card(self, card: Canvas, at: int, offer: Offer) -> None:
        is_chosen = at == self.chosen and not self.shell.has_buttons
        ink = f"{_INKS[offer.kind]} bold" if offer.is_open else "muted"
        title = [(f"{'▸' if is_chosen else ''}{offer.label}", ink)]
        if card.height < 4:
            # There is no room for a box as well as the words.
            card.put(0, 0, " " * card.width, "raised")
            card.write(0, 0, title)
            card.right(0, [(f"{'✓ ' * len(offer.votes)}{offer.tag}", "accent bold")])
            card.paragraph(1, offer.note)
            return
        inside = card.box(
            "accent bold" if is_chosen else "faint", title, HEAVY if is_chosen else ROUND
        )
        inside.padded(card.width > 30).paragraph(0, offer.note, "" if offer.is_open else "muted")
        voters = f"✓ {', '.join(offer.votes)}" if offer.votes else ""
        if corner := clip(voters or offer.family, card.width - len(offer.tag) - 6):
            card.put(1, card.height - 1, f" {corner} ", "good" if voters else "blue bold")
        if offer.tag:
            tag = f" {offer.tag} ", "accent solid bold" if offer.is_open else "muted"
            card.padded().right(card.height - 1, [tag])
