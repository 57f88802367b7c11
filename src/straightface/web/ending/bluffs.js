// The best bluffs of the evening's games, with their authors.

import { card, term } from "../kit/card.js";
import { button } from "../kit/controls.js";
import { chip } from "../kit/player.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";

/** @import { Player, Summary } from "../games/game.js" */
/** @import { PersonView } from "../types.js" */
/** @typedef {{term: string, text: string, lang: string, authors: Player[], fooled: number, likes: number}} Bluff */

const KEPT = 12;
/** How many are shown at a time. */
const HANDFUL = 3;
const NAMED_AUTHORS = 2;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A bot's bluffs are only cards. A person's is left out if the host has hidden one of its authors. So it is if one of them is no longer in the room
 * under that name, as they may have been removed or renamed for being rude.
 * @param {{bluffs?: Summary["bluffs"], lang: string, people: (PersonView | undefined)[]}[]} games `people` go by seat.
 * @returns {Bluff[]}
 */
export function bestBluffs(games) {
  const kept = games.flatMap(({ bluffs = [], lang, people }) =>
    bluffs
      .flatMap(({ seats, ...bluff }) => {
        const authors = seats.flatMap((seat) => {
          const person = people[seat];
          const isRemoved = person?.left && !person.device;
          return person && !person.bot && !person.hidden && !isRemoved
            ? [{ name: person.name, colour: person.colour ?? person.id }]
            : [];
        });
        return authors.length === seats.length ? [{ ...bluff, lang, authors }] : [];
      })
      .map((bluff, rank) => ({ bluff, rank })),
  );
  // Each game knows its own order, and a large table's counts would crowd out a small one's.
  const applause = (/** @type {Bluff} */ { fooled, likes }) => fooled + likes;
  kept.sort((a, b) => a.rank - b.rank || applause(b.bluff) - applause(a.bluff));
  return kept.slice(0, KEPT).map(({ bluff }) => bluff);
}

/**
 * The TV shows the next handful on every lap.
 * @param {import("./index.js").Finale} match
 * @param {Bluff[]} bluffs
 * @param {number} lap
 */
export function bluffCards(match, bluffs, lap) {
  const state = match.state("bluffs", { whole: false });
  const { whole } = state.value;
  const first = (lap % Math.ceil(bluffs.length / HANDFUL)) * HANDFUL;
  const shown = whole ? bluffs : bluffs.slice(first, first + HANDFUL);
  const label = t(whole ? "ending.bluffs.fewer" : "ending.bluffs.all", { count: bluffs.length });
  const onclick = () => state.set({ whole: !whole });
  return [
    h("div", { class: "best-bluffs", role: "list" }, shown.map(bluffCard)),
    !match.tv &&
      bluffs.length > HANDFUL &&
      button({ kind: "quiet", icon: whole ? "up" : "down", "aria-expanded": whole, onclick }, label),
  ];
}

/**
 * @param {Bluff} bluff
 * @param {number} order
 */
function bluffCard(bluff, order) {
  const { text, lang, authors } = bluff;
  const count = authors.length - NAMED_AUTHORS;
  const footer = [
    authors.slice(0, NAMED_AUTHORS).map((author) => chip(author, { mood: "happy" })),
    count > 0 && h("span", null, t("ending.fooled.more", { count })),
  ];
  return card(
    { band: "red", label: figures(bluff), footer, order: order % HANDFUL, class: "best-bluff", role: "listitem" },
    term(bluff.term, { lang }),
    h("span", { class: "explanation", lang, dir: "auto" }, text),
  );
}

/**
 * A line of the take-home list. Nobody's own text begins it, so no spreadsheet takes it for a formula.
 * @param {Bluff} bluff
 */
export function bluffLine(bluff) {
  const names = list(bluff.authors.map(({ name }) => isolated(name)));
  return `${t("ending.bluffs.line", { term: bluff.term, text: isolated(bluff.text), names, figures: figures(bluff) })}\n`;
}

/**
 * Right-to-left text would otherwise reorder what stands round it.
 * @param {string} text
 */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {Bluff} bluff */
function figures({ fooled, likes }) {
  const told = [
    fooled > 0 || likes === 0 ? [t("ending.bluffs.fooled", { count: fooled })] : [],
    likes > 0 ? [t("ending.bluffs.likes", { count: likes })] : [],
  ];
  return told.flat().join(" · ");
}
