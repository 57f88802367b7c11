"""The end of a match: one long page on the phones, and each of the TV's."""


async def ending(table, name, phones=("host", "guest")):
    tour, tv = table.tour, table.pages["tv"]
    for page in table.pages.values():
        await tour.button(page, "ending.pause" if page is tv else "ending.download.record").wait_for()
    await tour.tap(tv, "ending.pause")
    while await tv.locator(".pager__progress .is-seen").count() > 1:  # it has turned by itself
        await tour.tap(tv, "ending.back")
    await table.look(name, **{phone: 0 if phone == "host" else phone for phone in phones})
    for number in range(1, await tv.locator(".pager__progress i").count() + 1):
        await tv.evaluate("document.activeElement.blur()")
        await table.look(f"{name}-{number}", tv="tv")
        await tour.tap(tv, "ending.next")
