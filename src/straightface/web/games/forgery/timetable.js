// Where the reveal stands. The server sends its scenes with their seconds, and every screen reads the rest off the step's
// clock. So all show the same, also after a pause, a reload or a sleep, and with or without motion.

import { millisecondsLeft } from "../../kit/timer.js";
import { delayed } from "../../lib/dom.js";

/** @import { Match } from "./turn.js" */

/** In a scene, the answer is shown, then who picked it, and then what it is. */
export const BEAT = { answer: 0, voters: 1, verdict: 2 };
/** When each beat falls, as a share of its scene. */
const FALLS_AT = [0, 0.27, 0.52];

/** @param {Match} match */
export function moment(match) {
  const { clock, table } = match;
  const scenes = table.scenes ?? [];
  let start = 0;
  const cues = scenes.flatMap(({ seconds }, number) => {
    const beats = FALLS_AT.map((share, beat) => ({ number, beat, at: 1000 * (start + share * seconds) }));
    start += seconds;
    return beats;
  });
  const elapsed = clock ? clock.total - millisecondsLeft(clock) : 0;
  const rung = match.state("cue", { index: 0 }); // a timer may ring a little before the clock says so
  const index = Math.max(rung.value.index, cues.filter(({ at }) => at <= elapsed).length - 1);
  const { number, beat } = cues[index];
  const next = cues[index + 1];
  return {
    number,
    scene: scenes[number],
    beat,
    /** The effect that brings on the next beat. */
    metronome:
      next &&
      clock?.endsAt &&
      delayed(`cue ${index} ${clock.endsAt}`, next.at - elapsed, () => rung.set({ index: index + 1 })),
  };
}
