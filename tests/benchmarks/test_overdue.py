import sys

import pytest

from benchmarks import overdue


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
async def test_a_restart_with_overdue_fights_tells_them_all_and_meets_no_429(tmp_path):
    found = await overdue.measure(tmp_path, 40)
    assert (found.refused, found.told_once, found.trackers_current) == (0, 40, 40)
