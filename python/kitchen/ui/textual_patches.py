"""Fixes for crashes in Textual's own widgets.

They are made on the classes themselves, since Textual creates some of those widgets, such as a
drop-down's list.
"""

import functools
from typing import Literal

from textual import events
from textual.widgets import OptionList


@functools.cache
def apply() -> None:
    click, move_page = OptionList._on_click, OptionList._move_page

    async def click_if_listed(options: OptionList, event: events.Click) -> None:
        """The entry that was clicked may have gone since it was drawn."""
        if event.style.meta.get("option", 0) < options.option_count:
            await click(options, event)

    def move_page_if_laid_out(options: OptionList, direction: Literal[-1, 1]) -> None:
        """A list that is hidden, or not yet laid out, has no pages."""
        if options.scrollable_content_region:
            move_page(options, direction)

    OptionList._on_click = click_if_listed  # type: ignore[method-assign,assignment]
    OptionList._move_page = move_page_if_laid_out  # type: ignore[method-assign,assignment]
