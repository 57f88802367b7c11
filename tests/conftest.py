from contextlib import AsyncExitStack

import aiohttp
import pytest
from hypothesis import HealthCheck, settings

from bench.processes import Postgres, Server
from tests.model_stand_in import StandIn
from tests.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def serve(tmp_path, session):
    """Starts a real server in this process, given fields of its `Config`."""
    async with AsyncExitStack() as stack:

        async def serve(**config):
            site = Site(session, **{"database": str(tmp_path / "games.db"), **config})
            await site.start()
            stack.push_async_callback(site.close)
            return site

        yield serve


@pytest.fixture
async def site(serve):
    return await serve()


@pytest.fixture
async def launch(tmp_path, session):
    """Starts `straightface` as a process, given its flags. Returns the process, and a site to visit it by."""
    async with AsyncExitStack() as stack:

        def launch(*flags, database=tmp_path / "games.db"):
            server = stack.enter_context(Server(database, *flags))
            site = Site(session, port=server.port)
            stack.push_async_callback(site.close)
            return server, site

        yield launch


@pytest.fixture
def stand_in():
    """For a language model's server."""
    with StandIn() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster
