"""Faults that other initiative trackers have had, each tried through Discord."""

import json
import re

import pytest

from rules.gm.commands import GiveEffect
from rules.model.sheet import Effect
from tests.support import simulator
from tests.support.messages.catalogue import says
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import markup, said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

DAY = 24 * 3600
SLOW = {"agility": 1, "intelligence": 1}


def dummy(name, hp=30, **options):
    return name, {"hp": hp, **SLOW, **options}


async def test_a_hundred_long_names_with_three_effects_each(table):
    await table.without_pictures()
    name = "Très_long*nom " + "é" * 26
    await table.set_up(foes=[dummy(name, count=99)], begin=False)
    names = [fighter.name for fighter in (await table.fight()).fighters]
    effects = [Effect(name=f"{n}_" + "x" * 38, turns=9) for n in range(3)]
    await table.gm_plays(*(GiveEffect(target=n, effect=e) for n in names for e in effects))
    await table.slash(table.gm, "init begin")
    assert len(set(names)) == 100
    assert max(map(len, names)) == 40
    assert_refused(
        await table.slash(table.gm, "init add", name="Wolf"), "too-many-fighters", limit=100
    )

    more = (await table.press(table.one, "More…")).response
    picker, offered = (await table.press(table.one, "Aim, options", more)).response, set()
    while True:
        offered |= {label.split(" · ")[0] for label in labels(picker)}
        forward = [label for label in labels(picker) if label.endswith("▶")]
        if not forward:
            break
        await table.press(table.one, forward[0], picker)
    assert set(names[1:]) <= offered
    assert [c["value"] for c in await table.suggest(table.one, "attack", "target", names[-1])] == [
        names[-1]
    ]
    await table.slash(table.one, "attack", target=names[-1])
    assert (await table.fighter(names[-1])).hp < 30

    for _ in range(12):  # past what one message can hold
        await table.slash(table.gm, "pass")
    current = (await table.fight()).turn
    assert f"▶ {current}" in table.tracker
    assert f"▶ {current}" in said(await table.slash(table.two, "init status"))
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)
    assert await table.row() is None
    for message in table.messages(viewer=table.gm):
        assert len(message.content or "") <= 2000
        assert len(markup(message)) <= 4096


@pytest.mark.parametrize("may_pin", [True, False])
@pytest.mark.parametrize("while_offline", [True, False])
async def test_a_deleted_tracker_comes_back_once(table, may_pin, while_offline):
    await table.without_pictures()
    await table.set_up(foes=[dummy("Ogre")])
    if not may_pin:
        table.env.inject_error("PUT", "/channels/*/pins/*", status=403, code=50013, times=None)
    (old,) = table.trackers()
    if while_offline:
        del table.env.backend.messages[table.channel.id][old.id]
    else:
        await table.manager.delete(old)
        assert len(table.trackers()) == 1
    await table.slash(table.one, "attack", target="Ogre")
    await table.slash(table.gm, "pass")
    assert (await table.fighter("Ogre")).hp == 23
    (new,) = table.trackers()
    assert new.id != old.id
    assert says(table.tracker, "stage-round", round=2)
    assert [message.id for message in table.channel.pinned_messages()] == [new.id] * may_pin


async def test_buttons_outlive_days_and_a_restart_and_old_ones_do_nothing(table):
    await table.set_up(foes=[dummy("Ogre")])
    older = table.latest
    await table.press(table.one, "Brace")
    await table.press(table.gm, "Dodge")
    current = table.latest
    await table.env.advance_time(3 * DAY)
    await table.restart()
    before = await table.row()
    assert_refused(await table.press(table.one, "Attack", older), "stale")
    assert await table.row() == before
    await table.press(table.one, "Attack", current)
    assert blows_told(table.told, name="Aria", target="Ogre")


async def test_five_players_join_at_once(table):
    await table.slash(table.gm, "init start")
    players = [table.member(f"player{n}") for n in range(5)]
    async with simulator.at_once(table.env):
        results = [await p.slash(table.channel, "init join", character="Aria") for p in players]
    row = await table.row()
    assert sorted(f.name for f in row.fight.fighters) == [
        "Aria",
        *(f"Aria {n}" for n in range(2, 6)),
    ]
    assert {seat.user_id for seat in row.seats if not seat.gm} == {p.id for p in players}
    assert all(says(result, "told-joined", count=1) for result in results)


async def test_an_attack_sent_twice_happens_once_even_if_the_turn_comes_straight_back(table):
    await table.set_up(foes=[dummy("Ogre", auto=True)])
    async with simulator.at_once(table.env):
        results = [await table.one.slash(table.channel, "attack", target="Ogre") for _ in range(2)]
    assert (await table.fighter("Ogre")).hp == 23
    assert sorted(result.response.ephemeral for result in results) == [False, True]


@pytest.mark.parametrize("how", ["flees", "is removed", "falls to a riposte"])
async def test_the_round_turns_when_the_last_in_the_order_goes(table, how):
    await table.set_up("Borin", foes=[dummy("Ogre", agility=20), dummy("Imp", hp=3)])
    await table.slash(table.one, "brace")
    await table.slash(table.gm, "pass")
    if how == "flees":
        table.dice.load(flee=[1])
        await table.slash(table.gm, "flee")
    elif how == "is removed":
        await table.slash(table.gm, "init remove", target="Imp")
    else:
        await table.slash(table.gm, "attack", target="Borin")
        assert (await table.fighter("Imp")).state == "down"
    fight = await table.fight()
    assert (fight.clock.round, fight.turn) == (2, "Borin")
    assert table.pinged() == {table.one.id}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("anne", "Anne"),
        ("rat 1", "Rat 1"),
        ("rat10", "Rat 10"),
        ("élodie", "Élodie"),
        ("ELODIE", "Élodie"),
        ("l’ogre", "L'Ogre"),
        ("l'Ogre ", "L'Ogre"),
        ("ogre", "L'Ogre"),
        ("coeur", "Cœur"),
    ],
)
async def test_names_are_found_as_people_type_them(table, typed, meant):
    names = ["Marianne", "Anne", "Rat 1", "Rat 10", "Élodie", "L'Ogre", "Cœur"]
    await table.set_up(foes=map(dummy, names))
    assert (await table.suggest(table.one, "attack", "target", typed))[0]["value"] == meant
    await table.slash(table.one, "attack", target=typed)
    assert [f.name for f in (await table.fight()).fighters if f.hp < f.sheet.hp] == [meant]


async def test_an_ambiguous_name_lists_its_candidates_and_spends_nothing(table):
    await table.set_up(foes=map(dummy, ["Rat 1", "Rat 10", "Marianne"]))
    before = await table.row()
    assert_refused(
        await table.slash(table.one, "attack", target="rat"),
        "ambiguous",
        name="rat",
        candidates="Rat 1, Rat 10",
    )
    assert_refused(
        await table.slash(table.one, "attack", target="anne"), "unknown-fighter", name="anne"
    )
    assert await table.row() == before
    await table.slash(table.gm, "init remove", target="Rat 1")
    assert_refused(
        await table.slash(table.one, "attack", target="rat 1"), "unknown-fighter", name="rat 1"
    )


async def test_labels_stay_unique_after_a_removal(table):
    await table.set_up(foes=[("Wolf", 3)])
    await table.slash(table.one, "attack", target="Wolf 3")
    await table.slash(table.gm, "init remove", target="Wolf 2")
    await table.slash(table.gm, "init add", name="Wolf")
    wolves = {f.name: f.sheet.hp - f.hp for f in (await table.fight()).fighters[1:]}
    assert wolves == {"Wolf 1": 0, "Wolf 3": 7, "Wolf 4": 0}


async def test_a_critical_dodge_by_the_last_holds_into_the_next_round(table):
    await table.without_pictures()
    await table.set_up("Aria", "Borin", foes=[dummy("Ogre")])
    await table.slash(table.one, "pass")
    await table.slash(table.two, "pass")
    table.dice.load(dodge=[2])
    await table.slash(table.gm, "dodge")
    assert says(table.tracker, "status-dodge_all")
    for player in (table.one, table.two):
        assert says(
            await table.slash(player, "attack", target="Ogre"), "verdict-dodged", target="Ogre"
        )
    ogre = await table.fighter("Ogre")
    assert (ogre.hp, ogre.stance) == (30, None)


async def test_a_tie_and_an_effect_are_the_same_after_a_restart(table):
    await table.without_pictures()
    table.dice.load(tiebreak=[12, 77])
    await table.set_up(foes=[dummy("First"), dummy("Second")])
    await table.gm_plays(GiveEffect(target="First", effect=Effect(name="Dazzled", turns=1)))
    await table.restart()
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "pass", as_="Second")
    assert "Dazzled (1)" in table.tracker
    await table.slash(table.gm, "pass", as_="First")
    assert says(table.told, "told-effect_ended", name="First", effect="Dazzled")
    clock = (await table.fight()).clock
    assert (clock.round, clock.order) == (2, ("Aria", "Second", "First"))


async def test_a_channel_its_thread_and_a_forum_post_hold_three_fights(table):
    await table.without_pictures()
    thread = simulator.thread_of(table.env, table.channel, "aside", table.gm)
    post = simulator.thread_of(
        table.env, table.guild.create_forum_channel("tales"), "one", table.gm
    )
    places = {"Ogre": table.channel, "Imp": thread, "Ghoul": post}
    for foe, place in places.items():
        await table.set_up(foes=[dummy(foe)], channel=place)
    await table.slash(table.one, "attack", channel=thread, target="Imp")
    for foe, place in places.items():
        assert (await table.fight(place)).find(foe).hp == (23 if foe == "Imp" else 30)
        assert [foe in said(tracker) for tracker in table.trackers(place)] == [True]


@pytest.mark.parametrize(
    ("damage", "reason", "details"),
    [
        ("5000000d20", "dice-too-many", {"limit": 100}),
        ("1d0", "dice-sides", {}),
        ("1/0", "dice-division", {}),
        ("(" * 500 + "1" + ")" * 500, "dice-too-long", {"limit": 100}),
        ("(" * 11 + "1" + ")" * 11, "dice-too-deep", {"limit": 10}),
    ],
)
async def test_bad_dice_are_refused_with_the_cause(table, damage, reason, details):
    await table.slash(table.gm, "init start")
    added = await table.slash(table.gm, "init add", name="Imp", hp=5, damage=damage)
    assert_refused(added, reason, place="damage", **details)
    assert_refused(await table.slash(table.one, "roll", dice=damage), reason, **details)
    assert (await table.fight()).fighters == ()


@pytest.mark.parametrize(("damage", "dealt"), [("1D8 + 2", 7), ("d6", 5), ("1d%", 14)])
async def test_dice_as_people_write_them_work(table, damage, dealt):
    await table.set_up(foes=[("Imp", {"hp": 5, "agility": 200, "damage": damage})])
    await table.slash(table.gm, "attack", target="Aria")
    assert (await table.fighter("Aria")).hp == 34 - dealt
    assert says(await table.slash(table.one, "roll", dice=damage), "rolled", total=dealt - 4)


@pytest.mark.parametrize(
    "text",
    [
        "@everyone",
        "{role}",
        "{user}",
        "`a` ```",
        "**b** _c_",
        "{0} { $name } %s",
        "# title",
        "[x](http://a.b)",
        "a\\",
    ],
)
async def test_what_users_write_shows_as_typed_and_pings_nobody(table, text):
    await table.without_pictures()
    role = table.guild.create_role("all", mentionable=True)
    text = text.replace("{role}", role.mention).replace("{user}", table.two.mention)
    await table.set_up(foes=[dummy(text, side=text, weapon=text)], name=text)
    await table.slash(table.one, "attack", target=text, rp=text)
    assert table.told.count(text) == 5  # its turn, the target, the line, its health, the order
    assert table.pinged() == {table.gm.id}
    assert table.tracker.count(text) == 3  # the title, the fighter, its side
    assert_refused(await table.slash(table.one, "pass", as_=text), "not-yours", name=text)
    for message in table.messages():
        stored = table.env.backend.get_message(table.channel.id, message.id)
        assert (stored.mention_everyone, stored.mention_role_ids) == (False, [])
        assert table.two.id not in stored.ping_user_ids
        if set(text) & set("`*[<@#"):
            unescaped = re.search(rf"(?<!\\){re.escape(text)}", markup(message))
            assert not unescaped, "Discord would read it as markup"


async def test_no_route_shows_a_player_a_secret_number_or_a_hidden_name(table):
    ogre, spy = (
        dummy("Ogre", hp=137, strength=83),
        ("Zyx", {"hp": 9, "agility": 50, "hidden": True}),
    )
    await table.set_up(foes=[ogre, spy])
    seen = []

    async def look_around():
        for command, option in [("attack", "target"), ("attack", "as"), ("init status", "fighter")]:
            seen.append(json.dumps(await table.suggest(table.one, command, option)))
        seen.append(json.dumps(await table.suggest(table.one, "use", "target", ability="Potion")))
        await table.slash(table.one, "init status")
        await table.slash(table.one, "init status", fighter="Ogre")
        await table.slash(table.one, "attack", target="nobody")
        await table.press(table.one, "Details", table.trackers()[0])

    await look_around()
    more = await table.press(table.one, "More")
    await table.press(table.one, "Aim", more.response)
    await table.slash(table.one, "attack", target="Ogre", aim="head")
    await table.slash(table.gm, "gm turn", fighter="Zyx")
    assert says(table.told, "prompt-gm")
    await look_around()
    assert_refused(await table.press(table.one, "Play (GM)"), "gm-only")
    assert "Zyx" in said(await table.press(table.gm, "Play (GM)"))
    assert (await table.slash(table.gm, "brace", as_="Zyx", rp="I am Zyx")).response.ephemeral
    await table.slash(table.gm, "attack", target="Aria")
    assert "130/137" in said(await table.slash(table.gm, "init status"))
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)

    for message in table.messages(viewer=table.one):
        seen += [
            said(message),
            *(str(c.get("label", c.get("options"))) for c in controls(message)),
        ]
    everything = "\n".join(seen).replace(str(table.gm.id), "").replace(str(table.one.id), "")
    assert "Ogre" in everything
    for secret in ("Zyx", "137", "130", "83"):
        assert secret not in everything
