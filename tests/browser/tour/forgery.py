"""Forgery: a turn at a full table with its ending, and a turn with forty."""

from playwright.async_api import expect

from straightface.games.forgery.style import plain
from tests.browser.forgery_taps import UNHURRIED, Phone, slow_show, wind_to
from tests.browser.tour.ending import ending

AWKWARD = (
    "the woman who was mowing the meadow at midnight while whistling a Welsh war hymn",
    "W" * 80,
    "<b>&amp;</b> 🎈🐸 قبعة صغيرة للقطط",
    *(f"{n} mammoth marmalades, warmed and whipped, with which women welcomed weddings" for n in range(12, 17)),
)
FRIENDLY = (
    "the noise a wardrobe makes when nobody is home",
    "Tiny hat for a boiled egg",
    "A goose that has given up.",
    "left-handed bishop",
    "crumb at the bottom of a toaster",
    "small Welsh cloud",
    "apology made to furniture",
    "third-best trousers",
)


def bluff_of(tour, seat):
    bluffs = AWKWARD if tour.cast.worst_case else FRIENDLY
    return bluffs[seat][:80] if seat < len(bluffs) else f"{bluffs[seat % len(bluffs)][:60]} no. {seat}"


async def small_table(tour):
    with slow_show():
        table = await tour.table("forgery", turns=2, **UNHURRIED)
        await table.open_pages()
        host, other = (Phone(table.pages[seat], tour.language) for seat in (0, 1))
        bluffs = [bluff_of(tour, seat) for seat in range(len(table.seats))]
        texts = [plain(bluff, tour.language) for bluff in bluffs]

        await table.look("forgery-write", player=1, guest="guest")
        await other.borrow()
        await table.look("forgery-borrowed", player=1, tv="tv")
        if tour.cast.worst_case:
            await other.field.fill(bluffs[0] + " and more")
            await table.look("forgery-too-long", player=1)
        await other.field.fill(bluffs[1])
        await other.button("write.change").click()
        await host.field.fill(bluffs[0])
        await table.look("forgery-writing", host=0)
        await host.button("write.hand_in").click()
        await table.answered(0)
        for seat in table.clients:
            await table.play(seat, "bluff", bluffs[seat])
        await table.move_on()

        await table.look("forgery-vote", host=0, guest="guest", tv="tv")
        await other.vote(texts[0])
        await other.like(texts[2])
        await table.look("forgery-voted", player=1)
        await tour.tap(host.page, "forgery.cover.open")
        await table.look("forgery-cover", host=0)
        await host.page.keyboard.press("Escape")
        for seat in table.clients:
            await vote(table, seat, lambda label, seat=seat: label not in texts if seat == 2 else label == texts[0])
        await table.move_on()

        await scene(table, "forgery-flops", 0, player=1, tv="tv")
        await scene(table, "forgery-bluff", -2, "answer", tv="tv")
        await scene(table, "forgery-bluff-voters", -2, "voters", tv="tv")
        await scene(table, "forgery-bluff-verdict", -2, host=0, tv="tv")
        await scene(table, "forgery-truth", -1, player=1, tv="tv")
        await tour.tap(host.page, "forgery.rulings.open")
        await table.director.until(lambda: table.director.parts["room"]["paused"])
        await table.look("forgery-rulings", host=0)
        await tour.tap(host.page.get_by_role("dialog"), "pause.resume")
        await table.move_on()
        await table.look("forgery-points", player=1, tv="tv")
        await table.director.play("host", "end")
        await ending(table, "forgery-ending", phones=["host"])
        await table.close()


async def forty(tour):
    with slow_show():
        table = await tour.table("forgery", seats=40, turns=2, **UNHURRIED)
        await table.move_on_to("points")
        await table.move_on()
        await table.open_pages()
        player = Phone(table.pages[1], tour.language)
        await player.write(bluff_of(tour, 1))
        await table.answered(1)
        for seat in table.clients:
            await table.play(seat, "bluff", bluff_of(tour, seat % 6))
        await table.move_on()

        await table.look("forgery-forty-vote", player=1, tv="tv")
        await player.answers.first.locator("button.card").click()
        await table.answered(1)
        first, second = (plain(bluff_of(tour, seat), tour.language) for seat in (0, 1))
        for seat in table.clients:
            await vote(table, seat, lambda label, seat=seat: label == (first if seat % 4 else second))
        await table.move_on()

        await scene(table, "forgery-forty-bluff", -2, tv="tv")
        await scene(table, "forgery-forty-truth", -1, player=1, tv="tv")
        await table.move_on()
        await table.look("forgery-forty-points", player=1, tv="tv")
        await table.close()


async def vote(table, seat, is_tempting):
    """For a tempting answer or else the first, with a laugh for the last."""
    options = (await table.ask_of(seat, "vote"))["options"]
    await table.play(seat, "like", options[-1]["value"])
    await table.play(seat, "vote", next((each for each in options if is_tempting(each["label"])), options[0])["value"])


async def scene(table, name, number, beat="verdict", **roles):
    act = table.view["scenes"][number]["act"]
    await wind_to(table.tour.site, table.director, number, beat)
    for page in (table.pages[role] for role in roles.values()):
        if act in ("bluff", "truth"):
            await expect(page.locator(".forgery .is-pending")).to_have_count({"answer": 2, "voters": 1}.get(beat, 0))
            verdict = ".is-true" if act == "truth" else ".is-forged"
            await page.locator(".forgery-exhibit" + (verdict if beat == "verdict" else "")).wait_for()
    await table.look(name, **roles)
