"""Slips of the finger: one letter added, dropped, changed, or swapped with the next."""

from collections import defaultdict
from collections.abc import Iterable

from straightface.matching.inflection import SHORTEST_PART, splits
from straightface.matching.language import Language

SHORT = 6  # letters; such a word must keep its first one


class Neighbours:
    """Finds the spellings that are one slip away from a text. A slip leaves one half whole, so halves are the keys."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._by_half: dict[tuple[int, str], list[str]] = defaultdict(list)
        for spelling in spellings:
            for half in _halves(spelling, len(spelling)):
                self._by_half[half].append(spelling)

    def of(self, typed: str) -> list[str]:
        alike: list[str] = []
        for length in range(len(typed) - 1, len(typed) + 2):
            for half in _halves(typed, length):
                alike += self._by_half.get(half, ())
        if not alike:
            return []
        from rapidfuzz import distance, process  # slow to import

        near = process.extract(typed, alike, scorer=distance.OSA.distance, score_cutoff=1, limit=None)
        return [spelling for spelling in {spelling for spelling, _, _ in near} if _is_slip(typed, spelling)]


def is_other_compound(word: str, meant: list[str], language: Language) -> bool:
    """Whether one part has become another word, in a compound that no dictionary lists: "Sparschein"."""
    return any(
        (word.startswith(head) and _is_other_part(word.removeprefix(head), tail, language, is_last=True))
        or (word.endswith(tail) and _is_other_part(word.removesuffix(tail), head, language, is_last=False))
        for spelling in meant
        for head, tail in splits(spelling, language)
    )


def _is_other_part(part: str, meant: str, language: Language, *, is_last: bool) -> bool:
    """Many slips spell some short or rare word, so mostly it takes an everyday one: "Currywust" is a typo."""
    if not language.rules.compounds:
        return part in language.parts and len(part) >= len(meant)
    lemmas = language.lemmas(part)
    if lemmas & language.lemmas(meant):  # "Badwanne"
        return False
    fits = language.lemma(part.capitalize()) if is_last else lemmas
    return part in language.parts or (bool(fits) and len(part) == len(meant) > SHORTEST_PART)


def _halves(text: str, length: int) -> tuple[tuple[int, str], tuple[int, str]]:
    """How the text starts and ends, if taken for one of that length. A letter is left between, for a swap to span."""
    head = length // 2
    tail = length - head - 1
    return (length, text[:head]), (-length, text[len(text) - tail :])


def _is_slip(typed: str, meant: str) -> bool:
    starts_alike = typed[:1] == meant[:1] or typed[:2] == meant[1::-1]
    return (starts_alike or len(meant) > SHORT) and _digits(typed) == _digits(meant)


def _digits(text: str) -> str:
    return "" if text.isalpha() else "".join(filter(str.isdigit, text))
