// A long list of people is put in alphabetical order, under a field that narrows it.

import { field } from "../../kit/controls.js";
import { effect } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";
import { nameOf } from "../people.js";

/** @import { PersonView } from "../../types.js" */

const MOST_UNSEARCHED = 12;

const typed = pageState("finder", { text: "" });

/** @param {PersonView[]} people */
export const isSearched = (people) => people.length > MOST_UNSEARCHED;

/**
 * @param {import("../types.js").Page} page
 * @param {string} where Tells this field from its twins.
 * @param {PersonView[]} people
 */
export function finder(page, where, people) {
  if (!isSearched(people)) return { search: null, found: people };
  const { text } = typed.value;
  const { compare } = new Intl.Collator(language());
  const found = people
    .map((person) => ({ person, name: nameOf(page, person) }))
    .filter(({ name }) => plain(name).includes(plain(text)))
    .sort((a, b) => compare(a.name, b.name))
    .map(({ person }) => person);
  const input = field({
    label: t("find.label"),
    name: `find-${where}`,
    class: "finder",
    value: text,
    hint: found.length === 0 && t("find.nobody"),
    oninput: (event) => typed.set({ text: event.target.value }),
  });
  return { search: [input, effect(`find afresh ${where}`, () => typed.reset)], found };
}

/**
 * Without case or accents.
 * @param {string} text
 */
const plain = (text) => text.trim().normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
