import pytest

from bot.fights.play.forecasting import Forecaster


@pytest.fixture(autouse=True)
def _short_forecasts(inline_work, monkeypatch):
    """The simulated clock stands still, so a forecast's own time limit would never stop it."""
    forecast = Forecaster.forecast

    def of_two_runs(self, trial, _runs, *arguments, **options):
        return forecast(self, trial, 2, *arguments, **options)

    monkeypatch.setattr(Forecaster, "forecast", of_two_runs)


@pytest.fixture(params=["table", "french_table"])
def either_table(request):
    return request.getfixturevalue(request.param)
