"""Bad socket messages and HTTP requests, made by spoiling good ones."""

import json
from random import Random
from typing import Any

from bench.client import Json

ODD_NUMBERS = [0, -1, 1, 2, 7, 255, 2**31 - 1, 2**31, 2**53, 2**63, 2**64, -(2**63) - 1, 10**400, 0.5, 1.0, -0.0, 1e308]
ODD_TEXTS = [
    *("", " ", "\x00", "\r\n", "\ud800", "\u202e", "\u200d", "e" + "\u0301" * 90, "💥" * 99, "A" * 101, "A" * 9000),
    *(
        "<script>",
        "../../x",
        "%s%n{0}",
        "'; --",
        "__class__",
        "host",
        "guest",
        "A",
        "1",
        "perfect",
        "nonsense",
        "forgery",
        "mine:",
    ),
]
ODD_VALUES: list[Any] = [None, True, False, [], {}, [[]], [None], {"": {}}, [0] * 3000, float("nan"), float("inf")]
ODD_BYTES = [
    *(b"", b"\x00", b"\xff\xfe", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf0\x9f", "é".encode(), b"\r\n", b"\n", b" ", b"\t"),
    *(
        b"%",
        b"%00",
        b"%ff",
        b"%ed%a0%80",
        b"%2e%2e/",
        b"//",
        b"[",
        b"]",
        b":",
        b"@",
        b"?",
        b"#",
        b"*",
        b",",
        b'"',
        b"\\",
    ),
    *(b"-1", b"1e999", b"9" * 5000, b"a" * 9000, b"null", b"chunked", b"gzip", b"100-continue", b"websocket", b"::1"),
]
METHODS = b"GET POST PUT DELETE HEAD OPTIONS PATCH TRACE CONNECT PRI get BREW".split()
HEADERS = b"""Accept Accept-Encoding Authorization Connection Content-Encoding Content-Type Cookie Expect Forwarded Host
If-None-Match Origin Range Sec-WebSocket-Extensions Sec-WebSocket-Key Sec-WebSocket-Protocol Sec-WebSocket-Version
Straightface-Relay-Key Straightface-Relayed-For Upgrade X-Forwarded-For""".split()
POLL = {"line": "none", "number": 1, "message": {"type": "ping"}}
HANDSHAKE = {
    b"Connection": b"Upgrade",
    b"Upgrade": b"websocket",
    b"Sec-WebSocket-Version": b"13",
    b"Sec-WebSocket-Key": b"AAAAAAAAAAAAAAAAAAAAAA==",
}
GROUP = "the-garbage-collectors-group"
HELLO: Json = {"type": "hello", "protocol": 1, "token": "x" * 32, "password": "sesame", "group": GROUP}

ASKS = [
    "roll",
    "bluff",
    "vote",
    "words",
    "notes",
    "award",
    "void",
    "draft",
    "borrow",
    "like",
    "accept",
    "cover",
    "hide",
]
SETTINGS = ["half", "short_game", "big_table", "rounds", "hourglass", "typed", "turns", "writing_time", "voting_time"]
FORGERY_MOVES: list[list[tuple[int | str, str, list[int | str]]]] = [  # in its first steps: an actor, an ask, values
    [(0, "draft", ["a tiny"]), (0, "bluff", ["a tiny hat"]), (0, "borrow", []), ("host", "hide", [0])],
    [(0, "vote", ["A"]), (0, "like", ["B"]), ("host", "cover", [1])],
    [("host", "accept", [1]), ("host", "cover", [2]), ("host", "hide", [1])],
]
LIBRARY_REQUESTS = [
    ("GET", "api/library", ""),
    ("POST", "api/deck?name=ours", '{"kind": "terms", "language": "es"}'),
    ("PATCH", "api/deck?name=ours", '{"name": "theirs", "language": "de"}'),
    ("GET", "api/deck/rows?name=ours", ""),
    ("PATCH", "api/deck/rows?name=ours", '{"before": null, "after": {"term": "owl", "explanation": "a bird"}}'),
    ("GET", "api/deck/pdf?name=ours&paper=a4&language=en&starter=true", ""),
    ("POST", "api/deck/copy?name=ours", ""),
    ("POST", "api/deck/share?name=ours", ""),
    ("POST", "api/shared/copy", json.dumps({"share": GROUP})),
    ("POST", "api/keys", json.dumps({"key": f"key-{GROUP}"})),
    ("DELETE", "api/keys", ""),
    ("POST", "api/qr.svg", '{"link": "http://localhost/#key=secret"}'),
]


def forgery_move(chance: Random, n: int, step: int) -> Json:
    """For the first player, who is the host, in this step of a room's first match."""
    actor, ask, values = chance.choice(FORGERY_MOVES[step])
    return {"type": "play", "n": n, "step": f"1.{step}", "actor": actor, "ask": ask, "values": values}


def with_spoiled_values(chance: Random, move: Json) -> bytes:
    """The rest stays good, so that it gets as far as the ask's own check."""
    values = move["values"] or [0]
    spoiled = _spoiled(chance, values) if chance.random() < 0.2 else [_spoiled(chance, values[0])]
    return json.dumps(move | {"values": spoiled}).encode()


def command(chance: Random, n: int, step: str) -> Json:
    """A well-formed message for a socket that has said hello."""
    person, ask = chance.randint(1, 8), chance.choice(ASKS)
    play = {"type": "play", "step": step, "actor": chance.choice([0, 1, 2, "host", "guest"]), "ask": ask, "values": [0]}
    settings = {chance.choice(SETTINGS): 1}
    numbered: list[Json] = [
        *[play] * 6,
        *({"type": kind, "person": person} for kind in ("leave", "take_seat", "ask_for_seat", "kick", "pass_host")),
        *({"type": kind} for kind in ("to_lobby", "clear_screens", "take_host", "lead", "delete_room")),
        {"type": "rename", "person": person, "name": "Max"},
        {"type": "join", "name": "Mal", "audience": True},
        {"type": "recolour", "person": person, "colour": 5},
        {"type": "configure", "game": chance.choice(["nonsense", "forgery"]), "settings": settings},
        {"type": "configure", "language": "en", "decks": ["terms-en"], "fill_up": True},
        {"type": "configure", "pace": "brisk", "quizmaster": True, "paused": False, "locked": False, "password": None},
        {"type": "configure", "preset": "quick", "reuse": True, "generated_names": False, "reactions": True},
        {"type": "configure", "decks": ["junior/terms-en"], "topics": ["birds", "tools"]},
        {"type": "put_away", "term": "dudeen", "undo": chance.random() < 0.5},
        {"type": "arrange", "people": [3, 2, person]},
        {"type": "add_bot", "level": "easy", "model": False},
        {"type": "start", "game": "perfect"},
        {"type": "start", "missed": 1},
        {"type": "move_on", "step": step},
        {"type": "hand_over", "person": person, "device": 1},
        {"type": "decline", "device": person},
        {"type": "stand_in", "person": person, "level": "hard"},
        {"type": "hide_name", "person": person, "hidden": True},
    ]
    others: list[Json] = [
        HELLO,
        *({"type": kind} for kind in ("get_records", "get_lengths", "refresh")),
        {"type": "get_cards", "forget": True, "bring_back": True},
        {"type": "get_results", "match": 1, "language": "de"},
        {"type": "react", "feeling": "laugh"},
    ]
    return chance.choice([*({"n": n} | message for message in numbered), *others])


def spoiled_json(chance: Random, message: Json) -> bytes:
    match chance.randrange(10):
        case 0:
            return spoiled_bytes(chance, json.dumps(message).encode())
        case 1:
            depth = chance.choice([3, 100, 1100, 5000])
            opening, closing = chance.choice([("[", "]"), ('{"a":', "}")])
            nested = json.dumps(message | {chance.choice([*message, "a"]): "NEST"}, sort_keys=True)
            return nested.replace('"NEST"', opening * depth + "1" + closing * depth, 1).encode()
        case _:
            return json.dumps(_spoiled(chance, message)).encode()


def _spoiled(chance: Random, value: Any) -> Any:
    """With one thing changed, added or taken away, at any depth."""
    if isinstance(value, dict) and value and chance.random() < 0.97:
        key = chance.choice([*value, *sorted(value.keys() - {"type", "n"}) * 2])
        match chance.randrange(8):
            case 0:
                return {other: kept for other, kept in value.items() if other != key}
            case 1:
                return value | {chance.choice(ODD_TEXTS): value[key]}
            case _:
                return value | {key: _spoiled(chance, value[key])}
    if isinstance(value, list) and chance.random() < 0.7:
        return [*value[: chance.randrange(2)], _spoiled(chance, chance.choice(value))]
    alike: list[Any] = ODD_TEXTS if isinstance(value, str) else ODD_NUMBERS
    return chance.choice(alike if chance.random() < 0.6 else [*ODD_NUMBERS, *ODD_TEXTS, *ODD_VALUES])


def spoiled_bytes(chance: Random, data: bytes) -> bytes:
    at = chance.randrange(len(data) + 1)
    odd = chance.choice([chance.choice(ODD_BYTES), chance.randbytes(chance.randint(1, 8))])
    return chance.choice([data[:at] + odd + data[at:], data[:at] + odd + data[at + 1 :], data[:at] + odd, odd + data])


def frame(chance: Random) -> bytes:
    """A WebSocket frame with any flags, whose length may be a lie."""
    payload = spoiled_json(chance, HELLO)[:120]
    length = chance.choice([bytes([0x80 | len(payload)]), b"\xfe\xff\xff", b"\xff" * 9, bytes([len(payload)])])
    return bytes([chance.choice([0x81, 0x88, 0x89, chance.randrange(256)])]) + length + bytes(4) + payload


def request(chance: Random, code: str, address: str) -> bytes:
    headers = {b"Host": b"localhost", b"X-Forwarded-For": address.encode(), b"Connection": b"close"}
    method, path, body = _good_request(chance, code)
    if path.endswith(b"/socket"):
        headers |= HANDSHAKE
    if not body or body.startswith(b"{") or chance.random() < 0.05:  # each upload starts a process
        headers[b"Authorization"] = f"Bearer {GROUP}".encode()
    broken = False
    match chance.randrange(10):
        case 0:
            method = chance.choice([other for other in METHODS if other != method])
        case 1 | 2:
            path = spoiled_bytes(chance, path)
        case 3:
            broken = True
        case 4:
            lie = chance.choice([b"Content-Length", b"Transfer-Encoding"])
            headers[lie] = chance.choice([b"99999999999", b"chunked", b"1", *ODD_BYTES])
        case 5 | 6 | 7 if body:
            body = spoiled_json(chance, json.loads(body)) if body.startswith(b"{") else spoiled_bytes(chance, body)
        case _:
            name = chance.choice([*HEADERS, *headers])
            headers[name] = spoiled_bytes(chance, headers.get(name, b""))
    if body and b"Transfer-Encoding" not in headers:
        headers.setdefault(b"Content-Length", b"%d" % len(body))
    lines = [b"%b %b HTTP/1.1" % (method, path), *(b"%b: %b" % header for header in headers.items())]
    whole = b"\r\n".join([*lines, b"", body or (frame(chance) if b"Upgrade" in headers else b"")])
    return spoiled_bytes(chance, whole) if broken else whole


def _good_request(chance: Random, code: str) -> tuple[bytes, bytes, bytes]:
    room, deck = json.dumps({"game": "perfect", "language": "en", "group": GROUP}), "term,explanation\nowl,a bird\n"
    pages = ["", code, f"{code}/", "static/icon.svg", "healthz", "metrics", "api/about", "api/qr.svg?link=http://a/b"]
    method, path, body = chance.choice(
        [
            *(("GET", page, "") for page in pages),
            *[("POST", "api/rooms", room), ("GET", f"api/rooms/{code}/socket", "")] * 4,
            *[("GET", f"api/rooms/{code}", "")] * 2,
            ("POST", f"api/rooms/{code[::-1]}/poll/open", json.dumps(HELLO)),
            ("POST", f"api/rooms/{code}/poll/{chance.choice(['send', 'receive', 'close'])}", json.dumps(POLL)),
            ("POST", "api/deck-preview?kind=terms", deck),
            ("PUT", "api/deck?name=ours", deck),
            ("GET", "api/deck?name=ours", ""),
            ("DELETE", "api/deck?name=ours", ""),
            chance.choice(LIBRARY_REQUESTS),
            chance.choice(LIBRARY_REQUESTS),
        ]
    )
    return method.encode(), f"/{path}".encode(), body.encode()
