"""A stand-in for a language model's server, on loopback. It follows a script, and then gives legal answers."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from straightface.bots.model import Endpoint
from straightface.server.config import ModelChoice

PATIENCE = 30


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def ask(self):
        return self.body["response_format"]["json_schema"]["schema"]["required"][0]

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.arrival = threading.Condition()
        self.script = []  # what to do with the next requests
        self.otherwise = legally
        self.texts = {}  # what it writes, by ask
        self.hung_up = threading.Semaphore(0)  # released for each call that the caller has broken off

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def await_requests(self, count):
        with self.arrival:
            assert self.arrival.wait_for(lambda: len(self.requests) >= count, PATIENCE)

    def endpoint(self, seconds=PATIENCE, key=None):
        return Endpoint(self.url, key, seconds)

    def choice(self, **options):
        return ModelChoice(self.endpoint(**options), "parrot")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.asked = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        with self.server.arrival:
            behaviour = self.server.script.pop(0) if self.server.script else self.server.otherwise
            self.server.requests.append(self.asked)
            self.server.arrival.notify_all()
        with suppress(ConnectionError):
            behaviour(self)

    def respond(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def saying(content, finish_reason="stop"):
    body = json.dumps(
        {"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}]}
    ).encode()
    return lambda call: call.respond(200, body)


def answering(status, body=b'{"error": {"message": "no"}}', **headers):
    return lambda call: call.respond(status, body, **headers)


def legally(call):
    """The last options, or a text of its own."""
    name = call.asked.ask
    form = call.asked.body["response_format"]["json_schema"]["schema"]["properties"][name]
    values = form.get("items", form).get("enum") or [call.server.texts.get(name, f"the model's own {name}")]
    saying(json.dumps({name: values[-form["minItems"] :] if "items" in form else values[-1]}))(call)


def hanging(call):
    call.connection.settimeout(PATIENCE)
    if not call.connection.recv(1):
        call.server.hung_up.release()


def dripping(call):
    """It is never silent for long, and never done."""
    call.send_response(200)
    call.end_headers()
    for _ in range(PATIENCE * 50):
        call.wfile.write(b" ")
        threading.Event().wait(0.02)


def dropping(call):
    call.close_connection = True
