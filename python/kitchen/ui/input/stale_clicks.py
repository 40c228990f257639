"""In Textual, a click on a list's entry that has gone since it was drawn ends the app."""

import functools

from textual import events
from textual.widgets import OptionList


@functools.cache
def ignore() -> None:
    """On the class itself, since Textual makes some lists, such as the command palette's."""
    click = OptionList._on_click

    async def click_if_listed(options: OptionList, event: events.Click) -> None:
        if event.style.meta.get("option", 0) < options.option_count:
            await click(options, event)

    OptionList._on_click = click_if_listed  # type: ignore[method-assign,assignment]
