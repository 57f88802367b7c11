"""Dealing a box for one match from the chosen decks.

Entries that the group has not seen are shuffled and lie on top. Below them come the others, those seen longest
ago first, shuffled within each match that showed them. No entry is dealt twice, however the decks overlap.

Topics narrow the whole box, and not only the terms that are asked. Hands and decoys come from the same box, so the
truth never stands out by its topic.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, groupby
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from straightface.decks.deck import Deck
from straightface.decks.library import builtin, kinds_in, languages
from straightface.decks.stacking import STORIES_A_LOT, first_of_each_lot, lot_of, stack
from straightface.decks.topics import TopicCount, among
from straightface.engine.cards import Box, Card, Half, Kind, Needs, Term, fold
from straightface.engine.chance import Chance
from straightface.engine.errors import Refused
from straightface.engine.game import AnyGame
from straightface.engine.match import Header
from straightface.games import GAMES

Lots = Counter[int]  # so many entries, by `lot_of`


class Stock(Struct, frozen=True):
    """What there is to deal from."""

    language: str
    chosen: Sequence[Deck] = ()  # a kind without a chosen deck comes from the built-in one
    fill_up: bool = False  # make up for a shortage from the built-in decks
    last_seen: Mapping[int, float] = {}  # by fingerprint. It also holds the mark of each card that is put away
    reuse: bool = False  # discards are shuffled back in, so that far fewer entries will do
    topics: Sequence[str] = ()  # of the terms to deal; without any, all are


class Supply(Struct, frozen=True):
    kind: Kind
    entries: int
    fresh: int
    missing: int
    missing_with_reuse: int
    missing_by_words: dict[int, int]  # of stories, by their number of secret words


class Advice(Struct, frozen=True):
    """What the lobby should know about the cards before the start."""

    supplies: tuple[Supply, ...]
    shorter: dict[str, Any] | None  # if entries are missing: settings with which there would be enough
    fresh_by_half: dict[Half, int]
    topics: dict[str, int]  # that can be chosen, and how many terms each would bring


class Enough(Struct, frozen=True):
    """The largest table for which a deck is enough in one game, with its usual settings. 0 if there is none."""

    game: str
    as_it_is: int
    with_reuse: int
    least: int  # players that the game takes
    most: int
    missing: int  # entries that even the smallest table lacks with `reuse`


def languages_for(game: AnyGame) -> tuple[str, ...]:
    """Those that have a built-in deck of every kind that the game needs."""
    return tuple(language for language in languages() if set(_kinds(game)) <= set(kinds_in(language)))


def check_language(language: str, game: AnyGame | None = None) -> None:
    """Refuse a language that has no built-in deck at all, or lacks one that the game needs."""
    if language not in languages():
        message = f"there are no cards in {language!r}; choose one of {', '.join(languages())}"
        raise Refused("unknown_language", message)
    if game:
        _require_decks(game, _kinds(game), Stock(language))


def deal(
    game: AnyGame,
    settings: Struct,
    players: Sequence[str],
    bots: Sequence[int],
    stock: Stock,
    seed: str,
    programs: Sequence[int] = (),
) -> Header:
    game.check_seats(settings, len(players))
    stock, chance = _as_usable_by(game, stock), Chance(seed, "deal")
    needs = game.needs(settings, len(players))
    _require_decks(game, needs.counts, stock)
    piles: dict[Kind, Any] = {}
    for kind, wanted in _wanted(game, settings, len(players), len(bots), reuse=stock.reuse).items():
        cards = _available(stock, kind, needs.half, wanted, chance)
        if missing := _missing(wanted, cards).total():
            message = f"the chosen decks lack {missing} {kind} for this table"
            raise Refused("too_few_cards", message, kind=kind, count=missing)
        piles[kind] = stack(_by_freshness(cards, stock, chance), kind, chance, whole_cards=not stock.reuse)
    values, box = msgspec.to_builtins(settings), Box(**piles)
    return Header(
        game.name,
        game.version,
        tuple(players),
        tuple(bots),
        stock.language,
        values,
        box,
        seed,
        stock.reuse,
        tuple(programs),
    )


def advise(game: AnyGame, settings: Struct, players: int, stock: Stock, bots: int = 0) -> Advice:
    stock, seats, chance = _as_usable_by(game, stock), game.nearest_table(settings, players), Chance("advice")
    half = game.needs(settings, seats).half
    wanted, fewest = (_wanted(game, settings, seats, bots, reuse=reuse) for reuse in (stock.reuse, True))
    available = {kind: _available(stock, kind, half, lots, chance) for kind, lots in wanted.items()}

    def supply(kind: Kind, cards: list[Card]) -> Supply:
        missing, with_reuse = _missing(wanted[kind], cards), _missing(fewest[kind], cards)
        by_words = dict(missing) if kind == "stories" else {}
        return Supply(kind, len(cards), _fresh(cards, stock), missing.total(), with_reuse.total(), by_words)

    def is_enough(settings: Struct) -> bool:
        shorter = _wanted(game, settings, seats, bots, reuse=stock.reuse)
        return not any(_missing(lots, available[kind]) for kind, lots in shorter.items())

    halves = get_args(Half) if half else ()
    return Advice(
        tuple(supply(kind, cards) for kind, cards in available.items() if wanted[kind]),
        shorter=None if is_enough(settings) else _short_enough(game, settings, seats, is_enough),
        fresh_by_half={half: _fresh(_in_play(stock, "terms", half), stock) for half in halves},
        topics=TopicCount(_kept(stock, _usable(_decks(stock, "terms"), half))).counts if "terms" in wanted else {},
    )


def enough_for(kind: Kind, cards: Iterable[Card]) -> tuple[Enough, ...]:
    """For each game that uses the kind. Of two halves the larger counts, and stories are for a table with one bot."""
    deck = Deck("", kind, tuple(cards))
    by_half = {half: Counter(map(lot_of, _usable([deck], half))) for half in (None, *get_args(Half))}
    larger_half = max((by_half[half] for half in get_args(Half)), key=Counter.total)

    def in_game(game: AnyGame) -> Iterator[Enough]:
        settings = game.read_settings(game.with_every_kind)
        tables = game.seats(settings)
        needs = game.needs(settings, tables[0])

        def missing(seats: int, *, reuse: bool) -> int:
            wanted = _wanted(game, settings, seats, bots=1, reuse=reuse)[kind]
            return (wanted - (larger_half if needs.half else by_half[None])).total()

        def largest(*, reuse: bool) -> int:
            return max((seats for seats in tables if not missing(seats, reuse=reuse)), default=0)

        if kind in needs.counts:
            least, most = tables[0], tables[-1]
            yield Enough(game.name, largest(reuse=False), largest(reuse=True), least, most, missing(least, reuse=True))

    return tuple(enough for game in GAMES.values() for enough in in_game(game))


def needs_of(game: AnyGame, settings: Struct, players: int) -> Needs:
    """For so many players, or for the nearest table that may play."""
    return game.needs(settings, game.nearest_table(settings, players))


def fingerprint(card: Card) -> int:
    """What a group's memory holds of an entry: 63 bits, which fit any database's integers."""
    return _fingerprint(type(card).__name__, card.text)


def fingerprint_of(kind: str, text: str) -> int:
    return int.from_bytes(blake2b(f"{kind}/{fold(text)}".encode(), digest_size=8).digest()) >> 1


_fingerprint = lru_cache(maxsize=8192)(fingerprint_of)


def put_away_mark(term: str) -> int:
    """What a group's memory holds of a term that is put away: the complement of its fingerprint, and so below zero."""
    return ~fingerprint_of(Term.__name__, term)


def is_put_away(fingerprint: int, memory: Container[int]) -> bool:
    return ~fingerprint in memory


def _kinds(game: AnyGame) -> Iterable[Kind]:
    settings = game.read_settings({})
    return game.needs(settings, game.seats(settings)[0]).counts


def _require_decks(game: AnyGame, kinds: Iterable[Kind], stock: Stock) -> None:
    if lacking := [kind for kind in kinds if not _decks(stock, kind)]:
        others = ", ".join(language for language in languages_for(game) if set(lacking) <= set(kinds_in(language)))
        what = " or ".join(lacking)
        message = f"there are no {what} in {stock.language!r}, which {game.name} needs; choose one of {others}"
        raise Refused("no_cards_for_game", message)


def _decks(stock: Stock, kind: Kind) -> list[Deck]:
    return [deck for deck in stock.chosen if deck.kind == kind] or _builtin(stock, kind)


def _builtin(stock: Stock, kind: Kind) -> list[Deck]:
    return [builtin(kind, stock.language)] if kind in kinds_in(stock.language) else []


def _as_usable_by(game: AnyGame, stock: Stock) -> Stock:
    return stock if game.fewest else replace(stock, reuse=False)


def _wanted(game: AnyGame, settings: Struct, seats: int, bots: int, *, reuse: bool) -> dict[Kind, Lots]:
    needs = (game.fewest if reuse and game.fewest else game.needs)(settings, seats)
    wanted = {kind: Counter({0: count}) for kind, count in needs.counts.items()}
    if "stories" in wanted:
        told, most = Counter(needs.secret_words * bots), 1 if reuse else STORIES_A_LOT
        wanted["stories"] = Counter({words: min(count, most) for words, count in told.items()})
    return wanted


def _missing(wanted: Lots, cards: Iterable[Card]) -> Lots:
    return wanted - Counter(map(lot_of, cards))


def _available(stock: Stock, kind: Kind, half: Half | None, wanted: Lots, chance: Chance) -> list[Card]:
    cards = _in_play(stock, kind, half)
    is_narrowed = kind == "terms" and bool(stock.topics)  # a term from another topic would stand out
    if stock.fill_up and not is_narrowed and (missing := _missing(wanted, cards)):
        spare = _kept(stock, _usable([Deck("", kind, tuple(cards)), *_builtin(stock, kind)], half)[len(cards) :])
        cards += first_of_each_lot(chain.from_iterable(_by_freshness(spare, stock, chance)), missing)
    return cards


def _in_play(stock: Stock, kind: Kind, half: Half | None) -> list[Card]:
    return list(filter(among(stock.topics), _kept(stock, _usable(_decks(stock, kind), half))))


def _kept(stock: Stock, cards: Iterable[Card]) -> Iterator[Card]:
    return (card for card in cards if not is_put_away(fingerprint(card), stock.last_seen))


def _usable(decks: Iterable[Deck], half: Half | None) -> list[Card]:
    """The entries of a half, or of both, without any whose term or explanation an earlier one has.

    Within a deck, case tells two terms apart: essen and Essen. Anywhere else it is only a matter of style.
    """
    cards, in_earlier_decks = [], set[int]()
    for deck in decks:
        written, marked = set[tuple[str, str]](), set[int]()
        for card in deck.cards:
            sides = [(type(card).__name__, card.text if isinstance(card, Term) else fold(card.text))]
            if isinstance(card, Term):
                if half and card.half not in (half, None):
                    continue
                sides.append(("explanation", card.explanation))
            marks = [_fingerprint(*side) for side in sides]
            if written.isdisjoint(sides) and in_earlier_decks.isdisjoint(marks):
                written.update(sides)
                marked.update(marks)
                cards.append(card)
        in_earlier_decks |= marked
    return cards


def _fresh(cards: Iterable[Card], stock: Stock) -> int:
    return sum(fingerprint(card) not in stock.last_seen for card in cards)


def _by_freshness(cards: Iterable[Card], stock: Stock, chance: Chance) -> Iterator[list[Card]]:
    def last_seen(card: Card) -> float:
        return stock.last_seen.get(fingerprint(card), 0)

    return (chance.shuffled(tier) for _, tier in groupby(sorted(cards, key=last_seen), last_seen))


def _short_enough(
    game: AnyGame, settings: Struct, seats: int, is_enough: Callable[[Struct], bool]
) -> dict[str, Any] | None:
    while change := game.shorter(settings, seats):
        settings = game.read_settings({**msgspec.to_builtins(settings), **change})
        if is_enough(settings):
            return dict(change)
    return None
