// Flourishes. Each plays once, when it first appears.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { colourClass } from "./character.js";

const CONFETTI_PIECES = 56;

/**
 * @param {"true" | "bluff" | "note"} kind
 * @param {string} text
 */
export function stamp(kind, text) {
  return h("span", { key: kind, class: ["stamp", `stamp--${kind}`] }, text);
}

/**
 * Points just won or lost.
 * @param {number} count
 */
export function points(count) {
  const signed = `${count < 0 ? "−" : "+"}${Math.abs(count)}`;
  return h("span", { key: signed, class: "points", role: "img", "aria-label": t("points.label", { count }) }, signed);
}

/**
 * A total, which bounces when it changes.
 * @param {number} count
 */
export function score(count) {
  return h("span", { key: count, class: "score", role: "img", "aria-label": t("points.label", { count }) }, count);
}

/**
 * A place in the standings.
 * @param {number} place
 */
export function placeNumber(place) {
  return h("span", { class: "place", role: "img", "aria-label": t("place.label", { place }) }, place);
}

/**
 * A total that shows what it was for a moment, while the points that change it land. The two need one place.
 * @param {number} before
 * @param {number} count
 */
export function recount(before, count) {
  return [before !== count && h("span", { class: "former-score", "data-count": before }), score(count)];
}

/** A shower over the whole page. */
export function confetti() {
  // Irrational steps scatter the pieces evenly, and alike on every render.
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) =>
    h("i", { class: colourClass(index), vars: { x: (index * Math.SQRT2) % 1, lag: (index * Math.E) % 1 } }),
  );
  return h("div", { key: "confetti", class: "confetti", "aria-hidden": true, mount: raise }, pieces);
}

/**
 * The top layer is outside any scaled or clipped ancestor.
 * @param {HTMLElement} element
 */
function raise(element) {
  element.popover = "manual";
  element.showPopover?.();
}
