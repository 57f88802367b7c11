// The host's corrections, which everybody sees, and the audience's own board.

import { bestGuests } from "../../games/audience.js";
import { iconButton } from "../../kit/controls.js";
import { score } from "../../kit/effects.js";
import { chip } from "../../kit/player.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { playerOf } from "../people.js";
import { closeSheet } from "../sheets.js";
import { finder } from "./finder.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Correction } from "../../types.js" */
/** @import { Page } from "../types.js" */

/**
 * One of the host's asks, as a function that answers it, or null if it is not on offer for these values.
 * @param {Page} page
 * @param {string} ask
 * @param {...number} values
 */
export function hostMove({ host, turn, playAsHost }, ask, ...values) {
  const offered = host?.asks.find(({ name }) => name === ask);
  const isLegal = offered && values.every((value) => offered.options.some((option) => option.value === value));
  return isLegal ? () => playAsHost(turn?.step, ask, values) : null;
}

/** @param {Page} page */
export function scoresSheet(page) {
  const { host, table, room } = page;
  if (!host || !table) return null;
  const { search, found } = finder(page, "scores", room.players);
  const rows = found.map((person) => {
    const seat = room.players.indexOf(person);
    const player = playerOf(page, person);
    const stepper = (/** @type {"award" | "deduct"} */ ask) => {
      const move = hostMove(page, ask, seat);
      const label = t(`scores.${ask}`, { name: player.name });
      return iconButton(ask === "award" ? "plus" : "minus", label, {
        kind: "plain",
        disabled: !move,
        onclick: () => move?.(),
      });
    };
    return h(
      "li",
      { key: person.id, class: "line" },
      chip(player),
      h("span", { class: "stepper" }, stepper("deduct"), score(table.scores[seat]), stepper("award")),
    );
  });
  return sheet(
    { key: "scores", title: t("host.scores"), onclose: closeSheet },
    h("p", { class: "hint" }, t("scores.hint")),
    search,
    rows.length > 0 && h("ul", { class: "panel stack" }, rows),
  );
}

/**
 * @param {Page} page
 * @param {Pick<Correction, "seat" | "points">} correction
 */
export function correctionLine(page, { seat, points }) {
  const name = chip(playerOf(page, page.room.players[seat]));
  return rich(points > 0 ? "scores.awarded" : "scores.deducted", { name, count: Math.abs(points) });
}

/** @param {Page} page */
export function scoreNotes(page) {
  const corrections = page.table?.corrections ?? [];
  const sums = page.room.players
    .map((_, seat) => ({
      seat,
      points: corrections.reduce((sum, one) => sum + (one.seat === seat ? one.points : 0), 0),
    }))
    .filter(({ points }) => points !== 0);
  const board = bestGuests(page).map(({ name, points }) =>
    h("span", { class: "line" }, h("bdi", null, name), score(points)),
  );
  return [
    notes(
      t("scores.corrections"),
      sums.map((sum) => correctionLine(page, sum)),
    ),
    notes(t("audience.board"), board),
  ];
}

/**
 * @param {string} title
 * @param {Child[]} lines
 */
function notes(title, lines) {
  const items = lines.map((line) => h("li", null, line));
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h3", { class: "eyebrow" }, title),
      h("ul", { class: "stack stack--tight" }, items),
    )
  );
}
