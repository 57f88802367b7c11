"""When a step ends by itself: the hourglass, the pace, absent players and bots."""

from collections import Counter, defaultdict

import pytest

from straightface.engine.match import View
from straightface.games import GAMES
from straightface.rooms import views
from straightface.rooms.commands import AddBot, Configure, Join, Kick, MoveOn, Play, StandIn, TakeSeat
from straightface.rooms.live_match import MARK_EVERY
from straightface.rooms.pacing import FIRST_WAIT, LATER_WAIT, OVERDUE
from straightface.rooms.presence import GRACE
from straightface.server.runtime.bot_seats import bot_move
from tests.matches import ANN, BEN, CY, refused
from tests.rooms.party import Party, first_option

HOUR = 3600
STEPS = [
    *(("perfect", step) for step in ("roll", "bluff", "read", "vote", "reveal", "points")),
    *(("nonsense", step) for step in ("words", "situation", "ready", "guesses", "said", "reveal", "verdict")),
    *(("nonsense", step) for step in ("story", "typed story", "hearing", "standings")),
]
every_step = pytest.mark.parametrize(("game", "step"), STEPS)


def at(game, step, **configuration):
    party = Party(game).configure(**configuration)
    if step == "typed story":
        return party.configure(settings={"typed": True}).start(until="story")
    if step == "hearing":
        party.start(until="verdict").play(BEN, "object", "foul")
        return party
    return party.start(until=step)


def last_needed(party):
    """Everyone else answers. During a spoken story it is the teller that the table waits for."""
    *others, last = party.waiting or (ANN,)
    party.answer(*others)
    return last


@every_step
def test_after_a_restart_every_device_sees_what_it_saw(game, step):
    party = at(game, step)
    last_needed(party)
    devices = (party.tv, *party.phones)
    before = [party.shown_to(device) for device in devices]
    party.restart(downtime=HOUR)
    assert [party.back(device) for device in devices] == list(devices)
    assert [party.shown_to(device) for device in devices] == before


@pytest.mark.parametrize("told", [3, 24, 59])
def test_downtime_is_not_taken_from_the_minute(told):
    party = at("nonsense", "story")
    party.wait(told)
    party.restart(downtime=HOUR)
    party.wait(HOUR)
    party.back(party.phones[ANN])
    assert 60 - told <= party.clock.left < 60 - told + MARK_EVERY
    party.wait(party.clock.left)
    assert party.table.step == "guesses"


def test_a_pause_outlasts_a_restart_with_the_hourglass_as_it_stood():
    party = at("nonsense", "story")
    party.wait(12.5)
    party.configure(paused=True).restart()
    party.back(party.phones[ANN])
    assert (party.clock.left, party.clock.running) == (47.5, False)


@every_step
@pytest.mark.parametrize("how", ["drops", "leaves", "is kicked"])
def test_the_table_moves_on_when_the_last_player_needed_is_gone(game, step, how):
    party = at(game, step)
    seat, stuck = last_needed(party), party.step
    player = party.view.players[seat]
    if how == "drops":
        party.drop(player.device)
    else:
        party.leave(seat) if how == "leaves" else party.host(Kick, player.id)
    assert party.clock.left <= (60 if step == "story" else GRACE)
    party.wait(party.clock.left)
    assert party.step != stuck

    device = party.join("Back again") if how == "is kicked" else party.back(player.device)
    if how != "drops":
        party.send(device, TakeSeat, player.id)
    assert party.seats(device) == [seat]


@every_step
def test_the_host_moves_on_past_a_player_who_stays_and_never_acts(game, step):
    party = at(game, step)
    last_needed(party)
    stuck = party.step
    party.wait(50 if "story" in step else HOUR)
    assert party.step == stuck
    party.move_on()
    assert party.step != stuck


@pytest.mark.parametrize(("game", "step"), [pair for pair in STEPS if "story" not in pair[1]])
def test_any_player_moves_on_when_the_host_stays_and_never_acts(game, step):
    party = at(game, step)
    stuck, guest = party.step, party.join("Di")
    party.wait(OVERDUE - 1)
    assert not views.of_turn(party.room).overdue
    with refused("host_only"):
        party.send(party.phones[CY], MoveOn, stuck)
    party.wait(1)
    assert views.of_turn(party.room).overdue
    with refused("host_only"):
        party.send(guest, MoveOn, stuck)
    party.send(party.phones[CY], MoveOn, stuck)
    assert party.step != stuck
    assert not views.of_turn(party.room).overdue


def test_a_long_hourglass_and_a_pause_are_not_for_players_to_cut_short():
    telling = Party("nonsense").configure(settings={"hourglass": 600}).start(until="story")
    pausing = Party().start()
    for party in (telling, pausing):
        party.wait(OVERDUE)
    pausing.configure(paused=True)
    for party in (telling, pausing):
        with refused("host_only"):
            party.send(party.phones[CY], MoveOn, party.step)


@every_step
@pytest.mark.parametrize("pace", ["relaxed", "brisk"])
def test_a_time_limit_moves_on_past_a_player_who_stays_and_never_acts(game, step, pace):
    party = at(game, step, pace=pace)
    last_needed(party)
    stuck, clock = party.step, party.clock
    assert clock.reason == ("hourglass" if "story" in step else "limit")
    party.wait(clock.left - 0.1)
    assert party.step == stuck
    party.wait(0.1)
    assert party.step != stuck


def test_a_dropped_player_is_waited_for_once_then_played_around_until_they_are_back():
    party = at("perfect", "bluff")
    party.drop(party.phones[CY])
    assert party.clock is None
    party.wait(HOUR)
    party.answer(BEN)
    party.wait(FIRST_WAIT)
    party.skip_to("vote").answer(BEN)
    assert (party.clock.reason, party.clock.left, party.waiting) == ("absent", LATER_WAIT, (CY,))
    party.back(party.phones[CY])
    assert party.clock is None


def test_a_phone_that_slept_through_the_story_gets_time_to_wake():
    party = at("nonsense", "story")
    party.drop(party.phones[CY])
    party.wait(60)
    party.answer(BEN)
    assert party.clock.left == FIRST_WAIT


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stays", [ANN, BEN, CY])
def test_one_player_can_finish_the_game_whichever_roles_the_others_had(game, stays):
    party = Party(game).start(until={"perfect": "points", "nonsense": "standings"}.get(game))
    party.drop(party.tv, *(phone for seat, phone in enumerate(party.phones) if seat != stays))
    began = party.now
    while party.view.stage == "play":
        party.answer(stays) if stays in party.waiting else party.wait_for_a_tick()
    assert party.room.record()["winners"]
    assert party.now - began < HOUR / 2


def test_with_no_player_connected_the_game_pauses_instead_of_playing_itself():
    party = at("perfect", "bluff", pace="brisk", quizmaster=True)
    party.join("Zed", audience=True)
    party.wait(10)
    party.drop(*party.phones)
    assert party.room.next_tick(party.now) is None
    party.wait(HOUR)
    assert (party.table.step, party.clock.running) == ("bluff", False)
    party.configure(pace="off").back(party.phones[ANN])
    assert (party.clock.left, party.clock.running) == (GRACE, True)


def test_a_turn_of_perfect_with_no_bluffs_and_no_votes():
    party = at("perfect", "bluff")
    while party.table.step != "points":
        party.move_on()
    (turn,) = party.room.record()["turns"]
    assert {option["by"] for option in turn["options"]} == {None, BEN, CY}
    assert (turn["votes"], turn["points"]) == ([None] * 3, [0] * 3)


def test_a_turn_of_nonsense_with_no_guesses():
    party = at("nonsense", "guesses")
    while party.table.step != "words":
        party.move_on()
    assert party.table.scores == (50, 0, 0)


def test_the_truths_letter_is_uniform_whoever_answers_first_and_the_clock_does_not_tell_it():
    letters, pauses = defaultdict(Counter), defaultdict(set)
    party = Party().configure(quizmaster=True)
    for game in range(600):
        order = (BEN, CY) if game % 2 else (CY, BEN)
        party.start(until="bluff").answer(*order)
        letters[order][party.match.state.phase.ballot.truth] += 1
        while party.table.step == "read":
            pauses[len("".join(party.table.answers[-1:]))].add(party.clock.total)
            party.wait_for_a_tick()
        party.host(Play, party.step, "host", "end")
    assert [sorted(counts.values()) for counts in letters.values()] == [pytest.approx([100] * 3, abs=25)] * 2
    assert all(len(totals) == 1 for totals in pauses.values())


def test_guesses_typed_when_time_runs_out_count():
    party = at("nonsense", "guesses", pace="brisk")
    party.play(BEN, "draft", party.you(party.phones[ANN]).seats[0].own.words[0].word)
    party.wait(party.clock.left)
    party.play(ANN, "said", 1)
    assert party.skip_to("verdict").table.points == (0, 25, 0)


# Pace and pause


@pytest.mark.parametrize(("pace", "seconds"), [("brisk", 30), ("relaxed", 60)])
def test_a_new_pace_counts_from_the_moment_it_is_set(pace, seconds):
    party = at("perfect", "vote")
    party.wait(HOUR)
    assert party.configure(pace=pace).clock.left == seconds


def test_a_new_pace_leaves_the_hourglass_alone():
    party = at("nonsense", "story")
    party.wait(21)
    assert party.configure(pace="brisk").clock.left == 39


def test_a_pause_stops_the_clock_and_the_players_but_not_the_host():
    party = at("perfect", "bluff", pace="brisk")
    party.wait(10)
    party.configure(paused=True).wait(HOUR)
    with refused("paused"):
        party.answer(BEN)
    party.host(Play, party.step, "host", "award", (BEN,))
    assert (party.table.scores, party.configure(paused=False).clock.left) == ((0, 1, 0), 20)


def test_the_automatic_quizmaster_leads_the_show_but_hurries_no_decision():
    party = at("perfect", "roll", quizmaster=True)
    party.wait(HOUR)
    assert party.table.step == "bluff"
    party.answer(BEN, CY)
    party.wait(HOUR)
    assert party.table.step == "vote"


def sharing(game):
    """Ben and Di are on one device."""
    party = Party(game).configure(pace="brisk")
    party.send(party.phones[BEN], Join, "Di")
    return party


def test_a_limit_is_as_long_as_a_shared_device_needs_and_does_not_jump_when_it_is_done():
    party = sharing("perfect").start(until="bluff")
    party.wait(40)
    party.answer(BEN, 3)
    assert (party.waiting, party.clock.left) == ((CY,), 20)


def test_listeners_who_share_a_device_guess_without_a_limit():
    assert sharing("nonsense").start(until="guesses").clock is None


# Bots


@pytest.mark.parametrize("game", GAMES)
def test_one_person_can_play_a_whole_game_with_the_real_bots(game):
    party = Party(game, players=1, bots=bot_move)
    party.host(AddBot, "easy")
    party.host(AddBot, "hard")
    party.start()
    while party.view.stage == "play":
        party.answer(ANN) if ANN in party.waiting else party.wait(1)
    record = party.room.record()
    assert [player.bot for player in party.view.players] == [None, "easy", "hard"]
    assert record["winners"]
    if game == "perfect":
        assert all(turn["votes"].count(None) == 1 for turn in record["turns"])
    if game == "nonsense":
        assert (record["settings"]["typed"], record["winners"]) == (True, [ANN])


def test_a_bot_takes_a_human_moment_and_is_handed_only_its_own_view_and_asks():
    handed = []
    party = Party(players=2, bots=lambda *given: handed.append(given) or first_option(*given))
    party.host(AddBot, "hard")
    party.start(until="bluff").wait(1.9)
    view, asks = party.match.view(CY), party.match.asks(CY)
    assert handed == []
    party.wait(5)
    assert handed == [(party.room.roster.players[CY], f"FHKL/{party.view.players[CY].id}", view, asks)]
    assert (type(view), party.waiting) == (View, (BEN,))


def test_a_stand_in_plays_for_an_absent_player_until_they_return():
    party = at("perfect", "vote")
    with refused("still_here"):
        party.host(StandIn, party.person("Cy"))
    party.drop(party.phones[CY])
    party.host(StandIn, party.person("Cy"), "easy")
    party.wait(6)
    assert party.waiting == (BEN,)
    party.back(party.phones[CY])
    assert (party.view.players[CY].stand_in, party.you(party.phones[CY]).seats[0].own.vote) == (None, "A")


def test_a_stand_in_neither_tells_a_story_nor_cuts_short_the_others_guessing():
    party = Party("nonsense", bots=bot_move).start()
    party.leave(ANN)
    party.send(party.phones[BEN], StandIn, party.person("Ann"))
    party.wait(6)
    assert party.table.teller == BEN
    party.skip_to("guesses").wait(HOUR)
    assert party.waiting == (CY,)


def test_bots_do_not_play_on_by_themselves():
    party = Party(players=1)
    party.host(AddBot)
    party.host(AddBot)
    party.start(until="bluff").send(party.phones[ANN], Configure, quizmaster=True)
    party.drop(party.phones[ANN])
    party.wait(HOUR)
    assert party.waiting == (BEN, CY)


def test_a_phone_that_fell_asleep_during_a_pause_gets_its_full_time_afterwards():
    party = Party("nonsense").start()
    party.wait(20)
    party.configure(paused=True)
    party.drop(party.phones[0])
    party.wait(300)
    party.configure(paused=False)
    assert (party.table.step, party.table.teller, party.clock.left) == ("words", 0, GRACE)
