// What the revealed answers come to.

/** @import { ForgeryRevealed as Answer } from "../../types.js" */
/** @import { Match } from "./turn.js" */

/**
 * @param {Match} match
 * @param {number} position
 */
export const answerAt = ({ table }, position) => (table.revealed ?? [])[position];

/**
 * @param {Match} match
 * @param {number} seat
 */
export const bluffOf = ({ table }, seat) => table.revealed?.find(({ by }) => by?.includes(seat));

/**
 * @param {Match} match
 * @param {number} seat
 */
export const pickOf = ({ table }, seat) => table.revealed?.find(({ voters }) => voters?.includes(seat));

/** @param {Answer} answer */
export function verdictOn({ kind, accepted }) {
  if (kind === "truth") return "true";
  return accepted ? "also_true" : kind === "decoy" ? "decoy" : "forged";
}

/**
 * Who fell for it. A bluff that is also true has fooled nobody.
 * @param {Answer | undefined} answer
 */
export const victimsOf = (answer) => (answer && verdictOn(answer) === "forged" && answer.voters) || [];

/**
 * What a bluff earns one of its authors or, without a seat, the one whom it earns the most.
 * @param {Match} match
 * @param {Answer} answer
 * @param {number} [seat]
 */
export function gainFor({ figures, table }, answer, seat) {
  const isBorrowed = seat === undefined ? answer.kind === "borrowed" : answer.borrowers?.includes(seat);
  return victimsOf(answer).length * (isBorrowed ? figures.borrowed : figures.bluff) * table.worth;
}
