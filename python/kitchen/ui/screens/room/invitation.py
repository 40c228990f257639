"""Draws the ways to join a room: a QR code, the page's address and the ssh line."""

import functools
import textwrap

import segno
from textual.app import ComposeResult

from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span
from kitchen.ui.app.navigation import navigator_of
from kitchen.ui.app.room_link import Invitation
from kitchen.ui.screens.page import Page
from kitchen.ui.widgets.picture import Picture

# Each is a module's size and the margin, in modules. The first that fits is used.
_SIZES = ((2, 2), (1, 4), (1, 2), (1, 1))


@functools.lru_cache(maxsize=8)
def code_rows(url: str, width: int, height: int) -> list[str]:
    """The largest QR code that fits, in half blocks. There are no rows if none does."""
    code = segno.make(url, error="L", micro=False)
    for scale, border in _SIZES:
        dots = [[*row] for row in code.matrix_iter(scale, border)]
        if len(dots) <= min(width, 2 * height):
            pairs = zip(dots[::2], [*dots[1::2], [0] * len(dots)], strict=False)
            return [
                "".join(" ▄▀█"[2 * bool(a) + bool(b)] for a, b in zip(*pair, strict=True))
                for pair in pairs
            ]
    return []


def lines_of(invitation: Invitation, width: int) -> list[Span]:
    where = "Not open to phones:" if invitation.is_private else "Scan to join:"
    whole = f"{where} {invitation.url}"
    texts = [
        *(
            [(whole, "accent bold")]
            if len(whole) <= width
            else [(where, "text"), (invitation.url, "accent bold")]
        ),
        (invitation.command, "text"),
        (f"Their ssh should show {invitation.fingerprint}", "muted"),
    ]
    return [
        (row, ink)
        for text, ink in texts
        for row in textwrap.wrap(text, width, break_on_hyphens=False)
    ]


class QrCode(Picture):
    def rows_within(self, width: int, height: int) -> list[str]:
        link, shell = navigator_of(self).link, self.shell
        has_blocks = not shell.is_ascii and not shell.settings.is_on("wide_symbols")
        return code_rows(link.invitation().url, width, height) if link and has_blocks else []

    def paint(self, canvas: Canvas) -> None:
        rows = self.rows_within(canvas.width, canvas.height)
        for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centre(y, row, "qr")


class InvitationLines(Picture):
    def rows_within(self, width: int) -> list[Span]:
        return lines_of(link.invitation(), width) if (link := navigator_of(self).link) else []

    def paint(self, canvas: Canvas) -> None:
        rows = self.rows_within(canvas.width)
        self.styles.height = max(len(rows), 1)
        for y, row in enumerate(rows[: canvas.height]):
            canvas.centre(y, *row)


class InvitationPage(Page):
    """For a guest who runs the room, to show to a friend."""

    def body(self) -> ComposeResult:
        yield QrCode(id="stage")
        yield InvitationLines(id="invitation")
