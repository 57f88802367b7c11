"""A player that takes the first thing on offer, to the end of a match.

Usage: python client.py http://localhost:8000/ CODE NAME
"""

import asyncio
import sys
from itertools import count
from typing import Any

import aiohttp


async def play(url: str, code: str, name: str) -> None:
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}api/rooms/{code}/socket") as socket:
        await socket.send_json({"type": "hello", "protocol": 1})
        numbers = count(1)
        await socket.send_json({"type": "join", "n": next(numbers), "name": name})
        view: dict[str, Any] = {}
        answered = set()
        async for frame in socket:
            message = frame.json()
            if message["type"] == "goodbye":
                sys.exit(message["error"]["message"])
            if message["type"] == "refused":
                print(message["error"]["message"])
            if message["type"] != "update":
                continue
            view |= message  # an update holds only the parts that have changed
            if view["room"]["stage"] == "over":
                print("Final scores:", view["table"]["scores"])
                return
            for seat in view["you"]["seats"]:
                ask = next((ask for ask in seat["asks"] if not ask["optional"]), None)
                if ask and (turn := (view["turn"]["step"], seat["seat"])) not in answered:
                    answered.add(turn)
                    values = [option["value"] for option in ask["options"][: ask["least"]]]
                    if ask["kind"] == "write":
                        values = [f"Something that {name} made up"] * ask["least"]
                    move = {"step": view["turn"]["step"], "actor": seat["seat"], "ask": ask["name"], "values": values}
                    await socket.send_json({"type": "play", "n": next(numbers), **move})


if __name__ == "__main__":
    asyncio.run(play(*sys.argv[1:]))
