"""Every screen, with the longest cards and names and a full table, fits every size and passes axe.

Every control on the way is tapped twice, and only the first tap may do anything.
"""

import asyncio

import pytest

from straightface.decks.library import languages
from tests.browser.taps import open_host_menu, tap
from tests.browser.tour.casts import FULL, dealing
from tests.browser.tour.inspection import axe_faults, inspect, layout_faults
from tests.browser.tour.legs import LEGS
from tests.browser.tour.table import Tour
from tests.browser.tour.tapping import double_tapping


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("leg", LEGS)
async def test_every_screen_fits_and_is_accessible(site, devices, leg, language):
    faults, second_taps = {}, []

    async def look(name, page):
        async with asyncio.timeout(120):  # so that a page that stops answering fails here, with a traceback
            faults[name] = await inspect(name, page, axe=language == "en")

    with dealing(FULL), double_tapping(second_taps):
        await LEGS[leg](Tour(site, devices, language, FULL, look))

    assert faults
    if found := [fault for each in faults.values() for fault in each] + second_taps:
        pytest.fail("\n".join(found), pytrace=False)


PLANTED = [
    ("phone", ".prompt", "white-space: nowrap; letter-spacing: 1em", "sideways"),
    ("phone", ".prompt", "height: 0.3em; overflow: hidden", "cut off"),
    ("phone", ".card", "height: 1rem; min-height: 0", "cut off"),
    ("phone", ".prompt", "margin-top: -1.7rem", "overlap: eyebrow"),
    ("phone", ".bar > .button", "margin-left: -2rem", "overlap: button"),
    ("phone", ".rail", "position: fixed; inset: 0 0 70%; background: black", "covered"),
    ("phone", ".layout__actions", "position: sticky; height: 40vh", "pinned"),
    ("phone", ".frame", "display: none", "empty"),
    ("phone", ".prompt", "color: var(--cloth-edge); text-shadow: none; -webkit-text-stroke: 0", "axe color-contrast"),
    ("phone", ".bar > .button", "--target: 12px; margin-left: -0.4rem", "axe target-size"),
    ("tv", ".rail", "translate: 0 4rem", "off the TV"),
    ("tv", ".stage", "min-height: 90rem", "small"),
]


async def test_each_check_finds_a_planted_fault(site, devices):
    ann, ben, _ = await site.table()
    await ann.play(0, "roll")
    screen = await site.connect(ann.code)
    pages = {"phone": await devices.take_over(site, ben), "tv": await devices.take_over(site, screen, "tv")}

    async def faults(size):
        return await layout_faults(pages[size], size) + await axe_faults(pages[size])

    for size, page in pages.items():
        await page.locator(".perfect .card").first.wait_for()
        assert await faults(size) == []
    for size, selector, style, expected in PLANTED:
        victims = pages[size].locator(selector)
        await victims.evaluate_all("(all, style) => all.forEach((each) => (each.style.cssText = style))", style)
        assert any(fault.startswith(expected) for fault in await faults(size)), style
        await victims.evaluate_all("(all) => all.forEach((each) => (each.style.cssText = ''))")


async def test_a_page_without_its_guard_fails_the_double_taps(site, devices):
    host, *_ = await site.table()
    page, faults = await devices.new(), []
    async with site.session.get(f"{site.url}static/{site.context.assets.build}/app.js") as script:
        no_guard = (await script.text()).replace("\nguardAgainstDoubleTaps();", "")
    await page.route("**/app.js", lambda route: route.fulfill(content_type="text/javascript", body=no_guard))
    await devices.hand_over(site, host, page, tv=False)
    menu = await open_host_menu(page)
    with double_tapping(faults):
        await menu.get_by_role("switch").last.click()
        await page.keyboard.press("Escape")
        await tap(page, "Move on")
    for effect in ("pressed", '"type":"configure"', "changed the page"):
        assert any(effect in fault for fault in faults), faults
