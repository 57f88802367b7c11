"""A page that cannot load, or is kept waiting at the door, says why."""

import pytest
from playwright.async_api import expect

from bench.join import MOST_REQUESTS, visit
from bench.slow_line import slow_line
from straightface.games import GAMES
from straightface.server import limits
from tests.browser import taps
from tests.browser.devices import address
from tests.browser.taps import notices, tap


def reload_link(page, name="Reload"):
    return page.get_by_role("link", name=name)


async def freeze_animations(page):
    """So that the notice cannot appear just because its wait is over."""
    await (await page.context.new_cdp_session(page)).send("Animation.setPlaybackRate", {"playbackRate": 0})


@pytest.mark.parametrize("game", GAMES)
async def test_a_phone_needs_few_requests_up_to_the_first_turn_and_no_file_a_second_time(site, devices, game):
    phone = (await devices.new()).context
    async with slow_line(site.config.port) as line:
        first, second = [(await visit(phone, line, site.url, game)).requests for _ in range(2)]
    assert f"/static/{site.context.assets.build}/games/{game}/index.js" in first
    assert len(first) <= MOST_REQUESTS["first"], first
    assert len(second) <= MOST_REQUESTS["second"], second
    assert [path for path in second if path.startswith("/static/")] == []


@pytest.mark.parametrize("lost", ["locales/en.json", "styles/room.css"])
async def test_a_room_that_cannot_be_fetched_offers_a_reload(site, devices, lost):
    code, _ = await site.open_room()
    page = await devices.new("tv")
    await freeze_animations(page)
    await page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    await taps.watch(page, site, code)
    await reload_link(page).click()
    await expect(page.locator(".tv .lobby")).to_be_visible()
    await expect(reload_link(page)).to_be_hidden()
    devices.errors.clear()


async def test_the_home_page_does_not_freeze_on_the_way_to_the_library(site, devices):
    page = await devices.new(locale="de")
    await freeze_animations(page)
    await page.route("**/library/index.js", lambda route: route.abort(), times=1)
    await page.goto(address(site))
    await page.locator("a[href$='#decks']").click()
    await reload_link(page, "Neu laden").click()
    await expect(page.locator(".offer")).to_have_count(len(GAMES))
    devices.errors.clear()


async def test_a_page_without_its_script_offers_a_reload_after_a_wait(site, devices):
    page = await devices.new()
    await freeze_animations(page)
    await page.route("**/app.js", lambda route: route.abort(), times=1)
    await page.goto(address(site))
    await page.evaluate("document.getAnimations().forEach((wait) => (wait.currentTime = 0))")
    await expect(reload_link(page)).to_be_hidden()
    await page.evaluate("document.getAnimations().forEach((wait) => (wait.currentTime = 10_001))")
    await expect(page.get_by_text("too old")).to_have_count(0)
    await reload_link(page).click()
    await expect(page.locator(".offer")).to_have_count(len(GAMES))
    devices.errors.clear()


async def test_a_page_that_gets_a_part_of_a_newer_build_reloads(site, devices, upgrade):
    page = await devices.new()
    await page.goto(address(site))
    await expect(page.locator(".offer")).to_have_count(len(GAMES))
    await upgrade()
    await tap(page.locator(".offer[data-game=perfect]"), "How to play")
    await expect(page.locator("meta[name=build]")).to_have_attribute("content", site.context.assets.build)


async def test_a_page_between_servers_of_two_builds_reloads_once_and_then_makes_do(site, devices):
    async def from_the_other_server(route):
        async with site.session.get(route.request.url.replace(address(site), site.url)) as part:
            script = (await part.text()).replace(site.context.assets.build, "0" * 12)
        await route.fulfill(content_type="text/javascript", body=script)

    page = await devices.new()
    await page.route("**/games/perfect/index.js", from_the_other_server)
    await page.goto(address(site))
    async with page.expect_event("load"):
        await tap(page.locator(".offer[data-game=perfect]"), "How to play")
    await tap(page.locator(".offer[data-game=perfect]"), "How to play")
    await expect(page.get_by_role("dialog")).to_be_visible()


async def test_the_home_page_shows_each_games_poster_and_cloth_without_loading_the_game(site, devices):
    page = await devices.new()
    await page.route("**/games/*/index.js", lambda route: route.abort())
    await page.goto(address(site))
    for game in GAMES:
        await expect(page.locator(f".offer[data-game={game}] .poster > *").first).to_be_visible()
    cloth = "(all) => all.map((each) => getComputedStyle(each).getPropertyValue('--cloth'))"
    assert len(set(await page.locator("html, .offer").evaluate_all(cloth))) == 1 + len(GAMES)


@pytest.mark.parametrize("lost", ["games/perfect/index.js", "locales/fr.json"])
async def test_the_home_page_says_when_the_rules_or_a_language_do_not_load(site, devices, lost):
    page = await devices.new()
    await page.route(f"**/{lost}", lambda route: route.abort())
    await page.goto(address(site))
    if lost.startswith("games"):
        await tap(page.locator(".offer[data-game=perfect]"), "How to play")
    else:
        await page.get_by_label("Language").select_option(label="Français")
    await expect(notices(page)).to_contain_text("did not load")
    devices.errors.clear()


async def test_a_full_server_says_so_until_it_lets_everybody_in(site, devices, monkeypatch):
    ann, ben, _ = await site.table(start=False)
    player, newcomer, tv = await devices.take_over(site, ben), await devices.new(), await devices.new("tv")
    await expect(player.locator(".lobby")).to_be_visible()

    with monkeypatch.context() as patch:
        patch.setattr(limits, "SOCKETS", 0)
        await site.stop()
        await site.start()
        await taps.watch(tv, site, ann.code)
        await newcomer.goto(address(site, ann.code))
        await newcomer.get_by_label("Your name").fill("Dee")
        await tap(newcomer, "Join")
        for page in (player, newcomer, tv):
            await expect(page.get_by_text("The server has too many connections. Trying again…")).to_be_visible()

    for page in (player, newcomer, tv):
        await expect(page.locator(".seats")).to_contain_text("Dee")
        await expect(page.locator(".banner")).to_have_count(0)
