// What every page shows of a game without loading it: the picture in its `poster.js`, and the cloth in its
// `styles/poster.css`, which the page links. Await `loadPosters()` once before the first render.

import { h } from "../lib/dom.js";
import { GAMES } from "./games.js";

/** @type {Record<string, {picture: () => import("../lib/dom.js").Child}>} */
const posters = {};

export function loadPosters() {
  const pictures = GAMES.map(async (game) => {
    posters[game] = await import(`../games/${game}/poster.js`);
  });
  return Promise.all(pictures);
}

/** @param {string} game */
export function poster(game) {
  return h("div", { class: ["poster", `poster--${game}`], "aria-hidden": true }, posters[game].picture());
}
