"""The Python API: a match without a room, a clock or a server."""

import secrets
import warnings
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any

from straightface import bots, matching
from straightface.bots import describing
from straightface.decks import dealer, library, sources
from straightface.engine import match, names
from straightface.engine.asks import Ask, Move, Value
from straightface.engine.errors import IllegalMove, Refused
from straightface.engine.status import Waiting
from straightface.games import game_named

Bot = Callable[[match.View, Sequence[Ask]], tuple[str, Sequence[Value]]]  # to the name of an ask, and its values


class Match:
    """One playing of a game. Make one with `new_match`."""

    def __init__(self, played: match.Match) -> None:
        self._match = played

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def waiting_on(self) -> list[int]:
        """The seats still needed in this step. Empty if only time is awaited, or the match is over."""
        status = self._match.status
        return list(status.needed) if isinstance(status, Waiting) else []

    def asks(self, seat: int) -> list[Ask]:
        """Everything that the seat may do now."""
        return list(self._match.asks(self._seat(seat)))

    def play(self, seat: int, ask: str, values: Iterable[Value] = ()) -> None:
        """Answer an ask, or raise `IllegalMove` and change nothing."""
        move = move_of(ask, values)
        self._match.play(self._seat(seat), move)

    def close(self) -> None:
        """Go on with what has come in, as when time runs out."""
        self._match.close()
        if isinstance(self._match.status, Waiting) and self._match.status.for_leader:
            self._match.close()  # only a room has a leader

    def view(self, seat: int | None) -> match.View:
        """What the seat may know. None is the TV."""
        return self._match.view(None if seat is None else self._seat(seat))

    def record(self) -> dict[str, Any]:
        """The game so far as plain data, with only what has been revealed."""
        return self._match.record()

    def _seat(self, seat: int) -> int:
        count = len(self._match.header.players)
        if type(seat) is not int or not 0 <= seat < count:
            raise IllegalMove("no_such_seat", f"there is no seat {seat!r}; the seats are 0 to {count - 1}")
        return seat


def move_of(ask: str, values: Iterable[Value]) -> Move:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise IllegalMove("not_a_list", f"the values of a move are a list, not {values!r}")
    return Move(ask, tuple(values))


def new_match(
    game: str,
    players: Sequence[str],
    *,
    language: str = "en",
    seed: int | str | None = None,
    decks: Sequence[str | PathLike[str]] = (),
    **settings: object,
) -> Match:
    """Deal a match from these decks, or the built-in ones. Raises `ValueError`, naming the cause, if it cannot."""
    rules = game_named(game)
    dealer.check_language(language)
    if isinstance(players, str) or not isinstance(players, Sequence) or not all(isinstance(p, str) for p in players):
        raise Refused("not_names", f"players must be a list of names, not {players!r}")
    secret = _seed_as_text(seed)
    seated: list[str] = []
    for player in players:
        seated.append(names.distinct(player, seated))
    stock, notices = sources.stock_of(decks, rules, language)
    for notice in notices:
        warnings.warn(notice, stacklevel=2)
    header = dealer.deal(rules, rules.read_settings(settings), seated, (), stock, secret)
    return Match(match.Match(rules, header))


def bot(level: str, seed: int | str | None = None) -> Bot:
    """A built-in bot for any game and seat. It answers the ask that the table waits for."""
    known_level, secret = bots.level_named(level), _seed_as_text(seed)

    def play(view: match.View, asks: Sequence[Ask]) -> tuple[str, Sequence[Value]]:
        move = bots.Bot(known_level, secret, view.language, library.builtin_terms(view.language)).choose(view, asks)
        if move is None:
            raise Refused("not_waited_for", "nothing is needed from this seat now; see `waiting_on`")
        return move.ask, list(move.values)

    return play


def describe(view: match.View, asks: Sequence[Ask]) -> str:
    """The rules, the situation and the legal moves as plain English, from this view alone."""
    if not isinstance(view, match.View):
        raise Refused("not_a_view", f"describe takes what `view` gives, not a {type(view).__name__}")
    return describing.describe(view, asks)


def guess_matches(secret: str, guess: str, language: str) -> bool:
    """Whether the guess counts as the secret word. Raises `ValueError`, naming the cause, if it cannot be judged."""
    for name, value in (("secret", secret), ("guess", guess), ("language", language)):
        if not isinstance(value, str):
            raise Refused("not_a_text", f"the {name} must be a text, not {value!r}")
    if language not in matching.languages():
        dealer.check_language(language)
    return matching.guess_matches(secret, guess, language)


def _seed_as_text(seed: int | str | None) -> str:
    if not isinstance(seed, int | str | None):
        raise Refused("not_a_seed", f"a seed is a whole number or a text, not {seed!r}")
    return secrets.token_hex(16) if seed is None else str(seed)
