"""The keys at the foot of a screen: Textual's footer made cheaper, or two rows when upright."""

import itertools

from textual.app import ComposeResult
from textual.widgets import Footer

from kitchen.text.canvas import Canvas
from kitchen.text.lines import width_of
from kitchen.ui.textual_patches import FooterKey
from kitchen.ui.widgets.picture import Picture


class KeyFooter(Footer):
    """A footer made compact by our stylesheet, since Textual's `compact` restyles every key."""

    def compose(self) -> ComposeResult:
        for part in super().compose():
            if isinstance(part, FooterKey):
                # A key starts compact, and changing that normally would restyle it twice.
                part.set_reactive(FooterKey.compact, False)
            yield part


class UprightKeys(Picture):
    def paint(self, canvas: Canvas) -> None:
        canvas.put(0, 0, " " * canvas.width, "raised", canvas.height)
        bindings, x, y = (active.binding for active in self.screen.active_bindings.values()), 1, 0
        for words, group in itertools.groupby(bindings, lambda binding: binding.description):
            alike = [*group]
            hint = [
                ("".join(map(self.app.get_key_display, alike)), "accent bold raised"),
                (f" {words}", "muted raised"),
            ]
            if x + width_of(hint) > canvas.width:
                x, y = 1, y + 1
            if y < canvas.height:
                canvas.region(x, y, width_of(hint), 1).on_click(
                    f"app.simulate_key({alike[0].key!r})"
                )
                x = canvas.write(x, y, hint) + 2
