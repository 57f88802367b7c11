"""`straightface simulate`: bots play each other."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from typer import Option

from straightface.bots import LEVELS, strategy_of
from straightface.bots.model import Endpoint, ModelServer
from straightface.cli.options import ModelTimeout, ModelUrl, endpoint_at
from straightface.decks import dealer, sources
from straightface.engine.errors import Refused
from straightface.games import GAMES, game_named
from straightface.simulation import playing, tables
from straightface.simulation.players import MODEL, Player, player_named
from straightface.simulation.playing import Contest
from straightface.simulation.tables import Tally

FAULTS_SHOWN = 5  # different ones of each player


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    bots: Annotated[
        str, Option(help=f"One player a seat: {', '.join(LEVELS)}, MODULE:FUNCTION or {MODEL}NAME.")
    ] = "easy,normal,hard,easy",
    games: Annotated[int, Option(help="How many games to play.")] = 100,
    seed: Annotated[str, Option(help="The same seed gives the same games.")] = "0",
    language: Annotated[str, Option(help="The language of the cards.")] = "en",
    deck: Annotated[
        list[str] | None, Option(metavar="NAME_OR_FILE", help="A deck to deal from. May be repeated.")
    ] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="One of the game's settings. May be repeated.")
    ] = None,
    tournament: Annotated[bool, Option("--tournament", help="Rotate the seats, and compare the players.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print one game record a line.")] = False,
    model_url: ModelUrl = None,
    model_timeout: ModelTimeout = Endpoint.seconds,
) -> None:
    """Let bots play each other, and see how they do."""
    names = [name.strip() for name in bots.split(",")]
    endpoint = endpoint_at(model_url, model_timeout) if any(name.startswith(MODEL) for name in names) else None
    try:
        contest = _contest(game, language, deck or (), settings or ())
        if games < 1:
            raise Refused("no_games", f"--games must be at least 1, not {games}")
        with ModelServer(endpoint) if endpoint else nullcontext() as server:
            players = [player_named(name, server) for name in names]
            _play_all(contest, players, games, seed, tournament=tournament, as_json=as_json)
    except Refused as refusal:
        typer.echo(f"Cannot simulate: {refusal}.", err=True)
        raise typer.Exit(2) from None


def _contest(game: str, language: str, decks: Sequence[str], settings: Iterable[str]) -> Contest:
    rules, chosen = game_named(game), {}
    dealer.check_language(language)
    for setting in settings:
        name, _, value = (part.strip() for part in setting.partition("="))
        chosen[name.replace("-", "_")] = value or "true"
    stock, notices = sources.stock_of(decks, rules, language)
    if decks and (public := [kind for kind in sources.kinds_of(rules) if all(d.kind != kind for d in stock.chosen)]):
        notices.append(f"The {' and '.join(public)} are the built-in ones, which a player can look up.")
    for notice in notices:
        typer.echo(notice, err=True)
    return Contest.of(rules, chosen, stock)


def _play_all(
    contest: Contest, players: Sequence[Player], games: int, seed: str, *, tournament: bool, as_json: bool
) -> None:
    names, strategy = [player.name for player in players], strategy_of(contest.game)
    tallies = [Tally(name) for name in (_told_apart(names) if tournament else names)]
    faults_shown: list[set[str]] = [set() for _ in players]
    aside = Console(stderr=True)
    numbers = track(range(games), "Playing", console=aside, transient=True, disable=as_json or not aside.is_terminal)
    try:
        for number in numbers:
            order = playing.seating(len(players), number, seed) if tournament else range(len(players))
            played = playing.play(contest, [players[at] for at in order], f"{seed}/{number}")
            for seat, at in enumerate(order):
                tallies[at].add(played, seat, strategy)
                _report(tallies[at].name, played.conduct[seat], faults_shown[at])
            if as_json:
                seated = _who_sat_where([tallies[at].name for at in order], played) if tournament else {}
                typer.echo(msgspec.json.encode(played.record | seated))
    finally:  # a long tournament that is broken off still has a result
        if tournament and tallies[0].points:
            _show(tables.of_tournament(tallies), aside if as_json else Console())
    if not (tournament or as_json):
        Console().print(tables.by_seat(tallies, strategy))


def _told_apart(names: Sequence[str]) -> list[str]:
    return [
        f"{name} #{names[: at + 1].count(name)}" if names.count(name) > 1 else name for at, name in enumerate(names)
    ]


def _who_sat_where(names: list[str], played: playing.Played) -> dict[str, object]:
    illegal, replaced = [seat.illegal for seat in played.conduct], [seat.replaced for seat in played.conduct]
    return {"players": names, "illegal": illegal, "replaced": replaced}


def _report(name: str, conduct: playing.Conduct, shown: set[str]) -> None:
    for fault in conduct.faults:
        if fault.reason not in shown and len(shown) < FAULTS_SHOWN:
            shown.add(fault.reason)
            did = "made an illegal move" if fault.kind == "illegal" else "gave no move"
            typer.echo(f"{name} {did}: {fault.reason}.", err=True)


def _show(table: Table, console: Console) -> None:
    if not console.is_terminal:
        console.width = 1000  # a player a line
    console.print(table)
