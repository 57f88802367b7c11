// What a phone tells its owner of their own turn. In a crowd, most bluffs and votes never reach the big screen.

import { points } from "../../kit/effects.js";
import { chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isCrowd } from "../ranking.js";
import { laughs, named } from "./cast.js";
import { answerAt, bluffOf, gainFor, pickOf, verdictOn, victimsOf } from "./tally.js";
import { answerText } from "./turn.js";

/** @import { Match } from "./turn.js" */

/**
 * @param {Match} match
 * @param {{vote: boolean, except?: number[]}} told Whether the truth is out, and the answers whose scenes are to come.
 */
export function reports(match, { vote, except = [] }) {
  if (!isCrowd(match.players)) return null;
  const untold = except.map((at) => answerAt(match, at));
  return match.seats.map((seat) => {
    const bluff = bluffOf(match, seat);
    const lines = [bluff && !untold.includes(bluff) && bluffLine(match, seat, bluff), vote && voteLine(match, seat)];
    const whose = match.shared && chip(match.players[seat]);
    return lines.some(Boolean) && h("div", { key: seat, class: "panel forgery-report", role: "status" }, whose, lines);
  });
}

/**
 * @param {Match} match
 * @param {number} seat
 * @param {import("../../types.js").ForgeryRevealed} bluff
 */
function bluffLine(match, seat, bluff) {
  const [victims, gain] = [victimsOf(bluff), gainFor(match, bluff, seat)];
  const outcome = bluff.accepted ? "accepted" : victims.length > 0 ? "fooled" : "flop";
  return h(
    "p",
    null,
    h("span", null, t(`forgery.report.${outcome}`)),
    named(match, victims, "shocked"),
    laughs(bluff),
    gain > 0 && points(gain),
  );
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function voteLine(match, seat) {
  const pick = pickOf(match, seat);
  if (!pick) return null;
  const verdict = verdictOn(pick);
  const isRight = verdict === "true" || verdict === "also_true";
  return h(
    "p",
    null,
    h("span", null, t(`forgery.report.vote.${verdict}`)),
    isRight
      ? points(match.figures.truth * match.table.worth)
      : [named(match, pick.by, "happy"), answerText(match, pick.text)],
  );
}
