"""Four arrows, Enter and Back are enough for a TV, and cost a keyboard nothing."""

import re

from playwright.async_api import expect

from tests.browser.devices import address, session_of
from tests.browser.remote import choose, steer_to
from tests.browser.taps import button

SAMSUNG_BACK, LG_BACK = 10009, 461


async def test_a_remote_leads_from_the_home_page_through_the_tvs_sheets(site, devices):
    code, token = await site.open_room()
    ann = await site.join(code, "Ann")
    tv = await devices.new("tv")
    press, sheet, field = tv.keyboard.press, tv.get_by_role("dialog"), tv.get_by_label("Room code")
    await tv.goto(address(site))
    await tv.evaluate('([key, token]) => (localStorage[key] = `"${token}"`)', [f"straightface.screen.{code}", token])

    await field.wait_for()
    await press("ArrowDown")
    await expect(field).to_be_focused()
    await tv.keyboard.type(f"{code[:3]}x{code[3]}")
    await press("ArrowLeft")
    await press("Backspace")
    await expect(field).to_have_value(code)
    await choose(button(tv, "Use this screen as the TV"))

    await choose(button(tv, "Settings"))
    await steer_to(button(sheet, "Add your own deck"))  # past the topics, which are folded away
    await steer_to(sheet.get_by_role("radio", name="Brisk"))
    await expect(sheet.get_by_role("radio", name="Brisk")).not_to_be_checked()
    await press("Enter")
    await ann.until(lambda: ann.parts["room"]["pace"] == "brisk")
    assert (ann.parts["room"]["game"], ann.parts["room"]["quizmaster"]) == ("perfect", False)
    await press("Shift+Tab")
    await press("Tab")
    await press("ArrowLeft")
    await ann.until(lambda: ann.parts["room"]["pace"] == "relaxed")
    await press("Backspace")
    await expect(button(tv, "Settings")).to_be_focused()

    await press("Escape")
    session = await session_of(tv)
    for back in (SAMSUNG_BACK, LG_BACK):
        await expect(button(tv, "Menu")).to_be_focused()
        await press("Enter")
        await expect(button(sheet, "How to play")).to_be_focused()
        await session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": back})
        await expect(sheet).to_have_count(0)

    await press("Enter")
    await expect(sheet.get_by_role("switch").first).to_have_accessible_name(re.compile("shared in a call"))
