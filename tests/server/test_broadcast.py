"""A device that adds up its updates knows what a newcomer in its place would be shown, in every game."""

import json
from random import Random

import pytest

from straightface.engine.asks import HOST, Guest
from straightface.games import GAMES
from straightface.rooms import commands, views
from straightface.server.runtime.broadcast import Broadcast
from straightface.server.sockets.protocol import encode
from tests.conformance.cases import cases_of
from tests.matches import answer
from tests.rooms.party import Party


class Device:
    def __init__(self):
        self.parts, self.news = {}, {}

    def show(self, changed):
        self.news = json.loads(encode(changed))
        self.parts |= self.news


class Show:
    def __init__(self, party):
        self._party, self._broadcast = party, Broadcast()
        self.devices = {device: Device() for device in party.room.presence.connected}
        self.update()

    def update(self):
        self._broadcast.show(self._party.room, self.devices, self._party.now)

    @property
    def known(self):
        return {number: device.parts for number, device in self.devices.items()}


def any_move(party, chance):
    """Mostly needed ones, so that the match gets on."""
    roster = party.room.roster
    actors = [(player.device, seat, seat) for seat, player in enumerate(roster.players)]
    actors += [(guest.device, "guest", Guest(guest.id)) for guest in roster.guests] + [(party.tv, "host", HOST)]
    offers = [(device, name, ask) for device, name, actor in actors for ask in party.match.asks(actor)]
    needed = [offer for offer in offers if not offer[2].optional]
    if pool := chance.choice([needed, [offer for offer in offers if offer[2].name not in ("end", "void")]]):
        device, name, ask = chance.choice(pool)
        party.send(device, commands.Play, party.step, name, ask.name, answer(ask, chance).values)
    else:
        party.move_on()


@pytest.mark.parametrize(
    ("game", "settings"),
    [(game, settings) for game in GAMES for settings in ({}, *cases_of(game).variants.values())],
    ids=str,
)
def test_updates_add_up_to_the_whole_view(game, settings):
    party, chance = Party(game, players=4), Random(game)
    party.join("Zoe", audience=True)
    chosen = {key: value for key, value in settings.items() if key not in ("bots", "programs", "reuse")}
    party.configure(settings=chosen, pace="brisk")
    show = Show(party)
    party.start()
    while party.room.stage == "play":
        any_move(party, chance)
        show.update()
        assert show.known == Show(party).known


def test_a_vote_builds_the_voters_view_alone_and_a_tick_sends_nothing(monkeypatch):
    party = Party("perfect", players=4).start(until="vote")
    show, built, of_device = Show(party), [], views.of_device
    monkeypatch.setattr(views, "of_device", lambda room, device: built.append(device) or of_device(room, device))
    party.answer(1)
    show.update()
    assert built == [party.phones[1]]
    assert show.devices[party.phones[1]].news.keys() == {"turn", "you", "ack"}
    assert show.devices[party.phones[2]].news.keys() == {"turn"}

    party.wait(1)
    show.update()
    assert built == [party.phones[1]]
    assert not any(device.news for device in show.devices.values())


def test_a_player_who_runs_out_of_time_is_told_without_the_room_being_sent_to_all():
    party = Party("forgery", players=4).start()
    show = Show(party)
    party.wait(60)
    show.update()
    (seat,) = show.devices[party.phones[1]].news["you"]["seats"]
    assert [missed["ask"] for missed in seat["missed"]] == ["bluff"]
    assert not any("room" in device.news for device in show.devices.values())
