"""The TV in Chromium 87. `scripts/other-browsers` runs this file; plain pytest does not collect it."""

import shutil
from random import Random

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.devices import address, launch
from tests.browser.forgery_taps import UNHURRIED, slow_show
from tests.browser.remote import choose, steer_to
from tests.browser.taps import button
from tests.browser.tour.casts import FULL, dealing
from tests.browser.tour.legs import LEGS
from tests.browser.tour.table import Tour
from tests.other_browsers.chromium87 import OldTvs, layout_faults
from tests.other_browsers.page import PAINTED, SETTLE
from tests.site import NAMES

SIZES = ((1280, 720), (1920, 1080))
SHORTEST = {
    "perfect": {"short_game": 1},
    "nonsense": {"rounds": 1, "hourglass": 600},
    "forgery": {"turns": 3, **UNHURRIED},
}
BAR_EDGES = (
    """[...document.querySelectorAll(".score-bars__run")].map((run) => `${run.offsetLeft}+${run.offsetWidth}`)"""
)
LEGS_WITH_A_TV = (
    *("lobby", "forgery", "forgery-forty", "perfect", "nonsense", "typed", "together"),
    *("interruptions", "coming-back", "crowd"),
)


@pytest.fixture
async def devices(tmp_path):
    """A script error, a missing translation or a blocked resource fails the test."""
    async with async_playwright() as playwright:
        devices = OldTvs(await launch(playwright), tmp_path)
        yield devices
        await devices.close()
    assert devices.errors == []


class Inspector:
    def __init__(self, folder):
        self._folder = folder
        self.screens, self.faults = [], []

    async def look(self, name, tv):
        self.screens.append(name)
        for width, height in SIZES:
            await tv.set_viewport_size({"width": width, "height": height})
            await tv.evaluate(PAINTED)
            await tv.evaluate(SETTLE)
            await tv.screenshot(path=self._folder / f"{len(self.screens):02}-{name}.{height}.jpg", quality=90)
            self.faults += [f"{name} {width}x{height} {fault}" for fault in await layout_faults(tv)]
            bars = await tv.evaluate(BAR_EDGES)
            self.faults += [f"{name} {width}x{height} ragged score bars: {bars}"] * (len(set(bars)) > 1)

    def judge(self):
        assert self.screens
        if self.faults:
            pytest.fail("\n".join(self.faults), pytrace=False)


@pytest.fixture
def inspector(request):
    folder = request.config.rootpath / "screenshots/chromium87" / request.node.name.removeprefix("test_chromium87_")
    shutil.rmtree(folder, ignore_errors=True)
    return Inspector(folder)


async def test_chromium87_notices_errors_and_overlaps(site, devices):
    tv = await devices.new("tv")
    await tv.goto(address(site))
    await tv.locator(".offer").last.wait_for()
    assert await tv.evaluate("[typeof [].at, typeof document.body.checkVisibility]") == ["undefined"] * 2
    assert await layout_faults(tv) == []
    await tv.locator(".offer__pitch").first.evaluate("(pitch) => (pitch.style.marginTop = '-3rem')")
    assert any(fault.startswith("overlap") for fault in await layout_faults(tv))
    async with tv.context.expect_event("weberror"):
        await tv.evaluate("void setTimeout(() => [].toSorted())")
    assert "toSorted" in devices.errors.pop()


@pytest.mark.parametrize("game", SHORTEST)
async def test_chromium87_by_remote(site, devices, inspector, game):
    """From the home page to the last page of the ending, with motion on, and no other keys than a remote's."""
    tv = await devices.new("tv", reduced_motion="no-preference")
    await tv.goto(address(site))
    if game == "perfect":
        players = await type_the_code(site, tv, game, inspector)
    else:
        players = await open_a_room(site, tv, game, inspector)
    with slow_show():
        await play_to_the_end(players, tv, inspector)

    await tv.locator(".podium").wait_for()
    await choose(button(tv, "Stay on this page"))
    await steer_to(button(tv, "Next page"))
    pages = await tv.locator(".pager__progress i").count()
    assert pages > 1
    for _ in range(pages):
        await inspector.look("ending", tv)
        title = await tv.locator(".ending__title").text_content()
        await tv.keyboard.press("Enter")
        await expect(tv.locator(".ending__title")).not_to_have_text(title)
    inspector.judge()


async def type_the_code(site, tv, game, inspector):
    players = await site.table(game, start=False, **SHORTEST[game])
    await steer_to(tv.get_by_label("Room code"))
    for letter in players[0].code:
        await tv.keyboard.press(letter)
    await inspector.look("home", tv)
    await choose(button(tv, "Use this screen as the TV"))
    await choose(button(tv, "Turn the sound off"))
    await expect(button(tv, "Turn the sound on")).to_be_focused()
    await inspector.look("lobby", tv)
    for back in ("Escape", "Backspace"):
        await choose(button(tv, "Menu"))
        await steer_to(tv.get_by_role("switch", name="Music"))
        await inspector.look("menu", tv)
        await tv.keyboard.press(back)
        await expect(button(tv, "Menu")).to_be_focused()
    await players[0].send("start")
    return players


async def open_a_room(site, tv, game, inspector):
    await choose(button(tv.locator(f".offer[data-game={game}]"), "Open a room"))
    await expect(tv.get_by_role("button", name="Make this the TV")).to_be_focused()
    await inspector.look("which-screen", tv)
    await tv.keyboard.press("Enter")
    await tv.locator(".lobby").wait_for()
    code = await tv.evaluate("location.pathname.slice(1)")
    players = [await site.join(code, name) for name in NAMES[:3]]
    await choose(button(tv, "Settings"))
    before = players[0].parts["room"]["settings"]
    await choose(tv.get_by_role("combobox").first)
    for key in ("ArrowUp", "Enter"):
        await tv.keyboard.press(key)
    await players[0].until(lambda: players[0].parts["room"]["settings"] != before)
    await players[0].send("configure", settings=SHORTEST[game])
    await inspector.look("settings", tv)
    await steer_to(button(tv, "Add your own deck"))
    await tv.keyboard.press("Backspace")
    await steer_to(button(tv, "Start the game"))
    await inspector.look("lobby", tv)
    await tv.keyboard.press("Enter")
    return players


async def play_to_the_end(players, tv, inspector):
    """The first of each kind of step is looked at. The host moves on where nobody has a move."""
    host, chance = players[0], Random(1)
    await host.until(lambda: host.parts["turn"])
    await tv.locator(".rail").wait_for(state="attached")
    while (name := host.parts["table"]["step"]) != "over":
        if name not in inspector.screens:
            await inspector.look(name, tv)
        moves = 0
        for player in players:
            await player.query("ping")  # so that it has heard of every move so far
            if player.parts["table"]["step"] == name and (move := player.next_move(chance)):
                await player.send("play", **move)
                moves += 1
        await host.query("ping")
        if not moves and host.parts["table"]["step"] == name:
            await host.send("move_on", step=host.parts["turn"]["step"])


@pytest.mark.parametrize("leg", LEGS_WITH_A_TV)
async def test_chromium87_tour(site, devices, inspector, leg):
    """Every screen, with the longest cards and names and a full table."""

    async def look(name, page):
        if name.endswith("-tv"):
            await inspector.look(name.removesuffix("-tv"), page)

    with dealing(FULL):
        await LEGS[leg](Tour(site, devices, "en", FULL, look))
    inspector.judge()
