// The host's say on single answers: a bluff may be also true, or not fit for the screens. Both are on the host's phone.

import { button, toggle } from "../../kit/controls.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { putAwayButton } from "../put-away.js";
import { laughs, named } from "./cast.js";
import { answerAt } from "./tally.js";
import { answerText, recap } from "./turn.js";

/** @import { Match } from "./turn.js" */

/**
 * The answers for which one of the host's switches is on offer.
 * @param {Match} match
 * @param {"accept" | "cover"} ask
 */
const positions = ({ host }, ask) =>
  host?.asks.find(({ name }) => name === ask)?.options.map(({ value }) => Number(value));

/**
 * The host's buttons at the reveal and with the points.
 * @param {Match} match
 * @param {{isTruthOut: boolean}} progress
 */
export function hostButtons(match, progress) {
  const buttons = [rulingsButton(match, progress), progress.isTruthOut && putAwayButton(match, match.table.term)];
  return buttons.some(Boolean) && buttons;
}

/**
 * From the reveal until the points are final. A host who plays is warned that the list tells all.
 * @param {Match} match
 * @param {{isTruthOut: boolean}} progress
 */
function rulingsButton(match, { isTruthOut }) {
  if (match.tv || !positions(match, "accept")) return null;
  const onclick = () => match.host?.openSheet(allBluffs, { pauses: true });
  return button(
    { kind: "quiet", small: true, onclick },
    t(isTruthOut ? "forgery.rulings.open" : "forgery.rulings.early"),
  );
}

/**
 * During a small table's vote, while the TV shows every answer. Nothing here says whose one is.
 * @param {Match} match
 */
export function coverButton(match) {
  if (match.tv || !match.room.tv || !positions(match, "cover")) return null;
  const onclick = () => match.host?.openSheet(answersOnTheTv);
  return button({ kind: "quiet", small: true, icon: "secret", onclick }, t("forgery.cover.open"));
}

/**
 * @param {Match} match
 * @param {() => void} onclose
 */
function allBluffs(match, onclose) {
  const { table, host } = match;
  const votes = (/** @type {number} */ at) => answerAt(match, at).voters?.length ?? 0;
  const rows = positions(match, "accept")
    ?.sort((a, b) => votes(b) - votes(a))
    .map((at) => {
      const answer = answerAt(match, at);
      const isHushed = answer.by?.some((seat) => table.hidden?.includes(seat));
      return h(
        "li",
        { key: at, class: "paper forgery-ruling" },
        answerText(match, answer.text),
        h(
          "p",
          { class: "row" },
          named(match, answer.by),
          t("forgery.rulings.votes", { count: votes(at) }),
          laughs(answer),
        ),
        h(
          "div",
          { class: "forgery-ruling__switches", role: "group", "aria-label": answer.text ?? t("forgery.covered") },
          toggle({
            label: t("forgery.stamp.also_true"),
            checked: Boolean(answer.accepted),
            onchange: () => host?.play("accept", [at]),
          }),
          toggle({
            label: t("forgery.rulings.hide"),
            checked: answer.text === null,
            disabled: isHushed,
            onchange: () => host?.play("cover", [at]),
          }),
        ),
      );
    });
  const actions = button({ kind: "primary", icon: "play", onclick: onclose }, t("pause.resume"));
  return (
    rows &&
    sheet(
      { key: "all bluffs", title: t("forgery.rulings.title"), onclose, actions },
      recap(match),
      h("p", { class: "hint" }, t("forgery.rulings.hint")),
      h("ul", { class: "stack" }, rows),
    )
  );
}

/**
 * @param {Match} match
 * @param {() => void} onclose
 */
function answersOnTheTv(match, onclose) {
  const switches = match.table.answers?.map((text, at) =>
    toggle({ label: answerText(match, text), checked: text === null, onchange: () => match.host?.play("cover", [at]) }),
  );
  return (
    switches &&
    sheet(
      { key: "cover", title: t("forgery.cover.open"), onclose },
      h("p", { class: "hint" }, t("forgery.cover.hint")),
      h("div", { class: "panel stack" }, switches),
    )
  );
}
