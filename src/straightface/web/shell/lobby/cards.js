// The host's knowledge of the cards: which decks there are, and whether they are enough for this table.

import { delayed, effect } from "../../lib/dom.js";
import { pageState } from "../../lib/state.js";
import { fetchModule, moduleNamed, withStylesheets } from "../modules.js";

/** @import { Cards } from "../../types.js" */
/** @import { Page } from "../types.js" */

const SETTLE_MS = 200;
const RETRY_MS = 8000;

const known = pageState("cards", { cards: /** @type {Cards | null} */ (null), failures: 0 });

/**
 * The server's latest answer.
 * @param {Page} page
 */
export const cardsOf = ({ host }) => host && known.value.cards;

/** A match uses cards up, so the answer does not outlast the lobby. */
export const forgetCards = () => known.reset();

/**
 * The effects of the host's lobby: fetch what shows the cards, and ask about them whenever the question has changed.
 * @param {Page} page
 */
export function countingCards(page) {
  const { game, settings, language, decks, topics, fill_up, reuse, players } = page.room;
  const bots = players.map(({ bot }) => Boolean(bot));
  const question = JSON.stringify([game, settings, language, decks, topics, fill_up, reuse, bots]);
  const { failures } = known.value;
  const importDecks = () => withStylesheets(import("../../decks/index.js"));
  return [
    effect("decks", () => fetchModule(page.connection, "decks", importDecks)),
    delayed(`cards ${question}`, known.value.cards ? SETTLE_MS : 0, () => refresh(page)),
    followingLibrary(page),
    failures > 0 && delayed(`cards again ${failures}`, RETRY_MS, () => refresh(page)),
  ];
}

/** @param {Page} page */
export function decksPanel(page) {
  const { room, send, query } = page;
  return decks()?.decksPanel({ room, cards: cardsOf(page), send, query, refreshCards: () => refresh(page) });
}

/** @param {Page} page */
export function decksSummary(page) {
  const cards = cardsOf(page);
  return cards && decks()?.decksSummary({ room: page.room, cards });
}

/** @param {Page} page */
export function shortage(page) {
  return decks()?.shortage({ room: page.room, cards: cardsOf(page), send: page.send });
}

/** @param {Page} page */
function followingLibrary(page) {
  return decks()?.followingLibrary({ room: page.room, send: page.send, refreshCards: () => refresh(page) });
}

const decks = () => /** @type {typeof import("../../decks/index.js") | null} */ (moduleNamed("decks"));

/** @param {Page} page */
async function refresh(page) {
  const cards = /** @type {Cards | null} */ (await page.query("get_cards"));
  known.set(cards ? { cards, failures: 0 } : { failures: known.value.failures + 1 });
}
