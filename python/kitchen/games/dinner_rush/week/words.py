"""The text for a week: its line in a list, and the screens shown between its days."""

from collections.abc import Iterable

from kitchen.core.types import is_bot
from kitchen.games.dinner_rush.text.art import dollars
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES
from kitchen.games.dinner_rush.week.types import Card, WeekView
from kitchen.host.frames import Interlude, Offer, Stop

ROLES = [*ROLE_TITLES]
ROTATE, AGAIN, HARDER = "\0rotate", "\0again", "\0harder"
# A screen's title, its story and its offers.
Page = tuple[str, list[str], list[Offer]]


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _people(week: WeekView) -> str:
    return _listed(*(name for name in week.terms.crew if not is_bot(name)))


def _assisted(week: WeekView) -> str:
    return "assisted" if week.terms.assists else ""


def share_line(week: WeekView) -> str:
    days = ("#" * week.days_paid).ljust(len(week.days), "-")
    which = week.terms.daily or f"seed {week.terms.seed}"
    line = f"Kitchen week, {which}, grade {week.terms.grade}: [{days}] {dollars(week.score)}"
    return _listed(line, _assisted(week))


def label(week: WeekView) -> str:
    day = week.days_paid + 1
    state = {"won": "Won", "lost": f"Out on day {day}"}.get(week.phase, f"Day {day}")
    return _listed(state, dollars(week.score), week.grade_name, week.terms.daily)


def note(week: WeekView) -> str:
    return f"{_people(week) or 'Bots'}. {share_line(week) if week.is_over else week.pack_name}"


def score_row(week: WeekView) -> str:
    crew = _listed(_people(week), week.terms.daily, _assisted(week))
    return f"{dollars(week.score):>9}  {week.days_paid} of {len(week.days)} days  {crew}"


def _names(title: str, cards: Iterable[Card]) -> list[str]:
    names = _listed(*(card.name for card in cards))
    return [f"{title}: {names}."] if names else []


def _last_night(week: WeekView) -> list[str]:
    day = week.days[week.days_played - 1]
    if not (money := day.ledger):
        return []
    took = f"{day.name} took {dollars(money.takings)}, and {dollars(money.bonus)} for the trouble."
    return [f"{took} The rent was {dollars(money.rent)}."]


def _morning(week: WeekView) -> Page:
    today, offers = week.days[week.days_played], []
    for card in (offer.card for offer in week.offers):
        tag = f"+{card.pays}%, {'all week' if card.lasts_all_week else 'today'}"
        offers.append(
            Offer(card.name, card.name, card.about, tag, "trouble", ROLES.index(card.role))
        )
    if week.days_played:
        offers.append(
            Offer(ROTATE, "Roles: move round" if week.terms.rotates else "Roles: stay put")
        )
    story = [
        f"The menu is {week.menu_name}. The rent is ${today.rent}, and you have {dollars(week.cash)}.",
        *_names("All week", week.in_force),
        *_names("You own", week.owned),
    ]
    return f"{today.name}: choose your trouble", story, offers


def _shop(week: WeekView) -> Page:
    tomorrow, offers = week.days[week.days_played], []
    for offer in week.offers:
        card, role = offer.card, ROLES.index(offer.card.role)
        tag = "yours" if card in week.owned else f"${card.price}"
        offers.append(Offer(card.name, card.name, card.about, tag, "upgrade", role, offer.is_open))
    story = [
        *_last_night(week),
        f"You have {dollars(week.cash)}. What you keep goes towards tomorrow's ${tomorrow.rent}.",
        *_names("You own", week.owned),
    ]
    return "The shop", story, [*offers, Offer("", f"On to {tomorrow.name}")]


def _ending(week: WeekView) -> Page:
    grade, is_won = week.terms.grade, week.phase == "won"
    offers = [Offer(AGAIN, "Another week")]
    if is_won and grade < len(week.grades):
        offers.insert(0, Offer(HARDER, f"Grade {grade + 1}: {week.grades[grade]}"))
    story = [
        *_last_night(week),
        f"You keep {dollars(week.cash)}." if is_won else f"You were {dollars(-week.cash)} short.",
        *_names("You faced", week.faced),
    ]
    title = "The restaurant is yours!" if is_won else "The landlord has changed the locks"
    return title, story, offers


def _stop(week: WeekView, at: int) -> Stop:
    day = week.days[at]
    if day.ledger:
        takings = dollars(day.ledger.takings + day.ledger.bonus)
        return Stop(day.name, takings, "paid" if at < week.days_paid else "missed")
    is_next = at == week.days_played and not week.is_over
    return Stop(day.name, f"rent ${day.rent}", "next" if is_next else "later")


def interlude(week: WeekView) -> Interlude:
    page = (
        _ending(week) if week.is_over else _shop(week) if week.phase == "shop" else _morning(week)
    )
    heading = f"{week.pack_name} · grade {week.terms.grade}, {week.grade_name}"
    stops = [_stop(week, at) for at in range(len(week.days))]
    share = share_line(week) if week.is_over else ""
    return Interlude(heading, *page, stops, share, dollars(week.score))
