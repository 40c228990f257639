"""Reads one game's views, events and actions as its own types."""

from dataclasses import dataclass
from typing import Generic

from msgspec.json import Decoder, encode

from kitchen.core import Action
from kitchen.core.session import Session
from kitchen.core.types import E, M, Told, V, Viewer


@dataclass(frozen=True)
class Codec(Generic[V, E, M]):
    views: Decoder[V]
    logs: Decoder[list[Told[E]]]
    moves: Decoder[M]

    def view(self, session: Session, viewer: Viewer) -> V:
        return self.views.decode(session.native.view(viewer))

    def events(self, session: Session, viewer: Viewer, skip: int = 0) -> list[Told[E]]:
        return self.logs.decode(session.native.events(viewer, skip))

    def move(self, action: Action) -> M:
        return self.moves.decode(action._json)

    def read_move(self, fields: object) -> M:
        return self.moves.decode(encode(fields))
