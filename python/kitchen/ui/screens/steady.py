"""Drops out-of-date resize events while a window is being resized."""

from textual import events, on
from textual.message_pump import MessagePump


class Steady(MessagePump):
    """A mixin to list before `Screen`. It is not a `Screen`, so CSS is unaffected."""

    @on(events.Resize)
    def _drop_old_size(self, event: events.Resize) -> None:
        """Drops an old size. Textual re-posts sizes, so two could alternate for ever."""
        if event.size != self.app.size:
            event.prevent_default()
