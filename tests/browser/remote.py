"""A TV's remote control, in the hand of somebody who sees where the focus is and where it should go."""

from playwright.async_api import expect

MOST_PRESSES = 40
# The arrows, those that point at the control first, and where the focus is. Nothing once it has arrived.
BEARINGS = """(control) => {
    if (control === document.activeElement) return null;
    const [from, to] = [document.activeElement, control].map((each) => each.getBoundingClientRect());
    const gaps = {
        ArrowUp: from.top - to.bottom,
        ArrowDown: to.top - from.bottom,
        ArrowLeft: from.left - to.right,
        ArrowRight: to.left - from.right,
    };
    return [Object.keys(gaps).sort((one, other) => gaps[other] - gaps[one]), `${from.x} ${from.y} ${from.width}`];
}"""


async def steer_to(control):
    await expect(control).to_be_enabled()
    tried = set()
    for _ in range(MOST_PRESSES):
        if not (bearings := await control.evaluate(BEARINGS)):
            return await expect(control).to_be_in_viewport(ratio=0.9)
        arrows, place = bearings
        arrow = min(arrows, key=lambda arrow: (place, arrow) in tried)
        tried.add((place, arrow))
        await control.page.keyboard.press(arrow)
    raise AssertionError(f"the arrows do not reach {control}")


async def choose(control):
    await steer_to(control)
    await control.page.keyboard.press("Enter")
