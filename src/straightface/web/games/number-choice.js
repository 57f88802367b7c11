// A setting that is a number, such as a count of turns or a time limit.

import { select } from "../kit/controls.js";
import { t } from "../lib/i18n.js";

/**
 * @typedef {object} NumberChoice
 * @property {string} label
 * @property {number[]} offered The present value is offered too, even if it is not among them.
 * @property {number | null} standard
 * @property {(value: number) => string} describe
 * @property {number} value
 * @property {(value: number) => void} onchange
 */

/** @param {NumberChoice} choice */
export function numberChoice({ offered, standard, describe, ...choice }) {
  const values = [...new Set([...offered, choice.value])].sort((a, b) => a - b);
  const options = values.map((value) => {
    const label = describe(value);
    return { value, label: value === standard ? t("games.standard", { value: label }) : label };
  });
  return select({ ...choice, options });
}

/** @param {number} count Seconds. */
export const duration = (count) =>
  count % 60 ? t("games.seconds", { count }) : t("games.minutes", { count: count / 60 });
