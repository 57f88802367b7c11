"""Every language says everything, and everything that the code asks for is said."""

import ast
import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import straightface
from straightface.engine.asks import HOST
from straightface.games import GAMES
from tests.matches import begin, wander

PACKAGE = Path(straightface.__file__).parent
WEB = PACKAGE / "web"
LANGUAGES = sorted(folder.name for folder in (WEB / "locales").iterdir())
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
NEVER_IN_A_BROWSER = ("api.py", "cli/", "simulation/", "bots/model.py", "bots/prompting.py", "decks/sources.py")
ONLY_IN_A_TERMINAL = {"no_deck_folder", "bad_font"}


def pairs(language):
    parts = [
        *sorted((WEB / "locales" / language).glob("*.json")),
        PACKAGE / "decks/languages" / language / "problems.json",
    ]
    return [pair for part in parts for pair in json.loads(part.read_text("utf-8"), object_pairs_hook=list)]


def catalogue(language):
    return {key: entry if isinstance(entry, str) else dict(entry) for key, entry in pairs(language)}


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(entry):
    return {name for text in forms(entry) for name in re.findall(r"\{(\w+)\}", text)}


def refusals():
    """Each refusal that can reach a page: its code, and the names of the data that come with it."""
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).as_posix().startswith(NEVER_IN_A_BROWSER):
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("Refused" | "IllegalMove"), [ast.Constant(code), *_], keywords):
                    if code not in ONLY_IN_A_TERMINAL:
                        yield code, {keyword.arg for keyword in keywords}


def keys_in_scripts():
    """The keys that are written out in a call of `t` or `rich`, also as the branches of a condition."""
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    arguments = re.findall(r"\b(?:t|rich)\(((?:[^(),]|\([^()]*\))*)", scripts)
    return {key for argument in arguments for key in re.findall(r'"(\w+(?:\.\w+)+)"', argument)}


def test_the_three_languages_are_there():
    assert {"de", "en", "fr"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    assert [key for key, count in Counter(key for key, _ in pairs(language)).items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_keys_and_placeholders_of_english(language):
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    assert [key for key in english if placeholders(other[key]) != placeholders(english[key])] == []
    assert [key for key, entry in other.items() if not all(map(str.strip, forms(entry)))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_the_forms_that_are_needed(language):
    needed = {"one", "other"} if language in ("de", "en", "fr") else {"other"}
    plurals = {key: entry for key, entry in catalogue(language).items() if isinstance(entry, dict)}
    assert plurals
    assert [key for key, entry in plurals.items() if not needed <= entry.keys() <= PLURAL_FORMS] == []


def test_every_refusal_is_worded_from_the_data_that_it_brings():
    english, found = catalogue("en"), list(refusals())
    assert ("name_taken", {"name"}) in found
    assert {code for code, _ in found if f"error.{code}" not in english} == set()
    assert [code for code, data in found if not placeholders(english[f"error.{code}"]) <= data] == []


def test_every_key_in_a_script_is_worded():
    used = keys_in_scripts()
    assert {"home.open", "bar.mute", "bar.unmute"} <= used
    assert used - catalogue("en").keys() == set()


def test_the_presenters_wordings_are_numbered_without_a_gap():
    keys = [key.rsplit(".", 1) for key in catalogue("en") if key.startswith("remark.")]
    counts = Counter(topic for topic, _ in keys)
    assert "remark.comeback" in counts
    assert [(topic, number) for topic, number in keys if int(number) >= counts[topic]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_of_the_presenters_wordings_are_the_same(language):
    lines = Counter(str(entry) for key, entry in catalogue(language).items() if key.startswith("remark."))
    assert [line for line, count in lines.items() if count > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_what_the_shell_says_of_it(game):
    match = begin(game, GAMES[game].seats(GAMES[game].settings())[0])
    controls = {ask.name for _ in wander(match, random.Random(1)) for ask in match.asks(HOST)}
    wanted = {f"game.{game}.{part}" for part in ("name", "pitch", "facts", "starts")}
    wanted |= {f"host.{game}.{control}" for control in controls & {"void", "hide"}}
    assert wanted - catalogue("en").keys() == set()


def test_the_pages_offer_the_games_that_the_server_has():
    assert re.findall(r'"(\w+)"', (WEB / "shell/games.js").read_text("utf-8")) == list(GAMES)
