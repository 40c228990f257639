import random

import pytest

from kitchen import IllegalActionError
from kitchen.core.session import Session
from kitchen.games.point_chef.types import events as board
from kitchen.games.takeout.types import events as table
from tests.helpers import TURN_GAMES, start, told

IRREVERSIBLE = {
    table.Turn,
    table.Saw,
    table.Took,
    board.Turn,
    board.Rolled,
    board.Rerolled,
    board.Trod,
}


@pytest.mark.parametrize("name", TURN_GAMES)
def test_fair_undo_takes_back_all_but_a_roll_a_draw_or_a_handover(name):
    session, rng, undone = start(name, "Ana,Bo", turn_limit=60), random.Random(1), 0
    while not session.native.is_over:
        before, known = session.native.checksum, len(told(session))
        action = rng.choice(session.native.legal_actions(None))
        session.native.apply(action, None)
        news = {type(entry.event) for entry in told(session, skip=known)}
        if news & IRREVERSIBLE:
            with pytest.raises(IllegalActionError, match="can't be taken back"):
                session.undo()
        elif news <= {board.Stepped, table.Played}:
            session.undo()
            assert session.native.checksum == before
            session.native.apply(action, None)
            undone += 1
    assert undone > 5
    assert session.facts.rewinds == 0


@pytest.mark.parametrize("name", TURN_GAMES)
def test_free_undo_is_noted_and_never_changes_the_cards_or_dice(name):
    session, rng, moves = start(name, "Ana,Bo", undo="free"), random.Random(1), []
    for _ in range(25):
        moves.append(rng.choice(session.native.legal_actions(None)))
        session.native.apply(moves[-1], None)
    events = told(session)
    for _ in moves:
        session.undo()
    for action in moves:
        session.native.apply(action, None)
    assert told(session) == events
    assert Session.load(session.native.to_json()).facts.rewinds > 0


def test_undo_goes_back_over_a_bots_moves_to_the_persons():
    session = start("point-chef", "Ana,bot:easy", seed=2, undo="free")
    assert session.native.to_move == 0
    for _ in range(2):
        session.native.apply(session.decide("bot:medium")[0], None)
    session.undo()
    assert session.native.position == 0
