"""A room's two ways in, ssh and the web page, which listen at one address."""

import ipaddress
from collections.abc import Callable

from kitchen.net import addresses, ssh, web
from kitchen.net.addresses import LOOPBACK, Listening
from kitchen.net.admission import Admission, Arrival
from kitchen.net.connection import Connection


class Entrances:
    def __init__(
        self, on_guest: Callable[[Connection, Arrival], None], page: web.Page, where: Listening
    ) -> None:
        self.admission, self._where = Admission(on_guest), where
        self.ssh = ssh.SshServer(self.admission)
        self.web = web.WebServer(self.admission, page, self._names, where.public_url)
        # The address that guests are told, and whether only this machine can reach it.
        self.address, self.is_loopback = LOOPBACK, True

    def _names(self) -> set[str]:
        return {
            self.address.lower(),
            (self._where.address or "").lower(),
            "localhost",
            LOOPBACK,
            "::1",
        } - {""}

    @property
    def is_private(self) -> bool:
        return self.is_loopback and not self._where.public_url

    async def listen(self, address: str | None = None) -> None:
        """Starts listening, or moves to another address and keeps its ports and its guests."""
        where = self._where
        address = address or where.address or LOOPBACK
        self.stop_listening()
        for_ssh = addresses.bind(address, self.ssh.port or where.port, ssh.USUAL_PORT)
        try:
            for_web = addresses.bind(address, self.web.port or where.web_port, web.USUAL_PORT)
        except BaseException:
            for_ssh.close()
            raise
        bound = for_ssh.getsockname()[0]
        self.address, self.is_loopback = (
            addresses.for_guests(bound),
            ipaddress.ip_address(bound).is_loopback,
        )
        await self.ssh.listen(for_ssh)
        await self.web.listen(for_web)

    def stop_listening(self) -> None:
        self.ssh.stop_listening()
        self.web.stop_listening()

    def command(self, words: str = "") -> str:
        """The ssh command that a guest runs. With a seat's password, it leads to that seat."""
        return self.ssh.command(self.address, self.admission.ticket(words))

    def url(self, words: str = "") -> str:
        """The page's address. The code is in its fragment, which a browser sends to no server."""
        host = f"[{self.address}]" if ":" in self.address else self.address
        base = self._where.public_url or f"http://{host}:{self.web.port}"
        return f"{base.rstrip('/')}/#{self.admission.ticket(words)}"
