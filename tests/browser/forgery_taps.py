"""Plays the steps of Forgery on a page, in that page's language, and holds its show still to be looked at."""

from contextlib import contextmanager
from unittest.mock import patch

from msgspec.structs import replace
from playwright.async_api import expect

from straightface.games.forgery import asks, show
from straightface.games.forgery.style import plain
from straightface.rooms.pacing import Stopwatch
from tests.browser.perfect_taps import tap
from tests.browser.wording import wording

UNHURRIED = {"writing_time": 600, "voting_time": 600}
SLOWER = 100
BEATS = {"answer": 0, "voters": 0.27, "verdict": 0.52}  # as shares of their scene


@contextmanager
def slow_show():
    """While this is entered, no scene, no score and no last look passes before a test moves on."""
    scenes = show.scenes

    def slow(*poll):
        return tuple(replace(scene, seconds=scene.seconds * SLOWER) for scene in scenes(*poll))

    with (
        patch.object(show, "scenes", slow),
        patch.object(show, "POINTS_SECONDS", show.POINTS_SECONDS * SLOWER),
        patch.object(asks, "LAST_LOOK", asks.LAST_LOOK * SLOWER),
    ):
        yield


async def move_on(host):
    await host.send("move_on", step=host.parts["turn"]["step"])


async def reach(client, step):
    await client.until(lambda: client.parts["table"]["step"] == step)


async def truth_of(site, code):
    """As it will stand on the ballots. Only a test can look."""
    runner = await site.context.registry.find(code)
    state = await runner.look(lambda room: room.live.match.state)
    return plain(state.card.explanation, state.language)


async def wind(site, code, reading):
    """Set the step's clock to so many seconds from its start."""
    runner = await site.context.registry.find(code)
    await runner.look(lambda room: setattr(room.live, "stopwatch", Stopwatch(reading)))
    await runner.look(lambda room: None)  # the tick that starts it


async def wind_to(site, client, number, beat="verdict"):
    """Set the reveal to just before a beat of one of its scenes, which each page's own timer then brings on."""
    seconds = [scene["seconds"] for scene in client.parts["table"]["scenes"]]
    await wind(site, client.code, max(0, sum(seconds[:number]) + seconds[number] * BEATS[beat] - 0.3))


class Phone:
    def __init__(self, page, language="en", press=tap):
        self.page, self.language, self.press = page, language, press
        self.prompt = page.get_by_role("heading", level=1)
        self.field = page.get_by_label(self.wording("write.label"), exact=True)
        self.note = page.locator(".forgery-sheet .field__note")
        self.stamp = page.locator(".forgery-sheet .stamp")
        self.answers = page.get_by_role("list", name=self.wording("answers")).get_by_role("listitem")

    def wording(self, key, **values):
        return wording(self.language, f"forgery.{key}", **values)

    def button(self, key, **values):
        return self.page.get_by_role("button", name=self.wording(key, **values), exact=True)

    async def write(self, text):
        await self.field.fill(text)
        await self.press(self.button("write.hand_in"))

    async def borrow(self):
        await self.press(self.button("write.borrow"))
        await expect(self.stamp).to_have_text(self.wording("stamp.borrowed"))
        return await self.field.input_value()

    def answer(self, text):
        return self.answers.filter(has=self.page.get_by_text(text, exact=True))

    async def vote(self, text):
        await self.press(self.answer(text).locator("button.card"))

    async def like(self, text):
        await self.press(self.answer(text).locator(".forgery-like"))
