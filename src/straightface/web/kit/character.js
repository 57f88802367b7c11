// Each player colour has a character with an outline of its own, so that colour is never the only sign.
// Past the first eight, the characters come again in outfits.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { circle, deadpanEye, drawing, shape } from "./drawing.js";
import { OUTFITS } from "./outfits.js";

/** @typedef {"straight" | "happy" | "shocked"} Mood */

const PAIR = [22, 42];
/** By outfit. */
const HUE_SHIFTS = [3, 5, 2, 6];

const CAST = [
  {
    name: "imp",
    body: "M13 21Q5 13 9 3q5 9 14 10a25 25 0 0 1 18 0q9-1 14-10q4 10-4 18a24.5 24.5 0 1 1-38 0z",
    details: shape("M15 24l12 3M49 24l-12 3M28 55h8l-4 5z", "ink"),
  },
  {
    name: "professor",
    body: "M14 12h36q8 0 8 8v32q0 8-8 8H14q-8 0-8-8V20q0-8 8-8z",
    details: shape(`${circle(21, 34, 10)}${circle(43, 34, 10)}M6 32h5M53 32h5M26 12l-3-7M33 12V3M40 12l3-7`),
  },
  {
    name: "star",
    body: "M32 2l11 16 19 6-10 17 1 20-21-6-21 6 1-20L2 24l19-6z",
    details: null,
  },
  {
    name: "frog",
    body: "M7 29a13 13 0 1 1 23-10h4a13 13 0 1 1 23 10q5 6 5 13q0 17-30 17T2 42q0-7 5-13z",
    details: shape("M29 36v1M35 36v1"),
    eyes: [18, 46],
    eyeLine: 19,
  },
  {
    name: "ghost",
    body: "M8 28a24 24 0 0 1 48 0v33l-8-6-8 6-8-6-8 6-8-6-8 6z",
    details: shape("M17 21q5-4 10-1"),
    eyeLine: 29,
  },
  {
    name: "cat",
    body: "M8 5l16 11h16L56 5l2 31q0 24-26 24T6 36z",
    details: shape("M1 43l11 1M3 52l10-3M63 43l-11 1M61 52l-10-3M28 17v6M36 17v6"),
  },
  {
    name: "rabbit",
    body: "M17 24Q8 2 19 2q9 0 10 18h6Q36 2 45 2q11 0 2 22q10 6 10 18q0 19-25 19T7 42q0-12 10-18z",
    details: shape("M28 48v7h8v-7z", "white", "fine"),
  },
  {
    name: "cyclops",
    body: "M32 2q25 24 25 38q0 21-25 21T7 40Q7 26 32 2z",
    details: null,
    eyes: [32],
    eyeLine: 29,
    eyeSize: 11,
  },
];

const MOUTHS = {
  straight: shape("M24 48h16"),
  happy: shape("M22 45h20q-1 10-10 10t-10-10z", "ink"),
  shocked: shape(circle(32, 50, 4.5), "ink"),
};

/** How many players can be told apart: each character as it is, and in each outfit. */
export const MARKS = CAST.length * (1 + OUTFITS.length);

/**
 * Neighbouring marks differ in character, outfit and hue. No character or outfit comes twice in one hue.
 * @param {number} colour
 */
function markOf(colour) {
  const [figure, lap] = [colour % CAST.length, Math.floor((colour % MARKS) / CAST.length)];
  if (lap === 0) return { figure: CAST[figure], outfit: null, hue: figure };
  const outfit = (figure + lap - 1) % OUTFITS.length;
  return { figure: CAST[figure], outfit: OUTFITS[outfit], hue: (figure + HUE_SHIFTS[outfit]) % CAST.length };
}

/**
 * The class that gives an element and its children a player's colour, as `var(--own)`.
 * @param {number} colour Below `MARKS`.
 */
export function colourClass(colour) {
  return `colour-${markOf(colour).hue}`;
}

/** @param {number} colour */
export function characterName(colour) {
  const { figure, outfit } = markOf(colour);
  return outfit ? t(`outfit.${outfit.name}`, { figure: t(`figure.${figure.name}`) }) : t(`character.${figure.name}`);
}

/**
 * @param {number} colour
 * @param {Mood} [mood]
 */
export function character(colour, mood = "straight") {
  const { figure, outfit } = markOf(colour);
  const { body, details, eyes = PAIR, eyeLine = 33, eyeSize = 7 } = figure;
  const bare = [shape(body, "own"), MOUTHS[mood], details, eyes.map((x) => eye(mood, x, eyeLine, eyeSize))];
  return drawing(
    [64, 64],
    { class: ["character", `character--${mood}`, outfit && "is-dressed", colourClass(colour)] },
    outfit ? [outfit.behind, h("g", { transform: outfit.fit }, bare), outfit.before] : bare,
  );
}

/**
 * @param {Mood} mood
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
function eye(mood, x, y, r) {
  switch (mood) {
    case "straight":
      return deadpanEye(x, y, r);
    case "happy":
      return shape(`M${x - r + 2} ${y + 4}q${r - 2} -9 ${2 * r - 4} 0`);
    case "shocked":
      return [shape(circle(x, y + 1, r), "white", "fine"), shape(circle(x, y + 1, 2.2), "ink", "flat")];
  }
}
