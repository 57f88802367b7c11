"""`straightface` as a process: starting, stopping, and what it says when it cannot start."""

import asyncio
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from ipaddress import ip_network
from itertools import takewhile
from pathlib import Path, PureWindowsPath

import pytest
import segno
from typer.testing import CliRunner
from yarl import URL

from bench.processes import free_port
from straightface.bots.model import Endpoint
from straightface.cli import app, greeting, serving, terminal
from straightface.server.config import Config, ModelChoice
from straightface.store import sqlite_file
from straightface.store.base import CannotOpen
from straightface.store.sqlite import SqliteStore
from tests.server.playing import ask, come_back, goodbye, move, shown

EVERYTHING = {
    "host": "10.1.2.3",
    "port": "9000",
    "database": "postgresql://db/games",
    "public-url": "https://example.org/games",
    "peer-url": "http://one:9000",
    "decks": "school",
    "server-key": "staff-room-4711",
    "trusted-proxy": "127.0.0.1, 10.0.0.0/8",
    "model-url": "http://models:11434",
    "model": "llama3.2:1b",
    "model-timeout": "45",
}
CONFIG = Config(
    host="10.1.2.3",
    port=9000,
    database="postgresql://db/games",
    public_url=URL("https://example.org/games/"),
    peer_url=URL("http://one:9000/"),
    decks=Path("school"),
    server_key="staff-room-4711",
    proxies=(ip_network("127.0.0.1"), ip_network("10.0.0.0/8")),
    model=ModelChoice(Endpoint("http://models:11434/v1", "", 45), "llama3.2:1b"),
)


@pytest.fixture
def asked_for(monkeypatch):
    """The configuration that a command line comes to, and whether it opens a browser."""
    runs = []
    monkeypatch.setattr(serving, "run", lambda config, open_browser: runs.append((config, open_browser)))

    def asked_for(*flags, **variables):
        result = CliRunner().invoke(app, ["serve", *flags], env=variables)
        return runs.pop() if runs else result

    return asked_for


def complaint(database, *flags):
    """The one line with which the server gives up."""
    where = ["--host", "127.0.0.1", "--port", "0", "--database", database]
    done = subprocess.run(
        [sys.executable, "-m", "straightface", "--no-open", *where, *flags], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_every_flag_is_also_a_variable_and_the_flag_wins(asked_for):
    flags = [f"--{name}={value}" for name, value in EVERYTHING.items()]
    variables = {f"STRAIGHTFACE_{name.upper().replace('-', '_')}": value for name, value in EVERYTHING.items()}
    assert asked_for(*flags, "--no-open") == asked_for(**variables, STRAIGHTFACE_NO_OPEN="1") == (CONFIG, False)
    assert asked_for("--port", "9001", **variables)[0].port == 9001


@pytest.mark.parametrize(
    "flag",
    [
        "--public-url=example.org",
        "--public-url=https://example.org/?game",
        "--public-url=https://example.org/{two words}/",
        "--peer-url=http://[",
        "--trusted-proxy=nginx",
        "--port=70000",
        "--server-key=",
        "--server-key=short",
        "--server-key=two words",
        "--model=llama3.2",
        "--model-url=http://localhost:11434/v1",
        "--model-timeout=0",
    ],
)
def test_a_wrong_flag_is_named(asked_for, flag):
    result = asked_for(flag)
    assert result.exit_code == 2
    assert flag.partition("=")[0] in re.sub(r"\x1b\[[\d;]*m", "", result.output)


@pytest.mark.parametrize(
    "url", ["localhost:11434", "http://[", "http://me:sesame@host/v1", "http://host/v1?key=sesame"]
)
def test_a_models_key_comes_only_from_its_variable(asked_for, url):
    result = asked_for("--model=m", f"--model-url={url}")
    assert (result.exit_code, "STRAIGHTFACE_MODEL_KEY" in result.output, "sesame" in result.output) == (2, True, False)
    config, _ = asked_for("--model=m", "--model-url=http://host/v1", STRAIGHTFACE_MODEL_KEY="sesame")
    assert config.model.endpoint.key == "sesame"


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is set differently elsewhere")
def test_with_no_arguments_it_serves_from_the_data_folder_and_opens_the_browser(tmp_path):
    variables = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": "echo opened %s", "STRAIGHTFACE_HOST": "127.0.0.1"}
    variables |= {"STRAIGHTFACE_PORT": "0", "STRAIGHTFACE_PUBLIC_URL": "http://party.test/"}
    command = [sys.executable, "-m", "straightface"]
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            said = "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
            opened = process.stdout.readline()
        finally:
            process.terminate()
    assert opened.split() == ["opened", re.search(r"ready at (http://127.0.0.1:[1-9]\d+/)", said)[1]]
    assert "█" in said
    assert "Phones join at http://party.test/" in said
    assert (tmp_path / "straightface/straightface.db").exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
async def test_a_clean_stop_in_the_middle_of_a_game(launch, tmp_path, how):
    server, site = launch()
    table = await site.table()
    await move(table)
    before = list(map(shown, table))
    assert await asyncio.to_thread(server.stop, how) == 0
    assert [await goodbye(client) for client in table] == 3 * [("restarting", True)]
    assert server.log.endswith("Press Ctrl-C to stop.\nStopped. Games go on from where they were at the next start.\n")
    assert not (tmp_path / "games.db-wal").exists()  # so that the one file is a whole copy

    server.start()
    assert (await ask(site, "GET", "healthz"))[0] == 200
    await come_back(table)
    assert list(map(shown, table)) == before


@pytest.fixture
def file(tmp_path):
    with closing(sqlite_file.connect(tmp_path / "games.db")) as db:
        db.executemany("INSERT INTO rooms VALUES (?, 0, 0, zeroblob(1000))", [(number,) for number in range(50)])
    return tmp_path / "games.db"


def test_the_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert complaint(tmp_path / "games.db", "--port", str(port)).startswith(f"Port {port} is taken; ")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "flag", ["--port=8000", "--public-url=https://example.org", "--peer-url=http://one:8000", "--trusted-proxy=::1"]
)
def test_only_a_port_that_nobody_expects_may_change(asked_for, flag):
    (usual, _), (fixed, _), (by_variable, _) = asked_for(), asked_for(flag), asked_for(STRAIGHTFACE_PORT="8000")
    assert (usual.port, fixed.port) == (8000, 8000)
    assert (usual.spare_ports > 0, fixed.spare_ports, by_variable.spare_ports) == (True, 0, 0)


async def test_the_next_free_port_is_taken_and_named(serve, capsys):
    with socket.create_server(("127.0.0.1", port := free_port())):
        config = (site := await serve(port=port, spare_ports=20)).context.config
    assert port < config.port <= port + 20
    site.url = f"http://127.0.0.1:{config.port}/"
    await site.table()
    greeting.greet(config, wanted_port=port, tunnel=None)
    assert capsys.readouterr().out.startswith(f"Port {port} is taken, so this is port {config.port}.")


def test_sharing_makes_a_new_key_each_time_and_takes_no_other_address(asked_for):
    assert asked_for("--share")[0].server_key != asked_for(STRAIGHTFACE_SHARE="1")[0].server_key
    assert asked_for("--share", "--public-url=https://example.org").exit_code == 2


def test_the_version_is_the_project_s():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    said = subprocess.check_output([sys.executable, "-m", "straightface", "--version"], text=True)
    assert said == f"straightface {project['version']}\n"


def test_the_qr_code_is_dark_on_light_whatever_the_terminal_s_colours():
    link, white_on_black = "http://192.168.1.20:8000/", r"\x1b\[38;5;231m\x1b\[48;5;16m(.*)\x1b\[0m"
    lines = [re.fullmatch(white_on_black, line)[1] for line in terminal.qr_code(link).splitlines()]
    dark = [tuple(int(block not in lit) for block in line) for line in lines for lit in ("█▀", "█▄")]
    assert dark[:-1] == list(segno.make_qr(link).matrix_iter(border=2))


def execute(sql):
    def change(file):
        with closing(sqlite3.connect(file)) as db:
            db.execute(sql)

    return change


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (lambda file: file.write_text("Dear diary, " * 100), "is damaged or not a database; restore a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000]), "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000] + b"\xff" * 9000), "is damaged"),
        (execute("PRAGMA user_version = 999"), "is from a newer release; upgrade"),
        (execute("PRAGMA application_id = 0"), "is another program's database; choose"),
    ],
    ids=["text", "cut off", "overwritten", "newer", "foreign"],
)
def test_a_file_that_cannot_be_used_is_left_untouched(file, change, advice):
    change(file)
    before = file.read_bytes()
    assert complaint(file).startswith(f"{file} {advice}")
    assert file.read_bytes() == before


def test_a_file_on_a_windows_share_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(Path, "resolve", lambda _: PureWindowsPath("//nas/games/games.db"))
        with pytest.raises(CannotOpen, match="is on a network drive"):
            SqliteStore(tmp_path / "new" / "games.db")
    assert list(tmp_path.iterdir()) == []


def test_the_file_is_locked_by_another_program(file):
    before = file.read_bytes()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert complaint(file).startswith(f"{file} is locked by another program; stop that")
    assert file.read_bytes() == before


async def test_another_server_has_the_file_under_another_name(site, tmp_path):
    (link := tmp_path / "link.db").symlink_to(site.config.database)
    assert "is locked by a Straightface that is already running" in complaint(link)
    await site.table()


@pytest.mark.parametrize("password", ["hunter2", "hunter2/more"])
def test_postgresql_is_out_of_reach_and_its_password_is_not_repeated(password):
    line = complaint(f"postgresql://me:{password}@127.0.0.1:{free_port()}/games")
    assert line.startswith("PostgreSQL cannot be used (")
    assert "hunter2" not in line


def test_a_name_that_is_no_file():
    assert "takes a file name" in complaint(":memory:")
    assert "unknown home folder" in complaint("~nobody-at-all/games.db")


def test_a_folder_is_not_there_or_is_in_the_way(tmp_path):
    assert "cannot be read" in complaint(tmp_path / "games.db", "--decks", tmp_path / "missing")
    assert "choose a writable file" in complaint(tmp_path)
