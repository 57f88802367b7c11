"""Taking and leaving seats. During a match the seats stay as they are, and only their holders change."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from straightface.engine import names
from straightface.engine.errors import Refused
from straightface.engine.presets import PRACTICE
from straightface.engine.strategy import Level
from straightface.rooms import door, hosting, naming
from straightface.rooms.roster import COLOURS, Person, Roster

MOST_GUESTS = 100
BOT_NAMES = (
    *("Bix", "Cog", "Dot", "Fizz", "Gizmo", "Hex", "Nano", "Pixel", "Amp", "Beep"),
    *("Bolt", "Byte", "Chip", "Clank", "Coil", "Dial", "Diode", "Dynamo", "Echo", "Flux"),
    *("Fuse", "Gadget", "Glitch", "Jolt", "Kilo", "Laser", "Lumen", "Modem", "Neon", "Ohm"),
    *("Ping", "Quartz", "Radar", "Rivet", "Servo", "Sprocket", "Turbo", "Volt", "Widget"),
)


def join(
    roster: Roster, device: int, name: str, connected: Container[int], *, audience: bool, in_lobby: bool
) -> Roster:
    roster.require_may_play(device)
    namesake = roster.missing_player(name, connected) if naming.may_choose(roster, device) else None
    if namesake and not roster.seats_of(device):
        raise Refused("name_taken", f"the name {namesake.name!r} is taken", name=namesake.name, person=namesake.id)
    door.require_unlocked(roster, device)
    seated = in_lobby and not audience and len(roster.players) < roster.seats[-1]
    if roster.seats_of(device) and not seated:
        raise Refused("no_free_seat", "there is no seat for one more player on this device")
    name, is_given = naming.of_newcomer(roster, device, name), roster.device(device).given_name is not None
    before, roster = roster.guest_on(device), roster.without_guest_on(device)
    turns = _turns_of_newcomer(roster, in_lobby=in_lobby)
    person = Person(
        roster.next_id, name, device, hidden=bool(before and before.hidden), named_by_leader=is_given, turns=turns
    )
    roster = replace(roster, next_id=person.id + 1)
    return _seat(roster, person) if seated else _add_guest(roster, replace(person, wants_seat=not audience), connected)


def add_bot(roster: Roster, level: Level, *, model: bool = False) -> Roster:
    if len(roster.players) >= roster.seats[-1]:
        raise Refused("table_full", "the table is full")
    taken = [person.name for person in roster.people]
    candidates = (*BOT_NAMES, *(f"Bot {number}" for number in range(1, len(taken) + 2)))
    name = next(name for name in candidates if not names.is_taken(name, taken))
    return _seat(replace(roster, next_id=roster.next_id + 1), Person(roster.next_id, name, bot=level, model=model))


def leave(roster: Roster, person: Person, *, in_lobby: bool) -> Roster:
    if in_lobby or person in roster.guests:
        return roster.without(lambda other: other.id == person.id)
    return roster.with_person(replace(person, left=True))


def kick(roster: Roster, person: Person, *, in_lobby: bool) -> Roster:
    """Like leaving, but with no way back: a device that holds nobody else loses its token."""
    if person.bot and not in_lobby:
        raise Refused("lobby_only", "a bot can only be removed in the lobby")
    outcast = replace(person, device=None, lent_by=None)
    roster = leave(roster.with_person(outcast), outcast, in_lobby=in_lobby)
    return door.dismiss(roster, [device for device in door.screens(roster) if device == person.device])


def recolour(roster: Roster, player: Person, colour: int) -> Roster:
    if any(other.colour == colour and other is not player for other in roster.people):
        raise Refused("colour_taken", "that colour is taken")
    return roster.with_person(replace(player, colour=colour))


def arrange(roster: Roster, people: tuple[int, ...]) -> Roster:
    if sorted(people) != sorted(player.id for player in roster.players):
        raise Refused("wrong_order", "a seat order names every player once")
    return replace(roster, players=tuple(map(roster.player, people)))


def reseat(roster: Roster, connected: Container[int]) -> Roster:
    """Between matches: vacant seats go, and guests who have been waiting and are still here sit down."""
    roster = roster.without(lambda person: person.left)
    roster = replace(
        roster, players=tuple(replace(p, stand_in=None, taken_from=None, missed=()) for p in roster.players)
    )
    for player in roster.players:
        if player.next_name:
            is_free = not names.is_taken(player.next_name, (other.name for other in roster.people))
            roster = naming.rename(roster, player, player.next_name if is_free else player.name)
    return sit_down(roster, in_line(roster, connected)[: max(0, roster.seats[-1] - len(roster.players))])


def sit_down(roster: Roster, guests: Iterable[Person]) -> Roster:
    for guest in guests:
        roster = _seat(roster, replace(roster.person(guest.id), wants_seat=False))
    return roster


def in_line(roster: Roster, connected: Container[int]) -> list[Person]:
    return [guest for guest in roster.guests if guest.wants_seat and guest.is_here(connected)]


def welcome_back(roster: Roster, device: int) -> Roster:
    """A stand-in plays, and a deputy has the controls, only until the player returns."""
    for seat in roster.seats_of(device):
        roster = roster.with_person(replace(roster.players[seat], stand_in=None))
    return hosting.give_back(roster, device)


def _turns_of_newcomer(roster: Roster, *, in_lobby: bool) -> int:
    """So many that they come after those who are waiting and, in the lobby, after those who are about to play."""
    ahead = [person.turns for person in roster.people if person.wants_seat or in_lobby]
    return max(ahead, default=min((player.turns for player in roster.players), default=0))


def _add_guest(roster: Roster, person: Person, connected: Container[int]) -> Roster:
    """Those who have given up a seat do not count, so that even a full audience has room for them."""
    audience = [guest for guest in roster.guests if guest.colour is None]
    if len(audience) >= MOST_GUESTS:
        gone = next((guest for guest in audience if guest.device not in connected), None)
        if gone is None:
            raise Refused("audience_full", f"the audience takes at most {MOST_GUESTS}", most=MOST_GUESTS)
        roster = roster.without(lambda guest: guest is gone)
    return replace(roster, guests=(*roster.guests, person))


def _seat(roster: Roster, person: Person) -> Roster:
    """With the colour that they had, or a free one, or else that of the last in line who has one."""
    if roster.preset == PRACTICE:  # the table has outgrown it
        roster = roster.with_preset(None)
    guests, colour = [guest for guest in roster.guests if guest.id != person.id], person.colour
    if colour is None:
        free = set(range(COLOURS)) - {other.colour for other in roster.people}
        colour = min(free) if free else next(guest.colour for guest in reversed(guests) if guest.colour is not None)
    return replace(
        roster,
        players=(*roster.players, replace(person, colour=colour, seated_after=roster.matches)),
        guests=tuple(replace(guest, colour=None) if guest.colour == colour else guest for guest in guests),
    )
