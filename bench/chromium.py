"""A real browser, for the benchmarks and the tests."""

import os
import shutil

from playwright.async_api import Browser, Playwright

HOST = "party.test"  # loopback by a name other than localhost, so that, as on a LAN, pages are not secure
CHROMIUMS = ("chromium-headless-shell", "chromium", "google-chrome")  # the lightest first


async def launch(playwright: Playwright) -> Browser:
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1"
    return await playwright.chromium.launch(executable_path=found, args=[rules, "--disable-quic", "--disable-gpu"])
