import json

import pytest
import typer
from typer.testing import CliRunner, Result

from straightface.cli.simulate import simulate


def run(arguments: str) -> Result:
    app = typer.Typer()
    app.command()(simulate)
    return CliRunner().invoke(app, arguments.split())


def test_json_is_one_finished_record_a_line() -> None:
    result = run("perfect --bots easy,hard,easy --games 3 --seed 5 --language de --json")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(record["language"], len(record["turns"])) for record in records] == [("de", 18)] * 3
    assert all(record["winners"] for record in records)
    assert records[0] != records[1]


def test_the_seed_decides_the_games() -> None:
    first, again, other = (run(f"perfect --games 2 --seed {seed} --json").stdout for seed in (1, 1, 2))
    assert first == again != other


def test_the_table_sums_up_the_records() -> None:
    arguments = "perfect --bots easy,hard,normal --games 4 --seed 1"
    records = [json.loads(line) for line in run(f"{arguments} --json").stdout.splitlines()]
    turns = [turn for record in records for turn in record["turns"] if turn["perfect"] != 1]
    found = sum(turn["options"]["ABC".index(turn["votes"][1])]["by"] is None for turn in turns) / len(turns)
    wins = sum(1 in record["winners"] for record in records)
    points = sum(record["scores"][1] for record in records) / 4

    heading, *rows = (line.split() for line in run(arguments).stdout.splitlines())
    assert heading == ["Seat", "Level", "Wins", "Mean", "points", "Truth", "found"]
    assert [row[1] for row in rows] == ["easy", "hard", "normal"]
    assert rows[1] == ["1", "hard", str(wins), f"{points:.1f}", f"{found:.1%}"]


@pytest.mark.parametrize("output", ["", "--json"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("perfect --bots easy,hard", "3 to 6 players, not 2"),
        ("perfect --bots easy,hard,genius", "no level 'genius'"),
        ("perfect --games 0", "at least 1, not 0"),
        ("perfect --language xx", "no cards in 'xx'"),
    ],
)
def test_a_bad_argument_gets_one_sentence(arguments: str, cause: str, output: str) -> None:
    result = run(f"{arguments} {output}")
    assert (result.exit_code, result.stdout) == (2, "")
    (sentence,) = result.stderr.splitlines()
    assert cause in sentence


@pytest.mark.parametrize(("seats", "language"), [(2, "fr"), (40, "de")])
def test_bots_play_forgery_from_a_couple_to_a_crowd(seats: int, language: str) -> None:
    arguments = f"forgery --bots {','.join(['easy', 'hard'] * (seats // 2))} --games 1 --language {language}"
    record = json.loads(run(f"{arguments} --json").stdout)
    assert {sum(len(answer["by"]) for answer in turn["answers"]) for turn in record["turns"]} == {seats}
    found = sum(turn["answers"][turn["votes"][1]]["kind"] == "truth" for turn in record["turns"]) / 7

    _, *rows = (line.split() for line in run(arguments).stdout.splitlines())
    assert len(rows) == seats
    assert rows[1] == ["1", "hard", str(int(1 in record["winners"])), f"{record['scores'][1]:.1f}", f"{found:.1%}"]
