// The room page. It decides what this device shows, and puts the bar, the notices and the rail round it.

import { frame, setCloth, setMode } from "../kit/layout.js";
import { logo } from "../kit/logo.js";
import { keepAwake } from "../lib/awake.js";
import { effect, h } from "../lib/dom.js";
import { onSoundChange, startSound } from "../lib/sound.js";
import { redraw, show } from "../lib/state.js";
import { HOME, showAddress } from "./address.js";
import { bar } from "./bar.js";
import { createCues } from "./cues.js";
import { connecting } from "./door/gate.js";
import { doorstep, outsider } from "./door/join.js";
import { isKnocking, knocking, turnedAway } from "./door/knock.js";
import { languageChoice } from "./language.js";
import { desk } from "./leader/desk.js";
import { stayingLatest } from "./leader/projector.js";
import { notingLedRoom } from "./led-rooms.js";
import { Connection } from "./link/connection.js";
import { lobby } from "./lobby/lobby.js";
import { isCoveredByPause, pause } from "./match/pause.js";
import { ending, playing, stepEffects } from "./match/playing.js";
import { rail } from "./match/rail.js";
import { hearReaction, mayReact, reactions } from "./match/reactions.js";
import { fetchGame, isModuleMissing, moduleNamed } from "./modules.js";
import { music } from "./music.js";
import { holdupBanner, notices } from "./notices.js";
import { pageOf, send } from "./page.js";
import { ownPeople } from "./people.js";
import { currentSheet } from "./sheets.js";
import { beingHeard } from "./speaker.js";

/** @import { Child, Classes } from "../lib/dom.js" */
/** @import { Game } from "../games/game.js" */
/** @import { Page } from "./types.js" */

const STAGES = { lobby, play: playing, over: ending };

/**
 * @param {HTMLElement} root
 * @param {import("./address.js").Place} place
 * @param {boolean} [practice] Whether to set it up as soon as the person has a seat.
 */
export function startRoom(root, place, practice = false) {
  setMode(place.tv ? "tv" : "phone");
  const connection = new Connection(place, () => {
    const { parts } = connection;
    if (parts) fetchGame(connection, parts.room.game);
    if (practice && parts?.you.seats.length) {
      practice = false;
      send(connection, "configure", { preset: "practice" });
    }
    redraw();
  });
  connection.onreaction = hearReaction;
  onSoundChange(redraw);
  if (place.tv) startSound();
  // Somebody new connects only once they have a name, as a nameless device counts as a TV.
  if (place.tv || connection.isKnown) connection.open();
  const cues = createCues();
  show(root, () => describe(connection, cues));
}

/**
 * While the room's game is being fetched, the page stays as it is.
 * @param {Connection} connection
 * @param {(page: Page) => Child} cues
 */
function describe(connection, cues) {
  const { parts } = connection;
  if (!parts || isModuleMissing()) return outside(connection);
  const game = /** @type {Game | null} */ (moduleNamed(parts.room.game));
  if (!game) return null;
  const page = pageOf(connection, parts, game);
  return [inside(page), deviceEffects(page), notingLedRoom(page), stepEffects(page), music(page), cues(page)];
}

/** @param {Page} page */
function deviceEffects(page) {
  const { connection, tv, room } = page;
  const hidesCode = tv && room.hide_code;
  function stayAwake() {
    keepAwake(true);
    return () => keepAwake(false);
  }
  return [
    effect(`cloth ${room.game}`, () => setCloth(room.game)),
    effect(`address ${tv} ${hidesCode}`, () => showAddress(connection.place, hidesCode)),
    effect("stay awake", stayAwake),
    beingHeard(page),
    page.leads && stayingLatest(page),
  ];
}

/** @param {Connection} connection */
function outside(connection) {
  const home = h("a", { class: "bar__home", href: HOME }, logo());
  return frame({ bar: [home, languageChoice()], notices: holdupBanner(connection) }, playfield(threshold(connection)));
}

/** @param {Connection} connection */
function threshold(connection) {
  const obstacle = isModuleMissing() ? { code: "incomplete" } : connection.obstacle;
  if (obstacle) return turnedAway(obstacle, connection);
  if (isKnocking()) return knocking(connection);
  return connection.place.tv || connection.isKnown ? connecting() : doorstep(connection);
}

/** @param {Page} page */
function inside(page) {
  const { stage } = page.room;
  const isIn = page.tv || page.leads || ownPeople(page).length > 0;
  const isPlaying = isIn && stage === "play";
  const hasDesk = isPlaying && page.leads && !page.tv;
  const isCovered = isIn && isCoveredByPause(page);
  return frame(
    { bar: bar(page), notices: notices(page) },
    playfield(
      isIn ? STAGES[stage](page) : outsider(page),
      [hasDesk ? desk(page) : isPlaying && rail(page), reactions(page)],
      {
        inert: isCovered,
        looks: [mayReact(page) && "has-reactions", hasDesk && "has-desk"],
      },
    ),
    isCovered && pause(page),
    currentSheet(page),
  );
}

/**
 * Every layout has the same place in the page, so that its prompt is one live region from start to end.
 * @param {Child} content
 * @param {Child} [below] The rail or the leader's desk, and the reactions.
 * @param {{inert?: boolean, looks?: Classes}} [options] A browser that does not know `inert` still has the pause lying over it.
 */
function playfield(content, below, { inert = false, looks } = {}) {
  return h("div", { key: "playfield", class: ["playfield", looks], inert }, content, below);
}
