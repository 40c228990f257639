"""The status bar under a multiplayer game: who is connected, their latency and any news."""

from kitchen.host.multiplayer.messages import SHOUTS, Roster
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, Span, clip, fold, width_of
from kitchen.ui.app.navigation import navigator_of
from kitchen.ui.widgets.picture import Picture

TABLE_KEY, SHOUT_KEYS = "0", "56789"


def _company(roster: Roster, most: int) -> list[Span]:
    spans: list[Span] = []
    for seat in roster.seats:
        if seat.state in ("here", "away"):
            delay = "" if seat.milliseconds is None else f" {seat.milliseconds} ms"
            state = (" away", "bad") if seat.state == "away" else (delay, "muted")
            spans += [(clip(seat.name, most), ""), state, ("  ", "")]
    return [*spans, (f"{len(roster.watchers)} watching" if roster.watchers else "", "muted")]


def _message(roster: Roster, has_keys: bool) -> Line:
    if roster.must_answer:
        how = ": Y or N?" if has_keys else ""
        return [(roster.waiting + how, "accent bold")]
    if roster.news:
        return [(f" {roster.news} ", "accent solid bold")]
    asker = next((watcher for watcher in roster.watchers if watcher.wants is not None), None)
    if asker and roster.leads:
        how = f"Press {TABLE_KEY}" if has_keys else "Tap Menu"
        return [(f"{clip(asker.name or 'Someone', 12)} asks for a seat. {how}.", "accent bold")]
    return [(roster.waiting, "yellow")] if roster.waiting else []


class RoomBar(Picture):
    def __init__(self) -> None:
        super().__init__(id="room")

    def paint(self, whole: Canvas) -> None:
        if not (link := navigator_of(self).link):
            return
        canvas, roster = whole.padded(), link.member.roster
        keys = [(TABLE_KEY, "accent bold"), (" table", "muted")]
        if roster.own:
            named = [
                span
                for key, text in zip(SHOUT_KEYS, SHOUTS, strict=True)
                for span in ((key, "accent bold"), (f" {text}  ", "muted"))
            ]
            short = [(f"{SHOUT_KEYS[0]}-{SHOUT_KEYS[-1]}", "accent bold"), (" shout  ", "muted")]
            keys = [*(named if canvas.width >= 140 else short), *keys]
        keys = [] if self.shell.has_buttons else keys
        room = canvas.width - width_of(keys) - 2
        company = next(
            (line for most in (24, 8) if width_of(line := _company(roster, most)) <= room),
            [],
        )
        is_worth_saying = not self.shell.has_buttons or any(
            seat.state == "away" for seat in roster.seats
        )
        company = company if is_worth_saying else []
        rows = fold(_message(roster, not self.shell.has_buttons) or company, canvas.width)
        canvas.write(0, 0, rows[0])
        if width_of(rows[0]) <= room:
            canvas.right(0, keys)
        canvas.region(canvas.width - 7, 0, 7, 1).on_click("screen.show_table")
