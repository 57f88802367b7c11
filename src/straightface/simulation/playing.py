"""Playing one game, and a tournament's order of seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec
from msgspec import Struct

from straightface.bots import strategy_of
from straightface.bots.model import Answer, Fault
from straightface.decks import dealer
from straightface.engine.chance import Chance
from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame
from straightface.engine.match import Match
from straightface.engine.status import Waiting
from straightface.simulation.players import Player, built_in

SUBSTITUTE = "easy"  # it knows nothing, so that to fail is no advantage
MOST_MOVES_A_STEP = 20  # of one seat, which might otherwise save drafts for ever


@dataclass(frozen=True)
class Contest:
    """What all games of a simulation have in common."""

    game: AnyGame
    settings: Struct
    stock: dealer.Stock

    @classmethod
    def of(cls, game: AnyGame, chosen: Mapping[str, str], stock: dealer.Stock) -> Self:
        """The settings are given as texts, as on a command line."""
        strategy = strategy_of(game)
        forced = {**strategy.for_programs, **strategy.alone}
        settings = game.read_settings({**forced, **chosen}, strict=False)
        for name, value in forced.items():
            if getattr(settings, name) != value:
                message = f"bots play {game.name} only with {name}={msgspec.json.encode(value).decode()}"
                raise Refused("wrong_setting", message, detail=message)
        return cls(game, settings, stock)


@dataclass
class Conduct:
    """How one seat has kept to the rules in one game."""

    moves: int = 0  # that were needed. A button counts only if the seat failed at it
    replaced: int = 0  # those of them that the substitute made
    faults: list[Fault] = field(default_factory=list)

    @property
    def illegal(self) -> int:
        return sum(fault.kind == "illegal" for fault in self.faults)


@dataclass(frozen=True)
class Played:
    record: dict[str, Any]
    conduct: Sequence[Conduct]  # by seat


def play(contest: Contest, players: Sequence[Player], seed: str) -> Played:
    """The players are by seat. They see each other as "Bot 0", "Bot 1" and so on."""
    match, conduct = _deal(contest, players, seed), [Conduct() for _ in players]
    strategy = strategy_of(contest.game)
    made = Counter[tuple[int, int]]()  # by step and seat
    while isinstance(status := match.status, Waiting):
        if not status.needed:
            match.close()  # only time is awaited
            continue
        seat = status.needed[0]
        question = match.view(seat), match.asks(seat), f"{seed}/bot/{seat}"
        made[status.step, seat] += 1
        is_dawdling = made[status.step, seat] > MOST_MOVES_A_STEP
        answer = _DAWDLING if is_dawdling else players[seat].answer(*question)
        if answer.move and (foul := strategy.foul(answer.move, match.header.language)):
            answer = Answer(None, (*answer.faults, Fault("illegal", foul)))
        move = answer.move or built_in(SUBSTITUTE, *question).move
        assert move is not None, "only a stand-in passes"
        is_a_choice = any(ask.name == move.ask and ask.most and not ask.optional for ask in match.asks(seat))
        match.play(seat, move)
        conduct[seat].faults += answer.faults
        conduct[seat].moves += bool(answer.faults) or is_a_choice
        conduct[seat].replaced += answer.move is None
    return Played(match.record(), conduct)


def seating(count: int, number: int, seed: str) -> list[int]:
    """Who sits where in a tournament's game.

    In each run of `count` games everybody has each seat once. The next run is in a new order, for new neighbours.
    """
    run, shift = divmod(number, count)
    order = Chance(seed, f"seating/{run}").shuffled(range(count)) if run else list(range(count))
    return order[shift:] + order[:shift]


_DAWDLING = Answer(None, (Fault("illegal", f"it made {MOST_MOVES_A_STEP} optional moves, and not the needed one"),))


def _deal(contest: Contest, players: Sequence[Player], seed: str) -> Match:
    """Built-in bots get bots' seats where they have a part of their own, or must bluff from a chosen deck."""
    game, seats = contest.game, range(len(players))
    as_in_a_room = strategy_of(game).alone or contest.stock.chosen
    bots = [seat for seat in seats if as_in_a_room and players[seat].is_built_in]
    programs = [seat for seat in seats if seat not in bots]
    names = [f"Bot {seat}" for seat in seats]
    return Match(game, dealer.deal(game, contest.settings, names, bots, contest.stock, seed, programs))
