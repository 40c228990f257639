"""A relay on loopback that delays and counts what it carries."""

import asyncio
import contextlib
import random
from typing import Any

from kitchen.net.addresses import LOOPBACK


class Relay:
    """Holds each chunk for `one_way` seconds, give or take `jitter`, and keeps their order."""

    def __init__(self, to_port: int, one_way: float = 0, jitter: float = 0) -> None:
        self._to_port, self._one_way, self._jitter = to_port, one_way, jitter
        # The bytes that the server has sent.
        self.carried = 0
        # While it is down it loses everything, and the connections that it had stay dead.
        self.is_down = False
        self.port = 0
        self._carrying: list[asyncio.Future[Any]] = []

    async def start(self) -> "Relay":
        self._server = await asyncio.start_server(self._connect, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def close(self) -> None:
        self._server.close()
        for work in self._carrying:
            work.cancel()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_counted: bool
    ) -> None:
        loop, due, is_dead = asyncio.get_running_loop(), 0.0, False
        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                is_dead |= self.is_down
                self.carried += len(data) * is_counted
                due = max(
                    loop.time() + self._one_way + random.uniform(-self._jitter, self._jitter),
                    due + 1e-6,
                )
                if not is_dead:
                    loop.call_at(
                        due,
                        lambda chunk: None if writer.is_closing() else writer.write(chunk),
                        data,
                    )
        if not is_dead:
            loop.call_at(due + 1e-6, writer.close)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.CancelledError, OSError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._to_port)
            ways = self._carry(reader, far_writer, False), self._carry(far_reader, writer, True)
            self._carrying.append(work := asyncio.gather(*ways))
            await work
