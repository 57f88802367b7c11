"""Tables of up to forty, at which socket clients play all but a seat or two."""

from playwright.async_api import expect

from straightface.decks.library import languages
from tests.browser.devices import address
from tests.browser.downloads import download
from tests.browser.taps import button, open_host_menu, prompt, tap, watch
from tests.site import NAMES

CROWD = (*NAMES, *(f"Pupil {number}" for number in range(len(NAMES), 40)))
DESCRIBE_MARKS = """async () => {
    const { character, characterName, MARKS } = await pageModule("kit/character.js");
    const { render } = await pageModule("lib/dom.js");
    return Array.from({ length: MARKS }, (_, colour) => {
        const sheet = document.createElement("div");
        render(sheet, character(colour));
        return [characterName(colour), sheet.firstChild.innerHTML];
    });
}"""
DRAW_BARS = """async ([totals, own]) => {
    const { scoreBars } = await pageModule("games/score-bars.js", "games/perfect/index.js");
    const { render } = await pageModule("lib/dom.js");
    const sheet = document.createElement("div");
    render(sheet, scoreBars(totals.map((_, colour) => ({ name: `seat ${colour}`, colour })), { totals, own }));
    return [...sheet.querySelectorAll(".score-bars__name")].map((row) => [...row.children].map((c) => c.textContent));
}"""


async def home_page(site, devices, **options):
    page = await devices.new(**options)
    await page.goto(address(site))
    await expect(page.locator(".offer").first).to_be_visible()
    return page


async def everybody_falls_for(clients, bluffs):
    """One turn, to the podium. Each seat writes its bluff, and votes for the next seat's."""
    host = clients[0]
    for seat, (client, bluff) in enumerate(zip(clients, bluffs, strict=True)):
        await client.catch_up(host)
        await client.play(seat, "bluff", bluff)
    await host.send("move_on", step=host.parts["turn"]["step"])
    for client in clients:
        await client.until(lambda client=client: client.parts["table"]["step"] == "vote")
    letters = [client.parts["you"]["seats"][0]["own"]["letter"] for client in clients]
    for seat, client in enumerate(clients):
        await client.play(seat, "vote", letters[(seat + 1) % len(clients)])
    while host.parts["room"]["stage"] == "play":
        await host.send("move_on", step=host.parts["turn"]["step"])


async def test_forty_marks_differ_in_shape_and_in_every_language_in_name(site, devices):
    for language in languages():
        page = await home_page(site, devices, locale=language)
        names, shapes = zip(*await page.evaluate(DESCRIBE_MARKS), strict=True)
        assert len(set(names)) == len(set(shapes)) == 40


async def test_the_score_bars_of_a_crowd_show_the_own_place_and_then_the_leaders(site, devices):
    page = await home_page(site, devices)
    totals = [0, 50, 1200, 1200, 75, 300, 25, 100, 10]
    leaders = [["1", "seat 2"], ["1", "seat 3"], ["3", "seat 5"], ["4", "seat 7"], ["5", "seat 4"]]

    assert await page.evaluate(DRAW_BARS, [totals, []]) == leaders
    assert await page.evaluate(DRAW_BARS, [totals, [6]]) == [["7", "seat 6"], *leaders]
    assert await page.evaluate(DRAW_BARS, [totals, [5]]) == [leaders[2], *leaders[:2], *leaders[3:]]
    assert await page.evaluate(DRAW_BARS, [totals[:8], [6]]) == [[f"seat {n}"] for n in (2, 3, 5, 7, 4, 1, 6, 0)]


async def test_a_few_in_a_large_game_see_one_free_chair_and_can_pick_any_free_character(site, devices):
    ann, ben, _ = await site.table("forgery", start=False)
    page = await devices.take_over(site, ben)
    await expect(page.locator(".seat--free")).to_have_count(1)
    await expect(page.get_by_text("3 of 40 seats taken.")).to_be_visible()

    await page.get_by_role("button", name="Ben").click()
    choices = page.locator(".colours__choice")
    await expect(choices).to_have_count(8)
    await tap(page, "More characters")
    await expect(choices).to_have_count(38)
    await tap(page, "Swimming cyclops")
    await ann.until(lambda: ann.parts["room"]["players"][1]["colour"] == 39)


async def test_the_rail_of_forty_and_a_correction_by_name(site, devices):
    host, *others = await site.table("forgery", CROWD, writing_time=600)
    await host.play("host", "award", 20)
    await host.play("host", "award", 20)
    for seat in (1, 2, 3):
        await others[seat - 1].play(seat, "bluff", "a tiny hat")
    await others[-1].close()
    tv, page = await watch(await devices.new("tv"), site, host.code), await devices.take_over(site, host)

    everybody = tv.get_by_role("list", name="All players")
    for status, count in {"Done": 3, "Away": 1, "Still thinking": 36}.items():
        await expect(everybody.get_by_role("img", name=status)).to_have_count(count)
    await expect(page.locator(".rail > :first-child")).to_have_text("AnnPlace 2 of 400")

    await tap(await open_host_menu(page), "Correct a score")
    await page.get_by_label("Find a name").fill("PÛPIL 31")
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    await tap(page, "More points for Pupil 31")
    leaders = tv.get_by_role("list", name="In the lead").get_by_role("listitem")
    await expect(leaders).to_have_text(["1Pupil 2050", "2Pupil 3125"])


async def test_from_the_podium_a_crowd_is_told_who_will_watch_the_smaller_game(site, devices):
    host, ben, *_, last = await site.table("forgery", CROWD)
    await host.play("host", "award", 1)
    await host.play("host", "end")
    page, watcher = await devices.take_over(site, host), await devices.take_over(site, last)
    await expect(watcher.locator(".ending__celebration > :first-child")).to_contain_text("Place 2 of 40")
    await tap(watcher, "Show all 40 players")
    await expect(watcher.locator(".also-rans > li")).to_have_count(39)

    await tap(page, "Play Perfect")
    await expect(page.get_by_role("list", name="Seats in playing order").locator("bdi")).to_have_text(list(CROWD[:6]))
    await expect(page.get_by_role("list", name="Watching for now").locator("bdi")).to_have_text(list(CROWD[6:]))
    await expect(prompt(watcher)).to_contain_text("You watch this one")
    await tap(page, "Start the game")

    await expect(watcher.get_by_text("number 34 in line")).to_be_visible()
    await ben.until(lambda: ben.parts["room"]["stage"] == "play")
    assert tuple(player["name"] for player in ben.parts["room"]["players"]) == CROWD[:6]


async def test_the_best_bluffs_stay_text_and_go_with_a_hidden_or_removed_author(site, devices):
    host, ben, *_ = clients = await site.table("forgery", ["Ann", "=Ben", "Rude", "Ruder"], turns=1)
    await everybody_falls_for(clients, ["<img src=x> hat", "=1+1 قبعة 🎈", "rude joke", "ruder joke"])
    rude, ruder = (player["id"] for player in host.parts["room"]["players"][2:])
    page = await devices.take_over(site, ben)
    bluffs = page.locator(".best-bluff .explanation")
    await tap(page, "Show all 4 bluffs")
    await expect(bluffs).to_have_count(4)
    await host.send("hide_name", person=rude)
    await expect(bluffs).to_have_count(3)
    await expect(bluffs.filter(has_text="rude joke")).to_have_count(0)

    await host.send("kick", person=ruder)
    await host.send("start", game="nonsense")
    await host.play("host", "end")
    await expect(prompt(page)).to_have_text("No points, no winner")
    await expect(bluffs).to_have_count(2)
    assert sorted(await bluffs.all_text_contents()) == ["<img src=x> hat", "=1+1 قبعة 🎈"]
    await expect(button(page, "Word list")).to_be_visible()

    _, file = await download(page, "Word list")
    (turn,) = (await host.query("get_records"))["records"][0]["turns"]
    word, gap, title, *lines = file.read_text("utf-8-sig").splitlines()
    assert (word, gap, title) == (f"{turn['term']} – {turn['explanation']}", "", "Tonight’s best bluffs")
    assert sorted(lines) == [
        f"{turn['term']} – “<img src=x> hat” by Ann (Fooled: 1)",
        f"{turn['term']} – “\u2068=1+1 قبعة 🎈\u2069” by =Ben (Fooled: 1)",
    ]
