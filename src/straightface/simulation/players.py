"""Who can play in a simulation: a built-in bot, a function of one's own, or a language model.

Each gives an `Answer`, which holds either a legal move or the reasons why there is none.
"""

import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from straightface import api
from straightface.bots import LEVELS, Bot
from straightface.bots.model import Answer, Fault, ModelServer
from straightface.decks.library import builtin_terms
from straightface.engine.asks import Ask, check, needed
from straightface.engine.errors import IllegalMove, Refused
from straightface.engine.match import View

MODEL = "model:"


@dataclass(frozen=True)
class Player:
    name: str
    answer: Callable[[View, Sequence[Ask], str], Answer]  # also given a seed for its seat in this game
    is_built_in: bool = False


def player_named(name: str, server: ModelServer | None) -> Player:
    if name.startswith(MODEL):
        if server is None or name == MODEL:
            raise Refused("no_model_url", f"a model is seated as {MODEL}NAME, and needs --model-url")
        return Player(name, partial(_model, server, name.removeprefix(MODEL)))
    if ":" in name:
        return Player(name, partial(_own, _function(name)))
    if name not in LEVELS:
        choices = f"{', '.join(LEVELS)}, MODULE:FUNCTION or {MODEL}NAME"
        raise Refused("unknown_level", f"there is no level {name!r}; choose one of {choices}")
    return Player(name, partial(built_in, name), is_built_in=True)


def built_in(level: str, view: View, asks: Sequence[Ask], seed: str) -> Answer:
    return Answer(Bot(level, seed, view.language, builtin_terms(view.language)).choose(view, asks))


def _model(server: ModelServer, model: str, view: View, asks: Sequence[Ask], seed: str) -> Answer:
    ask = needed(asks)
    return server.ask(model, view, ask).result() if ask and ask.most else built_in("easy", view, asks, seed)


def _own(function: api.Bot, view: View, asks: Sequence[Ask], seed: str) -> Answer:
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not get among the records
            given = function(view, list(asks))
        if not isinstance(given, tuple | list) or len(given) != 2:
            raise IllegalMove("malformed", f"a bot returns (name, values), not {given!r}")
        move = api.move_of(*given)
        check(move, asks)
    except IllegalMove as illegal:
        return Answer(None, (Fault(str(illegal), is_illegal=True),))
    except Exception as error:
        return Answer(None, (Fault(f"it raised {_with_its_place(error)}", is_illegal=True),))
    return Answer(move)


def _function(name: str) -> api.Bot:
    """People also write a module as its file: bots/mine.py:play."""
    source, _, attribute = name.rpartition(":")
    module_name = ".".join(Path(source.removesuffix(".py")).parts)
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except Exception as error:
        is_missing = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        cause = f"there is no module {module_name!r} in {folder}" if is_missing else _with_its_place(error)
        raise Refused("no_such_bot", f"{name} cannot be loaded: {cause}") from None
    function: api.Bot | None = getattr(module, attribute, None)
    if not callable(function):
        raise Refused("no_such_bot", f"{getattr(module, '__file__', None) or source} has no function {attribute!r}")
    return function


def _with_its_place(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f" in {frame.filename}, line {frame.lineno}" if Path(frame.filename).is_file() else ""
    return f"{error!r}{'' if isinstance(error, SyntaxError) else place}"
