import asyncio
import os
import re

import pytest

from bot.caller import Caller
from bot.cogs.turn import odds
from bot.delivery.throttle import ConcurrencyLimit
from rules.refusal import Refusal
from tests.support.builder import builder, combo_fight
from tests.support.campaign import make
from tests.support.gm import ogre_fight
from tests.support.messages.catalogue import containing, like, matching, pattern, phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused

LEFT_OUT = phrase("odds-without-defences")
PERCENT = pattern("figure-percent", number=matching(r"\d+"))
DAMAGE = pattern("odds-short-damage", amount=matching(r"[\d.]+"))


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(odds, "RUNS", 60)
    monkeypatch.setattr(odds, "RUNS_A_NUMBER", 30)


async def test_odds_are_private_spend_nothing_and_work_out_of_turn(table):
    await ogre_fight(table)
    before = await table.row()
    result = await table.slash(table.two, "odds", action="attack Brute in the head")
    assert result.response.ephemeral
    chance = containing(like("odds-hits", chance=matching(PERCENT)), like("on-head"))
    assert says(result, "labelled", label="Warhammer → Brute", text=chance)
    assert LEFT_OUT in said(result)
    glance = said(await table.slash(table.two, "odds"))
    for row in ("Brute", like("roll-dodge"), like("roll-brace")):
        assert says(glance, "labelled", label=containing(row), text=matching(PERCENT))
    combo = said(await table.slash(table.one, "odds", action="attack Brute twice"))
    assert says(combo, "odds-any-hit")
    assert says(combo, "refused-combo-in-classic")
    assert await table.row() == before
    assert_refused(await table.slash(table.stranger, "odds"), "not-in-fight")
    assert_refused(await table.slash(table.one, "odds", as_="Brute"), "not-yours", name="Brute")
    assert_refused(await table.slash(table.one, "odds", action="xyzzy"), "not-understood")


async def test_a_picker_tells_a_player_nothing_of_secret_sheets_and_the_gm_everything(table):
    slow = {"agility": 1, "intelligence": 1}
    await table.set_up(
        foes=[("Frail", {"hp": 1, **slow}), ("Clad", {"hp": 99, "armour": 60, **slow})]
    )
    players = said(await table.open_picker(table.one, "Attack"))
    assert says(
        players,
        "labelled",
        label=matching("Frail, Clad|Clad, Frail"),
        text=matching(rf"{PERCENT} · {DAMAGE}\*"),
    )
    assert LEFT_OUT in players
    gms = said(await table.open_picker(table.gm, "Attack"))
    as_likely = pattern("odds-short-knock-out", chance=matching("(?P=hit)"))
    assert says(
        gms,
        "labelled",
        label="Frail",
        text=matching(f"(?P<hit>{PERCENT}) · {DAMAGE} · {as_likely}"),
    )
    assert LEFT_OUT not in gms


async def test_an_abilitys_targets_come_with_odds(french_table):
    table = french_table
    await table.set_up("Séléné")
    picker = said(await table.slash(table.one, "use", ability="Boule de feu"))
    chance = containing(like("figure-percent", number=72), like("odds-short-damage"))
    assert says(picker, "labelled", language="fr", label=containing("Goblin"), text=chance)


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_slow_spell_has_the_odds_of_its_casting(table, mode):
    await table.set_up("Selene", mode=mode)
    answer = said(await table.slash(table.one, "odds", action="Thunderstorm on Goblin 1"))
    assert says(
        answer,
        "labelled",
        label="Thunderstorm → Goblin 1",
        text=like("odds-succeeds", chance=like("figure-percent", number=72)),
    )
    assert says(answer, "odds-once-concentrated")


async def test_the_builders_odds_follow_the_draft(table):
    await combo_fight(table)
    hand = await builder(table, table.one)
    assert says(hand.text, "labelled", label=matching(r"Orc \d, Orc \d"), text=matching(PERCENT))
    await hand.do(hand.buttons[0])
    once = int(re.search(r"🎲 (\d+)%", hand.text)[1])
    await hand.do(hand.buttons[0])
    assert int(re.search(r"🎲 (\d+)%", hand.text)[1]) > once
    assert LEFT_OUT in hand.text


@pytest.mark.usefixtures("few_runs", "inline_work")
async def test_a_forecast_has_no_chart_where_pictures_are_off(table):
    await table.slash(table.manager, "config pictures", pictures="off")
    await table.set_up(begin=False)
    result = await table.slash(table.gm, "forecast")
    assert says(result, "forecast-title", runs=60)
    assert not result.response.attachments


async def test_a_forecast_comes_from_the_pool_with_progress_and_a_chart(
    table, few_runs, monkeypatch
):
    monkeypatch.setattr(odds, "PROGRESS_EVERY", 0)
    await table.set_up(begin=False)
    assert_refused(await table.slash(table.one, "forecast"), "gm-only")
    result = await table.slash(table.gm, "forecast")
    assert result.response.ephemeral
    assert says(result, "forecast-title", runs=60)
    assert says(result, "labelled", label="Aria")
    assert not says(result, "labelled", label="Goblin 1")
    (chart,) = result.response.attachments
    assert says(chart.description, "forecast-wins")
    assert any(
        says(str(request), "forecast-progress", done=60, asked=60)
        for request in table.env.http_requests
    )
    if hasattr(os, "nice"):
        services = table.env.bot.services
        pools = (services.forecasters, services.workers)
        low, usual = await asyncio.gather(*(pool.run(os.nice, 0) for pool in pools))
        assert low > usual or usual == 19


@pytest.mark.usefixtures("few_runs", "inline_work")
async def test_a_forecast_follows_standing_orders(table):
    await table.set_up(foes=[("Rat", {"hp": 1})], begin=False)
    assert says(await table.slash(table.gm, "forecast"), "forecast-wins", **heroes_win(100))
    await table.slash(table.one, "orders write", text="pass")
    assert says(await table.slash(table.gm, "forecast"), "forecast-wins", **heroes_win(0))


@pytest.mark.usefixtures("few_runs", "inline_work")
async def test_how_many_make_an_even_fight(table):
    await table.set_up(foes=[], begin=False)
    assert_refused(await table.slash(table.gm, "forecast"), "forecast-needs-two-sides")
    even = await table.slash(table.gm, "forecast", monster="Goblin")
    assert says(even, "forecast-even-even", name="Goblin", count=matching("[2-4]"))
    await make(table, table.gm, "Blob", command="bestiary create")
    assert "Blob × " in said(await table.slash(table.gm, "forecast", monster="Blob"))
    assert_refused(
        await table.slash(table.gm, "forecast", monster="xyzzy"), "unknown-entry", name="xyzzy"
    )
    assert len((await table.fight()).fighters) == 1


@pytest.mark.usefixtures("inline_work")
async def test_a_forecast_stops_at_its_cap_and_a_user_gets_one_at_a_time(table, monkeypatch):
    monkeypatch.setattr(odds, "SECONDS", 0)
    await table.set_up()
    with table.env.bot.services.forecasts.held_by(_caller(table.gm.id, table.guild.id)):
        assert_refused(await table.slash(table.gm, "forecast"), "one-at-a-time")
    assert says(await table.slash(table.gm, "forecast"), "forecast-cut-short")


def heroes_win(percent):
    chance = like("forecast-margin", chance=like("figure-percent", number=percent))
    return {"side": like("side-heroes"), "chance": chance}


def _caller(user_id, guild_id):
    return Caller(
        user_id=user_id, guild_id=guild_id, channel_id=1, request_id=1, language="en", now=0
    )


def test_one_server_leaves_places_for_the_others():
    limit = ConcurrencyLimit(2)
    with limit.held_by(_caller(1, 1)):
        with pytest.raises(Refusal, match="too-busy"), limit.held_by(_caller(2, 1)):
            pass
        with limit.held_by(_caller(2, 2)), pytest.raises(Refusal, match="too-busy"):
            limit.held_by(_caller(3, 3)).__enter__()


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_spell_with_no_target_is_weighed_against_the_likely_ones(table, mode):
    await table.set_up("Selene", mode=mode)
    for typed in ("thunderstorm", "I concentrate on thunderstorm"):
        answer = await table.slash(table.one, "odds", action=typed)
        for goblin in ("Goblin 1", "Goblin 2"):
            assert says(answer, "labelled", label=f"Thunderstorm → {goblin}"), typed
        assert not says(answer, "odds-no-roll")
    glance = await table.slash(table.one, "odds")
    assert says(glance, "odds-after-concentrating", label=containing("Thunderstorm"))
    assert says(glance, "labelled", label=containing("Fireball"), text=containing(matching(DAMAGE)))
    assert said(glance).count(LEFT_OUT) == 1
