"""What a bot knows of a language's grammar and commonest words, from languages/CODE.toml."""

from functools import lru_cache
from importlib.resources import files

import msgspec

Words = frozenset[str]


class Wordlists(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """In the file each list of words is one text, parted by white space. Any of them may be left out."""

    indefinite: Words = frozenset()  # articles that bring in something new
    determiners: Words = frozenset()  # the other words that a noun follows
    prepositions: Words = frozenset()
    comparisons: Words = frozenset()  # "like" a giraffe
    grammar: Words = frozenset()  # all other words that carry no content
    adjectives: Words = frozenset()  # common ones that stand before their noun
    everyday: Words = frozenset()  # words that turn up in any story, whatever it has to hide
    scenery: Words = frozenset()  # nouns that a plot brings with it: events, dates, roles, places, gestures
    abstract_endings: Words = frozenset()
    verb_endings: Words = frozenset()  # with those of adverbs and adjectives: what is seldom a noun
    links: Words = frozenset()  # join two nouns into one name: machine "à" laver
    noun_first: bool = False  # most adjectives follow their noun
    # For a teller
    frames: tuple[str, ...] = ()  # sentences that quote a word at {}, and make sense in any order
    props: Words = frozenset()  # things to quote beside the secret words

    def has_content(self, word: str) -> bool:
        kinds = (self.indefinite, self.determiners, self.prepositions, self.comparisons, self.grammar)
        return any(map(str.isalpha, word)) and not any(word in kind for kind in kinds)


@lru_cache(maxsize=32)
def wordlists_of(language: str) -> Wordlists:
    for file in (files("straightface.games.nonsense.bots") / "languages").iterdir():
        if file.name == f"{language}.toml":
            texts = msgspec.toml.decode(file.read_bytes())
            lists = {name: value.split() if isinstance(value, str) else value for name, value in texts.items()}
            return msgspec.convert(lists, Wordlists)
    return Wordlists()
