// The rail of a crowd. The TV shows the leaders and everybody's character; a phone, its own place and the leaders.

import { bestFirst, placeOf } from "../../games/ranking.js";
import { character } from "../../kit/character.js";
import { placeNumber, score } from "../../kit/effects.js";
import { badge, chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playerOf } from "../people.js";

/** @import { Player } from "../../kit/player.js" */
/** @import { Status } from "./rail.js" */

const LEADERS = 3;
const MOST_IN_ONE_ROW = 14;

/**
 * @param {import("../types.js").Page} page
 * @param {number[]} scores
 * @param {Status[]} statuses
 */
export function crowdRail(page, scores, statuses) {
  const players = page.room.players.map((person) => playerOf(page, person));
  const own = page.you.seats.map(({ seat }) =>
    h(
      "p",
      { key: seat, class: "rail__own" },
      chip(players[seat]),
      scores.some(Boolean) && h("b", null, t("rail.place", { place: placeOf(scores, seat), all: scores.length })),
      score(scores[seat]),
    ),
  );
  const count = statuses.filter((status) => status === "done").length;
  const progress =
    statuses.some(Boolean) && h("p", { class: "rail__progress" }, t("rail.done", { count, all: players.length }));
  if (!page.tv) return [own, leaders(players, scores), progress];
  return [leaders(players, scores), h("div", { class: "rail__crowd" }, throng(players, statuses), progress)];
}

/**
 * @param {Player[]} players
 * @param {number[]} scores
 */
function leaders(players, scores) {
  const rows = bestFirst(scores)
    .slice(0, LEADERS)
    .filter((seat) => scores[seat] > 0)
    .map((seat) =>
      h("li", { key: seat }, placeNumber(placeOf(scores, seat)), chip(players[seat]), score(scores[seat])),
    );
  return rows.length > 0 && h("ol", { class: "rail__leaders", "aria-label": t("rail.leaders") }, rows);
}

/**
 * @param {Player[]} players
 * @param {Status[]} statuses
 */
function throng(players, statuses) {
  const faces = players.map(({ name, colour, absent }, seat) => {
    const status = absent ? "absent" : statuses[seat];
    return h(
      "li",
      { key: seat, class: status && `is-${status}`, title: name },
      character(colour, status === "done" ? "happy" : "straight"),
      h("bdi", { class: "visually-hidden" }, name),
      status && badge(status),
    );
  });
  const across = players.length > MOST_IN_ONE_ROW ? Math.ceil(players.length / 2) : players.length;
  return h("ul", { class: "throng", "aria-label": t("rail.everybody"), vars: { across } }, faces);
}
