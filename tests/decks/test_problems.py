"""A broken or ambiguous file gets the row and the cause, in every language, and nothing makes reading raise."""

import json
import re
from pathlib import Path

import pytest
from aiohttp.test_utils import make_mocked_request
from hypothesis import given, settings
from hypothesis import strategies as st

import straightface
from straightface.decks.choices import PROPOSED, Choices, Separator
from straightface.decks.limits import MAX_PROBLEMS
from straightface.decks.problems import sentences
from straightface.decks.reading import MAX_BYTES, MAX_ENTRIES, describe, read_deck
from straightface.decks.vocabulary import Column
from straightface.engine.cards import Kind, Term, Word
from straightface.server.http.assets import WEB, installed
from tests.decks.samples import HEADER, PAIRS, as_ods, as_xls, as_xlsx, cards, errors, notices

TOP = "term,explanation\nfid,a spike\n"
STORIES = "situation,words,story\n"

BROKEN = [
    ("", None, "empty", None),
    ("term,explanation\n", None, "empty", None),
    (TOP + "dudeen\n", None, "no_explanation", 3),
    (TOP + ",a pipe\n", None, "no_term", 3),
    (TOP + '"cutty","a\nshort pipe"\n\ndudeen,\n', None, "no_explanation", 6),
    ("fid - a spike\ndudeen a pipe\ncutty - a spoon", None, "no_explanation", 2),
    ("word,level\n,1", None, "no_word", 2),
    ("situation,notes\n,funny", None, "no_situation", 2),
    (TOP + "dudeen,a pipe,short\n", None, "extra_cell", 3),
    (TOP + 'dudeen,"a pipe\ncutty,a spoon\n', None, "open_quote", 3),
    (TOP + f"{'x' * 41},a pipe\n", None, "too_long", 3),
    (TOP + f"dudeen,{'x' * 161}\n", None, "too_long", 3),
    (f"word,also\ndoor,gate|{'x' * 41}", None, "too_long", 2),
    (TOP + "dudeen,a \x1b[31mpipe\n", None, "control_character", 3),
    (TOP + "dudeen,a \u202eepip\n", None, "control_character", 3),
    (TOP + "TÃ¼r,door\n", None, "garbled", 3),
    (TOP + "#NAME?,a pipe\n", None, "formula_error", 3),
    ("term,explanation,half\nfid,a spike,blue", None, "bad_half", 2),
    ("word,level\ndoor,1.5", None, "bad_level", 2),
    ("term,meaning,definition\na,b,c", None, "column_twice", 1),
    ("fid,a spike,boats\ndudeen,a pipe,home", None, "columns_unnamed", 1),
    ("fid\ta spike\ndudeen\ta pipe", "words", "columns_unnamed", 1),
    ("fid\ndudeen", "terms", "no_explanations", 1),
    ("door\nYou have lost the bride’s ring.\nthe man next door", None, "kind_unclear", None),
    ("word,situation\ndoor,You are late.", None, "holds_no_deck", 1),
    (TOP, "words", "holds_terms", 1),
    ("word\ndoor", "situations", "holds_words", 1),
    ("situation\nYou are late.", "terms", "holds_situations", 1),
    (STORIES + "You are late.,bus,I missed the bus.", "words", "holds_stories", 1),
    (STORIES + "You are late.,bus,", None, "no_story", 2),
    (STORIES + "You are late.,,I missed the bus.", None, "secret_count", 2),
    (STORIES + "You are late.,bus|Bus,I missed the bus.", None, "secret_count", 2),
    (STORIES + "You are late.,a|b|c|d|e,a b c d e", None, "secret_count", 2),
    (STORIES + "You are late.,bus|car,I missed the bus. Who cares?", None, "secret_missing", 2),
    (STORIES + "You are late.,bus,I missed the bus-stop.", None, "secret_missing", 2),
    (STORIES + f"You are late.,bus,bus {'x' * 1497}", None, "too_long", 2),
    (TOP + "dudeen,a \0pipe\n", None, "control_character", 3),
    (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", None, "unknown_format", None),
    (b"%PDF-1.7\n", None, "unknown_format", None),
    ('[{"term": "fid"}]', None, "unknown_format", None),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", None, "damaged_workbook", None),
]


@pytest.mark.parametrize(("data", "kind", "code", "row"), BROKEN)
def test_row_and_cause(data, kind, code, row):
    assert errors(data, kind) == [(code, row)]
    for problem in read_deck(data if isinstance(data, bytes) else data.encode(), "sample", kind).problems:
        assert describe(problem).isprintable()


def test_the_sentence_has_the_row_and_the_text():
    (problem,) = read_deck(f"{TOP}{{dudeen}}\n".encode(), "sample").problems
    assert describe(problem) == "Row 3: The explanation is missing beside “{dudeen}”."


def test_cells_at_the_limit_fit():
    assert cards(f"term,explanation\n{'x' * 40},{'y' * 160}") == (Term("x" * 40, "y" * 160),)


def test_doubles_are_reported_and_dropped():
    text = TOP + "fid,a wedge\ndudeen,a  spike\nFID,A Spike\ndudeen,a pipe\n"
    assert cards(text) == (Term("fid", "a spike"), Term("dudeen", "a pipe"))
    assert notices(text) == [("double", 3), ("double", 4), ("double", 5)]
    assert notices("situation\nYou are late.\nYOU ARE LATE.") == [("double", 3)]


def test_case_tells_terms_apart_but_not_words():
    assert len(cards("morgen - tomorrow\nMorgen - morning\nto eat - essen\nfood - Essen")) == 4
    assert cards("door\nDoor") == (Word("door"),)
    assert notices("door\nDoor") == [("double", 2)]


@pytest.mark.parametrize("top", ["term,notes", "level,also", "thing,meaning"])
def test_names_that_give_no_deck_are_a_card_and_are_reported(top):
    assert notices(f"{top}\nfid,a spike") == [("header_doubtful", 1)]


def test_whatever_is_left_out_is_reported():
    text = "Our words\nword,notes\ndoor,easy\n"
    assert cards(text) == (Word("door"),)
    assert notices(text) == [("title", 1), ("column_ignored", 2)]


def test_a_fatal_problem_is_not_lost_among_many_notices():
    *listed, last = read_deck((TOP + "fid,a spike\n" * 100 + "dudeen\n").encode(), "sample").problems
    assert len(listed) == MAX_PROBLEMS
    assert (listed[-1].code, listed[-1].row) == ("no_explanation", 103)
    assert (last.code, last.data) == ("more", {"count": 101 - MAX_PROBLEMS})


def test_size_limits():
    full = "word\n" + "".join(f"word{number}\n" for number in range(MAX_ENTRIES))
    assert len(cards(full)) == MAX_ENTRIES
    assert errors(full + "another\n") == [("too_many_entries", None)]
    assert errors(b"x" * (MAX_BYTES + 1)) == [("too_large", None)]
    assert errors(TOP + "," * 2_000_000) == [("too_many_cells", None)]


def test_a_million_empty_rows_from_excel_are_harmless():
    assert len(cards("term;explanation\r\nfid;a spike\r\n" + ";\r\n" * 1_000_000)) == 1


def test_every_code_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(straightface.__file__).parent.glob("**/decks/**/*.py"))
    codes = set(re.findall(r'(?:Unreadable|notice)\("(\w+)"', source)) | {code for _, _, code, _ in BROKEN}
    assert {f"problem.{code}" for code in codes} == sentences("en").keys()


@pytest.mark.parametrize("language", sorted(path.name for path in (WEB / "locales").iterdir()))
async def test_the_pages_are_served_the_sentences_in_their_own_language(language):
    served = await installed().get(f"locales/{language}.json").respond(make_mocked_request("GET", "/"))
    assert json.loads(served.body).items() >= sentences(language).items()
    assert (sentences(language) == sentences("en")) == (language == "en")


def test_a_language_without_sentences_gets_the_english_ones():
    assert sentences("xx") == sentences("en")


PIECES = [
    *',;\t|"\n\n\n\r:=-#\x00\x1f é1',
    *["term", "word", "explanation", "situation", "level", "German", "fid", "a short clay pipe too", " - ", "<b>"],
    *[
        "sep=",
        "#separator:tab\n",
        "#separator:colon\n",
        "#html:true\n",
        "#guid column:1\n",
        "&#0;",
        "Q: ",
        "A: ",
        "story",
        "\u200b",
        "```",
    ],
]
TEXTS = st.builds(
    str.encode, st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(["utf-8", "utf-16-le"])
)


@st.composite
def damaged_workbooks(draw):
    data = bytearray(draw(st.sampled_from(WORKBOOKS)))
    data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


WORKBOOKS = [as_xlsx([HEADER, *PAIRS]), as_ods([HEADER, *PAIRS]), as_xls([HEADER, *PAIRS])]
CHOICES = st.builds(
    Choices,
    st.sampled_from([None, "utf-16", "cp1252", "hex", "idna", "", "\0"]),
    st.none() | st.from_type(Separator),
    st.none() | st.integers(-1, 4),
    st.none() | st.lists(st.none() | st.from_type(Column), max_size=3).map(tuple),
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.binary() | TEXTS | damaged_workbooks(), st.none() | st.from_type(Kind), st.just(PROPOSED) | CHOICES)
def test_any_bytes_give_a_deck_or_a_reason(data, kind, choices):
    reading = read_deck(data, "sample", kind, choices)
    reported = {problem.row for problem in reading.problems}
    assert all(row.number in reported for row, fate in reading.grid.items() if fate == "left_out")
    assert all(map(describe, reading.problems))
    if reading.deck is None:
        assert any(problem.fatal for problem in reading.problems)
    else:
        assert not any(problem.fatal for problem in reading.problems)
        assert reading.deck.cards
        assert kind in (None, reading.deck.kind)
