"""A second tap does nothing to what is under the finger, and other quick play is not held up."""

import pytest
from playwright.async_api import expect

from tests.browser import taps
from tests.browser.devices import address
from tests.browser.perfect_taps import Phone
from tests.browser.taps import button, tap
from tests.browser.test_perfect import step_of
from tests.browser.tour.tapping import WATCH_TAPS, tap_again
from tests.site import NAMES

APART = 150  # milliseconds between the two taps
HELD = 500
WATCHED = 1500
RECORD_COMMANDS = """
    window.commands = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      const { n, type, ask } = JSON.parse(frame);
      if (n) commands.push(ask ?? type);
      send.call(this, frame);
    };
"""
SETTLE = """() => {
    const entrances = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 6000);
    for (const entrance of entrances) entrance.finish();
}"""
ROWS_THAT_GO_WHEN_TAPPED = """() => {
    const rows = document.body.appendChild(document.createElement("menu"));
    rows.style.cssText = "position: fixed; inset: 0; z-index: 99; display: grid; grid-auto-rows: 40px; margin: 0";
    for (const textContent of ["one", "two", "three"])
      rows.append(Object.assign(document.createElement("button"), { textContent, onclick() { this.remove() } }));
}"""
IS_AT = "(control, [x, y]) => control.contains(document.elementFromPoint(x, y))"

with_and_without_motion = pytest.mark.parametrize("motion", ["reduce", "no-preference"])


async def small_phone(site, devices, client, motion="reduce"):
    """Its time passes only by `page.clock.run_for`, and its commands are in `window.commands`."""
    page = await devices.new(viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion=motion)
    await page.add_init_script(RECORD_COMMANDS)
    await page.clock.install(time=0)
    await devices.hand_over(site, client, page, tv=False)
    await expect(button(page, "Menu")).to_be_visible()
    return page


async def box_of(control):
    await control.scroll_into_view_if_needed()
    await control.page.evaluate(SETTLE)
    return await control.bounding_box()


def middle(*boxes):
    """Of the part that the boxes share."""
    return [
        (max(box[start] for box in boxes) + min(box[start] + box[size] for box in boxes)) / 2
        for start, size in (("x", "width"), ("y", "height"))
    ]


async def double_tap(first, second, point):
    """Tap `first`, and the same point again when `second` lies there. Returns the commands that were sent."""
    page = first.page
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 60)
    await page.evaluate("commands = []")
    assert await first.evaluate(IS_AT, point)
    await page.touchscreen.tap(*point)
    await expect(first).to_be_hidden()
    await expect(second).to_be_visible()
    await page.evaluate(SETTLE)
    await page.clock.run_for(APART)
    assert await second.evaluate(IS_AT, point)
    await page.touchscreen.tap(*point)
    return await page.evaluate("commands")


async def tap_in_earnest(page, point):
    await page.clock.run_for(HELD)
    await page.touchscreen.tap(*point)


@with_and_without_motion
@pytest.mark.parametrize(
    ("ask", "yes", "command"), [("End the game", "Yes, end it", "end"), ("Remove", "Yes, remove", "kick")]
)
async def test_a_double_tap_leaves_a_question_open(site, devices, motion, ask, yes, command):
    host, *_ = await site.table()
    page = await small_phone(site, devices, host, motion)

    async def asking():
        await (taps.open_person(page, "Ben") if command == "kick" else taps.open_host_menu(page))
        return button(page, ask)

    await (await asking()).click()
    answer = await box_of(button(page, yes))
    await tap(page, "Cancel")
    question = await asking()
    point = middle(answer, await box_of(question))

    assert await double_tap(question, button(page, yes), point) == []
    await tap_in_earnest(page, point)
    assert await page.evaluate("commands") == [command]


@with_and_without_motion
async def test_a_double_tap_adds_one_bot_and_does_not_start_the_game(site, devices, motion):
    host, *_ = await site.table(start=False)
    page = await small_phone(site, devices, host, motion)
    start, hard = button(page, "Start the game"), page.get_by_role("dialog").get_by_role("button", name="Hard")
    await tap(page, "Add a bot")
    point = middle(await box_of(hard), await start.bounding_box())

    assert await double_tap(hard, start, point) == ["add_bot"]
    await tap_in_earnest(page, point)
    await expect(page.locator(".rail__seat")).to_have_count(4)


@with_and_without_motion
async def test_a_double_tap_on_a_shared_phone_stays_at_the_podium(site, devices, motion):
    [host] = await site.table(names=NAMES[:1], start=False, short_game=1)
    for name in NAMES[1:3]:
        await host.send("join", name=name)
    await host.send("start")
    while (table := host.parts["table"])["step"] != "points" or table["turn"] < table["turns"]:
        await host.send("move_on", step=host.parts["turn"]["step"])
    page = await small_phone(site, devices, host, motion)
    onward = button(page, "To the podium")
    box = await box_of(onward)
    point = [box["x"] + box["width"] * 3 / 4, box["y"] + box["height"] / 2]

    assert len(await double_tap(onward, button(page, "Play Nonsense"), point)) == 1
    await expect(page.get_by_role("list", name="Podium")).to_be_visible()
    await tap_in_earnest(page, point)
    await expect(page.locator(".curtain")).to_be_visible()


async def test_a_double_tap_does_not_close_the_sheet_that_it_opened(site, devices):
    host, *_ = await site.table()
    page = await small_phone(site, devices, host)
    point = middle(await box_of(button(page, "Move on")))
    await page.clock.pause_at(3600)
    for _ in range(2):
        await page.touchscreen.tap(*point)
        await page.clock.run_for(APART)
        await expect(page.get_by_role("dialog")).to_be_visible()
    await tap_in_earnest(page, point)
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def reading_out(site, devices):
    host, *others = await site.table()
    await host.play(0, "roll")
    for seat, client in enumerate(others, 1):
        await step_of(client, "bluff")
        await client.play(seat, "bluff", 0)
    phone = Phone(await small_phone(site, devices, host))
    return phone, *(phone.button("read.button", letter=letter) for letter in "AB")


async def test_a_double_tap_does_not_skip_an_answer_although_the_button_stays(site, devices):
    _, first, second = await reading_out(site, devices)
    assert await double_tap(first, second, middle(await box_of(first))) == ["read"]


async def test_a_key_works_on_a_button_that_is_held_against_taps(site, devices):
    phone, first, second = await reading_out(site, devices)
    await double_tap(first, second, middle(await box_of(first)))
    await second.focus()
    await phone.page.keyboard.press("Enter")
    await expect(phone.prompt).to_contain_text("Read out answer C")


async def test_a_double_tap_flips_a_switch_once_and_a_later_tap_flips_it_back(site, devices):
    host, ben, _ = await site.table()
    page = await small_phone(site, devices, host)
    point = middle(await box_of((await taps.open_host_menu(page)).get_by_role("switch", name="Lock")))
    await page.clock.pause_at(3600)
    await page.touchscreen.tap(*point)
    await ben.until(lambda: ben.parts["room"]["locked"])
    await page.clock.run_for(APART)
    await page.touchscreen.tap(*point)
    assert await page.evaluate("commands") == ["configure"]
    await tap_in_earnest(page, point)
    await ben.until(lambda: not ben.parts["room"]["locked"])


async def test_a_double_tap_spares_the_neighbour_that_moves_up_under_the_finger(site, devices):
    page = await devices.new(has_touch=True)
    await page.clock.install(time=0)
    await page.goto(address(site))
    await expect(taps.prompt(page)).to_be_visible()
    await page.clock.pause_at(3600)
    await page.evaluate(ROWS_THAT_GO_WHEN_TAPPED)
    for _ in range(2):
        await page.touchscreen.tap(100, 35)
        await page.clock.run_for(APART)
    await expect(page.locator("menu button")).to_have_text(["two", "three"])


async def test_a_second_tap_that_a_busy_phone_passes_on_late_spares_what_has_arrived_meanwhile(site, devices):
    page = await devices.new()
    await page.goto(address(site))
    await expect(taps.prompt(page)).to_be_visible()
    await page.evaluate(ROWS_THAT_GO_WHEN_TAPPED)
    await page.evaluate(WATCH_TAPS)
    await page.locator("menu button").first.evaluate("(row) => (row.onclick = null)")
    await page.mouse.click(100, 35)
    first = await page.evaluate("window.lastTap")
    await page.wait_for_timeout(WATCHED)
    await page.locator("menu button").first.evaluate("(row) => row.remove()")
    assert await tap_again(page, first) == []
    await expect(page.locator("menu button")).to_have_text(["two", "three"])


async def test_quick_taps_count_on_a_stepper_and_on_a_new_button_elsewhere(site, devices):
    host, *_ = await site.table()
    page = await small_phone(site, devices, host)
    await page.clock.pause_at(3600)
    for name in ("Host controls", "Correct a score", *["More points for Ben"] * 3):
        await page.touchscreen.tap(*middle(await box_of(button(page, name))))
    assert await page.evaluate("commands") == ["award"] * 3
