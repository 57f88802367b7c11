"""The address that the lobby shows, passing it on, the key in a host's link, and an address that leads nowhere."""

from playwright.async_api import expect
from yarl import URL

from straightface.server.http import own_addresses
from tests.browser.devices import address
from tests.browser.taps import give_name, notices, open_room, prompt, tap


async def test_a_tv_on_localhost_asks_for_the_phones_address_until_it_is_told(site, devices, monkeypatch):
    monkeypatch.setattr(own_addresses, "join_urls", lambda _: [address(site)])
    code, _ = await site.open_room()
    tv = await devices.new("tv")
    await tv.route("**/api/about", lambda route: route.abort())
    async with tv.expect_event("requestfailed"):
        await tv.goto(f"{site.url}{code}?tv")
    await expect(tv.locator(".invite__address")).to_have_text("")

    await tv.unroute("**/api/about")

    await expect(tv.locator(".invite__address")).to_contain_text("party.test")


async def pasted(page):
    await page.evaluate("""() => addEventListener("paste", (event) => {
        window.pasted = event.clipboardData.getData("text");
    })""")
    await page.keyboard.press("Control+V")
    return await page.evaluate("window.pasted")


async def test_the_link_is_copied_and_shared_on_plain_http_and_follows_the_tunnel(serve, devices):
    site, public = await serve(share=True), "https://plain-words.trycloudflare.com/"
    site.context.tunnel.public_url = URL(public)
    phone = await devices.new()
    code = await open_room(phone, site)
    await give_name(phone, "Ann")
    assert await phone.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    await tap(phone, "Copy link")
    await expect(notices(phone)).to_have_text("The link is copied.")
    assert await pasted(phone) == public + code

    site.context.tunnel.public_url = None
    await expect(phone.locator(".invite")).to_contain_text("The public address is down")
    await tap(phone, "Share")
    for app, field in (("Text message", "body"), ("WhatsApp", "text"), ("Email", "body")):
        link = URL(await phone.get_by_role("link", name=app).get_attribute("href"))
        assert link.query[field] == f"Come and play Straightface: {address(site, code)}"
    await tap(phone.get_by_role("dialog"), "Copy link")
    assert await pasted(phone) == address(site, code)

    await tap(phone, "Close")
    await phone.evaluate("() => { navigator.share = async ({ url }) => { window.shared = url; }; }")
    await tap(phone, "Share")
    assert await phone.evaluate("window.shared") == address(site, code)
    await expect(phone.get_by_role("dialog")).to_have_count(0)


async def test_localhost_by_way_of_a_container_says_what_to_do(site, devices):
    code, _ = await site.open_room()
    tv = await devices.new("tv", extra_http_headers={"X-Forwarded-For": "172.17.0.1"})  # so, not from this machine
    await tv.goto(f"http://localhost:{site.config.port}/{code}?tv")
    await expect(tv.get_by_text("Phones cannot use “localhost”")).to_be_visible()


async def test_the_server_s_key_is_asked_for_once_or_comes_with_the_link(serve, devices):
    site, page = await serve(server_key="staff-room-4711"), await devices.new()
    bots = page.get_by_role("button", name="Try it with bots").first
    await page.goto(address(site, "#server-key=of-an-earlier-start"))
    await bots.click()
    await tap(page, "Close")
    await expect(notices(page)).to_be_visible()
    await bots.click()
    await page.get_by_label("Server key").fill("clé")
    await tap(page, "Continue")
    await expect(page.get_by_role("dialog")).to_contain_text("That is not this server’s key.")
    await page.get_by_label("Server key").fill(" staff-room-4711 ")
    await tap(page, "Continue")
    await expect(page.get_by_label("Your name")).to_be_visible()
    await open_room(page, site)

    await page.evaluate("localStorage.clear()")
    await page.goto(address(site, "#server-key=staff-room-4711"))
    await expect(page).to_have_url(address(site))
    await bots.click()
    await expect(page.get_by_label("Your name")).to_be_visible()


async def test_a_mistyped_address_speaks_the_chosen_language_and_leads_home(site, devices):
    page = await devices.new(locale="de-DE")
    await page.goto(address(site, "room/ABC"))
    await expect(prompt(page)).to_have_text("Hier ist nichts")
    await page.evaluate("localStorage.setItem('straightface.language', JSON.stringify('en'))")
    await page.reload()

    await page.get_by_role("link", name="To the home page").click()

    await expect(page.locator(".offer").first).to_be_visible()
