"""Python's own loop for Windows, run here over an imitation of the system's calls."""

import asyncio
import runpy
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from time import sleep

import pytest

from straightface.cli import windows_loop


class Proactor:
    """Accepting ends in the given ways, one after another. Nothing else ever completes."""

    outcomes = ()

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        future = self.loop.create_future()
        if self.outcomes:
            outcome = self.outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        return future

    def recv(self, *_):
        return self.loop.create_future()

    recv_into = recv

    def select(self, timeout):
        sleep(min(timeout or 0, 0.01))
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


@pytest.fixture
def our_loop(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
        monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
        module = runpy.run_path(windows_loop.__file__)
    return module["new_event_loop"]


def windows_error(number):
    error = OSError(22, "as Windows words it")
    error.winerror = number
    return error


async def next_client_is_served(new_loop, monkeypatch, failure):
    async def serve():
        served = []
        server = await asyncio.get_running_loop().create_server(
            lambda: served.append(1) or asyncio.Protocol(), sock=listener
        )
        while not served and listener.fileno() != -1:  # noqa: ASYNC110 - a closed listener gives no notice
            await asyncio.sleep(0)
        server.close()
        return bool(served)

    def run():
        with asyncio.Runner(loop_factory=new_loop) as runner:
            return runner.run(serve())

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as client:
        monkeypatch.setattr(Proactor, "outcomes", [failure, (client, ("127.0.0.1", 1))])
        return await asyncio.to_thread(run)


@pytest.mark.parametrize("reset", [windows_error(64), ConnectionResetError()])
async def test_a_reset_while_accepting_closes_pythons_listener_but_not_ours(our_loop, monkeypatch, reset):
    assert not await next_client_is_served(lambda: BaseProactorEventLoop(Proactor()), monkeypatch, reset)
    assert await next_client_is_served(our_loop, monkeypatch, reset)


async def test_any_other_failure_is_reported(our_loop, monkeypatch, caplog):
    assert not await next_client_is_served(our_loop, monkeypatch, windows_error(5))
    assert "Accept failed" in caplog.text


async def test_a_reset_is_not_reported(caplog):
    windows_loop.report_all_but_resets(asyncio.get_running_loop(), {"exception": ConnectionResetError()})
    assert caplog.text == ""
