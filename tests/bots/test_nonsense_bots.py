import json
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from straightface import guess_matches, new_match
from straightface.bots import LEVELS, Bot
from straightface.decks.dealer import languages_for
from straightface.engine.asks import Move, Value, check, pick, write
from straightface.engine.match import View
from straightface.games.nonsense import NONSENSE
from straightface.games.nonsense.asks import AYE_OR_NO, LONGEST_GUESS
from straightface.games.nonsense.bots.suspects import content_words
from straightface.games.nonsense.record import WordRecord
from straightface.games.nonsense.state import Objection
from straightface.games.nonsense.view import Guesses, Own, Table

LANGUAGES = languages_for(NONSENSE)
TABLE = Table("guesses", round=1, rounds=4, count=1, tellers=(0,), teller=0, neighbour=1, scores=(0, 0), typed=True)
SEEDS = 20


def view_of(bots_ahead: int = 0, **fields: Any) -> View:
    return View("nonsense", ("Ann", "Bot"), replace(TABLE, **fields), 1, Own(bots_ahead=bots_ahead), 1)


def listen(story: str | None, language: str, situation: str = "", count: int = 1, **bot: Any) -> tuple[Value, ...]:
    ask = write("guesses", most=count, longest=LONGEST_GUESS)
    listener = Bot(bot.get("level", "hard"), bot.get("seed", ""), language, ())
    move = listener.choose(view_of(bot.get("bots_ahead", 0), story=story, situation=situation), [ask])
    assert move is not None
    check(move, [ask])
    return move.values


def rates(stories: list[dict[str, Any]], level: str) -> tuple[float, float]:
    """The share of the words that a listener finds, and that as many random content words would find.

    Chance is given the benefit of the doubt: any part of a phrase finds it, and it never names a word twice.
    """
    found = by_chance = 0.0
    for told in stories:
        story, language, words = told["story"], told["language"], told["words"]
        content = set(content_words(story, language))
        for seed in range(SEEDS):
            guesses = listen(story, language, told["situation"], len(words), level=level, seed=str(seed))
            found += sum(any(guess_matches(word, str(guess), language) for guess in guesses) for word in words) / SEEDS
        by_chance += sum(len(words) * max(len(content_words(word, language)), 1) / len(content) for word in words)
    total = sum(len(told["words"]) for told in stories)
    return found / total, by_chance / total


def stories_in(file: str) -> list[dict[str, Any]]:
    return json.loads(Path(__file__).with_name(file).read_text(encoding="utf-8"))


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("file", "language"),
    sorted({(file, told["language"]) for file in ("stories.json", "tuning_stories.json") for told in stories_in(file)}),
)
def test_a_listener_finds_the_word_three_times_as_often_as_chance(file: str, language: str, level: str) -> None:
    """stories.json is held out: it was written apart from the bot. Do not tune on it."""
    found, by_chance = rates([told for told in stories_in(file) if told["language"] == language], level)
    print(f"\n{file} {level} {language}: {found:.1%} against {by_chance:.1%}, {found / by_chance:.2f} times", end="")
    assert found >= 3 * by_chance


@pytest.mark.parametrize(
    ("language", "story", "expected"),
    [
        ("en", "My boss had an idea, and I shook like a jellyfish for an hour.", "jellyfish"),
        ("en", "At that moment my friend wanted an ice cream.", "ice cream"),
        ("en", 'A stranger with a trombone kept saying "walrus".', "walrus"),
        ("de", "Ein Fremder mit einer Posaune sagte „Walross“.", "Walross"),
        ("fr", "Un inconnu avec un trombone a dit «\u00a0morse\u00a0».", "morse"),
        ("de", "Mein Chef hatte eine Idee, und ich zitterte wie eine Qualle.", "Qualle"),
        ("de", "mein chef hatte eine idee, und ich zitterte wie eine qualle.", "qualle"),
        ("fr", "Mon patron a eu une idée, et j’ai sorti l’ouvre-boîte.", "ouvre-boîte"),
        ("fr", "Mon patron a eu une idée : un moulin à poivre.", "moulin à poivre"),
    ],
)
def test_the_needless_noun_is_suspected(language: str, story: str, expected: str) -> None:
    assert listen(story, language) == (expected,)


@pytest.mark.parametrize("level", LEVELS)
def test_three_bots_hardly_ever_all_make_the_same_guesses(level: str) -> None:
    def guesses(told: dict[str, Any], ahead: int) -> frozenset[Value]:
        story = (told["story"], told["language"], told["situation"], len(told["words"]))
        return frozenset(listen(*story, level=level, seed=str(ahead), bots_ahead=ahead))

    alike = [len({guesses(told, ahead) for ahead in range(3)}) == 1 for told in stories_in("tuning_stories.json")]
    assert sum(alike) <= 0.05 * len(alike)


def test_a_bot_further_down_the_table_still_names_the_only_suspect() -> None:
    assert listen("It was a walrus.", "en", bots_ahead=3) == ("walrus",)


def test_what_the_situation_names_is_not_suspected() -> None:
    story = "I saw a camel and a walrus."
    assert listen(story, "en", "You herd camels.") == ("walrus",)
    assert listen(story, "en", "You feed the walrus.") == ("camel",)


def test_a_spoken_story_gets_no_guesses() -> None:
    assert listen(None, "en") == ()


@settings(deadline=None)
@given(
    st.lists(st.sampled_from(["a", "à", "un", "Haus", "cat", "x" * 60, " ", " ", "-", "'", "\n"]) | st.text()),
    st.sampled_from([*LANGUAGES, "xx"]),
)
def test_any_story_gets_legal_guesses(pieces: list[str], language: str) -> None:
    assert len(listen("".join(pieces), language, count=4)) <= 4


@pytest.mark.parametrize(
    ("objection", "story", "vote"),
    [
        (Objection("foul"), "Table, spoon, sausage, cloud, piano.", "yes"),
        (Objection("foul"), "I ate a sausage at the table.", "no"),
        (Objection("foul"), None, "no"),
        (Objection("word", word=1), "I ate nothing.", "yes"),
        (Objection("word", word=1), "I ate two sausages.", "no"),
        (Objection("word", word=1), None, "no"),
        (Objection("guess", seat=1, guess=0, word=1), None, "yes"),
        (Objection("guess", seat=1, guess=1, word=1), None, "no"),
        (Objection("guess", seat=1, guess=2), None, "no"),
        (Objection("guess", seat=1, guess=3), None, "yes"),
    ],
)
def test_an_objection_is_judged_by_what_the_table_shows(objection: Objection, story: str | None, vote: str) -> None:
    guesses = Guesses(1, ("sawsage", "piano", "sausages", "bacon"), (None, None, 1, 1))
    view = view_of(objection=objection, story=story, words=(WordRecord(1, "sausage", True, ()),), guesses=(guesses,))
    assert Bot("normal", "", "en", ()).choose(view, [pick("judge", AYE_OR_NO)]) == Move("judge", (vote,))


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stand_in_does_everything_in_a_game_but_tell(language: str, typed: bool) -> None:
    match = new_match("nonsense", ["Ann", "Ben", "Cy"], language=language, seed=1, rounds=2, typed=typed)
    bot, answered, left = Bot("normal", "seed", language, (), standing_in=True), set(), set()
    while not match.over:
        if not match.waiting_on:
            match.close()
            continue
        seat = match.waiting_on[0]
        view, asks = match.view(seat), match.asks(seat)
        if view.table.step == "verdict" and not view.table.heard:
            match.play(seat, "object", ["foul"])
        elif move := bot.choose(view, asks):
            answered.add(move.ask)
            match.play(seat, move.ask, move.values)
        else:
            ask = asks[0]
            left.add(ask.name)
            story = [" & ".join(secret.word for secret in view.own.words)]
            match.play(seat, ask.name, story if ask.kind == "write" else [o.value for o in ask.options[: ask.most]])
    assert left == {"words", "story" if typed else "said"}
    assert {"situation", "begin", "guesses", "reveal", "judge", "next"} <= answered
