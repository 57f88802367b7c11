"""Nonsense in Chromium, against a real server."""

import re

from playwright.async_api import expect

from tests.browser import taps
from tests.browser.devices import address
from tests.browser.nonsense_taps import Keyboard, Phone, play_turn
from tests.browser.voice import RECORDED_VOICE
from tests.site import NAMES

LONG = 600  # seconds of an hourglass that no test waits for
SELECTION = "field => [field.selectionStart, field.selectionEnd]"


def scores(page):
    return page.locator(".rail .score")


def table(client):
    return client.parts["table"]


def own(client):
    return client.parts["you"]["seats"][0]["own"]


async def reach(clients, step):
    for client in clients:
        await client.until(lambda client=client: table(client)["step"] == step)


async def begin_story(clients):
    """The first teller's, with the first words of the card, which are returned."""
    teller, neighbour = clients[:2]
    await reach(clients, "words")
    options = teller.parts["you"]["seats"][0]["asks"][0]["options"][: table(teller)["count"]]
    await teller.play(0, "words", *(option["value"] for option in options))
    await reach(clients, "situation")
    await neighbour.play(1, "situation", "A")
    await reach(clients, "ready")
    await teller.play(0, "begin")
    await reach(clients, "story")
    return [option["label"] for option in options]


async def skip_to(host, **wanted):
    """The host moves on until the table is as wanted. Skipped tellers lose their turn."""
    while any(table(host)[name] != value for name, value in wanted.items()):
        await host.send("move_on", step=host.parts["turn"]["step"])


async def test_four_phones_and_a_tv_play_to_the_winner(site, devices):
    tv = await devices.new(viewport={"width": 960, "height": 540})  # a quarter of the pixels to paint
    code = await taps.open_room(tv, site, "nonsense", tv=True)
    phones = [Phone(await taps.join(await devices.new(), site, code, name)) for name in NAMES[:4]]
    ann, ben, cy, di = phones
    await taps.start(ann.page)

    def ben_catches_one(seat, words):
        return [words[0].upper()] if seat == 1 else ["xylophonist"] if seat == 2 else []

    for count in (1, 2, 3, 4):
        for teller, phone in enumerate(phones):
            await phone.word_card()
            await expect(phone.button("swap")).to_have_count(1 if phone is ben and count > 1 else 0)
            if phone is ben and count == 2:
                unwanted = await ben.word_card()
                await ben.press(ben.button("swap"))
                await expect(tv.get_by_text("Ben has asked for other words")).to_be_visible()
                await expect(ben.button("swap")).to_be_hidden()
                assert await ben.word_card() != unwanted
            words = await play_turn(phones, teller, count, ben_catches_one)
            await expect(tv.locator(".unmasking .term")).to_have_text(words)
            if phone is ann and count == 1:
                await di.press(di.button("object.right", name="Cy", guess="xylophonist"))
                await expect(tv.locator(".exhibits .term")).to_have_text(["xylophonist", *words])
                for voter in phones:
                    await voter.vote("right.no" if voter is ann else "right.yes")
                await expect(taps.prompt(tv)).to_contain_text("Objection sustained, 3 to 1")
            await phone.score()
        if count < 4:
            await expect(taps.prompt(tv)).to_have_text(f"Ben {'takes' if count == 1 else 'keeps'} the trophy!")
            await di.next_round()
            await expect(scores(tv)).to_have_text(
                {1: ["0", "125", "25", "0"], 2: ["50", "300", "75", "50"], 3: ["150", "525", "175", "150"]}[count]
            )

    for page in (tv, cy.page):
        await expect(taps.prompt(page)).to_contain_text("Ben wins")
    await expect(tv.locator(".podium__total")).to_have_text(["800 points", "325 points", "300 points"])


async def test_every_role_by_keyboard_alone(site, devices):
    clients = await site.table("nonsense", NAMES[:2], rounds=2, hourglass=LONG)
    ann, ben = [Keyboard(await devices.take_over(site, client)) for client in clients]
    [word] = await ann.pick_words(1)
    await ben.pick_situation()
    await ann.begin()
    await ben.jot("xylophonist", word)
    await ann.finish()
    await ben.use_note(word)
    await ben.lock_in()
    await ann.own_up()
    await expect(ann.prompt).to_contain_text(f"Ben suspects… {word}")
    await ann.reveal(1)
    await expect(ben.prompt).to_contain_text(f"{word}: Caught!")
    await ann.press(ann.button("object.wrong"))
    await ann.vote("wrong.yes")
    await ben.vote("wrong.no")
    await expect(ben.prompt).to_contain_text("Objection overruled")
    await ann.score()

    [word] = await ben.pick_words(1)
    await ann.pick_situation()
    await ben.begin()
    await ben.finish()
    await ann.guess(word)
    await ben.own_up(0)
    await ben.reveal(1)
    await expect(ann.prompt).to_contain_text(f"{word}: Not said")
    await ben.score()
    await ben.next_round()
    await expect(ann.prompt).to_have_text("Pick 2 words to smuggle")
    await expect(scores(ann.page)).to_have_text(["0", "25"])


async def test_one_person_plays_with_bots_to_the_podium(serve, devices):
    site = await serve(tempo=10)
    ann = Phone(await devices.new())
    await taps.open_room(ann.page, site, "nonsense")
    await taps.give_name(ann.page, "Ann")
    await taps.add_bots(ann.page, 2)
    await taps.open_settings(ann.page)
    typed = ann.page.get_by_role("switch", name="typed stories")
    await expect(typed).to_be_checked()
    await expect(typed).to_be_disabled()
    await expect(ann.page.get_by_role("dialog").get_by_text("Bots cannot hear")).to_be_visible()
    await ann.page.get_by_label("Rounds").select_option(label="2 rounds")
    await ann.page.get_by_label("Time to type").select_option(label="20 minutes")
    await taps.close_sheet(ann.page)
    await taps.start(ann.page)
    bots = await scores(ann.page).count() - 1

    for count in (1, 2):
        words = await ann.pick_words(count)
        await ann.begin()
        await ann.hand_in(f"The porter left my suitcase by the fountain, with the {' and the '.join(words)} inside.")
        await expect(ann.page.locator(".accusation .term")).to_have_count(count)
        await ann.reveal(bots)
        await expect(ann.page.locator("mark").last).to_contain_text(words[-1])
        await ann.score()
        if count == 1:
            await expect(ann.prompt).to_have_text("Ann takes the trophy!")
            await ann.next_round()
    await expect(ann.prompt).to_contain_text("Ann wins")


async def test_a_typed_story_is_read_tapped_and_marked(site, devices):
    clients = await site.table("nonsense", NAMES[:2], typed=True, typing_time=LONG)
    [word] = await begin_story(clients)
    tv = await taps.watch(await devices.new("tv"), site, clients[0].code)
    ann, ben = [Phone(await devices.take_over(site, client)) for client in clients]
    opening = "🙈🙉 <b>Honestly</b>, the xylophonist"
    await ann.story.fill(opening)
    await ann.page.reload()
    await expect(ann.story).to_have_value(opening)
    await expect(ben.prompt).to_contain_text("Ann is typing")
    await expect(ben.page.get_by_text("xylophonist")).to_have_count(0)

    story = f"{opening} took my {word} away."
    await ann.hand_in(story)
    await expect(tv.locator(".manuscript__text")).to_have_text(story)
    await ben.page.get_by_text("xylophonist", exact=True).click()
    await expect(ben.guesses).to_have_value("xylophonist")
    await ben.lock_in()
    await expect(tv.locator(".accusation .term")).to_have_text("xylophonist")
    await expect(tv.get_by_text(word, exact=True)).to_have_count(0)
    await ann.reveal(1)
    for page in (tv, ben.page):
        await expect(page.locator(".manuscript")).to_have_text(story)
        await expect(page.locator("mark")).to_have_text(word)
    await ann.score()
    await expect(scores(tv)).to_have_text(["50", "0"])


async def test_a_whole_table_shares_one_tablet(site, devices):
    [host] = await site.table("nonsense", NAMES[:1], start=False, hourglass=LONG)
    for name in NAMES[1:3]:
        await host.send("join", name=name)
    await host.send("start")
    tablet = Phone(await devices.take_over(site, host, "sideways"))

    async def pass_to(name):
        await expect(tablet.page.locator(".curtain")).to_be_visible()
        await expect(tablet.prompt).to_contain_text(name)
        await expect(tablet.page.locator(".term, input")).to_have_count(0)
        await tablet.page.get_by_role("button", name=name).click()

    await pass_to("Ann")
    [word] = await tablet.pick_words(1)
    await pass_to("Ben")
    await tablet.pick_situation()
    await pass_to("Ann")
    await tablet.begin()
    await expect(tablet.stage("story").locator(".term")).to_have_text(word)
    await tablet.finish()
    for name, guess in (("Ben", "xylophonist"), ("Cy", word)):
        await pass_to(name)
        await expect(tablet.guesses).to_have_value("")
        await tablet.guess(guess)
    await pass_to("Ann")
    await tablet.own_up()
    await tablet.reveal(2)
    await tablet.press(tablet.button("object.foul"))
    await taps.tap(tablet.page.get_by_role("dialog"), "Cy")
    for name in NAMES[:3]:
        await pass_to(name)
        await tablet.vote("foul.no")
    await tablet.score()
    await expect(scores(tablet.page)).to_have_text(["0", "0", "25"])


async def test_listeners_who_share_a_phone_take_notes_on_paper(site, devices):
    ann, ben = await site.table("nonsense", NAMES[:2], start=False, hourglass=LONG)
    await ben.send("join", name="Cy")
    await ann.send("start")
    await ben.until(lambda: table(ben))
    await begin_story([ann, ben])
    shared = Phone(await devices.take_over(site, ben))
    await expect(shared.page.get_by_text("Take notes on paper")).to_be_visible()
    await expect(shared.jotter).to_have_count(0)


async def test_a_guest_guesses_along_on_a_board_of_their_own(site, devices):
    ann, ben = await site.table("nonsense", NAMES[:2], hourglass=LONG)
    gran = Phone(await devices.take_over(site, await site.join(ann.code, "Gran", audience=True)))
    [word] = await begin_story([ann, ben])
    await gran.guesses.fill(word)
    await expect(gran.page.get_by_text("Saved.")).to_be_visible()
    await skip_to(ann, step="said")
    await expect(gran.stage("said")).to_be_visible()
    await expect(gran.guesses).to_be_focused()
    await skip_to(ann, step="standings")
    await expect(gran.page.locator(".onlookers li")).to_have_text(re.compile(r"Gran\s*25"))
    await expect(scores(gran.page)).to_have_text(["50", "0"])


async def test_a_tie_break_has_five_words_and_points_of_its_own(site, devices):
    ann, ben = await site.table("nonsense", NAMES[:2], rounds=1, hourglass=LONG)
    await skip_to(ann, step="standings")
    phone = Phone(await devices.take_over(site, ben))
    await expect(phone.prompt).to_have_text("A dead heat!")
    await phone.next_round()
    await reach([ann], "words")
    await ann.play(0, "words", 1, 2, 3, 4, 5)
    await skip_to(ann, step="guesses")
    await phone.guess("xylophonist")
    await reach([ann], "said")
    await skip_to(ann, step="verdict")

    word = table(ann)["words"][3]["word"]
    await phone.press(phone.button("object.right"))
    await taps.tap(phone.page.get_by_role("dialog"), word)
    await reach([ann], "hearing")
    await ann.play(0, "judge", "yes")
    await phone.vote("right.yes")
    await reach([ann], "verdict")
    await ann.play(0, "next")
    await expect(phone.page.locator(".contender")).to_have_text(["200", "25"])
    await expect(scores(phone.page)).to_have_text(["0", "0"])


async def test_a_finder_who_is_not_in_the_tie_break_stands_apart_from_the_points(site, devices):
    ann, ben, cy = await site.table("nonsense", rounds=1, hourglass=LONG)
    for seat in (0, 1):
        await ann.play("host", "award", seat)
    await skip_to(ann, round=2)
    words = await begin_story([ann, ben, cy])
    await ann.play(0, "finish")
    await reach([ben, cy], "guesses")
    await ben.play(1, "guesses", words[0])
    await cy.play(2, "guesses", *words[:2])
    await reach([ann], "said")
    await skip_to(ann, step="verdict")
    groups = (await devices.take_over(site, cy)).locator(".unmasking__group")
    await expect(groups).to_have_text([re.compile(r"^Ben\s*\+25"), *[re.compile(r"^Cy\s*No points$")] * 2])


async def test_guesses_that_the_host_hides_are_covered(site, devices):
    clients = ann, ben, cy = await site.table("nonsense", hourglass=LONG)
    tv = await taps.watch(await devices.new("tv"), site, ann.code)
    await begin_story(clients)
    await ann.play(0, "finish")
    await reach(clients, "guesses")
    await ben.play(1, "guesses", "rudeness")
    phone = await devices.take_over(site, cy)
    await skip_to(ann, step="reveal")
    await expect(tv.locator(".accusation .term")).to_have_text("rudeness")

    await ann.play("host", "hide", 1)
    await expect(tv.locator(".accusation .covered")).to_be_visible()
    assert "rudeness" not in await tv.content()
    await skip_to(ann, step="verdict")
    await ann.play(0, "object", "guess:1:0:1")
    for page in (tv, phone):
        await expect(page.locator(".exhibits .covered")).to_be_visible()
        assert "rudeness" not in await page.content()
    await skip_to(ann, step="verdict")
    await expect(phone.locator(".tally .covered")).to_be_visible()
    assert "rudeness" not in await phone.content()


async def test_notes_survive_a_sleeping_phone_and_a_refresh(site, devices):
    ann, ben = await site.table("nonsense", NAMES[:2], hourglass=LONG)
    await begin_story([ann, ben])
    phone = Phone(await devices.take_over(site, ben))
    await phone.jot("walrus", "gravy")
    await phone.jotter.fill("trom")
    await phone.page.reload()
    await expect(phone.notes).to_have_text(["gravy", "walrus"])
    await expect(phone.jotter).to_have_value("trom")

    # The phone falls asleep with a note that has not left it, and wakes after the story.
    await site.stop()
    await phone.jot("trombone")
    await phone.page.goto("about:blank")
    await site.start()
    await ann.connect()
    await ann.play(0, "finish")
    await phone.page.go_back()
    await expect(phone.stage("guesses")).to_be_visible()
    await expect(phone.notes).to_have_text(["trombone", "gravy", "walrus"])

    await phone.use_note("trombone")
    await phone.page.wait_for_function("() => !localStorage.getItem('straightface.nonsense.notes.1')")
    await phone.page.close()
    await ben.connect()
    assert own(ben)["notes"] == ["walrus", "gravy", "trombone"]


async def test_typing_outlasts_other_moves_and_counts_when_time_runs_out(serve, devices):
    site = await serve(tempo=20)
    clients = ann, ben, cy = await site.table("nonsense", hourglass=LONG)
    await skip_to(ann, round=4)
    words = await begin_story(clients)
    phone = Phone(await devices.take_over(site, ben))

    await phone.jotter.press_sequentially("half a wo")
    await ann.play(0, "finish")
    await expect(phone.guesses).to_have_count(4)
    await expect(phone.jotter).to_be_focused()
    await expect(phone.jotter).to_have_value("half a wo")

    await phone.guesses.nth(0).fill(words[0])
    field = phone.guesses.nth(2)
    await field.press_sequentially("two  words ")
    await field.press("Shift+ArrowLeft")
    await cy.play(2, "guesses", "xylophonist")
    await expect(phone.page.locator(".rail .badge--done")).to_have_count(1)
    await expect(field).to_be_focused()
    await expect(field).to_have_value("two  words ")
    assert await field.evaluate(SELECTION) == [10, 11]

    await field.fill(words[1])
    await ann.send("configure", pace="relaxed")
    await ann.until(lambda: table(ann)["step"] != "guesses")
    await ann.send("configure", pace="off")
    await skip_to(ann, step="verdict")
    assert table(ann)["guesses"][0] == {"seat": 1, "texts": [*words[:2], "half a wo"], "hits": [1, 2, None]}


async def test_the_automatic_quizmaster_speaks_what_is_shown_but_not_over_a_story(site, devices):
    clients = ann, _ = await site.table("nonsense", NAMES[:2], hourglass=LONG)
    await ann.send("configure", quizmaster=True)
    await ann.play(0, "words", 1)
    tv = await devices.new("tv")
    await tv.add_init_script(RECORDED_VOICE)
    await taps.watch(tv, site, ann.code)
    await skip_to(ann, step="ready")
    line = f"Here is the situation: {table(ann)['situation']}"
    await expect(tv.locator(".predicament .explanation")).to_have_text(table(ann)["situation"])
    await tv.wait_for_function("(line) => queue.join(' ') === line", arg=line)
    await ann.play(0, "begin")
    await reach(clients, "story")
    await expect(tv.locator(".hourglass.is-running")).to_be_visible()
    await tv.wait_for_function("() => queue.length === 0")
    await expect(tv.locator(".quizmaster")).to_have_count(0)


async def test_the_summary_counts_corrections_but_no_tie_break_points(site, devices):
    def turn(teller, points, *finders, deaf=None):
        words = [{"said": True, "found_by": found_by} for found_by in finders] + [{"said": False, "found_by": []}]
        guesses = [["hit" for found_by in finders if seat in found_by] for seat in range(3)]
        return {"teller": teller, "points": points, "words": words, "guesses": guesses, "objections": [], "deaf": deaf}

    record = {
        "scores": [75, 75, 0],
        "winners": [0],
        "corrections": [{"seat": 0, "points": 25, "after": 2}, {"seat": 2, "points": -25, "after": 3}],
        "rounds": [
            {"tiebreak": False, "turns": [turn(0, [50, 25, 25], [], [1, 2]), turn(1, [0, 50, 0], [])]},
            {"tiebreak": True, "turns": [turn(0, [50, 25, 0], [], [1]), turn(1, [0, 0, 0])]},
        ],
    }
    page = await devices.new()
    await page.goto(address(site))
    await expect(page.locator(".offer").first).to_be_visible()
    summarise = """async (record) => {
        const { importGame } = await pageModule("shell/modules.js");
        return (await importGame("nonsense")).summarise(record);
    }"""
    summary = await page.evaluate(summarise, record)
    assert summary["history"] == [[0, 0, 0], [50, 25, 25], [75, 75, 0]]
    assert summary["tiebreaks"] == [[50, 25, None]]
    cut_short = {**record, "winners": [0, 1], "rounds": [{"tiebreak": True, "turns": [turn(0, [50, 0, 0], [])]}]}
    assert (await page.evaluate(summarise, cut_short))["tiebreaks"] == []
    assert summary["fooled"] == [[0, 2, 3], [1, 0, 1], [0, 0, 0]]
    unheard = {**record, "rounds": [{"tiebreak": False, "turns": [turn(0, [50, 0, 0], [], deaf=[2])]}]}
    assert (await page.evaluate(summarise, unheard))["fooled"][0] == [0, 1, 0]
    awards = {award["title"]: award["seats"] for award in summary["awards"]}
    assert awards == {"Sharpest ear": [1], "Smoothest talker": [0], "Open book": [0]}
