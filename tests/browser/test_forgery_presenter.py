"""Forgery's presenter says the same on every screen, and nothing twice."""

import random

import msgspec
from playwright.async_api import expect

from tests.browser import taps
from tests.browser.forgery_taps import UNHURRIED, move_on, slow_show, truth_of
from tests.matches import begin, table, wander

# All that he says in a match, given the table of each step. He is heard before and after the first bluff is in.
LINES = """async ([tables, names, code]) => {
    const { onTheTurn, whileVoting, whileWriting } =
        await pageModule("games/forgery/presenter.js", "games/forgery/index.js");
    const { render } = await pageModule("lib/dom.js");
    return tables.flatMap((table) => {
        const players = names.map((name) => ({ name }));
        const match = { table, players, room: { code }, step: "1.0", waiting: [...players.keys()] };
        if (table.step === "vote") return whileVoting(match);
        if (table.step === "write") return [...new Set([match, { ...match, waiting: [] }].map(whileWriting))];
        const scratch = document.createElement("div");
        render(scratch, onTheTurn(match));
        return scratch.textContent;
    }).filter(Boolean);
}"""


def longest_match(seats, seed):
    """Its steps in which he may speak. Of a turn that began again, the last attempt."""
    match = begin("forgery", seats, turns=20, seed=seed)
    tables = {(view.turn, view.step): view for view in (table(match) for _ in wander(match, random.Random(seed)))}
    return [msgspec.to_builtins(view) for view in tables.values() if view.step in ("write", "vote", "points")]


async def test_one_line_on_every_screen_and_after_a_reload_and_none_twice_in_a_match(site, devices):
    with slow_show():
        ann, ben, cy = await site.table("forgery", **UNHURRIED)
        truth = await truth_of(site, ann.code)
        await move_on(ann)
        for seat, client in enumerate((ann, ben, cy)):
            await client.catch_up(ann)
            options = client.parts["you"]["seats"][0]["asks"][0]["options"]
            await client.play(seat, "vote", next(each["value"] for each in options if each["label"] == truth))
        await move_on(ann)
        await move_on(ann)
        phone, tv = await devices.take_over(site, ben), await taps.watch(await devices.new("tv"), site, ann.code)
        line = await tv.locator(".bubble").inner_text()
        await tv.reload()
        for page in (phone, tv):
            await expect(page.locator(".bubble")).to_have_text(line)

    # With one name for all, a wording that comes again for somebody else counts as a repeat.
    for seats, code in ((2, "FHKL"), (3, "BQWZ"), (9, "MMMM")):
        lines = await tv.evaluate(LINES, [longest_match(seats, seed=seats), ["Ann"] * seats, code])
        assert len(lines) == len(set(lines)) > 35
