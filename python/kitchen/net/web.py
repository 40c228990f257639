"""The web server: it serves the page, checks the room's code, and passes on each guest's socket."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Callable, Collection
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from kitchen.net import limits
from kitchen.net.admission import WRONG_CODE, Admission, Arrival
from kitchen.net.browser import HELLO, Browser

USUAL_PORT = 8222
# The library would log each message, and a page's first has the code.
_NO_LOG = logging.Logger("kitchen.web", logging.CRITICAL + 1)
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Page(NamedTuple):
    html: str
    # The content policy's rules for the page's own script and styles.
    sources: str


def _name_of(host: str) -> str | None:
    """The name in a Host header, without its port."""
    with contextlib.suppress(ValueError):
        return (
            urlsplit(f"//{host}").hostname if host.isascii() and not {*host} & {*" ;,/@'"} else None
        )
    return None


class WebServer:
    """`names` gives the host names and addresses that a request may be for."""

    def __init__(
        self,
        admission: Admission,
        page: Page,
        names: Callable[[], Collection[str]],
        public_url: str | None,
    ) -> None:
        self._admission, self._page, self._names = admission, page, names
        self._public = urlsplit(public_url) if public_url else None
        self._server: Server | None = None
        self.port = 0

    async def listen(self, bound: socket.socket) -> None:
        admission = self._admission

        class Client(ServerConnection):
            """Counts as a sign-in from its first byte, and is held to the limit on bytes."""

            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                self._allowance = limits.Allowance(*limits.WIRE_BYTES)
                if not admission.knock(self):
                    transport.abort()

            def data_received(self, data: bytes) -> None:
                self._allowance.throttle(self.transport, len(data))
                super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                admission.signing_in.discard(self)
                super().connection_lost(exc)

        self.port = bound.getsockname()[1]
        self._server = await serve(
            self._visit,
            sock=bound,
            create_connection=Client,
            process_request=self._answer,
            open_timeout=limits.PAGE_SIGN_IN_SECONDS,
            close_timeout=1,
            ping_interval=None,
            max_size=limits.PAGE_MESSAGE_BYTES,
            server_header=None,
            logger=_NO_LOG,
        )

    def stop_listening(self) -> None:
        """Guests stay connected."""
        if self._server:
            self._server.server.close()

    def _answer(self, client: ServerConnection, request: Request) -> Response | None:
        """Serves the page or refuses the request. With `None` it goes on to be a WebSocket."""
        public, (host, *others) = self._public, request.headers.get_all("Host") or [""]
        names = {
            *self._names(),
            client.local_address[0].removeprefix("::ffff:"),
            *([public.hostname] if public else []),
        }
        # Any other name may be a stranger's, made to point at this machine.
        if others or _name_of(host) not in names:
            return client.respond(HTTPStatus.FORBIDDEN, "This table is not at that address.\n")
        origins = [f"http://{host}", *([f"{public.scheme}://{public.netloc}"] if public else [])]
        path = request.path.partition("?")[0]
        if path.endswith("/table"):
            is_own = any(request.headers.get_all("Origin") == [origin] for origin in origins)
            return (
                None
                if is_own
                else client.respond(
                    HTTPStatus.FORBIDDEN, "Only the table's own page may join it.\n"
                )
            )
        if path.endswith("/knock"):
            return client.respond(HTTPStatus.OK, "")
        if path.rstrip("/") not in ("", public.path.rstrip("/") if public else ""):
            return client.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        response = client.respond(HTTPStatus.OK, self._page.html)
        del response.headers["Content-Type"]
        # Older Safari doesn't count a WebSocket as 'self'.
        sockets = " ".join(
            f"ws{origin.removeprefix('http')}" for origin in origins if "[" not in origin
        )
        policy = f"default-src 'none'; {self._page.sources}; connect-src 'self' {sockets}; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        response.headers.update(
            _HEADERS
            | {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}
        )
        return response

    async def _visit(self, client: ServerConnection) -> None:
        browser = None
        try:
            hello = HELLO.decode(await asyncio.wait_for(client.recv(), limits.PAGE_SIGN_IN_SECONDS))
            browser = Browser(client, hello)
            if not await self._admission.check(
                client, client.remote_address[0], hello.code, hello.words
            ):
                browser.close(WRONG_CODE)
                return
            browser.watch_for_silence(limits.PAGE_KEEPALIVE_SECONDS)
            self._admission.let_in(
                client, browser, Arrival(hello.words, hello.only_if_away, hello.name)
            )
            async for message in client:
                browser.receive(message)
        except (ConnectionClosed, TimeoutError, msgspec.DecodeError):
            pass
        finally:
            if browser:
                browser.end("")
