"""What can happen to a running room. Its runner takes these from a queue, in order."""

import asyncio
from collections.abc import Callable, Sequence

from msgspec import Struct

from straightface.engine.asks import Move
from straightface.rooms.commands import Command
from straightface.rooms.door import Knock
from straightface.rooms.journal import RefusedCommand
from straightface.rooms.model_seats import Question
from straightface.rooms.roster import Device
from straightface.server.runtime.connection import Connection

Welcome = Callable[[Device, int, Sequence[RefusedCommand]], None]  # given its counter, and the refusals below it


class Arrival(Struct):
    knock: Knock
    connection: Connection
    welcome: Welcome
    answer: asyncio.Future[int]  # the device's number


class Departure(Struct):
    device: int
    connection: Connection


class Submission(Struct):
    device: int
    connection: Connection
    command: Command
    refused_before: Sequence[RefusedCommand]  # by its conversation, since the last that got this far


class Suggestion(Struct):
    """The model's answer to a question, or None if it has none."""

    question: Question
    move: Move | None


class Tick(Struct):
    """Something may have fallen due."""


Event = Arrival | Departure | Submission | Suggestion | Tick
