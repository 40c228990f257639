"""A table with guests, without its terminals."""

import math
import stat

import pytest

from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush.types.moves import Flip
from kitchen.games.point_chef.types.moves import Place, Step
from kitchen.host.intents import Pause, Play, Tap
from kitchen.host.multiplayer import passwords, plans
from kitchen.host.multiplayer.messages import Again, HostCommand, Join, Reply, Shout
from kitchen.host.multiplayer.room import Room
from kitchen.host.opening import Opener
from kitchen.net import admission, limits
from kitchen.storage import saves
from tests.helpers import IS_POSIX, advice, files_in, start
from tests.stored import readers

OPENER = Opener(CATALOGUE)


class Table:
    def __init__(self, plan, *more):
        self.room, self.now = Room(OPENER, plan, *more), 100.0

    @classmethod
    def of(cls, game, players, **rules):
        names = [None if name == "guest" else name for name in players.split(",")]
        session = start(game, ",".join(plans.stand_ins(names)), 2, **rules)
        return cls(
            plans.new(OPENER, session, [at for at, name in enumerate(names) if name is None])
        )

    @property
    def session(self):
        return self.room.host.session

    def wait(self, seconds=0.0):
        for _ in range(round(seconds * 10) + 1):
            self.now += 0.1
            while self.room.step(self.now) == self.now or (
                self.room.host and not self.is_timed and self.room.host.wait() and self._bot_moves()
            ):
                pass

    @property
    def is_timed(self):
        return self.room.host.game_rules.facts.real_time

    def _bot_moves(self):
        before = self.session.native.moves
        self.room.step(self.now)
        return self.session.native.moves > before

    def ask(self, member, request):
        member.requests.append(request)
        self.wait()

    def send(self, member, intent):
        member.seat.send(intent)
        self.wait()

    def join(self, name, seat, words=""):
        member = self.room.admit("", self.now)
        self.ask(member, Join(name, seat, words))
        return member

    def drop(self, member):
        self.room.drop(member, self.now)
        self.wait()

    def move(self, move=None):
        mover = next(
            member
            for member in self.room.members
            if self.session.native.to_move in member.roster.own
        )
        self.send(mover, Play((move or advice(self.session),), mover.seat.frame.number))
        return mover


def test_the_game_starts_when_every_seat_is_taken_and_nothing_is_saved_before():
    table = Table.of("takeout", "Ana,guest,guest,bot:easy")
    cy = table.join("Cy", 2)
    assert (cy.seat, files_in("saves"), cy.roster.waiting) == (None, [], "Waiting for a guest")
    table.drop(cy)
    assert [seat[1:3] for seat in table.room.owner.roster.seats[1:3]] == [("", "free")] * 2
    bo, _ = table.join("Bo", 1), table.join("Cy", 2)
    assert table.session.facts.players == ("Ana", "Bo", "Cy", "bot:easy")
    assert (table.session.facts.rewinds, bo.seat.frame.curtain) == (0, None)
    assert [player.hand is not None for player in bo.seat.frame.view.players] == [
        False,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("", "1 to 24"),
        ("\u200b", "1 to 24"),
        ("x" * 25, "1 to 24"),
        ("BOT: hard", "bot:"),
        ("b o t:x", "bot:"),
        ("ａna\u200d", "already called"),
    ],
)
def test_a_name_that_is_empty_long_a_bots_or_anothers_is_refused(name, complaint):
    guest = Table.of("takeout", "Ana,guest").join(name, 1)
    assert complaint in guest.roster.complaint
    assert guest.roster.own == ()


def test_a_name_loses_its_control_codes():
    table = Table.of("takeout", "Ana,guest")
    table.join("\x1b[2J[b]\u202eBo", 1)
    assert table.session.facts.players[1] == "?[2J[b]?Bo"


@pytest.mark.parametrize("game", ["takeout", "dinner-rush"])
def test_a_watcher_sees_what_is_public_and_can_do_nothing(game):
    table = Table.of(game, "guest,guest")
    ana, bo, watcher = table.join("Ana", 0), table.join("Bo", 1), table.join("Wes", None)
    for member in (ana, bo):
        table.send(member, "resume")
    table.wait(3.2)
    if game == "dinner-rush":
        table.send(ana, Tap(Flip(), 0, table.now))
        assert [
            bool(member.seat.frame.view.head_chef.tickets) for member in (ana, bo, watcher)
        ] == [
            True,
            False,
            False,
        ]
    else:
        assert [player.hand for player in watcher.seat.frame.view.players] == [None, None]
    for intent in (Pause(), "undo", "hint"):
        table.send(watcher, intent)
    for request in (Shout(0), HostCommand("bot", 0), Join("Wes", 0)):
        table.ask(watcher, request)
    assert table.session.facts.players == ("Ana", "Bo")
    assert (ana.roster.waiting, watcher.roster.own, watcher.seat.frame.notice) == ("", (), None)
    assert game == "takeout" or ana.seat.frame.clock.is_running


def test_a_shift_starts_when_all_are_ready_pauses_for_a_drop_and_goes_on_with_a_bot():
    table = Table.of("dinner-rush", "Ana,guest")
    ana, bo = table.room.owner, table.join("Bo", 1)
    table.send(ana, "resume")
    assert (ana.seat.frame.clock.is_running, ana.roster.waiting) == (
        False,
        "Waiting for Bo to be ready",
    )
    table.send(bo, "resume")
    table.wait(4)
    table.send(bo, Pause())
    table.send(ana, "resume")
    assert not ana.seat.frame.clock.is_running
    table.send(bo, "resume")
    table.wait(4)
    table.drop(bo)
    stopped = table.session.native.position
    table.send(ana, "resume")
    table.wait(4)
    assert (table.session.native.position, ana.roster.waiting) == (stopped, "Waiting for Bo")
    table.ask(ana, HostCommand("bot", 1))
    table.send(ana, "resume")
    table.wait(4)
    assert table.session.native.position > stopped
    assert table.session.facts.players == ("Ana", "bot:medium")


def test_a_guests_flip_is_dated_back_and_no_ending_shows_before_it_comes():
    table = Table.of("dinner-rush", "guest,bot:easy", timer=10)
    ana = table.join("Ana", 0)
    ana.delay = 0.25
    table.send(ana, "resume")
    table.wait(3.5)
    table.send(ana, Tap(Flip(), 0, table.now))
    while not table.session.native.is_over:
        table.wait()
    assert not ana.seat.frame.is_over
    table.send(ana, Tap(Flip(), 0, table.now))
    assert not table.session.native.is_over


def test_a_seat_is_kept_for_its_words_and_goes_to_another_only_by_the_hosts_order():
    table = Table.of("takeout", "bot:easy,guest")
    bo = table.join("Bo", 1)
    words = bo.roster.words
    table.drop(bo)
    assert table.room.admit("not-the-words", table.now) is None
    assert table.room.admit(words, table.now) is None, "a wrong guess slows the next"
    table.wait(1)
    other = table.join("Eve", 1, "not the words")
    table.ask(other, Join("Eve", 1))
    assert (other.roster.own, other.seat.frame.view.players[1].hand) == ((), None)
    table.wait(1)
    back = table.join("", 1, words.upper().replace("-", " "))
    assert back.roster.own == (1,)
    again = table.room.admit(words, table.now)
    assert "another screen" in back.farewell
    table.drop(again)
    table.ask(table.room.owner, HostCommand("admit", other.roster.watchers[0].number))
    assert (other.roster.own, table.session.facts.players[1]) == ((1,), "Bo")
    assert table.room.admit(words, table.now) is None


def test_bots_wait_while_a_guest_is_away():
    table = Table.of("point-chef", "guest,bot:easy")
    ana = table.join("Ana", 0)
    ana.seat.send(Play((Place("waiter"),), ana.seat.frame.number))
    table.room.step(table.now)
    moves, words = table.session.native.moves, ana.roster.words
    table.drop(ana)
    assert table.session.native.moves == moves
    table.room.admit(words, table.now)
    table.wait()
    assert table.session.native.moves > moves


@pytest.mark.parametrize("agrees", [True, False])
def test_undo_needs_the_others_consent(agrees):
    table = Table.of("point-chef", "guest,guest")
    ana, bo = table.join("Ana", 0), table.join("Bo", 1)
    table.send(bo, "undo")
    assert "nothing to take back" in bo.seat.frame.notice.text
    for _ in range(2):
        table.move(Place("waiter"))
    mover = ana.seat.frame.view.movers[0]
    table.move(Step(mover.space, mover.steps[0].path[0]))
    table.send(ana, "undo")
    table.ask(ana, Reply(True))
    assert (table.session.native.moves, bo.roster.must_answer, ana.roster.must_answer) == (
        3,
        True,
        False,
    )
    table.ask(bo, Reply(agrees))
    assert (table.session.native.moves, bo.roster.must_answer) == (3 - agrees, False)


def test_a_rematch_waits_for_everyone_and_keeps_the_table_together():
    table = Table.of("takeout", "Ana,guest,bot:easy")
    ana, bo, watcher = table.room.owner, table.join("Bo", 1), table.join("Wes", None)
    while not table.room.is_over:
        table.move()
    table.ask(bo, Again())
    assert (table.room.is_over, ana.roster.waiting) == (True, "Bo wants another game")
    table.ask(ana, Again())
    assert table.session.facts.players == ("bot:easy", "Ana", "Bo")
    assert [member.seat.players for member in (ana, bo, watcher)] == [(1,), (2,), ()]
    assert len(files_in("finished")) == len(files_in("saves")) == 1


def test_shouts_are_heard_by_all_at_most_once_a_second_and_fade():
    table = Table.of("takeout", "Ana,guest")
    bo = table.join("Bo", 1)
    for number in (1, 2):
        table.ask(bo, Shout(number))
    assert table.room.owner.roster.news == "Bo: Hurry!"
    table.wait(3)
    assert table.room.owner.roster.news == ""


def test_a_hosted_game_is_an_ordinary_save_and_reopens_with_its_guests_seats_kept(home):
    table = Table.of("takeout", "Ana,guest")
    bo = table.join("Bo", 1)
    table.move()
    checksum, words = table.session.native.checksum, bo.roster.words
    table.room.close()
    assert "closed" in bo.farewell
    (path,) = saves.files_in("saves")
    table = Table(plans.resumed(OPENER, path))
    assert [seat[1:3] for seat in table.room.owner.roster.seats] == [
        ("Ana", "local"),
        ("Bo", "away"),
    ]
    eve = table.join("Eve", 1)
    assert (eve.roster.own, table.room.host, table.room.new_reservations()) == ((), None, [])
    assert table.join("", 1, words).roster.name == "Bo"
    assert table.session.native.checksum == checksum
    if IS_POSIX:
        assert stat.S_IMODE((home / "lobby.json").stat().st_mode) == 0o600


def test_the_seats_of_a_save_with_no_words_need_the_hosts_approval_or_new_words(home):
    readers.copy_data_folder(home)
    table = Table(plans.resumed(OPENER, home / "saves" / "takeout-hosted.json"))
    (_, bos_words), (cy, _) = table.room.new_reservations()
    bo = table.room.admit(bos_words, table.now)
    table.drop(bo)
    assert table.join("Eve", 1).roster.own == (), "a seat stays kept while the table waits"
    table.room.admit(bos_words, table.now)
    asker = table.join("", 2)
    assert (cy, asker.roster.own, asker.roster.wants) == ("Cy", (), 2)
    table.ask(table.room.owner, HostCommand("admit", asker.roster.watchers[-1].number))
    assert (asker.roster.own, table.session.facts.players) == ((2,), ("Ana", "Bo", "Cy"))


@pytest.mark.parametrize("typed", ["", "Cy", "cy", "Cyrus"])
def test_whoever_the_host_lets_come_back_keeps_the_seats_name(typed):
    table = Table.of("takeout", "Ana,guest")
    table.drop(table.join("Cy", 1))
    cy = table.join(typed, 1)
    table.ask(table.room.owner, HostCommand("admit", cy.roster.watchers[0].number))
    assert (cy.roster.name, table.session.facts.players) == ("Cy", ("Ana", "Cy"))


def test_the_host_can_refuse_a_request_for_a_seat():
    table = Table.of("takeout", "Ana,guest")
    table.drop(table.join("Cy", 1))
    eve = table.join("", 1)
    table.ask(table.room.owner, HostCommand("refuse", eve.roster.watchers[0].number))
    assert (eve.roster.own, eve.roster.wants, eve.roster.complaint) == (
        (),
        None,
        "The host has said no.",
    )


def test_a_shift_pauses_for_a_silent_guest_until_everyone_is_ready_again():
    table = Table.of("dinner-rush", "Ana,guest")
    ana, bo = table.room.owner, table.join("Bo", 1)
    for member in (ana, bo):
        table.send(member, "resume")
    table.wait(4)
    table.room.note_silence(bo, True, table.now)
    table.send(ana, "resume")
    assert (ana.seat.frame.clock.is_running, ana.roster.waiting) == (False, "Waiting for Bo")
    table.room.note_silence(bo, False, table.now)
    table.send(ana, "resume")
    assert not ana.seat.frame.clock.is_running
    table.send(bo, "resume")
    assert ana.seat.frame.clock.is_running


def test_a_bot_can_take_a_silent_guests_seat_and_the_code_stays():
    table, removals = Table.of("takeout", "Ana,guest"), []
    bo, table.room.company.on_removal = table.join("Bo", 1), lambda: removals.append(1)
    table.room.note_silence(bo, True, table.now)
    table.ask(table.room.owner, HostCommand("bot", 1))
    assert (table.session.facts.players[1], removals) == ("bot:medium", [])
    table.room.note_silence(bo, False, table.now)
    table.wait()
    assert (bo.roster.own, bo.seat.frame.view.players[1].hand) == ((), None)
    table.ask(bo, Join("Bo", bo.roster.kept))
    assert table.session.facts.players == ("Ana", "Bo")


def test_the_code_has_forty_bits_and_can_be_typed_as_it_is_heard():
    assert admission.CODE_WORDS * math.log2(len(set(passwords.WORDS))) >= 40
    assert passwords.make(5) != passwords.make(5)
    assert passwords.matches(" Apple_TOFU ", "apple-tofu")
    assert not passwords.matches("apple-tof\udcff", "apple-tofu")


def test_each_wrong_code_makes_its_address_wait_longer_until_it_is_forgiven():
    penalties, waits = limits.Penalties(), []
    for now in (0, 10, 20, 30, 40, 200):
        penalties.add("near", now)
        waits.append(penalties.wait("near", now))
    assert (waits, penalties.wait("other", 200)) == ([1, 2, 4, 8, 8, 1], 0)
