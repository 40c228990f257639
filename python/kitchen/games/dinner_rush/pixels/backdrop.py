"""Paints the static background: the walls, the hood, the counters and the floor."""

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, Size
from kitchen.games.dinner_rush.pixels.plan import Plan
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import BRIGHT_STEEL, DARK_STEEL, STEEL, WOOD, Scene

CABINET, RANGE, BENCH = 0x444A52, 0x2E3238, 0x5E3A22
HOOD_ROWS = (1, 3, 5)


def paint(scene: Scene, plan: Plan) -> None:
    size, (_, cook, sous, dining, end) = plan.size, plan.edges
    decor.bricks(scene.region(0, 1, dining, plan.counter - 1), size)
    scene.region(dining, 1, end - dining, plan.floor - 1).wash(decor.DINING_WALL)
    scene.region(dining, plan.counter, end - dining, plan.floor - plan.counter).wash(
        decor.PANELLING
    )
    scene.fill(dining, 2 * plan.counter, end - dining, 1, 0x5E3A22)
    floor = scene.region(0, plan.floor, end, plan.footer - plan.floor)
    decor.tiles(floor, 4 + 2 * bool(size), 4, (0x35312D, 0x282522))
    _paint_loft(scene, plan)
    _paint_hood(scene, plan)
    for left, right, front, top in (
        (0, cook, CABINET, BRIGHT_STEEL),
        (cook, sous, RANGE, BLACK),
        (sous, dining, BENCH, WOOD),
    ):
        counter = scene.region(left, plan.counter, right - left, plan.floor - plan.counter)
        counter.wash(front)
        counter.fill(0, 0, counter.width, 2 if size else 1, top)
        counter.fill(counter.width - 1, 2, 1, 2 * counter.height, mix(front, BLACK, 0.5))
        if size:
            counter.fill(0, 2 * counter.height - 1, counter.width, 1, mix(front, BLACK, 0.5))
    if size:
        scene.fill(dining, 2, 1, 2 * plan.floor - 2, BLACK)
    if plan.sizes[2]:
        _paint_utensils(plan.stations(scene)[2], plan.sizes[2])


def _paint_hood(scene: Scene, plan: Plan) -> None:
    left, right = plan.edges[1] + 1, plan.edges[2] - 1
    lip = 2 * (plan.top(1) + HOOD_ROWS[plan.sizes[1]] - 1)
    for y in range(2, lip):
        inset = min(lip - y, (right - left) // 3)
        scene.fill(left + inset, y, right - left - 2 * inset, 1, STEEL)
        scene.fill(left + inset, y, 2, 1, BRIGHT_STEEL)
        scene.fill(right - inset - 3, y, 3, 1, mix(STEEL, DARK_STEEL, 0.5))
    scene.fill(left, lip, right - left, 2, CABINET)
    hooks = ("ladle", "pan", "whisk") if plan.sizes[1] else ()
    for at, name in enumerate(hooks):
        scene.stamp(PROPS(name), left + 1 + (4, 8, 0)[at - 1] + 4 * (at == 2), lip + 2)
        scene.stamp(PROPS(name), right - 1 - PROPS(name).width - (0, 4, 12)[at], lip + 2)


def _paint_utensils(bench: Scene, size: Size) -> None:
    width = (0, 12, 18)[size]
    decor.shelf(bench, bench.width - width - 2, 12 + 4 * size, width)


def _paint_loft(scene: Scene, plan: Plan) -> None:
    """Fills the spare wall above the stations with shelves and lamps."""
    for at in (0, 2):
        left, right = plan.edges[at : at + 2]
        for ground in range(2 * plan.top(at) - 4, 10, -14):
            decor.shelf(scene, left + 2, ground, right - left - 4)
    if (top := plan.top(3)) > 4:
        left, right = plan.edges[3:]
        loft = scene.region(left, 1, right - left, top)
        for share in (1, 3):
            decor.hang(loft, "lamp", plan.sizes[3], loft.width * share // 4, top - share)
