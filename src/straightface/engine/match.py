"""One playing of a game.

The log is the truth: a header and the entries that follow it give the same match in any process and any later
release. The header holds the cards by content, so editing a deck changes nothing.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from straightface.engine.asks import HOST, Actor, Ask, Move, check
from straightface.engine.cards import Box
from straightface.engine.chance import Chance
from straightface.engine.errors import IllegalMove
from straightface.engine.game import RECORD_FORMAT, AnyGame, Setup
from straightface.engine.status import Over, Status
from straightface.engine.world import Finding, World


class Header(Struct, frozen=True, omit_defaults=True):
    game: str
    version: int
    players: tuple[str, ...]
    bots: tuple[int, ...]
    language: str
    settings: dict[str, Any]  # in full, so that a new default changes nothing
    box: Box
    seed: str
    reuse: bool = False  # discards are shuffled back in, so that a small box lasts
    programs: tuple[int, ...] = ()  # see `Setup`


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """A move or, without one, the closing of a step."""

    actor: Actor
    move: Move | None
    findings: tuple[Finding, ...] = ()


class View(Struct, frozen=True):
    """What one seat may know. For the TV and the audience, `seat` and `own` are None."""

    game: str
    players: tuple[str, ...]
    table: Any
    seat: int | None
    own: Any
    version: int  # of the rules
    language: str = "en"


class Match:
    def __init__(self, game: AnyGame, header: Header, log: Iterable[Entry] = ()) -> None:
        """It is played by the version of the game that the header names."""
        self.game = game.in_version(header.version)
        self.header = header
        self.settings = self.game.read_settings(header.settings)
        self.game.check_seats(self.settings, len(header.players))
        setup = Setup(
            header.players, header.bots, header.language, self.settings, header.box, header.reuse, header.programs
        )
        self.state = self.game.start(setup, World(Chance(header.seed, "start")))
        self.status: Status = self.game.status(self.state)
        for entry in log:
            self._apply(entry.actor, entry.move, entry.findings)

    @property
    def over(self) -> bool:
        return isinstance(self.status, Over)

    def asks(self, actor: Actor) -> tuple[Ask, ...]:
        if actor == HOST:
            return self.status.host
        if isinstance(self.status, Over):
            return ()
        return self.status.seats[actor] if isinstance(actor, int) else self.status.guests

    def play(self, actor: Actor, move: Move) -> Entry:
        """Make the move and return its entry for the log, or raise `IllegalMove` and change nothing."""
        return self._apply(actor, move)

    def close(self) -> Entry:
        """Go on with what has come in: the hourglass has run out, a player is absent, or the host says so."""
        return self._apply("host", None)

    def view(self, seat: int | None) -> View:
        own = None if seat is None else self.game.own(self.state, seat)
        header = self.header
        return View(
            header.game, header.players, self.game.table(self.state), seat, own, header.version, header.language
        )

    def record(self) -> dict[str, Any]:
        """The game so far as plain data, with only what has been revealed."""
        header = self.header
        record = {
            "format": RECORD_FORMAT,
            "game": header.game,
            "players": header.players,
            "language": header.language,
            "settings": header.settings,
            **({"reuse": True} if header.reuse else {}),
            "winners": self.status.winners if isinstance(self.status, Over) else (),
            **msgspec.structs.asdict(self.game.record(self.state)),
        }
        return msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Any])

    def _apply(self, actor: Actor, move: Move | None, findings: Iterable[Finding] = ()) -> Entry:
        if self.over and (move is None or actor != "host"):
            raise IllegalMove("match_over", "the match is over")
        # Chance goes by step, not by move, so that drafts, changes of mind and the audience cannot stir it.
        world = World(Chance(self.header.seed, self.status.step), findings)
        if move is None:
            state = self.game.close(self.state, world)
        else:
            check(move, self.asks(actor))
            state = self.game.play(self.state, actor, move, world)
        self.state, self.status = state, self.game.status(state)
        return Entry(actor, move, tuple(world.findings))
