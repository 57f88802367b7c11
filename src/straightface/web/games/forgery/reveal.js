// The reveal, scene by scene. A bluff and the truth look alike until their verdict: first the answer, then the faces of
// those who picked it, and last whose it was.

import { card, term } from "../../kit/card.js";
import { stamp } from "../../kit/effects.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { languageOf } from "../card-language.js";
import { isCrowd } from "../ranking.js";
import { soundEffect } from "../sounds.js";
import { authors, faces, laughs, named, spoken } from "./cast.js";
import { headline, outcome } from "./headlines.js";
import { reports } from "./report.js";
import { hostButtons } from "./rulings.js";
import { answerAt, gainFor, verdictOn } from "./tally.js";
import { BEAT, moment } from "./timetable.js";
import { answerText, turnLayout } from "./turn.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Cue } from "../../lib/sound.js" */
/** @import { ForgeryRevealed as Answer, ForgeryScene } from "../../types.js" */
/** @import { Match } from "./turn.js" */
/** @typedef {{prompt: Child, heard: Child, stage: Child}} Staging */

/** @type {Record<ForgeryScene["act"], (Cue | null)[]>} By beat. */
const SOUNDS = {
  flops: ["deal", null, null],
  decoys: ["deal", "bluff", null],
  funniest: ["flip", "lockIn", "points"],
  bluff: ["flip", "drumroll", "bluff"],
  truth: ["flip", "drumroll", "truth"],
};

/** Of a pile on the TV, by its number of cards. */
const COLUMNS = [0, 1, 1, 3, 2, 3, 3];
/** The share of its scene in which a pile is dealt. The rest is for reading the last card. */
const DEALING = 0.7;

/** @param {Match} match */
export function reveal(match) {
  const { number, scene, beat, metronome } = moment(match);
  const answers = scene.answers.map((at) => answerAt(match, at));
  const isPile = scene.act === "flops" || scene.act === "decoys";
  const { prompt, heard, stage } = isPile ? pile(match, scene, answers) : exhibit(match, scene.act, answers[0], beat);
  const cue = SOUNDS[scene.act][beat];
  const isTruthOut = scene.act === "truth" && beat === BEAT.verdict;
  const toCome = (match.table.scenes ?? []).slice(beat === BEAT.verdict ? number + 1 : number);
  return turnLayout(
    match,
    {
      look: isPile ? "pile" : "exhibit",
      spans: `${match.step} ${number}`,
      hidesRail: true,
      layoutClass: isCrowd(match.players) && "from-the-top", // or a report would move the stage when it comes
      prompt,
      heard,
      actions: hostButtons(match, { isTruthOut }),
    },
    stage,
    reports(match, { vote: isTruthOut, except: toCome.flatMap((later) => later.answers) }),
    cue && soundEffect(match, `${number} ${beat}`, [[cue, 0]]),
    metronome,
  );
}

/**
 * The bluffs that fooled nobody, or the decoys that somebody picked, dealt one after the other.
 * @param {Match} match
 * @param {ForgeryScene} scene
 * @param {Answer[]} answers
 * @returns {Staging}
 */
function pile(match, { act, seconds }, answers) {
  const cards = answers.map((answer, order) => {
    const footer = [
      h("span", { class: "label" }, t(act === "flops" ? "forgery.reveal.flop_by" : "forgery.reveal.believed_by")),
      act === "flops" ? named(match, answer.by) : named(match, answer.voters, "shocked"),
    ];
    const mark = act === "decoys" || answer.accepted ? verdictStamp(answer) : laughs(answer);
    return h("li", null, card({ order, footer, stamp: mark }, answerText(match, answer.written ?? answer.text)));
  });
  const columns = COLUMNS[answers.length] ?? 4;
  const stagger = `${(DEALING * seconds) / answers.length}s`;
  return {
    prompt: t(`forgery.reveal.${act}`, { count: answers.length }),
    heard: answers.map((answer) => [answerText(match, answer.text), spoken(match, answer.by ?? answer.voters), ". "]),
    stage: h("ul", { class: ["forgery-pile", answers.length > 4 && "is-full"], vars: { columns, stagger } }, cards),
  };
}

/**
 * One answer in the spotlight.
 * @param {Match} match
 * @param {ForgeryScene["act"]} act
 * @param {Answer} answer
 * @param {number} beat
 * @returns {Staging}
 */
function exhibit(match, act, answer, beat) {
  const isJudged = beat === BEAT.verdict;
  const isRight = act === "truth" || Boolean(answer.accepted);
  const mood = isJudged ? (isRight ? "happy" : "shocked") : "straight";
  const pendingUntil = (/** @type {number} */ first) => beat < first && "is-pending";
  const isShared = (answer.by ?? match.table.knew ?? []).length > 1;
  const gain = isJudged && isRight ? match.figures.truth * match.table.worth : 0;
  return {
    prompt: isJudged
      ? headline(match, act, answer)
      : t(act === "funniest" ? "forgery.reveal.funniest" : "forgery.reveal.who"),
    heard: isJudged ? outcome(match, answer) : answerText(match, answer.text),
    stage: [
      exhibitCard(match, answer, beat),
      h(
        "div",
        { class: ["forgery-voters", pendingUntil(BEAT.voters)] },
        act === "funniest" && !answer.voters ? laughs(answer, true) : faces(match, answer, mood, gain),
      ),
      h(
        "div",
        { class: ["forgery-byline", isShared && "is-shared", pendingUntil(BEAT.verdict)] },
        act === "truth" ? knewIt(match) : authors(match, answer, gainFor(match, answer)),
      ),
    ],
  };
}

/**
 * @param {Match} match
 * @param {Answer} answer
 * @param {number} beat
 */
function exhibitCard(match, answer, beat) {
  const { table, room } = match;
  const isJudged = beat === BEAT.verdict;
  const original = answer.kind === "truth" ? table.explanation : answer.written;
  return card(
    {
      class: ["forgery-exhibit", beat === BEAT.answer && "is-alone", isJudged && `is-judged is-${verdictOn(answer)}`],
      large: true,
      stamp: isJudged && verdictStamp(answer),
    },
    term(table.term ?? "", { lang: languageOf({ room }, "terms") }),
    answerText(match, (isJudged && original) || answer.text),
    isJudged && h("span", { class: "forgery-exhibit__laughs" }, laughs(answer)),
  );
}

/** @param {Answer} answer */
function verdictStamp(answer) {
  const verdict = verdictOn(answer);
  return stamp(verdict === "true" || verdict === "also_true" ? "true" : "bluff", t(`forgery.stamp.${verdict}`));
}

/** @param {Match} match */
function knewIt(match) {
  const { knew } = match.table;
  return knew && [stamp("note", t("forgery.stamp.knew")), named(match, knew, "happy")];
}
