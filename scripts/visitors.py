"""Guests for tests and benchmarks: OpenSSH or asyncssh's client, with a terminal's screen."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Awaitable, Callable

import asyncssh
import pyte

from scripts.keys import KEYS

PATIENCE = 60
_PROBE = b"\x1b[6n"
# No file of the user's is read or written, and no key of theirs is offered.
OPENSSH_OPTIONS = (
    *("-F", os.devnull, "-o", f"UserKnownHostsFile={os.devnull}"),
    *("-o", "StrictHostKeyChecking=no", "-o", "BatchMode=yes", "-o", "PubkeyAuthentication=no"),
)


def parts_of(command: str) -> tuple[str, str, int]:
    """The name, the address and the port in the line that a host shows."""
    _, _, port, target, *_ = command.split()
    name, _, address = target.rpartition("@")
    return name, address, int(port)


class Visitor:
    """It answers the host's questions as a terminal does, unless it `is_mute`."""

    def __init__(self, write: Callable[[bytes], None], size: tuple[int, int]) -> None:
        self._write, self.screen = write, pyte.Screen(*size)
        self._stream, self._shown = pyte.ByteStream(self.screen), 0
        self.output, self.is_mute, self.is_gone = bytearray(), False, False
        self._changed = asyncio.Event()

    def send(self, *keys: str) -> None:
        with contextlib.suppress(OSError):
            self._write("".join(KEYS.get(key, key) for key in keys).encode())

    async def read(self, read: Callable[[int], Awaitable[bytes]]) -> None:
        with contextlib.suppress(OSError, asyncssh.Error):
            while data := await read(1 << 16):
                self.output += data
                if _PROBE in data and not self.is_mute:
                    self.send("\x1b[1;1R")
                self._changed.set()
        self.is_gone = True
        self._changed.set()

    @property
    def text(self) -> str:
        """The screen is slow to keep, so it is brought up to date only when it is looked at."""
        self._stream.feed(bytes(self.output[self._shown :]))
        self._shown = len(self.output)
        cells, columns = self.screen.buffer, range(self.screen.columns)
        return "\n".join(
            "".join(cells[y][x].data for x in columns) for y in range(self.screen.lines)
        )

    async def until(self, is_so: Callable[[], object]) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not is_so() and not self.is_gone:
                    self._changed.clear()
                    await self._changed.wait()
        if not is_so():
            raise TimeoutError(f"it never came to that, on this screen:\n{self.text}")

    async def sees(self, text: str) -> None:
        await self.until(lambda: text in self.text)

    async def is_told(self, text: str) -> None:
        """As the last words before the line closes."""
        await self.until(lambda: self.is_gone and text.encode() in self.output)

    async def sit_down(self, name: str) -> None:
        await self.sees("Type your name")
        self.send(name, "enter")


def connect(command: str) -> Awaitable[asyncssh.SSHClientConnection]:
    name, address, port = parts_of(command)
    return asyncssh.connect(
        address,
        port,
        username=name,
        config=None,
        known_hosts=None,
        client_keys=None,
        agent_path=None,
        gss_host=None,
    )


@contextlib.asynccontextmanager
async def by_asyncssh(
    command: str, size: tuple[int, int] = (80, 24), term: str = "xterm-256color", **environment: str
) -> AsyncIterator[Visitor]:
    connection = await connect(command)
    try:
        process: asyncssh.SSHClientProcess[bytes] = await connection.create_process(
            term_type=term, term_size=size, encoding=None, env=environment
        )
        visitor = Visitor(process.stdin.write, size)
        reading = asyncio.create_task(visitor.read(process.stdout.read))
        yield visitor
    finally:
        connection.abort()
    await reading


@contextlib.asynccontextmanager
async def by_openssh(
    command: str, *options: str, remote: str = "", tty: str = "-tt"
) -> AsyncIterator[Visitor]:
    """With pipes for a terminal, so it is 80 by 24."""
    process = await asyncio.create_subprocess_exec(
        # ssh keeps the first value that it is given for an option.
        *("ssh", tty, *options, *OPENSSH_OPTIONS, *command.split()[1:], *remote.split()),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env={"PATH": os.environ["PATH"], "TERM": "xterm-256color"},
    )
    assert process.stdin
    assert process.stdout
    visitor = Visitor(process.stdin.write, (80, 24))
    reading = asyncio.create_task(visitor.read(process.stdout.read))
    try:
        yield visitor
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        await reading
