"""A release that changes the built-in decks leaves a group's memory and its stored matches as they were."""

import shutil

import pytest

from straightface.decks import library
from straightface.server.decks import source
from tests.server.playing import GROUP, play_to, records, shown, step

BEFORE = {f"term{n:02}": f"The old sense number {n}" for n in range(60)}
ADDED = {f"fresh{n:02}": f"A new sense number {n}" for n in range(30)}


def forget_decks():
    for cached in (library.builtin_named, library.builtin_terms, source._builtin):
        cached.cache_clear()


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes the given terms the English deck."""
    folder = shutil.copytree(library._BUILTIN, tmp_path / "builtin")
    monkeypatch.setattr(library, "_BUILTIN", folder)

    def release(terms):
        rows = "".join(f"{term},{explanation}\n" for term, explanation in terms.items())
        (folder / "terms-en.csv").write_text(f"term,explanation\n{rows}")
        forget_decks()

    release(BEFORE)
    yield release
    forget_decks()


async def with_bots(site, game, **settings):
    host = await site.connect(*await site.open_room(game, group=GROUP), group=GROUP)
    await host.send("join", name="Ann")
    for level in ("normal", "hard"):
        await host.send("add_bot", level=level)
    await host.send("configure", settings=settings)
    await host.send("start")
    return host


async def dealt(site, host):
    """The terms of the match from the top, and how many of them have been drawn."""
    match = await (await site.context.registry.find(host.code)).look(lambda room: room.live.match)
    return [card.term for card in match.header.box.terms], match.game.drawn(match.state)["terms"]


async def upgrade(site, host, release, terms):
    await site.stop()
    release(terms)
    await site.start()
    await host.connect()


@pytest.mark.parametrize(
    ("game", "settings"),
    [("perfect", {"short_game": 1}), ("forgery", {"turns": 2, "writing_time": 600, "voting_time": 600})],
)
async def test_a_match_with_bots_replays_and_plays_on_with_cards_that_are_gone(serve, release, game, settings):
    site = await serve(tempo=100)
    host = await with_bots(site, game, **settings)
    await play_to([host], "vote")
    await host.send("configure", paused=True)
    before = shown(host), await records(host)
    await upgrade(site, host, release, ADDED)
    assert (shown(host), await records(host)) == before

    await host.send("configure", paused=False)
    await play_to([host], "over")
    finished = await records(host)
    assert all(vote is not None for vote in finished[0]["turns"][0]["votes"][1:])  # the bots'
    assert "fresh" not in str(finished)
    await upgrade(site, host, release, BEFORE | ADDED)
    assert await records(host) == finished


async def test_kept_cards_stay_seen_or_put_away_and_removed_ones_are_not_counted(site, release):
    host = await with_bots(site, "forgery", turns=4)
    while step(host) != "over":
        await host.send("move_on", step=host.parts["turn"]["step"])
    (kept, corrected, removed, put_away, *unseen), drawn = await dealt(site, host)
    assert drawn == 4
    await host.send("put_away", term=put_away)
    after = BEFORE | ADDED | {corrected: "A better sense", put_away: "Another better sense"}
    del after[removed], after[unseen[0]]
    await upgrade(site, host, release, after)

    (supply,) = (await host.query("get_cards"))["advice"]["supplies"]
    assert (supply["entries"], supply["fresh"]) == (len(after) - 1, len(after) - 3)
    await host.send("start")
    terms, _ = await dealt(site, host)
    assert (set(terms), set(terms[-2:])) == (after.keys() - {put_away}, {kept, corrected})
