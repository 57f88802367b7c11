"""What surrounds a game when forty play: the rail, the host's menus, the ending, and the way to a smaller game."""

from random import Random

from tests.browser.tour.ending import ending
from tests.browser.wording import wording

SEATS = 40
BLUFFS = (
    "W" * 80,
    "<b>=SUM(A1)</b> 🎈 قبعة صغيرة للقطط",
    "the noise that a wardrobe makes when nobody is in the house",
)


async def crowd(tour):
    table = await tour.table("forgery", seats=SEATS, turns=3, writing_time=600)
    for _ in range(2):
        await play_turn(table, BLUFFS if tour.cast.worst_case else tour.cast.wrong_guesses)
    for seat in range(3, SEATS, 2):
        await table.play(seat, "bluff", "thin stew")
    await table.seats[8].close()
    await table.open_pages()
    host, tv = table.pages[0], table.pages["tv"]
    await table.look("crowd-rail", tv="tv", player=1)
    await tour.tap(host, "host.title")
    await tour.look("crowd-host-menu", host)
    await tour.tap(host, "host.scores")
    await host.locator("[name=find-scores]").fill("mo")
    await tour.look("crowd-host-scores", host)
    await host.keyboard.press("Escape")
    await table.director.send("configure", paused=True)
    await table.look("crowd-pause", tv="tv")

    await table.director.play("host", "end")
    await tour.devices.hand_over(tour.site, table.director, tv, tv=True)  # a TV with the controls has more to show
    table.director = table.seats[2]
    await ending(table, "crowd-ending", phones=["host"])
    await tour.tap(host, "ending.switch", game=wording(tour.language, "game.perfect.name"))
    for page in (host, tv):
        await page.locator("html[data-cloth=perfect] .bench").first.wait_for()
    await table.look("crowd-smaller-game", host=0, tv="tv")
    await host.locator("label:has(input[name=game])", has_text=wording(tour.language, "game.forgery.name")).click()
    await tv.locator("html[data-cloth=forgery]").wait_for()
    await table.look("crowd-lobby", tv="tv")
    await table.close()


async def play_turn(table, bluffs):
    """The first seats write these bluffs, and everybody falls for one of them where the ballot allows."""
    chance = Random(table.director.parts["turn"]["step"])
    for seat in table.clients:
        await table.play(seat, "bluff", bluffs[seat] if seat < len(bluffs) else f"thing number {seat}")
    await table.move_on_to("vote")
    for seat in table.clients:
        options = (await table.ask_of(seat, "vote"))["options"]
        tempting = [each for each in options if any(each["label"][-6:] == bluff[-6:].lower() for bluff in bluffs)]
        choice = chance.choice(tempting or options)["value"]
        if tempting:
            await table.play(seat, "like", choice)
        await table.play(seat, "vote", choice)
    await table.move_on_to("write", "over")
