"""python -m bench NAME [FLAGS]. docs/performance.md has the method of each."""

import sys
from importlib import import_module

from bench.failure import Failed

BENCHES = {
    "peers": "the same load on Straightface and on boardgame.io",
    "load": "what one core holds",
    "games": "the cost of a move, from a room's first game to its tenth",
    "soak": "memory while rooms come and go",
    "start": "the time to be ready, empty and with many stored rooms",
    "join": "how soon a phone on a slow line can join, and in how many requests",
    "faults": "games under cut connections, kills and lost servers",
    "garbage": "bad messages and requests beside a running game",
    "neighbours": "the dearest legal requests, beside a room that plays",
    "pace": "how long a game takes, and how much of it is waiting",
    "decks": "the time to read a deck",
}


def main() -> None:
    name = sys.argv[1] if sys.argv[1:] else ""
    if name not in BENCHES:
        print("usage: scripts/bench NAME [--help]\n")
        print("\n".join(f"  {bench:10} {purpose}" for bench, purpose in BENCHES.items()))
        sys.exit(0 if name in ("-h", "--help") else 2)
    sys.argv[:2] = [f"bench {name}"]
    try:
        sys.exit(import_module(f"bench.{name}").main())
    except* Failed as failures:
        print(f"FAILED: {first_of(failures)}", file=sys.stderr)
    sys.exit(1)


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


if __name__ == "__main__":
    main()
