// What each screen says when an answer's verdict falls.

import { chip } from "../../kit/player.js";
import { rich, t } from "../../lib/i18n.js";
import { spoken } from "./cast.js";

/** @import { ForgeryRevealed as Answer, ForgeryScene } from "../../types.js" */
/** @import { Match } from "./turn.js" */

/**
 * @param {Match} match
 * @param {ForgeryScene["act"]} act
 * @param {Answer} answer
 */
export function headline(match, act, answer) {
  if (act === "truth") return ofTheTruth(match, answer);
  if (answer.accepted) return t("forgery.reveal.accepted");
  return act === "funniest" ? t("forgery.reveal.funniest") : ofABluff(match, answer);
}

/**
 * The faces and the byline in words, for screen readers.
 * @param {Match} match
 * @param {Answer} answer
 */
export function outcome(match, { by, voters }) {
  const pickers = voters && t("forgery.reveal.picked_by", { names: spoken(match, voters) });
  return [pickers, " ", by && `${t("forgery.reveal.by")} ${spoken(match, by)}.`];
}

/**
 * @param {Match} match
 * @param {Answer} truth
 */
function ofTheTruth(match, truth) {
  if (hasPicked(match, truth)) return t("forgery.reveal.truth.found");
  if (!truth.voters) return t("forgery.reveal.truth.none");
  return t(truth.voters.length === match.players.length ? "forgery.reveal.truth.all" : "forgery.reveal.truth");
}

/**
 * @param {Match} match
 * @param {Answer} bluff
 */
function ofABluff(match, bluff) {
  const { me, players } = match;
  const { by = [], voters = [] } = bluff;
  const [name, count] = [chip(players[by[0]], { mood: "happy" }), voters.length];
  if (me && by.includes(me.seat)) return t("forgery.reveal.yours", { count });
  if (by.length > 1) return t("forgery.reveal.shared", { count: by.length });
  if (hasPicked(match, bluff)) return rich("forgery.reveal.fell", { name });
  const isEveryone = count > 1 && count + 1 === players.length;
  return rich(isEveryone ? "forgery.reveal.everyone" : "forgery.reveal.fooled", { name, count });
}

/**
 * Whether the player or guest at this device has.
 * @param {Match} match
 * @param {Answer} answer
 */
function hasPicked({ me, guest, table }, answer) {
  return me ? answer.voters?.includes(me.seat) : table.revealed?.[guest?.own.picked ?? -1] === answer;
}
