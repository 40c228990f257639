"""The first screen."""

import importlib
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from kitchen import memory, saves
from kitchen.games import CATALOGUE
from kitchen.info import GameInfo
from kitchen.ui.canvas import Canvas
from kitchen.ui.listing import Entry, ListPage
from kitchen.ui.page import KeyHint, Question
from kitchen.ui.picture import Picture

_LOGO = (
    "█  ▄▀ ▀█▀ ▀▀█▀▀ ▄▀▀▀▄ █   █ █▀▀▀▀ █▄  █",
    "█▀▀▄   █    █   █     █▀▀▀█ █▀▀▀  █ ▀▄█",
    "▀   ▀ ▀▀▀   ▀    ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀",
)
_HALVES = {" ": "  ", "▀": "█ ", "▄": " █", "█": "██"}


def _paint_logo(canvas: Canvas) -> None:
    doubled = ["".join(_HALVES[char][half] * 2 for char in row) for row in _LOGO for half in (0, 1)]
    rows = doubled if canvas.height > 8 else _LOGO
    for y, row in enumerate(rows, 1):
        canvas.centre(y, row, "accent")
    canvas.centre(len(rows) + 1, "three restaurant games for one keyboard", "muted")


def start_guide(page: ListPage, info: GameInfo) -> None:
    guide = info.part("guide").GUIDE
    page.shell.play(info.start(guide.players, guide.rules, seed=guide.seed), guided=True)


class MenuPage(ListPage):
    help_text = """# The menu
Choose with ↑ and ↓ or the mouse, and open with Enter.

- A game opens its lobby, which remembers who played last. Enter again starts it.
- A opens the lobby of the last game played.
- **Learn** has a guided game of each, and a drill for each Dinner Rush role.
- Games save themselves. **Saved games** lists the unfinished ones, and replays.
- On every screen `?` explains it, Esc goes back, and Ctrl+Q quits.
"""

    def __init__(self) -> None:
        super().__init__()
        self.aside = Picture(self._paint_blurb, id="blurb")
        self._last: GameInfo | None = None
        self._games = {info.title: info for info in CATALOGUE.values()}

    def body(self) -> ComposeResult:
        yield Container(
            Picture(_paint_logo, id="logo"), Horizontal(self.options, self.aside), id="menu"
        )

    def list_entries(self) -> list[Entry]:
        self._last = CATALOGUE.get(memory.load().last_game)
        self.refresh_keys()
        entries = []
        if latest := saves.latest():
            path, session = latest
            note = f"{CATALOGUE[session.facts.game].title}, with {', '.join(session.facts.titles)}."
            entries.append(
                Entry("Continue", partial(self.shell.play, session, resumed=path), note, True)
            )
        *others, last = CATALOGUE.values()
        entries += [
            Entry(info.title, partial(self._open, info), info.pitch, info is last)
            for info in (*others, last)
        ]
        return [
            *entries,
            Entry(
                "Learn",
                partial(self._visit, "learn"),
                "A guided first game of each, and drills for Dinner Rush.",
            ),
            Entry(
                "Saved games",
                partial(self._visit, "library"),
                "Unfinished games to continue, and finished ones to replay and review.",
            ),
            Entry("Scores", partial(self._visit, "scores"), "Wins by name, and the best shifts."),
            Entry(
                "Settings",
                partial(self._visit, "settings"),
                "Theme, keys, the bots' pace, motion and sound.",
                True,
            ),
            Entry("Quit", self.app.exit, "Every game in progress is already saved."),
        ]

    def first_choice(self) -> int:
        if self.options.highlighted is not None and self.options.option_count == len(self.entries):
            return self.options.highlighted
        labels = [entry.label for entry in self.entries]
        return labels.index(self._last.title) if self._last and labels[0] != "Continue" else 0

    def _visit(self, name: str) -> None:
        module = importlib.import_module(f"kitchen.screens.{name}")
        self.app.push_screen(getattr(module, f"{name.title()}Page")())

    def _open(self, info: GameInfo) -> None:
        remembered = memory.load()
        if info.name in remembered.offered:
            self.shell.show_lobby(info)
            return
        remembered.offered.append(info.name)
        memory.save(remembered)
        detail = "A guided game teaches it in a few minutes. It stays under Learn in the menu."
        self.app.push_screen(
            Question(
                f"New to {info.title}?",
                detail,
                partial(start_guide, self, info),
                partial(self.shell.show_lobby, info),
            )
        )

    def _paint_blurb(self, canvas: Canvas) -> None:
        if not self.chosen:
            return
        inside = canvas.box().padded(2, 1 if canvas.height > 16 else 0)
        inside.put(0, 0, self.chosen.label, "accent bold")
        if not (info := self._games.get(self.chosen.label)):
            inside.paragraph(2, self.chosen.note)
            return
        inside.right(0, [(f"by {info.designer}", "muted")])
        inside.put(0, 1, info.tagline, "muted")
        below = inside.paragraph(3, info.pitch)
        art = inside.region(0, below + 1, inside.width, inside.height - below - 1).centred(
            inside.width, len(info.cover)
        )
        for y, line in enumerate(info.cover):
            art.centre_line(y, line)

    def keys(self) -> list[KeyHint]:
        again = [("a", f"{self._last.title} again")] if self._last else []
        return [("up down", "choose"), ("enter", "open"), *again, ("ctrl+q", "quit")]

    def press(self, key: str, time: float) -> None:
        if key == "a" and self._last:
            self.shell.show_lobby(self._last)
