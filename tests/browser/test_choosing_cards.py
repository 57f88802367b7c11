"""Packs, topics and putting a term away, on the host's phone."""

from playwright.async_api import expect

from tests.browser.forgery_taps import move_on, slow_show
from tests.browser.taps import button, close_sheet, notices, open_settings, tap
from tests.server.playing import GROUP, step, upload
from tests.server.test_narrowing import UNITS


async def test_a_pack_a_topic_and_a_term_that_everybody_knew(site, devices):
    await upload(site, "units", UNITS)
    tv = await site.connect(*await site.open_room("forgery", group=GROUP), group=GROUP)
    await tv.send("configure", decks=["mine:units"])
    ann, _ = [await site.join(tv.code, name) for name in ("Ann", "Ben")]
    page = await devices.take_over(site, ann)

    await open_settings(page)
    await page.get_by_text("Choose topics").click()
    await page.get_by_role("checkbox", name="Unit 2").click()
    await close_sheet(page)
    await expect(notices(page).filter(has_text="Too few")).to_contain_text("Missing: 7 terms")
    await expect(page.locator(".summary-line")).to_contain_text("Topic: Unit 2")
    await tap(page, "All topics")

    await open_settings(page)
    await page.get_by_role("checkbox", name="Junior 150 terms for ages eight and up").click()
    await tv.until(lambda: tv.parts["room"]["decks"] == ["junior/terms-en", "junior/situations-en"])
    await expect(page.get_by_role("checkbox", name="Office")).to_be_hidden()
    await close_sheet(page)

    with slow_show():
        await tv.send("start")
        while step(tv) != "points":
            await move_on(tv)
        await tap(page, "We all knew that one")
        await tap(notices(page).filter(has_text=tv.parts["table"]["term"]), "Undo")
        await tap(page, "We all knew that one")
        await expect(button(page, "Bring it back")).to_be_visible()
        await tv.play("host", "end")
    await tv.send("to_lobby")
    await open_settings(page)
    await expect(page.locator(".freshness")).to_contain_text("149")
    await tap(page, "Bring back 1 term that is put away")
    await tap(page, "Bring back")
    await expect(page.locator(".freshness")).to_have_text("149 of 150 still fresh")  # Forgery has no colours
