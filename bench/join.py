"""How soon a phone on a slow line shows the name field, and how many requests it makes up to the first turn."""

import argparse
import asyncio
from dataclasses import dataclass
from statistics import median

from aiohttp import ClientSession
from playwright.async_api import BrowserContext, async_playwright

from bench import machine
from bench.chromium import HOST, launch
from bench.client import Client, open_room
from bench.failure import Failed
from bench.processes import Server
from bench.slow_line import Line, slow_line
from straightface.games import GAMES

ROUND_TRIP, BITS_A_SECOND = 0.15, 1_600_000
MOST_SECONDS = 1.8
MOST_REQUESTS = {"first": 30, "second": 6}

# From the start of the navigation to the first frame that has the field.
NOTE_NAME_FIELD = """window.nameFieldShown = new Promise((resolve) => {
  const isThere = () => document.querySelector("input[name=name]");
  const look = () => (isThere() ? resolve(performance.now()) : requestAnimationFrame(look));
  look();
});"""


@dataclass
class Visit:
    seconds: float
    requests: list[str]
    kib: float


async def visit(phone: BrowserContext, line: Line, url: str, game: str) -> Visit:
    """Scan a TV's code, join first, and so as the host, who needs the most, and start the game for three."""
    async with ClientSession() as session:
        code, token = await open_room(session, url, game)
        tv = await Client(session, url, code, token).connect(screen=True)
        asked, carried = len(line.requests), line.down.carried
        page = await phone.new_page()
        await page.add_init_script(NOTE_NAME_FIELD)
        await page.goto(f"http://{HOST}:{line.port}/{code}", wait_until="commit")
        await page.locator("input[name=name]").fill("Ann")
        seconds = await page.evaluate("nameFieldShown") / 1000
        await page.keyboard.press("Enter")
        await page.locator(".lobby").wait_for()
        friends = [await Client(session, url, code).connect() for _ in range(2)]
        for friend, name in zip(friends, ("Ben", "Cy"), strict=True):
            await friend.send("join", name=name)
        await page.wait_for_load_state("networkidle")
        await page.get_by_role("button", name="Start the game").click()
        await page.locator(f".{game}-layout").wait_for()
        await page.close()
        for client in (tv, *friends):
            await client.close()
    return Visit(seconds, line.requests[asked:], (line.down.carried - carried) / 1024)


async def measure(runs: int) -> dict[tuple[str, str], list[Visit]]:
    visits: dict[tuple[str, str], list[Visit]] = {(game, which): [] for game in GAMES for which in MOST_REQUESTS}
    async with async_playwright() as playwright, await launch(playwright) as browser:
        for game in [*GAMES] * runs:
            with machine.folder_on_disk() as folder, Server(folder / "rooms") as server:
                async with (
                    slow_line(server.port, ROUND_TRIP, BITS_A_SECOND) as line,
                    await browser.new_context(viewport={"width": 390, "height": 844}, locale="en-GB") as phone,
                ):
                    for which in MOST_REQUESTS:
                        visits[game, which].append(await visit(phone, line, server.url, game))
    return visits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--list", action="store_true", help="name each request")
    flags = parser.parse_args()
    missed = []
    for (game, which), visits in asyncio.run(measure(flags.runs)).items():
        times, longest = [each.seconds for each in visits], max(visits, key=lambda each: len(each.requests))
        print(
            f"{game}, {which} visit: name field in {median(times):.2f} s ({min(times):.2f} to {max(times):.2f}), "
            f"{len(longest.requests)} requests and {longest.kib:.0f} KiB up to the first turn"
        )
        if flags.list:
            print("".join(f"  {path}\n" for path in longest.requests))
        if median(times) > MOST_SECONDS:
            missed.append(f"{game}'s {which} visit takes more than {MOST_SECONDS} s")
        if len(longest.requests) > MOST_REQUESTS[which]:
            missed.append(f"{game}'s {which} visit makes more than {MOST_REQUESTS[which]} requests")
    if missed:
        raise Failed("; ".join(missed))
