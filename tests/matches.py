"""Matches for tests: dealt from invented cards, no two of which share a text, and played by hand or by chance."""

import random
from functools import cache

import msgspec
import pytest

from straightface.decks.dealer import Stock
from straightface.engine.asks import HOST, Guest, Move
from straightface.engine.cards import Box, Situation, Story, Term, Word
from straightface.engine.errors import Refused
from straightface.engine.match import Header, Match
from straightface.games import GAMES
from straightface.simulation import playing
from straightface.simulation.players import player_named
from straightface.simulation.playing import Contest
from tests.conformance.cases import cases_of

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Fay", "Gus", "Hal")
ANN, BEN, CY, DI, ED, FAY = range(6)
GUESTS = (Guest(101), Guest(102))


def gibberish(chance):
    return "".join(chance.choices("bcdfghjklmnpqrtvw", k=12))


def invented_story(chance, count):
    words = tuple(gibberish(chance) for _ in range(count))
    return Story(gibberish(chance), words, " and ".join((gibberish(chance), *words)))


@cache
def invented_box(terms=228, words=480, situations=320):
    chance = random.Random(0)
    return Box(
        tuple(Term(gibberish(chance), gibberish(chance) + "!" * (n % 9)) for n in range(terms)),
        tuple(Word(gibberish(chance), level=1 + n % 3) for n in range(words)),
        tuple(Situation(gibberish(chance)) for _ in range(situations)),
        tuple(invented_story(chance, 1 + n % 4) for n in range(80)),
    )


def header_for(
    game, seats, *, version=None, seed=0, box=None, bots=(), programs=(), language="en", reuse=False, **settings
):
    """With `reuse`, the box is the smallest that the game allows."""
    rules = GAMES[game].in_version(version) if version else GAMES[game]
    names = NAMES[:seats] + tuple(f"Player {seat}" for seat in range(len(NAMES), seats))
    values = msgspec.to_builtins(rules.read_settings(settings))
    counts = rules.fewest(rules.read_settings(settings), seats).counts if reuse else {}
    box = box or invented_box(**{kind: count for kind, count in counts.items() if kind != "stories"})
    return Header(game, rules.version, names, tuple(bots), language, values, box, str(seed), reuse, tuple(programs))


def simulated(game, levels, language, seed):
    """The record of a game among built-in bots."""
    contest = Contest.of(GAMES[game], {}, Stock(language))
    return playing.play(contest, [player_named(level, None) for level in levels], seed).record


def shortest(game):
    """The settings for the shortest match that a game offers."""
    rules, settings = GAMES[game], {}
    while shorter := rules.shorter(rules.read_settings(settings), rules.seats(rules.settings())[0]):
        settings |= shorter
    return settings


def begin(game, seats, **options):
    return Match(GAMES[game], header_for(game, seats, **options))


def play(match, actor, ask, *values):
    return match.play(actor, Move(ask, values))


def table(match):
    return match.view(None).table


def own(match, seat):
    return match.view(seat).own


def asked(match, actor):
    return {ask.name: ask for ask in match.asks(actor)}


def labels(match, actor, ask):
    return [option.label for option in asked(match, actor)[ask].options]


def close_until(match, step):
    while table(match).step != step:
        match.close()


def refused(code):
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)


def actors(match):
    return [*range(len(match.header.players)), HOST, *GUESTS]


def answer(ask, chance, words=()):
    """Any legal answer. Texts are sometimes taken from `words`."""
    count = chance.randint(ask.least, min(ask.most, 5))
    if ask.kind == "pick":
        return Move(ask.name, tuple(option.value for option in chance.sample(ask.options, count)))
    texts = (chance.choice(words) if words and chance.random() < 0.5 else gibberish(chance) for _ in range(count))
    return Move(ask.name, tuple(texts))


def words_in_play(match):
    """What a lucky player might write."""
    if lucky := cases_of(match.game.name).lucky(match.state):
        return lucky
    views = (match.game.own(match.state, seat) for seat in range(len(match.header.players)))
    return [secret.word for view in views for secret in getattr(view, "words", ())]


def wander(match, chance):
    """Play to the end by chance, with everything that is offered but the host's `end`. Yields the log's entries."""
    while not match.over:
        offers = [(actor, ask) for actor in actors(match) for ask in match.asks(actor) if ask.name != "end"]
        needed = [(actor, ask) for actor, ask in offers if not ask.optional]
        players = [(actor, ask) for actor, ask in offers if actor != HOST]
        (pool,) = chance.choices([needed, players, offers, []], weights=[60, 27, 6, 7])
        if pool:
            actor, ask = chance.choice(pool)
            yield match.play(actor, answer(ask, chance, words_in_play(match) if ask.kind == "write" else ()))
        else:
            yield match.close()
