"""Wraps the Rust extension and its types. No other package imports `_native`."""

# import-linter can't see compiled modules. This form of import tells it that `_native` is ours.
from kitchen.core import _native

VERSION = _native.VERSION
BEAT = _native.BEAT
Action = _native.Action
Halt = _native.Halt
Setup = _native.Setup
Sprite = _native.Sprite
Surface = _native.Surface
Week = _native.Week
WeekCrew = _native.WeekCrew
WeekRules = _native.WeekRules
decode = _native.decode
is_week_pack = _native.is_week_pack
menus_of_week = _native.menus_of_week
toml_as_json = _native.toml_as_json
pictures = _native.pictures
nearest_of_256 = _native.nearest_of_256
KitchenError = _native.KitchenError
IllegalActionError = _native.IllegalActionError
PackError = _native.PackError
SaveError = _native.SaveError
