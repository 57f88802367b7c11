// "We all knew that one": the host keeps a term out of the group's later games.

import { button } from "../kit/controls.js";
import { toast } from "../kit/notice.js";
import { t } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";

const latest = pageState("term put away", { match: 0, term: "" });

/**
 * For a term whose meaning is out. Of the TVs only a leader's has it, for any other has a host's phone beside it.
 * @param {import("./game.js").Match} match
 * @param {string | null | undefined} term
 */
export function putAwayButton({ host, tv, leads, room }, term) {
  if (!host || !term || (tv && !leads)) return null;

  const bringBack = async () => {
    if (!(await host.putAway(term, { undo: true }))) return;
    latest.reset();
    toast(t("decks.put_away.undone", { term }));
  };

  // The step may end in a moment, so the message can undo it too.
  const putAway = async () => {
    if (!(await host.putAway(term, { undo: false }))) return;
    latest.set({ match: room.matches, term });
    const undo = button({ small: true, onclick: bringBack }, t("decks.put_away.undo"));
    toast([t("decks.put_away.done", { term }), " ", undo], "good");
  };

  const isAway = latest.value.match === room.matches && latest.value.term === term;
  return button(
    { key: "put away", kind: "quiet", small: true, onclick: isAway ? bringBack : putAway },
    t(isAway ? "decks.put_away.bring_back" : "decks.put_away"),
  );
}
