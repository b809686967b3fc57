import sys

from benchmarks import forecast


def test_with_no_history_the_comparison_is_skipped(monkeypatch, capsys):
    monkeypatch.setattr(forecast, "BASELINE", "0" * 7)
    monkeypatch.setattr(sys, "argv", ["forecast", "--compare"])
    forecast.main()
    assert capsys.readouterr().out.startswith("No comparison")


def test_todays_code_plays_the_scenario(monkeypatch):
    monkeypatch.setattr(forecast, "BATCH", 2)
    with forecast.runner(forecast.HERE.parent, "bot.scenarios", "combo") as process:
        _, rounds, turns, _ = forecast.timed(process, 0)
    assert 2 <= rounds < turns
