// What will be played, and how.

import { button, segmented, toggle } from "../../kit/controls.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { GAMES } from "../games.js";
import { leaderOptions } from "../leader/options.js";
import { closeSheet, openSheet } from "../sheets.js";
import { cardsOf, decksPanel, decksSummary } from "./cards.js";
import { chosenPreset, presetChoice } from "./presets.js";

/** @import { Page } from "../types.js" */

const PACES = ["off", "relaxed", "brisk"];

/**
 * What the host's phone shows of them. The rest is a tap away.
 * @param {Page} page
 */
export function setUp(page) {
  return h(
    "section",
    { class: "panel stack set-up" },
    gameChoice(page),
    summary(page),
    button({ icon: "sliders", onclick: () => openSheet(settingsSheet) }, t("settings.more")),
  );
}

/** @param {Page} page */
function gameChoice({ room, send }) {
  return segmented({
    label: t("settings.game"),
    name: "game",
    options: GAMES.map((value) => ({ value, label: t(`game.${value}.name`) })),
    value: room.game,
    onchange: (game) => send("configure", { game }),
  });
}

/**
 * The host's controls.
 * @param {Page} page
 */
function settings(page) {
  const { room, tv, send } = page;
  return [
    h(
      "section",
      { class: "panel stack" },
      tv ? [gameChoice(page), presetChoice(page)] : chosenPreset(page),
      h(
        "div",
        { key: room.game, class: "stack" },
        gameSettings(page, (settings) => send("configure", { settings })),
      ),
    ),
    tv && page.leads && leaderOptions(page),
    pacing(page, "lobby"),
    decksPanel(page),
  ];
}

/**
 * The settings in a line.
 * @param {Page} page
 */
export function summary(page) {
  const { pace, quizmaster } = page.room;
  const departures = [
    pace !== "off" && `${t("settings.pace")} · ${t(`pace.${pace}`)}`,
    quizmaster && t("settings.quizmaster"),
  ];
  return h(
    "div",
    { class: "summary-line" },
    gameSettings(page, null),
    !page.game.keepsOwnTime && departures.map((text) => text && h("p", { class: "hint" }, text)),
    decksSummary(page),
  );
}

/** @param {Page} page */
export function settingsSheet(page) {
  return page.host && sheet({ key: "settings", title: t("settings.title"), onclose: closeSheet }, settings(page));
}

/**
 * @param {Page} page
 * @param {string} where Tells these controls from their twins elsewhere on the page.
 */
export function pacing({ room, game, send }, where) {
  if (game.keepsOwnTime) return null;
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "stack stack--tight" },
      segmented({
        label: t("settings.pace"),
        name: `pace-${where}`,
        options: PACES.map((value) => ({ value, label: t(`pace.${value}`) })),
        value: room.pace,
        onchange: (pace) => send("configure", { pace }),
      }),
      h("p", { class: "hint" }, t(`pace.${room.pace}.hint`)),
    ),
    toggle({
      label: t("settings.quizmaster"),
      hint: t("settings.quizmaster.hint"),
      checked: room.quizmaster,
      onchange: (quizmaster) => send("configure", { quizmaster }),
    }),
  );
}

/**
 * @param {Page} page
 * @param {((settings: object) => void) | null} change
 */
function gameSettings(page, change) {
  const { room, game } = page;
  const freshByHalf = cardsOf(page)?.advice.fresh_by_half ?? null;
  return game.settings({ room, settings: /** @type {never} */ (room.settings), change, freshByHalf });
}
