"""Forty players, a full audience and a TV, all behind one address."""

import asyncio

from straightface.rooms.seating import MOST_GUESTS


async def test_a_full_room_gets_in_at_once_votes_and_goes_on_to_a_smaller_game(site):
    tv = await site.connect(*await site.open_room("forgery"))
    await tv.send("configure", password="sesame")
    everybody = await asyncio.gather(*(site.connect(tv.code, password="sesame") for _ in range(40 + MOST_GUESTS)))
    players, guests = everybody[:40], everybody[40:]
    await asyncio.gather(
        *(client.send("join", name=f"{n:W>16}", audience=n >= 40) for n, client in enumerate(everybody))
    )

    async def all_reach(step):
        for client in (tv, *everybody):
            await client.until(lambda client=client: (client.parts["table"] or {}).get("step") == step)

    async def all_play(ask, value):
        await asyncio.gather(*(each.play(each.parts["you"]["seats"][0]["seat"], ask, value(each)) for each in players))

    await tv.send("start")
    await all_reach("write")
    await all_play("bluff", lambda client: f"{client.device:é>80}")
    await tv.send("move_on", step=tv.parts["turn"]["step"])
    await all_reach("vote")
    await asyncio.gather(*(guest.play("guest", "vote", "A") for guest in guests))
    await all_play("vote", lambda _: "A")
    await tv.send("move_on", step=tv.parts["turn"]["step"])
    await all_reach("reveal")
    revealed = tv.parts["table"]["revealed"]
    assert sum(len(answer.get("voters", ())) for answer in revealed) == 40
    assert sum(answer.get("guests", 0) for answer in revealed) == MOST_GUESTS

    await tv.play("host", "end")
    replies = await asyncio.gather(*(client.query("get_records") for client in everybody))
    assert {len(reply["records"][0]["players"]) for reply in replies} == {40}
    await tv.send("start", game="perfect")
    await all_reach("roll")
    assert (len(tv.parts["room"]["players"]), len(tv.parts["room"]["guests"])) == (6, 34 + MOST_GUESTS)
