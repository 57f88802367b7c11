"""What all rooms of a server share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from straightface.server.decks.source import DeckSource
from straightface.server.metrics import Metrics
from straightface.server.runtime.consulting import Model
from straightface.server.runtime.warm_up import WarmUp
from straightface.store.base import Store


@dataclass(frozen=True)
class Services:
    store: Store
    decks: DeckSource
    metrics: Metrics
    clock: Callable[[], float]
    tempo: float  # the clock's seconds in a real one
    model: Model | None = None
    warm_up: WarmUp = field(default_factory=WarmUp)
