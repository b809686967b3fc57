from dataclasses import replace

from benchmarks import balance

TINY = replace(balance.SMALL, plain=2, close=1, others=1, duels=1, encounters=("cellar",))


def test_it_reports_each_figure_and_says_which_targets_are_missed():
    text = "\n".join(balance.report("classic", TINY, seed=0))
    assert "| Rats in the cellar | 100% ± 66 | 100% ± 79 | +0 ± 103 | 0 |" in text
    assert "Cunning gains 15 points: MISSED (no close encounter)" in text
    assert "Fists lose: MISSED (Strength 60)" in text  # one duel proves nothing
