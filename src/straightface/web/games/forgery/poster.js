// The game's picture on the home page and in the lobby.

import { card, explanation, term } from "../../kit/card.js";
import { stamp } from "../../kit/effects.js";
import { t } from "../../lib/i18n.js";
import { quill } from "./pictures.js";

export function picture() {
  const look = { band: /** @type {const} */ ("blue"), stamp: stamp("bluff", t("forgery.stamp.forged")) };
  return [quill(), card(look, term(t("howto.forgery.example.term")), explanation(t("howto.forgery.example.bluff")))];
}
