"""Textual's footer, made cheaper to lay out again."""

from textual.app import ComposeResult
from textual.widgets import Footer

from kitchen.ui.textual_patches import FooterKey


class KeyFooter(Footer):
    """A footer made compact by our stylesheet, since Textual's `compact` restyles every key."""

    def compose(self) -> ComposeResult:
        for part in super().compose():
            if isinstance(part, FooterKey):
                # A key starts compact, and changing that normally would restyle it twice.
                part.set_reactive(FooterKey.compact, False)
            yield part
