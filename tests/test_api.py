import json
import random
import re
from pathlib import Path

import msgspec
import pytest

import straightface
from straightface import IllegalMove, new_match
from straightface.decks.dealer import languages_for
from straightface.decks.library import builtin_named
from straightface.games import GAMES
from tests.conformance.cases import cases_of
from tests.matches import begin, wander

ROOT = Path(__file__).parent.parent
PLAYERS = ["Ann", "Ben", "Cy"]


def finish(match):
    while not match.over:
        if not match.waiting_on:
            match.close()
            continue
        seat = match.waiting_on[0]
        ask = next(a for a in match.asks(seat) if not a.optional)
        json.dumps(msgspec.to_builtins([match.view(seat), match.view(None), match.asks(seat)]))
        match.play(seat, ask.name, [o.value for o in ask.options[: ask.least]] or [f"Text {seat}"] * ask.least)
    return match.record()


def test_the_package_offers_these_names():
    assert straightface.__all__ == ["Ask", "IllegalMove", "bot", "describe", "guess_matches", "new_match"]
    assert straightface.guess_matches("saucisse", "Saucisses", "fr")


@pytest.mark.parametrize(("game", "language"), [(name, code) for name in GAMES for code in languages_for(GAMES[name])])
def test_a_game_can_be_played_to_its_end_and_its_record_is_plain_data(game, language):
    match = new_match(game, players=PLAYERS, language=language, seed=7)
    record = finish(match)
    assert (record["format"], record["game"], record["players"], record["language"]) == (1, game, PLAYERS, language)
    assert record["winners"]
    assert json.loads(json.dumps(record)) == record
    assert (match.waiting_on, match.asks(0)) == ([], [])
    for late in (match.close, lambda: match.play(0, "next")):
        with pytest.raises(IllegalMove, match="the match is over"):
            late()


def test_a_seed_repeats_a_game_and_without_one_each_is_new():
    first, again, other, free, also_free = (
        finish(new_match("perfect", PLAYERS, seed=s)) for s in (0, 0, 1, None, None)
    )
    assert first == again != other
    assert free != also_free


def test_settings_are_keywords():
    assert new_match("perfect", PLAYERS, half="red").view(None).table.half == "red"
    rounds = finish(new_match("nonsense", PLAYERS, rounds=2))["rounds"]
    assert sum(not round_["tiebreak"] for round_ in rounds) == 2


def test_decks_are_files_or_built_in_names_and_a_row_that_is_left_out_is_a_warning(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text("".join(f"café{n} - the {n}th thing\r\n" for n in (*range(12), 0)), encoding="utf-16")
    with pytest.warns(UserWarning, match="mine.txt: Row ") as notices:
        turns = finish(new_match("forgery", PLAYERS, decks=[file]))["turns"]
    assert "Row 13: " in str(notices[-1].message)
    assert {turn["term"][:4] for turn in turns} == {"café"}
    turns = finish(new_match("perfect", PLAYERS, decks=["junior/terms-de"]))["turns"]
    junior = {card.term for card in builtin_named("junior/terms-de").cards}
    assert {option["term"] for turn in turns for option in turn["options"]} <= junior


def test_forgery_takes_a_crowd_and_its_steps_end_by_closing():
    match = new_match("forgery", [f"Pupil {number}" for number in range(40)], seed=7, turns=1)
    with pytest.raises(IllegalMove, match="visible"):
        match.play(0, "bluff", [" "])
    match.play(0, "borrow")
    for seat in match.waiting_on:
        match.play(seat, "bluff", [f"A lie of {seat}."])
    assert (match.waiting_on, match.view(None).table.step) == ([], "write")
    match.close()
    offered = [option.label for option in match.asks(0)[0].options]
    (turn,) = finish(match)["turns"]
    assert [turn["answers"][at]["text"] for at in turn["ballots"][0]] == offered
    assert turn["votes"] == [ballot[0] for ballot in turn["ballots"]]
    assert turn["borrowed"] == [0]


def test_what_is_handed_out_cannot_change_the_match():
    match = new_match("perfect", PLAYERS, seed=7)
    record = match.record()
    match.record()["settings"].clear()
    match.asks(0).clear()
    match.waiting_on.clear()
    assert (match.record(), match.waiting_on, len(match.asks(0))) == (record, [0], 1)


@pytest.mark.parametrize(
    ("game", "players", "options", "cause"),
    [
        ("chess", PLAYERS, {}, "no game 'chess'; choose one of forgery, perfect, nonsense"),
        (["perfect"], PLAYERS, {}, "no game"),
        ("perfect", PLAYERS[:2], {}, "3 to 6 players, not 2"),
        ("nonsense", list("ABCDEFGHI"), {}, "2 to 8 players, not 9"),
        ("perfect", "Ann", {}, "list of names"),
        ("perfect", None, {}, "list of names"),
        ("perfect", set(PLAYERS), {}, "list of names"),
        ("perfect", [1, 2, 3], {}, "list of names"),
        ("perfect", ["Ann", "Ben", "ann"], {}, "'ann' is taken"),
        ("perfect", ["Ann", "Ben", " "], {}, "visible character"),
        ("perfect", PLAYERS, {"language": "xx"}, "no cards in 'xx'"),
        ("perfect", PLAYERS, {"seed": object()}, "a seed is"),
        ("perfect", PLAYERS, {"decks": "terms-en"}, "decks must be a list"),
        ("perfect", PLAYERS, {"decks": [None]}, "decks must be a list"),
        ("perfect", PLAYERS, {"decks": ["terms-xx"]}, "no deck or file called terms-xx"),
        ("perfect", PLAYERS, {"decks": [ROOT / "docs"]}, "docs cannot be played. .*directory"),
        ("perfect", PLAYERS, {"decks": [ROOT / "docs/pictures/phones.png"]}, "phones.png cannot be played"),
        ("perfect", PLAYERS, {"decks": ["words-en"]}, "words-en holds words, and perfect takes terms"),
        ("perfect", PLAYERS, {"half": "blue"}, "'blue'.*half"),
        ("perfect", PLAYERS, {"rounds": 2}, "unknown field `rounds`.*the settings are half"),
        ("nonsense", PLAYERS, {"rounds": 0}, ">= 1.*rounds"),
        ("nonsense", PLAYERS, {"rounds": "2"}, "got `str`.*rounds"),
        ("nonsense", PLAYERS, {"rounds": True}, "got `bool`.*rounds"),
    ],
)
def test_a_wrong_start_is_refused_with_its_cause(game, players, options, cause):
    with pytest.raises(ValueError, match=cause):
        new_match(game, players, **options)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ((0, "bluff", [0]), "'bluff' is not asked now; on offer: nothing"),
        ((1, "vote", ["A"]), "'vote' is not asked now; on offer: bluff"),
        ((1, "bluff", []), "takes 1 to 1 values, not 0"),
        ((1, "bluff", [3]), "3 is not an option of 'bluff'"),
        ((1, "bluff", 0), "are a list, not 0"),
        ((1, "bluff", "0"), "are a list"),
        ((3, "bluff", [0]), "no seat 3; the seats are 0 to 2"),
        ((-1, "bluff", [0]), "no seat -1"),
        ((True, "bluff", [0]), "no seat True"),
        (("host", "end", []), "no seat 'host'"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause_and_changes_nothing(move, cause):
    match = new_match("perfect", PLAYERS, seed=7)
    match.play(0, "roll")
    before = [(match.view(seat), match.asks(seat)) for seat in range(3)]
    with pytest.raises(IllegalMove, match=cause):
        match.play(*move)
    assert [(match.view(seat), match.asks(seat)) for seat in range(3)] == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Säge", "Sage", "german"), "'german'; choose one of .*de"),
        (("Säge", "Säge", ""), "''; choose one of"),
        ((None, "Sage", "de"), "the secret must be a text, not None"),
        (("Säge", b"Sage", "de"), "the guess must be a text, not b'Sage'"),
        (("Säge", "Sage", None), "the language must be a text, not None"),
    ],
)
def test_a_guess_that_cannot_be_judged_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        straightface.guess_matches(*arguments)


def test_there_is_no_view_from_a_seat_that_does_not_exist():
    with pytest.raises(ValueError, match="no seat -1"):
        new_match("perfect", PLAYERS).view(-1)


@pytest.mark.parametrize("page", ["docs/api.md", "README.md"])
def test_the_python_examples_run(page):
    examples = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    assert examples
    exec("\n".join(examples), {})


@pytest.mark.parametrize(
    ("game", "settings"), [(name, settings) for name in GAMES for settings in ({}, *cases_of(name).variants.values())]
)
def test_every_ask_setting_and_field_is_documented(game, settings):
    match = begin(game, 4, **settings)
    names = {*match.header.settings}
    for _ in wander(match, random.Random(1)):
        view = match.view(0)
        names |= {ask.name for seat in range(4) for ask in match.asks(seat)}
        names |= {view.table.step, *view.table.__struct_fields__, *view.own.__struct_fields__}
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert {name for name in names | {*match.record()} if f"`{name}`" not in page} == set()
