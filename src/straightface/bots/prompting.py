"""What a language model is asked, and how its reply becomes a move.

The reply is a JSON object with one field, named after the ask. A server that follows the schema can give nothing
else, but none is trusted to.
"""

from typing import Any

import msgspec

from straightface.bots.describing import describe
from straightface.engine.asks import Ask, Move, Value, check
from straightface.engine.errors import IllegalMove
from straightface.engine.ink import is_visible
from straightface.engine.match import View

ROLE = (
    "You are a player in a party game among friends. Play to win, keep it fit for children, and reply only with JSON."
)


def prompt(view: View, ask: Ask, refusal: str = "") -> str:
    """A second try is told why the first was refused."""
    form = f"your {ask.name}" if ask.most == 1 else f"a list of your {ask.name}"
    again = f" Your last reply was refused: {refusal}." if refusal else ""
    return (
        f'{describe(view, [ask])}\n\nReply with a JSON object whose only field is "{ask.name}", holding {form}.{again}'
    )


def schema(ask: Ask) -> dict[str, Any]:
    """It sets no length for a text, as a server would keep to that by stopping in the middle of a word."""
    values = [str(option.value) for option in ask.options]
    one = {"type": "string", "enum": values} if ask.kind == "pick" else {"type": "string"}
    several = {"type": "array", "items": one, "minItems": max(ask.least, 1), "maxItems": ask.most}
    properties = {ask.name: one if ask.most == 1 else several}
    return {"type": "object", "properties": properties, "required": [ask.name], "additionalProperties": False}


def move_in(reply: str, ask: Ask) -> Move:
    """Or `IllegalMove`, whose message repeats nothing of the reply, and so is fit for a log."""
    reply = reply.rpartition("</think>")[2]
    try:  # the object may stand in a sentence or a code block
        given = msgspec.json.decode(reply[reply.index("{") : reply.rindex("}") + 1])[ask.name]
        found = msgspec.convert(given if isinstance(given, list) else [given], list[Value])
    except (ValueError, KeyError, RecursionError):
        raise IllegalMove("malformed", f"it was no JSON object with an answer to {ask.name!r}") from None
    texts = [text for value in found if is_visible(text := str(value).strip())]
    if not texts:
        raise IllegalMove("blank", "it was empty")
    options = {str(option.value): option.value for option in ask.options}
    if ask.kind == "pick" and not options.keys() >= {*texts}:
        raise IllegalMove("not_an_option", "it was not among the values on offer")
    move = Move(ask.name, tuple(options.get(text, text) for text in texts))
    check(move, [ask])
    return move
