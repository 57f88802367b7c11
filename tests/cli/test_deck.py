import json
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from straightface.cli.deck import app
from straightface.decks.printing.wording import load_wording


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("STRAIGHTFACE_DECKS", raising=False)
    Path("own").mkdir()
    Path("own/[red]boats.csv").write_bytes("Begriff;Bedeutung\n[bold]Fid;Dorn für [/Taue] :smile:\n".encode("cp1252"))
    Path("own/broken.csv").write_text("term,explanation\nfid,a spike\ndudeen\n")
    Path("unclear.txt").write_text("the man next door\n")


def run(*arguments, **options):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **options)


def test_list_has_the_built_in_decks_and_the_folder():
    result = run("list", env={"STRAIGHTFACE_DECKS": "own"})
    lines = [line.split() for line in result.stdout.splitlines()]
    assert ["terms-en", "terms", "912", "built", "in"] in lines
    assert ["junior/terms-fr", "terms", "150", "built", "in"] in lines
    assert ["[red]boats", "terms", "1", "[red]boats.csv"] in lines
    assert result.stderr.startswith("broken.csv is left out. Row 3:")


def test_show_prints_text_as_it_is():
    result = run("show", "[red]boats", "--decks", "own")
    assert result.stdout.split() == ["Term", "Explanation", "[bold]Fid", "Dorn", "für", "[/Taue]", ":smile:"]


def test_show_survives_a_terminal_that_lacks_the_letters():
    Path("words.txt").write_text("łyk\n", "utf-8")
    result = CliRunner(charset="cp1252").invoke(app, ["show", "words.txt"])
    assert result.stdout.split() == ["Word", "\\u0142yk"]


def test_show_json_keeps_notices_out_of_the_array():
    Path("words.txt").write_text("door\ndoor\n")
    result = run("show", "words.txt", "--json")
    assert json.loads(result.stdout) == [{"word": "door", "level": None, "also": ""}]
    assert result.stderr.startswith("Row 2:")


def test_show_csv_reads_back():
    Path("copy.csv").write_bytes(run("show", "words-fr", "--csv").stdout_bytes)
    assert run("show", "copy.csv", "--json").stdout == run("show", "words-fr", "--json").stdout


@pytest.mark.parametrize("command", [["check"], ["show"], ["print", "--out", "cards.pdf"]])
def test_columns_settle_a_table_without_names(command):
    Path("table.csv").write_text("boats;a spike;fid\nhome;a pipe;dudeen\n")
    assert run(*command, "table.csv").exit_code == 1
    assert run(*command, "table.csv", "--columns", "-,explanation,term").exit_code == 0


def test_header_separator_and_encoding_can_be_set():
    Path("list.txt").write_bytes("Kas: kas\nžąsis: paukštis - baltas\n".encode("cp1257"))
    result = run("show", "list.txt", "--json", "--header", "1", "--separator", "colon", "--encoding", "windows-1257")
    assert [(row["term"], row["explanation"]) for row in json.loads(result.stdout)] == [("žąsis", "paukštis - baltas")]


def test_a_pack_is_shown_and_printed_by_its_name():
    assert len(json.loads(run("show", "office/situations-de", "--json").stdout)) == 128
    assert run("print", "junior/terms-de", "--out", "cards.pdf", "--starter").exit_code == 0
    assert load_wording("de").perfect.title in PdfReader("cards.pdf").pages[0].extract_text()


def test_print_takes_a_starter_size_and_saves_ink():
    sizes = {}
    for flags in ("", "--starter", "--starter --save-ink"):
        assert run("print", "situations-en", "--out", "cards.pdf", *flags.split()).exit_code == 0
        pages = PdfReader("cards.pdf").pages
        sizes[flags] = len(pages), pages[-1].get_contents().get_data()
    assert sizes["--starter"][0] < sizes[""][0]
    assert sizes["--starter --save-ink"][1] != sizes["--starter"][1]


def test_check_lists_problems_by_row():
    result = run("check", "own/broken.csv")
    assert (result.exit_code, result.stdout) == (1, "Row 3: The explanation is missing beside “dudeen”.\n")


def test_kind_settles_an_unclear_file():
    assert run("check", "unclear.txt").exit_code == 1
    result = run("check", "unclear.txt", "--kind", "words")
    assert (result.exit_code, result.stdout) == (0, "unclear.txt is ready to play, with 1 word.\n")


@pytest.mark.parametrize(
    ("arguments", "heading"),
    [(["words-fr"], "Les points"), (["own/[red]boats.csv", "--language", "de"], "Punkte")],
)
def test_print_has_the_rules_in_the_language_of_the_deck(arguments, heading):
    assert run("print", *arguments, "--out", "cards.pdf", "--paper", "Letter").exit_code == 0
    page = PdfReader("cards.pdf").pages[0]
    assert heading in page.extract_text()
    assert page.mediabox.height == 792


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("show terms-xx", "no deck or file called terms-xx"),
        ("show own", "cannot be opened"),
        ("show own/broken.csv --json", "Row 3"),
        ("show terms-en --json --csv", "either --json or --csv"),
        ("check terms-en --kind words", "holds terms"),
        ("show unclear.txt --columns term,colour", "and not 'colour'"),
        ("show unclear.txt --columns level", "make no deck"),
        ("show unclear.txt --encoding klingon", "“klingon” is not a known encoding"),
        ("show terms-en --columns word", "built in"),
        ("list --decks nowhere", "folder nowhere cannot be read"),
        ("print words-en --out own/broken.csv", "must end in .pdf"),
        ("print words-en --out nowhere/cards.pdf", "cannot be written"),
        ("print words-en --out cards.pdf --language xx", "choose from de, en, fr"),
        ("print words-en --out cards.pdf --font unclear.txt", "not a TrueType font"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(command, cause):
    result = run(*command.split())
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert (result.exit_code, result.stdout) == (1, "")
    assert not Path("cards.pdf").exists()


def test_only_printing_loads_reportlab():
    probe = "import sys, straightface.cli.deck; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
