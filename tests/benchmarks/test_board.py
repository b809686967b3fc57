import re

from benchmarks import board


def test_a_tiny_run_reports_a_time_and_a_weight(pictures):
    assert re.fullmatch(r"board of 5: [\d.]+ ms of CPU .* [1-9]\d* kB", board.measure(5, draws=3))
