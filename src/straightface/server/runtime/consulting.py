"""Putting rooms' questions to the operator's language model, within what it can take."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from time import monotonic

from straightface.bots.model import ModelServer
from straightface.engine.asks import Move
from straightface.rooms.model_seats import ModelOffer, Question
from straightface.server import limits
from straightface.server.allowances import Allowance
from straightface.server.metrics import Metrics
from straightface.server.runtime.events import Suggestion

log = logging.getLogger(__name__)


class Model:
    """The one that all rooms of a server share."""

    def __init__(self, name: str, server: ModelServer, metrics: Metrics) -> None:
        self.offer = ModelOffer(name, server.endpoint.host_elsewhere)
        self._server = server
        self._moves = metrics.model_moves
        self._allowance = Allowance(limits.MODEL_MOVES)
        self._rests_until = 0.0

    async def suggest(self, question: Question, of_room: Allowance) -> Move | None:
        """None leaves the move to the built-in bot."""
        began = monotonic()
        if began < self._rests_until or not (of_room.spend() and self._allowance.spend()):
            self._moves.labels("not_asked").inc()
            return None
        try:
            answer = await asyncio.wrap_future(self._server.ask(self.offer.name, question.view, question.ask))
        except asyncio.CancelledError:  # the table has gone on without it, or stands still
            self._moves.labels("broken_off").inc()
            if monotonic() - began >= self._server.endpoint.seconds:
                self._rest()
            raise
        self._moves.labels("answered" if answer.move else "failed").inc()
        if answer.move is None:
            log.warning("The model gave no legal move, so a built-in bot makes it: %s.", answer.faults[-1].reason)
            if all(fault.kind == "slow" for fault in answer.faults):
                self._rest()
        return answer.move

    def _rest(self) -> None:
        log.warning("The model is too slow, and is not asked for %d s.", limits.MODEL_REST_SECONDS)
        self._rests_until = monotonic() + limits.MODEL_REST_SECONDS


class Consultations:
    """One room's questions that are under way."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._allowance = Allowance(limits.MODEL_MOVES_IN_A_ROOM)
        self._asked: dict[tuple[str, int], asyncio.Task[None]] = {}  # by step and seat

    def follow(self, questions: Iterable[Question], deliver: Callable[[Suggestion], None]) -> None:
        """Ask those that are new, and break off those that are no longer among them."""

        async def consult(question: Question) -> None:
            deliver(Suggestion(question, await self._model.suggest(question, self._allowance)))

        still_open = {(question.step, question.seat): question for question in questions}
        for key in self._asked.keys() - still_open.keys():
            self._asked.pop(key).cancel()
        for key in still_open.keys() - self._asked.keys():
            self._asked[key] = asyncio.create_task(consult(still_open[key]))

    def break_off(self) -> None:
        while self._asked:
            self._asked.popitem()[1].cancel()
