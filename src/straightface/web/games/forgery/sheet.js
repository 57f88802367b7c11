// The bluff that a player is writing, on its way to the server.
//
// What is typed stays in the browser's storage, so that neither a reload nor a refusal loses it. Until it is handed in it
// is also saved as a draft, which counts when time runs out: whenever the typing stops, every few seconds if it does
// not, and when the phone is put away. In the step's last moments every change is handed in.

import { millisecondsLeft } from "../../kit/timer.js";
import { delayed, effect } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { storedState } from "../../lib/state.js";
import { printable } from "../printable.js";
import { keepDevice, passDeviceOn } from "./holder.js";
import { askOf } from "./turn.js";

/** @import { Match } from "./turn.js" */

const TYPING_STOPS_MS = 1000;
const SAVE_EVERY_MS = 5000;
const LAST_MOMENTS_MS = 1500;
const LEAST_GAP_MS = 150; // between two changes that are handed in; a held key repeats faster than a socket may send

/**
 * @param {Match} match
 * @param {NonNullable<Match["me"]>} me
 */
export function sheetOf(match, { seat, own }) {
  const step = `${match.room.code} ${match.step}`;
  const stored = storedState(`forgery.bluff.${seat}`, { step: "", text: "" });
  const state = match.state("sheet", { isRefused: false, isLate: false });
  const longest = askOf(match, "bluff")?.longest ?? 0;
  const typed = () => (stored.value.step === step ? String(stored.value.text) : (own.bluff ?? own.draft ?? ""));
  const clean = () => printable(typed()).trim();
  const cut = () => [...clean()].slice(0, longest).join("");
  const isIn = own.bluff !== undefined;
  const isHandedIn = clean() === own.bluff?.trim();

  /** Why it cannot be handed in, if it cannot. */
  function fault() {
    const count = [...clean()].length - longest;
    if (count > 0) return t("forgery.write.too_long", { count, longest });
    return isLegible(clean()) ? null : t("forgery.write.blank");
  }

  function drafting() {
    const save = () => match.play("draft", [cut()]);
    return [
      delayed(`stopped at ${cut()}`, TYPING_STOPS_MS, save),
      delayed(`saved ${own.draft}`, SAVE_EVERY_MS, save),
      effect("put away", () => whenHidden(save)),
    ];
  }

  /** The short time after the last one is in comes without warning, so a half-made change is not handed in then. */
  function lastMoments() {
    const { clock, waiting } = match;
    if (state.value.isLate) {
      const isNew = !isHandedIn && isLegible(cut()) && cut() !== own.bluff;
      return isNew && delayed(`late ${cut()}`, LEAST_GAP_MS, () => match.play("bluff", [cut()]));
    }
    if (!clock?.endsAt || waiting.length === 0) return null;
    const begin = () => state.set({ isLate: true });
    return delayed(`last moments ${clock.endsAt}`, millisecondsLeft(clock) - LAST_MOMENTS_MS, begin);
  }

  const left = longest - [...clean()].length;
  return {
    text: typed(),
    /** How many more characters fit. */
    left,
    /** Whether the server has it as the bluff. */
    isHandedIn,
    /** An excess is named at once, and a blank only when it is handed in. */
    fault: !isHandedIn && (state.value.isRefused || left < 0) ? fault() : null,
    saving: !match.room.paused && [!isIn && cut() !== (own.draft ?? "") && drafting(), lastMoments()],

    /** @param {string} text */
    type(text) {
      stored.set({ step, text });
      state.set({ isRefused: false });
    },

    async handIn() {
      if (isHandedIn) return passDeviceOn();
      if (fault()) return state.set({ isRefused: true });
      if (await match.play("bluff", [clean()])) passDeviceOn();
    },

    async borrow() {
      keepDevice(match);
      if (await match.play("borrow")) stored.reset();
    },
  };
}

/** @param {string} text */
const isLegible = (text) => /[\p{L}\p{N}\p{S}\p{P}]/u.test(text);

/** @param {() => unknown} act */
function whenHidden(act) {
  const onchange = () => document.hidden && act();
  document.addEventListener("visibilitychange", onchange);
  return () => document.removeEventListener("visibilitychange", onchange);
}
