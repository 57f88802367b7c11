import { circle, drawing, shape } from "./drawing.js";

const ICONS = {
  back: "M20 12H5M11 5l-7 7 7 7",
  bot: "M4 8h16v12H4zM12 8V3M9 13v2M15 13v2",
  check: "M4 13l5 5L20 6",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  cross: "M5 5l14 14M19 5L5 19",
  crown: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12z",
  dots: "M5 12h.1M12 12h.1M19 12h.1",
  down: "M5 9l7 7 7-7",
  download: "M12 3v12M6 10l6 6 6-6M4 21h16",
  exit: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  flag: "M5 22V3h15l-4 5 4 5H5",
  globe: `${circle(12, 12, 9)}M3 12h18M12 3q-7 9 0 18q7-9 0-18`,
  help: "M7 8a5 5 0 1 1 7.5 4.3Q12 13.5 12 16M12 21v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  music: `M9 18V5l11-2v13${circle(6.5, 18, 2.5)}${circle(17.5, 16, 2.5)}`,
  mute: "M3 9h4l5-5v16l-5-5H3zM17 9l5 6M22 9l-5 6",
  next: "M4 12h15M13 5l7 7-7 7",
  "no-music": `M11 18v-7M11 6V4l8 2M3 3l18 18${circle(8.5, 18, 2.5)}`,
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  phone: "M6 2h12v20H6zM11 18h2",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  secret: "M3 9q9 10 18 0M6 13l-2 4M12 15v4M18 13l2 4",
  share: "M12 15V3M7 7l5-4 5 4M4 13v8h16v-8",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sliders: "M3 7h18M3 17h18M8 3v8M16 13v8",
  sleep: "M6 6h12L6 18h12",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9q2 3 0 6M19 5q5 7 0 14",
  swap: "M4 8h16l-5-5M20 16H4l5 5",
  table: "M3 4h18v16H3zM3 10h18M10 4v16",
  tv: "M2 5h20v12H2zM8 21h8",
  up: "M5 15l7-7 7 7",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A sign in the size and colour of the text around it.
 * @param {IconName} name
 */
export function icon(name) {
  return drawing([24, 24], { class: "icon" }, shape(ICONS[name]));
}
