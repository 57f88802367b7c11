// Runs in a page, and lists what is wrong with its layout as "kind: details".

/** Pixels by which two things may touch. */
const SLACK = 1.5;
/** On a 55-inch TV, capitals of this size span 10′ from three metres: twice what normal sight needs. */
const SMALLEST_AT_1080 = 20;
const MOST_PINNED = 1 / 3;
const CONTROLS = "button, a, select, textarea, input:not([type=checkbox]):not([type=radio]):not([type=file])";
/** Pictures, the browser's own parts, and what is meant to float over the rest for a moment. */
const EXEMPT = "svg, .die, option, .toasts, .confetti";

const root = document.documentElement;
const styleOf = remembered((element) => {
  const { backgroundColor, clipPath, fontSize, overflowX, overflowY, position, transform } = getComputedStyle(element);
  return { backgroundColor, clipPath, fontSize, overflowX, overflowY, position, transform };
});
/** A sheet is laid out apart from whatever contains it. */
const ancestry = (element) =>
  element ? [element, ...ancestry(!element.matches("dialog") && element.parentElement)] : [];
const isPainted = (element) => styleOf(element).backgroundColor.startsWith("rgb(");
/** A pinned bar, or a frame whose content scrolls out of sight. */
const layerOf = (element) =>
  ancestry(element).find((outer) => styleOf(outer).position === "sticky" || outer.matches(".cells"));

function scaleOf(element) {
  const { a, b } = new DOMMatrix(styleOf(element).transform);
  return Math.hypot(a, b);
}

function remembered(compute) {
  const known = new Map();
  return (element) => known.get(element) ?? known.set(element, compute(element)).get(element);
}

export function layoutFaults() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = [...scope.querySelectorAll("*")].filter(isShown);
  const lines = shown.flatMap(linesOf).filter(isInItsFrame);
  const controls = shown
    .filter((element) => element.matches(CONTROLS))
    .map(boxOf)
    .filter(isInItsFrame);
  const painted = shown.filter(isPainted).map(boxOf);
  const isTv = root.classList.contains("tv");
  const faults = [
    ...(lines.length === 0 ? ["empty: no text"] : []),
    ...sideways([...lines, ...controls]),
    ...cutOff([...lines, ...controls], scope),
    ...crossing(lines),
    ...crossing(controls),
    ...crowding(shown),
    ...(isTv && scope === document.body ? offTheTv([...lines, ...controls]) : []),
    ...(isTv && innerHeight === 1080 ? smallPrint(lines) : []),
    ...covered(lines, painted),
  ];
  return [...new Set(faults)];
}

function isShown(element) {
  const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const paused = document.querySelector(".pause") && !element.closest(".pause, .bar, dialog");
  return visible && !paused && !element.closest(EXEMPT) && !isForScreenReaders(element);
}

const isForScreenReaders = (element) => ancestry(element).some((outer) => styleOf(outer).clipPath === "inset(50%)");

function boxOf(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { element, left, right, top, bottom, name: nameOf(element) };
}

function nameOf(element) {
  const classed = element.closest("[class]") ?? element;
  return `${classed.classList[0] ?? classed.localName} “${element.textContent.trim().slice(0, 24)}”`;
}

/** The lines of an element's own text, each as high as its small letters. */
function linesOf(element) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  if (texts.length === 0 || styleOf(element).fontSize === "0px") return [];
  const scale = ancestry(element).reduce((all, outer) => all * scaleOf(outer), 1);
  const size = Number.parseFloat(styleOf(element).fontSize) * scale;
  return texts.flatMap((text) => {
    const range = new Range();
    range.setStart(text, text.data.search(/\S/));
    range.setEnd(text, text.data.trimEnd().length);
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { element, left, right, top: middle - size / 4, bottom: middle + size / 4, size, name: nameOf(element) };
    });
  });
}

const outSideways = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
const outUpright = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

/** A table may scroll in a frame of its own. Then what is in sight is judged, and the frame. */
function isInItsFrame(box) {
  const edges = box.element.parentElement.closest("[role=region][tabindex]")?.getBoundingClientRect();
  return (
    !edges || outSideways(edges, { left: 0, right: innerWidth }) || !(outSideways(box, edges) || outUpright(box, edges))
  );
}

function* sideways(boxes) {
  if (root.scrollWidth > innerWidth) yield "sideways: the page scrolls";
  for (const box of boxes) if (outSideways(box, { left: 0, right: innerWidth })) yield `sideways: ${box.name}`;
}

function* offTheTv(boxes) {
  for (const box of boxes) if (outUpright(box, { top: 0, bottom: innerHeight })) yield `off the TV: ${box.name}`;
}

function* smallPrint(lines) {
  for (const { size, name } of lines) if (size < SMALLEST_AT_1080) yield `small: ${name}, ${size.toFixed(1)} px`;
}

/** Clipped by a box around it, or running out of the card or button that it is written on. */
function* cutOff(boxes, scope) {
  for (const box of boxes) {
    let isInFlow = true;
    for (const outer of ancestry(box.element).filter((each) => each !== document.body && scope.contains(each))) {
      const { overflowX, overflowY, position } = styleOf(outer);
      const holds = isInFlow && isPainted(outer);
      const edges = outer.getBoundingClientRect();
      if ((holds || overflowX !== "visible") && outSideways(box, edges)) yield `cut off: ${box.name}`;
      if (overflowY === "auto") break;
      if ((holds || overflowY !== "visible") && outUpright(box, edges)) yield `cut off: ${box.name}`;
      if (position === "fixed") break;
      if (position === "absolute") isInFlow = false;
    }
  }
}

/** The middle of what two boxes have in common. A page may scroll under a pinned bar. */
function meeting(one, other) {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  const meet = right - left > SLACK && bottom - top > SLACK && layerOf(one.element) === layerOf(other.element);
  return meet && { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function* crossing(boxes) {
  for (const [index, one] of boxes.entries())
    for (const other of boxes.slice(index + 1))
      if (one.element !== other.element && meeting(one, other)) yield `overlap: ${one.name} and ${other.name}`;
}

/** Text under something opaque. */
function* covered(lines, painted) {
  const origins = new Map(lines.map(({ element }) => [element, element.getBoundingClientRect()]));
  for (const line of lines)
    for (const box of painted) {
      const point = !box.element.contains(line.element) && meeting(line, box);
      if (!point) continue;
      line.element.scrollIntoView({ block: "center" });
      const [was, is] = [origins.get(line.element), line.element.getBoundingClientRect()];
      const pile = document.elementsFromPoint(point.x + is.x - was.x, point.y + is.y - was.y);
      const above = pile.slice(0, pile.indexOf(line.element));
      if (above.includes(box.element)) yield `covered: ${line.name} by ${box.name}`;
    }
}

/** Bars across the page. A pinned column stands beside the rest, and hides none of it. */
function* crowding(shown) {
  const pinned = shown.filter((each) => styleOf(each).position === "sticky" && each.offsetWidth > innerWidth / 2);
  const share = pinned.reduce((sum, bar) => sum + bar.offsetHeight, 0) / innerHeight;
  if (share > MOST_PINNED) yield `pinned: ${pinned.map((bar) => bar.className)}, ${Math.round(100 * share)}%`;
}
