// The cards, in the host's lobby: their language, the decks and topics in play, and what is still fresh.

import { topicsInALine } from "../games/topics.js";
import { button, segmented, toggle } from "../kit/controls.js";
import { toast } from "../kit/notice.js";
import { effect, h } from "../lib/dom.js";
import { language, languages, t } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";
import { about, askingAbout } from "../shell/about.js";
import { addDeck } from "./bringing.js";
import { inLanguage, inPlay } from "./choice.js";
import { confirmation } from "./confirmation.js";
import { packOf } from "./packs.js";
import { shelves } from "./shelves.js";

export { followingLibrary } from "../library/in-lobby.js";
export { shortage } from "./shortage.js";

/** @import { Children } from "../games/game.js" */
/** @import { Cards, RoomView } from "../types.js" */
/**
 * @typedef {object} Lobby
 * @property {RoomView} room
 * @property {Cards | null} cards
 * @property {(type: string, fields?: object) => Promise<boolean>} send
 * @property {(type: string, fields?: object) => Promise<any>} query
 * @property {() => unknown} refreshCards
 */
/** @typedef {(panel: Panel) => Children} Sheet */
/** @typedef {Lobby & {cards: Cards, show: (sheet: Sheet | null) => void}} Panel `show(null)` closes the sheet. */

export const stylesheets = ["decks/panel.css", "decks/adding.css", "library/key.css"];

const open = pageState("decks sheet", { sheet: /** @type {Sheet | null} */ (null) });

/** @param {Lobby} lobby */
export function decksPanel(lobby) {
  const { cards } = lobby;
  const show = (/** @type {Sheet | null} */ sheet) => open.set({ sheet });
  const panel = cards && { ...lobby, cards, show };
  return h(
    "section",
    { class: "decks panel stack", "aria-label": t("decks.title") },
    languageChoice(lobby),
    panel
      ? [shelves(panel), forSmallDecks(panel), buttons(panel), open.value.sheet?.(panel)]
      : h("p", { class: "hint" }, t("decks.counting")),
    askingAbout,
    effect("close the sheet with the panel", () => open.reset),
  );
}

/**
 * The pack and the topics that this game is dealt from, for the line of settings.
 * @param {Pick<Panel, "room" | "cards">} lobby
 */
export function decksSummary(lobby) {
  const kinds = lobby.cards.advice.supplies.map(({ kind }) => kind);
  const pack = kinds.flatMap((kind) => inPlay(lobby, kind).map((name) => packOf(lobby.cards, name))).find(Boolean);
  return [
    pack && `${t("decks.title")} · ${t(`decks.pack.${pack}`)}`,
    kinds.includes("terms") && topicsInALine(lobby.room),
  ].map((text) => text && h("p", { class: "hint" }, text));
}

/** @param {Lobby} lobby */
function languageChoice({ room, send }) {
  const codes = about.value.languages_by_game[room.game] ?? [];
  if (codes.length < 2) return null;
  const names = new Intl.DisplayNames(language(), { type: "language" });
  return segmented({
    label: t("decks.language"),
    name: "cards-language",
    options: codes.map((code) => ({ value: code, label: languages()[code] ?? names.of(code) })),
    value: room.language,
    onchange: (code) => send("configure", { language: code, decks: inLanguage(room, code) }),
  });
}

/**
 * Only chosen decks and topics can be too small.
 * @param {Panel} panel
 */
function forSmallDecks({ room, send }) {
  if (room.decks.length + room.topics.length === 0 && !room.reuse) return null;
  return /** @type {const} */ (["reuse", "fill_up"]).map((field) =>
    toggle({
      label: t(`decks.${field}`),
      hint: t(`decks.${field}.hint`),
      checked: room[field],
      onchange: (on) => send("configure", { [field]: on }),
    }),
  );
}

/** @param {Panel} panel */
function buttons(panel) {
  const { cards, show, query, refreshCards } = panel;
  const reset = confirmation({
    title: t("decks.reset.title"),
    text: t("decks.reset.text"),
    label: t("decks.reset.confirm"),
    async action() {
      if (await query("get_cards", { forget: true })) toast(t("decks.reset.done"), "good");
      refreshCards();
    },
  });
  const count = cards.put_away;
  const bringBack = confirmation({
    title: t("decks.bring_back.title", { count }),
    text: t("decks.bring_back.text"),
    label: t("decks.bring_back.confirm"),
    async action() {
      if (await query("get_cards", { bring_back: true })) toast(t("decks.bring_back.done"), "good");
      refreshCards();
    },
  });
  const anySeen = cards.advice.supplies.some(({ entries, fresh }) => fresh < entries);
  return h(
    "div",
    { class: "decks__buttons" },
    button({ icon: "plus", onclick: () => addDeck(panel) }, t("decks.add")),
    anySeen && button({ kind: "quiet", icon: "swap", onclick: () => show(reset) }, t("decks.reset")),
    count > 0 &&
      button({ kind: "quiet", icon: "back", onclick: () => show(bringBack) }, t("decks.bring_back", { count })),
  );
}
