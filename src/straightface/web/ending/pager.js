// The TV cannot scroll, so its pages turn by themselves, round and round.

import { iconButton } from "../kit/controls.js";
import { delayed, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Chapter } from "./chapters.js" */

const PAGE_MS = 12_000;

/**
 * @param {import("./index.js").Finale} match
 * @param {(lap: number) => Chapter[]} pagesOn The same number of pages on every lap.
 */
export function pager(match, pagesOn) {
  const state = match.state("pager", { turned: 0, paused: false });
  const { turned, paused } = state.value;
  const count = pagesOn(0).length;
  const index = turned % count;
  const page = pagesOn(Math.floor(turned / count))[index];

  const forward = () => state.set({ turned: turned + 1 });
  const back = () => state.set({ turned: (turned || count) - 1 });

  const progress = h(
    "span",
    { class: "pager__progress", role: "img", "aria-label": t("ending.page", { number: index + 1, count }) },
    Array.from({ length: count }, (_, at) =>
      h(
        "i",
        { class: at <= index && "is-seen" },
        at === index && !paused && h("b", { key: turned, vars: { fill: `${PAGE_MS}ms` } }),
      ),
    ),
  );
  const controls = h(
    "div",
    { class: "pager" },
    count > 1 && [
      iconButton("back", t("ending.back"), { onclick: back }),
      iconButton(paused ? "play" : "pause", t(paused ? "ending.resume" : "ending.pause"), {
        onclick: () => state.set({ paused: !paused }),
      }),
      iconButton("next", t("ending.next"), { "data-first": true, onclick: forward }),
      progress,
      !paused && delayed(`page ${turned}`, PAGE_MS, forward),
    ],
  );
  return { page, controls };
}
