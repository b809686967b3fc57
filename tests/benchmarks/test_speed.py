import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks import speed

TINY = speed.Size(
    stored=30, active=5, rate=10, seconds=1, bestiary=40, crowd=12, long_fight=25, copies=2,
    samples=3, starts=1,
)  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
async def test_a_tiny_run_plays_every_attack_and_spends_at_most_one_global_call_on_each(tmp_path):
    results = {name.strip(): result async for name, result, _ in speed.measure(tmp_path, TINY)}

    assert 0 < float(results["global calls an action"]) <= 1
    with closing(sqlite3.connect(tmp_path / "full" / "fights.sqlite3")) as connection:
        timed = "SELECT count(*) FROM entries WHERE created_at > 0"
        assert connection.execute(timed).fetchone() == (10 + 3 * TINY.samples,)
