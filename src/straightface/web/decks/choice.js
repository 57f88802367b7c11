// Which decks are in play. A room lists the chosen ones by name; a kind with none chosen uses its built-in deck.

import { t } from "../lib/i18n.js";

/** @import { Cards, DeckInfo, RoomView } from "../types.js" */

export const KINDS = /** @type {const} */ (["terms", "words", "situations", "stories"]);
export const OWN = "mine:";
/** As in `Configure.decks`. */
export const MOST_CHOSEN = 12;

/**
 * @param {string} kind
 * @param {string} language
 */
export const builtIn = (kind, language) => `${kind}-${language}`;

/**
 * The decks in play that another device has brought, such as the TV.
 * @param {{room: RoomView, cards: Cards}} lobby
 */
export const borrowed = ({ room, cards }) => cards.borrowed.filter((deck) => room.decks.includes(deck.name));

/**
 * The decks that can be ticked. The room knows a deck by its name, so a borrowed one hides this device's namesake.
 * @param {{room: RoomView, cards: Cards}} lobby
 */
export function onOffer(lobby) {
  const others = borrowed(lobby);
  const { decks, packs } = lobby.cards;
  const isBuiltIn = (/** @type {DeckInfo} */ { name, kind }) => name === builtIn(kind, lobby.room.language);
  const listed = [...decks.filter(isBuiltIn), ...packs, ...decks.filter((deck) => !isBuiltIn(deck))];
  return [...listed.filter(({ name }) => !others.some((deck) => deck.name === name)), ...others];
}

/**
 * The names of the decks that a kind is dealt from.
 * @param {{room: RoomView, cards: Cards}} lobby
 * @param {string} kind
 */
export function inPlay(lobby, kind) {
  const { room } = lobby;
  const chosen = room.decks.filter((name) => onOffer(lobby).some((deck) => deck.name === name && deck.kind === kind));
  return chosen.length > 0 ? chosen : [builtIn(kind, room.language)];
}

/**
 * The room's decks, with those of one kind replaced. A built-in deck on its own goes without saying.
 * @param {{room: RoomView, cards: Cards}} lobby
 * @param {string} kind
 * @param {string[]} names
 */
export function choosing(lobby, kind, names) {
  const replaced = [...inPlay(lobby, kind), ...names];
  const others = lobby.room.decks.filter((name) => !replaced.includes(name));
  return names.every((name) => name === builtIn(kind, lobby.room.language)) ? others : [...others, ...names];
}

/**
 * The room's decks, with the built-in ones among them in another language. The server sees to the packs.
 * @param {RoomView} room
 * @param {string} language
 */
export function inLanguage(room, language) {
  return room.decks.map((name) => {
    const kind = KINDS.find((kind) => name === builtIn(kind, room.language));
    return kind ? builtIn(kind, language) : name;
  });
}

/**
 * @param {Pick<DeckInfo, "name">} deck
 * @param {string} language
 */
export function titleOf({ name }, language) {
  if (KINDS.some((kind) => name === builtIn(kind, language))) return t("decks.built_in");
  return name.startsWith(OWN) ? name.slice(OWN.length) : name;
}
