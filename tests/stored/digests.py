"""Digests of what a release showed of a game. Later fields and kinds of event are left out."""

import hashlib
import json
from pathlib import Path

import kitchen


def released(value, fields):
    """`value` as plain data, with only `fields`: a tree of names, with `None` at each leaf."""
    if isinstance(value, list | tuple):
        return [released(item, fields) for item in value]
    if isinstance(value, float):
        return round(value, 9)
    if value is None or fields is None:
        return value
    read = value.get if isinstance(value, dict) else lambda name: getattr(value, name)
    return {name: released(read(name), inner) for name, inner in fields.items()}


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def replay(record, choices):
    """Plays a save again through the public API, and yields the game at each of its positions.

    Each choice is a place in `legal_actions`.
    """
    Path("pack.toml").write_text(record["pack"], encoding="utf-8")
    game = kitchen.new_game(
        record["game"],
        record["players"],
        int(record["seed"]),
        pack="pack.toml",
        rules=record["rules"],
    )
    for (_, seat, _), choice in zip(record["moves"], choices, strict=True):
        yield game
        game.apply(game.legal_actions(seat)[choice], seat)
    yield game


def of_views(record, choices, fields):
    seats = range(len(record["players"]))
    return digest(
        [
            [game.checksum, game.to_move, game.is_over, game.winners]
            + [released(game.view(seat), fields) for seat in seats]
            + [[str(action) for action in game.legal_actions(seat)] for seat in seats]
            for game in replay(record, choices)
        ]
    )


def of_events(logs, fields):
    """`logs` has a list of (tick, event as a dictionary) for each viewer."""
    return digest(
        [
            [
                [tick, released(event, fields[event["kind"]])]
                for tick, event in log
                if event["kind"] in fields
            ]
            for log in logs
        ]
    )


def of_environment(table, seed=5):
    """Its spaces, and all that it reports in one game of fixed choices."""
    table.reset(seed=seed)
    first = table.possible_agents[0]
    # Later releases may add ways to render.
    metadata = table.metadata | {"render_modes": table.metadata["render_modes"][:1]}
    seen = [metadata, str(table.observation_space(first)), str(table.action_space(first))]
    for step, agent in enumerate(table.agent_iter()):
        found, reward, over, cut, info = table.last()
        seen.append([agent, {key: row.tolist() for key, row in found.items()}, reward, cut, info])
        legal = found["action_mask"].nonzero()[0]
        table.step(None if over else int(legal[step * 7 % len(legal)]))
    return digest(seen)
