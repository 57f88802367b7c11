// Everybody's menu.

import { button, toggle } from "../../kit/controls.js";
import { chip } from "../../kit/player.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isMuted, setMuted } from "../../lib/sound.js";
import { HOME, roomAddress } from "../address.js";
import { isOusted } from "../deputy.js";
import { claimSheet } from "../door/claim.js";
import { teach } from "../howto.js";
import { languageChoice } from "../language.js";
import { projectorButton } from "../leader/projector.js";
import { inviteSheet } from "../lobby/invite.js";
import { musicSwitch } from "../music.js";
import { ownPeople, playerOf } from "../people.js";
import { closeSheet, openSheet } from "../sheets.js";
import { confirmSheet, leavingWords } from "./confirm.js";
import { renameButton } from "./rename.js";
import { scoreNotes } from "./scores.js";

/** @import { Page } from "../types.js" */

/** @param {Page} page */
export function menuSheet(page) {
  const { code, tv, you } = page;
  const own = ownPeople(page);
  const takeBack = async () => (await page.send("take_host")) && closeSheet();
  const openTwin = () => window.open(roomAddress({ code, tv: !tv }), "_blank", "noopener");
  return sheet(
    { key: "menu", title: t("menu.title"), onclose: closeSheet },
    h(
      "div",
      { class: "tiles" },
      button({ icon: "help", onclick: () => teach(page) }, t("howto.title")),
      button({ icon: "plus", onclick: () => openSheet(inviteSheet) }, t("invite.title")),
      page.leads
        ? projectorButton(page)
        : button({ icon: tv ? "phone" : "tv", onclick: openTwin }, t(tv ? "menu.as_player" : "menu.as_tv")),
      own.length === 1 && renameButton(page, own[0]),
      isOusted(page) && button({ icon: "crown", onclick: takeBack }, t("deputy.take_back")),
      you.guest && button({ icon: "phone", onclick: () => openSheet(claimSheet) }, t("claim.open")),
      button({ kind: "danger", icon: "exit", onclick: () => askToLeave(page) }, t("menu.leave")),
    ),
    h(
      "section",
      { class: "panel stack" },
      toggle({
        label: t("menu.sound"),
        hint: tv && t("sound.in_calls"),
        checked: !isMuted(),
        onchange: (on) => setMuted(!on),
      }),
      musicSwitch(page),
      languageChoice(),
    ),
    sharedSeats(page),
    scoreNotes(page),
  );
}

/**
 * One of those who share a device can leave, and come back, while the others play on.
 * @param {Page} page
 */
function sharedSeats(page) {
  const own = page.room.players.filter(({ device }) => device === page.device);
  if (own.length < 2) return null;
  const lines = own.map((person) => {
    const onclick = () => page.send(person.left ? "take_seat" : "leave", { person: person.id });
    const name = `seat-${person.id}`;
    return h(
      "li",
      { key: person.id, class: "line" },
      h("span", { id: name }, chip(playerOf(page, person))),
      button(
        { small: true, "aria-describedby": name, onclick },
        t(person.left ? "menu.seat.return" : "menu.seat.leave"),
      ),
    );
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h3", { class: "eyebrow" }, t("menu.seats")),
    h("ul", { class: "stack stack--tight" }, lines),
  );
}

/** @param {Page} page */
function askToLeave(page) {
  if (page.you.seats.length === 0 || (page.room.stage !== "play" && !page.host)) return leave(page);
  openSheet(confirmSheet(leavingWords(page), leave));
}

/** @param {Page} page */
async function leave(page) {
  await Promise.all(ownPeople(page).map(({ id }) => page.send("leave", { person: id })));
  location.assign(HOME);
}
