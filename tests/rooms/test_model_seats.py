"""A seat that a language model plays: what it is asked, when it moves, and who moves when it does not."""

import random
import re

import msgspec
import pytest

from straightface import pace
from straightface.bots.model import ModelServer
from straightface.engine.asks import Move, needed
from straightface.games import GAMES
from straightface.rooms import pacing
from straightface.rooms.commands import AddBot, Play
from straightface.rooms.model_seats import MOST_MODELS, ModelOffer
from straightface.server.runtime.bot_seats import bot_move
from tests.conformance.cases import cases_of
from tests.matches import ANN, BEN, NAMES, answer, asked, refused
from tests.model_stand_in import PATIENCE
from tests.rooms.party import Party

OFFER = ModelOffer("parrot", None)
A_MOMENT = 6  # the longest that a bot takes


def with_a_model(game, people=1, **settings):
    party = Party(game, people, bot_move, model=OFFER).configure(settings=settings)
    party.host(AddBot, model=True)
    return party


def suggest(party, *values):
    (question,) = party.room.questions()
    party.room.suggest(question, Move(question.ask.name, values) if values else None)


def bluff_of_the_model(party):
    return party.match.view(BEN).own.bluff


def test_only_a_server_with_a_model_seats_one_and_only_a_few():
    with refused("no_model"):
        Party("forgery").host(AddBot, model=True)
    party = with_a_model("forgery")
    for _ in range(MOST_MODELS - 1):
        party.host(AddBot, model=True)
    with refused("too_many_models"):
        party.host(AddBot, model=True)
    party.host(AddBot)
    assert [(player.bot, player.model) for player in party.view.players[-2:]] == [("normal", True), ("normal", False)]


def test_a_quick_answer_takes_a_bots_moment_and_a_slow_one_is_waited_for():
    quick, slow = (with_a_model("forgery").start() for _ in range(2))
    suggest(quick, "a tiny hat")
    quick.wait(1.9)
    assert (bluff_of_the_model(quick), quick.room.questions()) == (None, [])
    quick.wait(A_MOMENT)
    slow.wait(30)
    assert bluff_of_the_model(slow) is None
    suggest(slow, "a tiny hat")
    slow.wait(0)
    assert bluff_of_the_model(quick) == bluff_of_the_model(slow) == "a tiny hat"


def test_the_built_in_bot_moves_as_soon_as_the_model_has_failed():
    party = with_a_model("forgery").start()
    party.wait(10)
    suggest(party)
    party.wait(0)
    assert bluff_of_the_model(party)


def test_it_moves_just_before_the_time_is_up_and_a_late_answer_is_dropped():
    party = with_a_model("forgery", writing_time=10).start()
    (late,) = party.room.questions()
    party.wait(10 - pacing.LAST_CALL - 0.1)
    assert bluff_of_the_model(party) is None
    party.wait(0.2)
    assert bluff_of_the_model(party)
    party.wait(1)
    party.room.suggest(late, Move("bluff", ("too late",)))
    assert [question.ask.name for question in party.room.questions()] == ["vote"]


@pytest.mark.parametrize("game", GAMES)
def test_a_model_that_never_answers_stalls_no_game(game):
    party = with_a_model(game, 2, **cases_of(game).short).start()
    while party.room.stage == "play":
        party.answer(*[seat for seat in party.waiting if seat < 2][:1])
        if party.room.stage == "play" and not {ANN, BEN} & {*party.waiting}:
            step = party.step
            party.wait(pacing.OVERDUE)
            assert party.step != step


def test_nothing_is_asked_while_time_stands_still():
    party = with_a_model("forgery").start().configure(paused=True)
    assert party.room.questions() == []
    party.configure(paused=False)
    assert len(party.room.questions()) == 1
    party.drop(*party.phones)
    assert party.room.questions() == []


def test_after_a_restart_without_the_model_its_moves_stand_and_the_built_in_bot_goes_on():
    party = with_a_model("forgery").start()
    suggest(party, "a tiny hat")
    party.wait(A_MOMENT)
    party.model = None
    party.restart()
    party.back(party.phones[ANN])
    assert bluff_of_the_model(party) == "a tiny hat"
    party.answer(ANN)
    party.wait(3 + A_MOMENT)
    assert (party.table.step, party.waiting, party.room.questions()) == ("vote", (ANN,), [])


def to_the_models_story(party):
    party.start().move_on()  # Ann lets her turn go
    suggest(party, 3)
    party.wait(A_MOMENT)
    party.play(ANN, "situation", "B")
    assert party.room.questions() == []  # it takes no model to begin
    party.wait(A_MOMENT)
    return party


def test_in_nonsense_it_types_a_story_on_its_neighbours_situation_and_has_no_say_in_objections():
    party = to_the_models_story(with_a_model("nonsense"))
    (question,) = party.room.questions()
    (secret,) = question.view.own.words
    assert (party.view.settings.typed, question.ask.name) == (True, "story")
    assert question.view.table.situation == party.table.situation
    suggest(party, f"Once upon a {secret.word}.")
    party.wait(A_MOMENT)
    party.answer(ANN)
    party.play(ANN, "reveal")  # she need not wait for it
    assert (party.table.points, [*asked(party.match, BEN)]) == ((0, 50), ["next"])
    party.play(ANN, "object", "foul")
    party.play(ANN, "judge", "yes")
    assert (party.table.step, party.table.foul) == ("verdict", True)


@pytest.mark.parametrize("together", [False, True])
def test_a_story_that_it_fails_to_write_is_improvised_with_its_words(together):
    party = with_a_model("nonsense", together=together).start()
    while (party.table.step, party.table.teller) != ("verdict", BEN):
        for question in party.room.questions():
            party.room.suggest(question, None)
        party.answer(ANN) if ANN in party.waiting else party.wait_for_a_tick()
    assert [word.said for word in party.table.words] == [True]


def test_the_lobbys_estimate_counts_its_turns():
    listening = Party("nonsense", 1, bot_move)
    listening.host(AddBot)
    stories = [
        sum(step.ask == "story" for step in pace.walk(pace.Table.of(party.room.roster)))
        for party in (listening, with_a_model("nonsense"))
    ]
    assert stories == [4, 8]


def texts_in(*things):
    """Every card and every answer in these tests is twelve consonants."""
    return set(re.findall("[b-df-hj-np-rtvw]{12}", msgspec.json.encode(things).decode()))


@pytest.mark.parametrize(
    ("game", "settings"), [*((game, {}) for game in GAMES), ("nonsense", {"together": True, "bots_tell": True})]
)
def test_no_request_holds_a_name_or_a_secret_of_another_seat(stand_in, game, settings):
    party, chance, kept = with_a_model(game, 2, **cases_of(game).short, **settings), random.Random(1), set()
    party.host(AddBot)
    party.start()
    others = (ANN, BEN, 3)
    with ModelServer(stand_in.endpoint()) as server:
        while party.room.stage == "play":
            match, step = party.match, party.step
            for seat in (ANN, BEN):  # they go first, so that they have the most to hide
                drafts = [ask for ask in match.asks(seat) if ask.name in ("draft", "notes")]
                for ask in filter(None, (*drafts, needed(match.asks(seat)))):
                    if party.step == step:
                        move = answer(msgspec.structs.replace(ask, least=max(ask.least, ask.kind == "write")), chance)
                        party.send(party.phones[seat], Play, step, seat, move.ask, move.values)
            for question in party.room.questions():
                party.room.suggest(question, server.ask("m", question.view, question.ask).result(PATIENCE).move)
                secrets = texts_in([(match.view(seat).own, match.asks(seat)) for seat in others])
                secrets -= texts_in(match.view(None), question.ask)
                request = stand_in.requests[-1]
                assert texts_in(request) <= texts_in(question.view, question.ask)
                assert not texts_in(request) & secrets
                assert not re.search(rf"\b({'|'.join(NAMES)}|FHKL)\b", str(request))
                kept |= secrets
            if party.step == step:
                party.wait_for_a_tick()
    assert len(kept) > 3
    assert len(stand_in.requests) > 3
