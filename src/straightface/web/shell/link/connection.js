// This device's conversation with its room: the greeting, the newest view, and what has gone wrong.

import { millisecondsLeft } from "../../kit/timer.js";
import { forget } from "../../lib/storage.js";
import { HOME } from "../address.js";
import { forgetRoom, forgetToken, groupToken, keepToken, tokenFor } from "../tokens.js";
import { Line } from "./line.js";
import { Outbox } from "./outbox.js";

/** @import { ClockView, Goodbye, Outgoing, Reaction, Welcome } from "../../types.js" */
/** @import { Clock } from "../../games/game.js" */
/** @import { Place } from "../address.js" */
/** @import { Problem } from "../api.js" */
/** @import { Parts } from "../types.js" */
/** @typedef {{type: "update", clock?: ClockView | null, ack?: number} & Partial<Omit<Parts, "clock">>} Update */

const PROTOCOL = 1;
const PAGE = Math.random().toString(36).slice(2); // no secret: it only tells this tab from another
const BUILD = document.querySelector("meta[name=build]")?.getAttribute("content");

export class Connection {
  /** @type {"idle" | "connecting" | "open"} */
  state = "idle";
  /** @type {Parts | null} */
  parts = null;
  /** How many the server has sent. */
  updates = 0;
  device = 0;
  /** False from when the server says that it cannot save, until it can or says goodbye. */
  saving = true;
  /** @type {Problem | null} Why the server turns this device away for now, while it keeps trying. */
  holdup = null;
  /** @type {string | undefined} The player whose seat this device asks for, should the room be locked. */
  knocksAs;
  outbox = new Outbox();
  /** @type {((reaction: Reaction) => void) | undefined} */
  onreaction;

  #changed;
  #line;
  #token;
  /** @type {Problem | null} */
  #farewell = null;
  /** @type {string | undefined} */
  #password;
  /** @type {(() => void)[]} */
  #onContact = [];

  /**
   * @param {Place} place
   * @param {() => void} changed
   */
  constructor(place, changed) {
    this.place = place;
    this.#changed = changed;
    this.#token = tokenFor(place);
    this.#line = new Line(`${HOME}api/rooms/${place.code}`, {
      opened: () => this.#greet(),
      heard: (message) => this.#hear(message),
      lost: (wasSilent) => this.#lose(wasSilent),
      woke: () => this.state === "open" && this.#line.send({ type: "refresh" }),
    });
  }

  get isKnown() {
    return this.#token !== null;
  }

  /** @returns {Problem | null} Why this device is not in the room, where waiting will not help. */
  get obstacle() {
    return this.#farewell;
  }

  /** @param {string} [password] */
  open(password) {
    this.#password = password ?? this.#password;
    this.state = "connecting";
    this.#farewell = null;
    this.#line.open();
    this.#changed();
  }

  /**
   * Wait for a sign of life from the server. A socket that looks open may be dead.
   * @returns {Promise<void>}
   */
  contact() {
    if (this.state === "open") this.#line.send({ type: "ping" });
    return new Promise((resolve) => this.#onContact.push(resolve));
  }

  /**
   * It goes past the outbox, as a reaction that comes late is worse than none.
   * @param {Reaction["feeling"]} feeling
   */
  react(feeling) {
    if (this.state === "open") this.#line.send({ type: "react", feeling });
  }

  #greet() {
    this.outbox.suspend();
    // Two tabs that are opened at once must not become two devices.
    this.#token ??= tokenFor(this.place);
    const secrets = { token: this.#token, password: this.#password, group: groupToken(), name: this.knocksAs };
    this.#line.send({ type: "hello", protocol: PROTOCOL, page: PAGE, screen: this.place.tv, ...secrets });
  }

  /** @param {Outgoing | Update} message */
  #hear(message) {
    if (message.type === "pong" || message.type === "welcome") for (const wake of this.#onContact.splice(0)) wake();
    if (message.type === "pong") return;
    if (message.type === "update") this.#update(message);
    else if (message.type === "welcome") this.#welcome(message);
    else if (message.type === "goodbye") this.#part(message);
    else if (message.type === "saving") this.#setSaving(message.ok);
    else if (message.type === "refused") this.outbox.refuse(message);
    else if (message.type === "reaction") this.onreaction?.(message);
    else this.outbox.answer({ value: message });
    this.#changed();
  }

  /** @param {Welcome} welcome */
  #welcome({ token, device, counter, refused = [], build }) {
    if (this.device && device !== this.device) this.outbox.abandon();
    keepToken(this.place, token);
    this.#token = token;
    this.device = device;
    this.saving = true;
    this.holdup = null;
    this.state = "open";
    for (const refusal of refused) this.outbox.refuse(refusal);
    this.outbox.resume((message) => this.#line.send(message), counter);
    if (build !== BUILD) reloadOnce(build);
  }

  /** @param {Update} update */
  #update({ type: _, clock, ack, ...parts }) {
    const timed = clock === undefined ? {} : { clock: clock && onOwnClock(clock) };
    this.updates += 1;
    this.parts = /** @type {Parts} */ ({ ...this.parts, ...parts, ...timed });
    if (!this.saving) this.#stopClock();
    if (ack !== undefined) this.outbox.acknowledge(ack);
  }

  /** @param {boolean} ok */
  #setSaving(ok) {
    this.saving = ok;
    if (ok) this.#line.send({ type: "refresh" });
    else this.#stopClock();
  }

  /** The room's time stands still while it cannot be saved or its server restarts. The next full view sets it going. */
  #stopClock() {
    if (!this.parts?.clock) return;
    const { clock } = this.parts;
    this.parts = { ...this.parts, clock: { ...clock, left: millisecondsLeft(clock), endsAt: null } };
  }

  /** @param {Goodbye} goodbye */
  #part({ error, retry }) {
    this.outbox.suspend();
    if (error.code === "restarting" || error.code === "storage") this.#stopClock();
    this.saving = true;
    this.holdup = retry ? error : null;
    if (retry) return;
    this.#line.close();
    this.state = "idle";
    this.#farewell = error;
    this.parts = null;
    if (this.device) this.outbox.abandon();
    if (error.code === "wrong_protocol") reloadOnce(`protocol after ${PROTOCOL}`);
    if (error.code === "kicked") forgetToken(this.place);
    else if (error.code === "no_such_room" || error.code === "room_deleted") forgetRoom(this.place.code);
    else return;
    if (error.code === "room_deleted") forget("name");
    this.#token = null;
  }

  /** @param {boolean} wasSilent */
  #lose(wasSilent) {
    this.outbox.suspend();
    this.state = "connecting";
    if (wasSilent) this.holdup = null;
    this.#changed();
  }
}

/**
 * The server says how much time is left, so the device's date and time do not matter.
 * @param {ClockView} clock
 * @returns {Clock}
 */
function onOwnClock({ reason, left, total, running }) {
  return { reason, left: left * 1000, total: total * 1000, endsAt: running ? performance.now() + left * 1000 : null };
}

/**
 * Fetch the server's present pages, but not again and again if a cache keeps handing out the old ones.
 * @param {string} wanted
 */
function reloadOnce(wanted) {
  const attempt = `${BUILD} to ${wanted}`;
  if (history.state?.reloaded === attempt) return;
  history.replaceState({ ...history.state, reloaded: attempt }, "");
  location.reload();
}
