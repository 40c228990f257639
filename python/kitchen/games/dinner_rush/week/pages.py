"""The pages between a week's shifts: the venues, the morning, the debrief, the shop and the end."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from kitchen.games.dinner_rush.text import art, summary
from kitchen.games.dinner_rush.text.art import dollars
from kitchen.games.dinner_rush.types.pieces import ROLES
from kitchen.games.dinner_rush.types.view import Earned
from kitchen.games.dinner_rush.week import words
from kitchen.games.dinner_rush.week.types import Card, Feat, WeekView
from kitchen.host.frames import Interlude, Offer, Stop

# The keys of the offers that are not cards. No card's name can start as they do.
ROTATE, AGAIN, HARDER, REROLL, OVERTIME = (
    "\0rotate",
    "\0again",
    "\0harder",
    "\0reroll",
    "\0overtime",
)
SELLING, ONWARD = "\0selling", "\0onward"
LEAVE = ""
# A page that only shows the week, and changes nothing in it by being open.
Aside = Literal["debrief", "selling"] | None
_STOPS_SHOWN = 5
# The cards' own terms, the least familiar first.
_TERMS = {
    "notch": "A card keeps its notches all week, so it pays more each day.",
    "buzz": "Buzz is a count that your cards share. It starts each shift at 0.",
    "hurry": "In a hurry, the Server is faster and the tongs are steadier.",
    "favour": "A favour is what a few good strokes of helping out do for someone.",
    "tipped": "The Server keeps two dice of each dish as tips, which the Cook then lacks.",
    "flip": "The timer is flipped when its sand runs out, to bring new orders.",
    "last orders": "Last orders follow the last flip, and then everything pays double.",
}


class _Page(NamedTuple):
    title: str
    story: Sequence[str]
    offers: Sequence[Offer]
    figures: Sequence[tuple[str, str]] = ()


def _names(title: str, cards: Iterable[Card]) -> list[str]:
    names = words.listed(*(card.name for card in cards))
    return [f"{title}: {names}."] if names else []


def _offer(card: Card, tag: str, is_open: bool = True, verb: str = "") -> Offer:
    grown = f"It has grown {card.growth}." if card.growth else ""
    return Offer(
        card.name,
        card.name,
        " ".join(filter(None, (card.wording, grown, card.about))),
        tag,
        "venue" if card.look else "upgrade" if card.is_upgrade else "trouble",
        ROLES.index(card.role),
        is_open,
        family=card.family,
        look=card.look or "",
        verb=verb,
        gloss=next((gloss for term, gloss in _TERMS.items() if term in card.wording), ""),
    )


def _venues(week: WeekView) -> _Page:
    story = ["Each venue has a rule of its own, which holds all week."]
    return _Page("Choose your venue", story, [_offer(card, "") for card in week.offers])


def _morning(week: WeekView) -> _Page:
    today, has_more_days = week.days[week.days_played], week.days_played + 1 < week.length
    offers = [
        _offer(
            card,
            f"pays +{card.pays}% {'all week' if card.lasts_all_week and has_more_days else 'today'}",
        )
        for card in week.offers
    ]
    if week.days_played:
        offers.append(
            Offer(ROTATE, f"Swap roles each day: {'on' if week.terms.rotates else 'off'}")
        )
    venue = [f"{week.venue.name}. {week.venue.wording}"] if week.venue else []
    story = [
        f"You have {dollars(week.cash)}. Pay ${today.rent} tonight, or close. The menu is {week.menu_name}.",
        *(_names("All week", week.in_force) if week.days_played else venue),
    ]
    return _Page(f"{today.name}: choose your trouble", story, offers)


def _earned(card: Earned) -> tuple[str, str]:
    times = f" x{card.fired}" if card.fired else ""
    money = f"{'-' if card.cents < 0 else '+'}{dollars(abs(card.cents))}"
    return f"  {card.name}{times}", money if card.cents else "no cash"


def _opened(feats: Sequence[Feat]) -> list[str]:
    names = words.listed(*(feat.name for feat in feats))
    cards = words.listed(*(name for feat in feats for name in feat.opens))
    return [f"★ Feats earned: {names}. New in future weeks: {cards}."] if feats else []


def _debrief(week: WeekView, new_feats: Sequence[Feat]) -> _Page:
    day = week.days[week.days_played - 1]
    money, report = day.ledger, day.report
    assert money and report
    upgrades = {card.name for card in week.owned}
    cards = [card for card in report.cards if card.cents or card.fired or card.name in upgrades]
    figures = [
        ("This morning", dollars(week.cash + money.rent - money.bonus - money.takings)),
        (f"Takings, from {report.sold} sold", f"+{dollars(money.takings)}"),
        *(_earned(card) for card in sorted(cards, key=lambda card: -card.cents)),
        ("For the trouble", f"+{dollars(money.bonus)}"),
        ("Rent", f"-{dollars(money.rent)}"),
        ("In hand" if week.cash >= 0 else "Short by", dollars(abs(week.cash))),
    ]
    cost = report.cost
    worst = f"What cost most: {summary.cause_of(cost)}, about ${cost.dollars}." if cost else ""
    worst = worst if money.takings or not report.sold else "The sand ran out, so nothing counts."
    onward = Offer(ONWARD, "On to the result" if week.is_over else "On to the shop")
    story = [*filter(None, [worst]), *_opened(new_feats)]
    return _Page(f"{day.name}: {art.stars(report.stars)}", story, [onward], figures)


def _shop(week: WeekView) -> _Page:
    tomorrow, owned = week.days[week.days_played], {card.name for card in week.owned}
    offers = [
        _offer(
            card,
            "yours"
            if card.name in owned
            else "sold"
            if card.name in week.sold
            else f"${card.price}",
            card.is_open,
            "Buy",
        )
        for card in week.offers
    ]
    offers += [
        Offer(LEAVE, f"On to {tomorrow.name}"),
        Offer(REROLL, f"New offers: ${week.reroll_price}", is_open=week.can_reroll),
        *([Offer(SELLING, "Read or sell yours")] if owned else []),
    ]
    room = (
        "You have no room, so sell one to buy another."
        if len(owned) >= week.most_upgrades
        else f"You can own {week.most_upgrades} upgrades, and those of one family work together."
    )
    story = [
        f"You have {dollars(week.cash)}. That and tomorrow's takings must pay ${tomorrow.rent} in rent.",
        room,
    ]
    return _Page("The shop", story, offers)


def _selling(week: WeekView) -> _Page:
    offers = [_offer(card, f"sell for ${card.resale}", verb="Sell") for card in week.owned]
    story = [f"You have {dollars(week.cash)}. An upgrade that you sell is gone for the week."]
    return _Page("Your upgrades", story, [Offer(ONWARD, "Back to the shop"), *offers])


def _ending(week: WeekView, upcoming: Feat | None) -> _Page:
    grade = week.terms.grade
    offers = [Offer(OVERTIME, "Go on into overtime")] if week.can_go_on else []
    if week.is_won and grade < len(week.grades):
        offers.append(Offer(HARDER, f"Grade {grade + 1}: {week.grades[grade]}"))
    result = (
        f"You lasted {words.days(week.overtime_paid)} more, and took {dollars(week.overtime_score)}."
        if week.has_overtime
        else "Overtime raises the rent until you fail. The win stays yours."
        if week.is_won
        else f"You were {dollars(-week.cash)} short."
    )
    story = [result]
    if upcoming and week.has_a_person:
        story.append(f"Next feat: {upcoming.task}. You are at {upcoming.best}.")
    title = "The restaurant is yours!" if week.is_won else "The landlord has changed the locks"
    offers.append(Offer(AGAIN, "Another week"))
    return _Page("Overtime is over" if week.has_overtime else title, story, offers)


def _stop(week: WeekView, at: int) -> Stop:
    day = week.days[at]
    if day.ledger:
        takings = f"took ${(day.ledger.takings + day.ledger.bonus) // 100}"
        return Stop(day.name, takings, "paid" if at < week.days_paid else "missed")
    is_next = at == week.days_played and not week.is_over
    return Stop(day.name, f"rent ${day.rent}", "next" if is_next else "later")


def nearest(feats: Iterable[Feat]) -> list[Feat]:
    """The feats that have yet to be done, the nearest first."""
    left = (feat for feat in feats if not feat.is_earned)
    return sorted(left, key=lambda feat: -feat.best / feat.least)


def interlude(
    week: WeekView, aside: Aside, feats: Sequence[Feat], new_feats: Sequence[Feat]
) -> Interlude:
    if aside:
        page = _debrief(week, new_feats) if aside == "debrief" else _selling(week)
    elif week.is_over:
        page = _ending(week, next(iter(nearest(feats)), None))
    else:
        page = {"venue": _venues, "shop": _shop}.get(week.phase, _morning)(week)
    stops = [_stop(week, at) for at in range(len(week.days))]
    return Interlude(
        heading=f"{week.pack_name} · grade {week.terms.grade}, {week.grade_name}",
        title=page.title,
        story=page.story,
        offers=page.offers,
        stops=stops[-max(_STOPS_SHOWN, week.length) :],
        share=words.share_line(week) if week.is_over and not aside else "",
        total=dollars(week.score + week.overtime_score),
        is_won=week.is_won,
        figures=page.figures,
        look=(week.venue.look or "") if week.venue else "",
        owned=[(card.name, card.family) for card in week.owned],
    )
