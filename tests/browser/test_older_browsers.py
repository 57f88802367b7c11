"""What stands in for features that the oldest browsers lack, and what still older ones are told."""

import re

import pytest
from playwright.async_api import expect

from straightface.server.http.assets import WEB
from tests.browser.devices import address
from tests.browser.taps import tap


async def test_a_sheet_covers_the_page_and_closes_where_there_are_no_dialogs(site, devices):
    page = await devices.new()
    await page.add_init_script("delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close")
    await page.goto(address(site))
    sheet, offer = page.get_by_role("dialog"), page.locator(".offer").first

    await tap(offer, "How to play")
    await expect(sheet).to_be_in_viewport(ratio=1)
    await page.mouse.click(195, 5)
    await expect(sheet).to_have_count(0)

    await offer.locator(".button--primary").click()
    await sheet.locator(".choice").first.click()
    await expect(page.get_by_label("Your name")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "title", "lack"),
    [
        ("it-IT", "This browser is too old", "delete HTMLScriptElement.prototype.noModule"),
        ("de-AT", "Dieser Browser ist zu alt", "delete window.BigInt64Array"),
        ("fr-CA", "Ce navigateur est trop ancien", "CSS.supports = () => false"),
        ("en-GB", "This browser is too old", "syntax"),
    ],
)
async def test_a_browser_below_the_floors_is_told_what_to_do_instead(site, devices, locale, title, lack):
    page = await devices.new(locale=locale)
    if lack == "syntax":
        await page.route("**/app.js", lambda route: route.fulfill(content_type="text/javascript", body="a ?! b"))
    else:
        await page.add_init_script(lack)
    await page.goto(address(site, "ABCD?tv"), wait_until="commit")
    await expect(page.get_by_role("heading")).to_contain_text(title)
    words = site.context.assets.catalogues[await page.locator("html").get_attribute("lang")]
    await expect(page.locator("body > *")).to_have_text([words[f"too_old.{part}"] for part in ("title", "tv", "phone")])
    await expect(page.locator("link[rel=stylesheet]")).to_have_count(0)
    if lack == "syntax":
        devices.errors.clear()


def test_the_script_that_tells_them_has_none_of_the_newer_syntax_that_comes_by_habit():
    code = re.sub(r"/\*\*.*?\*/|// [^\n]*", "", (WEB / "too-old.js").read_text("utf-8"), flags=re.DOTALL)
    assert re.findall(r"\b(?:const|let|of|class|async|import|export)\b|=>|`|\?[.?]|\.\.\.|,\s*\)", code) == []
