"""Three word-bluffing party games. These names are the Python API; every other module is internal."""

from straightface.api import bot, describe, guess_matches, new_match
from straightface.engine.asks import Ask
from straightface.engine.errors import IllegalMove

__all__ = ["Ask", "IllegalMove", "bot", "describe", "guess_matches", "new_match"]
