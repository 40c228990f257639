"""The week: its pack, its rules, its file and its lab."""

import datetime
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from kitchen.art.sprites import WEEK_CARDS
from kitchen.core import KitchenError, PackError, SaveError
from kitchen.games.dinner_rush.lab import weeks as lab
from kitchen.games.dinner_rush.week import pack, pages, stored
from kitchen.games.dinner_rush.week import weeks as campaigns
from kitchen.games.dinner_rush.week.types import pack_of, view_of
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.intents import Choose
from kitchen.host.multiplayer import plans
from kitchen.storage import saves
from tests.helpers import SAMPLES, view
from tests.host.test_room import OPENER, Table

BOTS = ["bot:hard"] * 4
TEXT = pack.BUILT_IN.read_text("utf-8")


class Crew:
    """Plays a week on one screen, with a clock of its own."""

    def __init__(self, campaign):
        self.host, self.now = OPENER.campaign(campaign), 0.0
        self.seat = self.host.seat()

    @property
    def interlude(self):
        return self.seat.frame.interlude

    def choose(self, offer):
        key = offer if isinstance(offer, str) else self.interlude.offers[offer].key
        self.seat.send(Choose(key, self.interlude.title))
        self.host.step(self.now)

    def serve(self, seconds=400):
        self.seat.send("resume")
        self.host._saved_at = float("inf")
        for _ in range(seconds * 3):
            self.now += 1 / 3
            if self.host.step(self.now) is None:
                break

    def play_day(self):
        """Takes the easier trouble, and goes through the shift and its debrief."""
        self.choose(0)
        if (
            not self.host.session.facts.players[0].startswith("bot:")
            and not view(self.host.session).auto_flip
        ):
            self.host.session.native.apply(self.host.session.native.legal_actions(0)[0], 0)
        self.serve()
        debrief = self.interlude
        self.choose(pages.ONWARD)
        return debrief

    def leave(self):
        self.host.leave(self.seat)
        return self.host.saver.path


def begin(crew=BOTS, grade=1, seed=5, daily=False, **assists):
    return Crew(Weeks().start(crew, grade, assists, seed, daily))


def test_the_pack_has_enough_cards_for_every_role_and_a_picture_for_each():
    contents = pack_of(pack.read())
    for cards, count in ((contents.complications, 24), (contents.upgrades, 40)):
        by_role = Counter(card.role for card in cards)
        assert (len(cards), len(by_role), min(by_role.values()) >= 5) == (count, 4, True)
        assert all(card.name in WEEK_CARDS.sprites and card.wording for card in cards)
    assert sum(card.reacts for card in contents.upgrades) >= 20
    assert [venue.look for venue in contents.venues] == ["truck", "diner", "hotel"]
    assert (len(contents.days), len(contents.grades), len(Weeks().goals())) == (5, 5, 20)


def test_a_week_resumes_within_a_day_and_between_two_and_ends_with_a_line_to_share():
    crew = begin(["bot:hard", "bot:hard", "bot:hard", "bot:medium"])
    assert saves.files_in("weeks") == []
    crew.choose(1)
    crew.serve(40)
    checksum = crew.host.session.native.checksum
    with pytest.raises(SaveError, match="another window"):
        Weeks().resume(crew.host.saver.path)
    crew = Crew(Weeks().resume(crew.leave()))
    assert (crew.interlude, crew.host.session.native.checksum) == (None, checksum)
    crew.serve()
    assert 150 <= view(crew.host.session).clock / 100 <= 180
    crew.choose(pages.ONWARD)
    crew.choose(0)
    shop = crew.interlude
    crew = Crew(Weeks().resume(crew.leave()))
    assert crew.interlude == shop
    seats = []
    while not crew.interlude.share:
        crew.choose("")
        if len(seats) == 2:
            crew.choose(pages.ROTATE)
        crew.play_day()
        seats.append(crew.host.session.facts.players.index("bot:medium"))
    assert seats == [0, 1, 1, 1]
    assert crew.interlude.share == f"Kitchen week, seed 5, grade 1: [#####] {crew.interlude.total}"
    path = crew.leave()
    assert [shift.native.is_over for shift in Weeks().shifts(path)] == [True] * 5
    assert (saves.files_in("saves"), saves.files_in("finished"), Weeks().highest_open()) == (
        [],
        [],
        1,
    )


def lose(crew):
    """Plays a crew that sells nothing to the end of its week, and gives the last debrief."""
    crew.play_day()
    crew.choose(pages.LEAVE)
    return crew.play_day()


def test_missing_the_rent_ends_the_week_scores_it_and_opens_a_venue():
    crew = begin(["Ana", "Bo"], speed="90")
    assert lose(crew).story[-1].startswith("★ Feats earned: Open for business. New in future")
    assert crew.interlude.share == "Kitchen week, seed 5, grade 1: [#----] $0.00, assisted"
    assert Weeks().scores() == [
        ("A Week at the Restaurant, grade 1", ["    $0.00  1 of 5 days  Bo, Ana, assisted"])
    ]
    assert [goal.name for goal in Weeks().goals() if goal.is_earned] == ["Open for business"]
    crew.choose(pages.AGAIN)
    for one in (crew, begin(["Cy", "Di"])):
        assert [offer.label for offer in one.interlude.offers] == ["The Truck", "The Diner"]
    crew.choose(1)
    assert (crew.interlude.title, crew.interlude.look) == ("Monday: choose your trouble", "diner")


def test_a_daily_week_has_the_whole_pool_and_says_if_it_is_a_second_try():
    first = begin(["Ana", "Bo"], daily=True)
    morning = first.interlude
    lose(first)
    second = begin(["Ana", "Bo"], daily=True)
    assert (second.interlude, view_of(second.host.saver._week).terms.locked) == (morning, ())
    lose(second)
    assert second.interlude.share == f"{first.interlude.share}, second try"


def test_a_debrief_adds_up_and_says_what_each_card_earned():
    crew = begin()
    crew.play_day()
    card = crew.interlude.offers[0]
    crew.choose(card.key)
    crew.choose(pages.LEAVE)
    before = view_of(crew.host.saver._week).cash
    debrief = crew.play_day()
    assert re.fullmatch("Tuesday: ★+.*", debrief.title)
    assert debrief.story[0].startswith("What cost most")
    rows = dict(debrief.figures)
    assert any(words.startswith(f"  {card.label}") for words in rows)
    *parts, total = (
        round(100 * float(figure.replace("$", "")))
        for words, figure in rows.items()
        if words[0] != " "
    )
    assert (parts[0], sum(parts)) == (before, total)


def test_an_upgrade_is_sold_from_its_own_page_and_new_offers_are_paid_for():
    crew = begin()
    crew.play_day()
    crew.choose(0)
    bought, cash = crew.interlude.offers[0], view_of(crew.host.saver._week).cash
    crew.choose(pages.SELLING)
    crew.choose(bought.key)
    assert (crew.interlude.owned, crew.interlude.offers[0].tag) == ([], "sold")
    crew.choose(pages.REROLL)
    week = view_of(stored.read(crew.leave()))
    assert bought.label not in [card.name for card in week.offers]
    resale = next(
        card.resale for card in pack_of(pack.read()).upgrades if card.name == bought.label
    )
    assert week.cash == cash + 100 * (resale - 10)


def test_an_old_won_week_earns_feats_and_can_go_into_overtime_which_has_its_own_score(home):
    (home / "weeks").mkdir()
    path = Path(shutil.copy(SAMPLES / "week-1" / "won.json", home / "weeks"))
    goals = {goal.name: goal.best for goal in Weeks().goals()}
    assert (goals["The keys"], goals["A hundred covers"]) == (1, 34)
    week_scores, crew = Weeks().scores(), Crew(Weeks().resume(path))
    crew.choose(pages.OVERTIME)
    assert Weeks().highest_open() == 2
    while not crew.interlude.share:
        crew.choose(pages.LEAVE)
        crew.choose(0)
        native = crew.host.session.native
        native.apply(native.legal_actions(0)[0], 0)
        crew.serve()
        crew.choose(pages.ONWARD)
    assert (crew.interlude.title, crew.interlude.is_won) == ("Overtime is over", True)
    *same, (heading, rows) = Weeks().scores()
    assert (same, heading.endswith("grade 1, overtime"), len(rows)) == (week_scores, True, 1)


def test_a_version_1_week_opens_whole_and_its_win_opens_the_next_grade(home):
    with pytest.raises(KitchenError, match="won a week at grade 1"):
        begin(grade=2)
    (home / "weeks").mkdir()
    path = Path(shutil.copy(SAMPLES / "week-1" / "won.json", home / "weeks"))
    old = json.loads(path.read_text("utf-8"))["brief"]
    assert begin(grade=2).host.session.facts.rules["level"] == "quiet-night"
    week = view_of(stored.read(path))
    assert (week.phase, week.score, len(Weeks().shifts(path))) == ("won", old["cents"], 5)
    assert json.loads(path.read_text("utf-8"))["version"] == 3


def test_an_edited_week_that_keeps_its_name_has_grades_of_its_own(home):
    shutil.copytree(SAMPLES / "week-1", home / "weeks")
    Path("edited.toml").write_text(TEXT.replace("cash = 60", "cash = 900"), "utf-8")
    Path("commented.toml").write_text(f"# Only a note differs.\n{TEXT}", "utf-8")
    opened = [Weeks(Path(name)).highest_open() for name in ("commented.toml", "edited.toml")]
    assert opened == [2, 1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:5000], "truncated"),
        (lambda text: text.replace('"version":1', '"version":4', 1), "newer version"),
        (lambda text: text.replace('"seed":5', '"seed":6', 1), "damaged"),
        (lambda text: text.replace('"grade":1', '"grade":9', 1), "no grade 9"),
        (lambda _: '{"format": "kitchen-save"}', "not a Kitchen week"),
    ],
)
def test_a_spoilt_week_is_named_and_left_alone(spoil, words):
    Path("week.json").write_text(
        text := spoil((SAMPLES / "week-1" / "won.json").read_text("utf-8")), "utf-8"
    )
    with pytest.raises(SaveError, match=words):
        Weeks().resume(Path("week.json"))
    assert Path("week.json").read_text("utf-8") == text


def test_the_daily_week_goes_by_the_date_in_utc(monkeypatch):
    class Late(datetime.datetime):
        @classmethod
        def now(cls, zone):
            return datetime.datetime.fromisoformat("2030-01-01T20:00-08:00").astimezone(zone)

    monkeypatch.setattr(campaigns.datetime, "datetime", Late)
    one, other = (begin(daily=True, seed=None).host.saver for _ in range(2))
    terms = view_of(one._week).terms
    assert (terms.seed, terms.daily) == (20300102, "2030-01-02")
    assert one.interlude() == other.interlude()


def test_guests_vote_and_move_round_a_seat_each_day():
    campaign = Weeks().start(["Ana", "Guest", "bot:hard", "bot:hard"], 1, {}, 5, False)
    table = Table(plans.new(OPENER, campaign, [1]))
    ana, bo = table.room.owner, table.join("Bo", 1)

    def vote(member, offer):
        interlude = member.seat.frame.interlude
        table.send(member, Choose(interlude.offers[offer].key, interlude.title))

    offers = ana.seat.frame.interlude.offers
    vote(bo, 1)
    assert [offer.votes for offer in ana.seat.frame.interlude.offers] == [[], ["Bo"]]
    vote(ana, 0)
    assert [sign.name for sign in bo.seat.frame.view.day.signs] == ["The Truck", offers[1].label]
    table.session.native.advance(18100)
    for member in (ana, bo):
        assert not ana.seat.frame.clock.is_running
        table.send(member, "resume")
    table.wait(5)
    for offer in (0, 3, 0):
        for member in (ana, bo):
            vote(member, offer)
    assert table.session.facts.players == ("bot:hard", "Ana", "Bo", "bot:hard")
    assert (ana.seat.players, bo.seat.players, plans.guests_of(campaign.path)) == ((1,), (2,), [2])
    table.room.close()
    assert plans.resumed_campaign(OPENER, Weeks(), campaign.path).for_guests == [2]


def test_a_designer_adds_a_card_to_the_exported_pack_and_measures_it(cli):
    text = cli("pack export dinner-rush --week").out
    head, _, _ = text.partition("upgrade = [")
    head = re.sub(r'(?m)^  { name = "(Wed|Thu|Fri).*\n', "", head)
    Path("mine.toml").write_bytes(
        f"{head}UPGRADE = [{{ Name = 'Gold \"leaf\"', role = ' Server', price = 5, effects = {{ Sales = 300 }} }}]".replace(
            "\n", "\r\n"
        ).encode("utf-16")
    )
    assert "1 upgrades" in cli("pack check mine.toml").out
    report = json.loads(
        cli(
            "simulate dinner-rush --week --games 3 --trials 5 --json --pack mine.toml --players bot:hard"
        ).out
    )
    assert (report["games"], report["weeks_won"]) == (3, 3)
    assert report["cards"][-1]["name"] == 'Gold "leaf"'
    assert report["cards"][-1]["dollars"] > 40
    assert report["cards"][-1]["taken"] == 3


SMALL_PACK = """
game = "dinner-rush-week"
orders = 4
day = [
  { name = "One", menu = "early-birds", rent = 0 },
  { name = "Two", menu = "early-birds", rent = 0 },
  { name = "Three", menu = "early-birds", rent = 300 },
]
grade = [{ name = "Only" }]
complication = [COMPLICATIONS]
upgrade = [
  { name = "Drum", family = "band", role = "server", when = "sale", do = "buzz 9" },
  { name = "Hat", family = "band", role = "server", when = "sale", do = "buzz 1 then pay 9 per buzz" },
  { name = "Jar", family = "odd", role = "server", when = "sale", do = "pay 1" },
  { name = "Pot", family = "odd", role = "server", when = "sale", do = "pay 2" },
]
""".replace(
    "COMPLICATIONS",
    ",".join(
        f'{{ name = "{name}", role = "server", effects = {{ tips = 99 }} }}' for name in "ABCD"
    ),
)


def test_the_lab_finds_the_pair_and_the_plan_that_work_whatever_the_number_of_weeks(cli):
    Path("small.toml").write_text(SMALL_PACK, "utf-8")
    words = "simulate dinner-rush --week --pack small.toml --choose plans --trials 12 --games"
    few, many = (json.loads(cli(words, count, "--json").out) for count in (1, 10))
    assert [card["dollars"] for card in few["cards"]] == [card["dollars"] for card in many["cards"]]
    assert [pair["cards"] for pair in many["pairs"]] == [["Drum", "Hat"]]
    band, odd = (plan["weeks_won"] for plan in many["plans"])
    assert band > many["weeks_won_at_random"] >= odd == 0
    assert "Drum with Hat" in cli(words, 1).out


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("critic = 4", "critik = 4", 'line 43: Unknown key "critik". Did you mean "critic"?'),
        ("critic = 4", "critic = 300", 'line 43: "critic" must be a whole number from 0 to 20'),
        ("fine 4 per brown", "fine 4 per braun", 'line 47: Unknown measure "braun".'),
        (', do = "rile 4"', "", '"do" is missing'),
        (", effects = { notes = 1 }", "", "This card does nothing"),
        ('["Hot streak"]', '["Hot steak"]', 'Did you mean "Hot streak"?'),
        ('1, within = "career"', '1, within = "shift"', 'A shift has no "weeks"'),
        ('"Tip jar"', '"A critic"', "Two cards are called"),
        ('role = "server"', 'role = "waiter"', 'Unknown role "waiter"'),
        ('"early-birds"', '"no-such"', "no-such"),
        ('line_cook = "hard"', 'line_cook = "silly"', "line 29: The house rule line_cook can't"),
        ("format = 2", "format = 3", "newer version"),
        ("cash = 60", "cash = ", "not TOML"),
    ],
)
def test_a_mistake_in_a_weeks_pack_is_named(old, new, words):
    Path("week.toml").write_text(TEXT.replace(old, new), "utf-8")
    with pytest.raises(PackError) as raised:
        pack.read(Path("week.toml"))
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("week --daily --seed 1", "not both"),
        ("week --players Ana --grade 9", "no grade 9"),
        ("week --players Ana --rule timer=60", "takes only these rules"),
        ("week --resume", "no unfinished week"),
        ("simulate takeout --week", "has no week"),
        ("simulate dinner-rush --grade 2", "need --week"),
        ("simulate dinner-rush --week --players Ana,bot:easy", "Only bots"),
    ],
)
def test_the_commands_say_what_is_wrong(cli, words, complaint):
    outcome = cli(words)
    assert outcome.status
    assert complaint in outcome.err


@pytest.mark.slow
def test_medium_bots_can_win_a_week_of_the_first_grade():
    crew = lab.Crew(pack.read(), ["bot:medium"] * 4, 1, threads=2)
    crew.study(10)
    assert sum(week.is_won for week in crew.play(2027, 40)) >= 32
