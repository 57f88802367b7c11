// What every step of a turn shares: who is looking, the frame round the stage, and Mr. Perfect's one button.

import { button } from "../../kit/controls.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { putAwayButton } from "../put-away.js";
import { stepLayout } from "../step.js";
import { waitingFor } from "../waiting.js";
import { soundtrack } from "./show.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { PerfectFigures, PerfectGuestOwn, PerfectOwn, PerfectTable } from "../../types.js" */
/** @typedef {import("../game.js").Match<PerfectTable, PerfectOwn, PerfectGuestOwn, PerfectFigures>} Match */

/**
 * Whether this device is Mr. Perfect's, and the part is theirs to perform.
 * @param {Match} match
 */
export const isLeading = ({ me, table, automatic }) => me?.seat === table.perfect && !automatic(table.perfect);

/**
 * The Bluffer who holds this device, if one does.
 * @param {Match} match
 */
export const bluffer = ({ me, table }) => (me?.seat === table.perfect ? null : me);

/**
 * Everybody's seat but Mr. Perfect's.
 * @param {Match} match
 */
export const bluffers = ({ players, table }) => [...players.keys()].filter((seat) => seat !== table.perfect);

/**
 * The letter that the Bluffer or guest at this device has voted for.
 * @param {Match} match
 */
export const ownVote = ({ me, guest }) => me?.own.vote ?? guest?.own.vote ?? null;

/** @param {PerfectTable} table */
export const isDouble = ({ worth = 1 }) => worth > 1;

/**
 * A step, under the turn's number and with its sounds.
 * @param {Match} match
 * @param {import("../step.js").StepParts & {look: string}} parts `look` names the stage's arrangement in the stylesheets.
 * @param {...Child} stage
 */
export function turnLayout(match, { look, ...parts }, ...stage) {
  // From the drum roll to the points, the players and their scores are on the stage.
  const hidesRail = ["reveal", "points"].includes(match.table.step);
  return stepLayout(
    match,
    { ...parts, eyebrow: eyebrow(match), class: [`perfect--${look}`, parts.class], hidesRail },
    stage,
    soundtrack(match),
  );
}

/** @param {Match} match */
function eyebrow({ table, players, me, shared }) {
  const name = h("bdi", null, players[table.perfect].name);
  const whose = me?.seat === table.perfect && !shared ? t("perfect.turn.yours") : rich("perfect.turn.theirs", { name });
  const double = isDouble(table) && [" ", h("strong", { class: "perfect-double" }, t("perfect.double"))];
  return [t("perfect.turn", { turn: table.turn, turns: table.turns }), " · ", whose, double];
}

/**
 * Mr. Perfect's way to the next step. While the automatic quizmaster has the part, it only hurries him.
 * @param {Match} match
 * @param {string} label
 */
export function leadButton(match, label) {
  const ask = match.me?.seat === match.table.perfect && match.me.asks[0];
  if (!ask) return null;
  const onclick = () => match.play(ask.name);
  return isLeading(match)
    ? button({ kind: "primary", onclick }, label)
    : button({ kind: "quiet", icon: "next", onclick }, t("perfect.hurry"));
}

/**
 * The same under the host's button for the term, where that is not to be mistaken for a bluff's.
 * @param {Match} match
 * @param {string} label
 */
export function closingButtons(match, label) {
  const { step, revealed = [] } = match.table;
  const truth = (step === "points" ? revealed : revealed.slice(-1)).find(({ by }) => by === null);
  const putAway = putAwayButton(match, truth?.term);
  const buttons = [putAway && h("div", { class: "perfect-put-away" }, putAway), leadButton(match, label)];
  return buttons.some(Boolean) && buttons;
}

/**
 * The line for those who only watch the Bluffers. The TV has room for one name, and its rail shows the rest.
 * @param {Match} match
 * @param {string} call What the Bluffers should do.
 */
export const urging = (match, call) => (match.tv && match.waiting.length > 1 ? call : waitingFor(match));
