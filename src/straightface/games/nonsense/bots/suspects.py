"""Which words of a story look planted.

A planted word is mostly a concrete noun that the story did not need: brought in with "a", often in a comparison,
mentioned once, and foreign to the situation. Nothing here knows which words are on the cards.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from straightface.games.nonsense.bots.wordlists import Words, wordlists_of
from straightface.matching.language import language_of
from straightface.matching.text import tokens

WEIGHTS = {
    "quoted": 8.0,  # on its own, which is the cheapest way to bring a word in
    "noun": 4.0,
    "indefinite": 1.0,
    "comparison": 0.7,
    "middling_length": 0.5,
    "opening": -0.7,
    "inflected": -0.7,
    "repeated": -1.2,
    "unknown": -1.5,
    "no_plural": -1.5,
    "scenery": -2.0,
    "abstract": -2.0,
    "everyday": -3.0,
    "name": -4.0,
    "in_situation": -5.0,
}
MIDDLING_LENGTHS = range(5, 12)  # letters; length stands in for frequency
OPENING = 10  # words, which mostly set the scene
STEM = 5  # letters that related words share
_QUOTED_ALONE = re.compile(r'[“„«"]\s?[\w’\'-]+(?: [\w’\'-]+){0,2}\s?[”“»"]')


@lru_cache(maxsize=8)  # the bots of a table read the same story
def suspects(story: str, situation: str, language: str) -> Mapping[str, float]:
    """Each content word of the story, once and as it was typed, with how suspect it is."""
    reading = _Reading(story, situation, language)
    best: dict[str, tuple[float, str]] = {}
    for place, headword in reading.headwords.items():
        score = sum(WEIGHTS[clue] for clue, holds in reading.clues(place).items() if holds)
        best[headword] = max(best.get(headword, (score, "")), (score, reading.phrase(place)))
    return {text: score for score, text in best.values()}


def content_words(story: str, language: str) -> list[str]:
    lists = wordlists_of(language)
    return [token.word for token in tokens(story, language_of(language)) if lists.has_content(token.word)]


def _has_ending(word: str, endings: Words, stem: int) -> bool:
    """Whether one of the endings follows a stem of at least so many letters."""
    return word[stem:].endswith(tuple(endings))


class _Reading:
    """One story, with its words known by their places."""

    def __init__(self, story: str, situation: str, language: str) -> None:
        self._story = story
        self._language = language_of(language)
        self._lists = wordlists_of(language)
        self._tokens = tokens(story, self._language)
        self.headwords = {
            place: self._headword(token.word)
            for place, token in enumerate(self._tokens)
            if self._lists.has_content(token.word) and token.before != "hyphen"
        }
        self._mentions = Counter(self.headwords.values())
        self._quotes = [range(*found.span()) for found in _QUOTED_ALONE.finditer(story)]
        self._theme = {self._headword(word)[:STEM] for word in content_words(situation, language)}

    def clues(self, place: int) -> dict[str, bool]:
        lists, word, headword = self._lists, self._tokens[place].word, self.headwords[place]
        lead = list(self._lead(place))
        return {
            "quoted": any(self._tokens[place].start in quote for quote in self._quotes),
            "noun": self._is_noun(place, lead),
            "indefinite": not lists.indefinite.isdisjoint(lead),
            "comparison": not lists.comparisons.isdisjoint(lead),
            "middling_length": len(headword) in MIDDLING_LENGTHS,
            "opening": place < OPENING,
            "inflected": word != headword,
            "repeated": self._mentions[headword] > 1,
            "unknown": not self._language.lemmas(word),
            "no_plural": self._lacks_plural(headword),
            "scenery": word in lists.scenery or headword in lists.scenery,
            "abstract": _has_ending(headword, lists.abstract_endings, stem=4),
            "everyday": word in lists.everyday or headword in lists.everyday,
            "name": self._is_capitalised(place) and not self._language.rules.capital_nouns,
            "in_situation": headword[:STEM] in self._theme,
        }

    def phrase(self, place: int) -> str:
        """The word with what belongs to it: "tire-bouchon", "ice cream", "machine à laver"."""
        told, first, last = self._tokens, place, self._last_part(place)
        if (
            self._runs_into_content(last + 1)
            and told[last].after == "space"
            and told[last + 1].word in self._lists.links
        ):
            last += 2
        elif told[place].before == "space" and place - 1 in self.headwords and self._is_one_name(place - 1):
            first -= 1
        return " ".join(self._story[told[first].start : told[last].end].split())

    def _is_noun(self, place: int, lead: list[str]) -> bool:
        lists, word = self._lists, self._tokens[place].word
        if self._language.rules.capital_nouns:
            if self._story.islower():
                return bool(lead) and self._language.lemma(word.capitalize()) is not None and self._ends_phrase(place)
            return self._is_capitalised(place)
        if not lead or word in lists.adjectives:
            return False
        introduced = lead[0] in lists.indefinite or lead[0] in lists.determiners
        if lists.noun_first:
            before = self._tokens[place - 1].word
            is_first = before == lead[0] or before in lists.adjectives
            return is_first and (introduced or (lead[0] in lists.prepositions and not self._looks_like_verb(place)))
        return self._ends_phrase(place) and (introduced or lead[0] in lists.prepositions | lists.comparisons)

    def _ends_phrase(self, place: int) -> bool:
        last = self._last_part(place)
        if self._runs_into_content(last):
            return self._looks_like_verb(last + 1) and not self._looks_like_verb(last)
        return not self._looks_like_verb(last) or self._tokens[last].word == self.headwords.get(last)

    def _lead(self, place: int) -> Iterator[str]:
        """The small words that bring this one in, nearest first and past any adjectives: "a", "like"."""
        told, skipped = self._tokens, 0
        while told[place].before != "stop" and self._lists.has_content(told[place - 1].word):
            place, skipped = place - 1, skipped + 1
            if skipped > 2:
                return
        for _ in range(2):
            if told[place].before == "stop":
                return
            place -= 1
            yield told[place].word

    def _last_part(self, place: int) -> int:
        while self._tokens[place].after == "hyphen":
            place += 1
        return place

    def _runs_into_content(self, place: int) -> bool:
        return place + 1 in self.headwords and self._tokens[place].after == "space"

    def _is_one_name(self, place: int) -> bool:
        """Whether the dictionary has this word and the next as one."""
        pair = (self._tokens[place].word, self._tokens[place + 1].word)
        return any(self._language.lemma(joint.join(pair)) for joint in ("", "-", " "))

    def _looks_like_verb(self, place: int) -> bool:
        word = self._tokens[place].word
        headword = self._headword(word)
        is_conjugated = word != headword and word not in self._language.plurals(headword)
        return is_conjugated or _has_ending(word, self._lists.verb_endings, stem=2)

    def _lacks_plural(self, headword: str) -> bool:
        """Where capitals do not tell the nouns, a word without a plural is seldom one."""
        language = self._language
        plurals = () if language.rules.capital_nouns else language.plurals(headword)
        return bool(plurals) and not any(map(language.lemma, plurals))

    def _is_capitalised(self, place: int) -> bool:
        """Whether it has a capital that it does not owe to the start of a sentence."""
        token = self._tokens[place]
        gap = self._story[self._tokens[place - 1].end : token.start] if place else "."
        return self._story[token.start].isupper() and not any(mark in gap for mark in '.!?:"“„«\n')

    def _headword(self, word: str) -> str:
        spellings = (word.capitalize(), word) if self._language.rules.capital_nouns else (word,)
        return next(filter(None, map(self._language.lemma, spellings)), word).lower()
