"""Orders that wait for a tap, and orders that follow the fight."""

from bot.fights.scheduling.standing import digest
from bot.text.words import Words
from rules.gm.commands import Rename
from rules.orders.parts import Called, Linked, Order, Orders, RoundIs, UseBest
from rules.orders.tactics import TACTICS
from tests.cogs.orders.test_standing_orders import Panel, stored
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said


async def deeds(table, name="Aria"):
    return [order.then.do for order in (await stored(table))[name].orders]


async def test_a_doubtful_order_is_saved_only_on_a_tap(table):
    await table.set_up("Aria", "Borin")
    result = await table.slash(table.one, "orders write", text="attack Borin")
    assert result.response.ephemeral
    assert says(result, "orders-doubt-ally", words="1")
    assert await stored(table) == {}
    await table.restart()
    saved = await Panel(table, table.one).press(phrase("button-orders-keep"))
    assert says(saved, "standing-saved")
    assert (await stored(table))["Aria"].orders[0].then.target == Called(names=("Borin",))


async def test_a_doubtful_order_can_be_corrected(table):
    await table.set_up("Aria", "Borin")
    await table.slash(table.one, "orders write", text="attack Borin")
    form = await Panel(table, table.one).press(phrase("button-retype"))
    assert "attack Borin" in str(form.modal)


async def test_the_order_that_works_is_offered(french_table):
    table, label = french_table, Words("fr").plain
    await table.set_up("Aria", foes=[("Gobelin", 2)])
    panel, text = (
        Panel(table, table.one),
        "J'attaque le plus faible. Si j'ai moins de 10 PV, je fuis.",
    )
    result = await table.slash(table.one, "orders write", text=text)
    assert says(result, "standing-blocked", language="fr", later=2, earlier=1)
    assert await stored(table) == {}
    await panel.press(label("button-orders-keep-working"))
    assert await deeds(table) == ["flee", "attack"]
    await table.slash(table.one, "orders write", text=text)
    await panel.press(label("button-orders-keep-written"))
    assert await deeds(table) == ["attack", "flee"]
    await panel.press(label("button-orders-sort"))
    assert await deeds(table) == ["flee", "attack"]


async def test_a_duration_does_not_count_a_turn_already_played(table):
    await table.set_up("Aria", "Borin")
    first = (await table.fight()).turn
    await table.slash(table.gm, "pass")
    await table.slash(table.gm, "orders write", text="dodge for 2 rounds", fighter=first)
    assert (await stored(table))[first].orders[0].when == (RoundIs(compare="at_most", amount=3),)


async def test_names_within_orders_follow_a_rename_and_its_undoing(table):
    await table.set_up("Aria", "Borin", mode="combo")
    text = "if Goblin 1 is concentrating: attack Goblin 1 twice; attack Goblin 1's attacker"
    await table.slash(table.gm, "orders write", text="attack Goblin 1's target", fighter="Goblin 2")
    await table.slash(table.one, "orders write", text=text)
    await Panel(table, table.one).press(phrase("button-orders-keep"))
    given = await stored(table)
    await table.gm_plays(Rename(target="Goblin 1", name="Snik"))
    now = await stored(table)
    assert now["Goblin 2"].orders[0].then.target == Linked(link="target", of="Snik")
    assert now["Aria"].model_dump_json() == given["Aria"].model_dump_json().replace(
        "Goblin 1", "Snik"
    )
    await table.slash(table.gm, "gm undo")
    assert await stored(table) == given


async def test_orders_do_not_tell_the_new_name_of_a_hidden_fighter(table):
    await table.set_up("Aria", foes=[("Goblin", 2), ("Wolf", {"hp": 5})])
    await table.slash(table.one, "orders write", text="attack the wolf")
    await table.slash(table.gm, "gm hide", target="Wolf")
    await table.slash(table.gm, "init add", name="Wolf", hp=5)
    assert (await stored(table))["Aria"].orders[0].then.target == Called(names=("Wolf A",))
    shown = said(await table.slash(table.one, "orders edit"))
    assert "Wolf" not in shown
    assert phrase("orders-unseen") in shown


async def test_the_form_holds_only_orders_that_it_can_give_back(table):
    await table.set_up("Aria", foes=[("Goblin", 2), ("Wolf", {"hp": 5})])
    await table.slash(table.one, "orders write", text="attack the wolf")
    assert "attack Wolf" in str((await table.slash(table.one, "orders write")).modal)
    await table.slash(table.gm, "gm hide", target="Wolf")
    form = str((await table.slash(table.one, "orders write")).modal)
    assert "Wolf" not in form
    assert phrase("orders-unseen") not in form


async def test_an_order_that_no_sequence_would_reach_is_pointed_out(table):
    await table.set_up("Aria")
    result = await table.slash(table.one, "orders write", text="dodge; brace")
    assert says(result, "standing-blocked", later=2, earlier=1)
    assert await deeds(table) == ["dodge", "brace"]


async def test_the_longest_proposal_fits_and_turns_its_pages(table):
    name = "W" * 36
    await table.set_up("Aria", foes=[(name, {"count": 9, "hp": 5})])
    everyone = " or ".join(f"{name} {number}" for number in range(1, 9))
    text = ";".join(["attack", *(f"if round {n}: attack {everyone}" for n in range(1, 10))])
    await table.slash(table.one, "orders write", text=text)
    panel = Panel(table, table.one)
    await panel.press("2/")
    await panel.press(phrase("button-orders-keep-working"))
    assert (await stored(table))["Aria"].orders[-1].when == ()


def test_the_buttons_of_the_first_release_still_match_unchanged_orders():
    added = Order(then=UseBest(role="recharged"))
    released = (
        Orders(orders=[order for order in TACTICS[name].orders if order != added])
        for name in ("balanced", "support")
    )
    assert list(map(digest, released)) == ["af489a67", "9ac2b328"]
