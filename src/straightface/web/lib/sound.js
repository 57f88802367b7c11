// Sound cues, synthesised from tones and noise. Most browsers allow none before the first tap or key press.

import { load, save } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
let muted = load("muted", false);
/** @type {Set<() => void>} */
const listeners = new Set();

const CUES = {
  deal: () => series([0, 1, 2], 0.09, (_, at) => noise(2600, at, 0.07)),
  flip() {
    noise(1400, 0, 0.12);
    tone(320, 0.04, 0.1, { to: 640 });
  },
  die: () => series([900, 1300, 800, 1200, 1000, 700], 0.14, (pitch, at) => noise(pitch, at, 0.05, 0.9)),
  tick: () => tone(1150, 0, 0.05),
  join: () => series([523, 784], 0.09, (pitch, at) => tone(pitch, at, 0.2)),
  lockIn() {
    noise(500, 0, 0.05);
    tone(440, 0.02, 0.14, { to: 880 });
  },
  drumroll: () => series([...Array(28).keys()], 0.045, (beat, at) => noise(700, at, 0.07, 0.15 + beat / 40)),
  truth: () => series([523, 659, 784, 1047, 1319], 0.07, (pitch, at) => tone(pitch, at, 0.7)),
  bluff() {
    tone(233, 0, 0.26, { wave: "sawtooth", to: 220 });
    tone(208, 0.26, 0.6, { wave: "sawtooth", to: 150 });
  },
  points: () => series([988, 1319], 0.08, (pitch, at) => tone(pitch, at, 0.25, { wave: "square" })),
  timeUp: () => series([880, 880, 587], 0.18, (pitch, at) => tone(pitch, at, 0.3, { wave: "square" })),
  fanfare() {
    series([392, 392, 392, 523, 659], 0.14, (pitch, at) => tone(pitch, at, 0.18, { wave: "sawtooth" }));
    series([392, 523, 659, 784], 0, (pitch) => tone(pitch, 0.75, 1.4, { wave: "sawtooth" }));
    noise(6000, 0.75, 1, 0.2);
  },
};

/** @typedef {keyof typeof CUES} Cue */

/** @param {Cue} cue */
export function play(cue) {
  if (audible()) CUES[cue]();
}

/** The way to the speakers, unless the sound is muted or held back. */
export const audible = () => (!muted && audio?.state === "running" ? audio : null);

export const isMuted = () => muted;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  save("muted", value);
  tellListeners();
}

/** Whether the browser holds the sound back until the next tap. */
export const isBlocked = () => audio !== undefined && audio.state !== "running";

/** @param {() => void} listener Called when `isMuted` or `isBlocked` may have changed. */
export function onSoundChange(listener) {
  listeners.add(listener);
}

/** Outside a tap, this works only where the browser allows autoplay. */
export function startSound() {
  if (!("AudioContext" in globalThis)) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: tellListeners });
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** An effect. An iPhone's silent switch mutes all but "playback", which in turn stops the music of other apps. */
export function ignoreSilentSwitch() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (!audioSession) return null;
  audioSession.type = "playback";
  return () => Object.assign(audioSession, { type: "auto" });
}

// Every tap, not only the first: phones suspend the audio again after a call or a sleep.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, startSound, { capture: true });

function tellListeners() {
  for (const listener of listeners) listener();
}

/**
 * @param {number[]} values
 * @param {number} gap Seconds from one to the next.
 * @param {(value: number, at: number) => void} sound
 */
function series(values, gap, sound) {
  for (const [index, value] of values.entries()) sound(value, index * gap);
}

/**
 * @param {number} pitch In hertz; it slides to `to`.
 * @param {number} at
 * @param {number} seconds
 * @param {{wave?: OscillatorType, to?: number}} [shape]
 */
function tone(pitch, at, seconds, { wave = "triangle", to = pitch } = {}) {
  if (!audio) return;
  const start = audio.currentTime + at;
  const source = new OscillatorNode(audio, { type: wave });
  source.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + seconds);
  source.connect(envelope(audio, start, seconds, wave === "triangle" ? 0.25 : 0.09));
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {number} pitch The middle of the band, in hertz.
 * @param {number} at
 * @param {number} seconds
 */
function noise(pitch, at, seconds, volume = 0.5) {
  if (!audio) return;
  const start = audio.currentTime + at;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  source.connect(band).connect(envelope(audio, start, seconds, volume));
  source.start(start);
}

/**
 * A way to the speakers that strikes and fades.
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} seconds
 * @param {number} volume
 */
function envelope(context, start, seconds, volume) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(context.destination);
  return node;
}
