// How friends get in: the code, the address, and the QR code that holds both.

import { button, select } from "../../kit/controls.js";
import { icon } from "../../kit/icon.js";
import { sheet } from "../../kit/sheet.js";
import { tile } from "../../kit/tile.js";
import { delayed, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pageState } from "../../lib/state.js";
import { about, askingAbout, IS_LOCAL } from "../about.js";
import { HOME } from "../address.js";
import { qrCodeOf } from "../api.js";
import { closeSheet } from "../sheets.js";
import { copyButton, shareButton } from "./passing-on.js";

/** @import { Page } from "../types.js" */

const HELP_AFTER_MS = 25_000;
const RETRY_MS = 2000;
const LONG_ADDRESS = 40; // characters, as a tunnel's has

const picture = pageState("QR code", { tries: 0, hasFailed: false });
const help = pageState("connection help", { chosen: "", helping: /** @type {boolean | null} */ (null) });

/**
 * @param {Page} page
 * @param {boolean} [hidden]
 */
export function invite(page, hidden = page.room.hide_code) {
  const { code } = page.room;
  const address = chosenAddress();
  const letters = [...(hidden ? "????" : code)].map((letter, at) =>
    tile(letter, { colour: at, class: "pop", vars: { order: at } }),
  );
  const qrCode = address && qrPicture(address + code);
  const isLong = (address ?? "").length > LONG_ADDRESS;
  return h(
    "section",
    { class: "paper invite", "aria-label": t("invite.title") },
    h("div", { class: "invite__qr" }, hidden ? icon("secret") : qrCode),
    h(
      "div",
      { class: "invite__words" },
      h("p", { class: "eyebrow" }, t(hidden ? "invite.go_to" : "invite.scan")),
      h("p", { class: ["invite__address", isLong && "invite__address--long"] }, address && spoken(address)),
      h(
        "p",
        { class: "invite__code", role: "img", "aria-label": hidden ? t("invite.hidden") : [...code].join(" ") },
        letters,
      ),
    ),
    about.value.tunnel === "closed" && h("p", { class: "invite__notice", role: "status" }, t("invite.tunnel_closed")),
    !page.tv && passingOn(page),
    askingAbout,
  );
}

/**
 * Sharing shows the link, so a TV that hides the code only copies it.
 * @param {Page} page
 */
function passingOn({ room, tv }) {
  const address = chosenAddress();
  const buttons = address && [
    copyButton(address + room.code),
    !(tv && room.hide_code) && shareButton(address + room.code),
  ];
  return h("div", { key: "passing on", class: "invite__passing" }, buttons);
}

/**
 * A picture that has failed to load stays broken, so a new one takes its place.
 * @param {string} link
 */
function qrPicture(link) {
  const { tries, hasFailed } = picture.value;
  const onerror = () => picture.set({ hasFailed: true });
  return [
    h("img", { key: tries, src: qrCodeOf(link), alt: t("invite.qr"), onerror }),
    hasFailed && delayed("load it again", RETRY_MS, () => picture.set({ tries: tries + 1, hasFailed: false })),
  ];
}

/**
 * A TV keeps a hidden code hidden. On a phone, this is where to look it up.
 * @param {Page} page
 */
export function inviteSheet(page) {
  return sheet(
    { key: "invite", title: t("invite.title"), onclose: closeSheet },
    invite(page, page.tv && page.room.hide_code),
    page.tv && passingOn(page),
    connectionHelp(),
  );
}

/**
 * Under the invitation on a TV that has the controls. With a public address it is likely a laptop on a call.
 * @param {Page} page
 */
export function doorButtons({ room, send }) {
  const address = chosenAddress();
  const onclick = () => send("configure", { hide_code: !room.hide_code });
  return h(
    "div",
    { class: "invite__passing invite__passing--tv" },
    address?.startsWith("https:") && copyButton(address + room.code),
    button(
      { key: "hide", kind: "quiet", small: true, icon: "secret", onclick },
      t(room.hide_code ? "invite.show" : "door.hide_code"),
    ),
  );
}

/** Whether an empty lobby shows its help. It does so unasked if no phone could get in. */
export const isHelping = () => help.value.helping ?? isUnreachable();

/**
 * Shows and hides the help, and shows it by itself if nobody has come after a while.
 * @param {Page} page
 */
export function helpButton(page) {
  const helping = isHelping();
  const looks = { key: "help", small: !page.tv, icon: /** @type {const} */ ("help"), "aria-expanded": helping };
  return [
    button({ ...looks, kind: "quiet", onclick: () => help.set({ helping: !helping }) }, t("help.title")),
    delayed("offer help", HELP_AFTER_MS, () => help.set({ helping: help.value.helping ?? true })),
  ];
}

export function connectionHelp() {
  const known = addresses() ?? [];
  const onchange = (/** @type {string} */ chosen) => help.set({ chosen });
  const options = known.map((value) => ({ value, label: spoken(value) }));
  return h(
    "section",
    { class: "panel help" },
    h("h2", { class: "eyebrow" }, t("help.title")),
    h(
      "ul",
      null,
      tips().map((tip) => h("li", null, t(`help.${tip}`))),
    ),
    options.length > 1 && select({ label: t("help.address"), options, value: chosenAddress() ?? "", onchange }),
  );
}

function tips() {
  const { same_machine, tunnel } = about.value;
  if (isUnreachable()) return [same_machine ? "local" : "container"];
  return tunnel === "open" && chosenAddress() === addresses()?.[0] ? ["tunnel"] : ["wifi", "firewall", "guest_network"];
}

const chosenAddress = () => addresses()?.find((address) => address === help.value.chosen) ?? addresses()?.[0];

/** A page opened as localhost learns from the server where phones can find it. Any other has the address itself. */
function addresses() {
  const { addresses } = about.value;
  return addresses?.length === 0 ? [HOME] : addresses;
}

const isUnreachable = () => IS_LOCAL && addresses()?.[0] === HOME;

/** @param {string} address */
const spoken = (address) => address.replace(/^https?:\/\/|\/$/g, "");
