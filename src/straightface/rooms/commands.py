"""What a device can tell its room. These are also the socket's messages, so their shape is a promise."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from straightface.engine.asks import Value
from straightface.engine.cards import MOST_TOPICS
from straightface.engine.strategy import Level
from straightface.rooms.roster import COLOURS, Pace

Id = Annotated[int, Meta(ge=0, lt=2**31)]
Label = Annotated[str, Meta(max_length=100)]
Topic = Annotated[str, Meta(min_length=1, max_length=160)]  # as long as a cell of a deck
Setting = Annotated[int, Meta(ge=0, lt=2**31)] | bool | Label | None


class Numbered(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", gc=False):
    n: Annotated[int, Meta(ge=1, lt=2**53)]  # the sender's own counter: a number that is not new does nothing


# Anyone's


class Play(Numbered, frozen=True, tag="play"):
    step: Label
    actor: Id | Literal["host", "guest"]
    ask: Label
    values: tuple[Value, ...] = ()


class Join(Numbered, frozen=True, tag="join"):
    """Take a seat, or one more on this device. Where there is none, or by choice, join the audience."""

    name: Label = ""  # not needed where names are generated
    audience: bool = False


class Leave(Numbered, frozen=True, tag="leave"):
    person: Id


class Recolour(Numbered, frozen=True, tag="recolour"):
    person: Id
    colour: Annotated[int, Meta(ge=0, lt=COLOURS)]


class Rename(Numbered, frozen=True, tag="rename"):
    person: Id
    name: Label


class TakeSeat(Numbered, frozen=True, tag="take_seat"):
    """Sit down in one's own seat again, if it is vacant or lent; or, from the audience, in any that is vacant."""

    person: Id


class AskForSeat(Numbered, frozen=True, tag="ask_for_seat"):
    """Tell the host that this device is a player's new one. None withdraws the request."""

    person: Id | None


class TakeHost(Numbered, frozen=True, tag="take_host"):
    """Take the controls from an idle host, or back from whoever has borrowed them."""


# The host's


class Configure(Numbered, frozen=True, tag="configure"):
    # In the lobby
    game: Label | UnsetType = UNSET
    preset: Label | UnsetType = UNSET
    settings: Annotated[dict[Label, Setting], Meta(max_length=20)] | UnsetType = UNSET
    language: Label | UnsetType = UNSET
    decks: Annotated[tuple[Label, ...], Meta(max_length=12)] | UnsetType = UNSET
    topics: Annotated[tuple[Topic, ...], Meta(max_length=MOST_TOPICS)] | UnsetType = UNSET
    fill_up: bool | UnsetType = UNSET
    reuse: bool | UnsetType = UNSET
    generated_names: bool | UnsetType = UNSET
    # At any time
    pace: Pace | UnsetType = UNSET
    quizmaster: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    password: Label | UnsetType | None = UNSET
    hide_code: bool | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET
    paused: bool | UnsetType = UNSET


class Arrange(Numbered, frozen=True, tag="arrange"):
    people: tuple[Id, ...]


class AddBot(Numbered, frozen=True, tag="add_bot"):
    level: Level = "normal"
    model: bool = False  # the server's language model, for which a bot of that level moves where it fails


class Start(Numbered, frozen=True, tag="start"):
    """From the lobby, or from the podium to play again."""

    game: Label | None = None
    missed: Id | None = None  # the number of an earlier match, whose missed words are to be asked, in its game


class ToLobby(Numbered, frozen=True, tag="to_lobby"):
    pass


class MoveOn(Numbered, frozen=True, tag="move_on"):
    step: Label


class Kick(Numbered, frozen=True, tag="kick"):
    person: Id


class ClearScreens(Numbered, frozen=True, tag="clear_screens"):
    """Send away every device that watches without a name, except the one that opened the room."""


class HandOver(Numbered, frozen=True, tag="hand_over"):
    person: Id
    device: Id


class Decline(Numbered, frozen=True, tag="decline"):
    """Turn down a device's request for a seat."""

    device: Id


class StandIn(Numbered, frozen=True, tag="stand_in"):
    person: Id
    level: Level | None = "normal"


class HideName(Numbered, frozen=True, tag="hide_name"):
    person: Id
    hidden: bool = True


class PassHost(Numbered, frozen=True, tag="pass_host"):
    person: Id


class Lead(Numbered, frozen=True, tag="lead"):
    """The opener's: lead the room from now on, without playing."""


class PutAway(Numbered, frozen=True, tag="put_away"):
    """Keep a term out of all the group's later matches."""

    term: Annotated[str, Meta(min_length=1, max_length=100)]
    undo: bool = False


class DeleteRoom(Numbered, frozen=True, tag="delete_room"):
    """The leader's. It erases the room with all its names and results."""


OwnChange = Join | Leave | Recolour | Rename | TakeSeat | AskForSeat | TakeHost
HostChange = (
    Configure | Arrange | AddBot | Kick | ClearScreens | HandOver | Decline | StandIn | HideName | PassHost | Lead
)
Immediate = Play | MoveOn | ToLobby | OwnChange | HostChange  # the others have to wait for the store
Command = Start | PutAway | DeleteRoom | Immediate
