"""A page without a browser: a WebSocket client that speaks as the page does, for tests and benchmarks."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from scripts.visitors import Visitor

PHONE = (44, 28)


class PageClient(Visitor):
    """It keeps the screen as a terminal would, and the latest buttons by their labels."""

    def __init__(self, socket: ClientConnection, size: tuple[int, int]) -> None:
        super().__init__(lambda data: self.say(kind="typed", text=data.decode()), size)
        self.socket, self.messages = socket, list[dict[str, Any]]()
        self.buttons: dict[str, str] = {}
        # The host's time in the latest message.
        self.time = 0.0
        self._sending: set[asyncio.Task[None]] = set()

    def say(self, **message: object) -> None:
        async def send() -> None:
            with contextlib.suppress(ConnectionClosed):
                await self.socket.send(json.dumps(message))

        self._sending.add(task := asyncio.create_task(send()))
        task.add_done_callback(self._sending.discard)

    async def next_screen(self, _: int) -> bytes:
        try:
            message = json.loads(await self.socket.recv())
        except ConnectionClosed:
            return b""
        self.messages.append(message)
        self.time = message.get("time", self.time)
        if "pad" in message:
            self.buttons = {
                one["label"]: one["id"] for row in message["pad"] for one in row if "id" in one
            }
        # An empty answer would mean the end, so a message with no picture gives a null.
        return str(message.get("screen", "\0")).encode()

    async def told(self, part: str) -> Any:
        """Waits for a message that has this part, and returns that part of the latest."""
        await self.until(lambda: any(part in message for message in self.messages))
        return next(message[part] for message in reversed(self.messages) if part in message)

    async def tap(self, label: str) -> None:
        await self.until(lambda: any(own.startswith(label) for own in self.buttons))
        button = next(id for own, id in self.buttons.items() if own.startswith(label))
        self.say(kind="pressed", button=button, at=self.time)


@contextlib.asynccontextmanager
async def by_page(
    url: str, name: str | None, size: tuple[int, int] = PHONE, **hello: object
) -> AsyncIterator[PageClient]:
    """Joins at a room's address. `hello` overrides parts of the first message."""
    base, _, code = url.partition("/#")
    async with connect(
        f"ws{base.removeprefix('http')}/table",
        origin=Origin(base),
        proxy=None,
        ping_interval=None,
        close_timeout=1,
    ) as socket:
        page = PageClient(socket, size)
        usual = {"code": code, "words": "", "onlyIfAway": False, "name": name, "hasButtons": True}
        page.say(kind="hello", columns=size[0], rows=size[1], **usual | hello)
        reading = asyncio.create_task(page.read(page.next_screen))
        yield page
    await reading
