"""The packs, as a room chooses them and is dealt from them."""

import pytest

from straightface.decks import dealer, library
from straightface.games import GAMES
from tests.server.test_decks import lobby, terms_shown

JUNIOR = ["junior/terms-en", "junior/situations-en"]


@pytest.mark.parametrize("name", [name for name in library.builtin_names() if library.pack_of(name)])
def test_a_pack_lasts_every_preset_of_its_games_at_every_table(name):
    stock = dealer.Stock(library.parts_of(name)[1], [library.as_dealt(name)])
    for game in GAMES.values():
        tables = game.seats(game.settings())
        for preset in game.presets.offered.values():
            for seats in tables if len(tables) < 10 else (tables[0], tables[-1]):
                advice = dealer.advise(game, game.read_settings(preset.settings(seats)), seats, stock)
                assert [supply.kind for supply in advice.supplies if supply.missing] == [], (game.name, seats)


async def test_a_pack_is_listed_and_dealt_in_either_colour(site):
    table = host, _, _ = await lobby(site, decks=JUNIOR)
    cards = await host.query("get_cards")
    packs = {deck["name"]: deck["entries"] for deck in cards["packs"]}
    assert packs == {"junior/terms-en": 150, "junior/situations-en": 128, "office/situations-en": 128}
    assert cards["advice"]["fresh_by_half"] == {"yellow": 150, "red": 150}
    junior = set(library.builtin_named(JUNIOR[0]).cards)
    assert set() < await terms_shown(table) <= {card.term for card in junior}
    assert junior <= set(library.builtin_terms("en"))  # for the bots


async def test_a_pack_follows_the_language_and_the_game(site):
    host, _, _ = await lobby(site, decks=[*JUNIOR, "words-fr"])
    await host.send("configure", language="de", game="nonsense")
    assert host.parts["room"]["decks"] == ["junior/terms-de", "junior/situations-de", "words-fr"]
    supplies = (await host.query("get_cards"))["advice"]["supplies"]
    assert {supply["kind"]: supply["entries"] for supply in supplies} == {"words": 480, "situations": 128}


def test_a_pack_is_dropped_for_a_language_that_lacks_it():
    assert list(library.with_packs_in("xx", [*JUNIOR, "mine:ours"], instead_of="en")) == ["mine:ours"]
