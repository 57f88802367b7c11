"""What every store promises, held against SQLite and against a real PostgreSQL."""

import asyncio
import json

import pytest

from straightface.store import open_admin, open_store
from straightface.store.base import (
    DELETED_AT_ONCE,
    RECORDS_KEPT,
    Change,
    LeaseLost,
    Owner,
    RoomDeleted,
    Seen,
    State,
)
from straightface.store.library import LEAST_DECK_BYTES, NEW, USE_NOTED_AFTER, DeckInfo

ME = Owner("http://one/", "key one")
NOW = 1_800_000_000.5
LOBBY, PLAYING = State(b"lobby", 100), State(b"playing", 100)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "a new folder" / "games?.db")


@pytest.fixture
async def store(database):
    """With the room ROOM, claimed."""
    store = await open_store(database, ME)
    await store.create("ROOM", LOBBY)
    await store.claim("ROOM")
    yield store
    await store.close()


async def contents(store, code="ROOM"):
    stored = await store.claim(code)
    return stored.state, list(stored.log)


async def seen(store, group="us", most=10_000):
    return {int(card): at for card, at in json.loads(await store.last_seen(group, most)).items()}


async def test_a_code_is_given_out_once(store):
    created = await asyncio.gather(*(store.create("FHKL", State(b"%d" % n, 0)) for n in range(5)))
    assert created.count(True) == 1
    assert await store.peek("FHKL") == (b"%d" % created.index(True), 0)
    assert (await store.peek("NONE"), await store.claim("NONE")) == (None, None)


async def test_what_is_saved_is_there_for_the_next_server(store, database):
    lines = [bytes(range(256)), *(b"line %d" % n for n in range(12))]
    await store.save(Change("ROOM", 1, PLAYING, 0, lines[:2]))
    await store.save(Change("ROOM", 1, None, 2, lines[2:]))
    await store.release("ROOM")
    await store.close()
    successor = await open_store(database, Owner("http://two/", "key two"))
    assert await contents(successor) == (b"playing", lines)
    assert await successor.peek("ROOM") == (b"playing", 1)
    await successor.close()


async def test_the_changes_of_many_rooms_at_once_all_arrive(store):
    logs = {f"R{room}": [b"%d of %d" % (line, room) for line in range(9)] for room in range(50)}
    await asyncio.gather(*(store.create(code, LOBBY) for code in logs))
    await asyncio.gather(*map(store.claim, logs))
    await asyncio.gather(*(store.save(Change(code, 1, PLAYING, 0, log)) for code, log in logs.items()))
    assert {code: (await contents(store, code))[1] for code in logs} == logs


async def test_a_change_may_be_saved_twice(store):
    change = Change("ROOM", 2, PLAYING, 0, [b"header", b"move"], [(1, b"record")], Seen("us", [7, 7], NOW))
    await store.save(change)
    await store.save(change)
    assert await contents(store) == (b"playing", [b"header", b"move"])
    assert (await store.records("ROOM"), await seen(store)) == ([b"record"], {7: NOW})


async def test_a_change_is_all_or_nothing(store):
    with pytest.raises(Exception, match=r"(?i)too large|out of int64 range"):
        await store.save(Change("ROOM", 1, PLAYING, 0, [b"header"], seen=Seen("us", [2**70], NOW)))
    assert await contents(store) == (b"lobby", [])


async def test_only_the_latest_match_keeps_its_log(store):
    await store.save(Change("ROOM", 1, PLAYING, 0, [b"first", b"move", b"move"]))
    await store.save(Change("ROOM", 2, PLAYING, 0, [b"second"]))
    assert await contents(store) == (b"playing", [b"second"])
    await store.save(Change("ROOM", 0, LOBBY))
    await store.save(Change("ROOM", 1, PLAYING))  # where the first log would be found again
    assert await contents(store) == (b"playing", [])


async def test_the_latest_records_are_kept_in_order(store):
    for number in range(1, RECORDS_KEPT + 3):
        await store.save(Change("ROOM", 0, LOBBY, records=[(number, b"%d" % number)]))
    assert await store.records("ROOM") == [b"%d" % number for number in range(3, RECORDS_KEPT + 3)]


async def test_many_rooms_save_at_once_without_mixing(store):
    async def play(code):
        await store.create(code, LOBBY)
        await store.claim(code)
        for at in range(5):
            line = f"{code} {at}".encode()
            await store.save(Change(code, 1, State(line, 0), at, [line], seen=Seen("us", [at], NOW)))
        assert await contents(store, code) == (line, [f"{code} {at}".encode() for at in range(5)])

    await asyncio.gather(*(play(f"R{number:03}") for number in range(50)))


async def test_a_released_room_cannot_be_saved(store):
    assert not await store.renew()
    await store.release("ROOM")
    with pytest.raises(LeaseLost):
        await store.save(Change("ROOM", 1, PLAYING))
    assert await store.peek("ROOM") == (b"lobby", 0)


async def test_each_group_remembers_its_own_cards(store):
    for shown in (Seen("us", [1, 2**63 - 1], NOW), Seen("us", [1], NOW + 1), Seen("them", [3], NOW)):
        await store.save(Change("ROOM", 0, seen=shown))
    assert await seen(store) == {1: NOW + 1, 2**63 - 1: NOW}
    await store.forget("us")
    assert (await seen(store), await seen(store, "them")) == ({}, {3: NOW})


async def test_what_is_put_away_outlasts_being_seen_and_made_fresh(store):
    await store.library.add_key("us", "key")
    for group, mark in (("us", ~1), ("key", ~1), ("key", ~(2**63 - 1)), ("us", ~2), ("them", ~2)):
        await store.put_away.add(group, mark)
    await store.save(Change("ROOM", 0, seen=Seen("us", [0, 1], NOW)))
    await store.forget("us")
    await store.put_away.remove("key", ~2)
    assert (set(await seen(store)), await store.put_away.use("key")) == ({~1, ~(2**63 - 1)}, 2)

    await store.save(Change("ROOM", 0, seen=Seen("us", [0, 1], NOW)))
    await store.put_away.clear("key")
    assert (await seen(store), await store.put_away.use("them")) == ({0: NOW, 1: NOW}, 1)


async def test_what_is_put_away_is_kept_for_as_long_as_it_is_used(store, monkeypatch):
    later = store.now() + 2 * USE_NOTED_AFTER
    for group in ("us", "them"):
        await store.put_away.add(group, ~1)
    monkeypatch.setattr(store, "now", lambda: later)
    await store.put_away.use("us")
    await store.expire(0, unused_since=later - 1)
    assert [await store.put_away.use(group) for group in ("us", "them")] == [1, 0]


async def listed(store, group="us"):
    return [DeckInfo(deck.name, deck.kind, deck.entries, deck.language) for deck in await store.library.decks(group)]


async def test_each_group_keeps_its_own_decks(store):
    library, first, second = store.library, DeckInfo("b'été", "terms", 3), DeckInfo("a", "words", 6)
    revised = DeckInfo("b'été", "words", 9, "es")
    for info in (first, second, revised):
        await library.put_deck("us", info, b"%d" % info.entries)
    await library.drop_deck("them", "a")
    assert (await listed(store), await listed(store, "them")) == ([second, revised], [])
    assert ((await library.deck("us", "b'été"))[1], await library.deck("them", "a")) == (b"9", None)
    await library.drop_deck("us", "a")
    assert await listed(store) == [revised]


async def test_of_two_writes_over_one_revision_only_one_counts(store):
    library, info = store.library, DeckInfo("a", "terms", 1)
    assert [await library.put_deck("us", info, cards, NEW) for cards in (b"first", b"second")] == [True, False]
    seen, cards = await library.deck("us", "a")
    assert cards == b"first"
    won = await asyncio.gather(*(library.put_deck("us", info, cards, seen.revision) for cards in (b"0", b"1")))
    assert sorted(won) == [False, True]
    assert (await library.deck("us", "a"))[1] == b"%d" % won.index(True)


async def test_a_share_stays_with_its_deck_until_it_is_withdrawn(store):
    library = store.library
    for name in "ab":
        await library.put_deck("us", DeckInfo(name, "terms", 1, "es"), b"[]")
    await library.share_deck("us", "a", "first")
    await library.share_deck("us", "a", "second")
    await library.put_deck("us", DeckInfo("a", "terms", 2, "es"), b"[1, 2]")
    assert [await library.relabel_deck("us", "a", name, None) for name in "bcd"] == [False, True, False]
    assert await listed(store) == [DeckInfo("b", "terms", 1, "es"), DeckInfo("c", "terms", 2, "es")]
    assert (await library.shared_deck("first"), await library.shared_deck("second")) == (("us", "c"), None)
    await library.unshare_deck("us", "c")
    assert await library.shared_deck("first") is None


async def test_a_key_stands_for_its_groups_memory_until_it_is_withdrawn(store):
    await store.library.add_key("us", "key")
    await store.save(Change("ROOM", 0, seen=Seen("key", [1], NOW)))
    assert await seen(store, "key") == await seen(store) == {1: NOW}
    await store.forget("key")
    await store.save(Change("ROOM", 0, seen=Seen("us", [2], NOW)))
    await store.library.drop_key("key")
    await store.forget("key")
    await store.save(Change("ROOM", 0, seen=Seen("key", [3], NOW)))
    assert (await seen(store), await seen(store, "key")) == ({2: NOW}, {3: NOW})


async def test_a_key_is_kept_for_as_long_as_it_opens_something(store, monkeypatch):
    groups, later = ("deck", "memory", "nothing"), store.now() + 100
    for group in groups:
        await store.library.add_key(group, f"key to {group}")
    monkeypatch.setattr(store, "now", lambda: later)
    await store.library.add_key("new", "key to new")
    await store.library.put_deck("deck", DeckInfo("a", "terms", 1), b"[]")
    await store.save(Change("ROOM", 0, seen=Seen("memory", [1], later)))
    await store.expire(0, unused_since=later - 1)
    opened = [await store.library.group_of(f"key to {group}") for group in (*groups, "new")]
    assert opened == ["deck", "memory", "key to nothing", "new"]


async def test_an_expired_room_goes_whole_unless_it_is_claimed(store):
    await store.save(Change("ROOM", 2, PLAYING, 0, [b"header"], [(1, b"record")]))
    await store.create("LATE", State(b"later", 3000))
    await store.expire(store.now() + 200, unused_since=0)
    assert await store.peek("ROOM")
    await store.release("ROOM")
    await store.expire(store.now() + 200, unused_since=0)
    assert (await store.peek("ROOM"), await store.peek("LATE")) == (None, (b"later", 0))

    assert await store.create("ROOM", LOBBY)
    await store.claim("ROOM")
    await store.save(Change("ROOM", 2, PLAYING))
    assert (await contents(store), await store.records("ROOM")) == ((b"playing", []), [])


@pytest.mark.parametrize("head_start", [0, 1, 2])
async def test_a_room_that_is_claimed_as_it_expires_never_swallows_a_move(store, head_start):
    await store.release("ROOM")
    expiry = asyncio.create_task(store.expire(store.now() + 200, unused_since=0))
    for _ in range(head_start):
        await asyncio.sleep(0)
    claimed = await store.claim("ROOM")
    await expiry
    if claimed and await store.peek("ROOM") is None:
        with pytest.raises(LeaseLost):
            await store.save(Change("ROOM", 1, PLAYING))


async def test_unused_decks_and_old_memories_expire(store, monkeypatch):
    first = store.now()
    later = first + 10 * 86_400
    for card, name in enumerate(("idle", "used")):
        await store.library.put_deck("us", DeckInfo(name, "terms", 1), b"[]")
        await store.save(Change("ROOM", 0, seen=Seen("us", [card], later if card else first)))
    monkeypatch.setattr(store, "now", lambda: later)
    await store.library.use_deck("us", "used")
    await store.expire(0, unused_since=later - 1)
    assert ([info.name for info in await store.library.decks("us")], list(await seen(store))) == (["used"], [1])


async def test_a_deck_looks_the_same_until_it_is_replaced(store):
    await store.library.put_deck("us", DeckInfo("a", "terms", 1), b"one")
    first, again = await store.library.use_deck("us", "a"), await store.library.use_deck("us", "a")
    await store.library.put_deck("us", DeckInfo("a", "terms", 1), b"two")
    assert first == again != await store.library.use_deck("us", "a")
    assert (first.kind, first.entries, first.size, await store.library.use_deck("them", "a")) == ("terms", 1, 3, None)


async def test_a_large_memory_is_read_in_part_and_forgotten_whole(store):
    await store.save(Change("ROOM", 0, seen=Seen("us", range(2 * DELETED_AT_ONCE + 1), NOW)))
    assert (len(await seen(store)), len(await seen(store, most=5))) == (2 * DELETED_AT_ONCE + 1, 5)
    await store.forget("us")
    assert await seen(store) == {}


async def test_a_long_log_is_loaded_in_order(store):
    lines = [b"line, %d" % number for number in range(2_500)]
    await store.save(Change("ROOM", 1, PLAYING, 0, lines, dropped={999, 1_000}))
    stored = await store.claim("ROOM")
    assert (stored.log, stored.dropped) == (lines[:999] + lines[1_001:], 2)


async def test_prolonging_a_room_never_shortens_its_time(store):
    for code, seconds in (("SOON", 100), ("LATE", 5_000), ("LEFT", 100)):
        await store.create(code, State(b"lobby", seconds))
    await store.prolong(["SOON", "LATE"], 2_000)
    for after, kept in ((1_000, [True, True, False]), (3_000, [False, True, False])):
        await store.expire(store.now() + after, unused_since=0)
        assert [bool(await store.peek(code)) for code in ("SOON", "LATE", "LEFT")] == kept


async def test_what_is_stored_is_counted(store):
    assert (await store.room_count(), await store.library.deck_bytes()) == (1, 0)
    await store.library.put_deck("us", DeckInfo("a", "terms", 1), b"[]")
    await store.library.put_deck("them", DeckInfo("a", "terms", 1), bytes(50_000))
    assert await store.library.deck_bytes() == LEAST_DECK_BYTES + 50_000


async def test_no_save_that_is_under_way_brings_a_deleted_room_back(store):
    def save(number):
        return store.save(Change("ROOM", number, PLAYING, 0, [b"header"], [(number, b"record")]))

    await save(1)
    *_, late = await asyncio.gather(save(2), store.delete("ROOM"), save(3), return_exceptions=True)
    assert isinstance(late, LeaseLost)
    assert (await store.peek("ROOM"), await store.records("ROOM")) == (None, [])
    assert await store.create("ROOM", LOBBY)
    await store.claim("ROOM")
    for number in (1, 2, 3):
        await store.save(Change("ROOM", number, PLAYING))
        assert await contents(store) == (b"playing", [])


async def test_only_its_owner_deletes_a_room(store):
    await store.release("ROOM")
    with pytest.raises(LeaseLost):
        await store.delete("ROOM")
    assert await store.peek("ROOM")


@pytest.mark.parametrize(
    "change",
    [
        Change("ROOM", 1, position=1, lines=[b"move"]),
        Change("ROOM", 1, PLAYING, seen=Seen("us", [1], NOW)),
        Change("ROOM", 1, records=[(2, b"record")]),
    ],
    ids=["move", "state", "record"],
)
async def test_a_room_that_an_operator_erases_takes_no_more_saves_and_leaves_nothing(store, database, change):
    await store.create("KEPT", LOBBY)
    await store.claim("KEPT")
    await store.save(Change("ROOM", 1, PLAYING, 0, [b"header"], [(1, b"record")]))
    admin = await open_admin(database)
    assert (await admin.erase("ROOM"), await admin.erase("ROOM")) == (True, False)

    sound = Change("KEPT", 1, PLAYING, 0, [b"header"])
    lost, saved = await asyncio.gather(store.save(change), store.save(sound), return_exceptions=True)
    assert (type(lost), saved) == (RoomDeleted, None)
    assert {code: type(reason) for code, reason in (await store.renew()).items()} == {"ROOM": RoomDeleted}
    assert [(room.code, room.state) for room in await admin.rooms()] == [("KEPT", b"playing")]
    assert await store.read("SELECT code FROM log UNION ALL SELECT code FROM records") == [("KEPT",)]

    if await store.create("ROOM", LOBBY):  # the code may be given out again, but not to the old room's runner
        with pytest.raises(LeaseLost):
            await store.save(change)
    await store.release("ROOM")
    await store.create("ROOM", LOBBY)
    assert await contents(store) == (b"lobby", [])
    await admin.close()
