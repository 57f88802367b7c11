import { card, explanation, term } from "../../kit/card.js";
import { character } from "../../kit/character.js";
import { points, stamp } from "../../kit/effects.js";
import { tile } from "../../kit/tile.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { laugh, quill } from "./pictures.js";

/** @returns {import("../../kit/howto.js").Slide[]} */
export function forgeryHowto() {
  const word = term(t("howto.forgery.example.term"));
  const [truth, bluff, other] = ["truth", "bluff", "other"].map((name) =>
    explanation(t(`howto.forgery.example.${name}`)),
  );
  const pictures = {
    write: [quill(), card({ band: "blue" }, word, bluff)],
    vote: [
      h(
        "div",
        { class: "stack stack--tight" },
        card({ tile: tile("A") }, other),
        card({ tile: tile("B", { colour: 1 }), selected: true, order: 1 }, truth),
        card({ tile: tile("C"), order: 2 }, bluff),
      ),
      laugh(),
    ],
    truth: [card({ stamp: stamp("true", t("forgery.stamp.true")) }, word, truth), character(1, "happy"), points(100)],
    fool: [character(3, "shocked"), card({ stamp: stamp("bluff", t("forgery.stamp.forged")) }, bluff), points(50)],
  };
  return Object.entries(pictures).map(([name, picture]) => ({
    title: t(`howto.forgery.${name}.title`),
    text: t(`howto.forgery.${name}.text`),
    picture,
  }));
}
