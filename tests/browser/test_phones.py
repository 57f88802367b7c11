"""Where phones differ from Chromium on a desk. Each difference is imitated."""

from playwright.async_api import expect

from tests.browser.devices import SIZES, address
from tests.browser.nonsense_taps import Phone
from tests.browser.taps import open_menu
from tests.browser.test_nonsense import LONG, begin_story
from tests.browser.voice import RECORDED_VOICE

# A keyboard leaves the window as it is.
SHOW_ONLY = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
VOICE_AMONG = """async (voices) => {
    let said;
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => (said = utterance);
    (await pageModule("lib/voice.js")).speak("Hello", "en");
    return [said.voice?.name, said.lang];
}"""


async def test_the_main_button_rises_above_a_keyboard_but_not_over_the_field(site, devices):
    ann, ben = await site.table("nonsense", ("Ann", "Ben"), hourglass=LONG)
    await begin_story([ann, ben])
    await ann.play(0, "finish")
    phone = Phone(await devices.take_over(site, ben))
    field, bar = phone.guesses.first, phone.page.locator(".layout__actions")
    await field.focus()

    async def bottom(part):
        return await part.evaluate("(part) => part.getBoundingClientRect().bottom")

    edge = round(await bottom(field)) + 150
    assert edge < await bottom(bar) == SIZES["phone"][1]
    await phone.page.evaluate(SHOW_ONLY, edge)
    assert await bottom(bar) == edge
    await phone.page.evaluate(SHOW_ONLY, edge - 140)
    assert (await bar.bounding_box())["y"] >= await bottom(field) - 1
    await phone.page.evaluate(SHOW_ONLY, SIZES["phone"][1])
    assert await bottom(bar) == SIZES["phone"][1]


async def test_safari_is_left_to_choose_among_its_default_voices(site, devices):
    page = await devices.new()
    await page.add_init_script(RECORDED_VOICE)
    await page.goto(address(site))
    bells, daniel = {"name": "Bells", "lang": "en-US"}, {"name": "Daniel", "lang": "en-GB", "default": True}
    assert await page.evaluate(VOICE_AMONG, [bells, daniel]) == ["Daniel", "en-GB"]
    assert await page.evaluate(VOICE_AMONG, [bells | {"default": True}, daniel]) == [None, "en-GB"]
    assert await page.evaluate(VOICE_AMONG, [bells | {"default": True}] * 2) == [None, "en"]


async def test_only_the_tables_loudspeaker_ignores_an_iphones_silent_switch(site, devices):
    ann, _, _ = await site.table()
    page = await devices.new()
    await page.add_init_script("navigator.audioSession = { type: 'auto' }")
    await devices.hand_over(site, ann, page, tv=False)

    async def session_is(kind):
        await page.wait_for_function("(kind) => navigator.audioSession.type === kind", arg=kind)

    await session_is("playback")
    sound = (await open_menu(page)).get_by_role("switch", name="Sound")
    await sound.press("Space")
    await expect(sound).not_to_be_checked()
    await session_is("auto")
    await sound.press("Space")
    await session_is("playback")
    await site.connect(ann.code, screen=True)
    await session_is("auto")
