import sys

import pytest

from bench import garbage


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process")
async def test_a_short_garbage_run():
    report = await garbage.run(3750, seed=1)
    assert report.faults == []
    assert report.reached > 3125
    assert {"malformed", "host_only", "not_yours", "no_hello", "400", "404"} <= set(report.answers)
    assert {"not_text", "too_long", "not_an_option"} <= set(report.by_forgery)
