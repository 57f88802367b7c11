// Builds the `Match` that a game draws from.

import { effect } from "../../lib/dom.js";
import { stepState } from "../../lib/state.js";
import { isLoud, playerOf } from "../people.js";
import { closeAsTooLate, closeSheet, openSheet } from "../sheets.js";
import { holding } from "./curtain.js";

/** @import { HostControls, Match } from "../../games/game.js" */
/** @import { Page } from "../types.js" */

/**
 * @param {Page} page
 * @returns {Match<never, never, never, never>}
 */
export function matchOf(page) {
  const { tv, room, table, turn, clock, you } = page;
  const step = turn?.step ?? "";
  const { seat } = holding(page);
  const actor = seat ?? "guest";
  /** @type {Match} */
  const match = {
    tv,
    room,
    table,
    figures: room.figures,
    step,
    waiting: turn?.waiting ?? [],
    clock,
    players: room.players.map((person) => playerOf(page, person)),
    me: you.seats.find((own) => own.seat === seat) ?? null,
    guest: you.guest ?? null,
    seats: you.seats.map((own) => own.seat),
    shared: you.seats.length > 1,
    host: page.host && hostControls(page, page.host.asks),
    leads: page.leads,
    loud: isLoud(page),
    automatic: (at) => room.quizmaster || Boolean(room.players[at].bot) || !room.players[at].here,
    play: (ask, values = [], by = seat) => page.send("play", { step, actor: by ?? actor, ask, values }),
    state: (name, initial) => stepState(step, `${actor} ${name}`, initial),
  };
  return /** @type {Match<never, never, never, never>} */ (match);
}

/**
 * @param {Page} page
 * @param {HostControls["asks"]} asks
 * @returns {HostControls}
 */
function hostControls(page, asks) {
  return {
    asks,
    play: (ask, values) => page.playAsHost(page.turn?.step, ask, values),
    moveOn: () => page.send("move_on", { step: page.turn?.step }),
    putAway: (term, { undo }) => page.send("put_away", { term, undo }),
    setPaused: (paused) => page.send("configure", { paused }),
    openSheet: (draw, options) =>
      openSheet((now) => {
        const sheet = now.host && now.room.stage === "play" && draw(matchOf(now), closeSheet);
        if (!sheet) return effect("too late for the sheet", closeAsTooLate);
        return [sheet, options?.pauses && effect("pause for a sheet", () => pauseUntilCleanUp(now))];
      }),
  };
}

/**
 * A pause that was there before stays.
 * @param {Page} page
 */
function pauseUntilCleanUp({ room, send }) {
  if (room.paused) return null;
  send("configure", { paused: true });
  return () => send("configure", { paused: false });
}
