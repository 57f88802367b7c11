// The end of a turn: the scores, and why they have moved.

import { character } from "../../kit/character.js";
import { chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { audienceBoard } from "../audience.js";
import { scoreBars } from "../score-bars.js";
import { script } from "./script.js";
import { caption } from "./show.js";
import { fooledBy } from "./tally.js";
import { closingButtons, isLeading, turnLayout } from "./turn.js";

/** @import { Match } from "./turn.js" */

/** The first points of a game should not fill a whole bar. */
const SHORTEST_SCALE = 5;

/** @param {Match} match */
export function standings(match) {
  const { table, players } = match;
  const last = table.turn === table.turns ? ".last" : "";
  const upNext = players[(table.perfect + 1) % players.length];
  const leading = isLeading(match) && !match.shared;
  const next = h("p", { class: "perfect-awaited" }, rich(`perfect.points.watch${last}`, { name: chip(upNext) }));
  return turnLayout(
    match,
    {
      look: "points",
      layoutClass: !leading && "has-news",
      prompt: leading ? t(`perfect.points.lead${last}`) : script(match).line,
      heard: !leading && rich(`perfect.points.watch${last}`, { name: upNext.name }),
      actions: closingButtons(match, t(`perfect.points.button${last}`)),
    },
    scoreBars(players, {
      totals: table.scores,
      gains: table.points,
      scale: SHORTEST_SCALE,
      note: (seat) => reasons(match, seat),
    }),
    h("div", { class: "perfect-lead" }, leading ? caption(match, { wanted: true }) : next, audienceBoard(match)),
  );
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function reasons({ table: { revealed = [] }, players }, seat) {
  const found = revealed.some(({ by, voters }) => by === null && voters.includes(seat));
  const victims = revealed.filter(({ by }) => by === seat).flatMap(fooledBy);
  const count = victims.length;
  const words = [found && t("perfect.points.truth"), count && t("perfect.points.fooled", { count })].filter(Boolean);
  const faces = victims.map((victim) => character(players[victim].colour, "shocked"));
  return words.length > 0 && [words.join(" · "), h("span", { class: "perfect-victims" }, faces)];
}
