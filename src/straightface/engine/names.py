"""Players' names: any script and any emoji, but visible, short, and different from each other."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from straightface.engine.errors import Refused
from straightface.engine.ink import JOINERS, is_visible, skeleton, tidy, unstacked

LONGEST = 16
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")


def clean(name: str) -> str:
    """The name as it is shown, or `Refused`."""
    cleaned = tidy(name)
    if not is_visible(cleaned):
        raise Refused("name_empty", "a name needs at least one visible character")
    if len(cleaned) > LONGEST or unstacked(cleaned) != cleaned:
        raise Refused("name_too_long", f"a name has at most {LONGEST} characters", longest=LONGEST)
    return cleaned


def is_taken(name: str, others: Iterable[str]) -> bool:
    return skeleton(name) in map(skeleton, others)


def distinct(name: str, others: Iterable[str]) -> str:
    """The cleaned name, or `Refused` if it could be mistaken for one of the others."""
    cleaned = clean(name)
    if is_taken(cleaned, others):
        raise Refused("name_taken", f"the name {cleaned!r} is taken", name=cleaned)
    return cleaned


def fitted(name: str, others: Iterable[str] = ()) -> str:
    """Like `distinct`, but a long name is shortened: "Alexandra S." or, if that is taken, "Alexandra Sc."."""
    whole, taken = tidy(name), list(others)
    forms = [form for form in _short_forms(whole) if len(form) <= LONGEST] if len(whole) > LONGEST else []
    free = [form for form in forms if not is_taken(form, taken)]
    return distinct([*free, *forms, whole][0], taken)


def _short_forms(name: str) -> Iterator[str]:
    first, *others = name.split()
    if others:
        yield from (f"{first} {start}." for start in _starts(others[-1]))
        yield f"{first} {others[-1]}"
        yield first
    yield from [f"{start.rstrip()}…" for start in _starts(name[:LONGEST])][-1:]


def _starts(text: str) -> Iterator[str]:
    """Its beginnings, shortest first. None parts a letter from its marks, or ends inside an emoji."""
    ends = (end for end in range(1, len(text)) if text[end - 1] not in JOINERS and not _clings(text[end]))
    return (text[:end] for end in ends if len(_FLAG_HALF.findall(text, 0, end)) % 2 == 0)


def _clings(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character) in ("Mn", "Mc", "Me", "Sk")
