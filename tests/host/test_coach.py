import json

import pytest

import kitchen
from kitchen.core import Halt
from kitchen.core.session import Session
from kitchen.core.types import Verdict, Weighed
from kitchen.games.point_chef.types.events import Rerolled, Rolled
from kitchen.games.point_chef.types.moves import Keep, Reroll
from kitchen.host import coaching
from kitchen.host.intents import Lift, Resign, Seek
from tests.helpers import SAMPLES, TURN_GAMES, events, files_in, finished, midway, start, view
from tests.host.table import Table, opener


def seated(name, players=("Ana", "Bo"), **rules):
    table = Table.of(midway(name, [*players], **rules))
    table.send(Lift(table.frame.to_move))
    return table


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_hint_has_whole_moves_with_reasons_and_is_kept_in_the_record(name):
    table = seated(name)
    table.send("hint")
    options = table.frame.notice.options
    assert 2 <= len({option.words for option in options}) == len(options) <= 3
    assert [option.chance for option in options] == sorted(
        (option.chance for option in options), reverse=True
    )
    assert all(
        option.moves[0] in table.frame.legal and option.reason.endswith(".") for option in options
    )
    (saved,) = files_in("saves")
    assert saved.facts.hints == 1


@pytest.mark.parametrize("name", TURN_GAMES)
def test_following_the_coach_gets_a_clean_review(name):
    table = Table.of(start(name, "Ana,bot:random", seed=3))
    while not table.frame.is_over:
        table.send("hint")
        table.play(*table.frame.notice.options[0].moves)
    replay = Table(opener().replay(table.session))
    replay.send(Seek(0, pause=True), "review")
    verdicts = replay.frame.playback.verdicts
    assert [verdict.start for verdict in verdicts] == [
        0,
        *(verdict.end for verdict in verdicts[:-1]),
    ]
    assert verdicts[-1].end == table.session.native.moves > len(verdicts)
    assert coaching.accuracy(verdicts, 0) > 0.97 > 0.9 > coaching.accuracy(verdicts, 1)


def test_a_reviewed_replay_shows_a_verdict_only_with_the_mover_s_hand_in_view():
    replay = Table(opener().replay(finished("takeout")))
    replay.send("review")
    verdict = next(verdict for verdict in replay.frame.playback.verdicts if len(verdict.best) == 3)
    replay.send(Seek(verdict.start, pause=True, viewer=verdict.seat))
    assert [option.words for option in replay.frame.notice.options if option.is_played] == [
        verdict.played.words
    ]
    replay.send(Seek(verdict.start, viewer=1 - verdict.seat))
    assert replay.frame.notice is None


def test_accuracy_counts_real_choices_only():
    def verdict(cost, choices=2):
        best = tuple(Weighed((), 0.5, "", "") for _ in range(choices))
        return Verdict(0, 1, 0, Weighed((), 0.5 - cost, "", ""), best)

    verdicts = [verdict(0), verdict(0.06), verdict(0.4), verdict(0, choices=1)]
    assert (coaching.accuracy(verdicts, 0), coaching.accuracy(verdicts, 1)) == (
        pytest.approx(0.5),
        None,
    )
    assert [*map(coaching.grade, verdicts)] == ["", "mistake", "blunder", ""]
    assert [*coaching.chances(verdicts[2:3], 3)] == [pytest.approx([0.1, 0.45, 0.45])]


def test_nobody_is_asked_to_keep_a_roll_that_has_lost():
    asked, rerolls = [], 0
    for seed in range(6):
        table = Table.of(start("point-chef", "Ana,Bo", seed=seed))
        while not table.frame.is_over:
            if Keep() in table.frame.legal:
                asked.append((table.frame.view.phase.attack, table.frame.view.phase.defence))
            table.play_advice()
        rerolls += len(events(table.session, Rerolled))
    assert rerolls > len(asked)
    assert set(asked) <= {(6, 6)}


def after_a_lost_roll():
    """A game between bots, wound back to a roll that only a reroll can save."""
    for number in range(1, 11):
        whole = finished("point-chef", "hard,hard", number)
        session = whole.copy()
        for position in range(whole.native.position):
            session.seek(whole, position)
            if (odds := view(session).reroll_odds) and odds[1] == 0:
                return session
    raise AssertionError("no roll was lost in ten games")


def test_a_forced_reroll_is_announced_and_waits_for_the_roll_to_be_seen():
    session = after_a_lost_roll()
    session.take_over(["Ana", "Bo"])
    table = Table.of(session, bot=1)
    before = table.frame
    assert (before.notice.text, before.legal) == ("Only one thing to do: Reroll.", {})
    assert isinstance(before.events[-1].event, Rolled) or view(session).phase.kind == "slip"
    table.play(Reroll())
    assert table.frame.number == before.number
    table.run_for(1)
    assert table.frame.tick == before.tick + 1


def test_free_undo_goes_back_past_a_forced_move():
    table = Table.of(start("point-chef", "Ana,Bo", undo="free", meals=9))
    while not events(table.session, Rerolled):
        position = table.session.native.position
        table.play_advice()
    table.send("undo")
    assert table.session.native.position == position


@pytest.mark.parametrize("name", TURN_GAMES)
def test_resigning_ends_a_game_for_two_and_is_replayed(name):
    table = seated(name)
    table.send(Resign(0))
    assert (table.frame.outcome.winners, table.frame.last_word) == ((1,), "Ana resigns.")
    (saved,) = files_in("finished")
    replay = Table(opener().replay(saved))
    replay.send(Seek(saved.native.position - 1, pause=True))
    assert not replay.frame.is_over
    replay.send(Seek(10**6), "review")
    assert (replay.frame.last_word, replay.frame.playback.is_reviewed) == ("Ana resigns.", True)


def test_a_seat_can_resign_only_its_own_players():
    table = Table(opener().new(start("point-chef", "Ana,Bo")), [0])
    table.send(Resign(1), Resign(7))
    assert not table.session.facts.resigned


def test_with_people_left_a_bot_plays_out_a_resigned_hand_unseen():
    table = seated("takeout", ("Ana", "Bo", "Cy"))
    quitter, began = table.frame.to_move, table.frame.tick
    table.send(Resign(quitter))
    assert table.frame.tick > began
    while not table.frame.is_over:
        assert quitter not in (table.frame.viewer, table.frame.to_move)
        table.play_advice()
    assert table.frame.outcome.resigned == (quitter,)


def test_the_last_person_s_resigning_ends_it_for_the_bots():
    table = Table.of(start("takeout", "Ana,bot:easy,bot:easy"))
    table.send(Resign(0))
    assert table.frame.outcome.winners == (1, 2)


def test_the_frozen_save_with_a_hint_and_a_resignation_opens_whole():
    text = (SAMPLES / "save-2.json").read_text(encoding="utf-8")
    session = Session.load(text)
    assert (session.facts.hints, session.facts.resigned, session.native.winners) == (2, (0,), [1])
    assert session.judge(0, Halt()).end == 1
    for edit in ({"hints": None}, {"hints": 1}, {"resigned": []}, {"resigned": [1]}):
        with pytest.raises(kitchen.SaveError, match="edited"):
            Session.load(json.dumps(json.loads(text) | edit))
