from pathlib import Path

import pytest

from bot.storage.fights import standing_orders
from bot.storage.users import preferences
from bot.storage.users.preferences import Preferences
from bot.text.words import Words
from rules.gm.commands import Rename
from rules.orders.parts import (
    Among,
    Called,
    EveryOtherRound,
    GivenCombo,
    HealthIs,
    ManaIs,
    Order,
    Plain,
    RoundIs,
    StatusIs,
    Strike,
)
from rules.orders.tactics import TACTICS
from tests.support.messages.catalogue import like, phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.simulator import forge_press
from tests.support.table import controls, labels


async def stored(table):
    row = await table.row()
    async with table.database.read() as connection:
        return await standing_orders.for_fight(connection, row.id)


class Panel:
    """A player's private message, which each press redraws."""

    def __init__(self, table, actor):
        self.table, self.actor = table, actor

    @property
    def message(self):
        return self.table.messages(viewer=self.actor)[-1]

    async def press(self, label):
        return await self.table.press(self.actor, label, self.message)

    async def pick(self, button, *chosen):
        await self.press(button)
        return await self.choose(*chosen)

    async def choose(self, *chosen):
        return await self.table.choose(self.actor, self.message, *chosen)

    async def fill(self, opened, **fields):
        return await self.actor.submit_modal(opened, fields)


@pytest.fixture
async def panel(table):
    await table.set_up("Aria", "Borin")
    await table.slash(table.one, "orders edit")
    return Panel(table, table.one)


async def test_typed_orders_are_shown_back_privately_and_leave_no_trace(french_table):
    table = french_table
    await table.set_up("Aria", foes=[("Gobelin", 2)])
    before = await table.row(), len(table.messages())
    text = "sous 30 % de PV : fuir ; j'attaque le plus blessé"
    result = await table.slash(table.one, "orders write", text=text)
    assert result.response.ephemeral
    first, second = (line[3:] for line in said(result).splitlines() if line[:3] in ("1. ", "2. "))
    low = like("orders-under", amount=like("orders-health-percent", amount=30))
    when, weakest = like("orders-i-have", level=low), like("orders-foes-most_wounded")
    assert says(first, "orders-if", language="fr", conditions=when, deed=like("orders-flee"))
    assert says(second, "orders-attack", language="fr", target=weakest)
    assert len((await stored(table))["Aria"].orders) == 2
    assert (await table.row(), len(table.messages())) == before
    assert says(await table.slash(table.one, "orders clear"), "standing-cleared", language="fr")
    assert await stored(table) == {}


async def test_a_refused_text_is_kept_to_be_corrected(table, panel):
    await table.slash(table.one, "orders write", text="dodge")
    assert_refused(
        await table.slash(table.one, "orders write", text="xyzzy Goblin 1"),
        "orders-not-understood",
        words="xyzzy Goblin 1",
    )
    assert (await stored(table))["Aria"].orders == (Order(then=Plain(do="dodge")),)
    form = await panel.press(labels(panel.message)[0])
    assert "xyzzy Goblin 1" in str(form.modal)
    assert f"1. {phrase('orders-brace')}" in said(await panel.fill(form, orders="brace"))


async def test_a_half_built_order_is_not_in_force_and_outlives_a_restart(table, panel):
    await panel.pick("Add an order", "Attack")
    await panel.pick("Target", "Goblin 1", "Goblin 2")
    await panel.pick("Weapon", "Fists")
    await table.restart()
    await panel.pick("Aim", "Head")
    await panel.pick("Add a condition", "Hit points")
    form = await panel.choose("An ally")
    wrong = await panel.fill(form, compare=["under"], amount="130", unit=["percent"])
    assert_refused(wrong, "orders-bad-amount", typed="130", limit=100)
    assert await stored(table) == {}


async def test_every_kind_of_condition_can_be_picked(table, panel):
    await panel.pick("Add an order", "Attack")
    await panel.pick("Target", "Goblin 1", "Goblin 2")
    await panel.pick("Aim", "Head")
    await panel.pick("Add a condition", "Hit points")
    await panel.fill(
        await panel.choose("An ally"), compare=["under"], amount="30 %", unit=["percent"]
    )
    await panel.pick("Add a condition", "… is not concentrating")
    await panel.choose("Goblin 2")
    await panel.pick("Add a condition", "The round is even")
    await table.restart()
    await panel.press("Save")
    await panel.pick("Add an order", "Flee")
    form = await panel.pick("Add a condition", "My mana")
    await panel.fill(form, compare=["at_most"], amount="2", unit=["points"])
    form = await panel.pick("Add a condition", "The round's number")
    await panel.fill(form, compare=["over"], amount="4")
    await panel.pick("Add a condition", "The round is odd")
    await panel.press("Drop the last")
    await panel.press("Save")
    first, second = (await stored(table))["Aria"].orders
    assert first.then == Strike(target=Called(names=("Goblin 1", "Goblin 2")), aim="head")
    assert first.when == (
        HealthIs(who=Among(group="allies"), compare="under", amount=30),
        StatusIs(who=Called(names=("Goblin 2",)), status="concentrating", negated=True),
        EveryOtherRound(odd=False),
    )
    assert second.when == (ManaIs(compare="at_most", amount=2), RoundIs(compare="over", amount=4))


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_hints_in_the_forms_are_orders_that_work(table, language):
    table.readers[table.one.id] = language
    words, panel = Words(language).plain, Panel(table, table.one)
    await table.set_up("Aria", mode="combo")
    await table.slash(table.one, "orders write", text=words("standing-field-hint"))
    form = await panel.pick(words("button-order-add"), "Combo…")
    await panel.fill(form, combo=words("standing-combo-hint"))
    await panel.press(words("button-order-save"))
    *typed, last = (await stored(table))["Aria"].orders
    assert len(typed) == 3
    assert isinstance(last.then, GivenCombo)


async def test_orders_move_and_go_once_however_often_a_button_is_tapped(table, panel):
    await table.slash(table.one, "orders write", text="dodge; brace; flee")
    await panel.choose("3. flee")
    await panel.press("▲")
    await panel.choose("1. dodge")
    (delete,) = [c["custom_id"] for c in controls(panel.message) if c.get("label") == "Delete"]
    await panel.press("Delete")
    assert_refused(await forge_press(table.one, table.channel, delete), "orders-changed")
    assert [order.then.do for order in (await stored(table))["Aria"].orders] == ["flee", "brace"]


async def test_only_its_player_and_the_gm_reach_a_fighters_orders(table, panel):
    await table.slash(table.one, "orders tactic", tactic="coward")
    for control in controls(panel.message)[2:]:
        assert_refused(
            await forge_press(table.two, table.channel, control["custom_id"]),
            "orders-not-yours",
            name="Aria",
        )
    assert_refused(
        await table.slash(table.two, "orders edit", fighter="Aria"), "orders-not-yours", name="Aria"
    )
    assert_refused(
        await table.slash(table.two, "orders clear", fighter="Borin, Aria"),
        "orders-not-yours",
        name="Aria",
    )
    assert_refused(await table.slash(table.stranger, "orders edit"), "not-in-fight")
    assert says(await table.slash(table.gm, "orders edit", fighter="Aria"), "tactic-coward")


async def test_the_gm_cannot_put_a_hidden_name_in_a_players_orders(table, panel):
    await table.slash(table.gm, "init add", name="Lurker", hp=5, hidden=True)
    name = (await table.fight()).fighters[-1].name
    assert_refused(
        await table.slash(table.gm, "orders write", fighter="Aria", text=f"attack {name}"),
        "sentence-unknown-fighter",
        name=name,
    )


async def test_monsters_take_a_tactic_when_added_and_another_later(table):
    await table.set_up(foes=[("Goblin", {"count": 2, "tactic": "coward"})], begin=False)
    assert (await table.fighter("Goblin 1")).auto
    assert await stored(table) == dict.fromkeys(["Goblin 1", "Goblin 2"], TACTICS["coward"])
    assert_refused(await table.slash(table.gm, "orders tactic", tactic="support"), "orders-whose")
    await table.slash(table.gm, "orders tactic", tactic="support", fighter="Goblin 1, Goblin 2")
    assert list((await stored(table)).values()) == [TACTICS["support"]] * 2


async def test_orders_follow_their_fighter_and_pass_to_nobody_else(table, panel):
    await table.slash(table.one, "orders tactic", tactic="coward")
    await table.slash(table.gm, "orders tactic", tactic="support", fighter="Goblin 2")
    given = await stored(table)
    await table.gm_plays(Rename(target="Aria", name="Ariane"))
    assert set(await stored(table)) == {"Ariane", "Goblin 2"}
    await table.slash(table.gm, "gm player", fighter="Ariane", player=table.two)
    await table.slash(table.gm, "init remove", target="Goblin 2")
    await table.slash(table.gm, "init add", name="Goblin 2", hp=5)
    assert await table.fighter("Goblin 2")
    assert await stored(table) == {}
    await table.slash(table.two, "orders write", text="flee", fighter="Ariane")
    for _ in range(4):
        await table.slash(table.gm, "gm undo")
    assert await stored(table) == given


async def test_a_characters_orders_are_offered_in_its_next_fight(table, panel):
    await table.slash(table.one, "orders write", text="brace")
    ending = await table.slash(table.gm, "init end")
    await table.press(table.gm, "End", ending.response)
    await table.slash(table.gm, "init start")
    assert f"1. {phrase('orders-brace')}" in said(
        await table.slash(table.one, "init join", character="Aria")
    )
    assert await stored(table) == {}
    await panel.press("Use them again")
    assert (await stored(table))["Aria"].orders == (Order(then=Plain(do="brace")),)


async def test_the_last_of_a_hundred_fighters_can_be_picked(table):
    name = "*" * 36
    await table.set_up(foes=[(name, {"count": 99, "hp": 5})], begin=False)
    panel = Panel(table, table.gm)
    await table.slash(table.gm, "orders edit")
    await panel.choose("Aria")
    await panel.pick("Add an order", "Attack")
    await panel.press("Target")
    for page in range(2, 6):
        await panel.press(f"{page}/5")
    (menu,) = [control for control in controls(panel.message) if "options" in control]
    await table.gm.select(
        panel.message, [menu["options"][-1]["value"]], custom_id=menu["custom_id"]
    )
    await panel.press("Save")
    assert (await stored(table))["Aria"].orders[0].then.target.names == (f"{name} 99",)


async def test_settings_are_kept_and_bad_ones_change_nothing(table):
    one = table.one
    assert_refused(
        await table.slash(one, "orders settings", quiet_hours="23-8"), "quiet-needs-zone"
    )
    assert (await table.suggest(one, "orders settings", "time_zone", "montr"))[0][
        "value"
    ] == "America/Toronto"
    result = await table.slash(
        one, "orders settings", time_zone="Lyon", quiet_hours="23h-8h", dm_reminders=True
    )
    assert "Europe/Paris" in said(result)
    assert says(result, "quiet-hours", start="23:00", end="8:00")
    assert_refused(
        await table.slash(one, "orders settings", time_zone="Tokyo", quiet_hours="25-8"),
        "quiet-no-such-time",
        typed="25",
    )
    await table.slash(one, "orders settings", wait_and_see=True)
    async with table.database.read() as connection:
        assert await preferences.of_users(connection, [one.id, table.two.id]) == {
            one.id: Preferences(
                time_zone="Europe/Paris", quiet=(1380, 480), dm_reminders=True, wait_and_see=True
            ),
            table.two.id: Preferences(),
        }
    assert says(
        await table.slash(one, "orders settings", quiet_hours="none"),
        "habits",
        quiet=like("habits-unset"),
    )


@pytest.mark.parametrize("guide", ["play-by-post.md", "jeu-par-messages.md"])
async def test_the_guides_orders_are_understood(table, guide):
    page = (Path(__file__).parents[3] / "docs" / guide).read_text(encoding="utf-8")
    text = page.split("```text\n")[1].split("\n```")[0].replace("\n", ";")
    await table.set_up("Aria", foes=[("Ogre", {"hp": 30})])
    assert says(await table.slash(table.one, "orders write", text=text), "standing-saved")
    assert len((await stored(table))["Aria"].orders) == 6


async def test_a_monster_plays_the_tactic_that_it_was_added_with(table):
    brute = {"hp": 20, "agility": 1, "intelligence": 1, "tactic": "coward"}
    await table.set_up("Aria", foes=[("Brute", brute)])
    await table.slash(table.gm, "gm damage", target="Brute", amount="15")
    await table.slash(table.one, "pass")
    played = [entry.command.do for entry in await table.entries() if entry.automatic]
    assert played == ["flee"]
