// The standings of more players than a podium and a few rows can hold.

import { character } from "../kit/character.js";
import { button } from "../kit/controls.js";
import { placeNumber, score } from "../kit/effects.js";
import { chip } from "../kit/player.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Children, Player } from "../games/game.js" */
/** @import { Finale } from "./index.js" */
/** @import { Place } from "./podium.js" */

const MOST_ROWS = 10;
/** So many runners-up fit in one row under the TV's podium. */
const ON_TV = 3;

/**
 * What a phone's owner wants to know first.
 * @param {Finale} match
 * @param {Place[]} places
 */
export function ownPlaces({ seats: own, players, table }, places) {
  return places.flatMap(({ rank, seats }) =>
    seats
      .filter((seat) => own.includes(seat))
      .map((seat) =>
        h(
          "p",
          { key: seat, class: "own-place paper pop" },
          character(players[seat].colour, "happy"),
          h(
            "span",
            null,
            h("strong", null, t("ending.place.own", { rank, count: players.length })),
            h(
              "span",
              null,
              h("bdi", null, players[seat].name),
              " · ",
              t("points.label", { count: table.scores[seat] }),
            ),
          ),
        ),
      ),
  );
}

/**
 * The best of those who are not on the podium, and on a phone the button that shows them all.
 * @template Row
 * @param {Finale} match
 * @param {Row[]} others
 * @param {number} room
 * @returns {[Row[], Children?]}
 */
export function runnersUp(match, others, room) {
  const few = others.slice(0, Math.max(0, match.tv ? Math.min(room, ON_TV) : room));
  if (match.tv || few.length === others.length) return [few];
  const state = match.state("places", { whole: false });
  const { whole } = state.value;
  const label = t(whole ? "ending.places.fewer" : "ending.places.all", { count: match.players.length });
  const onclick = () => state.set({ whole: !whole });
  const fold = button({ kind: "quiet", icon: whole ? "up" : "down", "aria-expanded": whole, onclick }, label);
  return [whole ? others : few, fold];
}

/**
 * Those who share one step.
 * @param {Player[]} players
 * @param {import("../kit/character.js").Mood} mood
 */
export function bunch(players, mood) {
  const chips = players.map(({ name, colour }) => chip({ name, colour }, { mood }));
  return h("div", { class: "bunch", vars: { count: players.length } }, chips);
}

/**
 * A page of the TV, in columns.
 * @param {Finale} match
 * @param {Place[]} places
 */
export function everyPlace({ players, table }, places) {
  const rows = places.flatMap(({ rank, seats }) =>
    seats.map((seat) => {
      const { name, colour } = players[seat];
      return h("li", { key: seat }, placeNumber(rank), chip({ name, colour }), score(table.scores[seat]));
    }),
  );
  const columns = Math.max(2, Math.ceil(rows.length / MOST_ROWS));
  return h("ol", { class: "every-place panel", vars: { columns, rows: Math.ceil(rows.length / columns) } }, rows);
}
