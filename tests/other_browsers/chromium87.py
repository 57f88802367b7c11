"""Chromium 87, as Debian's Qt WebEngine has it, behind a page of Playwright's."""

import asyncio
import os
from contextlib import AsyncExitStack
from pathlib import Path

from bench.processes import free_port
from tests.browser.devices import HOST, PATIENCE, Devices, session_of
from tests.browser.tour.inspection import LAYOUT
from tests.other_browsers.browsers import running

QT_KEYS = {"ArrowUp": "Up", "ArrowDown": "Down", "ArrowLeft": "Left", "ArrowRight": "Right", "Enter": "Return"}
# What Playwright and the layout check need. They run in worlds of their own, so the page's scripts get none of it.
STAND_INS = """
    Array.prototype.at = function (index) { return this.slice(index)[0]; };
    Element.prototype.checkVisibility = function ({ opacityProperty, visibilityProperty } = {}) {
        const isClear = (each) => each && (getComputedStyle(each).opacity === "0" || isClear(each.parentElement));
        if (opacityProperty && isClear(this)) return false;
        if (visibilityProperty && getComputedStyle(this).visibility !== "visible") return false;
        return this.getClientRects().length > 0;
    };
"""
# The open list of a select keeps its keys from the page.
AWAIT_KEY = """() => {
    window.keyUp = new Promise((done) => {
        addEventListener("keyup", () => done(), { capture: true, once: true });
        if (document.activeElement.matches("select")) setTimeout(done, 2000);
    });
}"""


class OldTvs(Devices):
    """Each TV is a Chromium 87 of its own. Phones stay in today's."""

    def __init__(self, browser, folder):
        super().__init__(browser)
        self._folder = folder
        self._programs = AsyncExitStack()

    async def new(self, size="phone", *, reduced_motion="reduce", **options):
        if size != "tv":
            return await super().new(size, reduced_motion=reduced_motion, **options)
        port = free_port()
        window = await self._programs.enter_async_context(running(_command(port), port, self._folder))
        engine = self._browser.browser_type
        browser = await engine.connect_over_cdp(f"http://127.0.0.1:{port}", no_defaults=True)
        [context] = browser.contexts
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._hear)
        context.on("close", lambda _: window.stdin.close())
        page = context.pages[0] if context.pages else await context.wait_for_event("page")
        assert "Chrome/87." in await page.evaluate("navigator.userAgent")
        await page.emulate_media(reduced_motion=reduced_motion)
        await _help_playwright(page)
        page.keyboard.press = lambda key: _press(page, window, key)
        return page

    async def close(self):
        await super().close()
        await self._programs.aclose()

    def _hear(self, message):
        # Tests pass by this plain text, which Chromium 87 shows with a style that the server's policy forbids.
        if not message.location["url"].endswith("/healthz"):
            super()._hear(message)


def _command(port):
    return [
        *("env", "QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "LANG=en_GB.UTF-8"),
        *("/usr/bin/python3", Path(__file__).with_name("qt_window.py")),
        f"--remote-debugging-port={port}",
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-gpu",
        *["--no-sandbox"] * (os.getuid() == 0),
    ]


async def _help_playwright(page):
    session, worlds = await session_of(page), []
    session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]["name"]))
    await session.send("Runtime.enable")
    await session.send("Page.enable")
    await page.goto("about:blank")
    await page.title()  # which is read in that world
    world = next(name for name in worlds if "playwright" in name)
    await session.send("Page.addScriptToEvaluateOnNewDocument", {"source": STAND_INS, "worldName": world})


async def _press(page, window, key):
    """Returns when the page has had the key."""
    await page.evaluate(AWAIT_KEY)
    window.stdin.write(f"{QT_KEYS.get(key, key)}\n".encode())
    window.stdin.flush()
    async with asyncio.timeout(PATIENCE / 1000):
        await page.evaluate("keyUp")


async def layout_faults(page):
    session = await session_of(page)
    frame = (await session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
    world = (await session.send("Page.createIsolatedWorld", {"frameId": frame}))["executionContextId"]
    call = {"expression": f"{STAND_INS} ({LAYOUT})()", "contextId": world, "returnByValue": True}
    answer = await session.send("Runtime.evaluate", call)
    assert "exceptionDetails" not in answer, answer
    return answer["result"]["value"]
