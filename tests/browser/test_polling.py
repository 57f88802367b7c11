"""Networks and browsers in which no WebSocket opens."""

from contextlib import contextmanager
from types import SimpleNamespace

from playwright.async_api import expect

from bench.processes import free_port, nginx
from straightface.server import limits
from tests.browser import taps
from tests.browser.forgery_taps import UNHURRIED, Phone, move_on, reach, truth_of
from tests.browser.taps import notices, own_seat, rail_seat, tap
from tests.server.playing import metric, metric_reaches

# As Safari can on a home network: the socket neither opens nor fails, until `window.connect` is called.
PENDING_SOCKETS = """
    const RealSocket = WebSocket;
    window.WebSocket = class {
        static OPEN = 1;
        constructor(url) {
            window.connect = () => {
                const real = new RealSocket(url);
                for (const on of ["onopen", "onmessage", "onclose"]) real[on] = (event) => this[on]?.(event);
                real.addEventListener("open", () => this.close = () => real.close());
                this.send = (data) => real.send(data);
                Object.defineProperty(this, "readyState", { get: () => real.readyState });
            };
        }
        close() {}
    };
"""


@contextmanager
def without_upgrades(site, host="$http_host"):
    """The site behind an nginx that passes no WebSocket, under a sub-path."""
    port = free_port()
    proxy = f"proxy_pass {site.url}; proxy_set_header Host {host};"
    with nginx(f"server {{ listen 127.0.0.1:{port}; location /games/ {{ {proxy} }} }}", port):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/games/")


async def test_a_game_and_a_restart_behind_a_proxy_that_blocks_upgrades(site, devices, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 600)  # so that only a page's own word shows that it has closed
    (ann,) = await site.table("forgery", ["Ann"], start=False, turns=2, **UNHURRIED)
    with without_upgrades(site) as outside:
        ben = Phone(await taps.join(await devices.new(), outside, ann.code, "Ben"))
        tv = await taps.watch(await devices.new(viewport={"width": 960, "height": 540}), outside, ann.code)
        await expect(taps.seat_names(tv)).to_have_text(["Ann", "Ben"])
        assert len(site.context.polled) == 2
        await ann.send("start")

        for turn in (1, 2):
            await expect(tv.get_by_text(f"Turn {turn} of 2")).to_be_visible()
            await ann.play(0, "bluff", f"thin stew {turn}")
            if turn == 2:
                await ben.field.fill("cold toast")
                await site.stop()
                await expect(notices(ben.page).filter(has_text="Reconnecting")).to_be_visible()
            await ben.write("cold toast")
            if turn == 2:
                await site.start()
                await ann.connect()
            await ann.until(lambda: not ann.parts["turn"]["waiting"])
            truth = await truth_of(site, ann.code)
            await ben.vote(truth)
            await ann.until(lambda: ann.parts["turn"]["waiting"] == [0])
            for step in ("reveal", "points"):
                await move_on(ann)
                await reach(ann, step)
            await move_on(ann)

        assert ann.parts["table"]["winners"] == [1]
        for page in (ben.page, tv):
            await expect(page.locator(".podium")).to_be_visible()
            await expect(page.locator(".banner")).to_have_count(0)
        await ben.page.goto("about:blank")
        await ann.until(lambda: not ann.parts["room"]["players"][1]["here"])


async def test_a_proxy_that_hides_the_address_is_named(site, devices):
    code, _ = await site.open_room()
    with without_upgrades(site, host="inside") as outside:
        tv = await taps.watch(await devices.new(), outside, code)
        await expect(tv.get_by_text("--public-url")).to_be_visible()


async def test_a_socket_that_hangs_is_done_without_and_takes_over_when_it_opens(site, devices):
    ann, ben, _ = await site.table()
    phone = await devices.new()
    await phone.add_init_script(PENDING_SOCKETS)
    await devices.hand_over(site, ann, phone, tv=False)
    await tap(await taps.open_host_menu(phone), "Correct a score")
    await tap(phone, "More points for Ben")
    await expect(rail_seat(phone, "Ben").locator(".score")).to_have_text("1")
    assert len(site.context.polled) == 1

    seen_as_here = []
    ben.on_frame = lambda _: seen_as_here.append(ben.parts["room"]["players"][0]["here"])
    await phone.evaluate("connect()")
    await tap(phone, "More points for Ben")
    await expect(rail_seat(phone, "Ben").locator(".score")).to_have_text("2")
    await metric_reaches(site, "polled", 0)
    await tap(phone, "More points for Cy")
    await ben.until(lambda: ben.parts["table"]["scores"] == [0, 2, 1])
    assert all(seen_as_here)
    assert await metric(site, "sockets") == 3


async def test_a_socket_that_opens_and_passes_nothing_is_done_without(site, devices):
    _, ben, _ = await site.table()
    phone = await devices.new()
    await phone.route_web_socket("**/socket", lambda socket: None)
    await devices.hand_over(site, ben, phone, tv=False)
    await expect(own_seat(phone)).to_have_text("Ben")
    assert len(site.context.polled) == 1
