"""Finds the secrets that can be reached from an object, by any chain of references."""

import gc
import types

from kitchen.core import Setup
from kitchen.core.session import NativeSession, Session
from kitchen.games.takeout.types.view import Player
from kitchen.host.base import Host

SEED = 0x1234_5678_9ABC_DEF1
# Code leads everywhere, and holds no game.
_CODE = (type, types.ModuleType, types.CodeType, types.BuiltinFunctionType)


def _references(thing):
    if isinstance(thing, types.FunctionType):
        return [*(thing.__closure__ or ()), thing.__defaults__]
    # Structs and plain tuples may be hidden from the collector, but not from a program.
    fields = [getattr(thing, name) for name in getattr(type(thing), "__struct_fields__", ())]
    return [*gc.get_referents(thing), *fields]


def reachable(start, stop_at=()):
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, (*_CODE, *stop_at)):
            found[id(thing)] = thing
            waiting += _references(thing)
    return found.values()


def secrets_in(start, own_hand=None, stop_at=()):
    return [
        thing
        for thing in reachable(start, stop_at)
        if isinstance(thing, Host | Session | NativeSession | Setup)
        or (isinstance(thing, int | str) and str(SEED) in str(thing))
        or (isinstance(thing, Player) and thing.hand not in (None, own_hand))
    ]
