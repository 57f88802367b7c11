"""Built-in bots as rooms use them."""

from collections.abc import Sequence

from straightface import bots
from straightface.decks.library import builtin_terms
from straightface.engine.asks import Ask, Move
from straightface.engine.match import View
from straightface.rooms.roster import Person


def bot_move(player: Person, identity: str, view: View, asks: Sequence[Ask]) -> Move | None:
    level, language = player.bot or player.stand_in or "easy", view.language
    return bots.Bot(level, identity, language, builtin_terms(language), standing_in=not player.bot).choose(view, asks)
