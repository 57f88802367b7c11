// The home page: a way into a room for guests, and the games for hosts.

import { button, field, iconButton } from "../kit/controls.js";
import { logo } from "../kit/logo.js";
import { toast } from "../kit/notice.js";
import { effect, h } from "../lib/dom.js";
import { has, loadPlayWording, t } from "../lib/i18n.js";
import { pageState, show } from "../lib/state.js";
// So that the tap that opens a room already unlocks its sound and voice.
import "../lib/voice.js";
import { readCode, roomAddress } from "./address.js";
import { explain, readDoorplate } from "./api.js";
import { GAMES } from "./games.js";
import { languageChoice } from "./language.js";
import { ledCodes } from "./led-rooms.js";
import { importGame, withStylesheets } from "./modules.js";
import { openAs, openingSheet } from "./opening.js";
import { poster } from "./posters.js";
import { takeServerKey } from "./server-key.js";
import { forgetRoom, latestPlace } from "./tokens.js";

/** @import { Place } from "./address.js" */
/** @import { Problem } from "./api.js" */
/** @import { Enter } from "./opening.js" */

const home = pageState("home", {
  typed: "",
  /** @type {Problem | null} With the typed code. */
  problem: null,
  /** @type {string | null} The game for which a room is being opened. */
  opening: null,
  /** @type {(() => import("../lib/dom.js").Child) | null} Draws the rules that are being shown. */
  lesson: null,
  /** @type {Place | null} A room that this browser can go back to. */
  latest: null,
  /** @type {(() => import("../lib/dom.js").Child) | null} Draws the rooms that this browser leads. */
  ledRooms: null,
  busy: false,
});

/**
 * @param {HTMLElement} root
 * @param {Enter} enter
 */
export function startHome(root, enter) {
  takeServerKey();
  show(root, () => homePage(enter));
}

/** @param {Enter} enter */
function homePage(enter) {
  const { opening, lesson } = home.value;
  return h(
    "main",
    { class: "home" },
    h("header", { class: "home__title" }, h("h1", null, logo({ large: true })), h("p", null, t("home.tagline"))),
    codeForm(enter),
    home.value.ledRooms?.(),
    guide(),
    h(
      "div",
      { class: "home__offers" },
      GAMES.map((game, order) => offer(enter, game, order)),
    ),
    h("footer", { class: "home__foot" }, languageChoice()),
    opening && openingSheet(enter, opening, () => home.set({ opening: null })),
    lesson?.(),
    effect("latest room", findLatest),
    effect("led rooms", findLed),
  );
}

/** @param {Enter} enter */
function codeForm(enter) {
  const { latest, problem } = home.value;
  return h(
    "form",
    {
      class: "paper home__join",
      onsubmit(event) {
        event.preventDefault();
        knock(enter, false);
      },
    },
    field({
      label: t("home.code"),
      name: "code",
      class: "field--code",
      placeholder: "····",
      maxlength: 12,
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "go",
      "data-first": true,
      error: problem && explain(problem),
      oninput: (event) => home.set({ typed: event.target.value, problem: null }),
    }),
    button({ kind: "primary", type: "submit" }, t("join.join")),
    h(
      "div",
      { class: "row" },
      button({ kind: "quiet", small: true, icon: "tv", onclick: () => knock(enter, true) }, t("home.as_tv")),
      button({ kind: "quiet", small: true, icon: "pencil", href: "#decks" }, t("home.decks")),
      latest && button({ small: true, icon: "back", href: roomAddress(latest) }, t("home.back", { code: latest.code })),
    ),
  );
}

/** On a narrow screen the games stand one below the other, so this sets them side by side and leads to each. */
function guide() {
  const rows = GAMES.map((game) => {
    const onclick = () => {
      const start = /** @type {HTMLElement} */ (document.querySelector(`.offer[data-game=${game}] .button`));
      start.closest(".offer")?.scrollIntoView({ block: "center" });
      start.focus({ preventScroll: true });
    };
    const name = h("b", { "data-cloth": game }, t(`game.${game}.name`));
    return h("li", null, h("button", { type: "button", onclick }, name, " ", h("span", null, t(`game.${game}.facts`))));
  });
  return h(
    "nav",
    { class: "panel home__guide", "aria-label": t("games.which") },
    h("h2", { class: "label" }, t("games.which")),
    h("ul", null, rows),
  );
}

/** @param {string} game */
const suits = (game) => has(`game.${game}.suits`) && t(`game.${game}.suits`);

/**
 * @param {Enter} enter
 * @param {string} game
 * @param {number} order
 */
function offer(enter, game, order) {
  const name = t(`game.${game}.name`);
  return h(
    "section",
    { class: "offer rise", "aria-label": name, "data-game": game, "data-cloth": game, vars: { order } },
    poster(game),
    h("h2", { class: "offer__name" }, name),
    h("p", { class: "offer__pitch" }, t(`game.${game}.pitch`)),
    h("p", { class: "offer__facts" }, h("span", { class: "eyebrow" }, t(`game.${game}.facts`)), " ", suits(game)),
    button({ kind: "primary", onclick: () => home.set({ opening: game }) }, t("home.open")),
    h(
      "div",
      { class: "row" },
      button({ icon: "bot", onclick: () => openAs("practice", enter, game) }, t("home.bots")),
      iconButton("help", t("howto.title"), { onclick: () => teach(game) }),
    ),
  );
}

/**
 * The rules and their sheet are fetched only now, to keep the first page light.
 * @param {string} game
 */
async function teach(game) {
  try {
    const [{ howto }, { howtoSheet }] = await Promise.all([importGame(game), import("../kit/howto.js")]);
    home.set({ lesson: () => howtoSheet(howto(), () => home.set({ lesson: null })) });
  } catch {
    toast(t("stalled.part"), "bad");
  }
}

/**
 * @param {Enter} enter
 * @param {boolean} tv
 */
async function knock(enter, tv) {
  const code = readCode(home.value.typed);
  if (!code) return home.set({ problem: { code: "not_a_code" } });
  if (home.value.busy) return;
  home.set({ busy: true });
  const { error } = await readDoorplate(code);
  if (error) home.set({ busy: false, problem: error });
  else enter({ code, tv });
}

async function findLed() {
  if (ledCodes().length === 0) return;
  try {
    const [{ ledRooms }] = await Promise.all([withStylesheets(import("../results/rooms.js")), loadPlayWording()]);
    home.set({ ledRooms });
  } catch {
    toast(t("stalled.part"), "bad");
  }
}

async function findLatest() {
  const latest = latestPlace();
  if (!latest) return;
  const { error } = await readDoorplate(latest.code);
  if (!error) home.set({ latest });
  else if (error.code === "no_such_room") forgetRoom(latest.code);
}
