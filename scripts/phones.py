"""Guests in a real Chromium, for tests, benchmarks and pictures."""

import contextlib
import shutil
from collections.abc import AsyncIterator
from typing import Any

from playwright.async_api import Browser, Locator, Page, async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MILLISECONDS = 30_000
SMALL_PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
LARGE_PHONE = SMALL_PHONE | {"viewport": {"width": 412, "height": 839}}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}


@contextlib.asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """A browser that can reach nothing but loopback."""
    rules = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=[rules, "--no-proxy-server"]
        )
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    """One guest's page, used as a person would use it."""

    def __init__(self, page: Page) -> None:
        self.page, self.errors = page, list[str]()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console",
            lambda note: self.errors.append(note.text) if "Content Security" in note.text else None,
        )

    @classmethod
    async def open(
        cls, browser: Browser, url: str, device: dict[str, Any] = SMALL_PHONE
    ) -> "Phone":
        context = await browser.new_context(**device, ignore_https_errors=True)
        phone = cls(await context.new_page())
        await phone.page.goto(url)
        return phone

    async def join(self, name: str) -> "Phone":
        await self.page.get_by_label("Name").fill(name)
        await self.page.get_by_role("button", name="Join").click()
        return self

    async def text(self) -> str:
        return str(await self.page.evaluate("cells.text()"))

    async def sees(self, words: str) -> None:
        """Waits for words on the table's screen, or in a notice over it."""
        shown = self.page.locator("#words, #news, #complaint").filter(has_text=words)
        try:
            await shown.first.wait_for(state="attached")
        except Exception as error:
            raise TimeoutError(
                f"no {words!r} on this screen:\n{await self.text()}\n{await self.labels()}"
            ) from error

    def button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label).first

    async def labels(self) -> list[str]:
        return [
            label for label in await self.page.locator("#pad button").all_text_contents() if label
        ]

    async def tap(self, label: str) -> None:
        await self.button(label).tap()

    async def tap_cell(self, x: int, y: int) -> None:
        """Taps the middle of a cell of the screen, counted from 0."""
        box = await self.page.locator("#cells").bounding_box()
        columns, rows = await self.page.evaluate("[cells.columns, cells.rows]")
        assert box
        await self.page.touchscreen.tap(
            box["x"] + (x + 0.5) * box["width"] / columns,
            box["y"] + (y + 0.5) * box["height"] / rows,
        )
