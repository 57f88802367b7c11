"""The pages and the HTTP routes."""

import asyncio
import io
import shutil
from dataclasses import replace

import pytest
import segno
from yarl import URL

from bench.mutations import HANDSHAKE
from scripts import generate_types
from straightface.server.config import Config
from straightface.server.http import own_addresses
from straightface.server.http.assets import WEB, Assets
from tests.server.playing import ask, metric, metric_reaches, refusal_of, refused

INTERFACES = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("tun0", "10.8.0.2"),
    ("VirtualBox Host-Only Network", "192.168.56.1"),
    ("eth1", "169.254.3.4"),
    ("eth0", "10.1.2.3"),
    ("wlan0", "192.168.1.20"),
]
RANKED = ["192.168.1.20", "10.1.2.3", "192.168.56.1", "10.8.0.2", "172.17.0.1"]


async def test_a_new_room_and_its_doorplate(site):
    status, opened = await ask(site, "POST", "api/rooms", json={"game": "nonsense", "language": "fr"})
    code = opened["code"]
    assert status == 201
    await site.join(code, "Ann")
    plate = {"code": code, "game": "nonsense", "language": "fr", "started": False, "players": 1, "most": 8}
    plate |= {"locked": False, "password": False, "generated_names": False}
    assert await ask(site, "GET", f"api/rooms/{code.lower()}") == (200, plate)


@pytest.mark.parametrize(
    ("method", "path", "body", "answer"),
    [
        ("POST", "api/rooms", {"game": "chess"}, (400, "unknown_game")),
        ("POST", "api/rooms", {"game": "perfect", "language": "xx"}, (400, "unknown_language")),
        ("POST", "api/rooms", {"game": "perfect", "colour": "red"}, (400, "malformed")),
        ("POST", "api/rooms", None, (400, "malformed")),
        ("GET", "api/rooms/AAAA", None, (404, "no_such_room")),
        ("GET", "api/rooms/not-a-code", None, (404, "no_such_room")),
        ("GET", "api/rooms/AAAA/socket", None, (400, "not_a_socket")),
        ("GET", "api/qr.svg?link=javascript:alert(1)", None, (400, "not_a_link")),
    ],
)
async def test_a_refusal_names_its_cause(site, method, path, body, answer):
    assert await refusal_of(site, method, path, json=body) == answer


@pytest.mark.parametrize(
    ("path", "header", "status"),
    [
        (b"/no/such/page", b"Expect", b"417"),
        (b"/api/rooms/AAAA/socket", b"Sec-WebSocket-Key", b"400"),
        (b"/api/rooms/AAAA/socket", b"Sec-WebSocket-Version", b"400"),
        (b"/api/deck?name=ours", b"Authorization", b"401"),
    ],
)
async def test_a_header_that_is_not_text(site, path, header, status):
    headers = b"".join(b"%b: %b\r\n" % line for line in (HANDSHAKE | {b"Host": b"a", header: b"\xff"}).items())
    reader, writer = await asyncio.open_connection("127.0.0.1", site.config.port)
    writer.write(b"GET %b HTTP/1.1\r\n%b\r\n" % (path, headers))
    assert (await reader.readline()).split()[1] == status
    writer.close()


async def test_every_file_of_the_client_is_served_with_its_own_type(site):
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json"}
    types[".webmanifest"] = "application/manifest+json"
    files = [path.relative_to(WEB) for path in WEB.rglob("*.*") if path.suffix not in (".ts", ".html")]
    names = {f"locales/{file.parts[1]}.json" if file.parts[0] == "locales" else file.as_posix() for file in files}
    for name in names:
        async with site.session.get(f"{site.url}static/{name}") as response:
            assert (response.status, response.content_type) == (200, types[URL(name).suffix]), name


@pytest.mark.parametrize("path", ["", "FHKL", "static/icon.svg", "api/about", "api/rooms/AAAA", "no/such/page"])
async def test_every_answer_carries_a_strict_policy(site, path):
    async with site.session.get(site.url + path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert {"default-src 'self'", "frame-ancestors 'none'", "connect-src 'self' ws: wss:"} <= set(policy.split("; "))
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["static/../server/app.py", "static/%2e%2e/server/app.py", "static/types.d.ts"])
async def test_nothing_else_is_served(site, path):
    async with site.session.get(URL(site.url + path, encoded=True)) as response:
        assert response.status == 404


@pytest.mark.parametrize(
    ("path", "accepted", "language", "home"),
    [
        ("ABC", "it-CH, de-AT;q=0.9, en;q=0.8", "de", "./"),
        ("rooms/ABCD/", "FR", "fr", "../../"),
        ("games/ABCDE", "*", "en", "./"),
        ("games/%3Cb%3E%2F/x", "", "en", "../"),
    ],
)
async def test_a_mistyped_address_gets_a_page_with_a_way_home(serve, path, accepted, language, home):
    site = await serve(public_url=URL("https://example.org/games/"))
    async with site.session.get(URL(site.url + path, encoded=True), headers={"Accept-Language": accepted}) as response:
        assert (response.status, response.content_type) == (404, "text/html")
        page = await response.text()
    assert f'lang="{language}"' in page
    assert f'href="{home}">{site.context.assets.catalogues[language]["not_found.home"]}</a>' in page
    for api in ("api/nothing", "games/api/nothing"):
        assert await refusal_of(site, "GET", api) == (404, "not_found")


async def test_a_file_is_packed_and_is_checked_again_on_every_load(site):
    async with site.session.get(site.url) as first:
        assert (first.headers["Content-Encoding"], first.headers["Cache-Control"]) == ("gzip", "no-cache")
    assert await ask(site, "GET", "", headers={"If-None-Match": first.headers["ETag"]}) == (304, b"")
    assert (await ask(site, "GET", "", headers={"If-None-Match": 'W/"older"'}))[0] == 200


def test_the_build_changes_with_any_file_and_not_otherwise(tmp_path):
    folder = shutil.copytree(WEB, tmp_path / "web")
    build = Assets(folder).build
    assert Assets(shutil.copytree(folder, tmp_path / "elsewhere")).build == build
    with (folder / "lib/dom.js").open("a") as script:
        script.write("\n")
    assert Assets(folder).build != build


@pytest.mark.parametrize("prefix", ["games", "play", "party/night"])
async def test_a_sub_path_works_whatever_its_name(serve, prefix):
    site = await serve(public_url=URL(f"https://example.org/{prefix}/"))
    root, site.url = site.url, f"{site.url}{prefix}/"
    ann, _, _ = await site.table()
    for start, end in ((prefix, f"/{prefix}/"), (f"{prefix}/{ann.code}/", f"/{prefix}/{ann.code}")):
        async with site.session.get(root + start) as page:
            assert (page.status, page.url.path) == (200, end)


def test_home_networks_come_before_vpns_and_containers():
    assert own_addresses.ranked(INTERFACES) == RANKED


def test_the_address_that_a_machine_gives_itself_on_an_ipv6_only_network_is_not_offered():
    assert own_addresses.ranked([("en0", "192.0.0.2")]) == []


def test_the_join_address_follows_the_configuration(monkeypatch):
    monkeypatch.setattr(own_addresses, "_interfaces", lambda: INTERFACES)
    config, public = Config(database=""), URL("https://example.org/games/")
    assert own_addresses.join_urls(config)[0] == URL("http://192.168.1.20:8000/")
    assert own_addresses.join_urls(replace(config, host="10.1.2.3")) == [URL("http://10.1.2.3:8000/")]
    assert own_addresses.join_urls(replace(config, public_url=public)) == [public]
    assert own_addresses.join_urls(replace(config, host="127.0.0.1")) == []
    monkeypatch.setattr(own_addresses, "_interfaces", lambda: INTERFACES[:1])
    assert own_addresses.join_urls(config) == []


@pytest.mark.parametrize(
    ("headers", "told"),
    [
        ({"Host": "localhost:8000"}, True),
        ({"Host": "[::1]"}, True),
        ({"Host": "party.test:8000"}, False),
        ({"Host": "localhost", "X-Forwarded-For": "192.0.2.1"}, False),
    ],
)
async def test_only_a_tv_on_localhost_is_told_the_machines_addresses(site, monkeypatch, headers, told):
    monkeypatch.setattr(own_addresses, "_interfaces", lambda: INTERFACES)
    monkeypatch.setattr(own_addresses, "EVERYWHERE", ("127.0.0.1",))  # as if it listened on all of them
    _, about = await ask(site, "GET", "api/about", headers=headers)
    assert about["addresses"] == ([f"http://{host}:{site.config.port}/" for host in RANKED] if told else [])


async def test_the_qr_code_carries_the_link(site):
    link, expected = "http://192.168.1.20:8000/FHKL", io.BytesIO()
    segno.make_qr(link, error="m").save(expected, kind="svg", border=3, light="#fff", omitsize=True)
    assert await ask(site, "GET", "api/qr.svg", params={"link": link}) == (200, expected.getvalue())


async def test_health(site):
    assert await ask(site, "GET", "healthz") == (200, {"status": "ok"})
    await site.context.registry.drain()
    assert await refusal_of(site, "GET", "healthz") == (503, "restarting")


async def test_metrics_count_what_happens_and_name_nobody(site):
    ann, ben, _ = await site.table(names=["Annabel", "Ben", "Cy"])
    await ann.deliver({"type": "start", "n": ann.counter})  # again
    with refused("host_only"):
        await ben.send("to_lobby")
    assert [await metric(site, name) for name in ("rooms", "sockets", "commands_total")] == [1, 3, 5]
    assert await metric(site, "matches_total", game="perfect") == 1
    assert await metric(site, "refusals_total", code="host_only") == 1
    assert await metric(site, "save_seconds_count") >= 5
    _, report = await ask(site, "GET", "metrics")
    assert not any(private.encode() in report for private in (ann.code, "Annabel", "127.0.0.1"))
    await ben.close()
    await metric_reaches(site, "sockets", 2)


def test_the_scripts_types_are_up_to_date():
    assert generate_types.TARGET.read_text(encoding="utf-8") == generate_types.source(), "run scripts/generate_types.py"
