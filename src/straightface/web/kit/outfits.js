// What tells a character from its namesakes in a crowd. Each outfit changes another side of the outline.

import { shape } from "./drawing.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{name: string, fit: string, behind?: Child, before?: Child}} Outfit `fit` moves the body to make room. */

/** @type {Outfit[]} */
export const OUTFITS = [
  {
    name: "hat",
    fit: "translate(6.4 14) scale(.8)",
    before: [
      shape("M24 17L22-3h20l-2 20z", "white"),
      shape("M23.2 9h17.6l-.8 7H24z", "ink"),
      shape("M20 15h24a3 3 0 0 1 0 6H20a3 3 0 0 1 0-6z", "white"),
    ],
  },
  {
    name: "wings",
    fit: "translate(7.7 13) scale(.76)",
    behind: [
      shape("M20 42Q-5 46-4 35q-4-6 1-10Q-7 17-2 6Q6 20 22 24z", "white"),
      shape("M44 42Q69 46 68 35q4-6-1-10Q71 17 66 6Q58 20 42 24z", "white"),
    ],
  },
  {
    name: "ring",
    fit: "translate(6.4 0) scale(.8)",
    before: [
      shape("M8 41q24 11 48 0q9 1 9 9q0 14-33 14T-1 50q0-8 9-9z", "white"),
      shape("M12 43l10 3-3 17q-8-1-13-4zM52 43l-10 3 3 17q8-1 13-4z", "red", "fine"),
    ],
  },
  {
    name: "balloon",
    fit: "translate(-2 14) scale(.78)",
    behind: shape("M54 25q5 18-9 26", "none", "string"),
    before: [shape("M54 26Q41 19 41 9a13 12 0 0 1 26 0q0 10-13 17z", "white"), shape("M57 4q4 2 3 7", "none", "fine")],
  },
];
