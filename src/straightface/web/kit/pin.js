// Bars stay in view while the page scrolls, unless they would bury it: with enlarged text, or above a keyboard.
//
// A keyboard does not shrink the window. It lies over it, and only the visual viewport tells how much is left.

const MOST_OF_HEIGHT = 1 / 3;

/** @type {Set<HTMLElement>} */
const bars = new Set();
const sizes = new ResizeObserver(share);
const view = /** @type {VisualViewport} */ (visualViewport);
for (const change of ["resize", "scroll", "focusin"]) addEventListener(change, share);
for (const change of ["resize", "scroll"]) view.addEventListener(change, share);

/**
 * A `mount` hook. The element has `data-pinned` for as long as there is room for it, and in `--lift-by` how far a
 * keyboard should raise it from the bottom of the window.
 * @param {HTMLElement} bar
 */
export function pin(bar) {
  bars.add(bar);
  sizes.observe(bar);
  return () => {
    bars.delete(bar);
    sizes.unobserve(bar);
  };
}

function share() {
  let room = view.height * view.scale * MOST_OF_HEIGHT;
  for (const bar of bars) {
    const height = bar.offsetHeight;
    if (bar.toggleAttribute("data-pinned", height <= room)) room -= height;
    bar.style.setProperty("--lift-by", `${lift(height)}px`);
  }
}

/**
 * Clear of the keyboard, but never over the field that is being typed in.
 * @param {number} height Of the bar.
 */
function lift(height) {
  const field = document.querySelector("input:focus, textarea:focus");
  if (!field || view.scale > 1) return 0;
  const bottom = Math.max(view.offsetTop + view.height, field.getBoundingClientRect().bottom + height);
  return Math.max(0, Math.round(innerHeight - bottom));
}
