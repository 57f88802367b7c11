"""Seats that a language model plays.

A room calls nobody. It says which `Question`s are open, and is given suggestions. A seat moves when a built-in bot
would, or as soon after that as its suggestion is in. If that is None, or has not come by `pacing.last_call`, the
built-in bot moves for it. The log shows no difference, so a replay needs no model.
"""

from msgspec import Struct

from straightface.engine.asks import Ask, needed
from straightface.engine.errors import Refused
from straightface.engine.match import View
from straightface.rooms.live_match import LiveMatch
from straightface.rooms.roster import Roster

MOST_MODELS = 3  # at a table


class ModelOffer(Struct, frozen=True):
    """The model that the operator has chosen, as players are told of it."""

    name: str
    host: str | None  # to which the table's words are sent; None for the server's own machine


class Question(Struct, frozen=True):
    step: str
    seat: int
    view: View
    ask: Ask


def require_place(roster: Roster, offer: ModelOffer | None) -> None:
    if offer is None:
        raise Refused("no_model", "this server has no language model")
    if len(roster.model_seats) >= MOST_MODELS:
        raise Refused("too_many_models", f"a table takes at most {MOST_MODELS} language models", most=MOST_MODELS)


def thinking(roster: Roster, live: LiveMatch) -> dict[int, Ask]:
    """The seats that have no suggestion yet, with what they are asked. A button takes no thought."""
    asks = {seat: needed(live.match.asks(seat)) for seat in roster.model_seats if seat not in live.suggested}
    return {seat: ask for seat, ask in asks.items() if ask and ask.most}


def questions(roster: Roster, live: LiveMatch) -> list[Question]:
    return [Question(live.step, seat, live.match.view(seat), ask) for seat, ask in thinking(roster, live).items()]
