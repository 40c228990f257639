"""Textual's footer, made cheaper to lay out again."""

from textual.app import ComposeResult
from textual.widgets import Footer

from kitchen.ui.textual_patches import FooterKey


class KeyFooter(Footer):
    """Our stylesheet packs the keys, since Textual's `compact` styles each of them again."""

    def compose(self) -> ComposeResult:
        for part in super().compose():
            if isinstance(part, FooterKey):
                # A key starts compact, and would be styled twice more on its way out of that.
                part.set_reactive(FooterKey.compact, False)
            yield part
