import pytest

from tests.helpers import GAMES, start, view
from tests.host.table import Table
from tests.secrets import SEED, secrets_in


@pytest.mark.parametrize("name", GAMES)
def test_nothing_leads_from_a_seat_to_its_host_or_the_seed(name):
    table = Table.of(start(name, "Ana,Bo", SEED))
    table.send("resume", "hint")
    assert secrets_in(table.seat) == []
    assert secrets_in(table) != []


def test_a_seat_holds_no_hand_but_that_of_the_player_at_it():
    table = Table.of(start("takeout", "Ana,bot:easy,Cy", SEED))
    while not table.frame.is_over:
        hand = (
            None if table.frame.curtain else view(table.session).players[table.frame.to_move].hand
        )
        assert secrets_in(table.seat, hand) == []
        table.play_advice()
    assert secrets_in(view(table.session)) != []
