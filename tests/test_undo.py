import random

import pytest

from kitchen import IllegalActionError
from kitchen.engine import Session, fields
from tests.helpers import TURN_GAMES, start

IRREVERSIBLE = {"turn", "saw", "took", "rolled", "rerolled", "trod"}


@pytest.mark.parametrize("name", TURN_GAMES)
def test_fair_undo_takes_back_all_but_a_roll_a_draw_or_a_handover(name):
    session, whim, undone = start(name, "Ana,Bo", turn_limit=60), random.Random(1), 0
    while not session.core.is_over:
        before, told = session.core.checksum, len(session.events("everything"))
        action = whim.choice(session.core.legal_actions(None))
        session.core.apply(action, None)
        news = {event.kind for event in session.events("everything", told)}
        if news & IRREVERSIBLE:
            with pytest.raises(IllegalActionError, match="can't be taken back"):
                session.undo()
        elif news <= {"stepped", "played"}:
            session.undo()
            assert session.core.checksum == before
            session.core.apply(action, None)
            undone += 1
    assert undone > 5
    assert session.facts.rewinds == 0


@pytest.mark.parametrize("name", TURN_GAMES)
def test_free_undo_is_noted_and_never_changes_the_cards_or_dice(name):
    session, whim, moves = start(name, "Ana,Bo", undo="free"), random.Random(1), []
    for _ in range(25):
        moves.append(whim.choice(session.core.legal_actions(None)))
        session.core.apply(moves[-1], None)
    events = session.events("everything")
    for _ in moves:
        session.undo()
    for action in moves:
        session.core.apply(action, None)
    assert session.events("everything") == events
    assert Session.load(session.core.to_json()).facts.rewinds > 0


def test_undo_goes_back_over_a_bots_moves_to_the_persons():
    session = start("point-chef", "Ana,bot:easy", seed=2, undo="free")
    assert session.core.to_move == 0
    for _ in range(2):
        session.core.apply(session.advise("bot:medium").action, None)
    session.undo()
    assert {fields(action)["do"] for action in session.core.legal_actions(0)} == {"place"}
    assert session.core.position == 0
