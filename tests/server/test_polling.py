"""Devices for which no WebSocket opens."""

import asyncio
import json

import pytest

from bench.client import Client, Refusal
from bench.polling import Polling
from straightface.server import limits
from tests.server.playing import (
    SHORT,
    ask,
    catch_up,
    come_back,
    goodbye,
    metric,
    metric_reaches,
    play_to,
    reactions,
    refusal_of,
    refused,
    shown,
)

HELLO = {"type": "hello", "protocol": 1}
CLOSED = {"line": None, "messages": []}


class Poller(Client):
    async def close(self):
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])

    async def _open(self):
        self.polling = Polling(f"{self.url}api/rooms/{self.code}", lambda data: self._hear(data.decode()))
        return self.polling.run(self.session)

    async def _send(self, message):
        self.polling.send(json.dumps(message).encode())


async def join(site, code, name):
    client = await site.connect(code, kind=Poller)
    await client.send("join", name=name)
    return client


async def mixed_table(site, other, game="perfect"):
    """Ann has a socket to the site. Ben polls it, and Cy polls the other."""
    (ann,) = await site.table(game, ["Ann"], start=False, **SHORT[game])
    table = [ann, await join(site, ann.code, "Ben"), await join(other, ann.code, "Cy")]
    await ann.send("start")
    await catch_up(table, ann)
    return table


async def post(site, code, verb, body):
    status, batch = await ask(site, "POST", f"api/rooms/{code}/poll/{verb}", json=body)
    assert status == 200
    return batch


def kinds(batch):
    return [message["type"] for message in batch["messages"]]


@pytest.fixture
async def opened(site):
    """A room's code, and a line to it on which nothing waits."""
    code, token = await site.open_room()
    first = await post(site, code, "open", HELLO | {"token": token})
    assert kinds(first) == ["welcome", "update"]
    return code, first["line"]


@pytest.mark.parametrize("game", SHORT)
async def test_a_game_with_polling_phones(site, game):
    ann, ben, _ = table = await mixed_table(site, site, game)
    with refused("host_only"):
        await ben.send("to_lobby")
    await ben._send({"type": "react", "feeling": "laugh"})
    await ben.until(lambda: reactions(ben) == [(ben.device, "laugh")])
    await play_to(table, "over")
    assert ben.parts["table"] == ann.parts["table"]


async def test_a_seat_moves_between_a_socket_and_polling(site):
    _, ben, _ = await mixed_table(site, site)
    with_socket = await site.connect(ben.code, ben.token)
    assert await goodbye(ben) == ("replaced", False)
    assert shown(with_socket) == shown(ben)
    await ben.connect()
    assert await goodbye(with_socket) == ("replaced", False)
    await metric_reaches(site, "sockets", 3)


async def test_a_command_that_is_sent_again_after_a_restart_counts_once(site):
    ann, ben, _ = table = await mixed_table(site, site)
    await ann.send("pass_host", person=ann.parts["room"]["players"][1]["id"])
    award = ben.numbered("play", step=ben.parts["turn"]["step"], actor="host", ask="award", values=[0])
    await ben.deliver(award)
    await site.stop()
    assert await goodbye(ben) == ("restarting", True)
    await site.start()
    assert await post(site, ben.code, "receive", {"line": ben.polling.line, "number": 1}) == CLOSED
    await come_back(table)
    await ben.deliver(award)
    await ben.play("host", "award", 2)
    assert ben.parts["table"]["scores"] == [1, 0, 1]


async def test_any_server_takes_any_request(serve, postgres):
    database = postgres.new_database()
    one, two = await serve(database=database), await serve(database=database)
    ann, _, cy = table = await mixed_table(one, two)
    assert [await metric(site, "sockets") for site in (one, two)] == [3, 0]

    line = (await post(two, ann.code, "open", HELLO))["line"]
    for number, (sent_to, heard_from) in enumerate([(one, two), (two, one), (two, two)], 1):
        await post(sent_to, ann.code, "send", {"line": line, "number": number, "message": {"type": "ping"}})
        assert "pong" in kinds(await post(heard_from, ann.code, "receive", {"line": line, "number": number}))
    await post(two, ann.code, "close", {"line": line})
    await metric_reaches(one, "sockets", 3)

    await one.stop()
    assert await goodbye(cy) == ("restarting", True)
    for client in table:
        client.url = two.url
    await come_back(table)
    await play_to(table, "over")


@pytest.mark.parametrize("verb", ["send", "receive"])
async def test_a_request_that_is_repeated_breaks_the_line(site, opened, verb):
    code, line = opened
    await post(site, code, "send", {"line": line, "number": 1, "message": {"type": "ping"}})
    assert kinds(await post(site, code, "receive", {"line": line, "number": 1})) == ["pong"]
    assert await post(site, code, verb, {"line": line, "number": 1, "message": {"type": "ping"}}) == CLOSED
    assert await metric(site, "sockets") == 0


async def test_a_waiting_request_is_answered_and_a_device_that_stops_asking_is_gone(serve, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.5)
    site = await serve()
    _, ben, cy = await mixed_table(site, site)
    await cy.close()
    await ben.until(lambda: not ben.parts["room"]["players"][2]["here"])
    assert await metric(site, "sockets") == 2

    line = (await post(site, ben.code, "open", HELLO))["line"]
    assert await post(site, ben.code, "receive", {"line": line, "number": 1}) == {"line": line, "messages": []}
    assert ben.connected


async def test_a_page_that_closes_is_gone_at_once(site, opened):
    code, line = opened
    waiting = asyncio.create_task(post(site, code, "receive", {"line": line, "number": 1}))
    assert await post(site, code, "close", {"line": line}) == CLOSED
    assert await waiting == CLOSED
    assert (await metric(site, "sockets"), site.context.polled) == (0, {})


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"type": "ping"}, "no_hello"),
        (HELLO | {"protocol": 2}, "wrong_protocol"),
        ([], "malformed"),
        (HELLO, "no_such_room"),
    ],
)
async def test_a_refused_hello_gets_its_goodbye(site, hello, code):
    batch = await post(site, "ABCD", "open", hello)
    assert (batch["line"], kinds(batch), batch["messages"][0]["error"]["code"]) == (None, ["goodbye"], code)
    assert await metric(site, "sockets") == 0


async def test_polls_of_lines_that_are_nowhere_soon_cost_the_database_nothing(serve, monkeypatch):
    monkeypatch.setattr(limits, "HELLOS", limits.Rate(2, 0))
    site, asked = await serve(), []

    async def owner(code):
        asked.append(code)

    monkeypatch.setattr(site.context.services.store, "owner", owner)
    for _ in range(4):
        assert await post(site, "FHKL", "receive", {"line": "unknown", "number": 1}) == CLOSED
    assert asked == ["FHKL", "FHKL"]


async def test_a_line_has_the_limits_of_a_socket(site, opened, monkeypatch):
    code, line = opened
    path = f"api/rooms/{code}/poll/send"
    large = {"line": line, "number": 1, "message": {"type": "join", "name": "a" * (limits.MESSAGE_BYTES + 200)}}
    assert await refusal_of(site, "POST", path, json=large) == (413, "too_large")
    assert await refusal_of(site, "POST", path, json={"line": 1}) == (400, "malformed")
    assert await refusal_of(site, "POST", path, headers={"Origin": "http://elsewhere.test"}) == (403, "foreign_origin")

    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(0, 0))
    monkeypatch.setattr(limits, "OVERRUN", limits.Rate(0, 0))
    flooder = await site.connect(code, kind=Poller)
    with refused("too_fast"):
        await flooder.query("ping")
    assert await goodbye(flooder) == ("too_fast", True)

    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 1)
    with pytest.raises(Refusal, match="too_many_sockets"):
        await site.connect(code, kind=Poller)
