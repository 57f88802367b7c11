// The lobby: the way in, the table, and the game that is about to be played.

import { isCrowd } from "../../games/ranking.js";
import { button } from "../../kit/controls.js";
import { layout } from "../../kit/layout.js";
import { chip } from "../../kit/player.js";
import { h } from "../../lib/dom.js";
import { rich, richList, t } from "../../lib/i18n.js";
import { isFirstTimer, teach } from "../howto.js";
import { leaderOptions } from "../leader/options.js";
import { projectorButton } from "../leader/projector.js";
import { hostOf, ownPeople, playerOf } from "../people.js";
import { poster } from "../posters.js";
import { resultsButton } from "../results.js";
import { openSheet } from "../sheets.js";
import { countingCards, shortage } from "./cards.js";
import { connectionHelp, doorButtons, helpButton, invite, isHelping } from "./invite.js";
import { chosenPreset, presetChoice, timing } from "./presets.js";
import { fillers, isPacked, seats } from "./seats.js";
import { settingsSheet, setUp, summary } from "./settings.js";

/** @import { RoomView } from "../../types.js" */
/** @import { Page } from "../types.js" */

/** @param {Page} page */
export function lobby(page) {
  const actions = page.host && !page.tv && (shortage(page) ?? start(page));
  const isLeaders = page.leads && !page.tv;
  return layout(
    {
      step: "lobby",
      prompt: prompt(page),
      eyebrow: page.room.led && !page.tv && t(page.leads ? "leader.you" : "leader.led"),
      actions,
      class: ["lobby", isPacked(page) && "lobby--packed", isLeaders && "lobby--leader"],
      layoutClass: isLeaders && "lobby-layout--leader",
    },
    page.tv ? onTv(page) : isLeaders ? forLeader(page) : onPhone(page),
    page.host && countingCards(page),
    timing(page),
  );
}

/** @param {Page} page */
function onPhone(page) {
  const { host, room } = page;
  // The host's phone leads with the invitation, unless a TV shows it or nobody is expected.
  const invites = host && !room.tv && !room.practice;
  // A crowd would push the choice of game out of the host's reach, and whoever practises has yet to learn the game.
  const gameFirst = host && (isCrowd(room.players) || room.practice);
  const isAlone = room.players.every(({ device }) => device === page.device);
  const table = h(
    "div",
    { key: "table", class: "stack" },
    invites && !gameFirst && invite(page),
    seats(page),
    host && !gameFirst && presetChoice(page),
    h("div", { class: "row" }, fillers(page), invites && isAlone && helpButton(page)),
    invites && isAlone && isHelping() && connectionHelp(),
  );
  const game = h(
    "div",
    { key: "game", class: "stack" },
    invites && gameFirst && invite(page),
    billing(page),
    gameFirst && presetChoice(page),
    host && setUp(page),
  );
  return gameFirst ? [game, table] : [table, game];
}

/**
 * The people come last, so that a class buries no control. On a laptop they have a column of their own.
 * @param {Page} page
 */
function forLeader(page) {
  const { room } = page;
  const isEmpty = room.players.length + room.guests.length === 0;
  return [
    h("div", { key: "door", class: "stack" }, resultsButton(page), invite(page), !room.tv && projectorButton(page)),
    h("div", { key: "game", class: "stack" }, setUp(page), presetChoice(page)),
    h("div", { key: "options", class: "stack" }, leaderOptions(page)),
    h(
      "div",
      { key: "table", class: "stack" },
      seats(page),
      h("div", { class: "row" }, fillers(page), isEmpty && helpButton(page)),
      isEmpty && isHelping() && connectionHelp(),
    ),
  ];
}

/** @param {Page} page */
function onTv(page) {
  const { host, room } = page;
  const isEmpty = room.players.length + room.guests.length === 0;
  return [
    h("div", { class: "lobby__door" }, invite(page), host && doorButtons(page)),
    h(
      "div",
      { class: "lobby__table" },
      (host && shortage(page)) || billing(page),
      isEmpty && isHelping() ? connectionHelp() : seats(page),
      h(
        "div",
        { class: "row" },
        host && button({ icon: "sliders", onclick: () => openSheet(settingsSheet) }, t("settings.title")),
        page.leads && resultsButton(page),
        isEmpty ? helpButton(page) : host && [fillers(page), start(page)],
      ),
    ),
  ];
}

/**
 * The game on the bill.
 * @param {Page} page
 */
function billing(page) {
  const { room, tv, host } = page;
  const isNew = isFirstTimer(page);
  return h(
    "section",
    { key: room.game, class: "billing" },
    poster(room.game),
    h(
      "div",
      { class: "billing__words" },
      h(
        "div",
        { class: "billing__title" },
        h("h2", { class: "offer__name" }, t(`game.${room.game}.name`)),
        (tv || !host) && chosenPreset(page),
      ),
      h("p", null, t(`game.${room.game}.pitch`)),
      (tv || !host) && summary(page),
    ),
    !tv &&
      button(
        { kind: isNew ? "plain" : "quiet", icon: "help", onclick: () => teach(page) },
        t(isNew ? "lobby.first_time" : "howto.title"),
      ),
  );
}

/** @param {Page} page */
function prompt(page) {
  if (page.room.led) return ledPrompt(page);
  const host = hostOf(page);
  if (!host) return t("lobby.prompt.empty");
  if (page.room.players.length < page.room.least)
    return t(page.tv || page.host ? "lobby.prompt.invite" : "lobby.prompt.in");
  if (host.device === page.device) return t(page.room.practice ? "practice.prompt" : "lobby.prompt.ready");
  if (ownPeople(page).some((person) => person.sits_out)) return t("lobby.prompt.watch");
  return rich("lobby.prompt.waiting", { name: chip(playerOf(page, host)) });
}

/** @param {Page} page */
function ledPrompt(page) {
  const { players, least, generated_names } = page.room;
  const own = ownPeople(page);
  if (own.length === 0 && players.length < least) return t("lobby.prompt.empty");
  if (page.leads) return t("leader.ready", { count: players.length });
  if (own.length === 0) return t("leader.starts");
  if (own.some((person) => person.sits_out)) return t("lobby.prompt.watch");
  if (!generated_names) return t("leader.you_are_in");
  return rich("names.yours", { name: richList(own.map((person) => chip(playerOf(page, person)))) });
}

/** @param {Page} page */
function start(page) {
  const reason = hindrance(page.room);
  const onclick = () => page.send("start");
  const { players } = page.room;
  const count = players.filter((person) => person.sits_out).length;
  return [
    count > 0 &&
      !page.tv &&
      h("p", { class: "lobby__hindrance" }, t("lobby.split", { playing: players.length - count, count })),
    reason && h("p", { id: "hindrance", class: "lobby__hindrance" }, reason),
    button(
      { kind: "primary", disabled: Boolean(reason), "aria-describedby": reason && "hindrance", onclick },
      t("lobby.start"),
    ),
  ];
}

/**
 * Why the game cannot start, if it cannot.
 * @param {RoomView} room
 */
function hindrance({ players, least, most }) {
  if (players.every(({ bot }) => bot)) return t("error.nobody_seated");
  if (players.length < least) return t("lobby.too_few", { count: least - players.length });
  return players.filter((person) => !person.sits_out).length > most ? t("lobby.too_many", { most }) : null;
}
