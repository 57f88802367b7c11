// The second half of a double tap does the same thing again, or lands on whatever the first has brought up: a
// confirmation's "yes", the button behind a sheet that has closed, the next step's button.
//
// So after each tap we watch the place of the finger. The control that was tapped ignores taps for a moment, and so
// does whatever turns up there or changes its words there. Keys are never held up, nor is a tap elsewhere.

const WATCH_MS = 1500; // long enough for the server's answer to the tap
const AGAIN_MS = 350; // for the control that was tapped
const ARRIVAL_MS = 500; // for what is new, which has to be read first
const OFFSETS = [0, -20, 20]; // in pixels; a finger does not come down twice on the same one
const CONTROLS = "button, a, summary, input[type=checkbox], input[type=radio], [data-control]";
const COUNTS_TAPS = ".stepper";

/** @typedef {Map<Element, string | null>} Sighting The things round a point, each with its words; its own first. */

/** Call this once. It covers every control of the page. */
export function guardAgainstDoubleTaps() {
  let isPressed = false;
  /** @type {Watch | undefined} */
  let watch;

  /** @param {MouseEvent} click */
  function onclick(click) {
    // A key also makes a click, and a label passes its own on to its input.
    if (!isPressed) return;
    isPressed = false;
    if (watch?.holds(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      watch?.end();
      watch = new Watch(click);
    }
  }

  /** @param {Event} event */
  function notePress({ type }) {
    isPressed = type === "pointerdown";
  }

  for (const type of ["pointerdown", "pointercancel", "keydown"]) document.addEventListener(type, notePress, true);
  document.addEventListener("click", onclick, true);
  // It is the press that moves the focus, and that opens a list of options.
  document.addEventListener("mousedown", (press) => watch?.holds(press) && press.preventDefault(), true);
  document.addEventListener("scroll", () => watch?.lookAfresh(), true);
}

/**
 * The place of one tap. Times are milliseconds since that tap, and a later tap goes by the moment at which the finger
 * came down, because a busy phone can be slow to pass it on.
 */
class Watch {
  /** @type {Element} */
  #tapped;
  #tappedAt;
  #points;
  #seen;
  /** @type {Element | undefined} What lay right under the finger at the last look. */
  #beneath;
  #began = performance.now();
  #hasEnded = false;
  /** @type {Map<Element, {until: number, timer: number}>} */
  #held = new Map();
  #changes = new MutationObserver(() => this.#look());

  /** @param {MouseEvent} tap */
  constructor(tap) {
    this.#tapped = targetOf(tap);
    this.#tappedAt = tap.timeStamp;
    this.#points = OFFSETS.flatMap((right) => OFFSETS.map((down) => [tap.clientX + right, tap.clientY + down]));
    this.#seen = this.#sighting();
    [this.#beneath] = this.#seen.keys();
    if (this.#tapped.matches(CONTROLS) && !this.#tapped.closest(COUNTS_TAPS)) this.#hold(this.#tapped, AGAIN_MS);
    this.#changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    this.#lookEachFrame();
  }

  /** @param {MouseEvent} tap */
  holds(tap) {
    const time = tap.timeStamp - this.#tappedAt;
    if (time < AGAIN_MS && !this.#isOn) this.#holdArrivals(); // it was passed on only after the last look
    const hold = this.#held.get(targetOf(tap));
    return hold !== undefined && time < hold.until;
  }

  /** What a scroll has brought here was in the page before. */
  lookAfresh() {
    if (!this.#isOn) return;
    this.#seen = this.#sighting();
    [this.#beneath] = this.#seen.keys();
  }

  end() {
    this.#hasEnded = true;
    for (const thing of this.#held.keys()) this.#enable(thing);
  }

  get #now() {
    return performance.now() - this.#began;
  }

  get #isOn() {
    return !this.#hasEnded && this.#now < WATCH_MS;
  }

  /** A sheet slides in, so its buttons arrive without a change to the page. */
  #lookEachFrame() {
    this.#look();
    if (this.#isOn) requestAnimationFrame(() => this.#lookEachFrame());
  }

  #look() {
    if (this.#isOn) this.#holdArrivals();
    else this.#changes.disconnect();
  }

  #holdArrivals() {
    const sighting = this.#sighting();
    const [beneath] = sighting.keys();
    for (const [thing, words] of sighting) {
      const hasMovedUp = thing === beneath && thing !== this.#beneath && thing !== this.#tapped;
      if (hasMovedUp || this.#seen.get(thing) !== words) this.#hold(thing, ARRIVAL_MS);
      this.#seen.set(thing, words);
    }
    this.#beneath = beneath;
  }

  /** @returns {Sighting} */
  #sighting() {
    const things = this.#points.flatMap(([x, y]) => document.elementFromPoint(x, y) ?? []).map(thingOf);
    return new Map(things.map((thing) => [thing, thing.textContent]));
  }

  /**
   * @param {Element} thing
   * @param {number} milliseconds
   */
  #hold(thing, milliseconds) {
    clearTimeout(this.#held.get(thing)?.timer);
    const timer = setTimeout(() => this.#enable(thing), milliseconds);
    this.#held.set(thing, { until: this.#now + milliseconds, timer });
    if (thing.matches(CONTROLS)) thing.setAttribute("aria-disabled", "true");
  }

  /** @param {Element} thing */
  #enable(thing) {
    clearTimeout(this.#held.get(thing)?.timer);
    thing.removeAttribute("aria-disabled");
  }
}

/**
 * A control counts as one thing with its label. Other elements can take taps too, as a sheet's backdrop does.
 * @param {Element} element
 */
const thingOf = (element) => element.closest(CONTROLS) ?? element.closest("label")?.querySelector(CONTROLS) ?? element;

/** @param {MouseEvent} tap */
const targetOf = (tap) => thingOf(/** @type {Element} */ (tap.target));
