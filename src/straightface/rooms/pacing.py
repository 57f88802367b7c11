"""When a step ends by itself: the hourglass, a time limit, the automatic quizmaster, or an absent player.

All times here are readings of the step's stopwatch, which stands still during a pause, while no player is
connected, and while the server is down.

The wait for absent players counts from the moment at which nobody else is needed. So the table always sees a
countdown, and has the time to wake whoever it is for.
"""

from collections.abc import Container, Iterator
from typing import Literal

from msgspec import Struct

from straightface.engine.status import Tempo, Waiting
from straightface.rooms.presence import GRACE, Presence
from straightface.rooms.roster import Person, Roster

Reason = Literal["hourglass", "limit", "quizmaster", "absent"]

PACE = {"relaxed": 2, "brisk": 1}
FIRST_WAIT = 20  # seconds for which a dropped player is waited, however long they have been gone
LATER_WAIT = 5  # once the table has had to go on without them, unless they would lose their turn
OVERDUE = 120  # seconds into a step without a deadline, from which any player may move on: the host may be asleep
LAST_CALL = 1  # seconds before a deadline, at which a built-in bot moves for a language model that is still thinking


class Stopwatch:
    def __init__(self, reading: float = 0) -> None:
        self._reading = reading
        self._since: float | None = None
        self._wait: float | None = None
        self._wait_began = 0.0

    @property
    def running(self) -> bool:
        return self._since is not None

    def read(self, now: float) -> float:
        return self._reading if self._since is None else self._reading + now - self._since

    def run(self, now: float, *, running: bool) -> None:
        if running != self.running:
            self._reading, self._since = self.read(now), now if running else None

    def time_wait(self, wait: float | None, now: float) -> float:
        """Note for how long the step now waits with nobody to act, if it does. Returns the reading since when."""
        if wait != self._wait:
            self._wait, self._wait_began = wait, self.read(now)
        return self._wait_began


class Deadline(Struct, frozen=True, order=True, gc=False):
    at: float
    reason: Reason
    since: float = 0  # when its countdown began


def deadline(status: Waiting, roster: Roster, presence: Presence, stopwatch: Stopwatch, now: float) -> Deadline | None:
    """The first moment at which the step is closed."""
    deadlines, needed = list(_limits(status, roster)), [roster.players[seat] for seat in status.needed]
    if not needed and status.tempo.after_last is not None:
        since = stopwatch.time_wait(status.tempo.after_last, now)
        return Deadline(round(since + status.tempo.after_last, 3), "hourglass", since)
    wait = _wait_for(needed, status.tempo, presence)
    since = stopwatch.time_wait(wait, now)
    if wait is not None:
        step_began = now - stopwatch.read(now)
        graces = (presence.dropped_at(device) + GRACE - step_began for device in _expected_back(needed, presence))
        deadlines.append(Deadline(round(max([since + wait, *graces]), 3), "absent", since))
    return min(deadlines, default=None)


def next_bot(
    status: Waiting, roster: Roster, thinking: Container[int] = (), deadline: Deadline | None = None
) -> tuple[float, int] | None:
    """When the next bot acts, and its seat. The seats whose language model is `thinking` wait as long as they can."""
    if status.tempo.beat is not None:
        return None
    bots = (seat for seat in status.needed if _is_bot(roster.players[seat]))
    times = ((last_call(deadline) if seat in thinking else bot_delay(status, seat), seat) for seat in bots)
    return min(times, default=None)


def last_call(deadline: Deadline | None) -> float:
    return min(deadline.at if deadline else OVERDUE, OVERDUE) - LAST_CALL


def bot_delay(status: Waiting, seat: int) -> float:
    """Each takes a human moment, and not the same one every time."""
    return 2 + (status.step * 7 + seat * 5) % 9 / 2


def _limits(status: Waiting, roster: Roster) -> Iterator[Deadline]:
    tempo, needed = status.tempo, [roster.players[seat] for seat in status.needed]
    if tempo.hourglass is not None:
        yield Deadline(tempo.hourglass * (_longest_queue(status, roster) if tempo.in_turns else 1), "hourglass")
    if tempo.brisk is not None and roster.pace != "off":
        queue = _longest_queue(status, roster)
        if queue == 1 or not tempo.typing:
            yield Deadline(max(tempo.brisk * PACE[roster.pace] * queue, tempo.beat or 0), "limit")
    if tempo.beat is not None and (roster.quizmaster or all(map(_is_bot, needed))):
        yield Deadline(tempo.beat, "quizmaster")


def _longest_queue(status: Waiting, roster: Roster) -> int:
    """The most players on a device that this step asks. Those who have answered count, or a limit would jump."""
    asked = (seats for seats in roster.playing_devices.values() if any(status.seats[seat] for seat in seats))
    return max(map(len, asked), default=1)


def _is_bot(player: Person) -> bool:
    return bool(player.bot or player.stand_in)


def _wait_for(needed: list[Person], tempo: Tempo, presence: Presence) -> float | None:
    """None unless only absent players are needed. The show goes on at its own pace without those who are long gone."""
    if not needed or any(_is_bot(player) or player.is_here(presence.connected) for player in needed):
        return None
    if tempo.forfeit or _expected_back(needed, presence):
        return max(FIRST_WAIT, tempo.beat or 0)
    return tempo.beat or LATER_WAIT


def _expected_back(absent: list[Person], presence: Presence) -> list[int]:
    """The devices that have dropped, and that the table has not yet had to do without."""
    dropped = (player.device for player in absent if player.device is not None and not player.left)
    return [device for device in dropped if not presence.is_played_around(device)]
