"""An app's only handle on a multiplayer room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kitchen.host.multiplayer.messages import Member, Request


class Invitation(NamedTuple):
    url: str
    command: str
    fingerprint: str
    # Whether nobody can join from another machine, and whether nobody can without a proxy.
    is_private: bool
    is_loopback: bool


@dataclass
class RoomLink:
    member: Member
    # Makes the room process its members' requests.
    step: Callable[[], None]
    invitation: Callable[[], Invitation]
    # Set by the app. It is called after every step, outside the app's message queue.
    on_step: Callable[[], object] = lambda: None

    def send(self, request: Request) -> None:
        self.member.requests.append(request)
        self.step()
