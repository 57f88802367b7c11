"""A bot of one's own. It votes for the longest answer, and leaves every other move to a built-in bot."""

from collections.abc import Sequence
from typing import Any

import straightface

helper = straightface.bot("easy", seed=1)


def play(view: Any, asks: Sequence[straightface.Ask]) -> tuple[str, Sequence[int | str]]:
    ask = next(ask for ask in asks if not ask.optional)
    if ask.name != "vote":
        return helper(view, asks)
    others = [option for option in ask.options if option.value != view.own.letter]  # not its own bluff
    return "vote", [max(others, key=lambda option: len(option.label)).value]


if __name__ == "__main__":
    match = straightface.new_match("perfect", players=["Ann", "Ben", "Cy"], seed=7)
    players = [play, straightface.bot("normal", seed=2), straightface.bot("hard", seed=3)]
    while not match.over:
        seat = match.waiting_on[0]
        match.play(seat, *players[seat](match.view(seat), match.asks(seat)))
    print(match.record()["scores"])
