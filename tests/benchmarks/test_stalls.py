import re

from benchmarks import stalls


async def test_a_tiny_run_measures_each_request_and_snapshots_are_small(tmp_path):
    lines = [line async for line in stalls.measure(tmp_path, fighters=4, rounds=20, rows=5)]

    stored, whole = map(float, re.findall(r"([\d.]+) kB", lines[0]))
    assert stored < whole / 3
    assert stored <= 17 / 5  # kB: a fifth of what release 0.1.0 stored
    assert lines[-1].split()[:2] == ["saving", "them"]
