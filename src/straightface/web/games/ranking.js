// Who is ahead. Up to a table of eight everybody is shown; of a crowd, the leaders and the device's own players.

export const FULL_TABLE = 8;

/** @param {unknown[]} players */
export const isCrowd = (players) => players.length > FULL_TABLE;

/**
 * The seats, best first. Equals keep their order.
 * @param {number[]} totals By seat.
 */
export const bestFirst = (totals) => [...totals.keys()].sort((a, b) => totals[b] - totals[a]);

/**
 * From 1. Equals share a place.
 * @param {number[]} totals By seat.
 * @param {number} seat
 */
export const placeOf = (totals, seat) => 1 + totals.filter((total) => total > totals[seat]).length;

/**
 * The device's own seats, and then those of the first `count` that are not among them.
 * @param {number[]} ranking Seats, best first.
 * @param {number[]} own
 * @param {number} count
 */
export function ownAndLeaders(ranking, own, count) {
  const isOwn = (/** @type {number} */ seat) => own.includes(seat);
  return [...ranking.filter(isOwn), ...ranking.slice(0, count).filter((seat) => !isOwn(seat))];
}
