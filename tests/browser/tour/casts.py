"""Who sits at the table, what they are dealt, and what they type."""

from dataclasses import dataclass
from itertools import chain
from unittest.mock import patch

from msgspec.structs import replace

from straightface.decks import dealer
from straightface.decks.library import builtin
from straightface.engine.cards import PER_BOX, Box


@dataclass(frozen=True)
class Cast:
    names: tuple[str, ...]
    guest: str
    wrong_guesses: tuple[str, ...]
    story: str  # with a blank for each of two words, and no comma from its third word to its fifth, which are joined
    worst_case: bool  # the longest cards, four words to a story, every guess used, and a TV that asks for a click

    def seated(self, count=None):
        """The names of a table of any size up to 40."""
        return (*self.names, *(LONG_NAMES if self.worst_case else SHORT_NAMES))[: count or len(self.names)]


FIRST = ("Amelia", "Bruno", "Chloe", "Dmitri", "Emma", "Farid", "Greta", "Hugo", "Imani", "Jonas", "Keiko", "Mateo")
SHORT_NAMES = tuple(f"{first}{initial}" for initial in ("", " B.", " W.") for first in FIRST)
LONG_NAMES = tuple(
    f"{first} {last}"[:16] for last in ("Montgomery-Webb", "Wojciechowski", "Ramachandran") for first in FIRST
)


FULL = Cast(
    names=(
        "WWWWWWWWWWWWWWWW",
        "Maximiliane Womm",
        "MMMMMMMMMMMMMMMM",
        "Wolfgang-Amadeus",
        "Gwendolyn Mowbra",
        "Mohammed Mahmoud",
        "Marie-Emmanuelle",
        "Wilhelmina Mumms",
    ),
    guest="Grandmamma Wanda",
    wrong_guesses=(
        "Donaudampfschifffahrtsgesellschaftskapitänsmütze",
        "the woman who was mowing the meadow at midnight",
        "anticonstitutionnellement",
        "marmalade",
        "whom",
    ),
    story="Well, officer, it all began with the {} that my grandmother left me, and the {} came only later. "
    + "I would have stopped at once, had the neighbours not been watching from behind their curtains. " * 14,
    worst_case=True,
)

FRIENDLY = Cast(
    names=("Maya", "Ben", "Grandpa Joe", "Priya", "Tom"),
    guest="Lena",
    wrong_guesses=("Tuesday", "casserole", "llama", "trousers", "dentist", "gravy", "ladder"),
    story="It all began on Tuesday, when my dentist lent me a {}. I put it next to the casserole and the {}, "
    "and by the time I had found my trousers the llama had eaten the lot.",
    worst_case=False,
)


def dealing(cast):
    """While this is entered, every deal is the same, and in the worst case the longest cards lie on top."""
    deal = dealer.deal

    def stacked(game, settings, players, bots, stock, _seed, programs=()):
        header = deal(game, settings, players, bots, stock, "tour", programs)
        return replace(header, box=longest_box(stock.language)) if cast.worst_case else header

    return patch.object(dealer, "deal", stacked)


def longest_box(language):
    def longest(kind, side):
        return sorted(builtin(kind, language).cards, key=lambda card: -len(getattr(card, side)))[: PER_BOX[kind]]

    in_turn = chain.from_iterable(zip(longest("terms", "explanation"), longest("terms", "term"), strict=True))
    return Box(
        terms=tuple(dict.fromkeys(in_turn))[: PER_BOX["terms"]],
        # Turns that are skipped on the way to the fourth round must not use the longest words up.
        words=tuple(longest("words", "word")[:6]) * (PER_BOX["words"] // 6),
        situations=tuple(longest("situations", "situation")[:4]) * (PER_BOX["situations"] // 4),
        stories=tuple(sorted(builtin("stories", language).cards, key=lambda card: -len(card.story))),
    )
