// The scores over the match. The lines are SVG that stretches to any shape; text lies over it unstretched.
// Places are in hundredths of the plot, from the top left. Those who are level share one line, striped in their colours.

import { isCrowd, ownAndLeaders } from "../games/ranking.js";
import { colourClass } from "../kit/character.js";
import { chip } from "../kit/player.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";

/** @import { Player } from "../games/game.js" */

/** Where the last turn lies. From there a dotted line leads to the player's label. */
const FINISH = 90;
const MOST_RULES = 5;
/** So many of a crowd have a line of their own colour, as has the device's owner. The others run in the background. */
const LEADERS = 5;

/**
 * @param {number[][]} history The totals by seat, at the start and after each turn.
 * @param {Player[]} players
 * @param {number[]} ranking Seats, the best first.
 * @param {number[]} [own] This device's seats.
 */
export function chart(history, players, ranking, own = []) {
  const shown = isCrowd(players) ? ownAndLeaders(ranking, own, LEADERS) : ranking;
  const pack = ranking.filter((seat) => !shown.includes(seat));
  const turns = history.length - 1;
  const totals = history[turns];
  const highest = Math.max(1, ...history.flat());
  /** @param {number} total */
  const height = (total) => 94 - (88 * total) / highest;
  /** @type {(seat: number, from: number, to: number) => string} */
  const path = (seat, from, to) =>
    `M${history
      .slice(from, to + 1)
      .map((row, at) => [(FINISH * (from + at)) / turns, height(row[seat])])
      .join("L")}`;
  const order = [...shown].sort((a, b) => totals[b] - totals[a]);
  const colour = (/** @type {number} */ seat) => colourClass(players[seat].colour);
  const lines = [
    pack.length > 0 && h("path", { class: "chart__pack", d: pack.map((seat) => path(seat, 0, turns)).join("") }),
    order.map((seat, place) => {
      const label = (100 * (place + 0.5)) / order.length;
      return h("path", { class: ["chart__lead", colour(seat)], d: `${path(seat, turns, turns)}L100,${label}` });
    }),
    order.map((seat) => h("path", { class: "chart__casing", d: path(seat, 0, turns) })),
    order.flatMap((seat) =>
      stretches(history, seat, shown).map(({ from, to, level }) =>
        h("path", {
          class: ["chart__line", colour(seat), level.length > 1 && "is-shared"],
          d: path(seat, from, to),
          vars: { among: level.length, place: level.indexOf(seat) },
        }),
      ),
    ),
  ];
  const labels = order.map((seat) => h("li", null, chip(players[seat]), h("b", null, totals[seat])));
  const picture = h(
    "div",
    { class: "chart__picture", "aria-hidden": true, vars: { count: shown.length, digits: String(highest).length } },
    h(
      "div",
      { class: "chart__plot", vars: { finish: FINISH } },
      rules(highest).map((total) => h("span", { class: "chart__rule", vars: { y: height(total) } }, total)),
      h("div", { class: "chart__race" }, h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines)),
    ),
    h("ol", { class: "chart__labels" }, labels),
    h("p", { class: "chart__axis" }, h("span", null, t("ending.chart.start")), t("ending.chart.turn", { turn: turns })),
  );
  return h("figure", { class: "chart panel" }, picture, inWords(history, players, shown));
}

/**
 * A seat's line, cut wherever others join or leave it.
 * @param {number[][]} history
 * @param {number} seat
 * @param {number[]} shown The seats that have a line.
 */
function stretches(history, seat, shown) {
  /** @type {{from: number, to: number, level: number[]}[]} */
  const found = [];
  for (let to = 1; to < history.length; to++) {
    const ends = [history[to - 1], history[to]];
    const level = shown.filter((other) => ends.every((row) => row[other] === row[seat]));
    const last = found[found.length - 1];
    if (last?.level.join() === level.join()) last.to = to;
    else found.push({ from: to - 1, to, level });
  }
  return found;
}

/**
 * Round totals from 0 up, to rule the plot with.
 * @param {number} highest
 */
function rules(highest) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / MOST_RULES)));
  const gap = power * ([1, 2, 5].find((factor) => highest < power * factor * MOST_RULES) ?? 10);
  return Array.from({ length: Math.floor(highest / gap) + 1 }, (_, index) => index * gap);
}

/**
 * @param {number[][]} history
 * @param {Player[]} players
 * @param {number[]} ranking
 */
function inWords(history, players, ranking) {
  const commas = new Intl.ListFormat(language(), { style: "short", type: "unit" });
  const sentences = ranking.map((seat) => {
    const totals = commas.format(history.slice(1).map((row) => String(row[seat])));
    return h("li", null, t("ending.chart.line", { name: players[seat].name, totals }));
  });
  return h("figcaption", { class: "visually-hidden" }, h("ul", null, sentences));
}
