"""What `/metrics` reports. No label holds a code, a name or an address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.rooms = Gauge("straightface_rooms", "Rooms in memory", registry=self.registry)
        self.sockets = Gauge("straightface_sockets", "Open sockets and polled lines", registry=self.registry)
        self.polled = Gauge("straightface_polled", "Polled lines", registry=self.registry)
        self.relays = Gauge("straightface_relays", "Sockets relayed to another server", registry=self.registry)
        self.commands = Counter("straightface_commands", "Moves and other commands accepted", registry=self.registry)
        self.matches = Counter("straightface_matches", "Matches started", ["game"], registry=self.registry)
        self.refusals = Counter("straightface_refusals", "Refusals, by their code", ["code"], registry=self.registry)
        self.failed_saves = Counter("straightface_failed_saves", "Saves that had to be retried", registry=self.registry)
        self.model_moves = Counter(
            "straightface_model_moves", "Moves of a model's seat, by outcome", ["outcome"], registry=self.registry
        )
        self.save_seconds = Histogram(
            "straightface_save_seconds",
            "From a room's change to its commit",
            buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
            registry=self.registry,
        )
