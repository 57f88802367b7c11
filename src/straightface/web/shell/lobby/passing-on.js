// Sending a room's link to friends. A page on plain HTTP has neither `navigator.clipboard` nor `navigator.share`.

import { button } from "../../kit/controls.js";
import { toast } from "../../kit/notice.js";
import { sheet } from "../../kit/sheet.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { closeSheet, openSheet } from "../sheets.js";

/** @param {string} link */
export function copyButton(link) {
  /** @param {{currentTarget: HTMLElement}} event */
  function onclick({ currentTarget }) {
    if (copy(link, currentTarget)) toast(t("invite.copied"), "good");
    else toast(t("invite.not_copied"), "bad");
  }
  return button({ small: true, icon: "copy", onclick }, t("invite.copy"));
}

/** @param {string} link */
export function shareButton(link) {
  const offerApps = () => openSheet(() => appsSheet(link));
  function onclick() {
    if (!navigator.share) return offerApps();
    navigator.share({ text: t("invite.message"), url: link }).catch((/** @type {Error} */ { name }) => {
      if (name === "NotAllowedError") offerApps(); // not if it was cancelled, or is open already
    });
  }
  return button({ small: true, icon: "share", onclick }, t("invite.share"));
}

/**
 * @param {string} text
 * @param {HTMLElement} control The text is selected beside it, as nothing outside an open sheet can be.
 */
function copy(text, control) {
  const carrier = document.createElement("textarea");
  Object.assign(carrier, { value: text, readOnly: true, className: "visually-hidden" });
  control.after(carrier);
  carrier.focus({ preventScroll: true });
  carrier.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  carrier.remove();
  control.focus();
  return isCopied;
}

/**
 * Links that begin a message with the invitation in it.
 * @param {string} link
 */
function appsSheet(link) {
  const subject = encodeURIComponent(t("invite.message"));
  const message = encodeURIComponent(`${t("invite.message")} ${link}`);
  const apps = [
    [t("invite.by_text"), `sms:?&body=${message}`], // iOS wants the & and Android the ?
    ["WhatsApp", `https://wa.me/?text=${message}`],
    [t("invite.by_mail"), `mailto:?subject=${subject}&body=${message}`],
  ];
  return sheet(
    { key: "share", title: t("invite.share"), onclose: closeSheet, offline: true },
    h("p", { class: "invite__link" }, link),
    // In a tab of their own, or leaving for the app would drop the room's connection.
    apps.map(([name, href]) => button({ href, target: "_blank", rel: "noreferrer" }, name)),
    copyButton(link),
  );
}
