// Nonsense's part of the lobby.

import { toggle } from "../../kit/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { duration, numberChoice } from "../number-choice.js";

/** @import { NonsenseSettings } from "../../types.js" */
/** @import { Setup } from "../game.js" */

const OFFERED = {
  rounds: [1, 2, 3, 4, 5, 6, 8, 10],
  hourglass: [30, 45, 60, 90, 120, 180],
  typing_time: [60, 120, 180, 300, 600, 1200],
};
const BY_THE_BOOK = { rounds: 4, hourglass: 60, typing_time: null };

/** @param {Setup<NonsenseSettings>} setup */
export function settings({ room, settings: chosen, change }) {
  const withBots = room.players.some((player) => player.bot);
  const time = chosen.typed ? "typing_time" : "hourglass";
  if (!change) {
    const facts = { rounds: describe("rounds", chosen.rounds), time: describe(time, chosen[time]) };
    return [
      h("p", null, t(chosen.typed ? "nonsense.settings.summary.typed" : "nonsense.settings.summary", facts)),
      withBots && h("p", { class: "hint" }, t("nonsense.settings.bots")),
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
  return [
    choice("rounds"),
    choice(time),
    toggle({
      label: t("nonsense.settings.typed"),
      hint: t(withBots ? "nonsense.settings.bots" : "nonsense.settings.typed.hint"),
      checked: chosen.typed,
      disabled: withBots,
      onchange: (typed) => change({ typed }),
    }),
  ];
}

/**
 * @param {keyof typeof OFFERED} name
 * @param {number} count Rounds or seconds.
 */
function describe(name, count) {
  return name === "rounds" ? t("nonsense.rounds", { count }) : duration(count);
}
