// A shelf for each kind of card that the game uses, with its decks to tick.

import { button, iconButton } from "../kit/controls.js";
import { drawing, shape } from "../kit/drawing.js";
import { icon } from "../kit/icon.js";
import { toast } from "../kit/notice.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { redraw } from "../lib/state.js";
import { withdrawnBanner } from "../library/locking.js";
import { libraryAddress } from "../library/places.js";
import { deleteDeck } from "./api.js";
import { borrowed, choosing, inPlay, MOST_CHOSEN, OWN, onOffer, titleOf } from "./choice.js";
import { confirmation } from "./confirmation.js";
import { downloadDeck } from "./download.js";
import { packOf, withoutPacks, withPack } from "./packs.js";
import { pile } from "./pile.js";
import { topicChoice } from "./topics.js";

/** @import { Children } from "../games/game.js" */
/** @import { DeckInfo, Supply } from "../types.js" */
/** @import { Panel } from "./index.js" */

/** @param {Panel} panel */
export function shelves(panel) {
  return [withdrawnBanner(), panel.cards.advice.supplies.map((supply) => shelf(panel, supply)), unknown(panel)];
}

/**
 * @param {Panel} panel
 * @param {Supply} supply
 */
function shelf(panel, supply) {
  const { kind } = supply;
  const { room } = panel;
  const playing = inPlay(panel, kind);
  const boxes = onOffer(panel)
    .filter((deck) => deck.kind === kind)
    .map((deck) => {
      const checked = playing.includes(deck.name);
      const pack = packOf(panel.cards, deck.name);
      if (pack) return packBox(panel, pack, deck, checked);
      const names = checked ? playing.filter((name) => name !== deck.name) : [...playing, deck.name];
      const onchange = () => choose(panel, choosing(panel, kind, names));
      const count = contents(deck);
      const isBorrowed = borrowed(panel).includes(deck);
      const caption = isBorrowed ? t("decks.borrowed", { entries: count }) : count;
      const own = deck.name.startsWith(OWN) && !isBorrowed;
      return box(
        { key: deck.name, title: titleOf(deck, room.language), caption, checked, onchange },
        own && tools(panel, deck),
      );
    });
  return h(
    "fieldset",
    { key: kind, class: ["shelf", `shelf--${kind}`] },
    h("legend", { class: "label" }, t(`decks.kind.${kind}`)),
    boxes,
    freshness(supply, kind === "terms" && Object.keys(panel.cards.advice.fresh_by_half).length > 0),
    supply.missing > 0 && h("p", { class: "shelf__missing" }, t("decks.missing", { count: supply.missing })),
    kind === "terms" && topicChoice(panel),
  );
}

/**
 * @param {Panel} panel
 * @param {string} pack
 * @param {DeckInfo} deck
 * @param {boolean} checked
 */
function packBox(panel, pack, deck, checked) {
  const onchange = () => choose(panel, checked ? withoutPacks(panel) : withPack(panel, pack));
  const caption = t(`decks.pack.${pack}.line`, { entries: contents(deck) });
  return box({ key: deck.name, title: t(`decks.pack.${pack}`), caption, checked, onchange });
}

/** @param {DeckInfo} deck */
function contents(deck) {
  const count = t(`decks.count.${deck.kind}`, { count: deck.entries });
  return deck.language
    ? `${count} (${new Intl.DisplayNames(language(), { type: "language" }).of(deck.language)})`
    : count;
}

/**
 * @param {Supply} supply
 * @param {boolean} halved Whether it counts only the chosen half.
 */
function freshness({ entries, fresh, missing }, halved) {
  const share = missing > 0 ? entries / (entries + missing) : fresh / (entries || 1);
  const text = t(fresh === entries ? "decks.all_fresh" : "decks.fresh", { fresh, count: entries });
  return h(
    "p",
    { class: ["freshness", missing > 0 && "is-short"], vars: { share } },
    halved ? t("decks.this_side", { freshness: text }) : text,
  );
}

/**
 * Chosen decks that the server has not described: deleted ones, or those that another device has only just ticked.
 * @param {Panel} panel
 */
function unknown(panel) {
  const { room } = panel;
  const boxes = room.decks
    .filter((name) => !onOffer(panel).some((deck) => deck.name === name))
    .map((name) => {
      const onchange = () => choose(panel, without(room.decks, name));
      return box({ key: name, title: titleOf({ name }, room.language), checked: true, onchange });
    });
  const legend = h("legend", { class: "label" }, t("decks.also_chosen"));
  return boxes.length > 0 && h("fieldset", { class: "shelf" }, legend, boxes);
}

/**
 * @param {{key: string, title: string, caption?: string, checked: boolean, onchange: () => void}} options
 * @param {Children} [tools]
 */
function box({ key, title, caption, checked, onchange }, tools) {
  return h(
    "div",
    { key, class: ["deck-box", checked && "is-chosen"] },
    h(
      "label",
      null,
      h("input", { class: "over-picture", type: "checkbox", checked, onchange }),
      h(
        "span",
        { class: "deck-box__pile" },
        pile(),
        checked && h("span", { class: "badge badge--done" }, icon("check")),
      ),
      h("span", { class: "deck-box__title" }, h("bdi", null, title), " ", h("small", null, caption)),
    ),
    tools,
  );
}

/**
 * @param {Panel} panel
 * @param {string[]} decks
 */
function choose({ room, send }, decks) {
  if (decks.length > MOST_CHOSEN) toast(t("decks.too_many", { count: MOST_CHOSEN }), "bad");
  else if (String(decks) === String(room.decks)) toast(t("decks.last_one"));
  else return send("configure", { decks }).then(redraw);
  return redraw();
}

/**
 * @param {Panel} panel
 * @param {DeckInfo} deck
 */
function tools({ room, send, show, refreshCards }, deck) {
  const name = titleOf(deck, room.language);

  async function action() {
    const { error } = await deleteDeck(name);
    if (error) toast(error, "bad");
    else if (room.decks.includes(deck.name)) await send("configure", { decks: without(room.decks, deck.name) });
    refreshCards();
  }

  const label = t("decks.delete", { name });
  const title = t("decks.delete.title", { name });
  const question = confirmation({ title, text: t("decks.delete.text"), label: t("decks.delete.confirm"), action });
  return h(
    "span",
    { class: "deck-box__tools" },
    iconButton("pencil", t("library.edit", { name }), { href: libraryAddress(name), target: "_blank" }),
    iconButton("download", t("decks.download", { name }), { onclick: () => downloadDeck(name) }),
    button(
      { kind: "quiet", class: "button--icon", "aria-label": label, title: label, onclick: () => show(question) },
      drawing([24, 24], { class: "icon" }, shape("M3 6h18M9 6V3h6v3M5 6l2 15h10l2-15M12 11v6")),
    ),
  );
}

/** @type {(names: string[], name: string) => string[]} */
const without = (names, name) => names.filter((other) => other !== name);
