import { sum } from "../games/counting.js";
import { FULL_TABLE, isCrowd } from "../games/ranking.js";
import { colourClass } from "../kit/character.js";
import { score } from "../kit/effects.js";
import { avatar, chip } from "../kit/player.js";
import { trophy } from "../kit/trophy.js";
import { h } from "../lib/dom.js";
import { rich, richList, t } from "../lib/i18n.js";
import { bunch, ownPlaces, runnersUp } from "./crowd.js";

/** @import { Finale, Result } from "./index.js" */
/** @typedef {import("../games/game.js").Summary["tiebreaks"]} Tiebreaks */
/** @typedef {{rank: number, seats: number[], tiebreak: number[]}} Place `tiebreak` has its points in each one played. */

const STEPS = 3;
const LITTER = 40;
const MOST_NAMED = 3;
const LONG_NAME = 12;
/** How many fit side by side. Winners stand there however many they are. */
const ROOM = { phone: 3, tv: 5 };
/** Below this width, which is that of enlarged text, the steps lie one above the other. */
const NARROW = matchMedia("(max-width: 14.1em)");

/**
 * The rules call it a shared win, but there is nothing to celebrate.
 * @param {Finale} match
 */
export function isScoreless({ table: { scores, winners = [] }, players }) {
  return players.every((player, seat) => scores[seat] === 0 && (player.bot || winners.includes(seat)));
}

/**
 * Who has won, in a sentence.
 * @param {Finale} match
 */
export function verdict(match) {
  if (isScoreless(match)) return t("ending.scoreless");
  const { table, players } = match;
  const winners = (table.winners ?? []).map((seat) => players[seat]);
  const count = winners.length;
  if (count === players.length) return t("ending.all_win");
  if (count > MOST_NAMED) return t("ending.many_win", { count });
  const names = winners.map(({ name }) => h("bdi", { class: ["winner", name.length > LONG_NAME && "is-long"] }, name));
  return rich("ending.win", { names: richList(names), count });
}

/**
 * @param {Finale} match
 * @param {Tiebreaks} tiebreaks Unknown until the record has arrived.
 */
export function podium(match, tiebreaks) {
  const all = isScoreless(match)
    ? [{ rank: 1, seats: [...match.players.keys()], tiebreak: [] }]
    : places(match.table, tiebreaks);
  const room = match.tv ? ROOM.tv : ROOM.phone;
  const raised = all.filter(({ rank, seats }) => rank === 1 || (rank <= STEPS && rank - 1 + seats.length <= room));
  const others = all.slice(raised.length).flatMap((place) => place.seats.map((seat) => ({ place, seat })));
  const crowded = isCrowd(match.players);
  const [shown, fold] = crowded
    ? runnersUp(match, others, FULL_TABLE - (match.players.length - others.length))
    : [others];
  const note = !isScoreless(match) && footnote(match);
  return [
    crowded && !isScoreless(match) && ownPlaces(match, all),
    h(
      "ol",
      {
        class: ["podium", isScoreless(match) && "is-scoreless"],
        "aria-label": t("ending.podium"),
        mount: followWindow,
        update: arrange,
      },
      raised.map((place, index) => step(match, place, index)),
    ),
    shown.length > 0 &&
      h(
        "ul",
        { class: "also-rans" },
        shown.map(({ place, seat }) => alsoRan(match, place, seat)),
      ),
    fold,
    note && h("p", { class: "hint centred" }, note),
  ];
}

/**
 * The steps widen to fit their names. Where that leaves too little room, the styles arrange them otherwise.
 * @param {HTMLElement} podium
 */
function arrange(podium) {
  podium.removeAttribute("data-cramped");
  const widths = [...podium.children].map((step) => step.getBoundingClientRect().width);
  podium.toggleAttribute("data-cramped", NARROW.matches || sum(widths) > podium.getBoundingClientRect().width + 1);
}

/** @param {HTMLElement} podium */
function followWindow(podium) {
  const rearrange = () => arrange(podium);
  addEventListener("resize", rearrange);
  return () => removeEventListener("resize", rearrange);
}

/** The confetti that stays when the shower is over. */
export function litter() {
  const pieces = Array.from({ length: LITTER }, (_, index) =>
    h("i", { class: colourClass(index), vars: { x: (index * Math.SQRT2) % 1, y: (index * Math.E) % 1 } }),
  );
  return h("div", { class: "litter", "aria-hidden": true }, pieces);
}

/**
 * The winners, whatever their totals, and then the others by total and by tie-break. Equals share a place.
 * @param {Result} result
 * @param {Tiebreaks} tiebreaks
 * @returns {Place[]}
 */
export function places({ scores, winners = [] }, tiebreaks = []) {
  const seats = [...scores.keys()];
  const marks = seats.map((seat) => [
    Number(winners.includes(seat)),
    scores[seat],
    ...tiebreaks.map((round) => round[seat] ?? -1),
  ]);
  /** @type {(a: number, b: number) => boolean} */
  const beats = (a, b) => (marks[a].map((mark, at) => mark - marks[b][at]).find(Boolean) ?? 0) > 0;
  const ranks = seats.map((seat) =>
    winners.includes(seat) ? 1 : 1 + seats.filter((other) => beats(other, seat)).length,
  );
  return [...new Set(ranks)]
    .sort((a, b) => a - b)
    .map((rank) => ({
      rank,
      seats: seats.filter((seat) => ranks[seat] === rank),
      tiebreak: tiebreaks.flatMap((round) => round[ranks.indexOf(rank)] ?? []),
    }));
}

/**
 * @param {Finale} match
 * @param {Place} place
 * @param {number} index
 */
function step(match, place, index) {
  const [{ table, players }, { rank, seats }] = [match, place];
  const isRanked = !isScoreless(match);
  const mood = isRanked && rank === 1 ? "happy" : "straight";
  const looks = [
    "podium__place",
    `podium__place--${index + 1}`,
    seats.length === 1 && "is-alone",
    isCrowd(seats) && "is-bunched",
  ];
  return h(
    "li",
    { key: rank, class: looks, vars: { count: seats.length } },
    isRanked && h("span", { class: "visually-hidden" }, t("ending.place", { rank })),
    isRanked && rank === 1 && trophy({ large: true }),
    isCrowd(seats)
      ? bunch(
          seats.map((seat) => players[seat]),
          mood,
        )
      : h(
          "div",
          { class: ["podium__people", seats.length > ROOM.phone && "is-crowded"] },
          seats.map((seat) =>
            avatar({ ...players[seat], host: false, absent: false }, { mood, large: true, key: seat }),
          ),
        ),
    h(
      "div",
      { class: "podium__step" },
      isRanked && h("span", { class: "podium__rank", "aria-hidden": true }, rank),
      h("span", { class: "podium__total" }, t("points.label", { count: table.scores[seats[0]] })),
      tiebreakPoints(place),
    ),
  );
}

/**
 * @param {Finale} match
 * @param {Place} place
 * @param {number} seat
 */
function alsoRan({ table, players }, place, seat) {
  const { rank } = place;
  return h(
    "li",
    { key: seat, class: "standing rise", vars: { order: Math.min(rank, FULL_TABLE) } },
    h("span", { class: "standing__rank", role: "img", "aria-label": t("ending.place", { rank }) }, rank),
    chip(players[seat]),
    tiebreakPoints(place),
    score(table.scores[seat]),
  );
}

/** @param {Place} place */
function tiebreakPoints({ tiebreak }) {
  return (
    tiebreak.length > 0 &&
    h("span", { class: "podium__tiebreak" }, t("ending.tiebreak", { points: tiebreak.join(" · ") }))
  );
}

/**
 * Why somebody with enough points has not won.
 * @param {Finale} match
 */
function footnote({ table: { scores, winners = [] }, room }) {
  const passedOver = room.players.filter((_, seat) => !winners.includes(seat) && scores[seat] >= scores[winners[0]]);
  if (passedOver.length === 0) return null;
  return t(passedOver.every(({ bot, model }) => bot && !model) ? "ending.note.bots" : "ending.note.tiebreak");
}
