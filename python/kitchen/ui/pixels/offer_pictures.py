"""Draws the picture on a campaign's card, and the one at its end."""

from kitchen.art.sprites import PROPS, WEEK_CARDS, Size, fitted
from kitchen.host.frames import Offer
from kitchen.ui.pixels import decor, finale, venues
from kitchen.ui.pixels.lettering import draw_lettering
from kitchen.ui.pixels.people import STAFF, in_shadow, person
from kitchen.ui.pixels.scene import GOLD, RED, Scene


def paint_offer(scene: Scene, offer: Offer) -> None:
    is_good, ground = offer.kind != "trouble", 2 * scene.height
    if offer.look:
        venues.paint_wall(scene, offer.look)
        front = fitted(WEEK_CARDS(f"venue-{offer.look}"), scene.width, ground)
        scene.stand(front, scene.width / 2, ground)
        return
    size: Size = 2 if scene.height >= 14 else 1 if scene.height >= 10 else 0
    icon, shade = venues.icon_of(offer.label, is_good), 0.5 * (not offer.is_open)
    icon = icon if size < 2 else icon.resized(icon.width * 2, icon.height * 2)
    scene.wash(0x24513A if is_good else decor.DINING_WALL)
    if size:
        decor.awning(scene, 3, 4, scene.colour("good") if is_good else RED)
    if scene.height < 6:
        scene.stand(in_shadow(icon, shade), scene.width / 2, ground)
        return
    body = person(STAFF[offer.role], size, "happy" if is_good else "sad")
    scene.stand(in_shadow(body, shade), scene.width * 0.26, ground)
    scene.stand(in_shadow(icon, shade), scene.width * 0.72, ground - 1)


def paint_ending(scene: Scene, total: str, is_won: bool, age: float) -> None:
    size: Size = 2 if scene.height >= 20 else 1 if scene.height >= 12 and scene.width > 110 else 0
    size = size if scene.width > 70 else 0
    finale.paint_room(scene, size, scene.height, 44, is_won)
    draw_lettering(scene, total, scene.width / 2, 2 * scene.height - 9, GOLD, 1)
    if is_won:
        cup = PROPS("cup", 2 if scene.height > 11 else 0)
        scene.stand(cup, scene.width / 2, 2 * scene.height - 10)
        finale.draw_confetti(scene, age)
