from playwright.async_api import expect

from tests.browser import taps
from tests.browser.devices import address


async def test_the_summary_counts_votes_and_corrections(site, devices):
    def turn(number, owners, votes, points):
        options = [
            {"term": f"t{number}{at}", "explanation": f"e{number}{at}", "by": by} for at, by in enumerate(owners)
        ]
        return {"roll": "ABC", "options": options, "votes": votes, "points": points}

    record = {
        "scores": [1, 3, 0, 2],
        "turns": [
            turn(1, [1, 2, 3, None], [None, "A", "A", "D"], [0, 1, 0, 1]),
            turn(2, [0, None, 1, 3], ["C", "B", None, "C"], [0, 3, 0, 0]),
        ],
        "corrections": [
            {"seat": 0, "points": 1, "after": 0},
            {"seat": 1, "points": -1, "after": 2},
            {"seat": 3, "points": 1, "after": 2},
        ],
    }
    page = await devices.new()
    await page.goto(address(site))
    await expect(taps.prompt(page)).to_be_visible()
    summarise = """async (record) => {
        const { importGame } = await pageModule("shell/modules.js");
        return (await importGame("perfect")).summarise(record);
    }"""
    summary = await page.evaluate(summarise, record)

    assert summary["history"] == [[1, 0, 0, 0], [1, 1, 0, 1], [1, 3, 0, 2]]
    assert summary["fooled"] == [[0, 0, 0, 0], [1, 0, 1, 1], [0, 0, 0, 0], [0, 0, 0, 0]]
    assert [(award["title"], award["reason"], award["seats"]) for award in summary["awards"]] == [
        ("Best bluff", "Sold “e22” as “t21” to 2 players", [1]),
        ("Straightest face", "Fooled the others 3 times", [1]),
        ("Sharpest nose", "Found the truth once", [1, 3]),
        ("Most often fooled", "Fell for one bluff", [0, 2, 3]),
    ]
    assert len(summary["glossary"]) == 8
