// A typed story on its sheet of paper: to read, to tap suspects in, or with the secret words marked.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { keepPunctuation } from "../../lib/typography.js";
import { answers } from "./answers.js";
import { covers, passages, tokenise } from "./passages.js";
import { covered } from "./pieces.js";
import { askOf, isCovered, languageOfSituation, languageOfStory } from "./table.js";
import { tapWord } from "./tapping.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Match } from "./types.js" */

const TV_LETTERS = 320; // of a story under the words; a longer one is cut down to what surrounds them

/** @param {Match} match */
export const storyToRead = (match) => manuscript(match, (story) => story);

/**
 * The words are no buttons: a screen reader reads the story in one piece, and a keyboard types into the answers.
 * @param {Match} match
 */
export function storyToTap(match) {
  /** @param {string} story */
  function tappable(story) {
    const { words, tail } = tokenise(story);
    const chosen = passages(words, answers(match));
    const suspects = words.map(({ gap, text }, at) => {
      const looks = ["suspect", chosen.some((passage) => covers(passage, at)) && "is-chosen"];
      return [gap, h("span", { class: looks, "data-control": true, onclick: () => tapWord(match, words, at) }, text)];
    });
    return [suspects, tail];
  }
  return [h("p", { class: "hint" }, t("nonsense.guesses.phrase")), manuscript(match, tappable, "is-tappable")];
}

/** @param {Match} match */
export function storyWithMarks(match) {
  return manuscript(match, (story) => {
    const letters = [...story];
    const kept =
      match.tv && letters.length > TV_LETTERS ? TV_LETTERS / ((match.table.marks?.length ?? 0) + 1) : Infinity;
    /** @type {(start: number, end: number) => string} */
    const plain = (start, end) => abridged(letters.slice(start, end), kept);
    /** @type {Child[]} */
    const parts = [];
    let done = 0;
    for (const [, from, end] of match.table.marks ?? []) {
      const start = Math.max(from, done); // one word may lie inside another
      if (end <= start) continue;
      parts.push(plain(done, start), h("mark", null, letters.slice(start, end).join("")));
      done = end;
    }
    return [parts, plain(done, letters.length)];
  });
}

/**
 * A passage without its middle, if it is longer than `most`.
 * @param {string[]} letters
 * @param {number} most
 */
function abridged(letters, most) {
  if (letters.length <= most) return letters.join("");
  const half = Math.ceil(most / 2);
  const [opening, close] = [letters.slice(0, half).join(""), letters.slice(-half).join("")];
  return `${opening.replace(/\s\S*$/, "")} […] ${close.replace(/^\S*\s/, "")}`;
}

/**
 * @param {Match} match
 * @param {(story: string) => Child} set
 * @param {string} [looks] For the story's text.
 */
function manuscript(match, set, looks) {
  const { table } = match;
  const story = table.story ?? "";
  const title = table.step === "guesses" ? (table.situation ?? "") : "";
  const lang = languageOfStory(match);
  const mustRead = match.me && askOf(match, "guesses");
  function text() {
    if (isCovered(match, table.teller) && !mustRead) return covered();
    if (!story.trim()) return h("p", { class: "manuscript__text" }, t("nonsense.story.blank"));
    return h("p", { class: ["manuscript__text", looks], lang, dir: "auto" }, set(story));
  }
  return h(
    "article",
    { key: "manuscript", class: "paper manuscript", vars: { length: story.length + title.length } },
    title && h("p", { class: "manuscript__title", lang: languageOfSituation(match) }, keepPunctuation(title)),
    text(),
  );
}
