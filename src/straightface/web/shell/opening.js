// Opening a room, and the choice of what this screen is to be in it.

import { icon } from "../kit/icon.js";
import { toast } from "../kit/notice.js";
import { sheet } from "../kit/sheet.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";
import { explain, openRoom, readAbout } from "./api.js";
import { groupToken, keepToken } from "./tokens.js";

/** @typedef {(place: import("./address.js").Place, practice?: boolean) => void} Enter */
/** @typedef {"phone" | "tv" | "lead" | "practice"} Role */

const opening = pageState("opening", { busy: false });

/**
 * @param {Enter} enter
 * @param {string} game
 * @param {() => void} onclose
 */
export function openingSheet(enter, game, onclose) {
  /**
   * @param {Role} role
   * @param {import("../kit/icon.js").IconName} sign
   */
  const choice = (role, sign) =>
    h(
      "button",
      { type: "button", class: "paper choice", "data-first": role === "tv", onclick: () => openAs(role, enter, game) },
      icon(sign),
      h("strong", { class: "headline" }, t(`home.on_${role}`)),
      h("span", { class: "hint" }, t(`home.on_${role}.hint`)),
    );
  const choices = [choice("phone", "phone"), choice("tv", "tv"), choice("lead", "crown")];
  return sheet({ title: t("home.which"), onclose }, choices);
}

/**
 * @param {Role} role
 * @param {Enter} enter
 * @param {string} game
 */
export async function openAs(role, enter, game) {
  if (opening.value.busy) return;
  opening.set({ busy: true });
  const cards = (await readAbout()).value?.languages_by_game[game].includes(language()) ? language() : "en";
  const { value, error } = await openRoom({ game, language: cards, group: groupToken(), lead: role === "lead" });
  if (error) {
    opening.reset();
    return toast(explain(error), "bad");
  }
  const place = { code: value.code, tv: role === "tv" };
  keepToken(place, value.token);
  enter(place, role === "practice");
}
