// Seating a bot, and telling the table where its words go if that bot is a language model.

import { character } from "../../kit/character.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { has, t } from "../../lib/i18n.js";
import { closeSheet } from "../sheets.js";

/** @import { ModelOffer, PersonView, RoomView } from "../../types.js" */
/** @import { Page } from "../types.js" */

const FACES = { easy: 3, normal: 7, hard: 1 };
const MODELS_FACE = 5;

/** @param {Page} page */
export function botSheet({ room, send }) {
  /** @type {(fields: object, face: number, name: string, hint: string) => import("../../lib/dom.js").Child} */
  const choice = (fields, face, name, hint) => {
    const onclick = () => {
      send("add_bot", fields);
      closeSheet();
    };
    return h(
      "button",
      { type: "button", class: "paper choice", onclick },
      character(face),
      h("strong", { class: "headline" }, name),
      h("span", { class: "hint" }, hint),
    );
  };
  const { model, game } = room;
  return sheet(
    { key: "bot", title: t("lobby.add_bot"), onclose: closeSheet },
    model && choice({ model: true }, MODELS_FACE, t("model.title"), `${t("model.hint")} ${destination(model)}`),
    has(`game.${game}.bots`) && h("p", null, t(`game.${game}.bots`)),
    Object.entries(FACES).map(([level, face]) =>
      choice({ level }, face, t(`level.${level}`), t(`level.${level}.hint`)),
    ),
  );
}

/**
 * A model's seat is an ordinary bot's on a server that has been started without one.
 * @param {RoomView} room
 * @param {PersonView} bot
 */
export const captionOf = (room, bot) => (bot.model && room.model ? t("model.caption") : t(`level.${bot.bot}`));

/** @param {RoomView} room */
export function modelNotice({ model, players }) {
  const isSeated = players.some((player) => player.model);
  return model && isSeated && h("p", { class: "hint centred model-notice" }, destination(model));
}

/** @param {ModelOffer} model */
const destination = ({ name, host }) => (host ? t("model.elsewhere", { name, host }) : t("model.here", { name }));
