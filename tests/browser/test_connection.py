"""Phones that sleep, sockets that die, and servers that go away."""

import asyncio
import json
import signal
from random import Random
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as OtherSite
from playwright.async_api import expect

from bench.processes import free_port, nginx
from straightface.server import app
from straightface.server.http import assets
from straightface.store.base import Unavailable
from tests.browser import taps
from tests.browser.devices import HOST, address
from tests.browser.taps import button, notices, own_seat, prompt, rail_seat, tap


class Wire:
    """Stands between a page and the server. A socket that is cut stays open and says nothing, as a phone's does."""

    def __init__(self):
        self.sent = []
        self.cut_at = None  # "request" or "answer", of the next move

    async def lay(self, page):
        await page.route_web_socket("**/socket", self._carry)
        await page.reload()
        return self

    def _carry(self, socket):
        server, dead = socket.connect_to_server(), False

        def up(frame):
            nonlocal dead
            if dead:
                return
            cut = None
            if (message := json.loads(frame))["type"] == "play":
                self.sent.append(message["n"])
                cut, self.cut_at = self.cut_at, None
            dead = cut is not None
            if cut != "request":
                server.send(frame)

        socket.on_message(up)
        server.on_message(lambda frame: dead or socket.send(frame))


async def play_to(table, step):
    host = table[0]
    while host.parts["table"]["step"] != step:
        turn = host.parts["turn"]
        mover = table[turn["waiting"][0]]
        await mover.until(lambda mover=mover, turn=turn: mover.parts["turn"] == turn)
        await mover.send("play", **mover.next_move(Random(1)))
        await host.until(lambda turn=turn: host.parts["turn"] != turn)


async def time_left(client):
    client.parts["clock"] = None
    await client.socket.send_json({"type": "refresh"})
    await client.until(lambda: client.parts["clock"])
    return client.parts["clock"]["left"]


async def seconds_shown(page):
    return int(await page.locator(".timer__seconds").first.get_attribute("data-seconds"))


async def award_point(page, name):
    await tap(await taps.open_host_menu(page), "Correct a score")
    await tap(page, f"More points for {name}")


async def test_a_refreshed_phone_and_tv_are_back_without_a_prompt(site, devices):
    ann, ben, _ = await site.table()
    await ann.play(0, "roll")
    phone = await devices.take_over(site, ben)
    tv = await taps.watch(await devices.new("tv"), site, ann.code)
    for page in (phone, tv):
        await expect(rail_seat(page, "Ben")).to_be_visible()
        before = await page.locator(".stage .card").all_text_contents()
        assert before
        await page.reload()
        await expect(page.locator(".stage .card")).to_have_text(before)
    await expect(own_seat(phone)).to_have_text("Ben")


async def test_a_phone_that_slept_through_the_story_has_its_notes(site, devices):
    ann, ben, _ = table = await site.table("nonsense", hourglass=600)
    await play_to(table, "story")
    phone = await devices.take_over(site, ben)
    await phone.get_by_label("Suspicious word").fill("walrus")
    await phone.keyboard.press("Enter")
    await expect(button(phone, "Strike out walrus")).to_be_visible()

    debugger = await phone.context.new_cdp_session(phone)
    await debugger.send("Debugger.enable")
    await debugger.send("Debugger.pause")
    await site.stop()  # which takes the sleeper's socket from under it
    await site.start()
    await ann.connect()
    await ann.play(0, "finish")
    await debugger.send("Debugger.disable")

    await expect(phone.get_by_text("Tap a note to use it")).to_be_visible()
    await expect(phone.get_by_role("button", name="walrus")).to_be_visible()
    await expect(own_seat(phone)).to_have_text("Ben")


async def test_of_two_tabs_the_newer_has_the_seat_until_the_other_asks_for_it(site, devices):
    ann, _, _ = await site.table()
    first = await devices.take_over(site, ann)
    await expect(own_seat(first)).to_have_text("Ann")
    second = await first.context.new_page()
    await second.goto(first.url)
    await expect(prompt(first)).to_have_text("You are playing in another tab")

    sockets = []
    first.on("websocket", lambda socket: sockets.append(socket))
    await first.evaluate("dispatchEvent(new Event('online'))")
    await award_point(second, "Ben")
    await expect(rail_seat(second, "Ben").locator(".score")).to_have_text("1")
    assert sockets == []

    await tap(first, "Play here instead")
    await expect(prompt(second)).to_have_text("You are playing in another tab")
    await award_point(first, "Ben")
    await expect(rail_seat(first, "Ben").locator(".score")).to_have_text("2")


@pytest.mark.parametrize("lost", ["request", "answer"])
async def test_a_tap_on_a_dying_socket_counts_once(site, devices, lost):
    ann, ben, _ = await site.table()
    phone = await devices.take_over(site, ann)
    wire = await Wire().lay(phone)
    wire.cut_at = lost
    await award_point(phone, "Ben")
    await expect(rail_seat(phone, "Ben").locator(".score")).to_have_text("1")
    await tap(phone, "More points for Cy")
    await ben.until(lambda: ben.parts["table"]["scores"][2])
    assert ben.parts["table"]["scores"] == [0, 1, 1]
    assert wire.sent[0] == wire.sent[1] < wire.sent[-1]


async def test_a_refusal_that_is_lost_with_its_socket_is_not_taken_for_success(site, devices):
    ann, ben, _ = await site.table()
    phone = await devices.take_over(site, ann)
    deaf = []

    def carry(socket):
        server = socket.connect_to_server()

        def up(frame):
            message = json.loads(frame)
            if message["type"] == "play" and not deaf:
                deaf.append(socket)
                message["values"] = [99]
            server.send(json.dumps(message))

        socket.on_message(up)
        server.on_message(lambda frame: socket in deaf or socket.send(frame))

    await phone.route_web_socket("**/socket", carry)
    await phone.reload()
    await award_point(phone, "Ben")
    await tap(phone, "More points for Cy")
    await ben.until(lambda: ben.parts["table"]["scores"] == [0, 0, 1])
    await deaf[0].close()
    await expect(notices(phone).filter(has_text="That is not one of the choices.")).to_be_visible()


async def test_a_tap_that_arrives_after_its_step_is_dropped_without_fuss(site, devices):
    ann, ben, _ = await site.table()
    await ann.send("pass_host", person=ann.parts["room"]["players"][1]["id"])
    phone = await devices.take_over(site, ann)
    wire = await Wire().lay(phone)
    wire.cut_at = "request"
    await tap(phone, "Roll the die")
    await ben.send("move_on", step=ben.parts["turn"]["step"])
    await expect(button(phone, "Roll the die")).to_be_hidden()
    await taps.open_menu(phone)
    await tap(phone, "Invite friends")
    assert len(wire.sent) >= 2
    assert await phone.locator(".toast").count() == 0
    assert ben.parts["table"]["step"] == "bluff"


async def test_phones_return_by_themselves_to_a_server_that_was_killed(launch, devices):
    server, site = launch()
    ann, _, _ = table = await site.table("nonsense", hourglass=600)
    await play_to(table, "story")
    phone = await devices.take_over(site, ann)
    await award_point(phone, "Ben")
    await expect(rail_seat(phone, "Ben").locator(".score")).to_have_text("25")

    left = await seconds_shown(phone)
    server.stop(signal.SIGKILL)
    await expect(notices(phone).filter(has_text="Reconnecting")).to_be_visible()
    await tap(phone, "More points for Ben")
    digits = phone.locator(".timer__seconds")
    while await seconds_shown(phone) > left - 4:
        await expect(digits).not_to_have_text(await digits.text_content())
    await asyncio.to_thread(server.start)

    await expect(rail_seat(phone, "Ben").locator(".score")).to_have_text("50")
    await expect(phone.locator(".banner")).to_have_count(0)
    assert await seconds_shown(phone) > left - 4


async def test_players_are_told_while_nothing_can_be_saved(site, devices, monkeypatch):
    ann, ben, _ = await site.table()
    phone, other = await devices.take_over(site, ann), await devices.take_over(site, ben)
    for page in (phone, other):
        await expect(own_seat(page)).to_be_visible()

    async def fail(_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(site.context.services.store, "save", fail)
        await award_point(phone, "Ben")
        for page in (phone, other):
            await expect(notices(page)).to_contain_text("cannot save")
            await expect(rail_seat(page, "Ben").locator(".score")).to_have_text("0")
    await expect(rail_seat(other, "Ben").locator(".score")).to_have_text("1")
    await expect(other.locator(".banner")).to_have_count(0)


async def test_a_wrong_clock_and_a_throttled_tab_show_the_servers_time(site, devices):
    ann, ben, _ = table = await site.table("nonsense", hourglass=600)
    await play_to(table, "story")
    phone = await devices.take_over(site, ben)
    await phone.add_init_script("""
        const [now, every] = [Date.now, setInterval];
        Date.now = () => now() + 300_000;
        window.setInterval = (action, ms) => every(() => window.throttled || action(), ms);
    """)
    await phone.reload()
    await expect(phone.get_by_role("timer")).to_be_visible()
    await phone.evaluate("window.throttled = true")
    await phone.wait_for_function(
        "since => performance.now() > since + 3000", arg=await phone.evaluate("performance.now()")
    )

    await phone.evaluate("window.throttled = false; document.dispatchEvent(new Event('visibilitychange'))")
    await expect(phone.locator(".timer__seconds")).not_to_have_attribute(
        "data-seconds", str(await seconds_shown(phone))
    )
    before, shown, after = await time_left(ann), await seconds_shown(phone), await time_left(ann)
    assert after - 1 <= shown <= before + 2  # a second either way, and the page rounds up


async def test_a_room_works_under_a_sub_path(site, devices):
    port = free_port()
    upgrade = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
    proxy = f"proxy_pass {site.url}; proxy_set_header Host $http_host; {upgrade}"
    with nginx(f"server {{ listen 127.0.0.1:{port}; location /games/ {{ {proxy} }} }}", port):
        phone = await devices.new()
        await taps.open_room(phone, SimpleNamespace(url=f"http://127.0.0.1:{port}/games/"), "forgery")
        await taps.give_name(phone, "Ann")
        await expect(phone.locator(".invite__address")).to_have_text(f"{HOST}:{port}/games")
        await taps.add_bots(phone, 1)
        await taps.start(phone)


async def test_a_page_on_another_site_gets_no_socket(site, devices):
    async def blank(_):
        return web.Response(text="<title>Elsewhere</title>", content_type="text/html")

    elsewhere = web.Application()
    elsewhere.router.add_get("/", blank)
    code, _ = await site.open_room()
    socket = address(site, f"api/rooms/{code}/socket").replace("http", "ws")
    opens = """url => new Promise(answer =>
        Object.assign(new WebSocket(url), {onopen: () => answer(true), onerror: () => answer(false)}))"""
    page = await devices.new()
    async with OtherSite(elsewhere) as other:
        await page.goto(f"http://{HOST}:{other.port}/")
        assert not await page.evaluate(opens, socket)
    async with site.session.get(f"{site.url}metrics") as metrics:
        assert "foreign_origin" in await metrics.text()
    await page.goto(address(site))
    assert await page.evaluate(opens, socket)


async def test_an_upgrade_reloads_the_page_and_keeps_its_seat(site, devices, upgrade):
    _, ben, _ = await site.table()
    phone = await devices.take_over(site, ben)
    await expect(own_seat(phone)).to_have_text("Ben")
    await upgrade()
    await expect(phone.locator("meta[name=build]")).to_have_attribute("content", site.context.assets.build)
    await expect(own_seat(phone)).to_have_text("Ben")


async def test_a_stale_cache_causes_one_reload_and_no_more(site, devices, monkeypatch):
    ann, _, _ = await site.table()
    phone = await devices.take_over(site, ann)
    await expect(own_seat(phone)).to_have_text("Ann")
    requests = []
    phone.on("request", lambda request: request.is_navigation_request() and requests.append(request))
    stale = assets.Assets()
    stale.build = "never served"
    monkeypatch.setattr(app, "installed", lambda: stale)
    await site.stop()
    async with phone.expect_event("load"):
        await site.start()
    await tap(phone, "Roll the die")
    await expect(button(phone, "Roll the die")).to_be_hidden()
    assert len(requests) == 1
