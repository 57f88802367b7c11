import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";
import { button, iconButton } from "./controls.js";
import { banner } from "./notice.js";

/** @import { Child, Classes } from "../lib/dom.js" */

const hold = pageState("sheets held", { reason: "" });

/**
 * While there is a reason, a sheet shows it and takes no taps, as they would act long afterwards.
 * @param {string} reason
 */
export const holdSheets = (reason) => hold.set({ reason });

/**
 * A modal sheet, open for as long as it is rendered. Escape, the cross and a tap outside call `onclose`.
 * @param {{title: string, onclose: () => void, actions?: Child, key?: string, class?: Classes, offline?: boolean}} options
 *   An `offline` one needs no server, so its controls work while sheets are held.
 * @param {...Child} content
 */
export function sheet({ title, onclose, actions, key = "sheet", class: looks, offline }, ...content) {
  const { reason } = hold.value;
  return h(
    "dialog",
    {
      key,
      class: ["sheet", looks],
      "aria-label": title,
      mount: open,
      onclose,
      onclick: (event) => event.target === event.currentTarget && onclose(),
    },
    reason && h("div", { key: "trouble", class: "sheet__trouble" }, banner({ tone: "bad" }, reason)),
    h(
      "div",
      { key: "page", class: "sheet__page" },
      h(
        "div",
        { class: "sheet__head" },
        h("h2", { class: "headline" }, title),
        iconButton("cross", t("sheet.close"), { onclick: () => onclose() }),
      ),
      h(
        "fieldset",
        { class: "sheet__body", role: "none", disabled: Boolean(reason) && !offline },
        content,
        actions && h("div", { class: "sheet__actions" }, actions),
      ),
    ),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string}} words
 * @param {{onclose: () => void, onconfirm: () => unknown}} handlers
 */
export function confirmation({ title, text, yes }, { onclose, onconfirm }) {
  function onclick() {
    onclose();
    onconfirm();
  }
  const actions = [
    button({ onclick: onclose, autofocus: true }, t("sheet.cancel")),
    button({ kind: "danger", onclick }, yes),
  ];
  return sheet({ key: "confirmation", title, onclose, actions }, h("p", null, text));
}

/**
 * Closing it before it leaves the page returns the focus to where it was. Chromium 87 needs help with that.
 * @param {HTMLDialogElement} dialog
 */
function open(dialog) {
  if (typeof dialog.showModal !== "function") return openPlainly(dialog);
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  dialog.showModal();
  return () => {
    dialog.close();
    if (dialog.contains(document.activeElement) || document.activeElement === document.body)
      opener.focus({ preventScroll: true });
  };
}

/**
 * Before iOS 15.4 a dialog is an element like any other. Its styles then cover the page, but it does not hold the focus.
 * @param {HTMLElement} dialog
 */
function openPlainly(dialog) {
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.toggleAttribute("open", true);
  dialog.toggleAttribute("data-plain", true);
  return () => dialog.dispatchEvent(new Event("close"));
}
