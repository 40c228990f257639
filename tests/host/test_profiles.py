"""The assists that are remembered with a person's name."""

import pytest

from kitchen.core import KitchenError
from kitchen.host.intents import Adjust, Pause
from kitchen.storage import profiles, saves
from kitchen.storage.profiles import Profile
from tests.helpers import files_in, start
from tests.host.table import Table, opener
from tests.host.test_shift import begun, flipped

NONE = (0, False)


def assists(table):
    return [(player.late, player.is_wide) for player in table.frame.view.players]


def test_a_profile_is_stored_by_name_in_any_letter_case():
    profiles.store("Ana", Profile(late=40))
    profiles.store("Zoë", Profile(wide=True))
    profiles.store("ANA", Profile(late=-20))
    assert [*map(profiles.of, ("ana", "ZOË", "Bo"))] == [Profile(-20), Profile(0, True), Profile()]


def test_assists_start_with_the_shift_and_follow_their_person_round_the_seats():
    profiles.store("ana", Profile(60, True))
    table = flipped("Ana,Bo,bot:easy")
    assert assists(table) == [(60, True), NONE, NONE]
    assert assists(begun(Table(opener().rematch(table.session)))) == [NONE, (60, True), NONE]


def test_a_resumed_shift_takes_the_assists_as_they_are_now():
    profiles.store("Ana", Profile(60))
    table = flipped("Ana,Bo")
    table.leave()
    profiles.store("Ana", Profile())
    profiles.store("Bo", Profile(-40, True))
    again = Table(opener().resumed(saves.files_in("saves")[0]))
    assert assists(again) == [(60, False), NONE]
    assert assists(begun(again)) == [NONE, (-40, True)]


def test_a_bot_that_stands_in_gets_none_of_the_persons_assists():
    profiles.store("Bo", Profile(60, True))
    table = flipped("Ana,Bo")
    assert assists(table) == [NONE, (60, True)]
    table.host.reseat(["Ana", "bot:medium"])
    assert assists(begun(table)) == [NONE, NONE]


@pytest.mark.parametrize(("stored", "given"), [(47, 40), (-9000, -160), (2**62, 160)])
def test_a_correction_edited_by_hand_becomes_the_nearest_that_the_game_has(home, stored, given):
    (home / "players.json").write_text(f'{{"people": {{"ana": {{"late": {stored}}}}}}}', "utf-8")
    assert assists(flipped("Ana,Bo")) == [(given, False), NONE]


def test_the_outcome_notes_who_ever_had_wide_windows_and_not_a_correction():
    profiles.store("Ana", Profile(late=60))
    profiles.store("Bo", Profile(wide=True))
    table = flipped("Ana,Bo", timer=10)
    table.send(Pause("asked"), Adjust(1, Profile()))
    begun(table).run_for(11)
    assert assists(table) == [(60, False), NONE]
    assert [saved.outcome.assisted for saved in files_in("finished")] == [(1,)]
    assert table.frame.profiles == {0: Profile(late=60), 1: Profile()}


def test_a_seat_adjusts_only_its_own_players():
    table = Table(opener().new(start("dinner-rush", "Ana,Bo")), players=[0])
    table.send(Adjust(0, Profile(20)), Adjust(1, Profile(20)))
    assert (profiles.of("Ana"), profiles.of("Bo")) == (Profile(20), Profile())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "people": {"ana": {"la', "damaged"),
        (b'{"people": {"ana": {"late": "very"}}}', "damaged"),
        (b"\xff\x00\xfe", "players.json"),
        (b'{"format": 2, "people": {"ana": {"late": 40}}}', "newer version"),
        (b'{"format": 2, "people": [["ana", 40]]}', "newer version"),
    ],
)
def test_a_damaged_or_newer_file_is_left_alone_and_play_goes_on(home, content, cause):
    (home / "players.json").write_bytes(content)
    with pytest.raises(KitchenError, match=cause):
        profiles.store("Bo", Profile(20))
    table = flipped("Ana,Bo", timer=10)
    table.run_for(11)
    assert (table.frame.is_over, assists(table)) == (True, [NONE, NONE])
    table.send(Adjust(0, Profile(20)))
    assert cause in table.frame.save_problem
    table.leave()
    assert ((home / "players.json").read_bytes(), len(files_in("finished"))) == (content, 1)
