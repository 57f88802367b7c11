"""`straightface deck`: list, show, check and print decks."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, NoReturn, get_args

import msgspec
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from straightface.decks import library
from straightface.decks.choices import PROPOSED, Choices, Separator
from straightface.decks.deck import Deck
from straightface.decks.export import to_csv, to_rows
from straightface.decks.reading import Reading, describe
from straightface.decks.vocabulary import Column
from straightface.engine.cards import Kind
from straightface.engine.errors import Refused

app = typer.Typer(help="List, show, check and print decks.", no_args_is_help=True)

NameOrFile = Annotated[str, typer.Argument(metavar="NAME_OR_FILE", help="A name from `deck list`, or a deck file.")]
KindOption = Annotated[Kind | None, typer.Option(help="What the file holds, if it does not say so itself.")]
ColumnsOption = Annotated[
    str | None,
    typer.Option(metavar="ROLES", help="What each column holds, from the left, with - to skip one: term,-,explanation"),
]
HeaderOption = Annotated[
    int | None, typer.Option(min=0, metavar="ROW", help="The number of the last row above the cards, or 0 for none.")
]
SeparatorOption = Annotated[Separator | None, typer.Option(help="What stands between the columns of a text file.")]
EncodingOption = Annotated[str | None, typer.Option(metavar="NAME", help="Of a text file, such as windows-1250.")]
DecksOption = Annotated[
    Path | None, typer.Option(envvar="STRAIGHTFACE_DECKS", metavar="FOLDER", help="A folder of your own decks.")
]


@app.callback()
def _spell_out_what_the_terminal_lacks() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows takes only Western letters


@app.command("list")
def list_decks(decks: DecksOption = None) -> None:
    """List the built-in decks and those in your folder."""
    with _refusals():
        own = library.read_folder(decks) if decks else []
    table = Table("Name", "Kind", "Entries", "From", box=None)
    for name in library.builtin_names():
        deck = library.builtin_named(name)
        table.add_row(name, deck.kind, str(len(deck.cards)), "built in")
    for path, reading in own:
        if reading.deck is None:
            cause = next(describe(problem) for problem in reading.problems if problem.fatal)
            typer.echo(f"{path.name} is left out. {cause}", err=True)
        else:
            table.add_row(Text(path.stem), reading.deck.kind, str(len(reading.deck.cards)), Text(path.name))
    _show_table(table)


@app.command()
def show(
    source: NameOrFile,
    as_json: Annotated[bool, typer.Option("--json", help="As an array with an object an entry.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="As a clean deck file.")] = False,
    kind: KindOption = None,
    columns: ColumnsOption = None,
    header: HeaderOption = None,
    separator: SeparatorOption = None,
    encoding: EncodingOption = None,
    decks: DecksOption = None,
) -> None:
    """Show every entry of a deck."""
    if as_json and as_csv:
        _fail("Choose either --json or --csv.")
    deck = _load(source, kind, Choices(encoding, separator, header, _roles(columns)), decks)
    if as_csv:
        typer.echo(to_csv(deck), nl=False)
    elif as_json:
        typer.echo(msgspec.json.format(msgspec.json.encode(to_rows(deck))))
    else:
        rows = to_rows(deck)
        filled = [column for column in rows[0] if any(row[column] for row in rows)]
        table = Table(*map(str.capitalize, filled), box=None)
        for row in rows:
            table.add_row(*(Text(str(row[column] or "")) for column in filled))
        _show_table(table)


@app.command()
def check(
    source: NameOrFile,
    kind: KindOption = None,
    columns: ColumnsOption = None,
    header: HeaderOption = None,
    separator: SeparatorOption = None,
    encoding: EncodingOption = None,
    decks: DecksOption = None,
) -> None:
    """List a deck's problems by row. Fails if the deck cannot be played."""
    reading = _read(source, kind, Choices(encoding, separator, header, _roles(columns)), decks)
    for problem in reading.problems:
        typer.echo(describe(problem))
    if reading.deck is None:
        _fail(f"{source} cannot be played as it is.")
    count = len(reading.deck.cards)
    noun = reading.deck.kind.replace("ies", "y").removesuffix("s") if count == 1 else reading.deck.kind
    typer.echo(f"{source} is ready to play, with {count} {noun}.")


@app.command("print")
def print_deck(
    source: NameOrFile,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write the PDF.")],
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper size.")] = "a4",
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Of the rule sheet. Default: a built-in deck's own, or else en.")
    ] = None,
    font: Annotated[
        Path | None, typer.Option(metavar="FILE.ttf", help="A TrueType font, for letters that the usual ones lack.")
    ] = None,
    starter: Annotated[bool, typer.Option("--starter", help="Only the cards for a first game.")] = False,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Black outlines in place of colours.")] = False,
    kind: KindOption = None,
    columns: ColumnsOption = None,
    header: HeaderOption = None,
    separator: SeparatorOption = None,
    encoding: EncodingOption = None,
    decks: DecksOption = None,
) -> None:
    """Make a PDF of the cards and the rules, to play without a screen."""
    from straightface.decks.printing.document import to_pdf  # reportlab would slow down every other command

    if out.suffix.lower() != ".pdf":
        _fail(f"The name after --out must end in .pdf, and {out} does not.")
    deck = _load(source, kind, Choices(encoding, separator, header, _roles(columns)), decks)
    own_language = library.parts_of(source)[1] if source in library.builtin_names() else "en"
    with _refusals():
        pdf = to_pdf(deck, language or own_language, paper, font, starter=starter, save_ink=save_ink)
    try:
        out.write_bytes(pdf)
    except OSError as error:
        _fail(f"{out} cannot be written: {error.strerror}.")
    typer.echo(f"Wrote {out}. Print it one-sided, at actual size.")


def _roles(columns: str | None) -> tuple[Column | None, ...] | None:
    if columns is None:
        return None
    roles: dict[str, Column | None] = {"-": None, "": None, **{role: role for role in get_args(Column)}}
    try:
        return tuple(roles[name.strip().lower()] for name in columns.split(","))
    except KeyError as unknown:
        _fail(f"--columns takes {', '.join(get_args(Column))} or -, and not {unknown}.")


def _read(source: str, kind: Kind | None, choices: Choices, folder: Path | None) -> Reading:
    """A built-in deck, or else a file, or else a deck in the folder."""
    if source in library.builtin_names():
        deck = library.builtin_named(source)
        if kind not in (None, deck.kind):
            _fail(f"{source} holds {deck.kind}, not {kind}.")
        if choices != PROPOSED:
            _fail(f"{source} is built in. --columns, --header, --separator and --encoding are for files.")
        return Reading(deck, ())
    with _refusals():
        in_folder = [path for path in library.deck_files(folder) if source in (path.stem, path.name)] if folder else []
    if os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return library.read_file(Path(source), kind, choices)
    if not in_folder:
        _fail(f"There is no deck or file called {source}; `straightface deck list` shows the decks.")
    if len(in_folder) > 1:
        _fail(f"Several decks are called {source}; choose from {', '.join(path.name for path in in_folder)}.")
    return library.read_file(in_folder[0], kind, choices)


def _load(source: str, kind: Kind | None, choices: Choices, folder: Path | None) -> Deck:
    """The deck, with its problems on standard error."""
    reading = _read(source, kind, choices, folder)
    for problem in reading.problems:
        typer.echo(describe(problem), err=True)
    if reading.deck is None:
        raise typer.Exit(1)
    return reading.deck


def _show_table(table: Table) -> None:
    for column in table.columns:
        column.overflow = "fold"
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # an entry a line, for grep
    console.print(table)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        _fail(str(refusal))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
