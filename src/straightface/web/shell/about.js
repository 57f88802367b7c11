// What the server says of itself: its addresses, and the languages in which it has cards for each game.

import { effect } from "../lib/dom.js";
import { pageState } from "../lib/state.js";
import { readAbout } from "./api.js";

const RETRY_MS = 2000;
const TUNNEL_CHECK_MS = 4000;

export const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** `addresses` is null while nobody knows where phones find the server, and empty if it is where this page did. */
export const about = pageState("about", {
  addresses: /** @type {string[] | null} */ (null),
  languages_by_game: /** @type {Record<string, string[]>} */ ({}),
  same_machine: true,
  tunnel: /** @type {import("../types.js").About["tunnel"]} */ (null),
});

/** The effect that asks until there is an answer, for whatever shows it. It goes on asking about a tunnel, which may close. */
export const askingAbout = effect("about", () => {
  let isWanted = true;
  async function ask() {
    if (!isWanted) return;
    const { value } = await readAbout();
    if (value) about.set(value);
    else if (!IS_LOCAL) about.set({ addresses: about.value.addresses ?? [] });
    if (!value || value.tunnel) setTimeout(ask, value ? TUNNEL_CHECK_MS : RETRY_MS);
  }
  ask();
  return () => {
    isWanted = false;
  };
});
