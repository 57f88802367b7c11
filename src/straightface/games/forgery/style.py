"""Style must give nothing away, so every answer is put into one plain style.

Stored matches replay through `plain`: neither it nor the articles of a released language may change.
"""

import re
import unicodedata
from functools import cache
from importlib.resources import files

import msgspec

from straightface.engine.ink import JOINERS, is_visible, tidy, unstacked

_QUOTES = str.maketrans(dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("“”„«»", '"'))
_QUOTED = re.compile(r"""(["'])((?:(?!\1).)*)\1""")
_NO_INK = " " + JOINERS
_MEANT = "\"'%"  # punctuation that belongs to the last word


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One file of languages/."""

    articles: tuple[str, ...] = ()  # an elided one is written with its apostrophe
    little: frozenset[str] = frozenset()  # they make no difference to what an explanation says


def plain(text: str, language: str) -> str:
    """In lower case, with single spaces, no leading article and no final punctuation, unless that is all there is."""
    bare = whole = unicodedata.normalize("NFC", unstacked(tidy(text.lower()))).translate(_QUOTES).strip(_NO_INK)
    while bare != (barer := _peeled(bare, language)):
        bare = barer
    return bare if is_visible(bare) else whole


@cache
def words_of(language: str) -> Words:
    file = files("straightface.games.forgery") / "languages" / f"{language}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Words) if file.is_file() else Words()


def _peeled(text: str, language: str) -> str:
    """Without one layer: a final sign, quotation marks round all of it, or the leading articles."""
    if text and unicodedata.category(text[-1]) in ("Po", "Pd") and text[-1] not in _MEANT:
        return text[:-1].rstrip(_NO_INK)
    quoted = _QUOTED.fullmatch(text)
    return (quoted[2] if quoted else _leading_articles(language).sub("", text)).strip(_NO_INK)


@cache
def _leading_articles(language: str) -> re.Pattern[str]:
    forms = (re.escape(word) + (" ?" if word.endswith("'") else " ") for word in words_of(language).articles)
    return re.compile(f"^(?:{'|'.join(forms)})*")
