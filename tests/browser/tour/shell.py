"""What is not a game: the way in, the lobby, the menus, and what can interrupt a match."""

from unittest.mock import patch

from straightface.decks.library import builtin
from straightface.games import GAMES
from straightface.rooms import hosting, pacing
from straightface.server import limits
from tests.browser.devices import address
from tests.browser.wording import wording


async def way_in(tour):
    page = await tour.page()
    await page.goto(address(tour.site))
    await page.locator(".offer").last.wait_for()
    await tour.look("home", page)
    await sheet(tour, page, "home.open", "home-open")
    for game in GAMES:
        await tour.tap(page.locator(f".offer[data-game={game}]"), "howto.title")
        await slides(tour, page, f"howto-{game}-{{}}")

    director = await tour.open_room("perfect")
    await tour.site.join(director.code, tour.cast.names[0])
    await page.goto(address(tour.site, director.code))
    await page.locator("input[name=name]").wait_for()
    await tour.look("join", page)
    await give_name(page, tour.cast.names[0])
    await page.locator("[aria-invalid=true]").wait_for()
    await tour.look("join-name-taken", page)
    await sheet(tour, page, "claim.open", "join-claim")

    director = await tour.open_room("nonsense")
    await director.send("configure", password="open sesame")
    await page.goto(address(tour.site, director.code))
    await give_name(page, tour.cast.guest)
    await page.locator("input[name=password]").wait_for()
    await tour.look("password", page)
    await page.goto(address(tour.site, "ZZZZ"))
    await page.locator(".gate").wait_for()
    await tour.look("no-such-room", page)

    director = await tour.open_room("perfect")
    with patch.object(limits, "SOCKETS", 0):
        await page.goto(address(tour.site, director.code))
        await give_name(page, tour.cast.guest)
        await page.locator(".banner").wait_for()
        await tour.look("server-full", page)
    await page.route("**/app.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    await page.reload()
    await page.evaluate("document.getAnimations().forEach((wait) => wait.finish())")
    await tour.look("stalled", page)
    await page.context.close()


async def lobby(tour):
    names, host, tv, player = tour.cast.names, await tour.page(), await tour.page("tv"), await tour.page()
    await open_from_home(tour, host, "phone")
    await give_name(host, names[0])
    await tour.button(host, "settings.more").wait_for()
    await tour.look("lobby-empty-host", host)
    await tour.tap(host, "help.title")
    await tour.look("lobby-help-host", host)

    code = await open_from_home(tour, tv, "tv")
    await tour.look("lobby-empty-tv", tv)
    await tour.tap(tv, "help.title")
    await tour.look("lobby-help-tv", tv)
    for page, name in ((host, names[0]), (player, names[1])):
        await page.goto(address(tour.site, code))
        await give_name(page, name)
        await page.locator(".lobby").wait_for()
    await tour.tap(host, "settings.more")
    await host.get_by_role("switch", name=wording(tour.language, "perfect.big")).click()
    await tour.button(host, "decks.add").wait_for()
    await host.locator(".topics > summary").click()
    await tour.look("settings-host", host)
    await host.keyboard.press("Escape")
    await tv.locator(".summary-line", has_text=wording(tour.language, "perfect.big")).wait_for()
    await tour.site.join(code, tour.cast.guest, audience=True)
    for name in names[2:]:
        await tour.site.join(code, name)
    for label, page in {"host": host, "player": player, "tv": tv}.items():
        await page.locator(".seats").get_by_text(names[-1]).wait_for()
        await tour.look(f"lobby-full-{label}", page)

    await tour.tap(tv, "settings.title")
    await tour.button(tv, "decks.add").wait_for()
    await tour.look("settings-tv", tv)
    await sheet(tour, tv, "decks.add", "cards-add-tv")
    await tv.keyboard.press("Escape")
    await tour.tap(tv, "howto.title")
    await slides(tour, tv, "howto-perfect-{}-tv")
    await own_deck(tour, host)
    await tv.locator(".banner").wait_for()
    await tour.look("lobby-shortage-tv", tv)

    await host.locator("label:has(input[name=game])", has_text=wording(tour.language, "game.nonsense.name")).click()
    for label, page in {"host": host, "tv": tv}.items():
        await page.locator("html[data-cloth=nonsense]").wait_for()
        await tour.look(f"lobby-nonsense-{label}", page)
    await tour.tap(tv, "howto.title")
    await slides(tour, tv, "howto-nonsense-{}-tv")
    for page in (host, tv, player):
        await page.context.close()


async def own_deck(tour, host):
    cards = sorted(builtin("terms", tour.language).cards, key=lambda card: -len(card.term + card.explanation))[:12]
    rows = "\n".join(f"{card.term}\t{card.explanation}" for card in cards)
    await tour.tap(host, "settings.more")
    await tour.tap(host, "decks.add")
    await tour.look("cards-add", host)
    await host.locator("[name=deck-text]").fill(f"{rows}\n{cards[0].term}s\t")
    await tour.tap(host, "decks.preview")
    await tour.button(host, "decks.mend").wait_for()
    await tour.look("cards-problem", host)
    await tour.tap(host, "decks.mend")
    await host.locator("[name=deck-text]").fill(rows)
    await tour.tap(host, "decks.preview")
    await host.locator("[name=deck-name]").fill(" ".join(tour.cast.names[1:4]))
    await tour.look("cards-preview", host)
    await tour.tap(host, "decks.save")
    await tour.tap(host, "library.not_now")
    await host.locator(".toast").wait_for()
    await host.locator(".toast").wait_for(state="detached")
    await tour.look("settings-shortage-host", host)
    await tour.tap(host, "sheet.close")
    await tour.look("lobby-shortage-host", host)


async def interruptions(tour):
    table = await tour.table("perfect", big_table=True)
    await table.open_pages()
    host, tv, director = table.pages[0], table.pages["tv"], table.director
    with patch.object(pacing, "OVERDUE", 0):
        await director.send("configure", pace="off")
        await table.look("overdue", player=1)
    await table.move_on()
    await director.send("configure", pace="relaxed")
    await table.look("time-limit", tv="tv", player=1)
    await director.send("configure", pace="off")

    await sheet(tour, host, "menu.title", "menu")
    await sheet(tour, tv, "menu.title", "menu-tv")
    await sheet(tour, host, "host.move_on", "host-move-on")
    await sheet(tour, host, "host.title", "host-menu")
    for name, control in {
        "host-scores": tour.button(host, "host.scores"),
        "host-person": host.locator(".people button").nth(2),
        "host-end": tour.button(host, "host.end"),
    }.items():
        await tour.tap(host, "host.title")
        await control.click()
        await tour.look(name, host)
        await host.keyboard.press("Escape")
    for name, page in {"invite": host, "invite-tv": tv}.items():
        await page.locator(".bar__code").click()
        await tour.look(name, page)
        await page.keyboard.press("Escape")

    await director.send("configure", paused=True)
    await table.look("pause", host=0, tv="tv")
    await director.send("configure", paused=False)

    leaver = director.parts["room"]["players"][2]["id"]
    await table.seats[2].send("leave", person=leaver)
    await (await tour.site.connect(director.code)).send("ask_for_seat", person=leaver)
    await director.until(lambda: director.parts["room"]["requests"])
    await table.look("vacant-seat", host=0, guest="guest", tv="tv")
    await table.close()

    page = await tour.page()
    await page.goto(address(tour.site, director.code))
    await page.locator("input[name=name]").wait_for()
    await tour.look("latecomer", page)
    await page.context.close()


async def coming_back(tour):
    """The second player's phone dies, and they try every way back."""
    table, page, name = await tour.table("perfect", big_table=True), await tour.page(), tour.cast.names[1]
    director, sleeper = table.director, table.seats[1]
    person = director.parts["room"]["players"][1]["id"]
    await table.move_on()
    for seat in table.seats[1:]:
        await seat.close()
    await director.until(lambda: not any(player["here"] for player in director.parts["room"]["players"][1:]))
    await director.send("configure", paused=True)  # which keeps the countdown from running out

    await page.goto(address(tour.site, director.code))
    await give_name(page, name)
    await page.get_by_role("dialog").wait_for()
    await tour.look("is-that-you", page)
    await director.send("configure", locked=True)
    await director.send("clear_screens")
    await page.locator(".gate").wait_for()
    await page.reload()
    await tour.tap(page, "claim.open")
    await tour.look("knock", page)
    await give_name(page, name)
    await tour.button(page, "knock.other_name").wait_for()
    await tour.look("knocking", page)

    await director.send("hand_over", person=person, device=director.parts["room"]["host"])
    await tour.devices.hand_over(tour.site, sleeper, page, tv=False)
    await tour.button(page, "lent.take_back").wait_for()
    await tour.look("lent-seat", page)
    await tour.tap(page, "lent.take_back")
    with patch.object(hosting, "HOST_IDLE", 0):
        await director.send("configure", paused=True)
        await tour.button(page, "deputy.take_over").wait_for()
    await tour.look("idle-host", page)

    with patch.multiple(pacing, FIRST_WAIT=99, LATER_WAIT=99):
        await page.goto(address(tour.site, "healthz"))
        await director.until(lambda: not director.parts["room"]["players"][1]["here"])
        await director.send("configure", paused=False, locked=False)
        await table.move_on_to("vote")
        tv = await tour.page("tv")
        await tv.goto(address(tour.site, f"{director.code}?tv"))
        await tv.locator(".clock").wait_for()
        await tour.look("absent-tv", tv)
    await page.goto(address(tour.site, director.code))
    await tour.button(page, "missed.ok").wait_for()
    await tour.look("missed", page)
    for each in (page, tv):
        await each.context.close()


async def shared_device(tour):
    director = await tour.open_room("perfect")
    await tour.site.join(director.code, tour.cast.names[1])
    tablet = await tour.site.join(director.code, tour.cast.names[0])
    await tablet.send("join", name=tour.cast.names[2])
    await director.send("start")
    await director.send("configure", quizmaster=True)
    page = await tour.devices.take_over(tour.site, tablet, locale=tour.language)
    await page.locator(".curtain").wait_for()
    await tour.look("curtain", page)
    await tour.tap(page, "curtain.lift", name=tour.cast.names[0])
    await tour.look("curtain-lifted", page)
    await page.context.close()


async def practice(tour):
    page = await tour.page()
    await page.goto(address(tour.site))
    await tour.tap(page.locator(".offer[data-game=nonsense]"), "home.bots")
    await give_name(page, tour.cast.names[0])
    await page.get_by_text(wording(tour.language, "practice.prompt")).wait_for()
    await tour.look("practice-lobby", page)
    await tour.tap(page, "lobby.start")
    await tour.button(page, "practice.skip").wait_for()
    await tour.look("practice-play", page)
    for key in ("host.title", "host.end", "end.yes"):
        await tour.tap(page, key)
    await tour.button(page, "practice.friends").wait_for()
    await tour.look("practice-ending", page)
    await page.context.close()


async def open_from_home(tour, page, kind):
    """Returns the room's code."""
    await page.goto(address(tour.site))
    await tour.tap(page.locator(".offer[data-game=perfect]"), "home.open")
    await page.get_by_role("button", name=wording(tour.language, f"home.on_{kind}")).last.click()
    await page.locator(".lobby, input[name=name]").wait_for()
    return page.url.rsplit("/", 1)[1][:4]


async def give_name(page, name):
    await page.locator("input[name=name]").fill(name)
    await page.keyboard.press("Enter")


async def sheet(tour, page, opener, name):
    await tour.tap(page, opener)
    await page.get_by_role("dialog").last.wait_for()
    await tour.look(name, page)
    await page.keyboard.press("Escape")


async def slides(tour, page, name):
    await page.locator(".howto").wait_for()
    for number in range(1, await page.locator(".howto__progress i").count() + 1):
        await tour.look(name.format(number), page)
        await page.locator(".howto .button--primary").click()
