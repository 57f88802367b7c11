"""`straightface rooms`: list and delete stored rooms, also while servers run."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from typing import Annotated, NoReturn, TypeVar

import typer

from straightface.cli import terminal
from straightface.cli.options import Database, usual_database
from straightface.engine.errors import Refused
from straightface.rooms import codes
from straightface.server.limits import DAY
from straightface.server.runtime import storage
from straightface.store import open_admin
from straightface.store.base import Admin, CannotOpen, Listed, Unavailable

T = TypeVar("T")

app = typer.Typer(help="List and delete rooms, also while the server runs.", no_args_is_help=True)

_ROW = "{:4}  {:10}  {:5}  {:>7}  {:>9}  {}"  # line by line, as there may be 50,000


@app.command("list")
def list_rooms(database: Database = None) -> None:
    """List the stored rooms, with the names in them."""
    rooms = _ask(database, lambda admin: admin.rooms())
    typer.echo(
        _ROW.format("Code", "Game", "Stage", "Matches", "Days left", "Names") if rooms else "There are no rooms."
    )
    for room in rooms:
        typer.echo(terminal.harmless(_row(room)).rstrip())


@app.command()
def delete(code: Annotated[str, typer.Argument(help="The room's four letters.")], database: Database = None) -> None:
    """Delete a room with its names and results. Whoever is in it is told."""
    meant = codes.read(code)
    if meant is None:
        raise typer.BadParameter("a room code has four letters", param_hint="CODE")
    if not _ask(database, lambda admin: admin.erase(meant)):
        _fail(f"There is no room {meant}; `straightface rooms list` shows the rooms.")
    typer.echo(f"Deleted room {meant}.")


def _row(room: Listed) -> str:
    game, matches, names = "unreadable", 0, ""
    with suppress(Refused):
        roster = storage.read_state(room.state).roster
        game, matches = roster.game, roster.matches
        names = ", ".join(person.name for person in roster.people if not person.bot)
    days = max(0, ceil(round(room.kept_for / DAY, 2)))
    return _ROW.format(room.code, game, "match" if room.match else "lobby", matches, days, names)


def _ask(database: str | None, question: Callable[[Admin], Awaitable[T]]) -> T:
    async def ask() -> T:
        admin = await open_admin(database or usual_database())
        try:
            return await question(admin)
        finally:
            await admin.close()

    try:
        return asyncio.run(ask())
    except CannotOpen as error:
        _fail(str(error))
    except Unavailable as error:
        _fail(f"The database did not answer ({error}); try again.")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
