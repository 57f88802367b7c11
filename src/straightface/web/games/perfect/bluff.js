// The die lands, Mr. Perfect reads the question, and each Bluffer hands in a card.

import { card, cardBack } from "../../kit/card.js";
import { character, colourClass } from "../../kit/character.js";
import { stamp } from "../../kit/effects.js";
import { icon } from "../../kit/icon.js";
import { chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { withMoreBelow } from "../more-below.js";
import { waitingFor } from "../waiting.js";
import { bothSides, inCardLanguage, questionCard } from "./cards.js";
import { choice } from "./choice.js";
import { aloud, cueCard, hushed } from "./cue-card.js";
import { die } from "./die.js";
import { caption } from "./show.js";
import { answerSide, questionSide } from "./sides.js";
import { bluffer, bluffers, isLeading, turnLayout, urging } from "./turn.js";

/** @import { PerfectOwn } from "../../types.js" */
/** @import { Match } from "./turn.js" */

/** @param {Match} match */
export function bluff(match) {
  const me = bluffer(match);
  if (me) return choosing(match, me.own);
  return isLeading(match) ? asking(match) : watching(match);
}

/**
 * @param {Match} match
 * @param {PerfectOwn} own
 */
function choosing(match, { hand, bluff: played = null }) {
  const { picked, idle, settled, pick, confirmButton } = choice(match, "bluff", played);
  const question = inCardLanguage(match, match.table.prompt);
  const cards = hand.map((face, at) =>
    card(
      {
        order: at,
        tile: h("span", { class: "perfect-tick" }, at === picked && icon("check")),
        selected: at === picked,
        dimmed: settled && at !== picked,
        stamp: at === played && stamp("note", t("perfect.bluff.played")),
        onclick: () => pick(at),
      },
      bothSides(match, face, answerSide(match.table)),
    ),
  );
  return turnLayout(
    match,
    {
      look: "choose",
      prompt: played === null ? t("perfect.bluff.pick") : waitingFor(match),
      heard: played === null && inCardLanguage(match, match.table.prompt),
      actions: confirmButton(),
      layoutClass: idle && "is-idle",
    },
    h("div", { class: "perfect-lead" }, caption(match), tossed(match), questionCard(match, { large: true })),
    h(
      "div",
      { class: "stack perfect-choices" },
      h("h2", null, rich(`perfect.hand.${questionSide(match.table)}`, { question, count: hand.length })),
      withMoreBelow(match, h("div", { class: "perfect-hand", role: "group", "aria-label": t("perfect.hand") }, cards)),
      extraCard(match),
    ),
  );
}

/** @param {Match} match */
function asking(match) {
  const { table } = match;
  const side = questionSide(table);
  const secret = !match.shared && match.me?.own.card;
  return turnLayout(
    match,
    { look: "ask", prompt: t(`perfect.bluff.lead.${side}`) },
    h(
      "div",
      { class: "stack" },
      tossed(match),
      cueCard(match, { large: true, spell: side === "term" }, aloud(match, side, table.prompt ?? "")),
      secret && hushed(match, answerSide(table), secret[answerSide(table)]),
    ),
    h("div", { class: "perfect-lead" }, handedIn(match), extraCard(match)),
  );
}

/** @param {Match} match */
function watching(match) {
  return turnLayout(
    match,
    {
      look: "question",
      prompt: urging(match, t("perfect.bluff.watch")),
      heard: inCardLanguage(match, match.table.prompt),
    },
    rolled(match),
    questionCard(match, { large: true }),
    match.tv && extraCard(match),
    h("div", { class: "perfect-lead" }, caption(match), handedIn(match)),
  );
}

/**
 * The die and what it means, for those who watch.
 * @param {Match} match
 */
export function rolled(match) {
  const meaning = h("p", null, t(`perfect.rolled.${questionSide(match.table)}`));
  return h(
    "div",
    { class: "perfect-rolled" },
    die(match.table.roll ?? null),
    h("div", { class: "perfect-rolled__meaning" }, meaning, !match.tv && extraCard(match)),
  );
}

/**
 * For those who have something to do, the die lands where the question will lie, and makes way for it.
 * @param {Match} match
 */
const tossed = ({ table }) => h("div", { class: "perfect-toss" }, die(table.roll ?? null));

/**
 * What a plus on the die brings.
 * @param {Match} match
 */
function extraCard({ table, players, me }) {
  if (!table.roll?.endsWith("+")) return null;
  const name = chip(players[table.perfect], { mood: "happy" });
  const extra = me?.seat === table.perfect ? t("perfect.extra.yours") : rich("perfect.extra.theirs", { name });
  return h("p", { class: "perfect-extra" }, h("span", { class: "perfect-extra__card" }), h("span", null, extra));
}

/**
 * Each Bluffer's place, which shows their face until their card covers it.
 * @param {Match} match
 */
function handedIn(match) {
  const { players, waiting } = match;
  const seats = bluffers(match);
  const label = t("perfect.bluff.count", { count: seats.length - waiting.length, places: seats.length });
  const place = (/** @type {number} */ seat) =>
    h(
      "div",
      { class: ["perfect-pile__place", colourClass(players[seat].colour)] },
      waiting.includes(seat) ? character(players[seat].colour) : cardBack(),
    );
  return h("div", { class: "perfect-pile", role: "img", "aria-label": label }, seats.map(place));
}
