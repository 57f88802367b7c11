// The key that some servers want before they open a room or add a deck. It is asked for only once one has said so.

import { button, field } from "../kit/controls.js";
import { sheet } from "../kit/sheet.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { forget, load, save } from "../lib/storage.js";

const STORED = "server-key";
const IN_A_LINK = /#server-key=(.*)/;
const REFUSALS = ["server_key_needed", "wrong_server_key"];

/** Keep the key that the page's link has brought, and take it out of the address bar. */
export function takeServerKey() {
  const key = location.hash.match(IN_A_LINK)?.[1];
  if (key === undefined) return;
  save(STORED, key);
  history.replaceState(null, "", location.pathname);
}

/**
 * Send a request, and again with each key that is typed, until the server is content or the person gives up.
 * @param {(headers: Record<string, string>) => Promise<Response>} send
 */
export async function withServerKey(send) {
  let typed = "";
  while (true) {
    const key = load(STORED, "");
    const response = await send(key ? { "X-Server-Key": encodeURIComponent(key) } : {});
    if (response.status !== 403 || !REFUSALS.includes((await response.clone().json()).error.code)) return response;
    forget(STORED);
    typed = await ask(typed);
    if (!typed) return response;
    save(STORED, typed);
  }
}

/**
 * The sheet stands outside the page, because any of its parts may need it.
 * @param {string} wrong The last attempt, to be corrected.
 * @returns {Promise<string>} Empty if the sheet is closed.
 */
async function ask(wrong) {
  const root = document.body.appendChild(document.createElement("div"));
  const typed = await new Promise((answer) => render(root, keySheet(wrong, answer)));
  render(root, []);
  root.remove();
  return typed.match(IN_A_LINK)?.[1] ?? typed;
}

/**
 * @param {string} wrong
 * @param {(typed: string) => void} answer
 */
function keySheet(wrong, answer) {
  const form = h(
    "form",
    {
      class: "stack",
      onsubmit(event) {
        event.preventDefault();
        answer(event.currentTarget.elements.key.value.trim());
      },
    },
    h("p", null, t("server_key.why")),
    field({
      label: t("server_key.title"),
      name: "key",
      value: wrong,
      required: true,
      autofocus: true,
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "go",
      hint: t("server_key.hint"),
      error: wrong && t("error.wrong_server_key"),
    }),
    button({ kind: "primary", type: "submit" }, t("server_key.use")),
  );
  return sheet({ title: t("server_key.needed"), onclose: () => answer(""), offline: true }, form);
}
