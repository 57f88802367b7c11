"""`straightface --share`, with a stand-in for cloudflared and a real nginx for the way in. Nothing leaves loopback."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from yarl import URL

from bench.failure import until
from bench.processes import free_port, nginx
from straightface.cli import cloudflared, serving, terminal
from straightface.server import limits
from straightface.server.config import Config
from straightface.server.http.tunnel import Tunnel
from tests.cli import cloudflared_stand_in
from tests.server.playing import ask, goodbye, move, refusal_of
from tests.site import Site

PUBLIC = f"{cloudflared_stand_in.ADDRESS}/"
NEW_ROOM = {"json": {"game": "perfect"}}

# As Cloudflare does, it adds the visitor's address to the header. Here a test says who the visitor is.
EDGE = """
server {
    listen 127.0.0.1:%d;
    location / {
        proxy_pass %s;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-For "$http_x_forwarded_for,$http_x_visitor";
    }
}
"""


class StandIn:
    def __init__(self, folder):
        self.program, self._notes = folder / "cloudflared", folder / "notes.json"
        self.program.write_text(f"#!{sys.executable}\n{Path(cloudflared_stand_in.__file__).read_text()}")
        self.program.chmod(0o755)
        self.environment = {"PATH": str(folder), "STAND_IN_NOTES": str(self._notes)}  # no real one can be found

    @property
    def notes(self):
        return json.loads(self._notes.read_text())

    async def started(self):
        while not (self._notes.exists() and self._notes.read_text()):  # noqa: ASYNC110 - a file can only be polled
            await asyncio.sleep(0.02)

    def processes(self):
        """Its own, unless that has gone."""
        return [process for process in psutil.process_iter() if process.pid == self.notes["pid"]]


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path)


@pytest.fixture
def share(tmp_path, stand_in):
    """Starts the command, given the stand-in's conduct. Both of its outputs come through `stdout`."""
    with ExitStack() as stack:

        def share(conduct="works", *flags):
            where = ["--host", "127.0.0.1", "--port", "0", "--database", tmp_path / "games.db"]
            process = subprocess.Popen(
                [sys.executable, "-m", "straightface", "--share", *where, *flags],
                env=os.environ | stand_in.environment | {"STAND_IN": conduct, "BROWSER": "/bin/echo opened %s"},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield share


def read_until(process, words):
    said = ""
    while words not in said:
        line = process.stdout.readline()
        assert line, said
        said += line
    return said


async def test_an_evening_through_the_tunnel(share, stand_in, session):
    process = share("works", "--trusted-proxy", "0.0.0.0/0")  # which must not make a visitor's own header count
    said = read_until(process, "opened ")
    assert said.startswith("--share makes this server public")
    link = URL(re.search(r"ready at (\S+)", said)[1])
    key = link.fragment.removeprefix("server-key=")
    assert said.endswith(f"opened {link}\n")
    assert said.count(key) == 2
    assert re.sub(r"\x1b\[[\d;]*m", "", terminal.qr_code(PUBLIC)) + f"\nFriends join at {PUBLIC}\n" in said
    assert "new on every start" in said

    home, afar = Site(session, port=link.port), Site(session, port=free_port())
    with nginx(EDGE % (afar.config.port, stand_in.notes["arguments"][-1]), afar.config.port):
        for site in (home, afar):
            assert await refusal_of(site, "POST", "api/rooms", **NEW_ROOM) == (403, "server_key_needed")
            _, about = await ask(site, "GET", "api/about")
            assert (about["addresses"], about["tunnel"], about["same_machine"]) == ([PUBLIC], "open", site is home)
            assert (await ask(site, "GET", "metrics"))[0] == (200 if site is home else 404)

        async def try_key(key, visitor, claimed):
            headers = {"X-Server-Key": key, "X-Visitor": visitor, "X-Forwarded-For": claimed}
            return await ask(afar, "POST", "api/rooms", headers=headers, **NEW_ROOM)

        for number in range(limits.WRONG_SERVER_KEYS.burst):
            assert (await try_key("a-wrong-one", "203.0.113.1", f"198.51.100.{number}"))[0] == 403
        assert (await try_key(key, "203.0.113.1", "127.0.0.1"))[0] == 429
        status, room = await try_key(key, "203.0.113.2", "203.0.113.1")
        assert status == 201

        table = [await afar.join(room["code"], name) for name in ("Ann", "Ben", "Cy")]
        await table[0].send("start")
        for client in table:
            await client.until(lambda client=client: client.parts["turn"])
        await move(table)
        process.send_signal(signal.SIGINT)
        assert [await goodbye(client) for client in table] == 3 * [("restarting", True)]
        await afar.close()
    assert (process.wait(), process.stdout.read()[:8]) == (0, "Stopped.")
    assert stand_in.processes() == []


async def test_a_tunnel_that_dies_is_reported_and_no_longer_offered(share, stand_in, session):
    process = share("works", "--server-key", "my-own-key", "--no-open")
    said = read_until(process, "Ctrl-C")
    assert "my-own-key" not in said
    home = Site(session, port=URL(re.search(r"ready at (\S+)", said)[1]).port)

    os.kill(stand_in.notes["pid"], signal.SIGKILL)

    assert read_until(process, "Distant friends are cut off").startswith("The tunnel has closed")
    _, about = await ask(home, "GET", "api/about")
    assert (about["addresses"], about["tunnel"]) == ([], "closed")
    assert (await ask(home, "POST", "api/rooms", headers={"X-Server-Key": "my-own-key"}, **NEW_ROOM))[0] == 201


@pytest.mark.parametrize(
    ("conduct", "after", "how"),
    [("stubborn", "Ctrl-C", signal.SIGKILL), ("works", "Ctrl-C", signal.SIGHUP), ("silent", "Opening", signal.SIGTERM)],
    ids=["killed", "terminal closed", "stopped while waiting"],
)
async def test_the_tunnel_never_outlives_the_server(share, stand_in, conduct, after, how):
    process = share(conduct, "--no-open")
    read_until(process, after)
    await stand_in.started()
    process.send_signal(how)
    assert process.wait(30) == (0 if how == signal.SIGTERM else -how)
    assert psutil.wait_procs(stand_in.processes(), timeout=30)[1] == []


def test_a_tunnel_that_fails_is_quoted_and_its_error_is_not_taken_for_an_address(share):
    process = share("fails")
    said = process.stdout.read()
    assert process.wait() == 1
    assert "No tunnel: cloudflared gave up." in said
    assert said.endswith('"https://api.trycloudflare.com/tunnel": no such host\\x1b[2J\n')
    assert "join at" not in said


@pytest.mark.parametrize(("conduct", "lack"), [("silent", "gave no address"), ("blocked", "could not connect")])
async def test_a_tunnel_that_gets_nowhere_is_given_up(stand_in, monkeypatch, conduct, lack):
    monkeypatch.setattr(cloudflared, "CONNECT_SECONDS", 0.2)
    for name, value in (stand_in.environment | {"STAND_IN": conduct}).items():
        monkeypatch.setenv(name, value)
    async with cloudflared.running(cloudflared.find(), URL("http://127.0.0.1:1/")) as carrier:
        await stand_in.started()
        with pytest.raises(cloudflared.NoTunnel, match=lack):
            await carrier.connected()
    assert stand_in.processes() == []


async def test_a_lost_connection_is_reported_and_so_is_its_return(stand_in, monkeypatch, capsys):
    monkeypatch.setattr(cloudflared, "RECONNECT_SECONDS", 0.1)
    for name, value in (stand_in.environment | {"STAND_IN": "works"}).items():
        monkeypatch.setenv(name, value)
    tunnel = Tunnel(URL("http://127.0.0.1:1/"))
    async with cloudflared.running(cloudflared.find(), tunnel.entrance) as carrier:
        following = asyncio.create_task(serving._follow(carrier, tunnel, Config(database=""), print))
        await until(lambda: tunnel.public_url, "the tunnel")
        os.kill(stand_in.notes["pid"], signal.SIGUSR1)
        await until(lambda: not tunnel.public_url, "its loss")
        assert capsys.readouterr().err.startswith("The tunnel is down")
        os.kill(stand_in.notes["pid"], signal.SIGUSR2)
        await until(lambda: tunnel.public_url == URL(PUBLIC), "its return")
        assert capsys.readouterr().out == "The tunnel is back.\n"
    await following


def test_without_the_program_it_says_how_to_install_it_and_starts_nothing(share, stand_in, tmp_path):
    stand_in.program.unlink()
    process = share()
    assert "brew install cloudflared" in process.stdout.read()
    assert process.wait() == 1
    assert not (tmp_path / "games.db").exists()
