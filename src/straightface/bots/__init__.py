"""Players that see one view and its asks, and nothing else. How they play a game is that game's `Strategy`."""

from straightface.bots.bot import LEVELS, Bot, level_named, strategy_of

__all__ = ["LEVELS", "Bot", "level_named", "strategy_of"]
