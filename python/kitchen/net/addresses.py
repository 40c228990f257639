"""The address that the server listens on, and the one that guests are told to use."""

import contextlib
import ipaddress
import socket
from typing import Any

# These addresses are reserved for documentation, so no real machine has them.
_NOWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def listening_options(address: str, port: int) -> dict[str, Any]:
    """The arguments that make asyncssh listen there. `::` takes IPv4 guests too."""
    with contextlib.suppress(ValueError):
        if ipaddress.ip_address(address) == ipaddress.IPv6Address("::"):
            both = socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
            return {"sock": both}
    return {"host": address, "port": port}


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
