// Nonsense's part of the lobby.

import { toggle } from "../../kit/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { duration, numberChoice } from "../number-choice.js";

/** @import { NonsenseFigures, NonsenseSettings } from "../../types.js" */
/** @import { Setup } from "../game.js" */

const OFFERED = {
  rounds: [1, 2, 3, 4, 5, 6, 8, 10],
  hourglass: [30, 45, 60, 90, 120, 180],
  typing_time: [60, 120, 180, 300, 600, 1200],
};
const BY_THE_BOOK = { rounds: 4, hourglass: 60, typing_time: null };

/** @param {Setup<NonsenseSettings>} setup */
export function settings({ room, settings: chosen, change }) {
  const people = room.players.filter((player) => !player.bot).length;
  const withBots = room.players.some(({ bot, model }) => bot && !model);
  const withModel = room.players.some(({ model }) => model);
  const isTyped = chosen.typed || chosen.together;
  const time = isTyped ? "typing_time" : "hourglass";
  const bots = withBots && t(chosen.bots_tell ? "nonsense.settings.bots.tell" : "nonsense.settings.bots.listen");
  if (!change) {
    const facts = { rounds: describe("rounds", chosen.rounds), time: describe(time, chosen[time]) };
    const stories = chosen.together ? "together" : isTyped ? "typed" : "spoken";
    const notes = [chosen.daring && t("nonsense.settings.summary.daring"), bots].filter(Boolean);
    return [
      h("p", null, t(`nonsense.settings.summary.${stories}`, facts)),
      notes.length > 0 && h("p", { class: "hint" }, notes.join(" ")),
    ];
  }
  /** @param {keyof typeof OFFERED} name */
  const choice = (name) =>
    numberChoice({
      label: t(`nonsense.settings.${name}`),
      offered: OFFERED[name],
      standard: BY_THE_BOOK[name],
      describe: (count) => describe(name, count),
      value: chosen[name],
      onchange: (value) => change({ [name]: value }),
    });
  /** @param {"typed" | "together" | "daring" | "bots_tell"} name */
  const rule = (name, options = {}) =>
    toggle({
      label: t(`nonsense.settings.${name}`),
      hint: t(`nonsense.settings.${name}.hint`, { .../** @type {NonsenseFigures} */ (room.figures) }),
      checked: chosen[name],
      onchange: (value) => change({ [name]: value }),
      ...options,
    });
  const isForBots = withBots && !(chosen.bots_tell && people > 1);
  const why = withModel ? t("nonsense.settings.typed.model") : isForBots && t("nonsense.settings.typed.bots");
  const forced = { checked: true, disabled: true, ...(why && { hint: why }) };
  return [
    choice("rounds"),
    choice(time),
    rule("typed", why || chosen.together ? forced : {}),
    rule("together"),
    rule("daring"),
    (withBots || chosen.bots_tell) && rule("bots_tell"),
  ];
}

/**
 * @param {keyof typeof OFFERED} name
 * @param {number} count Rounds or seconds.
 */
function describe(name, count) {
  return name === "rounds" ? t("nonsense.rounds", { count }) : duration(count);
}
