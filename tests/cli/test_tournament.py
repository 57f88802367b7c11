"""`straightface simulate` with players of one's own, private decks, models and `--tournament`."""

import json
import random
import re
import sys
from collections import Counter

import pytest

from straightface.games import GAMES
from straightface.simulation import intervals
from straightface.simulation.playing import MOST_MOVES_A_STEP, seating
from tests.cli.test_simulate import run
from tests.model_stand_in import answering, saying
from tests.server.playing import SHORT, terms_csv

MINE = """
import straightface

print("loading")
seen = []


def play(view, asks):
    print("thinking")
    seen.append((view, asks))
    if asks[0].name == "story":
        return "story", [f"My own tale of {' and '.join(secret.word for secret in view.own.words)}."]
    return straightface.bot("easy", 1)(view, asks)


def crash(view, asks):
    return 1 / 0


def leave(view, asks):
    raise SystemExit(0)


def recite(view, asks):
    return ("story", ["anvil, canoe, igloo"]) if asks[0].name == "story" else play(view, asks)


def cheat(view, asks):
    return "award", [view.seat]


def forget(view, asks):
    pass


def bare(view, asks):
    return asks[0].name, "A"


def dawdle(view, asks):
    return ("draft", ["hm"]) if view.table.step == "write" else ("like", [])


def interrupt(view, asks):
    seen.append(view)
    if len(seen) > 4:
        raise KeyboardInterrupt
    return straightface.bot("easy", 1)(view, asks)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("import nothing_of_the_kind")
    (tmp_path / "private.csv").write_text(terms_csv(40))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    sys.modules.pop("mine", None)


def short(game):
    return f"{game} " + " ".join(f"--set {name}={value}" for name, value in SHORT[game].items())


def tournament(arguments):
    """The records, the table's cells by player, and the other lines."""
    result = run(f"{arguments} --tournament --json")
    assert result.exit_code == 0, result.stderr
    said, _, table = result.stderr.partition(" Player ")
    rows = (re.split(r"\s{2,}", line.strip()) for line in table.splitlines()[1:])
    return [json.loads(line) for line in result.stdout.splitlines()], {name: cells for name, *cells in rows}, said


@pytest.mark.parametrize("game", GAMES)
def test_seats_rotate_and_the_table_follows_the_players(game):
    records, table, _ = tournament(f"{short(game)} --bots mine:play,hard,hard --games 3")
    assert [record["players"] for record in records] == [
        ["mine:play", "hard #1", "hard #2"],
        ["hard #1", "hard #2", "mine:play"],
        ["hard #2", "mine:play", "hard #1"],
    ]
    assert [*dict.fromkeys(view.seat for view, _ in sys.modules["mine"].seen)] == [0, 2, 1]
    for name, (wins, points, *_, illegal, replaced) in table.items():
        seats = [(record, record["players"].index(name)) for record in records]
        assert int(wins) == sum(seat in record["winners"] for record, seat in seats)
        shown, mean = points.split()[0], sum(record["scores"][seat] for record, seat in seats) / 3
        assert shown == f"{mean:.{len(shown.partition('.')[2])}f}"
        assert (illegal, replaced[:2]) == ("0", "0/")


def test_everybody_has_each_seat_equally_often_and_every_neighbour():
    orders = [seating(5, number, "seed") for number in range(300)]
    assert {*Counter(pair for order in orders for pair in enumerate(order)).values()} == {60}
    assert len({(order[0], order[1]) for order in orders}) == 5 * 4


def perfect_trials(turn, seat):
    if turn["perfect"] == seat:
        return [], []
    letters = {option["by"]: letter for letter, option in zip("ABC", turn["options"], strict=True)}
    return [turn["votes"][seat] == letters[None]], [letters[seat] in turn["votes"][:seat] + turn["votes"][seat + 1 :]]


def forgery_trials(turn, seat):
    chosen = [turn["answers"][vote] for vote in turn["votes"]]
    return [chosen[seat]["kind"] == "truth"], [any(seat in answer["by"] for answer in chosen)]


def nonsense_trials(turn, seat):
    if turn["teller"] == seat:
        return [], [at < turn["points"][seat] // 50 for at in range(len(turn["words"]))]
    return [at < turn["points"][seat] // 25 for at in range(len(turn["words"]))], []


@pytest.mark.parametrize(
    ("arguments", "trials"),
    [("perfect", perfect_trials), ("forgery", forgery_trials), ("nonsense --set rounds=3", nonsense_trials)],
)
def test_the_shares_are_those_of_the_records(arguments, trials):
    records, table, _ = tournament(f"{arguments} --bots easy,normal,hard --games 3")
    for name, cells in table.items():
        each = [
            trials(turn, record["players"].index(name))
            for record in records
            for part in record.get("rounds", [record])
            for turn in part["turns"]
        ]
        for cell, outcomes in zip(cells[2:4], zip(*each, strict=True), strict=True):
            flat = [outcome for turn in outcomes for outcome in turn]
            share, low, high = map(int, re.findall(r"\d+", cell))
            assert low <= share == int(f"{sum(flat) / len(flat):.0%}"[:-1]) <= high


def test_in_nonsense_built_in_bots_tell_from_the_deck_and_ones_own_types_and_nobody_can_object():
    (record,), _, _ = tournament("nonsense --bots mine:play,normal --games 1 --set rounds=1")
    own, told = record["rounds"][0]["turns"]
    assert (own["story"], own["words"][0]["said"]) == (f"My own tale of {own['words'][0]['word']}.", True)
    assert len(told["story"]) > 300
    assert "object" not in {ask.name for _, asks in sys.modules["mine"].seen for ask in asks}


def test_a_story_that_is_a_list_is_illegal():
    (record,), _, said = tournament("nonsense --bots mine:recite,normal --games 1 --set rounds=1")
    assert (record["illegal"], record["replaced"], "a mere list" in said) == ([1, 0], [1, 0], True)


def test_files_of_one_name_are_different_players(folder):
    for version, function in (("old", "forget"), ("new", "play")):
        (folder / version).mkdir()
        (folder / version / f"{version}_parts.py").write_text(MINE)
        (folder / version / "bot.py").write_text(f"from {version}_parts import {function} as move")
    (record,), _, _ = tournament(f"forgery --bots old/bot.py:move,{folder}/new/bot.py:move --games 1 --set turns=1")
    assert record["illegal"] == [2, 0]


def test_it_says_which_decks_are_not_used_and_which_cards_stay_public():
    _, _, said = tournament("nonsense --games 1 --set rounds=1 --deck office/situations-en --deck private.csv")
    assert said.splitlines() == [
        "private.csv holds terms, and nonsense takes words or situations or stories, so it is left out.",
        "The words and stories are the built-in ones, which a player can look up.",
    ]


def test_to_have_ones_stories_improvised_is_no_way_to_win():
    _, table, _ = tournament("nonsense --bots mine:forget,easy,normal,hard --games 4 --set rounds=3")
    fooled = {name: int(cells[3].partition("%")[0]) for name, cells in table.items()}
    assert fooled["mine:forget"] < max(fooled.values())


def test_a_private_deck_gives_every_card_and_every_bots_bluff(folder):
    (folder / "private.csv").write_text(terms_csv(40) + "ownterm000x,the own sense 000 of it\n")
    (record,), _, said = tournament("forgery --bots easy,hard --games 1 --deck private.csv")
    assert all("own sense" in answer["text"] for turn in record["turns"] for answer in turn["answers"])
    assert said.startswith("private.csv: Row 42: ")


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("crash", r"it raised ZeroDivisionError: division by zero \(.*mine.py, line 17\)"),
        ("leave", "it raised SystemExit"),
        ("cheat", "'award' is not asked now"),
        ("forget", r"a bot returns \(name, values\), not None"),
        ("bare", "the values of a move are a list, not 'A'"),
        ("dawdle", f"it made {MOST_MOVES_A_STEP} optional moves"),
    ],
)
def test_an_illegal_move_is_counted_explained_and_replaced(function, cause):
    records, table, said = tournament(f"forgery --bots mine:{function},easy --games 2 --set turns=2")
    assert [(record["illegal"], record["replaced"]) for record in records] == [([4, 0],) * 2, ([0, 4],) * 2]
    assert table[f"mine:{function}"][-2:] == ["8", "8/8"]
    assert len(re.findall(f"mine:{function} made an illegal move: {cause}", said)) in (1, 2)
    assert all(None not in turn["votes"] for record in records for turn in record["turns"])


def test_a_tournament_that_is_broken_off_has_its_records_and_its_table():
    result = run("forgery --bots mine:interrupt,easy --set turns=1 --tournament --json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (130, 2)
    assert re.search(r"mine:interrupt .* 0/4", result.stderr)


def test_models_play_by_name_and_only_their_own_faults_are_illegal(stand_in, monkeypatch):
    monkeypatch.setenv("STRAIGHTFACE_MODEL_KEY", "sesame\n")
    stand_in.script = [saying("Hello!"), answering(500)]
    url = stand_in.url.removesuffix("/v1")
    (record,), table, said = tournament(
        f"{short('perfect')} --bots easy,model:a:1b,model:b --games 1 --model-url {url}"
    )
    assert (record["illegal"], record["replaced"], table["model:a:1b"][-1]) == ([0, 1, 0], [0, 1, 0], "1/4")
    assert "model:a:1b gave no move: the server answered with status 500." in said
    asked = {(r.path, r.headers["authorization"], r.body["model"], r.ask) for r in stand_in.requests}
    assert asked == {
        ("/v1/chat/completions", "Bearer sesame", m, ask) for m in ("a:1b", "b") for ask in ("bluff", "vote")
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("forgery --bots easy,yours:play", "no module 'yours' in "),
        ("forgery --bots easy,broken:play", "No module named 'nothing_of_the_kind'.*broken.py, line 1"),
        ("forgery --bots easy,mine:seen", "mine.py has no function 'seen'"),
        ("forgery --bots easy,llama3.2:3b", "given as model:NAME"),
        ("forgery --bots easy,yours.py:play", "No such file or directory: 'yours.py'"),
        ("forgery --bots easy,:play", ":play cannot be loaded"),
        ("forgery --bots easy,model:m", "needs --model-url"),
        ("forgery --deck public.csv", "no deck or file called public.csv"),
        ("perfect --deck private.csv", "lack 72 terms"),
        ("nonsense --deck private.csv", "private.csv holds terms, and nonsense takes words or situations or stories"),
        ("forgery --set turns=many", "Expected `int`.*turns"),
        ("forgery --set rounds=2", "the settings are turns, "),
        ("nonsense --set bots-tell=false", "only with bots_tell=true"),
    ],
)
def test_a_bad_argument_gets_one_sentence(arguments, cause):
    result = run(f"{arguments} --tournament")
    (sentence,) = (line for line in result.stderr.splitlines() if line != "loading")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(cause, sentence)


def test_the_intervals_are_the_textbooks():
    assert intervals.mean([10, 12, 14, 16, 18]) == (14, pytest.approx((10.07, 17.93), abs=0.01))
    assert intervals.share([[False] * 5] * 4) == (0, pytest.approx((0, 0.161), abs=0.001))
    assert (intervals.mean([3]), intervals.share([[True], []]), intervals.share([[]])) == ((3, None), (1, None), None)


@pytest.mark.parametrize("games", [4, 20])
@pytest.mark.parametrize("rates", [(0.3,), (0.05,), (0.1, 0.7)], ids=["steady", "rare", "good and bad games"])
def test_an_interval_holds_the_true_share_about_19_times_in_20(games, rates):
    chance, truth = random.Random(1), sum(rates) / len(rates)
    samples = (
        [[chance.random() < rate for _ in range(7)] for rate in chance.choices(rates, k=games)] for _ in range(1000)
    )
    held = sum(low <= truth <= high for _, (low, high) in map(intervals.share, samples))
    assert 920 <= held <= 995
