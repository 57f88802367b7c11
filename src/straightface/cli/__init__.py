"""The command line, one file a command."""

import sys

import typer

from straightface.cli import copy_database, deck, serve, simulate

app = typer.Typer(
    help="Three word-bluffing party games for phones and a TV. Without a command, serves them.",
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and some of those are secrets
)
app.command()(serve.serve)
app.add_typer(deck.app, name="deck")
app.command()(simulate.simulate)
app.command()(copy_database.copy_database)


def main() -> None:
    arguments = sys.argv[1:]
    names_a_command = arguments and (not arguments[0].startswith("-") or arguments[0] == "--help")
    app(arguments if names_a_command else ["serve", *arguments], prog_name="straightface")
