"""A language model in the lobby and at the table, with a stand-in for its server."""

import pytest
from playwright.async_api import expect

from straightface.bots.model import Endpoint
from straightface.decks.library import languages
from straightface.rooms import pacing
from straightface.server.config import ModelChoice
from tests.browser import taps
from tests.browser.nonsense_taps import Phone
from tests.browser.tour.casts import FULL
from tests.browser.tour.inspection import inspect
from tests.browser.wording import wording

STORY = '<img src=x onerror="throw 1"> <b>Once</b> upon a time &amp; a xylophonist.'
LONG_NAME = "HuggingFaceTB/SmolLM2-135M-Instruct:q8_0"


async def test_a_lone_player_seats_a_model_and_guesses_at_its_story(serve, stand_in, devices, monkeypatch):
    monkeypatch.setattr(pacing, "bot_delay", lambda status, seat: 0.5)
    stand_in.texts["story"] = STORY
    site, ann = await serve(model=stand_in.choice()), Phone(await devices.new())
    page = ann.page
    await taps.open_room(page, site, "nonsense")
    await taps.give_name(page, "Ann")
    notice = page.locator(".lobby").get_by_text("go to the model parrot, on the computer that runs this game")
    await expect(notice).to_have_count(0)
    await taps.tap(page, "Add a bot")
    await page.get_by_role("button", name="Language model").click()
    await expect(notice).to_be_visible()
    await expect(page.locator(".seat__caption").last).to_have_text("AI model")
    await taps.tap(page, wording("en", "lobby.start"))

    await ann.pick_words(1)
    await ann.begin()
    await ann.hand_in("Nothing happened.")
    await ann.reveal(1)
    await ann.score()
    situation = await ann.stage("situation").locator(".card__line").first.inner_text()
    await ann.pick_situation()
    await expect(page.locator(".manuscript__text")).to_have_text(STORY)
    await expect(page.locator(".manuscript img, .manuscript b")).to_have_count(0)
    assert stand_in.requests[-1].ask == "story"
    assert " ".join(situation.split()[1:4]) in stand_in.requests[-1].prompt
    await ann.guess("xylophonist")
    await ann.score()  # she need not wait for the model
    await expect(ann.stage("standings")).to_be_visible()


async def test_without_a_model_the_lobby_offers_none(site, devices):
    (host,) = await site.table("forgery", ["Ann"], start=False)
    page = await devices.take_over(site, host)
    await taps.tap(page, "Add a bot")
    await expect(page.locator(".choice .headline")).to_have_text(["Easy", "Normal", "Hard"])


@pytest.mark.parametrize(
    ("language", "game", "people"), [*((code, "nonsense", 6) for code in languages()), ("de", "forgery", 38)]
)
async def test_every_screen_has_room_to_say_where_the_words_go(serve, devices, language, game, people):
    site = await serve(model=ModelChoice(Endpoint("https://language-models.school.invalid/v1"), LONG_NAME))
    director = await site.connect(*await site.open_room(game, language=language))
    host, *_ = [await site.join(director.code, name) for name in FULL.seated(people)]
    await director.send("add_bot", model=True)
    tv = await devices.take_over(site, director, "tv", locale=language)
    phone = await devices.take_over(site, host, locale=language)
    said = wording(language, "model.elsewhere", name=LONG_NAME, host="language-models.school.invalid")
    faults = []
    for name, page in {"host": phone, "tv": tv}.items():
        await expect(page.locator(".model-notice")).to_have_text(said)
        faults += await inspect(f"lobby-model-{name}", page, axe=language == "en")
        await taps.tap(page, wording(language, "lobby.add_bot"))
        await expect(page.locator(".choice").first).to_contain_text(said)
        faults += await inspect(f"add-model-{name}", page, axe=language == "en")
    assert not faults, "\n".join(faults)
