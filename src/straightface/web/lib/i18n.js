// The wording, in the player's language. Await `loadLanguage()` once before the first render.

import { load, save } from "./storage.js";

/** @import { Child } from "./dom.js" */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */

const DEFAULT = "en";

/** @type {Record<string, string>} */
let names = {};
/** @type {Record<string, Entry>} */
let catalogue = {};
let current = DEFAULT;
let requested = DEFAULT;
let isPlaying = false;
/** @type {Set<() => void>} */
const listeners = new Set();

/** The code of the language in use. */
export const language = () => current;

/** Each available language's own name, by code. */
export const languages = () => names;

/** Start in the saved language, or else the first of the browser's that we have. */
export async function loadLanguage() {
  names = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "{}");
  const wishes = [load("language", ""), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  await switchTo(wishes.find((code) => Object.keys(names).includes(code)) ?? DEFAULT);
}

/**
 * Change the language and remember the choice.
 * @param {string} code
 */
export async function setLanguage(code) {
  save("language", code);
  await switchTo(code);
}

/** Add the wording that only a game needs. */
export async function loadPlayWording() {
  isPlaying = true;
  const code = current;
  const entries = await fetchLocale(`${code}.play`);
  if (code === current) Object.assign(catalogue, entries);
}

/** @param {() => void} listener */
export function onLanguageChange(listener) {
  listeners.add(listener);
}

/**
 * The sentence for `key`, with each `{name}` filled in. `values.count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values) {
  return rich(key, values).join("");
}

/**
 * Like `t`, for values that are elements, such as a player's chip. The result goes among an element's children.
 * @param {string} key
 * @param {Record<string, Child>} [values]
 * @returns {Child[]}
 */
export function rich(key, values = {}) {
  return template(key, Number(values.count))
    .split(/\{(\w+)\}/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      if (!(part in values)) console.error(`No value for {${part}} in "${key}"`);
      const value = values[part];
      return typeof value === "number" ? value.toLocaleString(current) : value;
    });
}

/**
 * "Ann, Ben and Cy".
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function list(items, type) {
  return richList(items, type).join("");
}

/**
 * Like `list`, for elements.
 * @param {Child[]} items
 * @param {Intl.ListFormatType} [type]
 * @returns {Child[]}
 */
export function richList(items, type = "conjunction") {
  return new Intl.ListFormat(current, { type })
    .formatToParts(items.map((_, index) => String(index)))
    .map((part) => (part.type === "element" ? items[Number(part.value)] : part.value));
}

/**
 * Whether there is wording for `key`, for keys that are built from a server's code.
 * @param {string} key
 */
export function has(key) {
  return key in catalogue;
}

/**
 * @param {string} key
 * @param {number} count
 */
function template(key, count) {
  const entry = catalogue[key];
  // Any language may have a word for "twice", whatever its plural rules.
  const form = count === 2 && "two" in Object(entry) ? "two" : new Intl.PluralRules(current).select(count);
  const text = typeof entry === "object" ? (entry[form] ?? entry.other) : entry;
  if (text === undefined) console.error(`No wording for "${key}" in ${current}`);
  return text ?? key;
}

/** @param {string} code */
async function switchTo(code) {
  requested = code;
  const entries = await fetchLocale(code);
  if (isPlaying) Object.assign(entries, await fetchLocale(`${code}.play`));
  if (requested !== code) return;
  catalogue = entries;
  current = code;
  document.documentElement.lang = code;
  for (const listener of listeners) listener();
}

/** @param {string} name */
async function fetchLocale(name) {
  const response = await fetch(new URL(`../locales/${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`Could not load ${response.url}: ${response.status}`);
  return response.json();
}
