// Questions that every step asks of the match.

import { languageOf } from "../card-language.js";

/** @import { Match } from "./types.js" */

/**
 * The ask of that name, if this device may answer it now.
 * @param {Match} match
 * @param {string} name
 */
export function askOf({ me, guest }, name) {
  return (me ?? guest)?.asks.find((ask) => ask.name === name);
}

/** @param {Match} match */
export const isTeller = ({ me, table }) => !table.together && me?.seat === table.teller;

/** @param {Match} match */
export const isBotsTurn = ({ room, table }) => !table.together && Boolean(room.players[table.teller].bot);

/**
 * Whether this seat's stories are cards. A language model writes its own.
 * @param {Match} match
 * @param {number} seat
 */
export const tellsFromDeck = ({ room }, seat) => Boolean(room.players[seat].bot) && !room.players[seat].model;

/** @param {Match} match */
const isDeckStory = (match) => !match.table.together && tellsFromDeck(match, match.table.teller);

/** @param {Match} match */
export const languageOfStory = (match) => (isDeckStory(match) ? languageOf(match, "stories") : match.room.language);

/**
 * Whether the host has taken this seat's guesses or story off the screens.
 * @param {Match} match
 * @param {number} seat
 */
export const isCovered = ({ table }, seat) => table.hidden?.includes(seat) ?? false;

/**
 * Clockwise from the teller, which is the order of the reveal.
 * @param {Match} match
 */
export function listeners({ table: { teller, deaf = [] }, players }) {
  return players
    .slice(1)
    .map((_, ahead) => (teller + 1 + ahead) % players.length)
    .filter((seat) => !deaf.includes(seat));
}

/**
 * Tells this turn from any other, also from one that the host has voided.
 * @param {Match} match
 */
export function turnName({ room, table }) {
  return [room.code, table.round, table.teller, table.numbers, table.situation].join("|");
}

/**
 * A secret word that has been revealed.
 * @param {Match} match
 * @param {number | null | undefined} number
 */
export function revealedWord({ table }, number) {
  return table.words?.find((word) => word.number === number);
}

/**
 * The passage most like a word that the program has not found in the story, if a listener has guessed it.
 * @param {Match} match
 * @param {number | null | undefined} number
 */
export function guessedLookalike({ table }, number) {
  const passage = table.lookalikes?.find((lookalike) => lookalike.number === number)?.text;
  const guesses = table.guesses?.flatMap(({ texts }) => texts) ?? [];
  return passage && guesses.some((guess) => ` ${folded(guess)}`.endsWith(` ${folded(passage)}`)) ? passage : null;
}

/**
 * Whether two notes or guesses are written alike.
 * @param {string} one
 * @param {string} other
 */
export const same = (one, other) => folded(one) === folded(other);

/** @param {string} text */
const folded = (text) => text.trim().replace(/\s+/g, " ").toLowerCase();

/** @param {Match} match */
export const languageOfWords = (match) => languageOf(match, isDeckStory(match) ? "stories" : "words");

/** @param {Match} match */
export const languageOfSituation = (match) => languageOf(match, isDeckStory(match) ? "stories" : "situations");
