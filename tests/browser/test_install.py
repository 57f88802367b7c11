"""Installed outside the checkout, with nothing but its own environment on the PATH, it serves a playable game."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from playwright.async_api import expect
from uv import find_uv_bin

from bench.processes import wait_for_port
from tests.site import Site

ROOT = Path(__file__).parents[2]
UV = find_uv_bin()


def run(*command):
    subprocess.run(command, check=True)


def wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, ROOT)  # by way of the source distribution
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def install(source, folder):
    run(UV, "venv", "--quiet", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--quiet", "--python", folder / "venv", "-c", ROOT / "requirements.txt", source(folder))


@contextmanager
def serving(folder, port):
    environment = {"PATH": str(folder / "venv/bin"), "HOME": str(folder), "STRAIGHTFACE_PORT": str(port)}
    command = [folder / "venv/bin/straightface", "--host", "127.0.0.1", "--no-open"]
    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        try:
            wait_for_port(port, process)
            yield
        finally:
            process.terminate()


async def play_to_the_end(players):
    chance, host = Random(1), players[0]
    while host.parts["room"]["stage"] != "over":
        step = host.parts["turn"]["step"]
        for player in players:
            await player.until(lambda player=player, step=step: player.parts["turn"]["step"] == step)
        for player, move in [(player, player.next_move(chance)) for player in players]:
            if move:
                await player.send("play", **move)
        await host.until(lambda step=step: host.parts["turn"]["step"] != step)


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_an_installed_copy_serves_both_games(source, tmp_path, session, devices):
    await asyncio.to_thread(install, source, tmp_path)
    site = Site(session)
    with serving(tmp_path, site.config.port):
        for game, settings in (("perfect", {"short_game": 1}), ("nonsense", {"rounds": 1})):
            players = await site.table(game, **settings)
            tv = await devices.take_over(site, await site.connect(players[0].code), "tv")
            await expect(tv.locator("main")).to_contain_text("Ann", ignore_case=True)
            await play_to_the_end(players)
            winner = players[0].parts["room"]["players"][players[0].parts["table"]["winners"][0]]["name"]
            await expect(tv.locator(".podium")).to_contain_text(winner)
        assert len((await players[0].query("get_cards"))["packs"]) == 3
        await site.close()
    assert list(tmp_path.rglob("straightface.db")), "the default database is in the user's data folder"
