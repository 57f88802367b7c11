// Who fooled whom: each player with their catch, and the pair with the longest story.

import { sum } from "../games/counting.js";
import { bestFirst, isCrowd, ownAndLeaders } from "../games/ranking.js";
import { character } from "../kit/character.js";
import { chip } from "../kit/player.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";

/** @import { Player } from "../games/game.js" */
/** @typedef {{by: Player, victim: Player, count: number}} Trick */

/** Of a crowd, so many hauls are shown besides the device's own, each with so many of its victims. */
const LEADERS = 6;
const VICTIMS = 5;

/**
 * @param {number[][]} fooled How often the row's seat fooled the column's; somebody must have.
 * @param {Player[]} players
 * @param {number[]} own This device's seats.
 */
export function whoFooledWhom(fooled, players, own) {
  const hauls = players.map((by, seat) =>
    fooled[seat]
      .map((count, other) => ({ by, victim: players[other], count }))
      .filter(({ count }) => count > 0)
      .sort(oftenestFirst),
  );
  const [ranking, crowded] = [bestFirst(fooled.map(sum)), isCrowd(players)];
  const rows = (crowded ? ownAndLeaders(ranking, own, LEADERS) : ranking).map((seat, order) => {
    const tricks = crowded ? hauls[seat].slice(0, VICTIMS) : hauls[seat];
    const count = hauls[seat].length - tricks.length;
    return h(
      "li",
      { class: "haul rise", vars: { order } },
      chip(players[seat]),
      h(
        "span",
        { class: "haul__victims" },
        tricks.map(victim),
        count > 0 && h("span", { class: "haul__more" }, t("ending.fooled.more", { count })),
        tricks.length === 0 && t("ending.fooled.nobody"),
      ),
    );
  });
  const [favourite] = ranking.flatMap((seat) => hauls[seat]).sort(oftenestFirst);
  return h(
    "div",
    { class: "fooled" },
    duel(favourite),
    h("ul", { class: ["hauls panel", crowded && "hauls--crowd"], vars: { count: rows.length } }, rows),
  );
}

/** @type {(a: {count: number}, b: {count: number}) => number} */
const oftenestFirst = (a, b) => b.count - a.count;

/** @param {Trick} trick */
function victim({ victim, count }) {
  const label = t("ending.fooled.victim", { name: victim.name, count });
  return h(
    "span",
    { class: "haul__victim", role: "img", "aria-label": label, title: label },
    character(victim.colour, "shocked"),
    count > 1 && h("b", null, `×${count}`),
  );
}

/** @param {Trick} trick */
function duel({ by, victim, count }) {
  /** @param {Player} player */
  const named = (player) => h("bdi", null, player.name);
  return h(
    "div",
    { class: "duel paper pop" },
    h("div", { class: "duel__pair" }, character(by.colour, "happy"), character(victim.colour, "shocked")),
    h("p", null, rich("ending.fooled.duel", { by: named(by), victim: named(victim), count })),
  );
}
