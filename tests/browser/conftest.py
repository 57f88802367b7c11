import shutil

import pytest
from playwright.async_api import async_playwright

from straightface.server import app
from straightface.server.http.assets import WEB, Assets
from tests.browser.devices import Devices, launch


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest.fixture
async def devices(browser):
    """Opens phones and TVs. A script error, a missing translation or a blocked resource on any fails the test."""
    devices = Devices(browser)
    yield devices
    await devices.close()
    assert devices.errors == []


@pytest.fixture
def upgrade(site, tmp_path, monkeypatch):
    """Restarts the site with another build."""

    async def restart():
        newer = shutil.copytree(WEB, tmp_path / "web")
        (newer / "news.css").write_text("/* new */")
        monkeypatch.setattr(app, "installed", lambda: Assets(newer))
        await site.stop()
        await site.start()

    return restart
