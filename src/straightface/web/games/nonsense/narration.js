// A bot's story, read aloud while the table guesses.

import { effect } from "../../lib/dom.js";
import { hush } from "../../lib/voice.js";
import { soundEffect } from "../sounds.js";
import { isBotsTurn, isCovered, languageOfStory } from "./table.js";

/** @import { Match } from "./types.js" */

/**
 * The effect that reads it once. After a pause the table reads on for itself.
 * @param {Match} match
 */
export function narration(match) {
  const { table, room } = match;
  if (table.step !== "guesses" || !isBotsTurn(match) || !match.loud) return null;
  if (room.paused || isCovered(match, table.teller)) return effect("hush", hush);
  const text = `${table.situation} ${table.story}`;
  return soundEffect(match, "story", [], { cards: languageOfStory(match), own: "", quoted: text, whole: text });
}
