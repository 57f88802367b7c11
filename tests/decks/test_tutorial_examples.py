"""The tutorials print their examples' answers, so no deck may deal them."""

import csv
import json
from pathlib import Path

import pytest

import straightface
from straightface.engine.cards import fold

PACKAGE = Path(straightface.__file__).parent
LOCALES = PACKAGE / "web/locales"


def examples(language):
    """The terms, truths and decoys of every tutorial that explains a term."""
    parts = [json.loads(part.read_text("utf-8")) for part in (LOCALES / language).glob("*.json")]
    wording = {key: text for part in parts for key, text in part.items()}
    tutorials = tuple(key.removesuffix("term") for key in wording if key.endswith(".example.term"))
    return [text for key, text in wording.items() if key.startswith(tutorials)]


def bare(text):
    """A text without its leading article, which the decks' explanations leave out."""
    first, _, rest = fold(text).partition(" ")
    return (
        rest if first in {"a", "an", "the", "ein", "eine", "der", "die", "das", "un", "une", "le", "la"} else fold(text)
    )


@pytest.fixture(scope="module")
def cells():
    decks = (PACKAGE / "decks/builtin").rglob("*.csv")
    return {bare(cell) for deck in decks for row in csv.reader(deck.read_text("utf-8").splitlines()) for cell in row}


@pytest.mark.parametrize("language", sorted(folder.name for folder in LOCALES.iterdir()))
def test_no_example_is_in_a_deck(language, cells):
    shown = examples(language)
    assert shown
    assert [text for text in shown if bare(text) in cells] == []
