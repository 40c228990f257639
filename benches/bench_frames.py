"""One frame of each game: its view fetched, drawn and turned into terminal lines."""

import pytest

from kitchen.cli.launch import make_app
from kitchen.host.intents import Lift
from tests.helpers import GAMES, midway


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
@pytest.mark.parametrize("name", GAMES)
async def test_frame(benchmark, monkeypatch, tmp_path, name, size):
    monkeypatch.setenv("KITCHEN_HOME", str(tmp_path))
    monkeypatch.setenv("KITCHEN_AUDIO", "none")
    monkeypatch.setenv("TERM", "xterm-256color")
    session = midway(name, ["Ana", "Bo"])
    app = make_app(lambda home: home.play(home.opener.new(session)))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        table, seat = app.screen.table, app.screen.seat
        host = app.home.runners[seat].host
        app.screen.send(Lift(seat.frame.to_move))
        await pilot.pause()

        def frame():
            table.show(host._frame_for(seat))
            return table.render_lines(table.size.region)

        assert len(benchmark(frame)) == size[1] - 1
