"""Phones and TVs in Chromium. They use a name other than localhost, so that, as on a LAN, pages are not secure."""

from weakref import WeakKeyDictionary

from playwright.async_api import expect

from bench.chromium import HOST, launch  # noqa: F401 (launch is offered to the tests from here)

SIZES = {"small": (320, 568), "phone": (390, 844), "sideways": (844, 390), "tv": (1920, 1080)}
PATIENCE = 30_000  # milliseconds; reaching it means that something hangs
SESSIONS = WeakKeyDictionary()
# The module that the page itself runs, with its state. For one that is fetched later, name a part that holds it.
PAGE_MODULE = """window.pageModule = async (name, part = name) => {
    const { $loader } = await import(document.querySelector("script[type=module]").src);
    await $loader.load(part);
    return $loader.use(name);
}"""

expect.set_options(timeout=PATIENCE)


def address(site, path=""):
    return site.url.replace("127.0.0.1", HOST) + path


async def session_of(page):
    """For Chromium's own commands. A page keeps one, as what is set through it lasts only as long as it does."""
    if page not in SESSIONS:
        SESSIONS[page] = await page.context.new_cdp_session(page)
    return SESSIONS[page]


class Devices:
    def __init__(self, browser):
        self.errors = []
        self._browser = browser
        self._contexts = []

    async def new(self, size="phone", **options):
        """A page in a browser of its own. Options are those of Playwright's `new_context`."""
        width, height = SIZES[size]
        defaults = {"viewport": {"width": width, "height": height}, "locale": "en-GB", "reduced_motion": "reduce"}
        context = await self._browser.new_context(**{**defaults, **options})
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._hear)
        self._contexts.append(context)
        await context.add_init_script(PAGE_MODULE)
        return await context.new_page()

    async def take_over(self, site, client, size="phone", **options):
        """Carry on in a browser where a socket client has got to."""
        return await self.hand_over(site, client, await self.new(size, **options), tv=size == "tv")

    async def hand_over(self, site, client, page, *, tv):
        """The same, on a page that is already open."""
        await client.close()
        await page.goto(address(site, "healthz"))
        key = f"straightface.{'screen' if tv else 'seat'}.{client.code}"
        await page.evaluate("([key, token]) => localStorage.setItem(key, JSON.stringify(token))", [key, client.token])
        await page.goto(address(site, client.code + ("?tv" if tv else "")))
        return page

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _hear(self, message):
        # Chromium also logs every 404 and every dropped socket, which tests cause on purpose.
        dropped = message.text.startswith("WebSocket connection to")
        refused = message.text.startswith("Failed to load resource") and "/static/" not in message.location["url"]
        if message.type == "error" and not dropped and not refused:
            self.errors.append(message.text)
