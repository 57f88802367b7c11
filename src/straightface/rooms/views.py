"""What devices are shown of a room, in parts that change at different rates. Each is built field by field."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from straightface.engine.asks import Ask, Guest
from straightface.engine.cards import Kind
from straightface.engine.presets import PRACTICE
from straightface.engine.strategy import Level
from straightface.games import GAMES
from straightface.rooms import presets, turns
from straightface.rooms.model_seats import ModelOffer
from straightface.rooms.pacing import Reason
from straightface.rooms.room import Room
from straightface.rooms.roster import OPENER, Missed, Pace, Person, Roster, Stage


class PersonView(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    name: str
    here: bool
    device: int | None = None
    colour: int | None = None
    bot: Level | None = None
    model: bool = False  # a bot whose moves the room's language model makes
    stand_in: Level | None = None
    left: bool = False
    wants_seat: bool = False
    hidden: bool = False
    named_by_leader: bool = False  # so only the leader can change the name
    next_up: bool = False  # a guest who gets a seat in the next match, as things stand
    sits_out: bool = False  # in the lobby, a player who will watch, because the game has too few seats
    lent_by: int | None = None  # the device that can take this seat back
    taken_from: int | None = None  # the device of whoever had this seat earlier in the match


class SeatRequest(Struct, frozen=True, gc=False):
    device: int
    person: int


class RoomView(Struct, frozen=True):
    code: str
    stage: Stage
    matches: int  # started so far
    game: str
    presets: tuple[str, ...]  # the game's
    preset: str | None  # None for the host's own settings
    practice: bool  # also with own settings
    settings: Any  # the game's
    figures: Any  # the game's
    least: int  # players
    most: int
    language: str
    deck_languages: dict[Kind, str]  # in a match, for each kind whose cards all have one other language
    decks: tuple[str, ...]
    topics: tuple[str, ...]
    fill_up: bool
    reuse: bool
    pace: Pace
    quizmaster: bool
    locked: bool
    password: bool
    hide_code: bool
    reactions: bool
    generated_names: bool
    paused: bool
    opener: int  # the device that opened the room, and so may lead it
    led: bool  # somebody leads the room without playing, and no player is host
    leader_away: bool
    host: int | None  # a device
    usual_host: int | None  # the device from which the controls are borrowed
    host_idle: bool  # any player may take over
    players: tuple[PersonView, ...]
    guests: tuple[PersonView, ...]
    requests: tuple[SeatRequest, ...]
    screens: int  # how many devices watch without a name, the opener's included
    tv: bool  # whether a shared screen is connected
    too_small: tuple[str, ...]  # on the podium, the games that have fewer seats than there are players
    model: ModelOffer | None  # the language model that can be seated


class TurnView(Struct, frozen=True, omit_defaults=True, gc=False):
    step: str
    waiting: tuple[int, ...]  # seats
    overdue: bool = False  # any player may move on


class ClockView(Struct, frozen=True, gc=False):
    """When the step ends by itself. Time is sent as seconds left, so nobody's clock needs to be right."""

    reason: Reason
    left: float
    total: float
    running: bool


class SeatView(Struct, frozen=True, omit_defaults=True, gc=False):
    seat: int
    own: Any  # the game's; None in the lobby
    asks: tuple[Ask, ...]
    missed: tuple[Missed, ...] = ()


class GuestView(Struct, frozen=True, gc=False):
    id: int
    own: Any  # the game's; None in the lobby
    asks: tuple[Ask, ...]


class YouView(Struct, frozen=True, omit_defaults=True, gc=False):
    seats: tuple[SeatView, ...]
    guest: GuestView | None = None


class HostView(Struct, frozen=True, gc=False):
    asks: tuple[Ask, ...]


def of_room(room: Room) -> RoomView:
    roster, connected = room.roster, room.presence.connected
    next_table = turns.after_match(roster, roster.game, connected).players if room.live and roster.guests else ()
    next_ids = {player.id for player in next_table}
    out_ids = set() if room.live else {player.id for player in turns.sitting_out(roster, connected)}

    def person(p: Person) -> PersonView:
        return PersonView(
            id=p.id,
            name=p.name,
            here=bool(p.bot) or p.is_here(connected),
            device=p.device,
            colour=p.colour,
            bot=p.bot,
            model=p.model,
            stand_in=p.stand_in,
            left=p.left,
            wants_seat=p.wants_seat,
            hidden=p.hidden,
            named_by_leader=p.named_by_leader,
            next_up=p.wants_seat and p.id in next_ids,
            sits_out=p.id in out_ids,
            lent_by=p.lent_by,
            taken_from=p.taken_from,
        )

    match = room.live.match if room.live else None
    rules, settings = (match.game, match.settings) if match else (roster.rules, roster.game_settings)
    seats = rules.seats(settings)
    seated = {player.id for player in roster.players}
    asking = (*(device for device in roster.devices if device.id in connected), *roster.knocking)
    return RoomView(
        code=roster.code,
        stage=room.stage,
        matches=roster.matches,
        game=roster.game,
        presets=tuple(roster.rules.presets.offered),
        preset=presets.chosen(roster),
        practice=roster.preset == PRACTICE,
        settings=settings,
        figures=rules.figures,
        least=seats[0],
        most=seats[-1],
        language=roster.language,
        deck_languages=room.live.deck_languages if room.live else {},
        decks=tuple(deck.name for deck in roster.decks),
        topics=roster.topics,
        fill_up=roster.fill_up,
        reuse=roster.reuse,
        pace=roster.pace,
        quizmaster=roster.quizmaster,
        locked=roster.locked,
        password=roster.password is not None,
        hide_code=roster.hide_code,
        reactions=roster.reactions,
        generated_names=roster.generated_names,
        paused=roster.paused,
        opener=OPENER,
        led=roster.led,
        leader_away=roster.led and roster.leader not in connected,
        host=roster.host,
        usual_host=roster.usual_host,
        host_idle=roster.host_idle,
        players=tuple(map(person, roster.players)),
        guests=tuple(map(person, roster.guests)),
        requests=tuple(SeatRequest(d.id, d.asks_for) for d in asking if d.asks_for and d.asks_for in seated),
        screens=len(connected - {person.device for person in roster.people}),
        tv=any(device.tv and device.id in connected for device in roster.devices),
        too_small=_too_small(roster) if room.stage == "over" else (),
        model=room.model,
    )


def _too_small(roster: Roster) -> tuple[str, ...]:
    staying = sum(not player.left for player in roster.players)
    return tuple(game for game in GAMES if replace(roster, game=game).seats[-1] < staying)


def of_table(room: Room) -> Struct | None:
    return room.live.match.game.table(room.live.match.state) if room.live else None


def of_turn(room: Room) -> TurnView | None:
    live = room.live
    return TurnView(live.step, live.waiting.needed if live.waiting else (), room.overdue) if live else None


def of_clock(room: Room, now: float) -> ClockView | None:
    if room.live is None or room.deadline is None:
        return None
    stopwatch, deadline = room.live.stopwatch, room.deadline
    left = max(0.0, deadline.at - stopwatch.read(now))
    return ClockView(deadline.reason, round(left, 2), round(deadline.at - deadline.since, 2), stopwatch.running)


def of_device(room: Room, device: int) -> YouView:
    seats = room.roster.seats_of(device)
    guest = None if seats else room.roster.guest_on(device)
    if room.live is None:
        waiting = GuestView(guest.id, None, ()) if guest else None
        return YouView(tuple(SeatView(seat, None, ()) for seat in seats), waiting)
    match = room.live.match
    if guest:
        return YouView(
            (), GuestView(guest.id, match.game.guest_own(match.state, guest.id), match.asks(Guest(guest.id)))
        )

    def seat_view(seat: int) -> SeatView:
        return SeatView(seat, match.game.own(match.state, seat), match.asks(seat), room.roster.players[seat].missed)

    return YouView(tuple(map(seat_view, seats)))


def of_host(room: Room) -> HostView:
    """The controls. They hold no secret, so the host can play and the TV can show them.

    A step that is `for_leader` is the exception, and a room stays in one only if it `has_private_leader`.
    """
    return HostView(room.live.match.asks("host") if room.live else ())
