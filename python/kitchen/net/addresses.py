"""The address that the server listens on, and the one that guests are told to use."""

import contextlib
import errno
import ipaddress
import socket
from typing import NamedTuple

from kitchen.core import KitchenError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_RESERVED_BY_WINDOWS = 10013
# These addresses are reserved for documentation, so no real machine has them.
_NOWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


class Listening(NamedTuple):
    """Where a room is to listen. What is `None` is left to Kitchen."""

    address: str | None = None
    port: int | None = None
    web_port: int | None = None
    # The address of a proxy or a tunnel that leads to the web port.
    public_url: str | None = None


def bind(address: str, port: int | None, usual: int) -> socket.socket:
    """Listens at `port`, or else at the usual one or any that is free. `::` takes IPv4 too."""
    wanted = usual if port is None else port
    try:
        found = socket.getaddrinfo(
            address, wanted, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        family, *_, place = min(found, key=lambda one: one[0] != socket.AF_INET)
        return socket.create_server(place[:2], family=family, dualstack_ipv6=place[0] == "::")
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        if port is None and number in (errno.EADDRINUSE, _RESERVED_BY_WINDOWS):
            return bind(address, 0, usual)
        # Windows words this one in its own way, and `create_server` adds the address to each.
        said = getattr(error, "strerror", None) or str(error)
        cause = "address already in use" if number == errno.EADDRINUSE else said.split(" (while")[0]
        raise KitchenError(
            f"Can't listen on {address} at port {wanted}: {cause.lower().rstrip('.')}."
        ) from None


def _outward(family: socket.AddressFamily) -> str:
    """This machine's network address, or "" if none. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE[family], 9))
        return str(probe.getsockname()[0])
    return ""


def for_guests(bound: str) -> str:
    """The address by which others reach a server that is bound to this one."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return bound
    families = [socket.AF_INET] if address.version == 4 else [socket.AF_INET, socket.AF_INET6]
    return next(filter(None, map(_outward, families)), socket.gethostname())
