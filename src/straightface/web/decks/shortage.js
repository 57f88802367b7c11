import { button } from "../kit/controls.js";
import { banner } from "../kit/notice.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { titleOf } from "./choice.js";

/** @import { Supply } from "../types.js" */

/**
 * Says which decks or how many entries this table lacks, and what can be done about it. Null while there are enough.
 * @param {Pick<import("./index.js").Lobby, "room" | "cards" | "send">} lobby
 */
export function shortage({ room, cards, send }) {
  const gone = room.decks.filter((name) => cards?.gone.includes(name));
  if (gone.length > 0) return goneDecks(gone, { room, send });
  const lacking = cards?.advice.supplies.filter((supply) => supply.missing > 0) ?? [];
  if (!cards || lacking.length === 0) return null;
  const { shorter } = cards.advice;
  const reuseHelps = lacking.some((supply) => supply.missing_with_reuse < supply.missing);
  const isNarrowed = room.topics.length > 0 && lacking.some(({ kind }) => kind === "terms");
  /** @type {(fields: object, label: string) => import("../lib/dom.js").Child} */
  const remedy = (fields, label) =>
    button({ key: label, small: true, onclick: () => send("configure", fields) }, label);
  const action = h(
    "div",
    { class: "remedies" },
    isNarrowed && remedy({ topics: [] }, t("decks.topics.all")),
    reuseHelps && remedy({ reuse: true }, t("decks.reuse")),
    shorter && remedy({ settings: shorter }, t("decks.shorter")),
    !room.fill_up && !isNarrowed && remedy({ fill_up: true }, t("decks.fill_up")),
  );
  const stillLacking = lacking
    .filter((supply) => supply.missing_with_reuse > 0)
    .map((supply) => t(`decks.count.${supply.kind}`, { count: supply.missing_with_reuse }));
  // Just after the tap, the advice is still that without reuse.
  const text = t(room.reuse && !reuseHelps ? "decks.shortage.despite_reuse" : "decks.shortage", {
    missing: list(lacking.flatMap(missingOf)),
  });
  const rest = reuseHelps && stillLacking.length > 0 && t("decks.shortage.with_reuse", { missing: list(stillLacking) });
  return banner(
    { key: "shortage", tone: "bad", action },
    text,
    rest && [" ", h("span", { class: "banner__detail" }, rest)],
  );
}

/**
 * Without a word, the game would be dealt from the built-in deck.
 * @param {string[]} names
 * @param {Pick<import("./index.js").Lobby, "room" | "send">} lobby
 */
function goneDecks(names, { room, send }) {
  const onclick = () => send("configure", { decks: room.decks.filter((name) => !names.includes(name)) });
  return banner(
    { key: "gone", tone: "bad", action: button({ small: true, onclick }, t("decks.gone.drop")) },
    t("decks.gone", { names: list(names.map((name) => titleOf({ name }, room.language))) }),
  );
}

/**
 * A bot's story must have the round's number of secret words, so stories are missed by that number.
 * @param {Supply} supply
 */
function missingOf({ kind, missing, missing_by_words }) {
  if (kind !== "stories") return [t(`decks.count.${kind}`, { count: missing })];
  return Object.entries(missing_by_words).map(([words, count]) =>
    t("decks.with_words", { stories: t("decks.count.stories", { count }), count: Number(words) }),
  );
}
