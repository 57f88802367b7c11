// A room has one sheet open at most.

import { toast } from "../kit/notice.js";
import { effect } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pageState } from "../lib/state.js";

/** @import { Page } from "./types.js" */
/** @typedef {(page: Page) => import("../lib/dom.js").Child} Sheet It draws nothing once it has lost its subject. */

const open = pageState("sheet", { sheet: /** @type {Sheet | null} */ (null) });

/** @param {Sheet} sheet */
export const openSheet = (sheet) => open.set({ sheet });

export const closeSheet = () => open.reset();

/** For one of the host's that the game has overtaken. */
export function closeAsTooLate() {
  closeSheet();
  toast(t("error.too_late"), "bad");
}

/**
 * A sheet that has lost its subject is closed, so that it does not come back with it.
 * @param {Page} page
 */
export function currentSheet(page) {
  const { sheet } = open.value;
  return sheet && (sheet(page) || effect("close the empty sheet", closeSheet));
}
