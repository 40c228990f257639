"""The result of a game: its prize, its headline and its story."""

from collections.abc import Sequence

from kitchen.art.sprites import PROPS, Size, fitted
from kitchen.core.outcome import Outcome
from kitchen.text.canvas import UPRIGHT_BELOW, Canvas
from kitchen.text.lines import Line, width_of, wrap
from kitchen.text.standings import footnotes
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.pixels import finale
from kitchen.ui.pixels.lettering import draw_lettering
from kitchen.ui.pixels.scene import GOLD, Scene
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.stage import Stage

# For each art size, the height in rows that the staff need.
_STAFF_ROWS = (8, 11, 16)


class Poster(Stage):
    def __init__(self, outcome: Outcome, game: AnyGameUI, story: Sequence[Line]) -> None:
        super().__init__(id="stage")
        self.story, self._headline, self._prize = story, game.headline(outcome), game.prize(outcome)
        self._footnotes, self._is_won = (
            " · ".join(footnotes(outcome, game.rule_words)),
            bool(outcome.winners),
        )

    def on_mount(self) -> None:
        stars = range(self._prize.stars)
        self.animate_for(finale.CONFETTI_SECONDS * self._is_won * self.shell.has_art)
        chimes = [Sound("bell", (1, 0, 2, 3)[at % 4], finale.landing(at)) for at in stars]
        self.shell.speaker.play(chimes or [Sound("coins" if self._is_won else "crash")])

    def paint(self, canvas: Canvas) -> None:
        margin = 2 if canvas.height > 30 else 0
        poster = canvas.centred(78 + 6 * margin, len(self.story) + 7 + 2 * margin)
        inside = (
            poster.padded()
            if canvas.width < UPRIGHT_BELOW
            else poster.box("accent").padded(1, margin)
        )
        inside.centre(1, self._headline, "accent bold")
        self._tell(inside, 3)

    def _tell(self, canvas: Canvas, top: int) -> None:
        left = max((canvas.width - max(map(width_of, self.story))) // 2, 0)
        for y, line in enumerate(self.story[: canvas.height - top], top):
            canvas.write(left, y, line)
        notes = self._notes(canvas.width)
        for y, row in enumerate(notes, canvas.height - len(notes)):
            canvas.centre(y, row, "muted")

    def _notes(self, width: int) -> Sequence[str]:
        return (
            wrap(self._footnotes, width, 2 if width < UPRIGHT_BELOW - 8 else 1)
            if self._footnotes
            else ()
        )

    def paint_scene(self, scene: Scene, /) -> None:
        needed = len(self.story) + 1 + len(self._notes(scene.width - 2))
        margin = scene.height - needed > 14 and scene.width >= UPRIGHT_BELOW
        rows = needed + 3 * margin
        room = scene.height - rows - margin
        size: Size = (
            2
            if room >= 22 and scene.width >= 150
            else 1
            if room >= 12 and scene.width >= 110
            else 0
        )
        floor = max(
            min(room, _STAFF_ROWS[size] + 8 + (room - _STAFF_ROWS[size]) // 2) - (room > 12), 0
        )
        star = PROPS("star", size)
        gap = 4 * (star.width + 1 + size) + 4
        scene.backdrop(finale.paint_room, size, floor, gap, self._is_won)
        top = scene.region(0, 0, scene.width, floor)
        self._draw_prize(top, size)
        if self._is_won and (self._prize.stars or not self._prize.most_stars):
            finale.draw_confetti(top, self.age)
        width = min(scene.width, 80 + 8 * margin)
        card = scene.region((scene.width - width) // 2, floor + (room > 12), width, rows).panel()
        inside = card.box("accent").padded() if margin else card.padded()
        inside.centre(0, self._headline, "accent bold")
        self._tell(inside, 1 + margin)

    def _draw_prize(self, scene: Scene, size: Size) -> None:
        prize, ground = self._prize, 2 * scene.height
        if not prize.most_stars:
            cup = PROPS("cup", 2 if ground >= 14 else 0)
            if self._is_won:
                scene.stand(fitted(cup, 30, 24) if size == 2 else cup, scene.width / 2, ground)
            return
        scale = 1 + (size == 2 and len(prize.figure) < 6)
        has_figure = ground >= PROPS("star", size).height + 7 * scale + 2
        if has_figure:
            ground -= 7 * scale + 2 + 3 * size
            draw_lettering(scene, prize.figure, scene.width / 2, ground + 1 + size, GOLD, scale)
        finale.draw_stars(
            scene, size, ground - (not has_figure), prize.stars, prize.most_stars, self.age
        )
