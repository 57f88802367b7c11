// The choice of topics, folded away under the decks of terms. With none ticked, all are dealt.

import { topicsInALine } from "../games/topics.js";
import { button } from "../kit/controls.js";
import { icon } from "../kit/icon.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { redraw } from "../lib/state.js";

/** @param {import("./index.js").Panel} panel */
export function topicChoice({ room, cards, send }) {
  const counts = new Map(Object.entries(cards.advice.topics));
  if (counts.size < 2 && room.topics.length === 0) return null;
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const choose = (/** @type {string[]} */ topics) => send("configure", { topics }).then(redraw);
  // A chosen topic is listed even when its last term has gone, so that it can be unticked.
  const boxes = [...new Set([...counts.keys(), ...room.topics])].sort(compare).map((topic) => {
    const checked = room.topics.includes(topic);
    const onchange = () => choose(checked ? room.topics.filter((other) => other !== topic) : [...room.topics, topic]);
    return h(
      "label",
      { key: topic, class: ["topic", checked && "is-chosen"] },
      h("input", { class: "over-picture", type: "checkbox", checked, onchange }),
      icon(checked ? "check" : "plus"),
      h("span", null, h("bdi", null, topic), " ", h("small", null, `(${counts.get(topic) ?? 0})`)),
    );
  });
  return h(
    "details",
    { class: "topics" },
    h("summary", null, topicsInALine(room) ?? t("decks.topics.choose")),
    h("p", { class: "hint" }, t("decks.topics.hint")),
    h("div", { class: "topics__list" }, boxes),
    button({ small: true, disabled: room.topics.length === 0, onclick: () => choose([]) }, t("decks.topics.all")),
  );
}
