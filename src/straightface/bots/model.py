"""Asking a language model for a move, through any server that speaks OpenAI's chat API.

A move gets two tries, each bounded in time and length. Whatever goes wrong is a `Fault` in the answer and never an
exception, so the caller has one thing to do about it: let a built-in bot move.

The calls run on an event loop of their own, in a thread. So a room's loop never does the library's work, `simulate`
needs no loop at all, and a call that nobody waits for any more can be broken off.
"""

import asyncio
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from importlib.util import find_spec
from ipaddress import ip_address
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from straightface.bots import prompting
from straightface.engine.asks import Ask, Move
from straightface.engine.errors import IllegalMove, Refused
from straightface.engine.match import View

TRIES = 2
CALLS_AT_ONCE = 4  # the wait for a place counts as part of a try's time
MOST_TOKENS = 200  # of a reply, and one more for every two characters that the ask allows
MOST_BYTES = 64 * 1024  # of a response, for a server that ignores that
BREATHER_SECONDS = 0.5  # after a server has said no

_HEADERS = ("host", "accept", "connection", "content-", "user-agent", "x-stainless-")  # the last are the library's
_ADVICE = {
    400: "it may not take JSON schemas",
    401: "check the key",
    403: "check the key",
    404: "check the model's name, and the path of the address",
}


@dataclass(frozen=True)
class Endpoint:
    url: str
    key: str | None = field(default=None, repr=False)
    seconds: float = 20  # for one try

    @property
    def host_elsewhere(self) -> str | None:
        """None for this machine."""
        host = urlsplit(self.url).hostname or ""
        try:
            return None if host == "localhost" or ip_address(host).is_loopback else host
        except ValueError:
            return host


class Fault(Struct, frozen=True):
    kind: Literal["illegal", "slow", "failed"]  # only the first is an answer
    reason: str  # for a model, it holds nothing that a player, the model or its server has written


class Answer(Struct, frozen=True):
    move: Move | None
    faults: tuple[Fault, ...] = ()  # one for each try that failed


class _Message(Struct):
    content: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: Annotated[list[_Choice], Meta(min_length=1)]


class ModelServer:
    def __init__(self, endpoint: Endpoint) -> None:
        if not find_spec("openai"):
            advice = 'in the Straightface folder, run: pip install ".[openai]"'
            raise Refused("no_openai", f"A language model needs an extra; {advice}")
        import openai  # it takes a second

        self.endpoint = endpoint
        try:  # the lobby says where the words go, so they follow no redirect, and leave this machine by no proxy
            http = openai.DefaultAsyncHttpxClient(
                follow_redirects=False, trust_env=bool(endpoint.host_elsewhere), event_hooks={"request": [self._sign]}
            )
        except (ImportError, ValueError) as error:
            raise Refused("bad_proxy", f"The environment's proxy cannot be used: {error}") from None
        # The library's own time limit would begin anew with every byte.
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.url, api_key="unused", max_retries=0, timeout=None, http_client=http
        )
        self._completions = self._client.chat.completions.with_streaming_response
        self._places = asyncio.Semaphore(CALLS_AT_ONCE)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="model", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._hang_up(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def ask(self, model: str, view: View, ask: Ask) -> Future[Answer]:
        """Cancel it to break the call off."""
        return asyncio.run_coroutine_threadsafe(self._answer(model, view, ask), self._loop)

    async def _sign(self, request: Any) -> None:
        """The library adds headers from OPENAI_ variables, which are meant for another service."""
        for name in [name for name in request.headers if not name.startswith(_HEADERS)]:
            del request.headers[name]
        if self.endpoint.key:
            request.headers["authorization"] = f"Bearer {self.endpoint.key}"

    async def _answer(self, model: str, view: View, ask: Ask) -> Answer:
        faults: list[Fault] = []
        while len(faults) < TRIES:
            refusal = faults[-1].reason if faults and faults[-1].kind == "illegal" else ""
            try:
                async with asyncio.timeout(self.endpoint.seconds), self._places:
                    reply = await self._call(model, prompting.prompt(view, ask, refusal), ask)
                return Answer(prompting.move_in(reply, ask), tuple(faults))
            except IllegalMove as illegal:
                faults.append(Fault("illegal", str(illegal)))
            except TimeoutError:
                faults.append(Fault("slow", f"no answer came within {self.endpoint.seconds:g} s"))
            except Exception as error:  # of the library, of the HTTP client below it, or of a response's form
                faults.append(Fault("failed", _reason(error)))
                await asyncio.sleep(BREATHER_SECONDS if len(faults) < TRIES else 0)
        return Answer(None, tuple(faults))

    async def _call(self, model: str, prompt: str, ask: Ask) -> str:
        body = b""
        async with self._completions.create(
            model=model,
            messages=[{"role": "system", "content": prompting.ROLE}, {"role": "user", "content": prompt}],
            max_tokens=MOST_TOKENS + ask.most * ask.longest // 2,
            response_format={
                "type": "json_schema",
                "json_schema": {"name": "move", "strict": True, "schema": prompting.schema(ask)},
            },
        ) as response:
            async for chunk in response.iter_bytes():
                if len(body := body + chunk) > MOST_BYTES:
                    raise IllegalMove("too_long", "it was far too long")
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
        if choice.finish_reason == "length":
            raise IllegalMove("too_long", "it ran out of tokens")
        return choice.message.content or ""

    async def _hang_up(self) -> None:
        calls = asyncio.all_tasks() - {asyncio.current_task()}
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
        await self._client.close()


def _reason(error: Exception) -> str:
    if status := getattr(error, "status_code", None):
        return f"the server answered with status {status}" + (f"; {_ADVICE[status]}" if status in _ADVICE else "")
    if isinstance(error, msgspec.DecodeError):
        return "the server's answer was no chat completion"
    return f"the call failed with {type(error).__name__}; check that the server is running at that address"
