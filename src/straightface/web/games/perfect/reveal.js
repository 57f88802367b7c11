// A drum roll, the truth, and then each bluff: who fell for it, who played it, and what it really means.
// A quick reveal begins with the flops instead, and ends with the truth.

import { card, flipCard } from "../../kit/card.js";
import { stamp } from "../../kit/effects.js";
import { chip } from "../../kit/player.js";
import { tile } from "../../kit/tile.js";
import { h } from "../../lib/dom.js";
import { rich, richList, t } from "../../lib/i18n.js";
import { BEAT, currentBeat, entering, metronome, skipBeats } from "./beats.js";
import { inCardLanguage, lettering, UNIT } from "./cards.js";
import { bluffCast, truthCast } from "./cast.js";
import { cueCard } from "./cue-card.js";
import { theFlops } from "./flops.js";
import { caption } from "./show.js";
import { answerSide, questionSide } from "./sides.js";
import { suspense } from "./suspense.js";
import { flopsOnShow, fooledBy, lastRevealed } from "./tally.js";
import { closingButtons, isLeading, ownVote, turnLayout } from "./turn.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { PerfectRevealed } from "../../types.js" */
/** @import { Match } from "./turn.js" */

/** @param {Match} match */
const commentates = (match) => isLeading(match) && !match.shared;

/** @param {Match} match */
export function reveal(match) {
  const shown = lastRevealed(match.table);
  if (!shown) return suspense(match);
  const flops = flopsOnShow(match.table);
  const { prompt, heard, stage } = flops.length > 0 ? theFlops(match, flops) : oneCard(match, shown);
  return turnLayout(
    match,
    {
      look: "reveal",
      class: shown.by !== null && commentates(match) && "has-commentary",
      prompt,
      heard,
      actions: closingButtons(match, t(`perfect.reveal.button.${nextUp(match)}`)),
      onclick: () => skipBeats(match),
    },
    stage,
    metronome(match),
  );
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} shown
 */
function oneCard(match, shown) {
  const { prompt, heard, stage } = shown.by === null ? theTruth(match, shown) : aBluff(match, shown, shown.by);
  const quip = caption(match, { wanted: true });
  // The truth has no other side to wait for.
  const isPending = currentBeat(match) < (shown.by === null ? BEAT.really : BEAT.quip);
  return {
    prompt,
    heard: [shown.letter, ": ", inCardLanguage(match, shown[answerSide(match.table)]), ". ", heard],
    stage: [stage, quip && h("div", { class: ["perfect-quip", isPending && "is-pending"] }, quip)],
  };
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} truth
 */
function theTruth(match, truth) {
  return {
    prompt: truthHeadline(match, truth),
    heard: inCardLanguage(match, truth[questionSide(match.table)]),
    stage: [h("div", { class: "perfect-exhibit" }, truthCard(match, truth)), truthCast(match, truth)],
  };
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} shown
 * @param {number} by
 */
function aBluff(match, shown, by) {
  const lines = commentary(match, shown, by);
  const cues = () => lines.map(({ beat, line }) => h("p", { class: entering(match, beat) }, line));
  return {
    prompt: bluffHeadline(match, shown, by),
    heard: lines.map(({ beat, line }) => beat <= currentBeat(match) && h("span", null, line, " ")),
    stage: [
      commentates(match) && cueCard(match, { spell: false, class: "perfect-commentary" }, cues()),
      h(
        "div",
        { class: ["perfect-exhibit", currentBeat(match) >= BEAT.really && "is-exposed"] },
        bluffCards(match, shown),
      ),
      bluffCast(match, shown, by),
    ],
  };
}

/** @param {Match} match */
function nextUp({ table, players }) {
  const hidden = players.length - (table.revealed?.length ?? 0);
  return (table.quick_reveal ? ["points", "truth", "last"] : ["points", "last"])[hidden] ?? "bluff";
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} truth
 */
function truthHeadline(match, truth) {
  if (commentates(match)) return t("perfect.reveal.lead.truth");
  const vote = ownVote(match);
  if (vote === truth.letter) return t("perfect.reveal.truth.found");
  return rich(vote ? "perfect.reveal.truth.missed" : "perfect.reveal.truth", { letter: tile(truth.letter) });
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} shown
 * @param {number} by
 */
function bluffHeadline(match, shown, by) {
  if (commentates(match)) return t("perfect.reveal.lead.bluff");
  if (currentBeat(match) < BEAT.author) return rich("perfect.reveal.who", { letter: tile(shown.letter) });
  const count = fooledBy(shown).length;
  if (match.me?.seat === by) return t(count ? "perfect.reveal.bluff.yours" : "perfect.reveal.bluff.flop", { count });
  const name = chip(match.players[by]);
  return rich(ownVote(match) === shown.letter ? "perfect.reveal.bluff.fell" : "perfect.reveal.bluff", { name });
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} truth
 */
function truthCard(match, truth) {
  return turnedOver(
    match,
    truth,
    lettering(match, "term", truth.term),
    lettering(match, "explanation", truth.explanation),
  );
}

/**
 * The side that was played and, sliding out from under it, the side that nobody heard.
 * @param {Match} match
 * @param {PerfectRevealed} shown
 */
function bluffCards(match, shown) {
  const [played, unheard] = [answerSide(match.table), questionSide(match.table)];
  return [
    turnedOver(match, shown, lettering(match, played, shown[played])),
    card(
      {
        label: t(`perfect.reveal.really.${unheard}`),
        class: ["perfect-really", entering(match, BEAT.really)],
        ...UNIT,
      },
      lettering(match, unheard, shown[unheard]),
    ),
  ];
}

/**
 * @param {Match} match
 * @param {PerfectRevealed} shown
 * @param {...Child} text
 */
function turnedOver(match, { letter, by }, ...text) {
  const verdict = by === null ? "true" : "bluff";
  const isStamped = by === null || currentBeat(match) >= BEAT.author;
  const look = {
    band: match.table.half,
    label: by !== null && setUp(match),
    large: true,
    tile: [tile(letter), " "],
    stamp: isStamped && stamp(verdict, t(`perfect.stamp.${verdict}`)),
  };
  const hasTerm = by !== null && questionSide(match.table) === "term";
  const looks = [`perfect-verdict perfect-verdict--${verdict}`, isStamped && "is-stamped", hasTerm && "has-term"];
  return flipCard({ class: looks }, card({ ...look, ...UNIT }, text));
}

/**
 * The question that the bluff was meant to answer.
 * @param {Match} match
 */
function setUp(match) {
  const question = inCardLanguage(match, match.table.prompt);
  return h(
    "span",
    { class: `perfect-set-up perfect-set-up--${questionSide(match.table)}` },
    question,
    "\u00a0=\u00a0? ",
  );
}

/**
 * What Mr. Perfect says of a bluff, a line on each beat.
 * @param {Match} match
 * @param {PerfectRevealed} shown
 * @param {number} by
 * @returns {{beat: number, line: Child}[]}
 */
function commentary(match, shown, by) {
  const { table, players } = match;
  const side = questionSide(table);
  const named = (/** @type {number} */ seat) => h("bdi", null, players[seat].name);
  const fooled = fooledBy(shown);
  const question = inCardLanguage(match, table.prompt);
  const fell = { names: richList(fooled.map(named)), count: fooled.length, question };
  const text = inCardLanguage(match, shown[side]);
  return [
    { beat: BEAT.voters, line: rich(`perfect.reveal.script.${fooled.length ? `fell.${side}` : "nobody"}`, fell) },
    { beat: BEAT.author, line: rich("perfect.reveal.script.by", { name: named(by) }) },
    { beat: BEAT.really, line: rich(`perfect.reveal.script.really.${side}`, { text }) },
  ];
}
