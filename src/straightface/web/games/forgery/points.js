// The end of a turn: the scores, and why they have moved.

import { character } from "../../kit/character.js";
import { chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { audienceBoard } from "../audience.js";
import { leaders } from "../counting.js";
import { isCrowd } from "../ranking.js";
import { scoreBars } from "../score-bars.js";
import { soundEffect } from "../sounds.js";
import { onTheTurn } from "./presenter.js";
import { reports } from "./report.js";
import { hostButtons } from "./rulings.js";
import { bluffOf, pickOf, victimsOf } from "./tally.js";
import { recap, turnLayout } from "./turn.js";

/** @import { Match } from "./turn.js" */

/** So many times the truth's points fill a bar, at the least. */
const SHORTEST_SCALE = 4;

/** @param {Match} match */
export function standings(match) {
  const { table, players, figures } = match;
  const remark = onTheTurn(match);
  return turnLayout(
    match,
    {
      look: "points",
      layoutClass: !remark && "has-news",
      hidesRail: true,
      prompt: remark ?? news(match),
      heard: remark && news(match),
      actions: hostButtons(match, { isTruthOut: true }),
    },
    recap(match), // the host may have skipped the reveal
    scoreBars(players, {
      totals: table.scores,
      gains: table.points,
      own: match.seats,
      scale: SHORTEST_SCALE * figures.truth,
      note: (seat) => reasons(match, seat),
    }),
    reports(match, { vote: true }),
    audienceBoard(match),
    soundEffect(match, "opening", [["points", 0.7]]),
  );
}

/** @param {Match} match */
function news({ table: { scores, points = [], turn, turns }, players }) {
  if (turn === turns) return t("forgery.points.final");
  const [leader, ...level] = leaders(scores);
  if (leader === undefined) return t("forgery.points.scoreless");
  if (level.length > 0) return t("forgery.points.tied");
  const ledBefore = leaders(scores.map((total, seat) => total - points[seat])).join() === String(leader);
  return rich(ledBefore ? "forgery.points.leads" : "forgery.points.overtakes", { name: chip(players[leader]) });
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function reasons(match, seat) {
  const pick = pickOf(match, seat);
  const victims = victimsOf(bluffOf(match, seat));
  const count = victims.length;
  const found = pick?.kind === "truth" || pick?.accepted;
  const words = [found && t("forgery.points.truth"), count && t("forgery.points.fooled", { count })].filter(Boolean);
  const faces = !isCrowd(match.players) && victims.map((victim) => character(match.players[victim].colour, "shocked"));
  return words.length > 0 && [words.join(" · "), h("span", { class: "forgery-victims" }, faces)];
}
