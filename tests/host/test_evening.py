"""A room through a whole evening: votes, seats, the night's score, and who runs it."""

import threading

import pytest

from kitchen.games import CATALOGUE
from kitchen.games.takeout.types import events as takeout_events
from kitchen.games.takeout.types.moves import Chopsticks
from kitchen.host.intents import Choose
from kitchen.host.multiplayer.messages import ANY_SEAT, Again, HostCommand, Join, Shout, Swap, Vote
from kitchen.host.opening import Opener
from kitchen.host.writers import ThreadWriter
from kitchen.server import programme
from kitchen.storage import writing
from tests.helpers import GAME_UIS, events, files_in
from tests.host.test_room import Table


def evening(*names, host_name="Host"):
    table = Table(None, [*programme.attractions(GAME_UIS)], host_name)
    return table, *(table.join(name, ANY_SEAT) for name in names)


def begin(table, title, *members):
    for request in (Vote(title), "ready"):
        for member in members:
            table.ask(member, request)


def play_out(table):
    while not table.room.is_over:
        table.move()
    return table.session


def test_the_vote_waits_for_everyone_and_a_tie_goes_to_the_first():
    table, ana, bo = evening("Ana", "Bo")
    watcher = table.join("Wes", None)
    table.ask(bo, Vote("Point Chef"))
    table.ask(watcher, Vote("No such game"))
    assert (ana.roster.stage, ana.roster.waiting) == ("choosing", "Waiting for Ana to vote")
    table.ask(ana, Vote("Takeout"))
    assert (ana.roster.stage, ana.roster.title) == ("seating", "Point Chef")
    assert [member.roster.own for member in (ana, bo, watcher)] == [(0,), (1,), ()]


def test_players_change_seats_and_the_level_and_bots_fill_the_rest():
    table, ana, bo = evening("Ana", "Bo")
    for member in (ana, bo):
        table.ask(member, Vote("Dinner Rush"))
    cy = table.join("Cy", ANY_SEAT)
    for member, request in (
        (ana, Swap(0, 3)),
        (bo, Swap(2, 0)),
        (bo, Swap(1, 2)),
        (cy, "next-variant"),
    ):
        table.ask(member, request)
    for member in (ana, bo, cy):
        assert not table.room.host
        table.ask(member, "ready")
    facts = table.session.facts
    assert (facts.players, facts.rules["level"]) == (
        ("bot:medium", "Cy", "Bo", "Ana"),
        "quiet-night",
    )
    table.ask(ana, Swap(3, 1))
    assert ana.roster.own == (3,)


def test_one_code_lasts_through_games_and_whoever_sat_out_plays_next():
    table, ana, bo, cy = evening("Ana", "Bo", "Cy")
    begin(table, "Point Chef", ana, bo, cy)
    assert (table.session.facts.players, cy.seat.players) == (("Ana", "Bo"), ())
    winner = play_out(table).outcome.winners[0]
    points = {one.name: one.points for one in cy.roster.people}
    assert points == {"Ana": 3 - 2 * winner, "Bo": 1 + 2 * winner, "Cy": 0}
    table.ask(ana, Again())
    table.ask(bo, "onward")
    assert [member.roster.stage for member in table.room.members] == ["choosing"] * 4
    assert [one.voters for one in cy.roster.ballot if one.title == "Point Chef"] == [["Ana"]]
    begin(table, "Point Chef", bo, cy, ana)
    assert table.session.facts.players == ("Cy", "Ana")
    assert len(files_in("finished")) == 1


def test_the_awards_are_from_what_happened():
    table, ana, bo = evening("Ana", "Bo")
    stolen = {"Ana": 0, "Bo": 0}
    for _ in range(3):
        begin(table, "Takeout", ana, bo)
        table.ask(bo, Shout(0))
        session = play_out(table)
        for played in events(session, takeout_events.Played):
            stolen[session.facts.players[played.seat]] += isinstance(played.action, Chopsticks)
        for member in (ana, bo):
            table.ask(member, "onward")
    table.ask(ana, "end-night")
    assert ana.roster.stage == "choosing"
    table.ask(table.room.owner, "end-night")
    awards = {award.title: award[1:] for award in ana.roster.awards}
    most = max(stolen.values())
    thieves, words = awards["Quickest chopsticks"]
    assert (sorted(thieves), words) == (
        [name for name in stolen if stolen[name] == most],
        f"stole {most} dishes",
    )
    assert awards["Loudest"] == (["Bo"], "shouted 3 times")
    assert awards["Player of the night"][0] == [ana.roster.people[0].name]
    assert sum(one.points for one in ana.roster.people) == 3 * 4
    assert "Butterfingers" not in awards


def test_with_no_screen_the_first_guest_who_is_here_gives_the_orders():
    table, ana, bo = evening("Ana", "Bo", host_name=None)
    table.ask(bo, Vote("Takeout"))
    table.ask(bo, "decide")
    assert (ana.roster.leads, bo.roster.leads, bo.roster.stage) == (True, False, "choosing")
    for request in ("decide", HostCommand("bot", 2), "start"):
        table.ask(ana, request)
    assert table.session.facts.players == ("Ana", "Bo", "bot:medium")
    words = ana.roster.words
    table.room.drop(ana, table.now, may_return=True)
    table.wait()
    assert bo.roster.leads
    ana = table.room.admit(words, table.now)
    table.ask(ana, HostCommand("remove", 1))
    assert "removed" in bo.farewell
    table.ask(ana, "close")
    assert (table.room.members, table.room.failure) == ([], None)


def test_any_player_can_put_a_bot_in_for_one_who_is_away_and_for_nobody_else():
    table, ana, bo = evening("Ana", "Bo")
    begin(table, "Takeout", ana, bo)
    table.ask(ana, HostCommand("bot", 1))
    assert table.session.facts.players == ("Ana", "Bo")
    words = bo.roster.words
    table.room.drop(bo, table.now, may_return=True)
    table.ask(ana, HostCommand("bot", 1))
    assert table.session.facts.players == ("Ana", "bot:medium")
    eve = table.join("Eve", 1)
    assert (eve.roster.own, eve.roster.wants) == ((), 1)
    table.ask(bo := table.room.admit(words, table.now), Join("", 1))
    assert (table.session.facts.players, bo.roster.own) == (("Ana", "Bo"), (1,))


def test_a_latecomer_watches_and_takes_over_from_a_bot_with_the_hosts_leave():
    table, ana = evening("Ana")
    begin(table, "Takeout", ana)
    cy = table.join("Cy", ANY_SEAT)
    assert (cy.roster.own, cy.seat.frame.viewer) == ((), "public")
    table.ask(cy, Join("Cy", 1))
    table.ask(table.room.owner, HostCommand("admit", cy.roster.watchers[0].number))
    assert table.session.facts.players == ("Ana", "Cy")


def test_a_phone_that_sleeps_between_games_keeps_its_name_and_is_seated_on_waking():
    table, ana, bo = evening("Ana", "Bo")
    words = bo.roster.words
    assert table.room.admit(words, table.now, only_if_away=True) is None
    table.room.drop(bo, table.now, may_return=True)
    table.ask(ana, Vote("Takeout"))
    bo = table.room.admit(words, table.now, only_if_away=True)
    assert (bo.roster.name, bo.roster.own) == ("Bo", (1,))


def test_the_host_can_sit_in_and_the_week_can_be_voted_for():
    table, ana = evening("Ana")
    host = table.room.owner
    table.ask(host, "sit-in")
    for member in (ana, host):
        table.ask(member, Vote("Restaurant Week"))
    table.ask(host, "start")
    interlude = ana.seat.frame.interlude
    for member in (ana, host):
        table.send(member, Choose(interlude.offers[0].key, interlude.title))
    assert (table.session.facts.players[:2], ana.seat.frame.interlude) == (("Host", "Ana"), None)


@pytest.mark.parametrize("title", ["Takeout", "Dinner Rush", "Restaurant Week"])
def test_a_disk_that_hangs_holds_up_no_move_and_loses_nothing(monkeypatch, home, title):
    table, ana, bo = evening("Ana", "Bo")
    table.room.opener = Opener(CATALOGUE, writer=ThreadWriter())
    disk_answers, store, writers = threading.Event(), writing.store, set()

    def hang(*arguments, **options):
        writers.add(threading.current_thread().name)
        assert disk_answers.wait(30)
        store(*arguments, **options)

    monkeypatch.setattr(writing, "store", hang)
    begin(table, title, ana, bo)
    if title == "Takeout":
        play_out(table)
    else:
        for member in (ana, bo):
            if interlude := member.seat.frame.interlude:
                table.send(member, Choose(interlude.offers[0].key, interlude.title))
        for member in (ana, bo):
            table.send(member, "resume")
        table.wait(6)
        assert table.session.native.position > 200
    checksum = table.session.native.checksum
    assert [*home.glob("*/*.json")] == []
    disk_answers.set()
    table.room.close()
    assert writers == {"writer"}
    (path,) = home.glob("*/*.json")
    assert f"{checksum:016x}" in path.read_text("utf-8")
