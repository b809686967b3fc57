"""Discord's clients often submit a suggestion's label. It must do what its value does."""

import pytest

from bot.cogs import registry
from bot.cogs.suggestion_labels import with_values
from bot.cogs.turn import actions
from rules.refusal import Refusal
from tests.support import command_tree, walk
from tests.support.campaign import make
from tests.support.gm import gm
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import SLOW

TEXT = 3
LONG = "Ancient red dragon of the northern peak"
TYPED = {
    "": "Aria",
    "ability": "Fireball",
    "target": "Rat",
    "fighter": "Selene",
    "gm effect name": "Poison",
    "item": "Potion",
    "rule": "critical",
}


async def crowd(table, **scene):
    names = ("Rat", "Rat · king", "Bob", "Bob, the Bold", LONG)
    foes = [*((name, SLOW) for name in names), ("Goblin", {**SLOW, "count": 2})]
    await table.set_up("Selene", "Aria", foes=foes, **scene)


async def wounded(table):
    return {f.name for f in (await table.fight()).fighters if f.hp < f.sheet.hp}


@pytest.mark.parametrize("languages", [("en", "en"), ("fr", "en")])
async def test_every_label_reaches_its_command_as_its_value(table, monkeypatch, languages):
    await make(table, table.one, "Mira · the Red")
    await make(table, table.gm, "Wolf", command="bestiary create")
    await make(table, table.gm, "Wolf · alpha", command="bestiary create")
    await crowd(table, map="crypt")
    await table.slash(table.gm, "map save", name="Crypt · deep")
    await table.slash(table.gm, "map place", fighters="Aria", at="D3")
    await gm(table, "effect", target="Selene", name="Poison")
    await gm(table, "give", fighter="Selene", item=LONG, heal="+".join(["1d4"] * 15))
    received = []

    async def receive(interaction, options):
        values = await with_values(interaction, options)
        received.append({name.rstrip("_"): value for name, value in values.items()})
        raise Refusal("stale")

    # Every command gets its options through here, so equal options have equal effects.
    for module in (registry, actions):
        monkeypatch.setattr(module, "with_values", receive)
    tree = await command_tree.payloads()
    types = {
        (" ".join(node["name"] for node in path), option["name"]): option["type"]
        for path in command_tree.leaves(tree)
        for option in path[-1].get("options", ())
    }
    role = table.guild.create_role("Players")
    tries = walk.commands(tree, TYPED, table.two, table.channel, role)
    fed, silent = set(), set()
    for typing in (each for each in tries if isinstance(each, walk.Typing)):
        name, option, filled = typing.name, typing.option, typing.filled
        if types[name, option] != TEXT:  # a client sends nothing but a number for a number
            continue
        for member in (table.one, table.two, table.gm, table.manager):
            table.readers[member.id] = languages[0]
            if choices := await table.suggest(member, name, option, **filled):
                break
        else:
            silent.add(f"{name} {option}")
        table.readers[member.id] = languages[1]
        labelled = [choice for choice in choices if choice["name"] != choice["value"]]
        # Options that share their suggestions are each tried with one of them.
        fresh = [c for c in labelled if (c["name"], c["value"]) not in fed] or labelled[:1]
        fed.update((c["name"], c["value"]) for c in labelled)
        for choice in fresh:
            await member.slash(table.channel, name, **filled, **{option: choice["name"]})
            meant = choice["value"] if " · " in choice["name"] else choice["name"]
            assert received.pop()[option] == meant, (name, option, choice)
    assert len(fed) > 50
    assert any(label.endswith("…") for label, _ in fed)
    by_another_option = {"config house value", "gm modifier unlock"}
    assert silent <= {"combo actions", "odds action", "dodge skill", *by_another_option}


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_a_label_with_no_note_does_what_its_value_does_unaided(table, language):
    table.readers[table.one.id] = language
    choices = await table.suggest(table.one, "rules", "topic")
    assert choices
    for choice in choices:
        by_value = await table.slash(table.one, "rules", topic=choice["value"])
        assert said(await table.slash(table.one, "rules", topic=choice["name"])) == said(by_value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Goblin 2 · badly wounded", {"Goblin 2"}),
        ("Goblin 2 · à l'agonie", {"Goblin 2"}),
        ("Rat · king", {"Rat · king"}),
        ("Rat · king · 3/900 HP", {"Rat · king"}),
        ("Rat · 3/900 PV", {"Rat"}),
        ("Goblin 1 · unhurt, gob 2", {"Goblin 1", "Goblin 2"}),
        ("Rat · king · wounded, Bob, the Bold · down", {"Rat · king", "Bob, the Bold"}),
    ],
)
async def test_a_health_note_may_be_out_of_date(table, typed, meant):
    await crowd(table)
    await gm(table, "damage", target=typed, amount="50")
    assert await wounded(table) == meant


@pytest.mark.parametrize("typed", ["Rat · queen", "Goblin 1 · 900/900 HP Rat"])
async def test_what_is_no_note_is_not_dropped(table, typed):
    await crowd(table)
    result = await table.slash(table.gm, "gm damage", target=typed, amount="50")
    assert_refused(result, "unknown-fighter")


async def test_several_targets_are_picked_one_after_the_other(table):
    await crowd(table)
    wanted, field = (LONG, "Bob, the Bold", "Goblin 1", "Rat · king", "Goblin 2"), ""
    for name in wanted:
        choices = await table.suggest(table.gm, "gm damage", "target", field + name[:3])
        (label,) = (choice["name"] for choice in choices if choice["value"].endswith(name))
        field = f"{label}, "
    await gm(table, "damage", target=label, amount="50")
    assert await wounded(table) == set(wanted)


async def test_a_label_gives_the_whole_effect_or_item(table):
    await crowd(table)
    (effect, *_) = await table.suggest(table.gm, "gm effect", "name", "poison")
    (item, *_) = await table.suggest(table.gm, "gm give", "item", "potion")
    for name, key in (("Goblin 1", "name"), ("Goblin 2", "value")):
        await gm(table, "effect", target=name, name=effect[key])
        await gm(table, "give", fighter=name, item=item[key])
    by_label, by_value = await table.fighter("Goblin 1"), await table.fighter("Goblin 2")
    assert by_label.effects == by_value.effects != ()
    assert by_label.sheet.abilities == by_value.sheet.abilities


async def test_a_new_name_may_start_like_a_label(table):
    names = ("Wolf · alpha", "Wolf · wounded")
    await table.set_up(foes=[(name, SLOW) for name in names], begin=False)
    assert {fighter.name for fighter in (await table.fight()).fighters} == {"Aria", *names}


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_preview_stands_for_its_sentence_and_an_objection_for_nothing(table, mode):
    await table.set_up(foes=[("Orc", {**SLOW, "count": 2})], mode=mode)
    while (await table.fight()).turn != "Aria":
        await table.slash(table.gm, "pass")
    (objection,) = await table.suggest(table.one, "combo", "actions", "what now?")
    assert_refused(await table.slash(table.one, "combo", actions=objection["name"]), "old-preview")
    (doubtful,) = await table.suggest(table.one, "combo", "actions", "I attack orc 7")
    asked = await table.slash(table.one, "combo", actions=doubtful["name"])
    assert said(asked) == said(await table.slash(table.one, "combo", actions="I attack orc 7"))
    (preview,) = await table.suggest(table.one, "combo", "actions", "I attack orc 2")
    await table.slash(table.one, "combo", actions=preview["name"])
    assert blows_told(table.story(), name="Aria", target="Orc 2")


async def test_suggestions_follow_the_labels_in_other_options(table):
    await crowd(table)
    (fighter,) = await table.suggest(table.gm, "gm take", "fighter", "Selene")
    by_label, by_value = [
        await table.suggest(table.gm, "gm take", "item", fighter=fighter[key])
        for key in ("name", "value")
    ]
    assert by_label == by_value != []


async def test_a_name_that_ends_like_a_health_note_keeps_it_in_a_list(table):
    await table.set_up(foes=[(name, SLOW) for name in ("Wolf", "Wolf · wounded", "Rat")])
    await gm(table, "damage", target="Wolf · wounded, Rat · unhurt", amount="50")
    assert await wounded(table) == {"Wolf · wounded", "Rat"}
