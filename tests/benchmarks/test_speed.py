import sys

import pytest

from benchmarks import speed

TINY = speed.Size(
    stored=30, active=5, bestiary=40, crowd=12, long_fight=25, copies=2, samples=3, starts=1,
    at_once=(2,), trial=0.1, ordinary=0.3, overload=0.1, recovery=0.1, rest=0.05,
)  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
async def test_a_tiny_run_is_told_of_each_attack_that_is_stored(tmp_path):
    results = {name.strip(): result async for name, result, _ in speed.measure(tmp_path, TINY)}

    stored, told = map(int, results["Actions stored, and told"].split(","))
    assert stored == told > 4 * TINY.samples
