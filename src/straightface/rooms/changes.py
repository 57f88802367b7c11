"""The commands that change the roster and leave the match alone, and who may give them."""

from collections.abc import Container
from typing import Any, assert_never

from msgspec import UNSET
from msgspec.structs import asdict, replace

from straightface.engine.errors import Refused
from straightface.games import game_named
from straightface.rooms import commands, door, handover, hosting, naming, presets, seating, turns
from straightface.rooms.roster import DeckChoice, Person, Roster, Stage

OWN_DECK = "mine:"  # before the name of a deck that the host has uploaded
_LOBBY_ONLY = {"game", "preset", "settings", "language", "decks", "topics", "generated_names", "fill_up", "reuse"}


def by_anyone(
    roster: Roster, device: int, command: commands.OwnChange, connected: Container[int], stage: Stage
) -> Roster:
    in_lobby = stage == "lobby"
    match command:
        case commands.Join(_, name, audience):
            return seating.join(roster, device, name, connected, audience=audience, in_lobby=in_lobby)
        case commands.Leave(_, person):
            return seating.leave(roster, _held(roster.person(person), device), in_lobby=in_lobby)
        case commands.Recolour(_, person, colour):
            require_lobby(in_lobby)
            return seating.recolour(roster, _in_charge_of(roster, roster.player(person), device), colour)
        case commands.Rename(_, person, name):
            return naming.rename_by(roster, device, _in_charge_of(roster, roster.person(person), device), name)
        case commands.TakeSeat(_, person):
            player = roster.player(person)
            if stage == "over" and device not in (player.device, player.lent_by):  # or a winner might never have played
                raise Refused("match_over", "the match is over")
            return handover.take_seat(roster, device, player)
        case commands.AskForSeat(_, person):
            wanted = None if person is None else roster.player(person).id
            return roster.with_device(replace(roster.device(device), asks_for=wanted))
        case commands.TakeHost():
            return hosting.take(roster, device)
        case unknown:
            assert_never(unknown)


def by_host(
    roster: Roster, device: int, command: commands.HostChange, connected: Container[int], stage: Stage
) -> Roster:
    in_lobby = stage == "lobby"
    match command:
        case commands.Configure():
            return _configure(roster, device, command, connected, in_lobby=in_lobby)
        case commands.Arrange(_, people):
            require_lobby(in_lobby)
            return seating.arrange(roster, people)
        case commands.AddBot(_, level, model):
            require_lobby(in_lobby)
            return seating.add_bot(roster, level, model=model)
        case commands.Kick(_, person):
            outcast = roster.person(person)
            if outcast.device == roster.usual_host and device != roster.opener:  # a deputy cannot throw the host out
                _require_away(outcast, connected)
            return seating.kick(roster, outcast, in_lobby=in_lobby)
        case commands.ClearScreens():
            return door.dismiss(roster, door.screens(roster))
        case commands.HandOver(_, person, receiver):
            player = roster.player(person)
            roster.require_may_play(receiver)
            # Or a host could borrow a seat for a look at its secrets, and put it back unnoticed.
            if not (in_lobby or player.device == device or roster.is_on_loan(player)):
                _require_away(player, connected)
            roster = door.let_in(roster, receiver, player, connected)
            return handover.hand_over(roster, player, receiver, connected, stage)
        case commands.Decline(_, asker):
            return door.decline(roster, asker)
        case commands.StandIn(_, person, level):
            player = roster.player(person)
            if in_lobby or player.bot:
                raise Refused("nothing_to_stand_in_for", "a bot stands in for a person during a match")
            _require_away(player, connected)
            return roster.with_person(replace(player, stand_in=level))
        case commands.HideName(_, person, hidden):
            return roster.with_person(replace(roster.person(person), hidden=hidden))
        case commands.PassHost(_, person):
            return hosting.pass_on(roster, device, roster.player(person), connected)
        case commands.Lead():
            require_lobby(in_lobby)
            return hosting.lead(roster, device)
        case unknown:
            assert_never(unknown)


def require_lobby(in_lobby: bool) -> None:
    if not in_lobby:
        raise Refused("lobby_only", "that can only be done in the lobby")


def _require_away(player: Person, connected: Container[int]) -> None:
    if player.is_here(connected):
        raise Refused("still_here", f"{player.name} is still here", name=player.name)


def _in_charge_of(roster: Roster, person: Person, device: int) -> Person:
    return person if roster.has_controls(device) else _held(person, device)


def _held(person: Person, device: int) -> Person:
    if person.device != device:
        raise Refused("not_yours", f"{person.name} is not on this device")
    return person


def _configure(
    roster: Roster, device: int, command: commands.Configure, connected: Container[int], *, in_lobby: bool
) -> Roster:
    given: dict[str, Any] = {key: value for key, value in asdict(command).items() if value is not UNSET and key != "n"}
    if given.keys() & _LOBBY_ONLY:
        require_lobby(in_lobby)
    game = game_named(given.pop("game", roster.game))
    if "preset" in given:
        roster = presets.choose(turns.choose_game(roster, game.name, connected), given.pop("preset"))
    if "settings" in given:
        merged = {**roster.settings.get(game.name, {}), **given["settings"]}
        game.read_settings(merged)
        given["settings"] = {**roster.settings, game.name: merged}
    if "decks" in given:
        given["decks"] = tuple(_deck(roster, device, name) for name in dict.fromkeys(given["decks"]))
    if "topics" in given:
        given["topics"] = tuple(dict.fromkeys(given["topics"]))
    elif any(given[key] != getattr(roster, key) for key in given.keys() & {"language", "decks"}):
        given["topics"] = ()  # other cards have other topics
    if game.name != roster.game:  # whose settings say how many seats it has
        roster = replace(roster, settings=given.get("settings", roster.settings))
        roster = turns.choose_game(roster, game.name, connected)
    changed = replace(roster, **given)
    return naming.generate_all(changed) if changed.generated_names and not roster.generated_names else changed


def _deck(roster: Roster, device: int, name: str) -> DeckChoice:
    """A deck that is already chosen stays whose it is, so that two hosts can each add their own."""
    if not name.startswith(OWN_DECK):
        return DeckChoice(name)
    chosen = next((deck for deck in roster.decks if deck.name == name), None)
    return chosen or DeckChoice(name, roster.device(device).group)
