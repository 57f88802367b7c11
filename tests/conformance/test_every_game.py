"""What every registered game must do, in each version of its rules, at each player count and in each variant."""

import dataclasses
import hashlib
import os
import random
import subprocess
import sys
from copy import copy
from functools import cache
from itertools import islice, product

import msgspec
import pytest
from msgspec.structs import replace

from straightface.engine.asks import HOST, Guest, Move
from straightface.engine.errors import IllegalMove
from straightface.engine.match import Match
from straightface.games import GAMES
from tests.conformance.cases import cases_of
from tests.matches import GUESTS, NAMES, actors, answer, header_for, wander, words_in_play

BY_THE_BOOK = "by the book"


def seat_counts(game, settings):
    """Those that the settings add to the book's, or else all. Of a crowd's, only the smallest and the largest."""
    allowed = game.seats(settings)
    counts = [count for count in allowed if count not in game.seats(game.settings())] or list(allowed)
    return [count for count in counts if count <= len(NAMES) + 1 or count in (counts[0], counts[-1])]


def headers():
    for game in (version for newest in GAMES.values() for version in newest.versions):
        for variant, options in {BY_THE_BOOK: {}, **cases_of(game.name).variants}.items():
            settings = {key: value for key, value in options.items() if key not in ("bots", "programs", "reuse")}
            if game.version < GAMES[game.name].version and settings.keys() - game.settings.__struct_fields__:
                continue  # the variant came later
            if game.version < GAMES[game.name].version and options.get("reuse"):
                continue  # and so did reuse
            for seats in seat_counts(game, game.read_settings(settings)):
                title = f"{game.name} {game.version} for {seats}, {variant}"
                yield title, header_for(game.name, seats, version=game.version, seed=title, **options)


HEADERS = dict(headers())
every_table = pytest.mark.parametrize("title", HEADERS)


@cache
def played(title):
    """A game played by chance: its log, and the match before and after each entry."""
    match = Match(GAMES[HEADERS[title].game], HEADERS[title])
    log, copies = [], [copy(match)]
    for entry in islice(wander(match, random.Random(title)), 5000):
        log.append(entry)
        copies.append(copy(match))
    return log, copies


def moments(title):
    return played(title)[1]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_says_what_its_secrets_are(name):
    assert cases_of(name).secrets, (
        f"Nothing checks that {name} keeps its secrets. Write tests/conformance/{name}.py, whose CASES gives a "
        "disguise and the secrets that it hides: see Cases in tests/conformance/cases.py."
    )


@every_table
def test_the_newest_rules_take_the_settings_that_a_room_kept_from_a_match(title):
    header = HEADERS[title]
    assert msgspec.to_builtins(GAMES[header.game].read_settings(header.settings)).items() >= header.settings.items()


@every_table
def test_a_game_played_by_chance_ends_with_a_winner(title):
    match = moments(title)[-1]
    record = match.record()
    assert match.over
    assert record["winners"]
    assert len(record["scores"]) == len(record["players"])
    barred = () if cases_of(match.game.name).bots_can_win(match.settings) else match.header.bots
    assert set(record["winners"]) <= set(range(len(record["players"]))) - set(barred)


@every_table
def test_closing_always_advances_and_alone_ends_a_game(title):
    for match in map(copy, moments(title)):
        if not match.over:
            step = match.status.step
            match.close()
            assert match.status.step > step
    match = copy(moments(title)[0])
    for _ in range(600):
        if not match.over:
            match.close()
    assert match.over
    with pytest.raises(IllegalMove, match="over"):
        match.close()


@every_table
def test_a_step_waits_for_a_seat_or_for_the_hourglass_and_never_for_host_or_audience(title):
    for match in moments(title)[:-1]:
        status = match.status
        assert status.needed or status.tempo.hourglass
        assert all(sum(not ask.optional for ask in asks) <= 1 for asks in status.seats)
        assert all(ask.optional for ask in status.host + status.guests)
        assert status.tempo.brisk or status.tempo.hourglass


@every_table
def test_every_offered_move_is_accepted(title):
    chance = random.Random(title)
    for match in moments(title):
        for actor in actors(match):
            for ask in match.asks(actor):
                trial = copy(match)
                trial.play(actor, answer(ask, chance))
                trial.view(None)
                assert ask.optional or trial.status.step > match.status.step or actor not in trial.status.needed


def near_misses(ask):
    values = tuple(option.value for option in ask.options) if ask.kind == "pick" else ("text",) * ask.most
    yield (*values[: ask.most], "one more")
    if ask.least:
        yield values[: ask.least - 1]
    if ask.most:
        strangers = ("?", -1, 999, True, None) if ask.kind == "pick" else (1, "\0", "x" * (ask.longest + 1))
        yield from ((*values[1 : max(ask.least, 1)], stranger) for stranger in strangers)
    if ask.kind == "pick" and ask.most > 1:
        yield values[:1] * ask.most


@every_table
def test_every_other_move_is_refused_and_changes_nothing(title):
    ever_made = {entry.move.ask: entry.move for entry in played(title)[0] if entry.move} | {"end": Move("end")}
    for match in map(copy, moments(title)[::-3]):
        before = msgspec.json.encode(match.state), match.state, match.status
        for actor in actors(match):
            asks = {ask.name: ask for ask in match.asks(actor)}
            moves = [move for name, move in ever_made.items() if name not in asks]
            moves += [Move(name, values) for name, ask in asks.items() for values in near_misses(ask)]
            for move in moves:
                try:
                    match.play(actor, move)
                except IllegalMove:
                    continue
                pytest.fail(f"{actor} got away with {move}")
        assert (msgspec.json.encode(match.state), match.state, match.status) == before


@every_table
def test_the_audience_never_changes_the_game(title):
    chance, offers = random.Random(title), 0
    alone, watched = copy(moments(title)[0]), copy(moments(title)[0])
    for entry in (entry for entry in played(title)[0] if not isinstance(entry.actor, Guest)):
        for guest, ask in product(GUESTS, watched.status.guests):
            watched.play(guest, answer(ask, chance, words_in_play(watched)))
            offers += 1
        for match in (alone, watched):
            match.play(entry.actor, entry.move) if entry.move else match.close()
        assert watched.status == alone.status
    assert offers
    assert watched.record() | {"audience": []} == alone.record() | {"audience": []}


@every_table
def test_an_answer_between_two_to_the_same_ask_can_be_dropped_from_the_log(title):
    chance, tried = random.Random(title), 0
    for match in moments(title)[::-3]:
        for actor in (actor for actor in actors(match) if actor != HOST):
            for ask in match.asks(actor):
                first, middle, last = (answer(ask, chance, words_in_play(match)) for _ in range(3))
                whole, thinned = copy(match), copy(match)
                if all(plays_in_step(whole, actor, move, match.status.step) for move in (first, middle, last)):
                    thinned.play(actor, first)
                    thinned.play(actor, last)
                    assert thinned.state == whole.state
                    tried += 1
    assert tried


def plays_in_step(match, actor, move, step):
    if match.status.step != step:
        return False
    try:
        match.play(actor, move)
    except IllegalMove:
        return False
    return True


REPLAY = """
import hashlib, sys, msgspec
from straightface.engine.match import Entry, Header, Match
from straightface.games import GAMES

for header, log in msgspec.json.decode(sys.stdin.buffer.read(), type=list[tuple[Header, list[Entry]]]):
    match, seen = Match(GAMES[header.game], header), []
    for number, entry in enumerate(log):
        match.play(entry.actor, entry.move) if entry.move else match.close()
        seen.append((match.status, match.view(number % len(header.players))))
    seen.append(Match(GAMES[header.game], header, log).record())
    print(hashlib.sha256(msgspec.json.encode(seen)).hexdigest())
"""


def test_a_replay_is_identical_in_a_second_process():
    def digest(title):
        seats, matches = len(HEADERS[title].players), moments(title)[1:]
        seen = [(match.status, match.view(number % seats)) for number, match in enumerate(matches)]
        return hashlib.sha256(msgspec.json.encode([*seen, matches[-1].record()])).hexdigest()

    stored = msgspec.json.encode([(header, played(title)[0]) for title, header in HEADERS.items()])
    hashing = {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
    other = subprocess.run([sys.executable, "-c", REPLAY], input=stored, capture_output=True, env=os.environ | hashing)
    assert other.stdout.decode().split() == list(map(digest, HEADERS)), other.stderr.decode()


def perceived(game, state, onlooker):
    """All that reaches an onlooker, down to whom the table waits for and how long."""
    match = Match.__new__(Match)
    match.state, match.status = state, game.status(state)
    public = [game.table(state), match.status.step, None if match.over else (match.status.needed, match.status.tempo)]
    if onlooker is None:
        return [*public, game.record(state)]
    if onlooker == HOST:
        return [*public, match.asks(HOST)]
    private = game.guest_own(state, onlooker.id) if isinstance(onlooker, Guest) else game.own(state, onlooker)
    return [*public, private, match.asks(onlooker)]


def leaks(game, matches):
    for match in matches:
        for onlooker in (None, *actors(match)):
            other = cases_of(game.name).disguise(match.state, onlooker)
            if perceived(game, other, onlooker) != perceived(game, match.state, onlooker):
                yield onlooker, game.table(match.state)


@pytest.mark.parametrize("title", [title for title, header in HEADERS.items() if cases_of(header.game).secrets])
def test_changing_what_somebody_must_not_know_leaves_their_view_and_asks_unchanged(title):
    assert next(leaks(moments(title)[0].game, moments(title)), None) is None


@pytest.mark.parametrize("channel", ["table", "own", "guest_own", "record", "host's asks", "tempo"])
@pytest.mark.parametrize(("name", "secret"), [(name, secret) for name in GAMES for secret in cases_of(name).secrets])
def test_a_planted_leak_is_found(name, secret, channel):
    game = GAMES[name]

    def peek(state):
        try:
            return cases_of(name).secrets[secret](state)
        except AttributeError:  # not in this phase
            return None

    def status(state):
        honest = game.status(state)
        return replace(honest, **{"tempo" if channel == "tempo" else "host": peek(state)})

    def view(state, *who):
        return getattr(game, channel)(state, *who), peek(state)

    leaky = dataclasses.replace(game, **({channel: view} if hasattr(game, channel) else {"status": status}))
    newest = (title for title, header in HEADERS.items() if (header.game, header.version) == (name, game.version))
    titles = sorted(newest, key=lambda title: len(HEADERS[title].players))
    assert any(any(leaks(leaky, moments(title)[:-1])) for title in titles)
