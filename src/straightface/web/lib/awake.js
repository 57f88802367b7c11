// Keeps the screen on during a game.
//
// Wake Lock needs a secure context, which plain HTTP on a LAN is not. There a playing video does the job, if it suits
// both engines: WebKit wants it unmuted, with an audio track and without `loop`, and Chromium ignores a small video
// unless it is a live stream. So the fallback is an endless stream of one pixel and silence, started from a tap.

/** @typedef {{released: boolean, release(): unknown}} Hold */

/** A TV may never get more than the keys of its remote. */
const GESTURES = ["click", "keydown"];

let wanted = false;
let acquiring = false;
/** @type {Hold | undefined} */
let hold;

/**
 * Safe to call on every render. Where a tap is needed, it takes effect at the next one.
 * @param {boolean} value
 */
export function keepAwake(value) {
  if (value === wanted) return;
  wanted = value;
  if (wanted) acquire();
  else hold?.release();
}

for (const gesture of GESTURES) addEventListener(gesture, acquire);
document.addEventListener("visibilitychange", acquire);

/** @param {Event} [cause] */
async function acquire(cause) {
  if (!wanted || acquiring || document.hidden || hold?.released === false) return;
  acquiring = true;
  try {
    if (navigator.wakeLock) hold = await navigator.wakeLock.request("screen");
    else if (cause && GESTURES.includes(cause.type)) hold = playBlankStream();
    if (!wanted) hold?.release();
  } catch {
    // Refused, as in battery saving. The next tap tries again.
  } finally {
    acquiring = false;
  }
}

/** @returns {Hold} */
function playBlankStream() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const picture = canvas.captureStream().getTracks();
  const audio = new AudioContext();
  const silence = audio.createMediaStreamDestination().stream.getTracks();
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    ariaHidden: "true",
    playsInline: true,
    srcObject: new MediaStream([...picture, ...silence]),
  });
  const frames = setInterval(paint, 1000);
  const playing = {
    released: false,
    release() {
      if (playing.released) return;
      playing.released = true;
      clearInterval(frames);
      video.remove();
      audio.close();
    },
  };
  document.body.append(video);
  video.addEventListener("pause", playing.release);
  video.play().catch(playing.release);
  return playing;
}
