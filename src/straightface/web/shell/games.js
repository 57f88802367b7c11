// The games on offer, by the names of their folders in `games/`. This is the only place where the shell names one.

export const GAMES = ["forgery", "perfect", "nonsense"];
