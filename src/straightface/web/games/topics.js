import { t } from "../lib/i18n.js";

/** More than so many say little about the next term, and are only counted. */
const MOST_NAMED = 3;

/**
 * The topics to which the host has narrowed the terms. Null if all are dealt.
 * @param {import("../types.js").RoomView} room
 */
export function topicsInALine({ topics }) {
  const count = topics.length;
  if (count === 0) return null;
  return count > MOST_NAMED
    ? t("decks.topics.many", { count })
    : t("decks.topics.named", { count, topics: topics.join(", ") });
}
