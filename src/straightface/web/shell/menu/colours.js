// The choice of a character. A small table sees the first eight, and a crowd those that are free.

import { FULL_TABLE } from "../../games/ranking.js";
import { character, characterName, MARKS } from "../../kit/character.js";
import { button } from "../../kit/controls.js";
import { effect, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";

const ALL = [...Array(MARKS).keys()];

const picker = pageState("colours", { whole: false });

/**
 * @param {import("../types.js").Page} page
 * @param {import("../../types.js").PersonView} person
 */
export function colours({ room, send }, person) {
  const people = [...room.players, ...room.guests];
  const isTaken = (/** @type {number} */ colour) => people.some((other) => other !== person && other.colour === colour);
  const isSmall = room.most <= FULL_TABLE && people.every(({ colour }) => (colour ?? 0) < FULL_TABLE);
  const offered = isSmall ? ALL.slice(0, FULL_TABLE) : ALL.filter((colour) => !isTaken(colour));
  const isWhole = picker.value.whole || offered.indexOf(person.colour ?? 0) >= FULL_TABLE;
  const shown = isWhole ? offered : offered.slice(0, FULL_TABLE);
  const choices = shown.map((colour) =>
    h(
      "button",
      {
        key: colour,
        type: "button",
        class: "colours__choice",
        "aria-label": characterName(colour),
        "aria-pressed": colour === person.colour,
        disabled: isTaken(colour),
        onclick: () => send("recolour", { person: person.id, colour }),
      },
      character(colour, colour === person.colour ? "happy" : "straight"),
    ),
  );
  const unfold = () => picker.set({ whole: true });
  return h(
    "div",
    { class: "panel colours", role: "group", "aria-label": t("person.colour") },
    choices,
    shown.length < offered.length &&
      button({ kind: "quiet", small: true, icon: "down", onclick: unfold }, t("person.colour.more")),
    effect("fold again next time", () => picker.reset),
  );
}
