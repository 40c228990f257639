"""An app's only handle on a multiplayer room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kitchen.host.multiplayer.messages import Member, Request


class Invitation(NamedTuple):
    # The ssh command to join. For a seated guest, it returns them to their seat.
    command: str
    fingerprint: str
    is_private: bool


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
