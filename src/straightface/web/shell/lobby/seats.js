// The table in the lobby: who sits where, and the ways to fill it.

import { FULL_TABLE, isCrowd } from "../../games/ranking.js";
import { button } from "../../kit/controls.js";
import { avatar, badge, chip } from "../../kit/player.js";
import { sheet } from "../../kit/sheet.js";
import { effect, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";
import { explain } from "../api.js";
import { nameField } from "../door/name.js";
import { personSheet } from "../menu/person.js";
import { ownPeople, playerOf } from "../people.js";
import { closeSheet, openSheet } from "../sheets.js";
import { botSheet, captionOf, modelNotice } from "./bots.js";

/** @import { PersonView } from "../../types.js" */
/** @import { Problem } from "../api.js" */
/** @import { Page } from "../types.js" */

const FEWEST_CHAIRS = 4;

const newPlayer = pageState("new player", { problem: /** @type {Problem | null} */ (null) });

/**
 * Whether there are too many for each to have a chair drawn.
 * @param {Page} page
 */
export const isPacked = ({ room }) => isCrowd(room.players) || room.players.some((person) => person.sits_out);

/** @param {Page} page */
export function seats(page) {
  const { players, guests, most, game } = page.room;
  const [sitting, watching] = [players.filter((one) => !one.sits_out), players.filter((one) => one.sits_out)];
  const notice = modelNotice(page.room);
  const hints =
    watching.length > 0
      ? t("lobby.take_turns")
      : most > FULL_TABLE
        ? t("lobby.taken", { count: players.length, most })
        : [t(`game.${game}.starts`), page.host && !page.leads && players.length > 1 && ` ${t("lobby.arrange")}`];
  return h(
    "section",
    { class: "table" },
    isPacked(page) ? benches(page, sitting, watching) : chairs(page),
    h(
      "p",
      { class: "hint centred" },
      !(notice && page.tv) && hints, // a TV has room for only one of the two
      page.leads && !page.tv && players.length > 0 && ` ${t("leader.tap")}`,
      guests.length > 0 && [" ", h("strong", null, t("audience.count", { count: guests.length }))],
    ),
    notice,
  );
}

/**
 * A game for a crowd shows only the next free chairs.
 * @param {Page} page
 */
function chairs(page) {
  const { players, most, least } = page.room;
  const drawn = most > FULL_TABLE ? Math.min(FULL_TABLE, Math.max(FEWEST_CHAIRS, players.length + 1)) : most;
  const free = Array.from({ length: Math.max(0, drawn - players.length) }, (_, at) => players.length + at);
  const places = players.length + free.length;
  const across = places > FEWEST_CHAIRS ? Math.ceil(places / 2) : places;
  return h(
    "ol",
    { class: "seats", "aria-label": t("lobby.seats"), vars: { across } },
    players.map((person, at) => seat(page, person, at)),
    free.map((at) =>
      h("li", { key: `free ${at}`, class: ["seat--free", at < least && "is-needed"], "aria-hidden": true }, at + 1),
    ),
  );
}

/**
 * @param {Page} page
 * @param {PersonView[]} sitting
 * @param {PersonView[]} watching
 */
function benches(page, sitting, watching) {
  const isSplit = watching.length > 0;
  // A bench that is not full, and the headings, take the room of further players.
  const size = page.room.players.length + (isSplit ? 8 : 0);
  return h(
    "div",
    { class: ["benches", size > 24 ? "benches--tight" : size > 15 && "benches--close"] },
    isSplit && h("h2", { class: "eyebrow" }, t("lobby.playing", { count: sitting.length })),
    bench(page, t("lobby.seats"), sitting),
    isSplit && [
      h("h2", { class: "eyebrow" }, t("lobby.watching", { count: watching.length })),
      bench(page, t("lobby.watchers"), watching),
    ],
  );
}

/**
 * A phone shows its own people first.
 * @param {Page} page
 * @param {string} label
 * @param {PersonView[]} people
 */
function bench(page, label, people) {
  const isOwn = (/** @type {PersonView} */ person) => person.device === page.device;
  const ordered = isCrowd(people) ? [...people.filter(isOwn), ...people.filter((one) => !isOwn(one))] : people;
  const isFew = !isCrowd(people) && !people[0].sits_out && isCrowd(page.room.players);
  const places = ordered.map((person) => {
    const player = playerOf(page, person);
    const figure = [chip(player), player.host && badge("host")];
    return h("li", { key: person.id, class: isOwn(person) && "is-own" }, tappable(page, person, figure));
  });
  return h(
    "ul",
    { class: ["bench", isFew && "bench--few"], "aria-label": label, vars: { across: Math.ceil(people.length / 2) } },
    places,
  );
}

/**
 * @param {Page} page
 * @param {PersonView} person
 * @param {number} at
 */
function seat(page, person, at) {
  const isOwn = person.device === page.device;
  const caption = isOwn ? t("lobby.you") : person.bot && captionOf(page.room, person);
  // In a game for a crowd, everybody plays at once.
  const starts = at === 0 && page.room.most <= FULL_TABLE;
  const figure = [
    avatar(playerOf(page, person), { large: true, mood: starts ? "happy" : "straight" }),
    h("span", { class: "seat__caption" }, starts && h("b", { class: "seat__ribbon" }, t("lobby.starts")), " ", caption),
  ];
  return h("li", { key: person.id }, tappable(page, person, figure));
}

/**
 * @param {Page} page
 * @param {PersonView} person
 * @param {import("../../lib/dom.js").Child} figure
 */
function tappable(page, person, figure) {
  const onclick = () => openSheet(personSheet(person.id));
  return page.host || person.device === page.device
    ? h("button", { type: "button", class: "seat", onclick }, figure)
    : h("div", { class: "seat" }, figure);
}

/**
 * The buttons that fill a free seat.
 * @param {Page} page
 */
export function fillers(page) {
  const { room, you, host, tv, send } = page;
  if (room.players.length >= room.most) return null;
  const sitDown = () => send("join", { name: ownPeople(page)[0].name });
  const mayJoin = host || !room.locked;
  return [
    mayJoin && you.guest && button({ icon: "plus", onclick: sitDown }, t("lobby.sit_down")),
    host &&
      !room.practice &&
      button({ small: !tv, icon: "bot", onclick: () => openSheet(botSheet) }, t("lobby.add_bot")),
    mayJoin &&
      you.seats.length > 0 &&
      button(
        { kind: "quiet", small: true, icon: "plus", onclick: () => openSheet(playerSheet) },
        t("lobby.add_player"),
      ),
  ];
}

/** @param {Page} page */
function playerSheet({ room, send }) {
  /** @param {SubmitEvent & {target: {elements: {name?: HTMLInputElement}}}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = event.target.elements.name?.value;
    if (await send("join", { name }, (problem) => newPlayer.set({ problem }))) closeSheet();
  }
  const [{ problem }, hint] = [newPlayer.value, t("lobby.add_player.hint")];
  return sheet(
    { key: "player", title: t("lobby.add_player"), onclose: closeSheet },
    h(
      "form",
      { class: "stack", onsubmit },
      room.generated_names
        ? h("p", null, problem ? explain(problem) : hint)
        : nameField(t("lobby.their_name"), problem, { hint }),
      button({ kind: "primary", type: "submit" }, t("lobby.add")),
    ),
    effect("start afresh next time", () => newPlayer.reset),
  );
}
