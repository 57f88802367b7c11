// The players who step out at the reveal: who picked an answer, who wrote it, and how many it made laugh.

import { character } from "../../kit/character.js";
import { points } from "../../kit/effects.js";
import { avatar, chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { laugh } from "./pictures.js";

/** @import { Mood } from "../../kit/character.js" */
/** @import { ForgeryRevealed as Answer } from "../../types.js" */
/** @import { Match } from "./turn.js" */

const MOST_AVATARS = 8;
const MOST_CHIPS = 3;

/**
 * Those who picked the answer. Of many, only the faces have room.
 * @param {Match} match
 * @param {Answer} answer
 * @param {Mood} mood
 * @param {number} gain The points that each of them makes.
 */
export function faces(match, { voters = [], guests = 0 }, mood, gain) {
  const { players } = match;
  const isThrong = voters.length > (match.tv ? MOST_AVATARS : MOST_AVATARS / 2);
  const figure = (/** @type {number} */ seat) =>
    isThrong
      ? character(players[seat].colour, mood)
      : avatar(players[seat], { mood, large: voters.length <= (match.tv ? 4 : 2) });
  const figures = h(
    "ul",
    { class: ["forgery-faces", isThrong && "is-throng"], "aria-hidden": isThrong, vars: { count: voters.length } },
    voters.map((seat, order) => h("li", { vars: { order } }, figure(seat))),
  );
  return [
    voters.length > 0 ? figures : h("p", { class: "headline" }, t("forgery.reveal.nobody")),
    gain > 0 && voters.length > 0 && points(gain),
    guests > 0 && h("p", { class: "hint" }, t("forgery.reveal.guests", { count: guests })),
  ];
}

/**
 * @param {Match} match
 * @param {Answer} answer
 * @param {number} gain
 */
export function authors(match, { by, kind }, gain) {
  return [
    h("span", { class: "label" }, t(kind === "borrowed" ? "forgery.reveal.borrowed_by" : "forgery.reveal.by")),
    named(match, by, "happy"),
    gain > 0 && points(gain),
  ];
}

/**
 * A few chips, and the number of the rest.
 * @param {Match} match
 * @param {number[]} [seats]
 * @param {Mood} [mood]
 */
export function named({ players }, seats = [], mood = "straight") {
  const shown = seats.length > MOST_CHIPS ? seats.slice(0, MOST_CHIPS - 1) : seats;
  const count = seats.length - shown.length;
  return [
    shown.map((seat) => chip(players[seat], { mood })),
    count > 0 && h("b", null, t("forgery.others", { count })),
  ];
}

/**
 * Their names, for screen readers.
 * @param {Match} match
 * @param {number[]} [seats]
 */
export function spoken({ players }, seats = []) {
  if (seats.length > MOST_AVATARS) return t("forgery.players", { count: seats.length });
  return list(seats.map((seat) => players[seat].name));
}

/**
 * How many have marked it as the funniest, if any.
 * @param {Answer} answer
 * @param {boolean} [large]
 */
export function laughs({ likes: count = 0, funniest }, large = false) {
  const looks = ["forgery-laughs", funniest && "is-funniest", large && "is-large"];
  const label = t("forgery.laughs", { count });
  return count > 0 && h("span", { class: looks, role: "img", "aria-label": label }, laugh(), count);
}
