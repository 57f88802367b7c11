"""The command line, one file a command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from straightface.cli import copy_database, deck, rooms, serve, simulate

app = typer.Typer(
    help="Three word-bluffing party games for phones and a TV. Without a command, serves them.",
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and some of those are secrets
)
app.command()(serve.serve)
app.add_typer(deck.app, name="deck")
app.add_typer(rooms.app, name="rooms")
app.command()(simulate.simulate)
app.command()(copy_database.copy_database)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"straightface {version('straightface')}")
        raise typer.Exit


@app.callback()
def _own_options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    """Those that come before any command."""


def main() -> None:
    arguments = sys.argv[1:]
    names_a_command = arguments and (not arguments[0].startswith("-") or arguments[0] in ("--help", "--version"))
    app(arguments if names_a_command else ["serve", *arguments], prog_name="straightface")
