// The players along the bottom: their scores, whose turn it is, whom the table waits for, and who is away.

import { bestGuests } from "../../games/audience.js";
import { isCrowd } from "../../games/ranking.js";
import { score } from "../../kit/effects.js";
import { avatar } from "../../kit/player.js";
import { trophy } from "../../kit/trophy.js";
import { effect, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { stepState } from "../../lib/state.js";
import { playerOf } from "../people.js";
import { crowdRail } from "./crowd-rail.js";

/** @import { Page } from "../types.js" */
/** @typedef {"waiting" | "done" | undefined} Status */

const LONG_SCORE = 1000;

/** @param {Page} page */
export function rail(page) {
  const { room, table, turn } = page;
  if (!table || !turn) return null;
  const seen = stepState(turn.step, "awaited", { seats: /** @type {number[]} */ ([]) });
  const awaited = [...new Set([...seen.value.seats, ...turn.waiting])];
  const crowded = isCrowd(room.players);
  // A crowd is asked all at once, so even a page that has just been loaded knows who is done.
  const wasAsked = (/** @type {number} */ seat) => (crowded ? awaited.length > 0 : awaited.includes(seat));
  /** @type {Status[]} */
  const statuses = room.players.map((_, seat) =>
    turn.waiting.includes(seat) ? "waiting" : wasAsked(seat) ? "done" : undefined,
  );
  return h(
    "footer",
    { class: ["rail", crowded && "rail--crowd"] },
    (crowded ? crowdRail : tableRail)(page, table.scores, statuses),
    page.tv && audience(page),
    effect(`awaited ${turn.step} ${awaited}`, () => seen.set({ seats: awaited })),
  );
}

/**
 * @param {Page} page
 * @param {number[]} scores
 * @param {Status[]} statuses
 */
function tableRail(page, scores, statuses) {
  const { room, table, you } = page;
  const { active, trophy: holder } = page.game.spotlight(/** @type {never} */ (table));
  const seats = room.players.map((person, seat) => {
    const status = statuses[seat];
    const isOwn = you.seats.some((own) => own.seat === seat);
    return h(
      "li",
      {
        key: person.id,
        class: ["rail__seat", seat === active && "is-active", isOwn && "is-own"],
        "aria-current": seat === active,
      },
      avatar(playerOf(page, person), { status }, score(scores[seat]), seat === holder && trophy()),
    );
  });
  const looks = ["rail__seats", Math.max(...scores) >= LONG_SCORE && "has-long-scores"];
  return h("ol", { class: looks, "aria-label": t("rail.label"), vars: { seats: seats.length } }, seats);
}

/** @param {Page} page */
function audience(page) {
  const { guests } = page.room;
  const [best] = bestGuests(page);
  return (
    guests.length > 0 &&
    h(
      "p",
      { class: "rail__audience" },
      h("strong", null, t("audience.count", { count: guests.length })),
      best && h("span", null, h("bdi", null, best.name), " · ", t("points.label", { count: best.points })),
    )
  );
}
