// Before the story: the teller picks words, the neighbour a situation, and the teller starts the hourglass.

import { button } from "../../kit/controls.js";
import { chip } from "../../kit/player.js";
import { hourglass } from "../../kit/timer.js";
import { trophy } from "../../kit/trophy.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { audienceBoard } from "../audience.js";
import { languageOf } from "../card-language.js";
import { lastCall } from "../last-call.js";
import { situationCard, wordCard } from "./cards.js";
import { about, faceDown, goOn, ownWords, performer, prize, situation, twoColumns } from "./pieces.js";
import { presenter, remark } from "./presenter.js";
import { askOf, isTeller, languageOfWords, tellsFromDeck } from "./table.js";
import { openAsk, secondThoughts, waitForAll } from "./together.js";
import { turnLayout } from "./turn.js";

/** @import { Ask, NonsenseSettings } from "../../types.js" */
/** @import { Sound } from "../sounds.js" */
/** @import { Match } from "./types.js" */

/** @type {Sound[]} */
const DEAL = [["deal", 0]];
const SITUATIONS = 4;

/** @param {Match} match */
export function wordsStep(match) {
  const { teller, count, together, swapped, trophy: holder } = match.table;
  const ask = openAsk(match);
  if (ask) return pickWords(match, ask);
  if (together) return waitForAll(match);
  const { name } = match.players[teller];
  const line = remark(match);
  return turnLayout(
    match,
    {
      prompt: about(match, teller, "nonsense.words.watch", { count }),
      sounds: DEAL,
      says: match.automatic(teller) && { lead: `${line} ${t("nonsense.words.watch", { name, count })}` },
    },
    h("div", { class: "split" }, performer(match, teller, { status: "waiting" }), faceDown(count)),
    presenter(line) ??
      (holder === teller &&
        h("p", { class: "stage-note" }, trophy(), t(`nonsense.swap.${swapped ? "used" : "may"}`, { name }))),
    match.guest && audienceBoard(match),
  );
}

/**
 * @param {Match} match
 * @param {Ask} ask
 */
function pickWords(match, ask) {
  const { table, figures, me } = match;
  const { count } = table;
  const { choosing, missing, send, clear, inTime } = choice(match, ask);
  const confirm = button(
    { kind: "primary", disabled: missing > 0, onclick: send },
    missing > 0 ? t("nonsense.words.missing", { count: missing }) : t("nonsense.words.confirm", { count }),
  );
  function swap() {
    clear();
    match.play("redraw");
  }
  const { daring, unfound } = figures;
  const hint = me?.own.awkward ? t("nonsense.words.daring", { daring, unfound }) : t("nonsense.words.hint");
  return turnLayout(
    match,
    { prompt: t("nonsense.words.pick", { count }), actions: confirm, sounds: DEAL },
    askOf(match, "redraw") && button({ icon: "swap", onclick: swap }, t("nonsense.swap"), " ", trophy()),
    wordCard(labels(ask), { ...choosing, prize: (index) => prize(match, Number(ask.options[index].value)) }),
    h("p", { class: "hint centred" }, hint),
    inTime,
  );
}

/** @param {Match} match */
export function situationStep(match) {
  const { teller, neighbour, together } = match.table;
  const ask = openAsk(match);
  if (ask) return pickSituation(match, ask);
  if (together) return waitForAll(match);
  const prompt = about(match, neighbour, `nonsense.situation.${isTeller(match) ? "yours" : "watch"}`, {
    teller: chip(match.players[teller]),
  });
  if (isTeller(match)) return turnLayout(match, { prompt, sounds: DEAL }, ownWords(match));
  const names = { name: match.players[neighbour].name, teller: match.players[teller].name };
  return turnLayout(
    match,
    { prompt, sounds: DEAL, says: match.automatic(teller) && { lead: t("nonsense.situation.watch", names) } },
    h("div", { class: "split scheming" }, performer(match, neighbour, { mood: "happy" }), faceDown(SITUATIONS)),
    presenter(remark(match)),
  );
}

/**
 * @param {Match} match
 * @param {Ask} ask
 */
function pickSituation(match, ask) {
  const { choosing, missing, send, inTime } = choice(match, ask);
  const confirm = button(
    { kind: "primary", disabled: missing > 0, onclick: send },
    t(missing > 0 ? "nonsense.situation.missing" : "nonsense.situation.confirm"),
  );
  const { me, players } = match;
  const victim = ((me?.seat ?? 0) + players.length - 1) % players.length;
  return turnLayout(
    match,
    { prompt: about(match, victim, "nonsense.situation.pick"), actions: confirm, sounds: DEAL },
    situationCard(labels(ask), {
      ...choosing,
      lang: languageOf(match, tellsFromDeck(match, victim) ? "stories" : "situations"),
    }),
    inTime,
  );
}

/** @param {Match} match */
export function readyStep(match) {
  const { teller, neighbour, typed, situation: text } = match.table;
  const says = match.automatic(neighbour) && { lead: t("nonsense.ready.line"), quote: text ?? "" };
  /** @type {Sound[]} */
  const sounds = [["flip", 0]];
  const heard = text ?? "";
  if (isTeller(match)) {
    const prompt = t(typed ? "nonsense.ready.type" : "nonsense.ready.tell");
    const actions = goOn(match, "begin", t("nonsense.ready.begin"));
    return turnLayout(match, { prompt, heard, actions, sounds, says }, twoColumns(situation(match), ownWords(match)));
  }
  const reads = match.me?.seat === neighbour && !typed && !says;
  const settings = /** @type {NonsenseSettings} */ (match.room.settings);
  const total = 1000 * (typed ? settings.typing_time : settings.hourglass);
  return turnLayout(
    match,
    { prompt: about(match, teller, `nonsense.ready.${reads ? "read" : "watch"}`), heard, sounds, says },
    h(
      "div",
      { class: "split limelight" },
      performer(match, teller, { mood: "shocked" }),
      situation(match, { large: true }),
      hourglass({ endsAt: null, left: total, total }),
    ),
  );
}

/** @param {Ask} ask */
const labels = (ask) => ask.options.map((option) => option.label);

/**
 * The lines that are marked on a card. One too many unmarks the earliest. `inTime` sends them before a clock runs out.
 * A card can be swapped within a step, so the marks belong to the card.
 * @param {Match} match
 * @param {Ask} ask
 */
function choice(match, ask) {
  const key = labels(ask).join();
  const state = match.state(`choice of ${key}`, { chosen: /** @type {number[]} */ ([]) });
  const { chosen } = state.value;
  /** @param {number} index */
  function pick(index) {
    const others = chosen.filter((other) => other !== index);
    state.set({ chosen: others.length < chosen.length ? others : [...others, index].slice(-ask.most) });
  }
  async function send() {
    const values = state.value.chosen.map((index) => ask.options[index].value);
    if ((await match.play(ask.name, values)) && ask.optional) secondThoughts(match).reset();
  }
  const missing = ask.least - chosen.length;
  const inTime = missing === 0 && !match.room.paused && lastCall(match, send);
  return { choosing: { key, chosen, pick, lang: languageOfWords(match) }, missing, send, clear: state.reset, inTime };
}
