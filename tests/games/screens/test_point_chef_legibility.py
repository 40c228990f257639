"""Point Chef can be read: pieces keep apart, everything stands out, and no word is cut."""

import dataclasses
import itertools
from collections import Counter

import pytest
from msgspec.structs import replace

from kitchen.games.point_chef.text.board import Marks
from kitchen.games.point_chef.types.moves import Keep, Reroll
from kitchen.games.point_chef.types.view import WORKERS, Token
from kitchen.host.intents import Seek
from kitchen.storage import packs
from kitchen.text.lines import cells
from kitchen.ui.pixels.scene import Scene
from tests.helpers import finished, start, view
from tests.legibility import TERMINALS, UPRIGHT_ROOMS, drawn, stands_out
from tests.strict_canvas import LONG_NAMES, watch
from tests.ui.screens.driver import playing, watching

BOARDS = packs.available("point-chef")[0]
THEMES = ["dark", "light", "colour-blind"]


class Drawing:
    """The table as drawn with art or without, with marks and changes to its position."""

    def __init__(self, table, terminal, theme="dark", art=True, marks=None, **changes):
        frame, scene = table.frame, Scene(terminal[0], terminal[1] - 1, theme)
        table.frame = dataclasses.replace(frame, view=replace(frame.view, **changes))
        table._marks = lambda: marks or Marks()
        table.paint_scene(scene) if art else table.paint(scene.panel())
        table.frame = frame
        self.cells = {
            (x, y): cell
            for y in range(scene.height)
            for x, cell in enumerate(
                (char, None if char == " " else ink, paper)
                for text, ink, paper, _ in scene.surface.runs(y)
                for char in cells(text)
            )
        }
        self.spaces = [
            set(itertools.product(columns, rows))
            for columns, rows, action in scene.hotspots
            if action.startswith("click_space")
        ]

    def changed_from(self, other):
        return {at for at, cell in self.cells.items() if cell != other.cells[at]}

    def colours(self, places):
        """Each pixel's colour, leaving out the cells that have text."""
        found = (self.cells[at] for at in places)
        return [
            colour
            for char, ink, paper in found
            if char in " ▄"
            for colour in (paper, ink if char == "▄" else paper)
        ]

    def faint_text(self, places):
        found = (self.cells[at] for at in places)
        return {cell for cell in set(found) if cell[0] not in " ▄" and not stands_out(*cell[1:])}


def with_pieces(position):
    """Changes that put each kind of piece on the board, and for each space whose piece it has."""
    board = position.board
    free = [at for at in range(len(board.spaces)) if at not in (*board.diamonds, *board.customers)]
    spaces, owners, sides = iter(free[::4]), {}, []
    for seat, side in enumerate(position.sides):
        workers = tuple(Token(next(spaces), worker) for worker in WORKERS)
        owners |= {token.space: seat for token in workers}
        sides.append(replace(side, workers=workers))
    spill = next(spaces)
    return {"sides": tuple(sides), "spills": (spill,)}, owners | {spill: None}


@pytest.mark.parametrize("board", BOARDS)
async def test_a_piece_keeps_to_its_own_space_and_carries_its_sides_number(launch, board):
    async with launch(playing(start("point-chef", "Ana,Bo", pack=board))) as driver:
        table = driver.page.table
        changes, owners = with_pieces(table.frame.view)
        for terminal, art in itertools.product(TERMINALS, (True, False)):
            full = Drawing(table, terminal, art=art, **changes)
            drawn = full.changed_from(Drawing(table, terminal, art=art))
            assert drawn <= set().union(*(full.spaces[space] for space in owners))
            for space, seat in owners.items():
                own = drawn & full.spaces[space]
                assert own
                assert sum(bool(own & other) for other in full.spaces) == 1
                assert seat is None or str(seat + 1) in {full.cells[at][0] for at in own}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("board", BOARDS)
async def test_paths_pieces_marks_and_words_stand_out(launch, board, theme):
    async with launch(playing(start("point-chef", "Ana,Bo", pack=board))) as driver:
        table = driver.page.table
        position = table.frame.view
        changes, owners = with_pieces(position)
        pathless = replace(position.board, paths=())
        route, trail = position.board.paths[-1], position.board.paths[-9]
        marks = Marks(route[1], range(12), route, range(9, 15), trail, 1)
        for terminal in TERMINALS:
            full = Drawing(table, terminal, theme, marks=marks, **changes)
            lines = Drawing(table, terminal, theme, False, marks, **changes)
            for drawing in (full, lines):
                # Only the frames of the panels may be faint.
                faint = drawing.faint_text(drawing.cells)
                assert not [cell for cell in faint if cell[0].isalnum()], (terminal, theme)
                assert not drawing.faint_text(set().union(*drawing.spaces))
            bare = Drawing(table, terminal, theme, board=pathless)
            floor = Counter(bare.colours(set().union(*bare.spaces))).most_common(1)[0][0]
            empty = Drawing(table, terminal, theme)
            paths = empty.changed_from(bare)
            assert paths
            assert not empty.faint_text(paths)
            on_paths = set(empty.colours(paths)) - set(bare.colours(paths)) - {floor}
            assert all(stands_out(colour, floor) for colour in on_paths)
            for space in {*owners, *marks.lit, *route, *pathless.diamonds, *pathless.customers}:
                seen = [colour for colour in full.colours(full.spaces[space]) if colour != floor]
                # A figure's eyes and mouth are dark, and lie on its face.
                faint = [colour for colour in seen if not stands_out(colour, floor)]
                assert len(faint) <= len(seen) / 12, (terminal, theme, space)


def moments(board):
    """A finished game between long names, and for each phase a position in it."""
    found, numbers = {}, itertools.count(1)
    while not {"duel", "slip", "spilling"} <= found.keys():
        whole = finished("point-chef", "easy,easy", next(numbers), pack=board)
        session, found = whole.copy(), {}
        for position in range(whole.native.position):
            session.native.seek(whole.native, position)
            found[view(session).phase.kind] = position
    whole.take_over(LONG_NAMES[:2])
    return whole, found


def redraw_everywhere(driver):
    """Draws the table at each terminal's size, with art and without."""
    table = driver.page.table
    below = driver.app.size.height - table.size.height
    for (width, height), art in itertools.product(TERMINALS, (True, False)):
        scene = Scene(width, height - below, "dark")
        table.paint_scene(scene) if art else table.paint(scene.panel())
        table._replace(scene)


@pytest.mark.parametrize("board", BOARDS)
async def test_no_word_is_cut_in_play_or_in_a_replay(launch, monkeypatch, board):
    whole, positions = moments(board)
    faults = watch(monkeypatch)
    async with launch(watching(whole)) as driver:
        for position in (*positions.values(), whole.native.position):
            with driver.app._context():
                driver.page.send(Seek(position, pause=True))
            redraw_everywhere(driver)
            table = driver.page.table
            if table.frame.view.reroll_odds:
                # A replay asks no questions, so this offers the choice that a player would get.
                table.frame = dataclasses.replace(table.frame, legal=(Reroll(), Keep()))
                redraw_everywhere(driver)
        session = whole.copy()
        session.native.seek(whole.native, positions["turn"])
        with driver.app._context():
            playing(session)(driver.app.home)
        await driver.settle()
        for key in ("left", "tab", "enter", "tab", "h"):
            await driver.press(key)
            redraw_everywhere(driver)
            for room in UPRIGHT_ROOMS:
                spaces = [
                    spot
                    for spot in drawn(driver.page.table, room, True).hotspots
                    if "click_space" in spot[2]
                ]
                cells_of = [
                    cell for columns, rows, _ in spaces for cell in itertools.product(columns, rows)
                ]
                assert len(cells_of) == len(set(cells_of)) >= 6 * len(spaces) > 0
        assert driver.page.table._planner.mover
        assert driver.page.table.options
    assert not faults


async def test_no_word_is_cut_in_the_lesson(launch, monkeypatch):
    faults = watch(monkeypatch)
    async with launch(lambda home: home.start_guide(home.games["point-chef"])) as driver:
        lessons = set()
        for key in ("3", "enter", "tab", "enter", "s"):
            lessons.add(driver.page.frame.lesson)
            redraw_everywhere(driver)
            await driver.press(key)
    assert len(lessons) >= 3
    assert not faults
