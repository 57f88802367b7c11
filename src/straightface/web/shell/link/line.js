// The line to the server, which mends itself. A phone's line often dies without a word, so silence counts as failure.
//
// It is carried by a socket where one opens, and otherwise by polling. Nobody is asked why one did not: a proxy may
// block it, Safari may leave it pending, or the server may be down. So further attempts are made by polling, which
// also spares them the delays that browsers put on sockets after failures. Once polling gets through, a socket is tried
// beside it now and then, and takes over if it opens.

import { Polling } from "./polling.js";
import { Socket } from "./socket.js";

const SOCKET_MS = 1500;
const NEXT_SOCKET_MS = 30_000;
const SILENT_SOCKETS = 2;
const QUIET_MS = 4000;
const ANSWER_MS = 1000;
const PONG_MS = 3000;
const QUICK_RETRIES = 30;

/** @typedef {Socket | Polling} Carrier */
/**
 * @typedef {object} Listener
 * @property {() => void} opened It is time to say hello. That includes a change of carrier, when nothing was lost.
 * @property {(message: any) => void} heard
 * @property {(wasSilent: boolean) => void} lost Another attempt follows, unless the line is closed.
 * @property {() => void} woke The tab is back, and the line may have lasted.
 */

export class Line {
  #url;
  #listener;
  /** @type {Carrier | null} */
  #carrier = null;
  /** @type {Socket | null} One that has not opened yet. */
  #candidate = null;
  #isSilent = true;
  #socketsWork = true;
  /** In a row. */
  #silentSockets = 0;
  #nextSocket = 0;
  #wanted = false;
  #failures = 0;
  #timer = 0;
  #due = Infinity;

  /**
   * @param {string} url The room's.
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#wake());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.#wake());
  }

  open() {
    this.close();
    this.#wanted = true;
    if (!this.#socketsWork) return this.#poll();
    this.#trySocket(() => this.#poll());
    this.#after(SOCKET_MS, () => this.#poll());
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    for (const carrier of [this.#carrier, this.#candidate]) drop(carrier);
    this.#carrier = this.#candidate = null;
  }

  /**
   * Everything that is sent has an answer, so the line is tested early if none comes.
   * @param {object} message
   */
  send(message) {
    if (!this.#carrier) return;
    this.#carrier.send(message);
    if (performance.now() + ANSWER_MS < this.#due) this.#pingAfter(ANSWER_MS);
  }

  /** @param {() => void} [otherwise] */
  #trySocket(otherwise) {
    const socket = new Socket(`${this.#url}/socket`, () => {
      this.#candidate = null;
      this.#use(socket);
    });
    this.#candidate = socket;
    socket.onclose = () => {
      this.#candidate = null;
      otherwise?.();
    };
  }

  #poll() {
    drop(this.#candidate);
    this.#candidate = null;
    this.#use(new Polling(`${this.#url}/poll`));
  }

  /** @param {Carrier} carrier */
  #use(carrier) {
    drop(this.#carrier);
    this.#carrier = carrier;
    this.#isSilent = true;
    this.#socketsWork = carrier instanceof Socket;
    carrier.onmessage = (message) => this.#hear(message);
    carrier.onclose = () => this.#fail();
    this.#pingAfter(QUIET_MS);
    this.#listener.opened();
  }

  /** @param {{type: string}} message */
  #hear(message) {
    this.#isSilent = false;
    if (message.type === "welcome") this.#failures = 0;
    this.#pingAfter(QUIET_MS);
    this.#listener.heard(message);
    if (this.#carrier instanceof Polling && this.#carrier.isAdmitted) this.#tryForBetter();
  }

  #tryForBetter() {
    if (this.#candidate || this.#silentSockets >= SILENT_SOCKETS || performance.now() < this.#nextSocket) return;
    this.#nextSocket = performance.now() + NEXT_SOCKET_MS;
    this.#trySocket();
  }

  /** @param {number} delay */
  #pingAfter(delay) {
    this.#due = performance.now() + delay;
    this.#after(delay, () => {
      this.#carrier?.send({ type: "ping" });
      this.#after(PONG_MS, () => this.#fail());
    });
  }

  #fail() {
    if (this.#carrier instanceof Socket) {
      // Some proxies let a socket open and pass nothing on. There, every try holds up the game.
      this.#silentSockets = this.#isSilent ? this.#silentSockets + 1 : 0;
      this.#socketsWork = !this.#isSilent;
      this.#nextSocket = this.#isSilent ? performance.now() + NEXT_SOCKET_MS : 0;
    }
    this.close();
    this.#wanted = true;
    this.#failures += 1;
    // Jittered, so that a restarted server is not met by all its phones in the same moment.
    const longest = this.#failures > QUICK_RETRIES ? 5000 : Math.min(1000, 125 * 2 ** this.#failures);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.open());
    this.#listener.lost(this.#isSilent);
  }

  #wake() {
    if (!this.#wanted || document.hidden) return;
    if (this.#carrier) this.#listener.woke();
    else if (!this.#candidate) this.open();
  }

  /**
   * There is one timer, as there is only ever one next thing to do.
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/** @param {Carrier | null} carrier */
function drop(carrier) {
  if (carrier) Object.assign(carrier, { onmessage: null, onclose: null }).close();
}
