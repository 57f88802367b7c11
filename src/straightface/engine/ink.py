"""What a player's text looks like on a screen, as opposed to the characters that it is made of."""

import re
import unicodedata
from functools import lru_cache

from straightface.engine.cards import fold

JOINERS = "\u200c\u200d"  # they shape Persian words and build emoji
# Letters, symbols or unassigned by category, but drawn as nothing.
_BLANK = re.compile("[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]")
_MOST_MARKS = 3  # on one letter; more spill over the neighbouring lines
# Greek and Cyrillic letters that pass for Latin ones, in capitals or in small letters.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def tidy(text: str) -> str:
    """One line with single spaces, without controls, changes of direction and blanks."""
    kept = "".join(filter(_is_allowed, unicodedata.normalize("NFC", " ".join(text.split()))))
    return " ".join(kept.split()).strip(JOINERS)


def is_visible(text: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNSP" and _is_allowed(c) for c in text)


def unstacked(text: str) -> str:
    """Without the marks that would pile up on a letter."""
    kept, pile = [], 0
    for character in text:
        pile = pile + 1 if unicodedata.combining(character) else 0
        if pile <= _MOST_MARKS:
            kept.append(character)
    return "".join(kept)


def skeleton(text: str) -> str:
    """What the eye compares: no case, no spaces, and nothing that leaves no ink."""
    letters = unicodedata.normalize("NFD", fold(text)).translate(_LOOKALIKES)
    return "".join(filter(_leaves_ink, letters))


@lru_cache(maxsize=1024)
def _is_allowed(character: str) -> bool:
    if character in JOINERS:
        return True
    return not _BLANK.match(character) and unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Co")


@lru_cache(maxsize=1024)
def _leaves_ink(character: str) -> bool:
    selector = any(part in unicodedata.name(character, "") for part in ("SELECTOR", "GRAPHEME JOINER", "INHERENT"))
    return not (selector or character in JOINERS or character.isspace())
