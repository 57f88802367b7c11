// The standings: each row starts at its old place and total, and climbs to the new. A game that shows them lists
// `games/score-bars.css` among its stylesheets.

import { colourClass } from "../kit/character.js";
import { placeNumber, points, recount } from "../kit/effects.js";
import { chip } from "../kit/player.js";
import { trophy } from "../kit/trophy.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isCrowd, ownAndLeaders, placeOf } from "./ranking.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "./game.js" */
/**
 * @typedef {object} Standings
 * @property {number[]} totals By seat, with the gains.
 * @property {number[]} [gains] By seat.
 * @property {number[]} [seats] Those that have a row, if not all.
 * @property {number[]} [own] This device's seats. Of a crowd, only they and the leaders have a row.
 * @property {number} [scale] The least total that fills a bar, so that a game's first points do not.
 * @property {(seat: number) => boolean} [isHappy] Unless given, whoever has gained.
 * @property {(seat: number) => Child} [note] Goes under the bar.
 * @property {{from: number | null, to: number | null}} [trophy] Its holder goes first among equals.
 */

/** The second at which the trophy sets off, once the rows have settled. */
export const TROPHY_SECONDS = 2.2;
const LEADERS = 5;
/** From here on a gain is too long for a star. */
const LONG_GAIN = 1000;

/**
 * @param {Player[]} players
 * @param {Standings} standings
 */
export function scoreBars(players, { totals, gains = [], seats = [...players.keys()], trophy: holders, ...options }) {
  const gain = (/** @type {number} */ seat) => gains[seat] ?? 0;
  const { scale = 1, isHappy = (seat) => gain(seat) > 0, note, own = [] } = options;
  const before = totals.map((total, seat) => Math.max(0, total - gain(seat)));
  const crowded = isCrowd(seats);
  const shown = (/** @type {number[]} */ ranking) => (crowded ? ownAndLeaders(ranking, own, LEADERS) : ranking);
  const [then, now] = [ranked(seats, before, holders?.from), ranked(seats, totals, holders?.to)].map(shown);
  const full = Math.max(scale, ...totals);
  const rows = now.map((seat, place) => {
    const climb = (then.includes(seat) ? then.indexOf(seat) : now.length) - place;
    const vars = { climb, from: before[seat] / full, to: totals[seat] / full };
    const hasTrophy = seat === holders?.to;
    const states = [hasTrophy && "has-trophy", crowded && own.includes(seat) && "is-own"];
    return h(
      "li",
      { key: seat, class: [colourClass(players[seat].colour), states], vars },
      h(
        "span",
        { class: "score-bars__name" },
        crowded && placeNumber(placeOf(totals, seat)),
        chip(players[seat], { mood: isHappy(seat) ? "happy" : "straight" }),
      ),
      h(
        "span",
        { class: "score-bars__run" },
        h("span", { class: "score-bars__bar" }),
        h("span", { class: "score-bars__note" }, note?.(seat)),
      ),
      h("span", { class: "score-bars__gain" }, gain(seat) > 0 && points(gain(seat))),
      h("span", { class: "score-bars__total" }, recount(before[seat], totals[seat])),
      hasTrophy && prize(holders.from === null ? -place - 2 : now.indexOf(holders.from) - place),
    );
  });
  const isLong = crowded || Math.max(...gains) >= LONG_GAIN;
  const looks = ["score-bars", holders && "score-bars--trophy", isLong && "score-bars--long"];
  const vars = { rows: rows.length };
  return h("ol", { class: looks, "aria-label": t("scores.standings"), vars, mount: measureColumns }, rows);
}

/**
 * For TVs without subgrids, whose rows cannot otherwise agree on where the bars begin and end.
 * @param {HTMLElement} list
 */
function measureColumns(list) {
  const em = Number.parseFloat(getComputedStyle(list).fontSize);
  for (const column of ["name", "gain", "total"]) {
    const cells = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll(`.score-bars__${column}`));
    const widest = Math.max(...[...cells].map((cell) => cell.offsetWidth + 1));
    list.style.setProperty(`--${column}-width`, `${widest / em}em`);
  }
}

/** @param {number} travel How many rows further down it starts. The first time, it drops in from above. */
function prize(travel) {
  return h("span", { class: "score-bars__prize", vars: { travel, cue: `${TROPHY_SECONDS}s` } }, trophy());
}

/**
 * @param {number[]} seats
 * @param {number[]} totals
 * @param {number | null | undefined} holder
 */
function ranked(seats, totals, holder) {
  return [...seats].sort((a, b) => totals[b] - totals[a] || Number(b === holder) - Number(a === holder));
}
