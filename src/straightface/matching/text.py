"""Cutting a text into words, and the spellings under which words are compared."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from straightface.matching.language import Language

Words = tuple[str, ...]
Joint = Literal["hyphen", "space", "stop"]  # what stands between two words; an apostrophe is a space

_HYPHENS = frozenset("-\u00ad\u2010\u2011")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'"))
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
_PLAIN = str.maketrans(_LIGATURES | dict.fromkeys(map(chr, range(0x300, 0x370)), ""))


class Token(NamedTuple):
    word: str  # in lower case, and without a possessive ending
    start: int
    end: int
    before: Joint
    after: Joint


def tokens(text: str, language: Language) -> list[Token]:
    """The words of a text with their places in it. Hyphens and apostrophes part words, and "&" is one."""
    text = text.translate(_APOSTROPHES)
    found = list(_word_pattern(language).finditer(text))
    gaps = (text[left.end() : right.start()] for left, right in pairwise(found))
    joints: list[Joint] = ["stop", *map(_joint, gaps), "stop"]
    return [
        Token(_normal(match[1]).lower(), *match.span(1), joints[place], joints[place + 1])
        for place, match in enumerate(found)
    ]


def plain(word: str) -> str:
    """The word as typed on a keyboard that has no accents and no ligatures."""
    return word if word.isascii() else unicodedata.normalize("NFD", word).translate(_PLAIN)


def _normal(word: str) -> str:
    """One Unicode form, unless that is far longer: a single sign can stand for a sentence."""
    normal = unicodedata.normalize("NFKC", word)
    return normal if len(normal) <= 2 * len(word) else word


def _joint(gap: str) -> Joint:
    if gap in _HYPHENS:
        return "hyphen"
    return "stop" if gap.replace("'", "").strip() else "space"


@cache
def _word_pattern(language: Language) -> re.Pattern[str]:
    marks = "".join(mark for mark in map(chr, range(0x300, 0x3100)) if unicodedata.category(mark) in ("Mn", "Mc"))
    letter = rf"(?:[^\W_]|[{marks}])"

    def ending(endings: tuple[str, ...]) -> str:
        return rf"(?:(?i:{'|'.join(map(re.escape, endings))})(?!{letter}))?" if endings else ""

    return re.compile(rf"([^\W_]{letter}*{ending(language.rules.contractions)}|&){ending(language.rules.possessives)}")
