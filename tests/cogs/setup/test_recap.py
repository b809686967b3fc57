from types import SimpleNamespace

import discord
import pytest

from bot.delivery import charts
from rules.gm.commands import Rename
from tests.support.campaign import end_fight
from tests.support.duels import duel, end_duel
from tests.support.exports import contents
from tests.support.gm import gm, ogre_fight
from tests.support.messages.catalogue import containing, like, phrase, says
from tests.support.messages.reading import markup, said
from tests.support.table import labels


def line_of(table, name):
    return next(line for line in table.told.splitlines() if line[2:].startswith(f"{name} ·"))


def score(dealt, taken):
    return phrase("recap-score", dealt=dealt, taken=taken)


async def correct(table, number):
    await table.press(table.gm, "Correct", (await gm(table, "correct", entry=number)).response)


async def test_the_summary_counts_damage_and_remembers_rolls(table):
    await ogre_fight(table)
    table.dice.load(attack=[50, 99, 2], damage=[4])
    await table.slash(table.one, "attack", target="Brute")
    await table.slash(table.two, "attack", target="Brute")
    await table.slash(table.gm, "attack", target="Aria")
    await table.gm_plays(Rename(target="Brute", name="Grok"))
    lost = 34 - (await table.fighter("Aria")).hp
    await end_fight(table)
    assert line_of(table, "Aria").endswith(f"{phrase('summary-xp', xp=1)} · {score(10, lost)}")
    assert line_of(table, "Grok").endswith(f"{phrase('health-scratched')} · {score(lost, 10)}")
    assert says(
        table.told, "recap-fumble", name="Borin", what=containing(f"{phrase('roll-attack')} 99 /")
    )
    assert says(
        table.told,
        "recap-critical",
        name="Grok",
        what=f"{phrase('roll-attack')} {phrase('outcome-critical_success')}",
        round=1,
    )
    assert says(table.told, "recap-blow")
    assert labels(table.latest) == [phrase("button-export-fight")]


@pytest.mark.parametrize(("corrections", "dealt"), [(0, 7), (1, 0), (2, 7)])
async def test_what_was_undone_or_corrected_does_not_count(table, corrections, dealt):
    await ogre_fight(table)
    table.dice.load(attack=[1])
    await table.slash(table.one, "attack", target="Brute")
    await gm(table, "undo")
    await table.slash(table.one, "attack", target="Brute")
    for _ in range(corrections):
        await correct(table, (await table.row()).last_entry)
    await end_fight(table)
    assert line_of(table, "Aria").endswith(score(dealt, 0))
    assert line_of(table, "Brute").endswith(score(0, dealt))
    assert not says(table.told, "recap-critical")


@pytest.mark.usefixtures("pictures")
async def test_fights_that_differ_only_in_secrets_end_alike(table):
    endings = []
    for hp, harm, lurkers in ((100, 30, []), (120, 41, [("Lurker", {"hp": 9, "hidden": True})])):
        slow = {"agility": 1, "intelligence": 1}
        await table.set_up(foes=[("Brute", {"hp": hp, **slow})])
        for name, options in lurkers:
            await table.slash(table.gm, "init add", name=name, **options)
        await table.slash(table.one, "attack", target="Brute")
        await gm(table, "damage", target="Brute", amount=str(harm))
        await end_fight(table)
        last = table.latest
        endings.append((markup(last), last.attachments[0].description, contents(table, last)))
    assert endings[0] == endings[1]
    assert says(endings[0][0], "recap-score", taken=like("recap-at-least", amount=7))
    assert says(endings[0][1], "chart-health-alt", name="Brute", first="100%", last="≈63%")


@pytest.mark.usefixtures("pictures")
async def test_the_recap_and_its_chart_come_once_as_soon_as_the_fight_is_decided(table):
    await duel(table)
    await table.press(table.one, "Attack")
    await table.press(table.two, "Yield", (await table.press(table.two, "Yield")).response)
    chart = table.latest
    assert score(7, 0) in said(chart)
    await end_duel(table, table.two)
    assert says(table.told, "summary-winner", side="Aria")
    assert (says(table.told, "recap-score"), table.latest.attachments) == (False, [])
    assert contents(table, chart).startswith(b"\x89PNG")
    assert says(
        chart.attachments[0].description, "chart-health-alt", name="Borin", first="100%", last="84%"
    )


@pytest.mark.usefixtures("pictures")
@pytest.mark.parametrize("fault", ["drawing", "permission"])
async def test_the_summary_goes_out_without_its_chart(table, monkeypatch, logged_errors, fault):
    await ogre_fight(table)
    if fault == "drawing":
        monkeypatch.setattr(charts, "health_chart", lambda *arguments: 1 / 0)
    else:
        send = discord.PartialMessageable.send

        async def no_uploads(channel, **message):
            if message.get("files"):
                raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 400001})
            return await send(channel, **message)

        monkeypatch.setattr(discord.PartialMessageable, "send", no_uploads)
    await end_fight(table)
    assert score(0, 0) in table.told
    assert await table.env.bot.services.announcements.fights_waiting() == []
    assert len(logged_errors) == (fault == "drawing")
    logged_errors.clear()


@pytest.mark.parametrize("revealed", [True, False])
async def test_overkill_is_not_damage_dealt_and_betrays_no_secret(table, revealed):
    slow = {"agility": 1, "intelligence": 1}
    await table.set_up(foes=[("Imp", {"hp": 3, "revealed": revealed, **slow})])
    await table.slash(table.one, "attack", target="Imp")
    dealt = 3 if revealed else phrase("recap-at-most", amount=7)
    assert line_of(table, "Aria").endswith(score(dealt, 0))
    assert line_of(table, "Imp").endswith(score(0, dealt))
