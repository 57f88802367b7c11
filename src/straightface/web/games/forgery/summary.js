// A game's record, boiled down for the ending.

import { award } from "../award.js";
import { sum } from "../counting.js";
import { scoreHistory } from "../score-history.js";

/** @import { ForgeryRecord, ForgeryTurnRecord } from "../../types.js" */
/** @import { Summary } from "../game.js" */

const SHOCKED = /** @type {const} */ ("shocked");
const BEST_BLUFFS = 8;

/**
 * @param {ForgeryRecord} record
 * @returns {Summary}
 */
export function summarise(record) {
  const seats = [...record.scores.keys()];
  const answers = record.turns.flatMap(answersOf);
  const forged = answers.filter(({ isTrue }) => !isTrue);
  const fooled = seats.map((seat) => {
    const victims = forged.filter(({ by }) => by.includes(seat)).flatMap(({ voters }) => voters);
    return seats.map((voter) => victims.filter((victim) => victim === voter).length);
  });
  /** @type {(among: typeof answers) => number[]} */
  const picks = (among) => seats.map((seat) => among.filter(({ voters }) => voters.includes(seat)).length);
  const counts = {
    forger: fooled.map(sum),
    clown: seats.map((seat) => sum(answers.filter(({ by }) => by.includes(seat)).map(({ likes }) => likes))),
    sleuth: picks(answers.filter(({ isTrue }) => isTrue)),
    mark: picks(forged.filter(({ by }) => by.length > 0)),
  };
  const awards = Object.entries(counts).flatMap(([name, bySeat]) =>
    award(`forgery.award.${name}`, bySeat).map((won) => (name === "mark" ? { ...won, mood: SHOCKED } : won)),
  );
  return {
    history: scoreHistory(record, record.turns),
    awards,
    fooled,
    glossary: record.turns.map(({ term, explanation }) => ({ term, explanation })),
    bluffs: bestBluffs(forged),
  };
}

/** @param {ForgeryTurnRecord} turn */
function answersOf({ term, answers, written, votes, likes, borrowed }) {
  return answers.map((answer, at) => ({
    ...answer,
    text: written[at] ?? answer.text,
    term,
    writers: answer.by.filter((seat) => !borrowed.includes(seat)),
    isTrue: answer.kind === "truth" || Boolean(answer.accepted),
    voters: [...votes.keys()].filter((seat) => votes[seat] === at),
    likes: likes.filter((like) => like === at).length,
  }));
}

/**
 * Of those that somebody wrote themselves. A laugh counts as much as a victim.
 * @param {ReturnType<typeof answersOf>} answers
 */
function bestBluffs(answers) {
  return answers
    .filter(({ writers, hidden, voters, likes }) => writers.length > 0 && !hidden && voters.length + likes > 0)
    .map(({ term, text, writers, voters, likes }) => ({ term, text, seats: writers, fooled: voters.length, likes }))
    .sort((a, b) => b.fooled + b.likes - (a.fooled + a.likes))
    .slice(0, BEST_BLUFFS);
}
