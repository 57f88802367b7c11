"""A match of which a few devices are pages, to be looked at, while socket clients play the rest."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from playwright.async_api import Page

from bench.client import PATIENCE
from straightface.server import limits
from tests.browser.autoplay import set_autoplay
from tests.browser.devices import SIZES, Devices
from tests.browser.tour.casts import Cast
from tests.browser.wording import wording
from tests.site import Site

BACK_TO_TOP = """async () => {
    await new Promise((done) => {
        requestAnimationFrame(() => setTimeout(done));
        setTimeout(done, 5000);  // `evaluate` has no time limit, and a frame is not promised
    });
    for (const each of [window, ...document.querySelectorAll("dialog")]) each.scrollTo(0, 0);
}"""


async def resize(page, size):
    width, height = SIZES[size]
    await page.set_viewport_size({"width": width, "height": height})
    await page.evaluate(BACK_TO_TOP)


@dataclass
class Tour:
    site: Site
    devices: Devices
    language: str
    cast: Cast
    look: Callable[[str, Page], Awaitable[None]]  # given a screen's name, which ends in "-tv" on the TV

    async def page(self, size="phone"):
        page = await self.devices.new(size, locale=self.language)
        await set_autoplay(page, allowed=not self.cast.worst_case)
        return page

    def button(self, scope, key, **values):
        return scope.get_by_role("button", name=wording(self.language, key, **values), exact=True)

    async def tap(self, scope, key, **values):
        await self.button(scope, key, **values).first.click()

    async def open_room(self, game, **settings):
        """A client with the host's controls and no seat."""
        director = await self.site.connect(*await self.site.open_room(game, language=self.language))
        await director.send("configure", settings=settings)
        return director

    async def table(self, game, *, seats=None, start=True, **settings):
        """With the whole cast, or with so many `seats`."""
        director = await self.open_room(game, **settings)
        clients = [await self.site.join(director.code, name) for name in self.cast.seated(seats)]
        guest = await self.site.join(director.code, self.cast.guest, audience=True)
        if start:
            await director.send("start")
        return Table(self, director, clients, guest)


class Table:
    def __init__(self, tour, director, seats, guest):
        self.tour, self.director, self.seats, self._guest = tour, director, seats, guest
        self.pages = {}  # by seat, "guest" and "tv"
        self._parts = {}  # by page: what it has last been sent

    @property
    def view(self):
        return self.director.parts["table"]

    @property
    def clients(self):
        """The seats that no page has taken over."""
        return {seat: client for seat, client in enumerate(self.seats) if seat not in self.pages}

    async def open_pages(self):
        """For the first seat, which is the host's, the second, the guest and a TV."""
        tour, screen = self.tour, await self.tour.site.connect(self.director.code)
        for role, client in {0: self.seats[0], 1: self.seats[1], "guest": self._guest, "tv": screen}.items():
            page = self.pages[role] = await tour.page("tv" if role == "tv" else "phone")
            self._overhear(page)
            await tour.devices.hand_over(tour.site, client, page, tv=role == "tv")
            await page.locator(".rail, .lobby").wait_for(state="attached")

    async def close(self):
        for page in self.pages.values():
            await page.context.close()

    async def look(self, name, **roles):
        """Stop at the named roles' pages, as in `look("vote", bluffer=1, tv="tv")`."""
        await self._catch_up()
        for label, role in roles.items():
            await self.tour.look(f"{name}-{label}", self.pages[role])

    async def move_on(self):
        await asyncio.sleep(1 / limits.MESSAGES.per_second)
        await self.director.send("move_on", step=self.director.parts["turn"]["step"])

    async def move_on_to(self, *steps):
        while self.view["step"] not in steps:
            await self.move_on()

    async def reach(self, step):
        await self.director.until(lambda: self.view["step"] == step)

    async def answered(self, seat):
        """Wait until the move that a page has sent has arrived."""
        await self.director.until(lambda: seat not in self.director.parts["turn"]["waiting"])

    async def ask_of(self, seat, name):
        client = self.seats[seat]
        await client.until(lambda: client.parts["table"] == self.view)
        return next(ask for ask in client.parts["you"]["seats"][0]["asks"] if ask["name"] == name)

    async def play(self, seat, name, *values):
        client = self.seats[seat]
        await self.ask_of(seat, name)
        await client.play(seat, name, *values)
        await self.director.until(lambda: self.director.parts["turn"] == client.parts["turn"])

    def _overhear(self, page):
        parts = self._parts[page] = {}
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: parts.update(json.loads(frame))))

    async def _catch_up(self):
        def is_behind(parts):
            return any(parts.get(part) != self.director.parts[part] for part in ("room", "table", "turn"))

        async with asyncio.timeout(PATIENCE):
            while any(map(is_behind, self._parts.values())):  # noqa: ASYNC110, as either side may be the one to move
                await asyncio.sleep(0.01)
