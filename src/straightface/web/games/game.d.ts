// What passes between the shell and a game's folder. The shell knows no game, and a game knows no socket.

import type { State } from "../lib/state.js";
import type { Ask, ClockView, RoomView } from "../types.js";

export type Value = string | number;
export type Children = import("../lib/dom.js").Child;
export type Player = import("../kit/player.js").Player;
export type Clock = import("../kit/timer.js").Clock & { reason: ClockView["reason"] };

/** A match as this device knows it, and the means to play. Every step is drawn from one. */
export interface Match<Table = unknown, Own = unknown, GuestOwn = unknown, Figures = unknown> {
  tv: boolean;
  room: RoomView;
  table: Table;
  /** The game's fixed points, and the timings of its show in seconds. */
  figures: Figures;
  /** Changes whenever the question does. */
  step: string;
  /** The seats that the table waits for. */
  waiting: number[];
  /** When the step ends by itself. The shell shows every clock except the rules' hourglass. */
  clock: Clock | null;
  /** By seat, ready for `chip` and `avatar`, with hidden names covered. */
  players: Player[];
  /** The seat whose secrets may be shown now. Null on the TV, for a guest, and while a shared device is everybody's. */
  me: { seat: number; own: Own; asks: Ask[] } | null;
  guest: { own: GuestOwn; asks: Ask[] } | null;
  /** The seats that this device holds. */
  seats: number[];
  /** Whether this device holds several seats. */
  shared: boolean;
  /** Null unless this device has the host's controls. */
  host: HostControls | null;
  /** Whether this device leads the room without playing. It may be showing the TV's view. */
  leads: boolean;
  /** Whether this device makes the table's sound and voice: the TV or, where there is none, the host's phone. */
  loud: boolean;
  /** Whether the automatic quizmaster does this seat's part: by the setting, for a bot, or for somebody absent. */
  automatic(seat: number): boolean;
  /** Answer an ask as `me`, the guest, or another of `seats`. It is resent until answered; false if it was refused. */
  play(ask: string, values?: Value[], seat?: number): Promise<boolean>;
  /** For what is chosen or typed but not yet sent. It lasts as long as the step, and each seat has its own. */
  state<T extends object>(name: string, initial: T): State<T>;
}

/** For the host's asks that only one game has. The shell's menu takes care of the others. */
export interface HostControls {
  asks: Ask[];
  play(ask: string, values: number[]): void;
  /** Ends the step at once. */
  moveOn(): void;
  /** Keeps a term out of the group's later matches. False if it was refused. */
  putAway(term: string, options: { undo: boolean }): Promise<boolean>;
  setPaused(paused: boolean): void;
  /** It is open until `draw` gives nothing or calls `close`. With `pauses`, the game is paused for that long. */
  openSheet(
    draw: (match: Match<never, never, never, never>, close: () => void) => Children,
    options?: { pauses: boolean },
  ): void;
}

/** Everything that a game's part of the lobby is drawn from. */
export interface Setup<Settings = unknown> {
  room: RoomView;
  settings: Settings;
  /** Null unless this device has the host's controls. */
  change: ((settings: Partial<Settings>) => void) | null;
  /** How many terms the group has not seen in each half, once the host's device knows. */
  freshByHalf: Record<string, number> | null;
}

/** The same for the settings that only a leader is offered. */
export interface LeaderSetup<Settings = unknown> {
  settings: Settings;
  change(settings: Partial<Settings>): void;
  /** Whether the leader's device shows the TV's view. */
  tv: boolean;
}

/** A game's record, as the ending needs it. */
export interface Summary {
  /** The totals by seat at the start and after each turn, corrections included. */
  history: number[][];
  /** `title` and `reason` are translated. */
  awards: { title: string; reason: string; seats: number[]; mood?: import("../kit/character.js").Mood }[];
  /** How often the row's seat fooled the column's. */
  fooled: number[][];
  glossary: { term: string; explanation: string }[];
  /** The best of those that players wrote, best first. */
  bluffs?: { term: string; text: string; seats: number[]; fooled: number; likes: number }[];
  /** The points of each tie-break that was played to its end, by seat; null for a seat that was not in it. */
  tiebreaks?: (number | null)[][];
}

/** What voiding a turn does, translated. */
export interface VoidWords {
  /** Asked of the host, while the table is as it was. */
  question: { title: string; text: string; yes: string };
  /** Told to everybody, once the turn has begun again. */
  notice: string;
}

/** The exports of `games/<name>/index.js`, which is loaded when a room needs it. */
export interface Game {
  /** Relative to `static/`. */
  stylesheets: string[];
  /** Whether every step has an hourglass, so that the room's pace and quizmaster are not offered. */
  keepsOwnTime?: boolean;
  howto(): import("../kit/howto.js").Slide[];
  /** The lobby's settings: controls for the host, and a summary for the others. */
  settings(setup: Setup<never>): Children;
  leaderSettings?(setup: LeaderSetup<never>): Children;
  /** A `stepLayout` for any step but `over`. */
  draw(match: Match<never, never, never, never>): Children;
  /**
   * Which of a shared device's seats it should be passed to, behind a curtain; null while it can lie on the table.
   * `secret` is false where that seat only has a button to press, and no curtain is needed.
   */
  holder(table: never, seats: { seat: number; asks: Ask[] }[]): { seat: number; secret: boolean } | null;
  /** What the whole table should see before `seat` lifts the curtain. `match.me` is null. */
  onCurtain?(match: Match<never, never, never, never>, seat: number): Children;
  /** Whether a pause leaves this step in view, as one in which nobody acts can be talked over. */
  staysInView?(table: never): boolean;
  /** Whether people think in silence now, so that the TV may play music. It stops by itself for the browser's voice. */
  isThinkingTime?(match: Match<never, never, never, never>): boolean;
  /** Whether this device has something to do although the table does not wait for it. It then has no reactions, nor a leader's desk. */
  isBusy?(match: Match<never, never, never, never>): boolean;
  /** For the score rail: whose turn it is, and who holds the trophy. */
  spotlight(table: never): { active: number | null; trophy: number | null };
  /** Without it, the host's `void` acts at once and is told in general words. */
  voidWords?(table: never, figures: never): VoidWords;
  summarise(record: never): Summary;
}
