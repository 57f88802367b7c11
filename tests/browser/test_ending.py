import json
import re
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.devices import address
from tests.browser.downloads import download
from tests.browser.taps import prompt, tap, watch
from tests.site import NAMES

COUNT_LINES = """(names) => names.map((name) => {
    const text = new Range();
    text.selectNodeContents(name);
    return text.getClientRects().length;
})"""
DRAW_CHART = """async (history) => {
    const { chart } = await pageModule("ending/chart.js", "ending/index.js");
    const { render } = await pageModule("lib/dom.js");
    const sheet = document.createElement("div");
    render(sheet, chart(history, [0, 1, 2].map((colour) => ({ name: "Ann", colour })), [0, 1, 2]));
    const read = (element, name) => element.style.getPropertyValue(`--${name}`);
    return [
      [...sheet.querySelectorAll(".chart__rule")].map((rule) => read(rule, "y")),
      [...sheet.querySelectorAll(".chart__line")].map((line) => [
        line.getAttribute("d").split("L").map((point) => point.split(",")[1]),
        `${read(line, "place")} of ${read(line, "among")}`,
      ]),
    ];
}"""


async def catch_up(clients, leader):
    for client in clients:
        await client.until(lambda client=client: client.parts["turn"] == leader.parts["turn"])


async def play_out(clients):
    chance = Random(1)
    while clients[0].parts["room"]["stage"] == "play":
        mover, move = next((client, move) for client in clients if (move := client.next_move(chance)))
        await mover.send("play", **move)
        await catch_up(clients, mover)


async def end_with(host, *awarded):
    """End the match at once, with one award for each mention of a seat."""
    for seat in awarded:
        await host.play("host", "award", seat)
    await host.play("host", "end")


def steps(page):
    return page.get_by_role("list", name="Podium").get_by_role("listitem")


async def test_a_shared_win_shares_the_top_step_until_the_host_corrects_it(site, devices):
    host, ben, *_ = await site.table("perfect", NAMES[:4])
    await end_with(host, 1, 1, 3, 3, 0)
    page = await devices.take_over(site, ben)

    await expect(prompt(page)).to_have_text("Ben and Di share the win!")
    await expect(steps(page)).to_contain_text(["BenDi12 points", "Ann31 point"])
    await expect(page.get_by_role("button", name="Play again")).to_have_count(0)

    await host.play("host", "award", 3)
    await expect(prompt(page)).to_have_text("Di wins!")
    await expect(steps(page)).to_contain_text(["Di13 points", "Ben22 points", "Ann31 point"])


async def test_the_podium_shows_the_tie_break_that_decided_it(site, devices):
    host, ben = clients = await site.table("nonsense", NAMES[:2], rounds=1)
    while (table := host.parts["table"])["step"] != "over":
        # Nobody guesses, so each word that is told is worth 50. In the tie-break Ben tells none.
        if table["step"] == "words" and (table["count"], table["teller"]) != (5, 1):
            await clients[table["teller"]].play(table["teller"], "words", *range(1, table["count"] + 1))
            await catch_up(clients, clients[table["teller"]])
        await host.send("move_on", step=host.parts["turn"]["step"])
        await catch_up(clients, host)
    page = await devices.take_over(site, ben, "small")

    await expect(steps(page)).to_contain_text(["Ann150 pointsTie-break: 250", "Ben250 pointsTie-break: 0"])


async def test_a_game_without_a_point_has_no_winner(site, devices):
    host, ben, _ = await site.table()
    await end_with(host)
    page = await devices.take_over(site, ben)

    await expect(prompt(page)).to_have_text("No points, no winner")
    await expect(steps(page)).to_have_text(["AnnBenCy0 points"])
    await expect(page.locator(".trophy, .confetti")).to_have_count(0)
    for seat in range(3):
        await host.play("host", "award", seat)
    await expect(prompt(page)).to_have_text("Everybody wins!")


@pytest.mark.parametrize(
    ("names", "steps_abreast"),
    [(("Alexandra", "Maximilian", "Jo"), True), (("Wolfgangsdottir", "Muhammadmahmoud", "WWWWWWWWWWWWWWWW"), False)],
)
async def test_the_podium_breaks_no_name_in_mid_word(site, devices, names, steps_abreast):
    host, ben, _ = await site.table("perfect", names)
    await end_with(host, 2, 2, 1)
    page = await devices.take_over(site, ben, "small")

    await expect(steps(page)).to_have_count(3)
    assert await steps(page).locator("bdi").evaluate_all(COUNT_LINES) == [1, 1, 1]
    boxes = [await step.bounding_box() for step in await steps(page).all()]
    assert all(0 <= box["x"] <= 320 - box["width"] for box in boxes)
    assert (len({box["x"] for box in boxes}) == 3) == steps_abreast


async def test_the_chart_draws_every_total_at_its_own_height_and_stripes_a_tie(site, devices):
    page = await devices.new()
    await page.goto(address(site))
    await expect(prompt(page)).to_be_visible()
    rules, lines = await page.evaluate(DRAW_CHART, [[0, 0, 0], [1, 1, 0], [2, 2, 0], [3, 2, 0]])

    assert [[rules.index(y) for y in heights] for heights, _ in lines] == [
        *([0, 1, 2], [2, 3]),
        *([0, 1, 2], [2, 2]),
        [0, 0, 0, 0],
    ]
    assert [stripe for _, stripe in lines] == ["0 of 2", "0 of 1", "1 of 2", "0 of 1", "0 of 1"]


async def test_a_bot_with_the_most_points_does_not_win_nonsense(site, devices):
    (host,) = await site.table("nonsense", NAMES[:1], start=False)
    await host.send("add_bot")
    await host.send("start")
    await end_with(host, 1)
    page = await devices.take_over(site, host)

    await expect(prompt(page)).to_have_text("Ann wins!")
    await expect(page.get_by_text("Bots play along, but cannot win")).to_be_visible()


async def test_the_downloads_hold_the_corrected_record_and_the_words_of_an_earlier_game(site, devices):
    host, ben, cy = clients = await site.table("perfect", short_game=1)
    await play_out(clients)
    await host.send("to_lobby")
    await host.send("configure", game="nonsense", settings={"rounds": 1})
    await host.send("start")
    await catch_up(clients, host)
    await play_out(clients)
    page = await devices.take_over(site, ben)
    await expect(page.get_by_role("heading", name="Tonight’s words")).to_be_visible()

    await host.play("host", "award", 2)
    perfect, nonsense = (await cy.query("get_records"))["records"]
    await expect(page.get_by_text("Cy’s total after each turn")).to_have_text(re.compile(f" {nonsense['scores'][2]}$"))
    name, file = await download(page, "Game record")
    assert name.startswith("straightface-nonsense-")
    assert json.loads(file.read_bytes()) == nonsense

    _, file = await download(page, "Word list")
    lines = {f"{card['term']} – {card['explanation']}" for turn in perfect["turns"] for card in turn["options"]}
    assert sorted(file.read_text("utf-8-sig").splitlines()) == sorted(lines)


async def test_the_tv_turns_its_pages_until_paused_and_shows_no_hidden_name(site, devices):
    host, *_ = clients = await site.table("perfect", ["Ann", "Rudeness", "Cy", "Di"], short_game=2)
    await play_out(clients)
    await host.send("hide_name", person=host.parts["room"]["players"][1]["id"])
    tv = await devices.new("tv")
    await tv.clock.install(time=0)
    await tv.clock.pause_at(60)
    await watch(tv, site, host.code)
    page_number = tv.get_by_role("img", name="Page ")
    await expect(page_number).to_have_accessible_name("Page 1 of 5")

    await tv.clock.run_for(12_000)
    await tap(tv, "Stay on this page")
    await tv.clock.run_for(24_000)

    for number in (2, 3, 4, 5, 1):
        await expect(page_number).to_have_accessible_name(f"Page {number} of 5")
        assert "Rudeness" not in await tv.content()
        await tap(tv, "Next page")
        await tv.clock.run_for(1000)
    await expect(tv.get_by_text("can start another game")).to_contain_text("Ann")
    _, file = await download(await devices.take_over(site, clients[2]), "Game record")
    assert json.loads(file.read_bytes())["players"] == ["Ann", "Blue professor", "Cy", "Di"]


@pytest.mark.parametrize(
    ("players", "label", "stage", "game"),
    [
        (3, "Play again", "play", "nonsense"),
        (3, "Play Perfect", "play", "perfect"),
        (2, "Play Perfect", "lobby", "perfect"),  # which takes three
        (3, "To the lobby", "lobby", "nonsense"),
    ],
)
async def test_one_tap_leads_on_with_the_same_people(site, devices, players, label, stage, game):
    host, ben, *_ = await site.table("nonsense", NAMES[:players])
    await end_with(host)
    await catch_up([ben], host)
    page = await devices.take_over(site, host)

    await page.get_by_role("button", name=label).click()

    await ben.until(lambda: (ben.parts["room"]["stage"], ben.parts["room"]["game"]) == (stage, game))
    assert tuple(player["name"] for player in ben.parts["room"]["players"]) == NAMES[:players]
