"""One frame of each game: its view fetched, drawn and turned into terminal lines."""

import pytest

from kitchen.app import KitchenApp
from tests.helpers import GAMES, midway


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
@pytest.mark.parametrize("name", GAMES)
async def test_frame(benchmark, monkeypatch, tmp_path, name, size):
    monkeypatch.setenv("KITCHEN_HOME", str(tmp_path))
    session = midway(name, ["Ana", "Bo"])
    app = KitchenApp(lambda app: app.show_replay(session))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        table = app.screen.table

        def frame():
            table.look(session, "everything")
            return [table.render_line(y) for y in range(table.size.height)]

        assert len(benchmark(frame)) == size[1] - 1
