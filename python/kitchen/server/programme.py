"""Lists the games that a room can vote for, each with its levels, decks, boards or grades."""

from collections.abc import Iterator, Mapping
from functools import partial

from kitchen.host.multiplayer.programme import Attraction, Variant
from kitchen.storage import packs
from kitchen.ui.game_ui import AnyGameUI


def _variants(game: AnyGameUI) -> list[Variant]:
    rules = game.rules
    if levels := game.levels():
        usual = rules.pack()
        return [
            Variant(level.name, level.note, partial(rules.start, rules=level.rules, pack=usual))
            for level in levels
        ]
    found = packs.available(rules.name)[0] if rules.default_pack else {"": rules.pack()}
    ordered = (found[key] for key in sorted(found, key=lambda key: key != rules.default_pack))
    return [
        Variant(pack.name, pack.about, partial(rules.start, rules={}, pack=pack))
        for pack in ordered
    ]


def attractions(games: Mapping[str, AnyGameUI]) -> Iterator[Attraction]:
    for game in games.values():
        yield Attraction(
            game.rules.title,
            game.summary,
            game.rules,
            "level" if game.levels() else game.pack_title,
            _variants(game),
        )
    for game in games.values():
        if campaigns := game.campaigns():
            start = partial(campaigns.start, assists={}, seed=None, is_daily=False)
            grades = enumerate(campaigns.grades()[: campaigns.highest_open()], 1)
            variants = [
                Variant(name, f"Grade {at}.", partial(start, grade=at)) for at, name in grades
            ]
            yield Attraction(campaigns.title, campaigns.summary, game.rules, "grade", variants)
