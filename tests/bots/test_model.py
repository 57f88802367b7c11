"""Asking a language model for a move, with a stand-in for its server."""

import json
import subprocess
import sys

import pytest

from bench.processes import free_port
from straightface import new_match
from straightface.bots import model
from straightface.bots.model import Answer, Endpoint, Fault, ModelServer
from straightface.bots.prompting import move_in
from straightface.engine.asks import Move, Option, pick, write
from tests.matches import refused
from tests.model_stand_in import PATIENCE, StandIn, answering, dripping, dropping, hanging, saying

NO_OBJECT = "it was no JSON object with an answer to 'bluff'"
NO_COMPLETION = "the server's answer was no chat completion"
NO_CONNECTION = "the call failed with APIConnectionError; check that the server is running at that address"
LEGAL = Move("bluff", ("the model's own bluff",))
FAULTS = {
    "429": (answering(429, **{"Retry-After": 3600}), Fault("failed", "the server answered with status 429")),
    "500": (answering(500), Fault("failed", "the server answered with status 500")),
    "a wrong key": (answering(401), Fault("failed", "the server answered with status 401; check the key")),
    "a dropped line": (dropping, Fault("failed", NO_CONNECTION)),
    "no body": (answering(200, b""), Fault("failed", NO_COMPLETION)),
    "a web page": (answering(200, b"<html>Sign in</html>"), Fault("failed", NO_COMPLETION)),
    "no choices": (answering(200, b'{"choices": []}'), Fault("failed", NO_COMPLETION)),
    "no content": (saying(None), Fault("illegal", NO_OBJECT)),
    "an empty reply": (saying(""), Fault("illegal", NO_OBJECT)),
    "an empty bluff": (saying('{"bluff": " \\u200b"}'), Fault("illegal", "it was empty")),
    "chatter": (saying("I would love to play!"), Fault("illegal", NO_OBJECT)),
    "another ask": (saying('{"borrow": []}'), Fault("illegal", NO_OBJECT)),
    "a long bluff": (
        saying(json.dumps({"bluff": "x" * 81})),
        Fault("illegal", "'bluff' takes texts of up to 80 characters"),
    ),
    "endless thought": (saying("<think>Hm", finish_reason="length"), Fault("illegal", "it ran out of tokens")),
    "megabytes": (saying("x" * 3_000_000), Fault("illegal", "it was far too long")),
    "a bell": (
        saying('{"bluff": "a\\u0007b"}'),
        Fault("illegal", "'bluff' takes text without control characters"),
    ),
}


@pytest.fixture(autouse=True)
def no_breather(monkeypatch):
    monkeypatch.setattr(model, "BREATHER_SECONDS", 0)


def ask_for_a_bluff(endpoint):
    match = new_match("forgery", ["Ann", "Ben"], seed=1)
    with ModelServer(endpoint) as server:
        return server.ask("parrot", match.view(1), match.asks(1)[0]).result(PATIENCE)


def test_a_request_names_the_model_and_bounds_its_reply(stand_in):
    assert ask_for_a_bluff(stand_in.endpoint(key="sesame")) == Answer(LEGAL)
    (request,) = stand_in.requests
    assert (request.path, request.headers["authorization"]) == ("/v1/chat/completions", "Bearer sesame")
    assert (request.body["model"], request.body["max_tokens"]) == ("parrot", 240)


def test_a_key_for_another_service_stays_at_home(stand_in, monkeypatch):
    for name in ("API_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "for-somewhere-else")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: for-somewhere-else\nX-Api-Key: for-somewhere-else")
    assert ask_for_a_bluff(stand_in.endpoint()).move
    assert "for-somewhere-else" not in str(stand_in.requests)


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_answer_is_tried_once_more_and_no_more(stand_in, name):
    behaviour, fault = FAULTS[name]
    stand_in.script = [behaviour] * 3
    assert ask_for_a_bluff(stand_in.endpoint()) == Answer(None, (fault, fault))
    assert len(stand_in.requests) == 2
    assert ask_for_a_bluff(stand_in.endpoint()) == Answer(LEGAL, (fault,))
    first, second = stand_in.requests[2:]
    assert (fault.reason in first.prompt, fault.reason in second.prompt) == (False, fault.kind == "illegal")


@pytest.mark.parametrize("behaviour", [hanging, dripping])
def test_a_try_ends_on_time_however_the_server_stalls(stand_in, behaviour):
    stand_in.otherwise = behaviour
    assert ask_for_a_bluff(stand_in.endpoint(seconds=0.3)) == Answer(
        None, (Fault("slow", "no answer came within 0.3 s"),) * 2
    )


def test_a_server_that_is_not_there_is_a_fault():
    answer = ask_for_a_bluff(Endpoint(f"http://127.0.0.1:{free_port()}/v1"))
    assert answer == Answer(None, (Fault("failed", NO_CONNECTION),) * 2)


def test_the_words_follow_no_redirect_and_take_no_proxy_to_this_machine(stand_in, monkeypatch):
    with StandIn() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        stand_in.otherwise = answering(307, Location=f"{elsewhere.url}/chat/completions")
        assert ask_for_a_bluff(stand_in.endpoint()).move is None
        assert (len(stand_in.requests), elsewhere.requests) == (2, [])


def test_only_a_few_calls_are_under_way_and_one_that_is_cancelled_makes_room(stand_in):
    match = new_match("forgery", ["Ann", "Ben"], seed=1)
    stand_in.script = [hanging] * model.CALLS_AT_ONCE
    with ModelServer(stand_in.endpoint()) as server:
        *stuck, last = (server.ask("m", match.view(1), match.asks(1)[0]) for _ in range(model.CALLS_AT_ONCE + 1))
        stand_in.await_requests(model.CALLS_AT_ONCE)
        with pytest.raises(TimeoutError):
            last.result(0.2)
        stuck[0].cancel()
        assert last.result(PATIENCE) == Answer(LEGAL)
    assert all(stand_in.hung_up.acquire(timeout=PATIENCE) for _ in stuck)


CARDS = pick("bluff", [Option(0, "a"), Option(1, "b")])
WORDS = pick("words", [Option(number, "") for number in (1, 2, 3)], least=2, most=2)
GUESSES = write("guesses", most=2, longest=48)


@pytest.mark.parametrize(
    ("ask", "reply", "values"),
    [
        (CARDS, '{"bluff": "1"}', (1,)),
        (CARDS, '{"bluff": 0}', (0,)),
        (CARDS, 'Sure!\n```json\n{"why": "it fits", "bluff": [1]}\n```', (1,)),
        (CARDS, '<think>Or {"bluff": 0}?</think>{"bluff": 1}', (1,)),
        (WORDS, '{"words": ["3", 1]}', (3, 1)),
        (GUESSES, '{"guesses": " owl "}', ("owl",)),
        (GUESSES, '{"guesses": ["owl", ""]}', ("owl",)),
    ],
)
def test_a_reply_is_read_as_models_write_it(ask, reply, values):
    assert move_in(reply, ask) == Move(ask.name, values)


@pytest.mark.parametrize(
    ("ask", "reply", "code"),
    [
        (CARDS, '{"bluff": "2"}', "not_an_option"),
        (CARDS, '{"bluff": true}', "malformed"),
        (CARDS, '{"bluff": {"value": 1}}', "malformed"),
        (CARDS, '} "bluff" {', "malformed"),
        (CARDS, '{"bluff": ' + "[" * 20_000 + "}", "malformed"),
        (WORDS, '{"words": [1]}', "wrong_count"),
        (WORDS, '{"words": [1, "1"]}', "picked_twice"),
        (GUESSES, '{"guesses": []}', "blank"),
        (GUESSES, '{"guesses": "\\ud800"}', "malformed"),
        (GUESSES, '{"guesses": ["a", "b", "c"]}', "wrong_count"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_illegal_reply_is_refused(ask, reply, code):
    with refused(code):
        move_in(reply, ask)


def test_without_the_extra_all_else_works_and_a_model_says_what_to_install(tmp_path):
    def run(*arguments):
        without = "import sys; sys.modules['openai'] = None; from straightface.cli import main; main()"
        return subprocess.run([sys.executable, "-c", without, *arguments], capture_output=True, text=True, check=False)

    url = f"--model-url=http://127.0.0.1:{free_port()}/v1"
    assert run("simulate", "forgery", "--games=1", url).returncode == 0
    serving = ("serve", "--host=127.0.0.1", "--port=0", "--no-open", f"--database={tmp_path}/db", "--model=m")
    for arguments in (("simulate", "forgery", "--bots=easy,model:m"), serving):
        (sentence,) = run(*arguments, url).stderr.splitlines()
        assert 'pip install ".[openai]"' in sentence
