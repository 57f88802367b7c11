// A TV's remote control has four arrows, Enter and Back. With them the focus moves to the nearest control.

/** Pages on which an arrow is taken for a remote's: the TV's view, and those on the way to it. */
const ON_THE_WAY = ".tv, .home, .join, .gate";
const CONTROLS = "button, a[href], input, select, textarea, summary";
const SWITCHES = "[type=checkbox], [type=radio]";
/** Samsung's and LG's. */
const BACK_CODES = [10009, 461];
/** What lies off to the side counts as so many times as far. */
const DETOUR = 3;
/** The share of the window by which an arrow scrolls, at most. */
const STRIDE = 0.4;

/** @typedef {{x: number, y: number}} Way */
/** @type {Record<string, Way | undefined>} */
const WAYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const root = document.documentElement;

/** From the first arrow until a Tab or a click, which no remote has. */
const isInUse = () => root.classList.contains("by-remote");
const putAway = () => root.classList.remove("by-remote");
const topSheet = () => [...document.querySelectorAll("dialog[open]")].pop();

/** Call this once. */
export function listenToRemote() {
  addEventListener("keydown", (press) => {
    const isTaken = press.defaultPrevented || press.isComposing;
    const isChord = press.altKey || press.ctrlKey || press.metaKey || press.shiftKey;
    if (press.key === "Tab") putAway();
    else if (!isTaken && !isChord && (isInUse() || document.querySelector(ON_THE_WAY)) && obey(press))
      press.preventDefault();
  });
  addEventListener("pointerdown", putAway);
  addEventListener("focusin", skipTheCross);
}

/**
 * @param {KeyboardEvent} press
 * @returns {boolean} Whether the key was the remote's. Any other is left to the browser.
 */
function obey({ key, keyCode, target }) {
  const from = /** @type {HTMLElement} */ (target);
  const way = WAYS[key];
  if (way) return !needsArrow(from, way) && move(from, way);
  if (key === "Enter") return enter(from);
  return (key === "Escape" || (key === "Backspace" && !isText(from)) || BACK_CODES.includes(keyCode)) && back(from);
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement}
 */
const isText = (element) => element.matches("input, textarea") && !element.matches(`${SWITCHES}, [type=file]`);

/**
 * A keyboard keeps its arrows in fields, lists and groups. A remote has no Tab, so it gets out at the end of the text.
 * @param {HTMLElement} from
 * @param {Way} way
 */
function needsArrow(from, { x, y }) {
  if (!isText(from)) return !isInUse() && from.matches("select, [type=radio], [role=region]");
  if (y && from.matches("input")) return false;
  return !isInUse() || (x + y < 0 ? from.selectionEnd !== 0 : from.selectionStart !== from.value.length);
}

/**
 * Where no control is near, it scrolls, so that the text between them can be read.
 * @param {HTMLElement} from
 * @param {Way} way
 */
function move(from, way) {
  const all = controls();
  const near = all.filter(isNear);
  const next = all.includes(from) ? nearest(from, near, way) : firstOf(near);
  if (next) return land(next);
  (topSheet() ?? window).scrollBy(0, way.y * STRIDE * innerHeight);
  return true;
}

/** @param {HTMLElement} from */
function enter(from) {
  if (from === document.body || from.matches("h1")) return land(firstOf(controls()));
  if (!isInUse() || !from.matches(SWITCHES)) return false;
  from.click();
  return true;
}

/**
 * It closes a sheet. In the TV's view it goes to the menu first, so that one press does not leave the game.
 * @param {HTMLElement} from
 */
function back(from) {
  const sheet = topSheet();
  const menu = controls().find((control) => control.matches(".tv .bar > :last-child"));
  sheet?.dispatchEvent(new Event("close"));
  return Boolean(sheet) || (menu !== from && land(menu));
}

/**
 * A sheet that opens gives the focus to its cross, unless it has asked for something else.
 * @param {FocusEvent} arrival
 */
function skipTheCross({ target, relatedTarget }) {
  const isCross = /** @type {Element} */ (target).matches(".sheet__head button");
  const isOpening = !topSheet()?.contains(/** @type {Node | null} */ (relatedTarget));
  if (isInUse() && isCross && isOpening) land(firstOf(controls().filter(isNear)));
}

function controls() {
  const all = /** @type {NodeListOf<HTMLElement>} */ ((topSheet() ?? document).querySelectorAll(CONTROLS));
  return [...all].filter(
    (control) =>
      control.tabIndex >= 0 &&
      control.offsetWidth > 0 &&
      !control.matches(":disabled") &&
      !control.closest("[inert], details:not([open]) > :not(summary)") &&
      getComputedStyle(control).visibility === "visible",
  );
}

/** @param {HTMLElement} control */
function isNear(control) {
  const { top, bottom } = control.getBoundingClientRect();
  return bottom > -STRIDE * innerHeight && top < (1 + STRIDE) * innerHeight;
}

/**
 * Where a page has nothing else, it is the bar's menu.
 * @param {HTMLElement[]} all
 */
function firstOf(all) {
  const wishes = ["[data-first]", ".button--primary", "main *, .sheet__body *"];
  return wishes.flatMap((wish) => all.filter((control) => control.matches(wish)))[0] ?? all[all.length - 1];
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} all
 * @param {Way} way
 */
function nearest(from, all, way) {
  const here = placeOf(from, way);
  const ahead = all
    .map((control) => ({ control, ...placeOf(control, way) }))
    .filter(({ start, end }) => (start + end) / 2 > here.end && start > here.start)
    .map(({ control, start, low, high }) => {
      const aside = Math.max(0, low - here.high, here.low - high);
      const offCentre = Math.abs(low + high - here.low - here.high) / 100; // decides between equals
      return { control, distance: start - here.end + DETOUR * aside + offCentre };
    });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.control;
}

/**
 * A control's edges: `start` and `end` along the way, `low` and `high` across it.
 * @param {HTMLElement} control
 * @param {Way} way
 */
function placeOf(control, { x, y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const along = [left * x + top * y, right * x + bottom * y];
  return { start: Math.min(...along), end: Math.max(...along), low: x ? top : left, high: x ? bottom : right };
}

/** @param {HTMLElement | undefined} control */
function land(control) {
  if (!control) return false;
  root.classList.add("by-remote");
  control.focus();
  return true;
}
