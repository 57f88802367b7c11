// The bar's button for sound, and who is to be heard.

import { button, iconButton } from "../kit/controls.js";
import { effect } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ignoreSilentSwitch, isBlocked, isMuted, setMuted, startSound } from "../lib/sound.js";
import { isLoud } from "./people.js";

/**
 * A phone that is the table's loudspeaker is heard even if it is set to silent. In the lobby a TV may yet take over.
 * @param {import("./types.js").Page} page
 */
export function beingHeard(page) {
  const isWanted = isLoud(page) && !isMuted() && (page.tv || page.room.stage !== "lobby");
  return isWanted && effect("be heard", ignoreSilentSwitch);
}

/**
 * Nobody touches a TV, so it asks for the click without which the browser keeps it silent.
 * @param {import("./types.js").Page} page
 * @param {import("../lib/dom.js").Classes} looks
 */
export function speaker({ tv }, looks) {
  if (tv && isBlocked() && !isMuted()) {
    return button(
      { key: "wake", small: true, icon: "mute", class: "bar__wake", onclick: startSound },
      t("bar.click_for_sound"),
    );
  }
  const onclick = () => setMuted(!isMuted());
  return iconButton(isMuted() ? "mute" : "sound", t(isMuted() ? "bar.unmute" : "bar.mute"), { class: looks, onclick });
}
