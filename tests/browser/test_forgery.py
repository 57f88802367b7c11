"""Whole games of Forgery, and its reveal."""

import pytest
from playwright.async_api import expect

from tests.browser import taps
from tests.browser.devices import PATIENCE
from tests.browser.downloads import download
from tests.browser.forgery_taps import UNHURRIED, Phone, move_on, reach, slow_show, truth_of, wind_to
from tests.browser.perfect_taps import tab_to_and_enter
from tests.browser.test_senses import RECORD_ANNOUNCEMENTS, announces
from tests.site import NAMES

# What the stage shows: its answers, the faces, the stamp and the authors.
FRAME = """() => [".forgery-answer", ".forgery-voters bdi", ".stamp", ".chip__name"].map((part) =>
    [...document.querySelectorAll(`.stage ${part}`)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .map((each) => each.textContent.trim().toLowerCase()).join())"""


@pytest.fixture
def held():
    with slow_show():
        yield


def scores_on(page):
    return page.get_by_role("list", name="The scores").locator(".score")


async def skip(page):
    await taps.tap(page, "Move on")
    await page.get_by_role("dialog").locator(".button--primary").click()


async def up_to_the_reveal(site, clients, bluffs, votes):
    """Over the sockets. A vote is the text of an answer, or None for the truth."""
    for seat, (client, bluff) in enumerate(zip(clients, bluffs, strict=True)):
        await client.play(seat, "bluff", bluff)
    truth = await truth_of(site, clients[0].code)
    await move_on(clients[0])
    for seat, (client, vote) in enumerate(zip(clients, votes, strict=True)):
        await reach(client, "vote")
        options = client.parts["you"]["seats"][0]["asks"][0]["options"]
        await client.play(seat, "vote", next(each["value"] for each in options if each["label"] == (vote or truth)))
    await move_on(clients[0])


async def test_three_phones_and_a_tv_play_to_the_podium(site, devices):
    tv = await devices.new(viewport={"width": 960, "height": 540})
    code = await taps.open_room(tv, site, "forgery", tv=True)
    ann, ben, cy = phones = [Phone(await taps.join(await devices.new(), site, code, name)) for name in NAMES[:3]]
    await taps.open_settings(ann.page)
    await ann.page.get_by_label("Length").select_option(label="3 turns")
    await taps.close_sheet(ann.page)
    await taps.start(ann.page)

    for turn, total in enumerate((0, 200, 400), 1):
        await expect(tv.get_by_text(f"Turn {turn} of 3")).to_be_visible(timeout=2 * PATIENCE)
        await expect(taps.rail_seat(tv, "Ann").locator(".score")).to_have_text(str(total))
        truth = await truth_of(site, code)
        for phone, bluff in zip(phones, (f"A Tiny hat, size {turn}.", "thin stew", "cold toast"), strict=True):
            await phone.write(bluff)
        await expect(Phone(tv).answers).to_have_count(5)
        await ben.like("cold toast")
        await ann.vote(truth)
        for phone in (ben, cy):
            await phone.vote(f"tiny hat, size {turn}")
        if turn > 1:  # the first show runs by the clock
            await expect(ann.page.locator(".forgery--pile, .forgery--exhibit")).to_be_visible()
            await skip(ann.page)

    for page in (tv, ben.page):
        await expect(page.get_by_role("list", name="Podium").get_by_role("listitem").first).to_contain_text("Ann")
        await expect(page.get_by_role("list", name="Podium")).to_contain_text("800")
    await expect(ben.page.get_by_role("listitem").filter(has_text="Funniest pen")).to_contain_text("Cy")
    _, words = await download(ben.page, "Word list")
    assert any("A Tiny hat, size 2." in line and "Ann" in line for line in words.read_text("utf-8").splitlines())


async def test_forty_seats_play_to_the_podium(site, devices, held):
    clients = await site.table("forgery", [f"Player {seat}" for seat in range(40)], turns=2, **UNHURRIED)
    host, code = clients[0], clients[0].code
    tv = await devices.take_over(site, await site.connect(code), "tv")
    phones = {seat: Phone(await devices.take_over(site, clients[seat])) for seat in (38, 39)}
    sockets, totals = list(enumerate(clients[:38])), dict.fromkeys(phones, 0)

    for worth in (1, 2):
        truth = await truth_of(site, code)
        for seat, phone in phones.items():
            await phone.write(f"bluff {seat}")
        for seat, client in sockets:
            await reach(client, "write")
            await client.play(seat, "bluff", f"bluff {seat}")
        await expect(taps.prompt(tv)).to_contain_text("Everyone is in!")
        await move_on(host)

        for phone in phones.values():
            await expect(phone.answers).to_have_count(6)
            await phone.vote(truth)
        await expect(tv.locator(".forgery-answer")).to_have_count(0)
        victims = 0
        for seat, client in sockets:
            await reach(client, "vote")
            ballot = {each["label"]: each["value"] for each in client.parts["you"]["seats"][0]["asks"][0]["options"]}
            victims += "bluff 39" in ballot
            await client.play(seat, "vote", ballot.get("bluff 39", ballot[truth]))
        await host.until(lambda: not host.parts["turn"]["waiting"])
        await move_on(host)

        reports = {seat: phone.page.locator(".forgery-report") for seat, phone in phones.items()}
        await expect(reports[38]).to_have_text("Your bluff fooled nobody this time.")
        await expect(phones[39].prompt).to_contain_text("Who believed this?")
        await expect(reports[39]).to_have_count(0)  # its scene is on
        await wind_to(site, host, -1)
        await expect(reports[39].locator(".points")).to_have_text([f"+{50 * victims * worth}", f"+{100 * worth}"])
        await move_on(host)
        totals = {38: totals[38] + 100 * worth, 39: totals[39] + (100 + 50 * victims) * worth}
        for seat, phone in phones.items():
            await expect(scores_on(phone.page).first).to_have_text(str(totals[seat]))
        await move_on(host)

    await expect(tv.get_by_role("list", name="Podium").get_by_role("listitem").first).to_contain_text("Player 39")


async def test_one_person_practises_against_bots(site, devices):
    ann = Phone(await devices.new())
    await taps.open_room(ann.page, site, "forgery", bots=True)
    await taps.give_name(ann.page, "Ann")
    await expect(taps.seat_names(ann.page)).to_have_count(4)
    await taps.start(ann.page)
    await expect(ann.field).to_be_focused()
    await ann.write("thin stew")
    await expect(ann.answers).to_have_count(5)
    await expect(ann.answer("thin stew")).to_contain_text("Yours")
    await expect(ann.answer("thin stew").get_by_role("button")).to_have_count(0)


async def test_the_reveal_shows_an_answer_then_its_voters_then_whose_it_is_and_the_truth_last(site, devices, held):
    ann, _, cy = clients = await site.table("forgery")
    truth = await truth_of(site, ann.code)
    await up_to_the_reveal(site, clients, ["A tiny hat!", "thin stew", "cold toast"], [None, "tiny hat", "tiny hat"])
    page = await devices.take_over(site, cy)
    await expect(taps.prompt(page)).to_contain_text("Nobody fell for these")
    await expect(page.locator(".forgery-pile .card")).to_have_count(2)

    for number, beat, prompt, frame in (
        (1, "answer", "Who believed this?", ["tiny hat", "", "", ""]),
        (1, "voters", "Who believed this?", ["tiny hat", "ben,cy", "", ""]),
        (1, "verdict", "Ann fooled you!", ["a tiny hat!", "ben,cy", "forged", "ann"]),
        (2, "answer", "Who believed this?", [truth, "", "", ""]),
        (2, "voters", "Who believed this?", [truth, "ann", "", ""]),
        (2, "verdict", "That is the truth!", [ann.parts["table"]["explanation"].lower(), "ann", "genuine", ""]),
    ):
        await wind_to(site, ann, number, beat)
        await expect(taps.prompt(page)).to_contain_text(prompt)
        await page.wait_for_function(f"(frame) => `${{({FRAME})()}}` === `${{frame}}`", arg=frame)


async def test_the_host_stops_the_clock_to_accept_a_bluff(site, devices, held):
    ann, ben, _ = clients = await site.table("forgery")
    await up_to_the_reveal(
        site, clients, ["tiny hat", "thin stew", "cold toast"], ["thin stew", "tiny hat", "tiny hat"]
    )
    await move_on(ann)
    tv = await devices.take_over(site, await site.connect(ann.code), "tv")
    host = Phone(await devices.take_over(site, ann))
    await expect(scores_on(host.page)).to_have_text(["100", "50", "0"])

    await host.button("rulings.open").click()
    await ben.until(lambda: not ben.parts["clock"]["running"])
    await expect(taps.notices(tv)).to_have_text("Paused")
    await host.page.get_by_role("group", name="tiny hat").get_by_role("switch", name="Also true").click()
    await expect(scores_on(tv)).to_have_text(["150", "100", "0"])
    await expect(tv.locator(".pause")).to_have_count(0)
    await ben.until(lambda: ben.parts["table"]["scores"] == [0, 150, 100])
    await taps.tap(host.page.get_by_role("dialog"), "Carry on")
    await ben.until(lambda: ben.parts["clock"]["running"])
    await expect(scores_on(host.page)).to_have_text(["150", "100", "0"])


async def test_the_host_keeps_a_rude_answer_off_the_tv_without_learning_whose_it_is(site, devices, held):
    ann, ben, _ = await site.table("forgery", **UNHURRIED)
    await ben.play(1, "bluff", "something rude")
    await move_on(ann)
    tv, remote = await devices.take_over(site, await site.connect(ann.code), "tv"), await site.connect(ann.code)
    host = Phone(await devices.take_over(site, ann))
    await expect(Phone(tv).answer("something rude")).to_be_visible()

    await host.button("cover.open").click()
    await expect(host.page.get_by_role("dialog")).not_to_contain_text("Ben")
    await host.page.get_by_role("switch", name="something rude").click()
    await expect(Phone(tv).answer("Hidden by the host")).to_be_visible()
    await taps.close_sheet(host.page)
    await skip(host.page)
    await reach(remote, "reveal")
    await expect(tv.locator(".forgery-pile")).to_contain_text("Hidden by the host")
    await expect(tv.locator("body")).not_to_contain_text("something rude")


async def test_whoever_arrives_during_the_reveal_joins_it_where_it_stands(site, devices, held):
    clients = await site.table("forgery")
    truth = await truth_of(site, clients[0].code)
    await up_to_the_reveal(
        site, clients, [truth.upper(), "<b>thin</b> stew", "toast"], ["<b>thin</b> stew", None, None]
    )
    await wind_to(site, clients[0], -2, "voters")
    page = await taps.join(await devices.new(), site, clients[0].code, "Gran")

    await expect(page.locator(".forgery-exhibit .forgery-answer")).to_have_text("<b>thin</b> stew")
    await expect(page.locator(".forgery-voters")).to_have_text("Ann")
    await expect(page.locator(".forgery-byline")).to_be_hidden()
    await wind_to(site, clients[0], -1)
    await expect(page.locator(".forgery-byline")).to_have_text("Knew itAnn")


async def test_a_guest_votes_along(site, devices, held):
    ann, *_ = await site.table("forgery", **UNHURRIED)
    guest = Phone(await taps.join(await devices.new(), site, ann.code, "Gran"))
    await expect(guest.field).to_have_count(0)
    truth = await truth_of(site, ann.code)
    await move_on(ann)
    await guest.vote(truth)
    await guest.page.reload()
    await expect(guest.answer(truth).get_by_role("button")).to_have_attribute("aria-pressed", "true")
    await move_on(ann)
    await wind_to(site, ann, -1)
    await expect(guest.prompt).to_contain_text("You found the truth!")
    await move_on(ann)
    await expect(guest.page.locator(".onlookers li")).to_have_text("Gran100")


async def test_a_turn_is_played_by_keyboard_and_each_step_is_announced(site, devices, held):
    ann, ben, cy = await site.table("forgery", **UNHURRIED)
    term, phone = ann.parts["table"]["term"], Phone(await devices.take_over(site, ben), press=tab_to_and_enter)
    await expect(phone.prompt).to_contain_text(term)
    await expect(phone.field).to_be_focused()
    await phone.page.evaluate(RECORD_ANNOUNCEMENTS)
    await phone.page.keyboard.type("thin stew\n")
    await announces(phone.page, "Waiting for")
    await cy.play(2, "bluff", "cold toast")

    await move_on(ann)
    await announces(phone.page, f"What does {term} really mean?")
    await phone.vote("cold toast")
    await phone.like("cold toast")
    await ann.until(lambda: 1 not in ann.parts["turn"]["waiting"])
    await expect(phone.answer("cold toast").locator("[aria-pressed=true]")).to_have_count(2)
    await move_on(ann)
    await announces(phone.page, "thin stew Ben")
    for number, beat, line in ((1, "answer", "cold toast"), (1, "verdict", "Picked by Ben. Forged by Cy.")):
        await wind_to(site, ann, number, beat)
        await announces(phone.page, line)
    await move_on(ann)
    await announces(phone.page, "Cy takes the lead")
