"""Topics and terms that are put away, from the host's tap to the next deal."""

import pytest

from straightface.server.decks import stocks
from tests.server.playing import catch_up, play_to, records, refused, shown, upload
from tests.server.test_decks import OTHERS, lobby, terms_shown

UNITS = "term,explanation,topic\n" + "".join(f"unit{n // 21}-{n},sense {n},Unit {n // 21}\n" for n in range(47))


@pytest.fixture(params=["whole", "sifted"])
def _either_way(request, monkeypatch):
    if request.param == "sifted":
        monkeypatch.setattr(stocks, "LARGEST_UNSIFTED", 20)


async def counts(host, **fields):
    cards = await host.query("get_cards", **fields)
    return cards["advice"]["supplies"][0]["entries"], cards["put_away"]


async def restart(site, table):
    await site.stop()
    await site.start()
    for client in table:
        await client.connect()


@pytest.mark.usefixtures("_either_way")
async def test_a_topic_is_chosen_missed_and_dealt(site):
    await upload(site, "units", UNITS)
    table = ann, ben, _ = await lobby(site, decks=["mine:units"], topics=["Unit 2"])
    advice = (await ann.query("get_cards"))["advice"]
    assert (advice["topics"], advice["supplies"][0]["missing"]) == ({"Unit 0": 21, "Unit 1": 21, "Unit 2": 5}, 16)
    with refused("too_few_cards"):
        await ann.send("start")
    with refused("host_only"):
        await ben.send("configure", topics=[])
    await ann.send("configure", topics=["Unit 1"])
    await restart(site, table)
    assert {term[:5] for term in await terms_shown(table)} == {"unit1"}
    with refused("lobby_only"):
        await ann.send("configure", topics=[])


@pytest.mark.parametrize(
    ("change", "stay"),
    [
        ({"game": "nonsense"}, True),
        ({"language": "en"}, True),
        ({"language": "de"}, False),
        ({"decks": ["terms-fr"]}, False),
    ],
)
async def test_topics_last_until_the_cards_change(site, change, stay):
    ann, _, _ = await lobby(site, topics=["hats"])
    await ann.send("configure", **change)
    assert ann.parts["room"]["topics"] == (["hats"] if stay else [])


async def test_a_term_is_put_away_for_its_group_alone_and_the_match_goes_on_as_it_was(site):
    await upload(site, "units", UNITS)
    await upload(site, "units", UNITS, OTHERS)
    table = ann, ben, _ = await lobby(site, decks=["mine:units"])
    await ann.send("start")
    await catch_up(table, ann)
    await play_to(table, "points")
    (term,) = (card["term"] for card in ann.parts["table"]["revealed"] if card["by"] is None)
    before = shown(ann), await records(ann)
    with refused("host_only"):
        await ben.send("put_away", term=term)
    for _ in range(2):
        await ann.send("put_away", term=term)
    await restart(site, table)
    assert (shown(ann), await records(ann)) == before
    assert await counts(ann) == await counts(ann, forget=True) == (46, 1)
    assert await counts((await lobby(site, OTHERS, decks=["mine:units"]))[0]) == (47, 0)


@pytest.mark.usefixtures("_either_way")
async def test_it_stays_out_of_every_deal_until_it_is_brought_back(site):
    await upload(site, "units", UNITS)
    table = ann, _, _ = await lobby(site, decks=["mine:units"], topics=["Unit 0"])
    assert await counts(ann) == (21, 0)
    for term in ("unit0-1", "unit0-2", "unit0-3"):
        await ann.send("put_away", term=term)
    await ann.send("put_away", term="unit0-3", undo=True)
    assert await counts(ann) == (19, 2)
    await ann.send("configure", reuse=True)
    for _ in range(2):  # the second time, all that are left have been seen
        assert (await terms_shown(table)).isdisjoint({"unit0-1", "unit0-2"})
    assert await counts(ann, bring_back=True) == (21, 0)
    assert (await ann.query("get_cards"))["advice"]["supplies"][0]["fresh"] < 21


async def test_a_room_without_a_group_has_nowhere_to_put_it(site):
    host, _, _ = await site.table()
    with refused("no_group"):
        await host.send("put_away", term="fid")
