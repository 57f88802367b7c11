"""Playing at a table of clients, one move at a time, and looking at what they are shown."""

import asyncio
from contextlib import contextmanager, suppress
from random import Random

import pytest
from aiohttp import ClientError
from prometheus_client.parser import text_string_to_metric_families

from bench.client import PATIENCE, Refusal
from straightface.games import GAMES
from tests.matches import shortest

SHORT = {game: shortest(game) for game in GAMES}
GROUP = "a-group-of-old-friends-0001"


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


def step(client):
    return client.parts["table"]["step"]


def shown(client):
    """The match as this client sees it."""
    return {part: client.parts[part] for part in ("table", "turn", "you")}


def replies(client, kind):
    return [reply for reply in client.replies if reply["type"] == kind]


def due(clients):
    """The first client that owes a move, and such a move."""
    chance = Random(clients[0].parts["turn"]["step"])
    return next((client, move) for client in clients if (move := client.next_move(chance)))


async def catch_up(clients, leader):
    for client in clients:
        await client.catch_up(leader)


async def move(clients):
    """Make a move that is owed or, where only time is awaited, let it pass. The host need not sit through a show."""
    turn = clients[0].parts["turn"]
    if not any(client.next_move(Random()) for client in clients):
        if clients[0].parts["host"] and not turn["waiting"]:
            with suppress(Refusal):  # time was quicker
                await clients[0].send("move_on", step=turn["step"])
        await clients[0].until(lambda: clients[0].parts["turn"] != turn)
        await catch_up(clients, clients[0])
        return
    client, fields = due(clients)
    await client.send("play", **fields)
    await catch_up(clients, client)


async def play_to(clients, goal):
    while step(clients[0]) != goal:
        if (goal, step(clients[0])) == ("hearing", "verdict"):
            await clients[1].play(1, "object", "foul")
            await catch_up(clients, clients[1])
        else:
            await move(clients)


async def records(client):
    return (await client.query("get_records"))["records"]


async def goodbye(client):
    """The code with which the socket is closed, and whether the client is told to try again."""
    await client.until(lambda: not client.connected)
    (message,) = replies(client, "goodbye")
    return message["error"]["code"], message["retry"]


async def come_back(clients):
    """Connect again as a phone does, until it works."""
    async with asyncio.timeout(PATIENCE):
        for client in clients:
            while not await _reconnects(client):  # noqa: ASYNC110 - there is nothing to wait on but the next try
                await asyncio.sleep(0.1)


async def _reconnects(client):
    try:
        await client.connect()
    except (ClientError, ConnectionError):
        return False
    except Refusal:
        if not replies(client, "goodbye")[0]["retry"]:
            raise
        return False
    return True


async def ask(site, method, path, **options):
    """The status and the body of an answer, decoded if it is JSON."""
    async with site.session.request(method, site.url + path, **options) as response:
        is_json = response.content_type == "application/json"
        return response.status, await (response.json() if is_json else response.read())


async def refusal_of(site, method, path, **options):
    status, body = await ask(site, method, path, **options)
    return status, body["error"]["code"] if status >= 400 else None


async def metric(site, name, **labels):
    _, text = await ask(site, "GET", "metrics")
    samples = (sample for family in text_string_to_metric_families(text.decode()) for sample in family.samples)
    return sum(sample.value for sample in samples if (sample.name, sample.labels) == (f"straightface_{name}", labels))


async def metric_reaches(site, name, value):
    async with asyncio.timeout(PATIENCE):
        while await metric(site, name) != value:  # noqa: ASYNC110 - metrics can only be polled
            await asyncio.sleep(0.02)


def terms_csv(count, mark="own"):
    return "term,explanation\n" + "".join(f"{mark}term{n:03}x,the {mark} sense {n:03} of it\n" for n in range(count))


async def upload(site, name, text, group=GROUP):
    headers = {"Authorization": f"Bearer {group}"}
    return await ask(site, "PUT", "api/deck", params={"name": name}, data=text, headers=headers)


async def react(client, *feelings):
    """It returns once the server has dealt with them."""
    pongs = client.replies.count({"type": "pong"})
    for feeling in feelings:
        await client.socket.send_json({"type": "react", "feeling": feeling})
    await client.socket.send_json({"type": "ping"})
    await client.until(lambda: client.replies.count({"type": "pong"}) > pongs)


def reactions(client):
    return [(reply["device"], reply["feeling"]) for reply in client.replies if reply["type"] == "reaction"]
