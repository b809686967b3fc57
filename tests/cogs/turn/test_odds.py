import asyncio
import os
import re

import pytest

from bot.caller import Caller
from bot.cogs.turn import odds
from bot.delivery.concurrency import ConcurrencyLimit
from rules.refusal import Refusal
from tests.support.builder import builder, combo_fight
from tests.support.campaign import make
from tests.support.gm import ogre_fight
from tests.support.table import refusal, said

LEFT_OUT = "Leaves out what you cannot see"


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(odds, "RUNS", 60)
    monkeypatch.setattr(odds, "RUNS_A_NUMBER", 30)


async def test_odds_are_private_spend_nothing_and_work_out_of_turn(table):
    await ogre_fight(table)
    before = await table.row()
    result = await table.slash(table.two, "odds", action="attack Brute in the head")
    assert result.response.ephemeral
    assert re.search(r"Greataxe → Brute: \d+% to hit .*head", said(result))
    assert LEFT_OUT in said(result)
    glance = said(await table.slash(table.two, "odds"))
    assert all(re.search(rf"{row}.*: \d+%", glance) for row in ("Brute", "Dodge", "Brace"))
    combo = said(await table.slash(table.one, "odds", action="attack Brute twice"))
    assert "At least one hit" in combo
    assert "classic rounds" in combo
    assert await table.row() == before
    refusal(await table.slash(table.stranger, "odds"))
    refusal(await table.slash(table.one, "odds", as_="Brute"))
    refusal(await table.slash(table.one, "odds", action="xyzzy"))


async def test_a_picker_tells_a_player_nothing_of_secret_sheets_and_the_gm_everything(table):
    slow = {"agility": 1, "intelligence": 1}
    await table.set_up(
        foes=[("Frail", {"hp": 1, **slow}), ("Clad", {"hp": 99, "armour": 60, **slow})]
    )
    players = said(await table.press(table.one, "Attack"))
    assert re.search(r"(Frail, Clad|Clad, Frail): \d+% · ≈[\d.]+ dmg\*", players)
    assert LEFT_OUT in players
    gms = said(await table.press(table.gm, "Attack"))
    assert re.search(r"Frail: (\d+%) · ≈[\d.]+ dmg · KO \1", gms)
    assert LEFT_OUT not in gms


async def test_an_abilitys_targets_come_with_odds(french_table):
    table = french_table
    await table.set_up("Séléné")
    picker = said(await table.slash(table.one, "use", ability="Boule de feu"))
    assert re.search(r"Goblin.*: 72 % · ≈", picker)


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_slow_spell_has_the_odds_of_its_casting(table, mode):
    await table.set_up("Selene", mode=mode)
    answer = said(await table.slash(table.one, "odds", action="Thunderstorm on Goblin 1"))
    assert "Thunderstorm → Goblin 1: 72% to succeed" in answer
    assert "once the concentration is complete" in answer


async def test_the_builders_odds_follow_the_draft(table):
    await combo_fight(table)
    hand = await builder(table, table.one)
    assert re.search(r"🎲 Orc \d, Orc \d: \d+%", hand.text)
    await hand.do(hand.buttons[0])
    once = int(re.search(r"🎲 (\d+)%", hand.text)[1])
    await hand.do(hand.buttons[0])
    assert int(re.search(r"🎲 (\d+)%", hand.text)[1]) > once
    assert LEFT_OUT in hand.text


async def test_a_forecast_comes_from_the_pool_with_progress_and_a_chart(
    table, few_runs, monkeypatch
):
    monkeypatch.setattr(odds, "PROGRESS_EVERY", 0)
    await table.set_up(begin=False)
    assert "GM" in refusal(await table.slash(table.one, "forecast"))
    result = await table.slash(table.gm, "forecast")
    assert result.response.ephemeral
    assert "60 simulated endings" in said(result)
    assert "Aria:" in said(result)
    assert "Goblin 1:" not in said(result)
    (chart,) = result.response.attachments
    assert "victory" in chart.description
    assert any("60 / 60" in str(request) for request in table.env.http_requests)
    if hasattr(os, "nice"):
        services = table.env.bot.services
        pools = (services.forecasters, services.workers)
        low, usual = await asyncio.gather(*(pool.run(os.nice, 0) for pool in pools))
        assert low > usual or usual == 19


@pytest.mark.usefixtures("few_runs", "inline_work")
async def test_a_forecast_follows_standing_orders(table):
    await table.set_up(foes=[("Rat", {"hp": 1})], begin=False)
    assert "Heroes: victory 100%" in said(await table.slash(table.gm, "forecast"))
    await table.slash(table.one, "orders write", text="pass")
    assert "Heroes: victory 0%" in said(await table.slash(table.gm, "forecast"))


@pytest.mark.usefixtures("few_runs", "inline_work")
async def test_how_many_make_an_even_fight(table, monkeypatch):
    async def no_chart(*arguments):
        return None

    monkeypatch.setattr(odds, "drawn", no_chart)
    await table.set_up(foes=[], begin=False)
    assert "two sides" in refusal(await table.slash(table.gm, "forecast"))
    assert re.search(
        r"Goblin × [2-4]\n", said(await table.slash(table.gm, "forecast", monster="Goblin"))
    )
    await make(table, table.gm, "Blob", command="bestiary create")
    assert "Blob × " in said(await table.slash(table.gm, "forecast", monster="Blob"))
    assert "xyzzy" in refusal(await table.slash(table.gm, "forecast", monster="xyzzy"))
    assert len((await table.fight()).fighters) == 1


@pytest.mark.usefixtures("inline_work")
async def test_a_forecast_stops_at_its_cap_and_a_user_gets_one_at_a_time(table, monkeypatch):
    monkeypatch.setattr(odds, "SECONDS", 0)
    await table.set_up()
    with table.env.bot.services.forecasts.held_by(_caller(table.gm.id, table.guild.id)):
        assert "still being worked on" in refusal(await table.slash(table.gm, "forecast"))
    assert "Time ran out" in said(await table.slash(table.gm, "forecast"))


def _caller(user_id, guild_id):
    return Caller(
        user_id=user_id, guild_id=guild_id, channel_id=1, request_id=1, language="en", now=0
    )


def test_one_server_leaves_places_for_the_others():
    places = ConcurrencyLimit(2)
    with places.held_by(_caller(1, 1)):
        with pytest.raises(Refusal, match="too-busy"), places.held_by(_caller(2, 1)):
            pass
        with places.held_by(_caller(2, 2)), pytest.raises(Refusal, match="too-busy"):
            places.held_by(_caller(3, 3)).__enter__()
