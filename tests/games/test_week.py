"""The week: its pack, its rules, its file and its lab."""

import datetime
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from kitchen.core import KitchenError, PackError, SaveError
from kitchen.games.dinner_rush.lab import weeks as lab
from kitchen.games.dinner_rush.week import campaign as campaigns
from kitchen.games.dinner_rush.week import pack, stored, words
from kitchen.games.dinner_rush.week.types import pack_of, view_of
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.intents import Choose
from kitchen.host.multiplayer import plans
from kitchen.storage import saves
from tests.helpers import SAMPLES, view
from tests.host.test_room import OPENER, Table

BOTS = ["bot:hard"] * 4
TEXT = pack.BUILT_IN.read_text()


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

    def leave(self):
        self.host.leave(self.seat)
        return self.host.saver.path


def begin(crew=BOTS, grade=1, seed=5, daily=False, **assists):
    return Crew(Weeks().start(crew, grade, assists, seed, daily))


def test_the_pack_has_a_dozen_of_each_card_over_every_role():
    contents = pack_of(pack.read())
    for cards in (contents.complications, contents.upgrades):
        assert len(cards) >= 12
        by_role = Counter(card.role for card in cards)
        assert (len(by_role), min(by_role.values())) == (4, 3)
    assert (len(contents.days), len(contents.grades)) == (5, 5)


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
    crew.choose(0)
    shop = crew.interlude
    crew = Crew(Weeks().resume(crew.leave()))
    assert crew.interlude == shop
    seats = []
    while not crew.interlude.share:
        crew.choose("")
        if len(seats) == 2:
            crew.choose(words.ROTATE)
        crew.choose(0)
        seats.append(crew.host.session.facts.players.index("bot:medium"))
        crew.serve()
    assert seats == [0, 1, 1, 1]
    assert crew.interlude.share == f"Kitchen week, seed 5, grade 1: [#####] {crew.interlude.total}"
    path = crew.leave()
    assert [shift.native.is_over for shift in Weeks().shifts(path)] == [True] * 5
    assert (saves.files_in("saves"), saves.files_in("finished"), Weeks().highest_open()) == (
        [],
        [],
        1,
    )


def test_missing_the_rent_ends_the_week_and_scores_it():
    crew = begin(["Ana", "bot:random"], auto_flip="on")
    while not crew.interlude.share:
        crew.choose("" if crew.interlude.title == "The shop" else 0)
        if not crew.interlude:
            crew.host.session.native.apply(crew.host.session.native.legal_actions(0)[0], 0)
            crew.serve()
    assert crew.interlude.share == "Kitchen week, seed 5, grade 1: [#----] $0.00, assisted"
    assert Weeks().scores() == [
        ("A Week at the Restaurant, grade 1", ["    $0.00  1 of 5 days  Ana, assisted"])
    ]
    crew.choose(words.AGAIN)
    assert crew.interlude.title == "Monday: choose your trouble"


def test_a_version_1_week_opens_whole_and_its_win_opens_the_next_grade(home):
    with pytest.raises(KitchenError, match="won a week at grade 1"):
        begin(grade=2)
    (home / "weeks").mkdir()
    path = Path(shutil.copy(SAMPLES / "week-1" / "won.json", home / "weeks"))
    old = json.loads(path.read_text())["brief"]
    assert begin(grade=2).host.session.facts.rules["line_cook"] == "medium"
    week = view_of(stored.read(path))
    assert (week.phase, week.score, len(Weeks().shifts(path))) == ("won", old["cents"], 5)
    assert json.loads(path.read_text())["version"] == 2


def test_an_edited_week_that_keeps_its_name_has_grades_of_its_own(home):
    shutil.copytree(SAMPLES / "week-1", home / "weeks")
    Path("edited.toml").write_text(TEXT.replace("cash = 25", "cash = 900"))
    Path("commented.toml").write_text(f"# Only a note differs.\n{TEXT}")
    opened = [Weeks(Path(name)).highest_open() for name in ("commented.toml", "edited.toml")]
    assert opened == [2, 1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:5000], "truncated"),
        (lambda text: text.replace('"version":1', '"version":3', 1), "newer version"),
        (lambda text: text.replace('"seed":5', '"seed":6', 1), "damaged"),
        (lambda text: text.replace('"grade":1', '"grade":9', 1), "no grade 9"),
        (lambda _: '{"format": "kitchen-save"}', "not a Kitchen week"),
    ],
)
def test_a_spoilt_week_is_named_and_left_alone(spoil, words):
    Path("week.json").write_text(text := spoil((SAMPLES / "week-1" / "won.json").read_text()))
    with pytest.raises(SaveError, match=words):
        Weeks().resume(Path("week.json"))
    assert Path("week.json").read_text() == text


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
    campaign = Weeks().start(
        ["Ana", "Guest", "bot:hard", "bot:hard"], 1, {"auto_flip": "on"}, 5, False
    )
    table = Table(plans.new(OPENER, campaign, [1]))
    ana, bo = table.room.owner, table.join("Bo", 1)

    def vote(member, offer):
        interlude = member.seat.frame.interlude
        table.send(member, Choose(interlude.offers[offer].key, interlude.title))

    offers = ana.seat.frame.interlude.offers
    vote(bo, 1)
    assert [offer.votes for offer in ana.seat.frame.interlude.offers] == [[], ["Bo"]]
    vote(ana, 0)
    assert [sign.name for sign in bo.seat.frame.view.day.signs] == [offers[1].label]
    table.session.native.apply(table.session.native.legal_actions(0)[0], 0)
    table.session.native.advance(18000)
    for member in (ana, bo):
        assert not ana.seat.frame.clock.is_running
        table.send(member, "resume")
    table.wait(5)
    for offer in (-1, 0):
        for member in (ana, bo):
            vote(member, offer)
    assert table.session.facts.players == ("bot:hard", "Ana", "Bo", "bot:hard")
    assert (ana.seat.players, bo.seat.players, plans.guests_of(campaign.path)) == ((1,), (2,), [2])
    table.room.close()
    assert plans.resumed_campaign(OPENER, Weeks(), campaign.path).for_guests == [2]


def test_a_designer_adds_a_card_to_the_exported_pack_and_measures_it(cli):
    text = cli("pack export dinner-rush --week").out
    head, _, _ = text.partition("upgrade = [")
    Path("mine.toml").write_bytes(
        f"{head}UPGRADE = [{{ Name = 'Gold \"leaf\"', role = ' Server', price = 5, effects = {{ Sales = 300 }} }}]".replace(
            "\n", "\r\n"
        ).encode("utf-16")
    )
    assert "1 upgrades" in cli("pack check mine.toml").out
    report = json.loads(
        cli(
            "simulate dinner-rush --week --games 3 --trials 20 --json --pack mine.toml --players bot:hard"
        ).out
    )
    assert (report["games"], report["weeks_won"]) == (3, 3)
    assert report["cards"][-1]["name"] == 'Gold "leaf"'
    assert report["cards"][-1]["dollars"] > 40
    assert report["cards"][-1]["taken"] == 3


def test_the_number_of_weeks_does_not_change_how_the_bots_choose(cli, monkeypatch):
    monkeypatch.setattr(lab, "USUAL_TRIALS", 5)
    Path("short.toml").write_text(re.sub(r'(?m)^  { name = "(Tue|Wed|Thu|Fri).*\n', "", TEXT))
    words = "simulate dinner-rush --week --json --pack short.toml --games"
    few, many = (json.loads(cli(words, count).out) for count in (1, 120))
    assert few["trials"] == many["trials"] == 5
    assert [card["dollars"] for card in few["cards"]] == [card["dollars"] for card in many["cards"]]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("critic = 3", "critik = 3", 'line 35: Unknown key "critik". Did you mean "critic"?'),
        ("critic = 3", "critic = 300", 'line 35: "critic" must be a whole number from 0 to 20'),
        ('"Tip jar"', '"A critic"', "Two cards are called"),
        ('role = "server"', 'role = "waiter"', 'Unknown role "waiter"'),
        ('"early-birds"', '"no-such"', "no-such"),
        ('server = "medium"', 'server = "silly"', "line 28: The house rule server can't be"),
        ("format = 1", "format = 2", "newer version"),
        ("cash = 25", "cash = ", "not TOML"),
    ],
)
def test_a_mistake_in_a_weeks_pack_is_named(old, new, words):
    Path("week.toml").write_text(TEXT.replace(old, new))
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
    assert sum(week.is_won for week in crew.play(2027, 40, "well")) >= 10
