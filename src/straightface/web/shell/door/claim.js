// A player on a new phone asks for their seat. A name alone claims nothing: the host has to agree.

import { character } from "../../kit/character.js";
import { button } from "../../kit/controls.js";
import { layout } from "../../kit/layout.js";
import { chip } from "../../kit/player.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";
import { finder } from "../menu/finder.js";
import { playerOf } from "../people.js";
import { closeSheet } from "../sheets.js";

/** @import { Page } from "../types.js" */

const claim = pageState("claim", { withdrawn: false });

/** @param {Page} page */
export function claimSheet(page) {
  const people = page.room.players.filter((person) => !person.bot);
  const { search, found } = finder(page, "claim", people);
  const choices = found.map((person) => {
    const player = playerOf(page, person);
    const onclick = () => askForSeat(page, person.id);
    return button({ key: person.id, kind: "quiet", onclick }, rich("curtain.lift", { name: chip(player) }));
  });
  return sheet(
    { key: "claim", title: t("claim.title"), onclose: closeSheet },
    h("p", null, t("claim.hint")),
    search,
    choices,
  );
}

/**
 * For somebody who has typed the name of a player who is away.
 * @param {number} id That player's.
 * @param {() => void} ondeny
 */
export function isThatYouSheet(id, ondeny) {
  function onclose() {
    closeSheet();
    ondeny();
  }
  return (/** @type {Page} */ page) => {
    const person = page.room.players.find((player) => player.id === id);
    if (!person) return null;
    const actions = [
      button({ onclick: onclose }, t("claim.not_me")),
      button({ kind: "primary", autofocus: true, onclick: () => askForSeat(page, id) }, t("claim.ask")),
    ];
    return sheet(
      { key: "is that you", title: t("claim.is_that_you"), onclose, actions },
      h("p", { class: "roomy" }, rich("claim.has_seat", { name: chip(playerOf(page, person)) })),
      h("p", null, t("claim.hint")),
    );
  };
}

/**
 * @param {Page} page
 * @param {number} person
 */
export function askForSeat(page, person) {
  claim.set({ withdrawn: false });
  page.send("ask_for_seat", { person });
  closeSheet();
}

/**
 * The player whose seat this device has asked for.
 * @param {Page} page
 */
export function claimed({ room, device }) {
  const request = room.requests.find((asking) => asking.device === device);
  return room.players.find(({ id }) => id === request?.person);
}

export const hasWithdrawn = () => claim.value.withdrawn;

/** @param {Page} page */
export function withdrawButton(page) {
  const onclick = () => {
    claim.set({ withdrawn: true });
    page.send("ask_for_seat", { person: null });
  };
  return button({ small: true, onclick }, t("sheet.cancel"));
}

/** @param {Page} page */
export function claimWait(page) {
  const person = claimed(page);
  if (!person) return null;
  const player = playerOf(page, person);
  return layout(
    { step: "claim", prompt: t("claim.waiting"), class: "gate" },
    character(player.colour),
    h("p", { class: "paper centred" }, rich("claim.tell", { name: chip(player) })),
    withdrawButton(page),
  );
}
