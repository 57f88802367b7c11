// The page is the home page, the library or a room. Each is run only when it is needed.

import { guardAgainstDoubleTaps } from "./kit/double-tap.js";
import { listenToRemote } from "./kit/remote.js";
import { loadLanguage, loadPlayWording, onLanguageChange, t } from "./lib/i18n.js";
import { redraw, show } from "./lib/state.js";
import { readAddress, roomAddress, takeSecret } from "./shell/address.js";
import { withStylesheets } from "./shell/modules.js";
import { loadPosters } from "./shell/posters.js";

/** @import { Place } from "./shell/address.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const stalled = /** @type {HTMLElement} */ (document.getElementById("stalled"));

/**
 * @param {Place} place
 * @param {boolean} [practice]
 */
async function showRoom(place, practice) {
  const [{ startRoom }] = await Promise.all([import("./shell/room.js"), ready]);
  startRoom(root, place, practice);
}

async function showHome() {
  const [{ startHome }] = await Promise.all([import("./shell/home.js"), ready]);
  if (!isInLibrary()) startHome(root, enter);
}

async function showLibrary() {
  const secret = takeSecret();
  const [{ startLibrary }] = await Promise.all([
    withStylesheets(import("./library/index.js")),
    ready.then(loadPlayWording),
  ]);
  if (isInLibrary()) startLibrary(root, enter, secret);
}

const isInLibrary = () => /^#(decks|key=|share=)/.test(location.hash);

function followFragment() {
  (isInLibrary() ? showLibrary() : showHome()).catch(giveUp);
}

/**
 * Staying on the page keeps the tap's permission to make sound, and a token that could not be stored.
 * @type {import("./shell/opening.js").Enter}
 */
function enter(place, practice) {
  history.pushState(null, "", roomAddress(place));
  addEventListener("popstate", () => location.reload());
  showRoom(place, practice).catch(giveUp);
}

/**
 * A browser remembers a failed import, so only a reload helps.
 * @param {unknown} error
 */
function giveUp(error) {
  console.error(error);
  show(root, () => []);
  stalled.classList.add("is-certain");
}

/** `too-old.js` ran before this and waited for the stylesheet, which has therefore either come or failed. */
async function checkStylesheet() {
  const cloth = getComputedStyle(document.documentElement).getPropertyValue("--cloth");
  if (!cloth) throw new Error("The stylesheet has not loaded");
}

/** Without a catalogue, the notice stays in English. */
function wordStalled() {
  const [reason, link] = stalled.children;
  reason.textContent = t("stalled.reason");
  link.textContent = t("stalled.reload");
}

guardAgainstDoubleTaps();
listenToRemote();
onLanguageChange(wordStalled);
onLanguageChange(redraw);
const ready = Promise.all([loadLanguage(), loadPosters(), checkStylesheet()]);
const place = readAddress();
if (place) showRoom(place).catch(giveUp);
else {
  addEventListener("hashchange", followFragment);
  followFragment();
}
