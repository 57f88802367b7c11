// Who holds a device that several players share. It goes to the next who is needed, unless its holder is still
// looking at what they have borrowed or picked.

import { button } from "../../kit/controls.js";
import { effect, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";
import { termInLine, timeLeft } from "./turn.js";

/** @import { Ask, ForgeryTable } from "../../types.js" */
/** @import { Match } from "./turn.js" */

const kept = pageState("forgery kept", { seat: -1, during: "" });

/** @param {ForgeryTable} table */
const stepOf = ({ turn, voids, step }) => `${turn} ${voids} ${step}`;

/**
 * @param {ForgeryTable} table
 * @param {{seat: number, asks: Ask[]}[]} seats
 */
export function holder(table, seats) {
  const looking = kept.value.during === stepOf(table) && seats.find(({ seat }) => seat === kept.value.seat);
  const found = looking || seats.find(({ asks }) => asks.some((ask) => !ask.optional));
  return found ? { seat: found.seat, secret: true } : null;
}

/**
 * Those who wait for the device can think ahead, and see what time is left for them.
 * @param {Match} match
 */
export const onCurtain = (match) => h("div", { class: "row forgery-waiting" }, termInLine(match), timeLeft(match));

/** @param {Match} match */
export function keepDevice({ me, shared, table }) {
  if (me && shared) kept.set({ seat: me.seat, during: stepOf(table) });
}

export const passDeviceOn = kept.reset;

/**
 * For a player who is in and still holds the device. They let go of it when their screen goes.
 * @param {Match} match
 */
export function passOnButton({ me, shared, waiting }) {
  if (!me || !shared || waiting.includes(me.seat)) return null;
  return [button({ kind: "primary", onclick: passDeviceOn }, t("forgery.pass_on")), effect("let go", () => kept.reset)];
}
