"""A language that lacks a kind of deck loses only the games that need it."""

import shutil

import pytest

from straightface import new_match
from straightface.decks import dealer, library
from straightface.games import GAMES
from tests.matches import NAMES, refused, simulated
from tests.server import playing
from tests.server.playing import GROUP, ask, refusal_of, terms_csv, upload

ONLY_TERMS, NO_TERMS, NO_SITUATIONS = "xa", "xb", "xc"
ADDED = {ONLY_TERMS: ["terms"], NO_TERMS: ["words", "situations"], NO_SITUATIONS: ["terms", "words"]}


@pytest.fixture(autouse=True)
def _added_languages(tmp_path, monkeypatch):
    folder = shutil.copytree(library._BUILTIN, tmp_path / "builtin")
    for language, kinds in ADDED.items():
        for kind in kinds:
            shutil.copy(folder / f"{kind}-en.csv", folder / f"{kind}-{language}.csv")
    monkeypatch.setattr(library, "_BUILTIN", folder)
    library.builtin_names.cache_clear()
    yield
    library.builtin_names.cache_clear()


def added(languages):
    return [language for language in languages if language in ADDED]


@pytest.mark.parametrize(
    ("game", "language"), [("perfect", ONLY_TERMS), ("perfect", NO_SITUATIONS), ("nonsense", NO_TERMS)]
)
def test_a_game_that_has_its_decks_is_dealt(game, language):
    assert language in dealer.languages_for(GAMES[game])
    assert new_match(game, NAMES[:3], language=language).record()["language"] == language


@pytest.mark.parametrize(
    ("game", "language", "lacking"),
    [
        ("perfect", NO_TERMS, "terms"),
        ("nonsense", ONLY_TERMS, "words or situations"),
        ("nonsense", NO_SITUATIONS, "situations"),
    ],
)
def test_a_game_that_lacks_a_deck_is_refused_with_the_cause(game, language, lacking):
    with refused("no_cards_for_game") as caught:
        new_match(game, NAMES[:3], language=language)
    cause, others = str(caught.value).split("; choose one of ")
    assert cause == f"there are no {lacking} in '{language}', which {game} needs"
    assert "en" in others.split(", ")
    assert language not in others.split(", ")


def test_bots_cannot_tell_in_a_language_without_stories():
    with refused("no_cards_for_game") as caught:
        new_match("nonsense", NAMES[:3], language=NO_TERMS, bots_tell=True)
    assert str(caught.value) == "there are no stories in 'xb', which nonsense needs; choose one of en, de, fr"


def test_bots_play_each_other_in_a_language_with_terms_alone():
    assert simulated("perfect", ["hard"] * 3, ONLY_TERMS, "seed")["winners"]


async def test_the_server_says_which_game_has_which_languages_and_opens_no_other_room(site):
    _, about = await ask(site, "GET", "api/about")
    assert added(about["languages"]) == list(ADDED)
    assert added(about["languages_by_game"]["perfect"]) == [ONLY_TERMS, NO_SITUATIONS]
    assert added(about["languages_by_game"]["nonsense"]) == [NO_TERMS]
    wanted = {"game": "perfect", "language": NO_TERMS}
    assert await refusal_of(site, "POST", "api/rooms", json=wanted) == (400, "no_cards_for_game")


async def lobby_with_bots(site, game, language):
    host = await site.connect(*await site.open_room(game, language=language, group=GROUP))
    await host.send("join", name="Ann")
    for _ in range(2):
        await host.send("add_bot")
    return host


async def test_a_bot_plays_in_a_language_without_terms(serve):
    host = await lobby_with_bots(await serve(tempo=100), "nonsense", NO_TERMS)
    await host.send("start")
    await host.play(0, "words", 1)
    await host.until(lambda: playing.step(host) == "ready")  # the neighbour, a bot, has picked the situation


async def test_a_lobby_shows_what_is_lacking_and_a_deck_of_ones_own_makes_up_for_it(site):
    host = await lobby_with_bots(site, "nonsense", NO_TERMS)
    await host.send("configure", game="perfect", fill_up=True)
    cards = await host.query("get_cards")
    assert [deck["name"] for deck in cards["decks"]] == [f"words-{NO_TERMS}", f"situations-{NO_TERMS}"]
    assert [(supply["kind"], supply["entries"]) for supply in cards["advice"]["supplies"]] == [("terms", 0)]
    with playing.refused("no_cards_for_game"):
        await host.send("start")

    await upload(site, "ours", terms_csv(120))
    await host.send("configure", decks=["mine:ours"])
    await host.send("start")
    assert host.parts["room"]["stage"] == "play"
