"""Short forms of the fault runs. They raise if a move is lost or doubled, or if a game does not end."""

import re

from bench.faults import cluster, kills


async def test_no_acknowledged_move_is_lost_or_doubled_by_cuts_and_kills():
    proof = await kills.run(kills=5, tables=4, seed=1)
    assert "of 5 kills" in proof
    assert re.search("Polling phones made [1-9]", proof)


async def test_no_acknowledged_move_is_lost_or_doubled_by_losing_servers_or_the_database():
    _, waits = await cluster.run(rounds=1, tables=4, seed=1)
    assert waits.keys() > set(cluster.LOSSES)
