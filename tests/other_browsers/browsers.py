"""Firefox by WebDriver BiDi and WebKit by WebDriver, behind the same few methods. Neither needs another driver."""

import asyncio
import json
import os
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from itertools import count

from bench.processes import free_port, wait_for_port

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.type": 1,
    "network.trr.mode": 5,
    "nimbus.rollouts.enabled": False,
}
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"  # or else no window is as narrow as a phone

# WebKit's driver passes on no console, so the page listens for itself, from its load event on.
COLLECT_ERRORS = """
  window.heardErrors = [];
  console.error = (...parts) => heardErrors.push(parts.join(" "));
  addEventListener("error", ({ message, target }) => console.error(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => console.error(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => console.error("blocked", blockedURI));
"""


@asynccontextmanager
async def running(command, port, folder):
    """The program and its children, at home in `folder`, where they write `log`."""
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with (folder / "log").open("w") as log:
        options = {"env": os.environ | homes, "stdout": log, "stderr": log, "start_new_session": True}
        process = await asyncio.to_thread(subprocess.Popen, command, stdin=subprocess.PIPE, **options)
    try:
        await asyncio.to_thread(wait_for_port, port, process)
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.stdin.close()
        process.wait()


class Firefox:
    @classmethod
    @asynccontextmanager
    async def launch(cls, session, folder, proxy):
        preferences = QUIET_FIREFOX | {"network.proxy.socks_port": proxy}
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
        (folder / "user.js").write_text("".join(lines))
        port = free_port()
        command = ["firefox-esr", "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
        async with running(command, port, folder):
            # The port opens before it answers.
            async with asyncio.timeout(120):
                while "BiDi listening" not in (folder / "log").read_text():  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
            async with session.ws_connect(f"ws://127.0.0.1:{port}/session", max_msg_size=0) as socket:
                browser = cls(socket)
                await browser._call("session.new", capabilities={})
                await browser._call("session.subscribe", events=["log.entryAdded"])
                yield browser

    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self.errors = []

    async def new_window(self, width, height):
        window = (await self._call("browsingContext.create", type="window"))["context"]
        await self._call("browsingContext.setViewport", context=window, viewport={"width": width, "height": height})
        return window

    async def go(self, window, url):
        await self._call("browsingContext.navigate", context=window, url=url, wait="complete")

    async def evaluate(self, window, expression):
        """The expression must give a string, or a promise of one."""
        answer = await self._call(
            "script.evaluate", target={"context": window}, expression=expression, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    async def perform(self, window, actions):
        await self._call("input.performActions", context=window, actions=[actions])

    async def screenshot(self, window):
        return (await self._call("browsingContext.captureScreenshot", context=window))["data"]

    async def _call(self, method, **params):
        number = next(self._numbers)
        await self._socket.send_json({"id": number, "method": method, "params": params})
        while (message := await self._socket.receive_json()).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class WebKit:
    @classmethod
    @asynccontextmanager
    async def launch(cls, session, folder, proxy):
        port = free_port()
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        wishes = {"webkitgtk:browserOptions": {"args": ["--automation", f"--proxy=socks5://127.0.0.1:{proxy}"]}}
        async with running(["WebKitWebDriver", f"--port={port}"], port, folder):
            browser = cls(session, f"http://127.0.0.1:{port}/session")
            browser._url += "/" + (await browser._call("", capabilities={"alwaysMatch": wishes}))["sessionId"]
            yield browser

    def __init__(self, session, url):
        self._session, self._url, self._window = session, url, None
        self.errors = []

    async def new_window(self, width, height):
        window = (await self._call("/window/new", type="window"))["handle"]
        await self._call_in(window, "/window/rect", width=width, height=height)
        toolbar = int(await self.evaluate(window, "String(outerHeight - innerHeight)"))
        await self._call_in(window, "/window/rect", width=width, height=height + toolbar)
        return window

    async def go(self, window, url):
        await self._call_in(window, "/url", url=url)
        await self._call_in(window, "/execute/sync", script=COLLECT_ERRORS, args=[])

    async def evaluate(self, window, expression):
        script = f"return Promise.all([{expression}, window.heardErrors?.splice(0) ?? []])"
        value, errors = await self._call_in(window, "/execute/sync", script=script, args=[])
        self.errors += errors
        return value

    async def perform(self, window, actions):
        await self._call_in(window, "/actions", actions=[actions])

    async def screenshot(self, window):
        return await self._call_in(window, "/screenshot")

    async def _call_in(self, window, path, **body):
        if window != self._window:
            await self._call("/window", handle=window)
            self._window = window
        return await self._call(path, **body)

    async def _call(self, path, **body):
        async with self._session.request("POST" if body else "GET", self._url + path, json=body or None) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]
