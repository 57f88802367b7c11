"""Forty at one table, and what becomes of them in a smaller game."""

import pytest

from straightface.rooms import seating
from straightface.rooms.commands import AddBot, HideName, Join, Play, Recolour, Start, ToLobby
from tests.matches import refused
from tests.rooms.party import CROWD, Party

EITHER_WAY = pytest.mark.parametrize("by_way_of_the_lobby", [False, True])


def crowd(players=40):
    return Party("forgery", players)


def marks(party):
    return {person.name: person.colour for person in party.view.players + party.view.guests}


def sitting(party):
    return [player.name for player in party.view.players if not player.sits_out]


def end(party):
    party.host(Play, party.step, "host", "end")
    return party


def play_next(party, game, by_way_of_the_lobby=False):
    """The names of those who play."""
    end(party)
    if by_way_of_the_lobby:
        party.host(ToLobby)
        promised = sitting(party.configure(game=game))
        assert party.start().names == promised
    else:
        party.host(Start, game)
    return party.names


def test_forty_have_a_colour_each_and_the_next_one_waits():
    party = crowd(41)
    assert [player.colour for player in party.view.players] == list(range(40))
    assert [(guest.name, guest.wants_seat) for guest in party.view.guests] == [(CROWD[40], True)]


def test_every_bot_of_a_full_table_has_a_name_of_its_own():
    party = crowd(1)
    for _ in range(39):
        party.host(AddBot)
    assert party.names == ["Ann", *seating.BOT_NAMES]
    with refused("table_full"):
        party.host(AddBot)


def test_looking_at_a_smaller_game_says_who_would_watch_and_changes_nothing():
    party = crowd()
    before = party.view
    assert sitting(party.configure(game="perfect")) == list(CROWD[:6])
    assert sitting(party.configure(settings={"big_table": True})) == list(CROWD[:8])
    assert party.configure(game="forgery").view == before


def test_looking_at_a_larger_game_costs_nobody_their_seat_or_their_place_in_line():
    party = Party(players=8).start()
    for number in range(4):
        end(party).host(ToLobby)
        party.join(f"Newcomer {number}")
        seated, line = party.names, [guest.name for guest in party.view.guests]
        assert party.configure(game="forgery").names == seated + line
        party.configure(game="perfect").start()
        assert (party.names, [guest.name for guest in party.view.guests]) == (seated, line)


@EITHER_WAY
@pytest.mark.parametrize("large_game_between", [False, True])
def test_a_crowd_takes_turns_at_a_small_table_and_keeps_its_colours(by_way_of_the_lobby, large_game_between):
    party = crowd().start()
    before, played = marks(party), []
    for _ in range(8):
        host, *others = play_next(party, "perfect", by_way_of_the_lobby)
        assert (host, len(others)) == ("Ann", 5)
        played += others
        if large_game_between:
            assert sorted(play_next(party, "forgery", by_way_of_the_lobby)) == sorted(CROWD[:40])
    assert (len(set(played[:35])), set(played)) == (35, set(CROWD[1:40]))
    assert marks(party) == before


@EITHER_WAY
@pytest.mark.parametrize(("game", "players"), [("forgery", 12), ("forgery", 40), ("nonsense", 8)])
def test_whoever_watched_the_larger_game_sits_in_the_smaller(by_way_of_the_lobby, game, players):
    party = Party(game, players).start()
    party.join("Late")
    assert "Late" in play_next(party, "perfect", by_way_of_the_lobby)
    assert len(party.view.players + party.view.guests) == players + 1


def test_bots_and_the_absent_watch_first_and_the_host_and_those_who_share_never():
    party = crowd(0)
    party.host(AddBot)
    phones = [party.join(name) for name in CROWD[:10]]
    party.send(phones[8], Join, "Twin")
    party.host(Join, "Host")
    party.drop(phones[1])
    party.configure(game="perfect")
    assert sitting(party) == ["Ann", "Cy", "Di", CROWD[8], "Twin", "Host"]
    party.back(phones[1])
    assert party.start().names == ["Ann", "Ben", "Cy", CROWD[8], "Twin", "Host"]
    assert [guest.name for guest in party.view.guests] == [*CROWD[3:8], CROWD[9]]


def test_a_game_that_is_too_small_for_those_who_share_is_refused_and_moves_nobody():
    party = crowd(3)
    for name in CROWD[3:8]:
        party.send(party.phones[1], Join, name)
    assert sitting(party.configure(game="perfect")) == list(CROWD[:8])
    with refused("player_count"):
        party.start()
    assert party.configure(game="nonsense").start().names == list(CROWD[:8])


def test_a_full_audience_has_room_for_those_who_make_way():
    party = crowd()
    fans = [party.join(f"Fan {number}", audience=True) for number in range(seating.MOST_GUESTS)]
    party.configure(game="perfect").start()
    assert len(party.view.guests) == 134
    party.drop(party.phones[20])
    with refused("audience_full"):
        party.join("One more", audience=True)
    party.drop(fans[0])
    party.join("One more", audience=True)
    assert sorted(play_next(party, "forgery")) == sorted(CROWD[:40])


def test_the_line_the_colours_and_a_hidden_name_outlast_a_restart():
    party = crowd()
    party.host(HideName, party.person(CROWD[30]))
    before = marks(party)
    party.configure(game="perfect").start().restart()
    for device in (party.tv, *party.phones):
        party.back(device)
    assert play_next(party, "perfect") == ["Ann", *CROWD[6:11]]
    party.restart()
    for device in (party.tv, party.phones[0]):
        party.back(device)
    assert len(play_next(party, "forgery")) == 40
    assert marks(party) == before
    assert [player.name for player in party.view.players if player.hidden] == [CROWD[30]]


def test_a_colour_is_kept_for_whoever_waits_until_a_player_has_no_other():
    party = crowd(41).start()
    end(party).host(ToLobby)
    assert (party.view.players[-1].colour, party.view.guests[0].colour) == (39, None)
    party = Party(players=7).start()
    end(party).host(ToLobby)
    with refused("colour_taken"):
        party.host(Recolour, party.person("Ann"), marks(party)["Fay"])


def test_the_podium_knows_which_games_are_too_small():
    assert end(crowd(7).start()).view.too_small == ("perfect",)
    assert end(crowd(9).start()).view.too_small == ("perfect", "nonsense")
