"""The games. A new one is a folder here, a folder of scripts, and a line in `GAMES`."""

from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame
from straightface.games.forgery import FORGERY
from straightface.games.nonsense import NONSENSE
from straightface.games.perfect import PERFECT

# Each in its newest version, which leads to the earlier ones.
GAMES: dict[str, AnyGame] = {
    "forgery": FORGERY,
    "perfect": PERFECT,
    "nonsense": NONSENSE,
}


def game_named(name: str) -> AnyGame:
    if not isinstance(name, str) or name not in GAMES:
        raise Refused("unknown_game", f"there is no game {name!r}; choose one of {', '.join(GAMES)}")
    return GAMES[name]
