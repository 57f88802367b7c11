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
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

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
        return Answer(None, (Fault("illegal", str(illegal)),))
    except (Exception, SystemExit) as error:
        return Answer(None, (Fault("illegal", f"it raised {_with_its_place(error)}"),))
    return Answer(move)


def _function(name: str) -> api.Bot:
    source, _, attribute = name.rpartition(":")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            module = _from_file(source) if source.endswith(".py") else import_module(source)
    except (Exception, SystemExit) as error:
        is_missing = isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}.")
        absent = f"there is no module {source!r} in {folder}; a language model is given as {MODEL}NAME"
        raise Refused(
            "no_such_bot", f"{name} cannot be loaded: {absent if is_missing else _with_its_place(error)}"
        ) from None
    function: api.Bot | None = getattr(module, attribute, None)
    if not callable(function):
        raise Refused("no_such_bot", f"{getattr(module, '__file__', None) or source} has no function {attribute!r}")
    return function


def _from_file(path: str) -> ModuleType:
    """It is named after its path, so that old/bot.py can play against new/bot.py."""
    sys.path.append(str(Path(path).parent))  # for the modules beside it
    module = sys.modules[path] = ModuleType(path)
    module.__file__ = path
    SourceFileLoader(path, path).exec_module(module)
    return module


def _with_its_place(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    is_theirs = Path(frame.filename).is_file() and frame.filename != __file__ and "importlib" not in frame.filename
    return f"{type(error).__name__}: {error}" + (f" ({frame.filename}, line {frame.lineno})" if is_theirs else "")
