// The routes for a group's own decks. Each function gives a value, or the reason why there is none in words.

import { t } from "../lib/i18n.js";
import { explain } from "../shell/api.js";
import { withServerKey } from "../shell/server-key.js";
import { groupToken } from "../shell/tokens.js";
import { announceChange } from "./changes.js";

/** @import { Listing, Preview } from "../types.js" */
/**
 * @template T
 * @typedef {{value: T, error?: undefined, code?: undefined} | {value?: undefined, error: string, code: string}} Answer
 */
/**
 * @typedef {object} Upload
 * @property {Blob} content
 * @property {string | null} kind Without one, the server tells it from the content.
 * @property {object} [choices] What the person has set of the file's layout.
 */
/**
 * @typedef {object} Details
 * @property {Record<string, string | undefined>} [query]
 * @property {Blob | object} [body] An object goes as JSON.
 * @property {string} [token] For another library than the one that is open.
 */

/** The server's limit. It hangs up on a larger upload, which a browser reports as a lost connection. */
const MEGABYTES = 5;
/** The answer to a deck or a row that cannot be played, which lists the problems. */
const UNPLAYABLE = 422;

/** @param {Upload} upload */
export const previewDeck = (upload) => sendFile("POST", "deck-preview", {}, upload);

/**
 * @param {string} name
 * @param {Upload} upload
 * @param {{language?: string, revision?: string}} [options] With a `revision`, only that one is replaced, and with an
 *   empty one the name must be free.
 */
export const saveDeck = (name, upload, options) => announced(sendFile("PUT", "deck", { name, ...options }, upload));

/**
 * @param {string} name
 * @returns {Promise<Answer<Blob>>}
 */
export const fetchDeck = (name) => request("GET", "deck", { query: { name } });

/** @param {string} name */
export const deleteDeck = (name) => announced(request("DELETE", "deck", { query: { name } }));

/**
 * @param {string} [token]
 * @returns {Promise<Answer<Listing>>}
 */
export const fetchLibrary = (token) => request("GET", "library", { token });

/**
 * Tell the browser's other tabs once a request has changed something.
 * @template T
 * @param {Promise<Answer<T>>} asking
 */
export async function announced(asking) {
  const answer = await asking;
  if (!answer.error) announceChange();
  return answer;
}

/**
 * @param {string} method
 * @param {string} route
 * @param {Details} [details]
 * @returns {Promise<Answer<any>>} The value is a blob unless the answer is JSON.
 */
export async function request(method, route, { query = {}, body, token = groupToken() } = {}) {
  const given = /** @type {string[][]} */ (Object.entries(query).filter(([, value]) => value !== undefined));
  const isJson = body && !(body instanceof Blob);
  const send = (/** @type {Record<string, string>} */ key) =>
    fetch(`api/${route}?${new URLSearchParams(given)}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, ...key, ...(isJson && { "Content-Type": "application/json" }) },
      body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    });
  try {
    const response = await withServerKey(send);
    if (!response.ok && response.status !== UNPLAYABLE) return refusal((await response.json()).error);
    return {
      value: await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob()),
    };
  } catch {
    return refusal({ code: "unreachable" });
  }
}

/**
 * @param {string} method
 * @param {string} route
 * @param {Details["query"]} query
 * @param {Upload} upload
 * @returns {Promise<Answer<Preview>>}
 */
async function sendFile(method, route, query, { content, kind, choices }) {
  if (content.size > MEGABYTES * 1e6) {
    return { error: t("problem.too_large", { megabytes: MEGABYTES }), code: "too_large" };
  }
  const reading = { kind: kind ?? undefined, choices: choices && JSON.stringify(choices) };
  return request(method, route, { query: { ...query, ...reading }, body: content });
}

/** @param {import("../shell/api.js").Problem} problem */
const refusal = (problem) => ({ error: explain(problem), code: problem.code });
