"""PostgreSQL as hosted services offer it: behind a pooler, and with other clients' options in its URL."""

import asyncio
import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from yarl import URL

from bench.processes import free_port, program, wait_for_port
from straightface.store import copying
from tests.server.playing import SHORT, play_to


@pytest.fixture
def pooled(postgres):
    """A database's URL through PgBouncer, which gives each transaction to the next of two connections."""
    direct, port = URL(postgres.new_database()), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        config = Path(folder) / "pgbouncer.ini"
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={direct.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([program("pgbouncer"), "--quiet", config], user=user) as process:
            try:
                wait_for_port(port, process)
                yield str(direct.with_port(port))
            finally:
                process.kill()


async def test_a_copy_and_games_on_two_servers_through_pgbouncer(pooled, serve, tmp_path, caplog):
    await (await serve()).stop()
    await copying.copy(tmp_path / "games.db", pooled)
    sites = [await serve(database=pooled) for _ in range(2)]
    tables = [await site.table(**SHORT["perfect"]) for site in sites]
    await asyncio.gather(*(play_to(table, "over") for table in tables))
    assert "prepared statement" not in caplog.text  # a save that fails is tried again, and may be lucky


async def test_options_of_other_clients_are_passed_over(serve, postgres, caplog):
    options = "channel_binding=require&connect_timeout=10&keepalives_idle=30&pgbouncer=true&application_name=a%20b"
    site = await serve(database=f"{postgres.new_database()}?{options}")
    assert await site.context.services.store.read("SHOW application_name") == [("a b",)]
    assert "sslmode=verify-full" in caplog.text
