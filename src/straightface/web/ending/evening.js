// The room's records, and what the ending makes of them.

import { effect } from "../lib/dom.js";
import { language } from "../lib/i18n.js";
import { bestBluffs } from "./bluffs.js";

/** @import { Game, Summary } from "../games/game.js" */
/** @import { Bluff } from "./bluffs.js" */
/** @import { Finale, Query } from "./index.js" */
/** @typedef {{game: string, language: string, players: string[]}} GameRecord What every game's record has. */
/** @typedef {{current: GameRecord, earlier: {record: GameRecord, game: Game}[]}} Archive */
/** @typedef {{term: string, explanation: string, lang: string}} Entry */
/** @typedef {Omit<Summary, "glossary" | "bluffs"> & {record: GameRecord, glossary: Entry[], bluffs: Bluff[]}} Evening */

const RETRY_MS = 3000;

/**
 * An effect that fetches the records, and does so again when `revision` changes.
 * @param {string} revision
 * @param {Query} query
 * @param {(archive: Archive) => void} deliver
 */
export function fetchingRecords(revision, query, deliver) {
  function start() {
    let wanted = true;
    async function attempt() {
      const archive = wanted && (await fetchArchive(query));
      if (!wanted) return;
      if (archive) deliver(archive);
      else setTimeout(attempt, RETRY_MS);
    }
    attempt();
    return () => {
      wanted = false;
    };
  }
  return effect(`records ${revision}`, start);
}

/**
 * @param {Query} query
 * @returns {Promise<Archive | null>}
 */
async function fetchArchive(query) {
  /** @type {GameRecord[]} */
  const records = (await query("get_records"))?.records ?? [];
  const current = records[records.length - 1];
  if (!current) return null;
  const loads = records.slice(0, -1).map(async (record) => ({
    record,
    game: await import(`../games/${record.game}/index.js`),
  }));
  // A game's scripts can fail to arrive. Only its words are missed then.
  const earlier = (await Promise.allSettled(loads)).flatMap((load) => (load.status === "fulfilled" ? load.value : []));
  return { current, earlier };
}

/** @type {WeakMap<Archive, {key: string, evening: Evening}>} */
const digested = new WeakMap();

/**
 * The page is drawn on every message, but thirty records need reading only when a name or the language has changed.
 * @param {Archive} archive
 * @param {Game} game The one that has just been played.
 * @param {Finale} match Its names replace the record's, so that a hidden one stays hidden.
 * @returns {Evening}
 */
export function digest(archive, game, match) {
  const people = [...match.room.players, ...match.room.guests];
  const key = JSON.stringify([language(), people.map(({ name, colour, hidden }) => [name, colour, hidden])]);
  const known = digested.get(archive);
  if (known?.key === key) return known.evening;
  const evening = read(archive, game, match);
  digested.set(archive, { key, evening });
  return evening;
}

/**
 * @param {Archive} archive
 * @param {Game} game
 * @param {Finale} match
 * @returns {Evening}
 */
function read({ current, earlier }, game, { players, room }) {
  const record = { ...current, players: players.map((player) => player.name) };
  const summary = game.summarise(/** @type {never} */ (record));
  const games = [
    ...earlier.map(({ record, game }) => ({
      ...game.summarise(/** @type {never} */ (record)),
      lang: record.language,
      people: record.players.map((name) => [...room.players, ...room.guests].find((person) => person.name === name)),
    })),
    { ...summary, lang: record.language, people: room.players },
  ];
  const glossary = games.flatMap(({ glossary, lang }) => glossary.map((entry) => ({ ...entry, lang })));
  const distinct = [...new Map(glossary.map((entry) => [entry.term, entry])).values()];
  const { compare } = new Intl.Collator(record.language);
  return { ...summary, record, glossary: distinct.sort((a, b) => compare(a.term, b.term)), bluffs: bestBluffs(games) };
}
