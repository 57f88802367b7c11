"""Forgery by a room's clock."""

import pytest

from straightface.rooms.commands import AddBot, Join, Play, StandIn
from straightface.rooms.live_match import MARK_EVERY
from straightface.rooms.pacing import FIRST_WAIT, LATER_WAIT
from straightface.rooms.presence import GRACE
from straightface.server.runtime.bot_seats import bot_move
from tests.games.forging import ballot
from tests.matches import ANN, BEN, CY, own, refused
from tests.rooms.party import Party

HOUR = 3600
thinking_steps = pytest.mark.parametrize(("step", "seconds"), [("write", 60), ("vote", 25)])
every_step = pytest.mark.parametrize("step", ["write", "vote", "reveal", "points"])


def at(step, players=3, **settings):
    party = Party("forgery", players).configure(settings=settings).start()
    while party.table.step != step:
        party.move_on()
    return party


def wait_out(party):
    """Let the step run to its end. Returns how long that took."""
    step, began = party.step, party.now
    while party.step == step:
        party.wait_for_a_tick()
    return round(party.now - began, 2)


@thinking_steps
@pytest.mark.parametrize("pace", ["off", "relaxed", "brisk"])
def test_a_step_takes_its_time_at_any_pace_if_somebody_never_answers(step, seconds, pace):
    party = at(step).configure(pace=pace)
    party.answer(ANN, BEN)
    assert wait_out(party) == seconds


def test_the_times_are_settings():
    party = at("write", writing_time=600, voting_time=10)
    assert [wait_out(party), wait_out(party)] == [600, 10]


@thinking_steps
@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_once_everybody_is_in_a_step_lasts_3_seconds_more(step, seconds, share):
    party = at(step)
    party.answer(ANN, BEN)
    party.wait(seconds * share)
    party.answer(CY)
    assert (party.clock.left, party.clock.total) == (3, 3)
    assert wait_out(party) == 3


def test_in_those_seconds_the_last_player_sees_their_loan_or_marks_the_funniest_and_cannot_stretch_them():
    party = at("write")
    party.answer(ANN, BEN)
    party.play(CY, "borrow")
    party.wait(2)
    assert party.you(party.phones[CY]).seats[0].own.borrowed
    party.play(CY, "bluff", "stew")
    assert wait_out(party) == 1
    party.answer(ANN, BEN, CY)
    party.wait(2)
    party.play(CY, "like", ballot(party.match, CY)["tiny hat"])
    party.play(ANN, "vote", ballot(party.match, ANN)["stew"])
    assert wait_out(party) == 1
    assert [answer.text for answer in party.table.revealed if answer.funniest] == ["tiny hat"]


def test_a_draft_does_not_hurry_the_step_and_counts_when_time_runs_out():
    party = at("write")
    party.answer(ANN, BEN)
    for typed in ("T", "Thin", "Thin st", "Thin stew"):
        party.play(CY, "draft", typed)
    assert wait_out(party) == 60
    assert "thin stew" in party.table.answers
    assert party.after_a_restart().table == party.table


def test_both_times_multiply_by_the_players_on_the_fullest_device_and_the_show_does_not():
    party = Party("forgery")
    for seat, name in ((ANN, "Di"), (ANN, "Ed"), (BEN, "Fay")):
        party.send(party.phones[seat], Join, name)
    party.start().answer(ANN, 3, 4)
    assert [wait_out(party), wait_out(party)] == [180, 75]
    alone = at("write")
    alone.answer(ANN)
    alone.move_on()
    alone.move_on()
    assert [wait_out(party), wait_out(party)] == [wait_out(alone), wait_out(alone)]
    party.answer(*party.waiting)
    assert wait_out(party) == 3


@pytest.mark.parametrize("step", ["write", "vote"])
def test_an_absent_player_is_waited_for_once_then_briefly_and_keeps_their_seat(step):
    party = at(step, voting_time=60)
    party.drop(party.phones[CY])
    party.wait(GRACE)
    party.answer(ANN, BEN)
    assert (party.clock.reason, wait_out(party)) == ("absent", FIRST_WAIT)
    party.skip_to("write" if step == "vote" else "vote").answer(ANN, BEN)
    assert wait_out(party) == LATER_WAIT
    party.back(party.phones[CY])
    party.skip_to(step).answer(ANN, BEN)
    assert (party.waiting, wait_out(party)) == ((CY,), 60)


@thinking_steps
def test_the_wait_for_an_absent_player_ends_with_the_hourglass(step, seconds):
    party = at(step)
    party.wait(seconds - 4)
    party.drop(party.phones[CY])
    party.answer(ANN, BEN)
    assert wait_out(party) == 4


def test_a_player_who_comes_back_in_time_gets_the_last_3_seconds():
    party = at("write")
    party.drop(party.phones[CY])
    party.answer(ANN, BEN)
    party.wait(FIRST_WAIT - 1)
    party.back(party.phones[CY])
    party.play(CY, "borrow")
    assert wait_out(party) == 3


@every_step
@pytest.mark.parametrize("all_in", [False, True])
@pytest.mark.parametrize("how", ["pause", "nobody there"])
def test_the_clock_stands_still_in_a_pause_and_with_nobody_there(step, all_in, how):
    party = at(step)
    party.answer(*party.waiting if all_in else ())
    party.wait(1)
    left = party.clock.left
    party.configure(paused=True) if how == "pause" else party.drop(*party.phones)
    party.wait(HOUR)
    assert (party.table.step, party.clock.running) == (step, False)
    for device in party.phones:
        party.back(device)
    assert wait_out(party.configure(paused=False)) == left


def test_in_a_pause_the_host_accepts_a_bluff_and_players_cannot_move():
    party = at("write")
    party.play(ANN, "bluff", "hat")
    party.move_on()
    party.play(BEN, "vote", ballot(party.match, BEN)["hat"])
    with refused("paused"):
        party.configure(paused=True).play(CY, "vote", ballot(party.match, CY)["hat"])
    party.move_on()
    party.move_on()
    party.wait(HOUR)
    (hat,) = (at for at, answer in enumerate(party.table.revealed) if answer.by)
    party.host(Play, party.step, "host", "accept", (hat,))
    wait_out(party.configure(paused=False))
    assert (party.table.step, party.table.scores) == ("write", (0, 100, 0))


@every_step
@pytest.mark.parametrize("players", [3, 12])
def test_after_a_restart_every_device_sees_what_it_saw_and_loses_no_time(step, players):
    party = at("write", players)
    devices = (party.tv, *party.phones, party.join("Guest", audience=True))
    for ask, *values in (("bluff", "a"), ("bluff", "b"), ("borrow",), ("bluff", "c"), ("draft", "d"), ("bluff", "e")):
        party.play(ANN, ask, *values)
    party.play(BEN, "borrow")
    party.play(CY, "draft", party.match.state.card.explanation)
    while party.table.step != step:
        party.move_on()
        party.answer(*party.waiting[1:])
    before, whole = [party.shown_to(device) for device in devices], party.clock.left
    party.restart(downtime=HOUR)
    assert [party.back(device) for device in devices] == list(devices)
    assert [party.shown_to(device) for device in devices] == before

    party.wait(whole - 1)
    party.restart(downtime=HOUR)
    for device in devices:
        party.back(device)
    assert 1 <= wait_out(party) <= 1 + MARK_EVERY


@thinking_steps
def test_a_restart_in_the_last_3_seconds_gives_them_again(step, seconds):
    party = at(step)
    party.wait(seconds - 1)
    party.answer(ANN, BEN, CY)
    party.wait(2)
    party.restart(downtime=HOUR)
    party.back(party.phones[ANN])
    assert wait_out(party) == 3


@pytest.mark.parametrize("bots", [1, 39])
def test_bots_are_in_within_6_seconds_with_bluffs_of_their_own_that_score_in_full(bots):
    party = Party("forgery", 1, bot_move).configure(settings={"turns": 1})
    for _ in range(bots):
        party.host(AddBot)
    party.start().wait(6)
    assert party.waiting == (ANN,)
    party.play(ANN, "bluff", "hat")
    assert wait_out(party) == 3
    party.wait(6)
    assert party.waiting == (ANN,)
    written = {own(party.match, seat).bluff: seat for seat in range(1, bots + 1)}
    believed = next(text for text in ballot(party.match, ANN) if text in written)
    party.play(ANN, "vote", ballot(party.match, ANN)[believed])
    party.wait(HOUR)

    (turn,) = party.room.record()["turns"]
    bot, answer = written[believed], turn["votes"][ANN]
    found_the_truth = turn["answers"][turn["votes"][bot]]["kind"] == "truth"
    assert (len(written), turn["borrowed"], party.table.step) == (bots, [], "over")
    assert turn["points"][bot] == 50 * turn["votes"].count(answer) + 100 * found_the_truth


def test_a_stand_in_writes_and_votes_until_the_player_is_back():
    party = Party("forgery", 3, bot_move).start()
    party.drop(party.phones[CY])
    party.host(StandIn, party.person("Cy"))
    for _ in ("write", "vote"):
        party.answer(ANN, BEN)
        assert 5 <= wait_out(party) <= 9
    assert [sum(CY in getattr(answer, part) for answer in party.table.revealed) for part in ("by", "voters")] == [1, 1]
    party.back(party.phones[CY])
    party.skip_to("write").wait(59)
    assert party.waiting == (ANN, BEN, CY)


def votes_for_the_longest_show(party, flops):
    """As many different bluffs as can be get a vote, but for so many flops. One vote goes to a decoy, if any."""
    poll = party.match.state.phase.poll
    spared, picked = poll.bluffs[:flops], []

    def drama(position):
        kind = poll.answers[position].kind
        is_new = position not in picked and (kind != "decoy" or not picked)
        return position not in spared, kind != "truth" and is_new, kind == "decoy"

    for seat, positions in enumerate(poll.ballots):
        picked.append(max(positions, key=drama))
        letters = ballot(party.match, seat)
        party.play(seat, "vote", letters[poll.answers[picked[-1]].text])
        for flop in set(spared) & set(positions):
            party.play(seat, "like", letters[poll.answers[flop].text])


def slowest_turn(party, writers, flops):
    """Everybody answers at the last moment. Returns how long the reveal and the points took."""
    party.wait(party.clock.left - 0.01)
    for seat in party.waiting[:writers]:
        party.play(seat, "bluff", f"lie {seat}")
    wait_out(party)
    party.wait(party.clock.left - 0.01)
    votes_for_the_longest_show(party, flops)
    wait_out(party)
    assert party.table.step == "reveal"
    assert party.clock.left == pytest.approx(sum(scene.seconds for scene in party.table.scenes))
    return wait_out(party) + wait_out(party)


@pytest.mark.parametrize("players", [*range(2, 10), 20, 40])
def test_reveal_and_points_take_at_most_30_seconds_however_the_votes_fall(players):
    party = at("write", players, turns=6)
    shows = [slowest_turn(party, writers, flops) for writers in (players, 3) for flops in (0, 1, 2)]
    assert 20 < max(shows) <= 30


@pytest.mark.parametrize("players", [2, 3, 8, 9, 40])
def test_a_default_game_in_which_everybody_uses_all_their_time_takes_at_most_14_minutes(players):
    party = at("write", players)
    began = party.now
    for _ in range(7):
        slowest_turn(party, players, flops=0 if players < 8 else 1)
    assert party.table.step == "over"
    assert 12 * 60 < party.now - began <= 14 * 60
