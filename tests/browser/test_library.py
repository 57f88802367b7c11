"""The library: a deck typed and mended in two tabs, a share link, and a key on a second browser."""

import io

import segno
from playwright.async_api import expect

from straightface.server.http import own_addresses
from tests.browser.devices import address
from tests.browser.downloads import download
from tests.browser.taps import button, close_sheet, give_name, notices, open_room, open_settings, prompt, tap
from tests.decks.samples import cards
from tests.server.playing import GROUP, terms_csv, upload


def rows(page):
    return page.locator(".saved-row .row-text")


def decks(page):
    return page.locator(".deck-link bdi")


async def edit(page, text, label, typed):
    await page.locator(".saved-row", has_text=text).click()
    await page.get_by_label(label, exact=True).fill(typed)


async def more(page, action):
    await tap(page, "More")
    await tap(page, action)


async def library_of(group, site, devices, *, url=None):
    page = await devices.new()
    await page.goto(f"{url or address(site)}healthz")
    await page.evaluate("(group) => localStorage.setItem('straightface.group', JSON.stringify(group))", group)
    await page.goto(f"{url or address(site)}#decks")
    return page


async def copied_link(page):
    """What "Copy the link" puts on the clipboard."""
    await tap(page, "Copy the link")
    await expect(page.get_by_text("The link is copied.")).to_be_visible()
    await close_sheet(page)
    await page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    await page.keyboard.press("ControlOrMeta+V")
    return await page.evaluate("() => { const input = document.activeElement; input.remove(); return input.value; }")


async def test_a_deck_is_typed_and_mended_in_two_tabs_that_lose_nothing(site, devices):
    page = await devices.new()
    await page.goto(address(site))
    await page.get_by_role("link", name="My decks").click()
    await tap(page, "Type a new deck")
    await page.get_by_label("Name of the deck").fill("50% / Unit #3")
    await tap(page, "Start typing")
    await expect(page.get_by_role("dialog")).to_contain_text("Safari")  # which erases what a site has stored
    await tap(page, "Not now")
    await expect(page.get_by_label("Term", exact=True)).to_be_focused()
    await page.keyboard.type("perro\ndog\ngato\ncat\nperro\nhound\nárbol\ntre\n")
    await expect(rows(page)).to_have_text(["perro dog", "gato cat", "árbol tre"])
    await expect(page.get_by_role("alert")).to_contain_text("Row 4 · “perro” is already in row 1")
    await page.reload()
    await expect(page.get_by_label("Explanation")).to_have_value("hound")
    await tap(page, "Cancel")

    other = await page.context.new_page()
    await other.goto(page.url)
    await edit(page, "árbol", "Explanation", "tree")
    await edit(other, "árbol", "Explanation", "a tree")
    await tap(other, "Save")
    await expect(page.locator(".editor__conflict")).to_contain_text("árbol a tree")
    await tap(page, "Save mine instead")
    await expect(rows(other).last).to_have_text("árbol tree")

    await edit(page, "gato", "Term", "gata")
    await more(other, "Name and language")
    await other.get_by_label("Name of the deck").fill("Animales")
    await tap(other, "Save")
    await expect(page.get_by_text("gata cat")).to_be_visible()
    await tap(page, "Go on in “Animales”")
    await tap(page, "Save")
    await other.locator(".saved-row", has_text="perro").click()
    await tap(other, "Delete")
    await expect(rows(page)).to_have_text(["gata cat", "árbol tree"])

    await tap(page, "More")
    name, file = await download(page, "Download as CSV")
    assert (name, [card.text for card in cards(file.read_bytes())]) == ("Animales.csv", ["gata", "árbol"])
    await tap(page, "Make a copy")
    await expect(prompt(page)).to_have_text("Animales (2)")
    await tap(page, "Print")
    name, file = await download(page, "Download the PDF")
    assert (name, file.read_bytes()[:4]) == ("Animales (2).pdf", b"%PDF")
    await more(page, "Delete the deck")
    await tap(page, "Delete the deck")
    await expect(decks(page)).to_have_text(["Animales"])
    await page.go_back()
    await expect(prompt(page)).to_have_text("Animales")


async def test_a_long_deck_is_searched_and_played_and_its_lobby_follows_it(site, devices):
    await upload(site, "Long", terms_csv(250))
    page = await library_of(GROUP, site, devices)
    await decks(page).click()
    await tap(page, "Play")
    await tap(page, "Perfect")
    await page.get_by_role("button", name="Play on this device").click()
    await give_name(page, "Ann")
    await open_settings(page)
    await expect(page.get_by_role("checkbox", name="Long 250 terms")).to_be_checked()

    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Edit Long").click()
    tab = await opened.value
    await expect(rows(tab)).to_have_count(100)
    await tab.get_by_label("Search").fill("249")
    await rows(tab).click()
    await tap(tab, "Delete")
    await more(tab, "Name and language")
    await tab.get_by_label("Name of the deck").fill("Shorter")
    await tab.get_by_label("Language of the deck").select_option(label="Spanish")
    await tap(tab, "Save")
    await expect(page.get_by_role("checkbox", name="Shorter 249 terms (Spanish)")).to_be_checked()


async def test_a_share_link_gives_a_copy_until_it_is_withdrawn(site, devices, monkeypatch):
    monkeypatch.setattr(own_addresses, "join_urls", lambda _: [address(site)])
    await upload(site, "Unit 3", terms_csv(5))
    page, colleague = await library_of(GROUP, site, devices, url=site.url), await devices.new()
    await decks(page).click()
    await tap(page, "Share")
    await tap(page, "Make a link")
    link = await page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(address(site, "#share="))

    await colleague.goto(link[:-20])
    await expect(notices(colleague)).to_contain_text("cut short")
    await colleague.goto(link)
    await expect(colleague.get_by_role("dialog")).to_contain_text("5 terms")
    assert colleague.url == address(site, "#decks")
    await tap(colleague, "Add a copy to my decks")
    await expect(button(colleague, "Make my key")).to_be_visible()

    await tap(page, "Withdraw the link")
    await expect(notices(page)).to_contain_text("no longer works")
    await colleague.goto(link)
    await expect(colleague.get_by_role("dialog")).to_contain_text("This link has been withdrawn")
    await close_sheet(colleague)
    await expect(decks(colleague)).to_have_text(["Unit 3"])


async def test_a_key_opens_the_library_on_a_second_browser_until_it_is_withdrawn(site, devices):
    own = "the-second-browsers-own-group"
    await upload(site, "Unit 3", terms_csv(200))
    await upload(site, "Notes", terms_csv(3), group=own)
    first, second, asked = await library_of(GROUP, site, devices), await library_of(own, site, devices), []
    for page in (first, second):
        page.on("request", lambda request: asked.append(request.url))
    await tap(first, "Get a key")
    await tap(first, "Make my key")
    await expect(button(first, "Copy the link")).to_be_visible()
    await expect(first.get_by_role("img", name="QR code")).to_have_count(0)
    await tap(first, "Show link and QR code")
    drawn = await first.locator(".secret-link__qr path").last.get_attribute("d")
    link = await copied_link(first)
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", border=3, light="#fff")
    assert f'd="{drawn}"' in picture.getvalue().decode()

    host = await site.connect(*await site.open_room(group=GROUP), group=GROUP)
    for name in ("Ann", "Ben", "Cy"):
        await site.join(host.code, name)
    await host.send("start")

    await second.goto(link)
    await tap(second, "Open the library")
    await expect(decks(second)).to_have_text(["Notes", "Unit 3"])
    await open_room(second, site)
    await give_name(second, "Ann")
    await open_settings(second)
    await expect(second.locator(".freshness")).to_contain_text("still fresh")

    await second.goto(address(site, "#decks"))
    await tap(second, "Close this library on this device")
    await tap(second, "Close the library")
    await expect(decks(second)).to_have_text(["Notes"])
    await tap(second, "I have a key")
    await second.get_by_label("The key, or its link").fill(link.replace(address(site), "http://elsewhere.test/"))
    await tap(second, "Continue")
    await tap(second, "Open the library")
    await expect(decks(second)).to_have_text(["Notes", "Unit 3"])

    await tap(first, "Withdraw all keys")
    await tap(first, "Withdraw them")
    await expect(notices(first)).to_contain_text("The keys are withdrawn")
    await second.reload()
    await tap(second, "Use this browser’s own decks")
    await expect(decks(second)).to_have_text(["Notes"])
    await second.goto(link)
    await expect(notices(second)).to_contain_text("This key has been withdrawn")
    assert [url for url in asked if link.split("=")[1] in url.split("#")[0]] == []
