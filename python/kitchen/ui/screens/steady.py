"""What every screen does about a window that is being dragged."""

from textual import events, on
from textual.message_pump import MessagePump


class Steady(MessagePump):
    """It comes before the screen's own class, and is no `Screen`, so that styles pass it by."""

    @on(events.Resize)
    def _drop_old_size(self, event: events.Resize) -> None:
        """Textual posts a screen each new size again, so two in its queue can alternate for ever."""
        if event.size != self.app.size:
            event.prevent_default()
