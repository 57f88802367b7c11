"""The points of Forgery, before the last turn doubles them."""

from msgspec import Struct


class Figures(Struct, frozen=True):
    truth: int  # for finding it
    bluff: int  # for each player fooled by one's own
    borrowed: int  # for each player fooled by a borrowed one


FIGURES = Figures(truth=100, bluff=50, borrowed=25)
