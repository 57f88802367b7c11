// The parts of the client that are fetched when they are first needed, each with its stylesheets.

import { loadPlayWording } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";

/** @import { Game } from "../games/game.js" */
/** @import { Connection } from "./link/connection.js" */

const STATIC = new URL("..", import.meta.url);

/** @type {Map<string, Promise<unknown>>} */
const linked = new Map();

const trouble = pageState("missing module", { isMissing: false });

/** @param {string} name */
const stateOf = (name) => pageState(`module ${name}`, { isAsked: false, exports: /** @type {unknown} */ (null) });

/**
 * A module's exports once `fetchModule` has brought them, and null until then.
 * @param {string} name
 */
export const moduleNamed = (name) => stateOf(name).value.exports;

export const isModuleMissing = () => trouble.value.isMissing;

/**
 * A browser remembers a failed import, so after one the page reloads, as soon as the server answers.
 * @param {Connection} connection
 * @param {string} name
 * @param {() => Promise<unknown>} load
 */
export async function fetchModule(connection, name, load) {
  const state = stateOf(name);
  if (state.value.isAsked) return;
  state.set({ isAsked: true });
  try {
    state.set({ exports: await load() });
    if (wasRetried(name)) noteRetry(name, false);
  } catch (error) {
    console.error(error);
    trouble.set({ isMissing: true });
    if (wasRetried(name)) return;
    await connection.contact();
    noteRetry(name, true);
    location.reload();
  }
}

/**
 * @param {Connection} connection
 * @param {string} name
 */
export const fetchGame = (connection, name) => fetchModule(connection, name, () => importGame(name));

/**
 * @template {{stylesheets: string[]}} T
 * @param {Promise<T>} importing
 */
export async function withStylesheets(importing) {
  const module = await importing;
  await addStylesheets(module.stylesheets);
  return module;
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function importGame(name) {
  const [game] = await Promise.all([withStylesheets(import(`../games/${name}/index.js`)), loadPlayWording()]);
  return game;
}

/**
 * Those that the page lacks come in one request.
 * @param {string[]} paths Relative to `static/`.
 */
function addStylesheets(paths) {
  const lacking = [...new Set(paths)].filter((path) => !linked.has(path));
  if (lacking.length > 0) {
    const loading = link(new URL(lacking.join(","), STATIC).href);
    for (const path of lacking) linked.set(path, loading);
  }
  return Promise.all(paths.map((path) => linked.get(path)));
}

/** @param {string} href */
function link(href) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} module */
const wasRetried = (module) => Boolean(history.state?.[`retried ${module}`]);

/**
 * The tab's history outlasts the reload, so a module that stays missing causes no second one.
 * @param {string} module
 * @param {boolean} retried
 */
function noteRetry(module, retried) {
  history.replaceState({ ...history.state, [`retried ${module}`]: retried }, "");
}
