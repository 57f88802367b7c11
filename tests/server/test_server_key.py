"""On a server with a key, a stranger can join a room, and can store nothing else."""

import pytest

from straightface.server import limits
from tests.server.playing import GROUP, ask, refusal_of, terms_csv

KEY = "staff-room-4711"
NEW_ROOM = {"json": {"game": "perfect"}}
ADDITIONS = [
    ("POST", "api/rooms", NEW_ROOM),
    ("POST", "api/deck-preview", {"data": terms_csv(3)}),
    ("PUT", "api/deck?name=ours", {"data": terms_csv(3)}),
    ("POST", "api/deck?name=empty", {"json": {"kind": "terms"}}),
    ("POST", "api/deck/copy?name=ours", {}),
    ("POST", "api/keys", {"json": {}}),
]


def showing(key=None):
    return {"Authorization": f"Bearer {GROUP}"} | ({"X-Server-Key": key} if key else {})


@pytest.fixture
async def site(serve):
    return await serve(server_key=KEY)


async def test_whatever_adds_to_the_database_takes_the_key(site):
    async def needs_the_key(method, path, options):
        assert await refusal_of(site, method, path, headers=showing(), **options) == (403, "server_key_needed")
        assert await refusal_of(site, method, path, headers=showing(KEY[:-1]), **options) == (403, "wrong_server_key")
        assert (await ask(site, method, path, headers=showing(KEY), **options))[0] in (200, 201), path

    for addition in ADDITIONS:
        await needs_the_key(*addition)
    _, shared = await ask(site, "POST", "api/deck/share?name=ours", headers=showing())
    await needs_the_key("POST", "api/shared/copy", {"json": shared})


async def test_joining_a_room_and_opening_a_library_by_its_link_take_none(site):
    _, room = await ask(site, "POST", "api/rooms", headers=showing(KEY), **NEW_ROOM)
    ann = await site.join(room["code"], "Ann")
    assert ann.parts["room"]["players"][0]["name"] == "Ann"
    _, link = await ask(site, "POST", "api/keys", headers=showing(KEY), json={})
    assert (await ask(site, "POST", "api/keys", headers=showing(), json=link))[0] == 201


async def test_guesses_run_out_and_leave_no_trace(site, caplog):
    for _ in range(limits.WRONG_SERVER_KEYS.burst):
        assert await refusal_of(site, "POST", "api/rooms", **NEW_ROOM) == (403, "server_key_needed")  # is no guess
        assert (await refusal_of(site, "POST", "api/rooms", headers=showing("clé"), **NEW_ROOM))[0] == 403
    assert await refusal_of(site, "POST", "api/rooms", headers=showing(KEY), **NEW_ROOM) == (429, "too_many_guesses")
    assert caplog.text == ""
    assert KEY not in repr(site.config)
