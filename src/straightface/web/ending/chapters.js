// What follows the podium. A chapter with nothing to tell is left out.

import { bestGuests } from "../games/audience.js";
import { isCrowd } from "../games/ranking.js";
import { card, explanation, term } from "../kit/card.js";
import { character } from "../kit/character.js";
import { button } from "../kit/controls.js";
import { circle, drawing, shape } from "../kit/drawing.js";
import { score } from "../kit/effects.js";
import { avatar, chip } from "../kit/player.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { bluffCards } from "./bluffs.js";
import { chart } from "./chart.js";
import { everyPlace } from "./crowd.js";
import { whoFooledWhom } from "./fooled.js";
import { places } from "./podium.js";

/** @import { Children, Player, Summary } from "../games/game.js" */
/** @import { Entry, Evening } from "./evening.js" */
/** @import { Finale } from "./index.js" */
/** @typedef {{name: string, title: Children, draw: () => Children}} Chapter The TV draws one at a time. */

const BANDS = /** @type {const} */ (["blue", "red", "green", "yellow"]);
/** An award that more would share is no distinction: two, or a quarter of a crowd. */
const MOST_HOLDERS = 2;
const NAMED_HOLDERS = 3;
/** How much of the glossary is shown at a time. */
const HANDFUL = 6;
/** The characters who peep over the audience's board. */
const CROWD = [5, 4, 1, 6, 7, 3];

/**
 * @param {Finale} match
 * @param {Evening | null} evening Null until the records have arrived.
 * @param {number} [lap] How often the TV has been through its pages.
 * @returns {Chapter[]}
 */
export function chapters(match, evening, lap = 0) {
  if (!evening) return [];
  const { history, fooled, glossary, bluffs } = evening;
  const { players, seats: own } = match;
  const awards = evening.awards.filter(({ seats }) => seats.length <= Math.max(MOST_HOLDERS, players.length / 4));
  const standings = places(match.table, evening.tiebreaks);
  const ranking = standings.flatMap((place) => place.seats);
  const drawers = {
    bluffs: bluffs.length > 0 && (() => bluffCards(match, bluffs, lap)),
    awards: awards.length > 0 && (() => awardCards(awards, match)),
    places: match.tv && isCrowd(players) && match.table.scores.some(Boolean) && (() => everyPlace(match, standings)),
    chart: history.length > 1 && history.flat().some(Boolean) && (() => chart(history, players, ranking, own)),
    fooled: fooled.flat().some(Boolean) && (() => whoFooledWhom(fooled, players, own)),
    audience: bestGuests(match).length > 0 && (() => audienceBoard(match)),
    glossary: glossary.length > 0 && (() => (match.tv ? wordCards(glossary, lap) : wordList(match, glossary))),
  };
  return Object.entries(drawers).flatMap(([name, draw]) =>
    draw ? { name, title: t(`ending.${name}.title`), draw } : [],
  );
}

/**
 * @param {Summary["awards"]} awards
 * @param {Finale} match
 */
function awardCards(awards, { players, seats: own }) {
  const cards = awards.map(({ title, reason, seats, mood = "happy" }, order) => {
    const ownFirst = [...seats].sort((a, b) => Number(own.includes(b)) - Number(own.includes(a)));
    return card(
      { band: BANDS[order % BANDS.length], label: title, order, class: "award", role: "listitem" },
      rosette(),
      holders(
        ownFirst.map((seat) => players[seat]),
        mood,
      ),
      explanation(reason),
    );
  });
  return h("div", { class: "awards", role: "list" }, cards);
}

/**
 * @param {Player[]} players
 * @param {import("../kit/character.js").Mood} mood
 */
function holders(players, mood) {
  if (players.length > MOST_HOLDERS) return manyHolders(players, mood);
  const large = players.length === 1;
  return h(
    "div",
    { class: "row award__holders" },
    players.map(({ name, colour }) => avatar({ name, colour }, { mood, large })),
  );
}

/**
 * A few by name, and the others by their characters.
 * @param {Player[]} players
 * @param {import("../kit/character.js").Mood} mood
 */
function manyHolders(players, mood) {
  const others = players.slice(NAMED_HOLDERS);
  const label = list(others.map(({ name }) => name));
  const faces = others.map(({ colour }) => character(colour, mood));
  return h(
    "div",
    { class: "row award__holders award__holders--many" },
    players.slice(0, NAMED_HOLDERS).map(({ name, colour }) => chip({ name, colour }, { mood })),
    others.length > 0 && h("span", { class: "award__others", role: "img", "aria-label": label, title: label }, faces),
  );
}

function rosette() {
  return drawing(
    [64, 88],
    { class: "award__rosette" },
    shape("M18 48L8 80l13-4 8 10 6-34zM46 48l10 32-13-4-8 10-6-34z", "red"),
    shape(circle(32, 30, 27), "amber"),
    shape(circle(32, 30, 19), "gold", "fine"),
    shape("M32 18l4 8 8 1-6 6 2 9-8-5-8 5 2-9-6-6 8-1z", "cream", "fine"),
  );
}

/** @param {Finale} match */
function audienceBoard(match) {
  const board = bestGuests(match);
  const rows = board.map(({ name, points }, order) => {
    const rank = 1 + board.findIndex((other) => other.points === points);
    return h(
      "li",
      { class: ["standing rise", rank === 1 && "is-first"], vars: { order } },
      h("span", { class: "standing__rank", role: "img", "aria-label": t("ending.place", { rank }) }, rank),
      h("bdi", null, name),
      score(points),
    );
  });
  const crowd = CROWD.map((colour) => character(colour, "happy"));
  return [h("div", { class: "crowd" }, crowd), h("ul", { class: "audience-board paper" }, rows)];
}

/**
 * The TV deals a new handful on every lap.
 * @param {Entry[]} glossary
 * @param {number} lap
 */
function wordCards(glossary, lap) {
  const hands = Math.ceil(glossary.length / HANDFUL);
  const cards = glossary
    .filter((_, index) => index % hands === lap % hands)
    .map(({ lang, ...entry }, order) =>
      card({ band: "yellow", order }, term(entry.term, { lang }), explanation(entry.explanation, { lang })),
    );
  return [
    h("div", { class: "glossary-cards" }, cards),
    hands > 1 && h("p", { class: "hint" }, t("ending.glossary.on_phones", { count: glossary.length })),
  ];
}

/**
 * @param {Finale} match
 * @param {Entry[]} glossary
 */
function wordList(match, glossary) {
  const state = match.state("glossary", { whole: false });
  const { whole } = state.value;
  const entries = (whole ? glossary : glossary.slice(0, HANDFUL)).map(({ lang, ...entry }) =>
    h("div", null, h("dt", null, term(entry.term, { lang })), h("dd", null, explanation(entry.explanation, { lang }))),
  );
  const fold = () => state.set({ whole: !whole });
  const label = t(whole ? "ending.glossary.fewer" : "ending.glossary.all", { count: glossary.length });
  return h(
    "div",
    { class: "glossary paper" },
    h("dl", null, entries),
    glossary.length > HANDFUL &&
      button({ kind: "quiet", icon: whole ? "up" : "down", "aria-expanded": whole, onclick: fold }, label),
  );
}
