// The packs: built-in decks for a certain company, with names such as `junior/terms-en`.

import { onOffer } from "./choice.js";

/** @import { Cards, RoomView } from "../types.js" */
/** @typedef {{room: RoomView, cards: Cards}} Lobby */

/**
 * The pack that a deck belongs to, if it does.
 * @param {Cards} cards
 * @param {string} name
 */
export const packOf = (cards, name) => (cards.packs.some((deck) => deck.name === name) ? name.split("/")[0] : null);

/**
 * The room's decks without any pack.
 * @param {Lobby} lobby
 */
export const withoutPacks = ({ room, cards }) => room.decks.filter((name) => !packOf(cards, name));

/**
 * The room's decks with a pack in place of all others of its kinds. It comes whole, and so stays for the next game.
 * @param {Lobby} lobby
 * @param {string} pack
 */
export function withPack(lobby, pack) {
  const own = lobby.cards.packs.filter(({ name }) => packOf(lobby.cards, name) === pack);
  const replaced = onOffer(lobby).filter(({ kind }) => own.some((deck) => deck.kind === kind));
  const staying = withoutPacks(lobby).filter((name) => !replaced.some((deck) => deck.name === name));
  return [...staying, ...own.map(({ name }) => name)];
}
