// Everybody writes a bluff. The phone is a card to write on, with the term and the time in view above the keyboard.

import { term } from "../../kit/card.js";
import { button, field } from "../../kit/controls.js";
import { stamp } from "../../kit/effects.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { languageOf } from "../card-language.js";
import { remarkLine } from "../remarks.js";
import { topicsInALine } from "../topics.js";
import { passOnButton } from "./holder.js";
import { saying, whileWriting } from "./presenter.js";
import { sheetOf } from "./sheet.js";
import { askOf, lookingOn, termInLine, thinkingSounds, timeLeft, turnLayout, whoIsMissing } from "./turn.js";

/** @import { Match } from "./turn.js" */
/** @typedef {NonNullable<Match["me"]>} Me */
/** @typedef {ReturnType<typeof sheetOf>} Sheet */

/** From so few on, the characters that are left are counted. */
const NEARLY_FULL = 20;

/** @param {Match} match */
export function write(match) {
  if (match.me) return writing(match, match.me);
  if (!match.guest) return lookingOn(match, t("forgery.write.call"), saying(whileWriting(match)));
  return lookingOn(
    match,
    t("forgery.write.guest"),
    h("p", { class: "centred" }, t("forgery.says.guest")),
    onScores(match),
  );
}

/**
 * A phone that waits has no use for a tip.
 * @param {Match} match
 */
function onScores(match) {
  return saying(remarkLine(match, match.table.remark));
}

/**
 * @param {Match} match
 * @param {Me} me
 */
function writing(match, me) {
  const sheet = sheetOf(match, me);
  const isNeeded = match.waiting.includes(me.seat);
  const handIn = button(
    { kind: "primary", onclick: sheet.handIn },
    t(isNeeded ? "forgery.write.hand_in" : "forgery.write.change"),
  );
  const borrow = button({ icon: "swap", small: true, onclick: sheet.borrow }, t("forgery.write.borrow"));
  const isStuck = askOf(match, "borrow") && !sheet.text.trim(); // a loan would replace what is typed
  return turnLayout(
    match,
    {
      look: "write",
      layoutClass: "from-the-top",
      prompt: isNeeded ? t("forgery.write.prompt") : whoIsMissing(match),
      heard: isNeeded && termInLine(match),
    },
    card(match, me, sheet),
    h("div", { class: "forgery-desk" }, isStuck && borrow, sheet.isHandedIn ? passOnButton(match) : handIn),
    sheet.isHandedIn && onScores(match),
    sheet.saving,
    thinkingSounds(match),
  );
}

/**
 * @param {Match} match
 * @param {Me} me
 * @param {Sheet} sheet
 */
function card(match, me, sheet) {
  const { table, room } = match;
  const topics = topicsInALine(room); // or a bluff on another subject would give itself away
  const mark = sheet.isHandedIn && stamp("note", t(me.own.borrowed ? "forgery.stamp.borrowed" : "forgery.stamp.in"));
  return h(
    "div",
    { class: "paper forgery-sheet" },
    h(
      "div",
      { class: "forgery-sheet__head" },
      term(table.term ?? "", { lang: languageOf(match, "terms") }),
      timeLeft(match),
    ),
    topics && h("p", { class: "hint" }, topics),
    field({
      label: t("forgery.write.label"),
      name: "bluff",
      rows: 3,
      value: sheet.text,
      lang: room.language,
      dir: "auto",
      placeholder: t("forgery.write.placeholder"),
      autocapitalize: "none",
      enterkeyhint: "done",
      hint: hint(match, me, sheet),
      error: sheet.fault,
      mount: (input) => me.own.bluff === undefined && input.focus({ preventScroll: true }),
      oninput: (event) => sheet.type(event.target.value),
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        sheet.handIn();
      },
    }),
    mark && h("span", { class: "card__stamp" }, mark),
  );
}

/**
 * @param {Match} match
 * @param {Me} me
 * @param {Sheet} sheet
 */
function hint({ figures, table }, { own }, { left, isHandedIn }) {
  if (isHandedIn && own.borrowed)
    return t("forgery.write.borrowed", { less: figures.borrowed * table.worth, more: figures.bluff * table.worth });
  if (isHandedIn) return t("forgery.write.in");
  if (left <= NEARLY_FULL) return t("forgery.write.left", { count: left });
  return t(own.bluff === undefined ? "forgery.write.style" : "forgery.write.changed");
}
