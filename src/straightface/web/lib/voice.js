// The browser's voice. Whatever it says must also be on the screen: many devices have none.

import { isMuted } from "./sound.js";
import { redraw } from "./state.js";

// Chrome's online voices fall silent about 15 seconds into an utterance, so a longer text goes sentence by sentence.
const LONGEST_PASSAGE = 200; // characters
const SENTENCE_END = /([.!?…]) +/g;

const speech = "speechSynthesis" in globalThis ? speechSynthesis : undefined;

/** @type {SpeechSynthesisUtterance | null} Chrome reports the end only of one that is still held. */
let current = null;

// Some browsers only start loading their voices when first asked.
speech?.getVoices();

// iOS ignores `speak` until it has once been called in a tap.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => speech?.speak(new SpeechSynthesisUtterance("")), { capture: true, once: true });
}

/**
 * Say `text`, cutting off what was being said. Silent when muted or without a voice for the language.
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  hush();
  const voice = voiceFor(language);
  if (!voice || isMuted()) return;
  for (const passage of text.length > LONGEST_PASSAGE ? text.replace(SENTENCE_END, "$1\n").split("\n") : [text]) {
    const utterance = new SpeechSynthesisUtterance(passage);
    const onend = () => current === utterance && setCurrent(null);
    setCurrent(Object.assign(utterance, { ...voice, onend, onerror: onend }));
    speech?.speak(utterance);
  }
}

export function hush() {
  speech?.cancel();
  if (current) setCurrent(null);
}

/** The page is drawn again when this changes. */
export const isSpeaking = () => current !== null;

/** @param {SpeechSynthesisUtterance | null} utterance */
function setCurrent(utterance) {
  current = utterance;
  redraw();
}

/**
 * The device's own voices come first, since they need no internet. Safari calls all of its voices the default, the
 * joke ones too, and chooses well when it is given only the language.
 * @param {string} language
 * @returns {{lang: string, voice?: SpeechSynthesisVoice} | undefined}
 */
function voiceFor(language) {
  const voices = speech?.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === language) ?? [];
  const defaults = voices.filter((voice) => voice.default);
  if (defaults.length > 1) return { lang: voices.find(({ lang }) => lang === navigator.language)?.lang ?? language };
  const voice = defaults[0] ?? voices.find((voice) => voice.localService) ?? voices[0];
  return voice && { voice, lang: voice.lang };
}
