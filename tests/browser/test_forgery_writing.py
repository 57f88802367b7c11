"""A bluff's way from the field to the ballots."""

import pytest
from playwright.async_api import expect

from straightface.decks.library import builtin, languages
from tests.browser import taps
from tests.browser.forgery_taps import UNHURRIED, Phone, move_on, reach, slow_show, wind

TERMS_THAT_WRAP = """async (head, [terms, lang]) => {
    const { term } = await pageModule("kit/card.js", "games/forgery/index.js");
    const { render } = await pageModule("lib/dom.js");
    const place = document.createElement("div");
    place.style.display = "contents";
    head.querySelector(".term").replaceWith(place);
    return terms.filter((text) => {
        render(place, term(text, { lang }));
        const drawn = place.firstChild;
        return drawn.offsetHeight > 1.5 * parseFloat(getComputedStyle(drawn).lineHeight);
    });
}"""


@pytest.fixture
async def table(site, devices):
    """Ann is a socket and the host, and Ben a page."""
    with slow_show():
        ann, ben, _ = await site.table("forgery", **UNHURRIED)
        yield ann, Phone(await devices.take_over(site, ben))


async def answers_after_writing(host):
    await move_on(host)
    return host.parts["table"]["answers"]


async def own_of(site, code, seat):
    runner = await site.context.registry.find(code)
    return await runner.look(lambda room: room.live.match.view(seat).own)


async def test_a_bluff_that_cannot_count_is_refused_and_stays_in_the_field(table):
    ann, ben = table
    too_long = "🎈" * 80 + "ab"
    for text, refusal in (("", "a few words"), (" \u200b\u2060", "a few words"), (too_long, "Too long by 2")):
        await ben.write(text)
        await expect(ben.note).to_contain_text(refusal)
        await expect(ben.field).to_have_attribute("aria-invalid", "true")
        await expect(ben.field).to_have_value(text)
    await ben.write("\u3164\u2800")  # letters that leave no ink, which only the server knows
    await expect(taps.notices(ben.page)).to_have_text("Write something that can be read.")
    await expect(ben.field).to_have_value("\u3164\u2800")
    assert 1 in ann.parts["turn"]["waiting"]

    await ben.write("🎈" * 80)
    await expect(ben.stamp).to_have_text("Handed in")
    assert "🎈" * 80 in await answers_after_writing(ann)


async def test_typing_survives_other_moves_and_a_reload_and_counts_as_a_draft(site, table):
    ann, ben = table
    await ben.field.press_sequentially("half a thought")
    await ben.field.evaluate("field => field.setSelectionRange(2, 6)")
    await ann.play(0, "bluff", "tiny hat")
    await expect(taps.rail_seat(ben.page, "Ann").locator(".is-done")).to_be_visible()
    await expect(ben.field).to_be_focused()
    assert await ben.field.evaluate("field => [field.selectionStart, field.selectionEnd]") == [2, 6]

    await ben.page.reload()
    await expect(ben.field).to_have_value("half a thought")
    while (await own_of(site, ann.code, 1)).draft != "half a thought":
        await ben.page.wait_for_timeout(100)
    assert "half a thought" in await answers_after_writing(ann)
    await expect(ben.answer("half a thought")).to_contain_text("Yours")


async def test_what_stands_in_the_field_in_the_last_moments_is_handed_in(site, table):
    ann, ben = table
    await ann.play(0, "bluff", "tiny hat")
    await ben.field.fill("just in time")
    await wind(site, ann.code, 597)
    await reach(ann, "vote")
    assert "just in time" in ann.parts["table"]["answers"]
    await expect(ben.answer("just in time")).to_contain_text("Yours")
    await expect(taps.notices(ben.page)).to_have_count(0)


async def test_a_borrowed_bluff_can_be_replaced_but_a_change_counts_only_once_it_is_handed_in(table):
    ann, ben = table
    await ben.field.fill("no idea")
    await expect(ben.button("write.borrow")).to_have_count(0)  # it would replace the text
    await ben.field.fill("")
    loan = await ben.borrow()
    assert loan
    await ben.field.fill("")
    await expect(ben.button("write.borrow")).to_have_count(0)
    await ben.field.fill("thin stew")
    await ben.button("write.change").click()
    await expect(ben.stamp).to_have_text("Handed in")
    await ben.field.fill("thin stew with")
    await expect(ben.note).to_contain_text("your earlier bluff counts")
    assert {"thin stew", "thin stew with", loan} & set(await answers_after_writing(ann)) == {"thin stew"}


async def test_a_change_that_stands_in_the_field_when_time_runs_out_counts(site, table):
    ann, ben = table
    await ben.write("first idea")
    await expect(ben.stamp).to_be_visible()
    await ben.field.fill("better idea")
    await wind(site, ann.code, 597)
    await reach(ann, "vote")
    assert {"first idea", "better idea"} & set(ann.parts["table"]["answers"]) == {"better idea"}


async def test_typing_goes_on_after_a_pause(table):
    ann, ben = table
    await ben.field.press_sequentially("before ")
    await ann.send("configure", paused=True)
    await expect(ben.page.locator(".pause")).to_be_visible()
    await expect(ben.field).not_to_be_focused()
    await ann.send("configure", paused=False)
    await expect(ben.field).to_be_focused()
    await ben.page.keyboard.type("after")
    await expect(ben.field).to_have_value("before after")


async def test_the_term_the_time_and_both_buttons_fit_above_a_keyboard(table):
    _, ben = table
    await ben.page.set_viewport_size({"width": 390, "height": 400})
    parts = [
        ben.page.locator(".forgery-sheet__head"),
        ben.field,
        ben.button("write.borrow"),
        ben.button("write.hand_in"),
    ]
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", languages())
async def test_no_term_takes_a_second_line_from_the_room_above_a_keyboard(table, language):
    _, ben = table
    terms = [card.term for card in builtin("terms", language).cards]
    assert await ben.page.locator(".forgery-sheet__head").evaluate(TERMS_THAT_WRAP, [terms, language]) == []


async def test_a_void_brings_a_new_word_and_an_empty_field(table):
    ann, ben = table
    await ben.field.fill("thin stew")
    await ann.play("host", "void")
    await expect(ben.page.locator(".forgery-sheet .term")).to_have_text(ann.parts["table"]["term"])
    await expect(ben.field).to_have_value("")
    await expect(taps.notices(ben.page)).to_contain_text("new word")


async def test_those_who_share_a_device_keep_it_until_they_are_done_and_see_nothing_of_each_other(site, devices):
    with slow_show():
        ann, ben = await site.table("forgery", ["Ann", "Ben"], start=False, **UNHURRIED)
        await ben.send("join", name="Cy")
        await ann.send("start")
        tablet = Phone(await devices.take_over(site, ben))
        page = tablet.page

        await taps.tap(page, "I am Ben")
        loan = await tablet.borrow()
        await tablet.button("pass_on").click()
        await expect(page.locator(".forgery-waiting")).to_contain_text(ann.parts["table"]["term"])
        await taps.tap(page, "I am Cy")
        await expect(tablet.field).to_have_value("")
        await expect(page.locator("body")).not_to_contain_text(loan)
        await tablet.write("thin stew")
        await expect(tablet.field).to_have_count(0)
        await move_on(ann)

        await taps.tap(page, "I am Ben")
        await tablet.vote("thin stew")
        await tablet.like("thin stew")
        await tablet.button("pass_on").click()
        await taps.tap(page, "I am Cy")
        await expect(tablet.answer("thin stew")).to_contain_text("Yours")
        await expect(tablet.answers.locator("[aria-pressed=true]")).to_have_count(0)
        await move_on(ann)
        stew = next(answer for answer in ann.parts["table"]["revealed"] if answer["text"] == "thin stew")
        assert (stew["voters"], stew["likes"]) == ([1], 1)
