"""The examples in docs/bots.md, run as they stand there. A stand-in takes the place of the model's server."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "bot.py"
PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
WITH_A_MODEL = re.findall(r"^(?:\$ )?straightface (.*--model-url .*)", PAGE, re.MULTILINE)


def straightface(arguments):
    done = subprocess.run([sys.executable, "-m", "straightface", *arguments], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return [line.rstrip() for line in done.stdout.splitlines()]


def pointed_at(stand_in, command):
    return shlex.split(re.sub(r"http://\S+", stand_in.url, command))


def test_the_example_plays_a_whole_game():
    scores = json.loads(subprocess.run([sys.executable, EXAMPLE], capture_output=True, check=True).stdout)
    assert sum(scores) == 18 * 2  # every vote that is not for one's own card makes one point


def test_the_docs_show_the_example():
    assert f"```python\n{EXAMPLE.read_text(encoding='utf-8')}```" in PAGE


def test_the_tournament_on_a_private_deck_gives_the_table_that_is_shown():
    ((command, table),) = re.findall(r"^\$ straightface (.*--deck .*)\n([^`]*)", PAGE, re.MULTILINE)
    assert straightface(shlex.split(command)) == table.splitlines()


@pytest.mark.parametrize("game", ["forgery", "perfect", "nonsense"])
def test_the_tournaments_with_a_model_run(stand_in, game):
    (command,) = (command for command in WITH_A_MODEL if command.startswith(f"simulate {game} "))
    table = straightface([*pointed_at(stand_in, command), "--games=1"])
    (row,) = (row for row in table if "model:" in row)
    assert row.split()[-2:] == ["0", f"0/{len(stand_in.requests)}"]


async def test_the_command_that_seats_a_model(launch, stand_in):
    (command,) = (command for command in WITH_A_MODEL if command.startswith("--"))
    server, site = launch(*pointed_at(stand_in, command))
    (ann,) = await site.table("forgery", ["Ann"], start=False)
    await ann.send("add_bot", model=True)
    await ann.send("start")
    await ann.until(lambda: ann.parts["turn"] and ann.parts["turn"]["waiting"] == [0])
    assert [(request.body["model"], request.ask) for request in stand_in.requests] == [("llama3.2", "bluff")]
    assert f"offers llama3.2, at {stand_in.url}" in server.log
    assert server.stop() == 0
