"""Send a real server bad messages and requests while a game stands in mid-turn, and see that nothing comes of it.

Every connection claims an address of its own, through a proxy that the server is told to trust, so that the garbage
meets the parsers and the rules rather than the rate limits. Linux only, for the memory cap.
"""

import argparse
import asyncio
import json
import resource
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

from bench import machine, mutations
from bench.client import PATIENCE, Client, Json, open_room
from bench.failure import Failed
from bench.processes import Server
from straightface.engine.errors import Refused
from straightface.games import GAMES
from straightface.rooms import commands
from straightface.rooms.pacing import OVERDUE
from straightface.server.sockets import protocol

MEMORY_CAP = 512 * 2**20
SHARES = {"player": 0.2, "stranger": 0.2, "host": 0.15, "forger": 0.1, "hello": 0.1, "http": 0.25}
A_SOCKET = 80  # messages; within its allowance
LAST_WORD = {"type": "move_on", "n": 2**53 - 1, "step": "none"}  # refused by the room, after all that came before it
LIMITED = {"too_fast", "too_many_guesses", "too_many_sockets", "too_many_rooms", "busy", "429"}
SEAT = 2  # the bad player's


@dataclass
class Report:
    sent: Counter[str] = field(default_factory=Counter)  # by sender
    answers: Counter[str] = field(default_factory=Counter)  # by refusal code or HTTP status
    by_forgery: Counter[str] = field(default_factory=Counter)  # the answers to spoiled moves of that game
    faults: list[str] = field(default_factory=list)
    peak_mib: float = 0

    @property
    def reached(self) -> int:
        """How many are known to have got past the rate limits."""
        return self.sent.total() - sum(self.answers[answer] for answer in (*LIMITED, "unanswered"))


class Flood:
    def __init__(self, server: Server, session: ClientSession, table: list[Client], seed: int) -> None:
        self.report = Report()
        self._server, self._session, self._seed = server, session, seed
        self._code, self._token = table[SEAT].code, table[SEAT].token
        self._step: str = table[0].parts["turn"]["step"]
        self._person: int = table[0].parts["room"]["players"][SEAT]["id"]
        self._seat = asyncio.Lock()  # a second socket with its token would replace the first

    async def work(self, jobs: Iterator[tuple[int, tuple[str, int]]]) -> None:
        for number, (sender, count) in jobs:
            chance, address = Random(f"{self._seed}/{number}"), str(IPv4Address("10.0.0.0") + number)
            self.report.sent[sender] += count
            match sender:
                case "http":
                    await self._request(mutations.request(chance, self._code, address))
                case "hello":
                    await self._hello(chance, address)
                case "host":  # of a room of its own, where a spoiled command may well be obeyed
                    opening = _opening(chance.choice([None, *GAMES]))
                    messages = [*_numbered(opening), *self._messages(chance, count, "1.0")]
                    await self._talk(*await self._own_room(address), address, messages)
                case "forger":  # likewise, with spoiled answers to the asks of Forgery
                    answers = await self._talk(*await self._own_room(address), address, _forged(chance, count))
                    self.report.by_forgery += answers
                case "stranger":
                    await self._talk(self._code, None, address, self._forbidden(chance, count))
                case "player":
                    async with self._seat:
                        await self._talk(self._code, self._token, address, self._forbidden(chance, count))

    def _messages(self, chance: Random, count: int, step: str) -> list[bytes]:
        return [mutations.spoiled_json(chance, mutations.command(chance, 100 + n, step)) for n in range(count)]

    def _forbidden(self, chance: Random, count: int) -> list[bytes]:
        messages: list[bytes] = []
        while missing := count - len(messages):
            messages += (data for data in self._messages(chance, missing, self._step) if not self._may_be_legal(data))
        return messages

    def _may_be_legal(self, data: bytes) -> bool:
        """Spoiling can leave a command that anyone may give, and those would rightly change the room."""
        with suppress(Refused):
            match protocol.decode(data):
                case commands.Join() | commands.AskForSeat():
                    return True
                case commands.Leave(person=person) | commands.Rename(person=person):
                    return person == self._person
                case commands.Play(step=step, actor=actor, ask="bluff", values=(0 | 1 | 2,)):
                    return (step, actor) == (self._step, SEAT)
        return False

    async def _own_room(self, address: str) -> tuple[str, str]:
        async with ClientSession(headers={"X-Forwarded-For": address}) as session:
            return await open_room(session, self._server.url, "perfect")

    async def _connect(self, code: str, address: str) -> ClientWebSocketResponse:
        url = f"{self._server.url}api/rooms/{code}/socket"
        return await self._session.ws_connect(url, headers={"X-Forwarded-For": address})

    async def _talk(self, code: str, token: str | None, address: str, messages: list[bytes]) -> Counter[str]:
        """The codes of the refusals, which are counted in the report too."""
        answers = Counter[str]()
        async with await self._connect(code, address) as socket, asyncio.timeout(PATIENCE):
            await socket.send_json({"type": "hello", "protocol": 1, "token": token})
            for data in messages:  # as text, what is not UTF-8 would end the socket; that is left to `_hello`
                await socket.send_frame(data, WSMsgType.TEXT if data.isascii() else WSMsgType.BINARY)
            await socket.send_json(LAST_WORD)
            async for frame in socket:
                answer = frame.json()
                if answer.get("n") == LAST_WORD["n"]:
                    break
                if "error" in answer:
                    answers[answer["error"]["code"]] += 1
            else:
                answers["unanswered"] += len(messages)
        self.report.answers += answers
        return answers

    async def _hello(self, chance: Random, address: str) -> None:
        data = mutations.spoiled_json(chance, chance.choice([mutations.HELLO, mutations.command(chance, 1, "1.0")]))
        async with await self._connect(self._code, address) as socket:
            with suppress(ConnectionError):  # one that is too large is cut off half-way
                await socket.send_frame(data * chance.choice([1] * 50 + [400]), WSMsgType.TEXT)
            frame = await socket.receive(PATIENCE)
            answer: Json = frame.json() if frame.type is WSMsgType.TEXT else {"type": "closed"}
            self.report.answers[answer["error"]["code"] if "error" in answer else answer["type"]] += 1

    async def _request(self, data: bytes) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._server.port)
        writer.write(data)
        line = b""
        with suppress(OSError):  # the server rightly waits for the rest of a request that breaks off
            line = await asyncio.wait_for(reader.readline(), 1)
        writer.transport.abort()
        status = line[9:12].decode() or "unanswered"
        self.report.answers[status] += 1
        if status.startswith("5"):
            self.report.faults.append(f"{status} for {data[:300]!r}")


def _opening(game: str | None) -> list[Json]:
    """Good commands, which leave a host in a lobby with two bots, or in a match with them."""
    steps: list[Json] = [{"type": "join", "name": "Mal"}, {"type": "add_bot"}, {"type": "add_bot"}]
    return [*steps, {"type": "start", "game": game}] if game else steps


def _numbered(steps: list[Json]) -> list[bytes]:
    return [json.dumps({"n": n} | step).encode() for n, step in enumerate(steps, 1)]


def _forged(chance: Random, count: int) -> list[bytes]:
    """So many spoiled moves, shared among the writing, the vote and the reveal. The host ends each step."""
    messages, steps = _numbered(_opening("forgery")), len(mutations.FORGERY_MOVES)
    for step in range(steps):
        for _ in range(step, count, steps):
            move = mutations.forgery_move(chance, len(messages) + 1, step)
            messages.append(mutations.with_spoiled_values(chance, move))
        messages.append(json.dumps({"type": "move_on", "n": len(messages) + 1, "step": f"1.{step}"}).encode())
    return messages


def _jobs(count: int, seed: int) -> list[tuple[str, int]]:
    """Who sends how many on each connection."""
    jobs = []
    for sender, share in SHARES.items():
        total, size = round(count * share), 1 if sender in ("hello", "http") else A_SOCKET
        jobs += [(sender, min(size, total - start)) for start in range(0, total, size)]
    Random(seed).shuffle(jobs)
    return jobs


async def _seat_three(session: ClientSession, url: str) -> list[Client]:
    """A game of Perfect in which both Bluffers still owe a card."""
    code, token = await open_room(session, url, "perfect")
    table = [await Client(session, url, code, known).connect() for known in (token, None, None)]
    for client, name in zip(table, ("Ann", "Ben", "Mal"), strict=True):
        await client.send("join", name=name)
    await table[0].send("start")
    await table[0].play(0, "roll")
    return table


async def _restart_the_step_clock(host: Client) -> None:
    """Or on a slow machine the step would become overdue, and any player could rightly move on."""
    for quizmaster in (True, False):
        await host.send("configure", quizmaster=quizmaster)


async def _snapshot(table: list[Client]) -> list[Json]:
    for client in table:
        await client.connect()

    def settled() -> bool:
        room = table[0].parts["room"]
        return not room["screens"] and all(player["here"] for player in room["players"])

    await table[0].until(settled)
    seen = [client.parts | {"room": table[0].parts["room"]} for client in table]
    del seen[0]["ack"]  # the host's own commands go on
    return [*seen, await table[0].query("get_records")]


async def run(count: int, seed: int) -> Report:
    with TemporaryDirectory() as folder, Server(Path(folder) / "games.db", "--trusted-proxy", "127.0.0.1") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        try:
            async with ClientSession() as session:
                return await _flood(server, session, _jobs(count, seed), seed)
        except Exception as error:
            error.add_note(f"The server's exit status is {server.process.poll()}, and it printed:\n{server.log}")
            raise


async def _flood(server: Server, session: ClientSession, jobs: list[tuple[str, int]], seed: int) -> Report:
    table = await _seat_three(session, server.url)
    before = await _snapshot(table)
    flood, queue = Flood(server, session, table, seed), enumerate(jobs)
    async with asyncio.TaskGroup() as tasks:
        working = [tasks.create_task(flood.work(queue)) for _ in range(16)]
        while (await asyncio.wait(working, timeout=OVERDUE / 4))[1]:
            await _restart_the_step_clock(table[0])

    report = flood.report
    if not (table[0].connected and table[1].connected):
        report.faults.append("an honest player was dropped")
    if (after := await _snapshot(table)) != before:
        report.faults.append(f"the game changed from {json.dumps(before)} to {json.dumps(after)}")
    await table[1].play(1, "bluff", 0)
    if logged := server.log.partition("Press Ctrl-C to stop.\n")[2]:
        report.faults.append(f"the server logged:\n{logged}")
    report.peak_mib = machine.peak_mib(server.process.pid)
    for client in table:
        await client.close()
    return report


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench garbage", description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    report = asyncio.run(run(options.count, options.seed))
    for title, counts in (
        ("Sent", report.sent),
        ("Answers", report.answers),
        ("Of them in Forgery", report.by_forgery),
    ):
        print(f"{title}:", ", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    print(f"{report.reached:,} of {report.sent.total():,} got past the rate limits and were dealt with.")
    print(f"The server's memory peaked at {report.peak_mib:.0f} MiB, under a cap of {MEMORY_CAP // 2**20}.")
    if report.faults:
        raise Failed("\n".join(report.faults))
    print("No 5xx, nothing in the log, and no change to the game.")


if __name__ == "__main__":
    main()
