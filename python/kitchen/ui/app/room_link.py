"""All that an app has of a room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kitchen.host.multiplayer.messages import Member, Request


class Invitation(NamedTuple):
    # For a seated guest, it is the line that brings them back to their seat.
    command: str
    fingerprint: str
    is_private: bool


@dataclass
class RoomLink:
    member: Member
    # Has the room answer its members.
    step: Callable[[], None]
    invitation: Callable[[], Invitation]
    # Set by the app. It is called after every step, from outside the app's own queue.
    on_step: Callable[[], object] = lambda: None

    def send(self, request: Request) -> None:
        self.member.requests.append(request)
        self.step()
