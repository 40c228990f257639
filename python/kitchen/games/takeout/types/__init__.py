"""The game's view, event and move types, and the codec that decodes them from the core."""

from msgspec.json import Decoder

from kitchen.core.codec import Codec
from kitchen.core.types import Told
from kitchen.games.takeout.types.events import Event
from kitchen.games.takeout.types.moves import Move
from kitchen.games.takeout.types.view import View
from kitchen.host.frames import Frame

CODEC: Codec[View, Event, Move] = Codec(Decoder(View), Decoder(list[Told[Event]]), Decoder(Move))
GameFrame = Frame[View, Event, Move]
