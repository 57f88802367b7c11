// The HTTP routes, and the wording of refusals.

import { has, t } from "../lib/i18n.js";
import { HOME } from "./address.js";
import { withServerKey } from "./server-key.js";

/** @import { About, Doorplate, Opened } from "../types.js" */
/** @typedef {{code: string, data?: Record<string, string | number>}} Problem */
/**
 * @template T
 * @typedef {{value: T, error?: undefined} | {value?: undefined, error: Problem}} Answer
 */

const PATIENCE_MS = 8000;

/**
 * @param {{game: string, language: string, group: string, lead?: boolean}} wanted
 * @returns {Promise<Answer<Opened>>}
 */
export function openRoom(wanted) {
  const headers = { "Content-Type": "application/json" };
  return request("rooms", { method: "POST", headers, body: JSON.stringify(wanted) });
}

/**
 * @param {string} code
 * @returns {Promise<Answer<Doorplate>>}
 */
export const readDoorplate = (code) => request(`rooms/${code}`);

/** @returns {Promise<Answer<About>>} */
export const readAbout = () => request("about");

/** @param {string} link */
export const qrCodeOf = (link) => `${HOME}api/qr.svg?${new URLSearchParams({ link })}`;

/** @param {Problem} problem */
export function explain({ code, data }) {
  return has(`error.${code}`) ? t(`error.${code}`, data) : t("error.unknown", { code });
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Answer<any>>}
 */
async function request(path, options) {
  /** @param {Record<string, string>} key */
  function send(key) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const headers = { ...options?.headers, ...key };
    return fetch(`${HOME}api/${path}`, { ...options, headers, signal: patience.signal });
  }
  try {
    const response = await withServerKey(send);
    const body = await response.json();
    return response.ok ? { value: body } : { error: { code: body.error.code, data: body.error.data } };
  } catch {
    return { error: { code: "unreachable" } };
  }
}
