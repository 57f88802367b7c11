"""A language model at a real table, with a stand-in for its server."""

import asyncio
from dataclasses import replace

import pytest

from straightface.bots import model
from straightface.games import GAMES
from straightface.rooms import pacing
from straightface.server import limits
from straightface.server.config import ModelChoice
from straightface.server.runtime import consulting
from tests.model_stand_in import PATIENCE, answering, hanging, saying
from tests.server.playing import SHORT, come_back, metric, move, records, refused


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch):
    monkeypatch.setattr(pacing, "bot_delay", lambda status, seat: 0)
    monkeypatch.setattr(model, "BREATHER_SECONDS", 0)


async def table(site, game="forgery", names=("Ann",), **settings):
    """The model has the last seat."""
    clients = await site.table(game, names, start=False, **settings)
    await clients[0].send("add_bot", model=True)
    await clients[0].send("start")
    for client in clients:
        await client.until(lambda client=client: client.parts["turn"])
    return clients


async def has_moved(host):
    await host.until(lambda: len(host.parts["room"]["players"]) - 1 not in host.parts["turn"]["waiting"])


async def play_out(clients):
    host = clients[0]
    while host.parts["room"]["stage"] == "play":
        if host.parts["table"]["step"] in ("roll", "read", "reveal", "points", "verdict", "standings"):
            await host.send("move_on", step=host.parts["turn"]["step"])
        elif len(clients) in host.parts["turn"]["waiting"]:
            await host.until(lambda turn=host.parts["turn"]: host.parts["turn"] != turn)
        else:
            for client in clients:
                await client.catch_up(host)
            await move(clients)
    return (await records(host))[-1]


@pytest.mark.parametrize("game", GAMES)
async def test_it_plays_a_whole_game_which_replays_without_it(serve, stand_in, game):
    site = await serve(model=stand_in.choice())
    clients = await table(site, game, ("Ann", "Ben"), **SHORT[game])
    record = await play_out(clients)
    assert await metric(site, "model_moves_total", outcome="answered") == len(stand_in.requests) >= 2
    if own := {"forgery": "the model's own bluff", "nonsense": "the model's own story"}.get(game):
        assert own in str(record)

    calls = len(stand_in.requests)
    await site.stop()
    site.config = replace(site.config, model=None)
    await site.start()
    await come_back(clients)
    assert (await records(clients[0]), len(stand_in.requests)) == ([record], calls)


@pytest.mark.parametrize(
    "behaviour",
    [answering(429), answering(500), saying(""), saying("x" * 100_000), saying('{"vote": "Z", "bluff": 1e999}')],
    ids=["429", "500", "empty", "overlong", "illegal"],
)
async def test_after_two_bad_answers_the_built_in_bot_moves(serve, stand_in, behaviour, caplog):
    stand_in.otherwise = behaviour
    site = await serve(model=stand_in.choice(key="sesame"))
    (turn,) = (await play_out(await table(site, turns=1)))["turns"]
    assert [request.ask for request in stand_in.requests] == ["bluff", "bluff", "vote", "vote"]
    assert ([1] in [answer["by"] for answer in turn["answers"]], turn["votes"][1] is not None) == (True, True)
    assert (caplog.text.count("a built-in bot makes it"), "too slow" in caplog.text) == (2, False)
    assert not [secret for secret in ("sesame", turn["term"]) if secret in caplog.text]


async def test_a_model_that_has_kept_a_table_waiting_is_left_alone_for_a_while(serve, stand_in, monkeypatch):
    stand_in.otherwise = hanging
    site = await serve(model=stand_in.choice(seconds=0.3))
    await play_out(await table(site, turns=2))
    outcomes = [await metric(site, "model_moves_total", outcome=outcome) for outcome in ("failed", "not_asked")]
    assert outcomes == [1, 3]

    later = consulting.monotonic() + limits.MODEL_REST_SECONDS
    monkeypatch.setattr(consulting, "monotonic", lambda: later)
    await has_moved(*await table(site))
    assert await metric(site, "model_moves_total", outcome="failed") == 2


async def test_the_room_goes_on_while_it_thinks_and_a_call_ends_with_its_step_or_the_server(serve, stand_in):
    stand_in.otherwise = hanging
    site = await serve(model=stand_in.choice())
    (ann,) = await table(site)
    await asyncio.to_thread(stand_in.await_requests, 1)
    await ann.play(0, "bluff", "a tiny hat")
    await ann.send("move_on", step=ann.parts["turn"]["step"])
    assert await asyncio.to_thread(stand_in.hung_up.acquire, timeout=PATIENCE)
    await asyncio.to_thread(stand_in.await_requests, 2)
    await site.stop()
    assert await asyncio.to_thread(stand_in.hung_up.acquire, timeout=PATIENCE)
    assert [request.ask for request in stand_in.requests] == ["bluff", "vote"]


async def test_a_model_that_the_table_gave_up_on_after_a_whole_try_is_left_alone_too(serve, stand_in, monkeypatch):
    stand_in.otherwise = hanging
    site = await serve(model=stand_in.choice())
    (ann,) = await table(site)
    await asyncio.to_thread(stand_in.await_requests, 1)
    later = consulting.monotonic() + PATIENCE
    monkeypatch.setattr(consulting, "monotonic", lambda: later)
    await ann.send("move_on", step=ann.parts["turn"]["step"])
    await has_moved(ann)
    assert [await metric(site, "model_moves_total", outcome=each) for each in ("broken_off", "not_asked")] == [1, 1]


@pytest.mark.parametrize(("limit", "calls"), [("MODEL_MOVES_IN_A_ROOM", 4), ("MODEL_MOVES", 2)])
async def test_a_host_cannot_run_up_calls(serve, stand_in, monkeypatch, limit, calls):
    monkeypatch.setattr(limits, limit, limits.Rate(2, 0))
    site = await serve(model=stand_in.choice())
    for _ in range(2):
        (ann,) = await table(site)
        for _ in range(4):
            await has_moved(ann)
            await ann.play("host", "void")
    assert len(stand_in.requests) == calls


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("http://localhost:1/v1", None),
        ("http://[::1]:1/v1", None),
        ("https://models.invalid/team/v1", "models.invalid"),
    ],
)
async def test_devices_are_told_where_words_go_and_nothing_more(serve, url, host):
    site = await serve(model=ModelChoice(model.Endpoint(url, "sesame"), "parrot"))
    (ann,) = await site.table("forgery", ["Ann"], start=False)
    assert ann.parts["room"]["model"] == {"name": "parrot", "host": host}
    assert "sesame" not in str([ann.parts, ann.replies, site.config])


async def test_no_player_can_choose_a_model_or_seat_one_that_is_not_offered(site):
    (ann,) = await site.table("forgery", ["Ann"], start=False)
    assert ann.parts["room"]["model"] is None
    with refused("no_model"):
        await ann.send("add_bot", model=True)
    for kind, fields in (("add_bot", {"model": "another"}), ("configure", {"model_url": site.url})):
        with refused("malformed"):
            await ann.send(kind, **fields)
