"""Judging a whole turn: several words with their other forms, a story, and everyone's guesses."""

import cProfile
import pstats
import random
from itertools import product
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from rapidfuzz.distance import OSA

from straightface.engine.cards import Word
from straightface.engine.chance import Chance
from straightface.engine.world import World
from straightface.games.nonsense import judging
from straightface.games.nonsense.state import Tale
from straightface.matching import prepare
from straightface.matching.language import language_of
from straightface.matching.secret import SPELLINGS_A_LETTER, Secret
from straightface.matching.typos import SHORT, Neighbours


def tale_of(*words: Word, story: str = "", guesses: tuple[str, ...] = ()) -> Tale:
    return Tale(dict(enumerate(words, 1)), "", notes=((),), guesses=(guesses,), story=story)


def marked(tale: Tale, language: str) -> list[tuple[int, str]]:
    marks = judging.find_marks(tale, language, World(Chance("")))
    return [(number, tale.story[start:end]) for number, start, end in marks]


def hits(tale: Tale, language: str) -> tuple[int | None, ...]:
    return judging.judge(tale, (), language, World(Chance(""))).hits[0]


def test_of_a_words_forms_the_longest_is_marked_once() -> None:
    tale = tale_of(Word("fire engine", also=("fire", "engine")), Word("fire"), story="A fire engine, an engine.")
    assert marked(tale, "en") == [(1, "fire engine"), (2, "fire"), (1, "engine")]


def test_a_guess_that_is_one_word_letter_for_letter_finds_no_other() -> None:
    assert hits(tale_of(Word("gloves"), Word("glove"), guesses=("Glove", "glove")), "en") == (2, None)


def test_a_form_without_letters_counts_as_a_guess() -> None:
    assert hits(tale_of(Word("cat", also=("🐱",)), guesses=("🐶", "🐱")), "en") == (None, 1)


def test_what_is_marked_in_the_story_counts_as_a_guess() -> None:
    tale = tale_of(Word("Dach"), guesses=("Dachs",))
    assert hits(tale, "de") == (None,)
    assert hits(replace(tale, story="Am Rand des Dachs."), "de") == (1,)


@settings(deadline=None, derandomize=True)
@given(st.lists(st.frozensets(st.integers(1, 5)), max_size=5))
def test_guesses_that_name_several_words_find_as_many_as_they_can(named: list[frozenset[int]]) -> None:
    guesses = tuple(f"guess {place}" for place in range(len(named)))
    forms = [tuple(guess for guess, some in zip(guesses, named, strict=True) if n in some) for n in range(1, 6)]
    found = hits(tale_of(*(Word("word", also=also) for also in forms), guesses=guesses), "xx")
    most = max(len(set(reading) - {None}) for reading in product(*([*some, None] for some in named)))
    assert all(word is None or word in some for word, some in zip(found, named, strict=True))
    assert len(set(found) - {None}) == len(found) - found.count(None) == most


def test_the_log_has_a_finding_for_each_word_seat_and_guest_and_a_replay_matches_nothing_anew(monkeypatch) -> None:
    tale = tale_of(Word("mouse"), Word("cat"), story="Two mice", guesses=("dog", "mice"))
    tale = replace(tale, guest_guesses={100: ("cats",), 101: ("cats",)})
    world = World(Chance(""))
    first = judging.find_marks(tale, "en", world), judging.judge(tale, [1], "en", world)
    assert world.findings == [(4, 8), (), (0, 1), (2,), (2,)]
    monkeypatch.delattr(judging, "_kept_reading")
    replay = World(Chance(""), world.findings)
    assert (judging.find_marks(tale, "en", replay), judging.judge(tale, [1], "en", replay)) == first


def test_the_index_misses_no_slip() -> None:
    spellings = ["".join(letters) for length in (SHORT + 1, SHORT + 2) for letters in product("ab", repeat=length)]
    neighbours = Neighbours(spellings)
    for length in range(SHORT, SHORT + 4):
        for typed in map("".join, product("ab", repeat=length)):
            assert set(neighbours.of(typed)) == {each for each in spellings if OSA.distance(typed, each) <= 1}


def test_the_spellings_of_a_phrase_do_not_outgrow_it() -> None:
    phrase = "rote süße Hüte Tüte Rad"
    assert len(Secret(1, phrase, language_of("de")).spellings) == SPELLINGS_A_LETTER * len(phrase)


def calls_to_judge(language: str, forms: int, story: int, guests: int) -> int:
    """The function calls for four words with short forms and a story of short words. Unlike time, they are steady."""
    chance = random.Random(f"{forms} {story} {guests}")

    def texts(count: int) -> tuple[str, ...]:
        return tuple("".join(chance.choices(ascii_lowercase, k=3)) for _ in range(count))

    tale = tale_of(*(Word(word, also=texts(forms)) for word in texts(4)), story=" ".join(texts(story)))
    tale = replace(tale, guest_guesses={guest: texts(4) for guest in range(guests)})
    prepare(language)
    with cProfile.Profile() as profile:
        marked(tale, language)
        hits(tale, language)
    return sum(calls for _, calls, *_ in pstats.Stats(profile).stats.values())  # type: ignore[attr-defined]


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_costs_of_forms_story_and_audience_add_up_and_do_not_multiply(language: str) -> None:
    apart = sum(calls_to_judge(language, *sizes) for sizes in [(40, 0, 0), (1, 375, 0), (1, 0, 100)])
    assert calls_to_judge(language, 40, 375, 100) < 1.5 * apart
