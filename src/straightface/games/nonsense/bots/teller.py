"""The story of a bot that has words of its own to hide, as when a language model has failed to write one.

No sentence fits every word, so the story only quotes them, each among others that mean nothing.
"""

from collections.abc import Sequence

from straightface.engine.chance import Chance
from straightface.games.nonsense.bots.wordlists import wordlists_of

FEWEST_QUOTED = 6


def improvise(words: Sequence[str], language: str, chance: Chance) -> str:
    lists = wordlists_of(language)
    decoys = chance.shuffled(sorted(lists.props - {*words}))[: max(FEWEST_QUOTED - len(words), len(words))]
    quoted, frames = chance.shuffled([*words, *decoys]), chance.shuffled(lists.frames) or ["{}."]
    sentences = (frames[at % len(frames)].format(word) for at, word in enumerate(quoted))
    return " ".join(sentences)
