"""Stands in for `cloudflared`: it prints lines in that program's format, and connects to nothing.

`STAND_IN` says how far it gets. It notes its process and arguments in `STAND_IN_NOTES`. SIGUSR1 takes its connection
away, and SIGUSR2 gives it back.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

ADDRESS = "https://plain-words-for-testing.trycloudflare.com"


def say(*lines):
    print(*(f"2026-01-01T20:00:00Z {line}" for line in lines), sep="\n", file=sys.stderr, flush=True)


if __name__ == "__main__":
    conduct = os.environ["STAND_IN"]
    if conduct == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGUSR1, lambda *_: say("INF Retrying connection in up to 2s connIndex=0"))
    signal.signal(signal.SIGUSR2, lambda *_: say("INF Registered tunnel connection connIndex=0"))
    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if conduct == "fails":
        say("ERR " + "x" * 100_000)
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\x1b[2J')
    if conduct != "silent":
        say(f"INF +{'-' * 70}+", f"INF |  {ADDRESS:68}|", f"INF +{'-' * 70}+")
    Path(os.environ["STAND_IN_NOTES"]).write_text(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:]}))
    if conduct == "blocked":
        say("INF Unregistered tunnel connection connIndex=0", "INF Retrying connection in up to 2s connIndex=0")
    elif conduct != "silent":
        say("INF Registered tunnel connection connIndex=0 location=fra01 protocol=quic")
    time.sleep(120)
