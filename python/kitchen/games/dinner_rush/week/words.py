"""A week in words: what the crew is shown between its days."""

from collections.abc import Iterable

from kitchen.games.dinner_rush.art import dollars
from kitchen.games.dinner_rush.view import ROLE_TITLES
from kitchen.games.dinner_rush.week.pack import Card
from kitchen.games.dinner_rush.week.record import Heading, Record
from kitchen.games.dinner_rush.week.state import Week
from kitchen.host.frames import Interlude, Offer, Stop

ROLES = [*ROLE_TITLES]
ROTATE, AGAIN, HARDER = "\0rotate", "\0again", "\0harder"


def share_line(heading: Heading) -> str:
    brief = heading.brief
    days = "#" * brief.days_paid + "-" * (brief.days - brief.days_paid)
    which = heading.daily or f"seed {heading.seed}"
    return f"Kitchen week, {which}, grade {heading.grade}: [{days}] {dollars(brief.cents)}{', assisted' * bool(heading.assists)}"


def _names(title: str, cards: Iterable[Card]) -> list[str]:
    names = ", ".join(it.name for it in cards)
    return [f"{title}: {names}."] if names else []


def _last_night(week: Week) -> str:
    takings, bonus, rent = week.ledgers[-1]
    day = week.days[len(week.ledgers) - 1].name
    return f"{day} took {dollars(takings)}, and {dollars(bonus)} for the trouble. The rent was {dollars(rent)}."


def _morning(week: Week, record: Record, menu: str) -> tuple[str, list[str], list[Offer]]:
    def offer(card: Card, pays: int, lasts: str) -> Offer:
        tag = f"+{pays}%, {'all week' if lasts == 'week' else 'today'}"
        return Offer(card.name, card.name, card.about, tag, "trouble", ROLES.index(card.role))

    offers = [offer(it, it.pays, it.lasts) for it in week.complications]
    if week.ledgers:
        label = "Roles: move round" if record.rotates else "Roles: stay put"
        offers.append(Offer(ROTATE, label))
    story = [
        f"The menu is {menu}. The rent is ${week.rent_of(week.today)}, and you have {dollars(week.cents)}.",
        *_names("All week", week.in_force),
        *_names("You own", week.owned),
    ]
    return f"{week.today.name}: choose your trouble", story, offers


def _shop(week: Week) -> tuple[str, list[str], list[Offer]]:
    offers = [
        Offer(
            it.name,
            it.name,
            it.about,
            "yours" if it in week.owned else f"${it.price}",
            "upgrade",
            ROLES.index(it.role),
            week.can_buy(it),
        )
        for it in week.shop
    ]
    story = [
        _last_night(week),
        f"You have {dollars(week.cents)}. What you keep goes towards tomorrow's ${week.rent_of(week.today)}.",
        *_names("You own", week.owned),
    ]
    return "The shop", story, [*offers, Offer("", f"On to {week.today.name}")]


def _ending(week: Week) -> tuple[str, list[str], list[Offer]]:
    grades, is_won = week.rules.pack.grade, week.phase == "won"
    offers = [Offer(AGAIN, "Another week")]
    if is_won and week.grade < len(grades):
        offers.insert(0, Offer(HARDER, f"Grade {week.grade + 1}: {grades[week.grade].name}"))
    story = [
        _last_night(week),
        f"You keep {dollars(week.cents)}." if is_won else f"You were {dollars(-week.cents)} short.",
        *_names("You faced", week.chosen),
    ]
    return (
        "The restaurant is yours!" if is_won else "The landlord has changed the locks",
        story,
        offers,
    )


def interlude(week: Week, record: Record, menu: str) -> Interlude:
    words = (
        _ending(week)
        if week.is_over
        else _shop(week)
        if week.phase == "shop"
        else _morning(week, record, menu)
    )
    stops = []
    for at, day in enumerate(week.days):
        if at >= len(week.ledgers):
            is_next = at == len(week.ledgers) and not week.is_over
            stops.append(
                Stop(day.name, f"rent ${week.rent_of(day)}", "next" if is_next else "later")
            )
        else:
            ledger, is_missed = (
                week.ledgers[at],
                week.phase == "lost" and at == len(week.ledgers) - 1,
            )
            stops.append(
                Stop(
                    day.name,
                    dollars(ledger.takings + ledger.bonus),
                    "missed" if is_missed else "paid",
                )
            )
    grade = (
        f"{week.rules.pack.name} · grade {week.grade}, {week.rules.pack.grade[week.grade - 1].name}"
    )
    return Interlude(grade, *words, stops, share_line(record) * week.is_over, dollars(week.score))
