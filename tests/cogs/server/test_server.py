import re

import pytest

from bot.text import house, rulebook
from bot.text.words import LANGUAGES, Words
from rules.model.house import SERVER_DEFAULTS
from tests.support import simulator
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls

OGRE = ("Ogre", {"hp": 90, "agility": 1, "intelligence": 1})


async def test_the_servers_language_overrides_discords_and_survives_a_restart(table):
    await table.slash(table.manager, "config language", language="fr")
    await table.restart()
    await table.set_up(foes=[OGRE])
    assert says(await table.slash(table.one, "pass"), "told-pass", language="fr", name="Aria")
    await table.slash(table.manager, "config language", language="auto")
    assert says(await table.slash(table.gm, "pass"), "told-pass", name="Ogre")


async def test_a_manager_turns_pictures_off_until_every_setting_is_reset(table):
    async def stored():
        return (await table.env.bot.services.servers.config(table.guild.id)).pictures

    assert_refused(await table.slash(table.gm, "config pictures", pictures="off"), "managers-only")
    assert says(await table.slash(table.one, "config show"), "choice-pictures-on")
    shown = await table.slash(table.manager, "config pictures", pictures="off")
    assert says(shown, "choice-pictures-off")
    for button, kept_off in (("button-reset-house", True), ("button-reset-all", False)):
        asked = await table.slash(table.manager, "config reset")
        await table.press(table.manager, phrase(button), asked.response)
        assert await stored() is not kept_off
    for choice in ("off", "on"):
        await table.slash(table.manager, "config pictures", pictures=choice)
        assert await stored() is (choice == "on")


async def test_a_gm_role_keeps_others_from_opening_a_fight(table):
    role = table.guild.create_role("GM")
    chosen = table.guild.add_member(table.env.create_user("chosen"), roles=[role])
    await table.slash(table.manager, "config gm_role", role=role)
    assert_refused(await table.slash(table.one, "init start"), "needs-gm-role")
    assert not (await table.slash(chosen, "init start")).response.ephemeral
    await table.slash(table.manager, "config gm_role")
    elsewhere = table.guild.create_text_channel("elsewhere")
    assert not (await table.slash(table.one, "init start", channel=elsewhere)).response.ephemeral


async def test_new_fights_take_the_servers_mode_and_rules_and_keep_them(table):
    await table.slash(table.manager, "config house", rule="bonus_divisor", value="5")
    await table.slash(
        table.manager, "config zone_effect", zone="head", effect="Dazed", turns=2, tests=-10
    )
    await table.set_up(foes=[OGRE])
    await table.slash(table.manager, "config mode", mode="combo")
    asked = await table.slash(table.manager, "config reset")
    await table.press(table.manager, "House rules", asked.response)
    await table.slash(table.one, "attack", target="Ogre", aim="head")
    assert "1d8 [1] + Strength 12" in table.told
    assert says(table.told, "told-effect_gained", name="Ogre", effect="Dazed", turns=2)
    assert says(await table.slash(table.one, "rules", topic="attack"), "rules-fight-differs")
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.slash(table.gm, "init start", channel=elsewhere)
    fight = await table.fight(elsewhere)
    assert (fight.mode, fight.house) == ("combo", SERVER_DEFAULTS)


async def test_every_house_rule_can_be_found_changed_and_restored(french_table):
    table = french_table
    for key in house.KEYS:
        default = getattr(house.DEFAULTS, key)
        label = house.label(key, Words("fr").plain)
        assert (await table.suggest(table.manager, "config house", "rule", label))[0][
            "value"
        ] == key
        new = ("non" if default else "oui") if isinstance(default, bool | dict) else None
        new = "tout de suite" if key == "alarm" else new
        typed = new or ("1d3" if isinstance(default, str) else str(default + 1))
        await table.slash(table.manager, "config house", rule=key, value=typed)
    changed = (await table.env.bot.services.servers.config(table.guild.id)).house
    assert [
        key for key in house.KEYS if getattr(changed, key) == getattr(house.DEFAULTS, key)
    ] == []
    await table.slash(table.manager, "config house", rule="malus de visee tete")
    assert says(
        await table.slash(table.one, "rules", topic="visée"),
        "rule-aim",
        language="fr",
        aim_head="30",
    )


async def test_bad_values_and_other_members_change_nothing(table):
    for rule, value, reason, details in [
        ("bonus_divisor", "0", "too-low", {"place": "bonus_divisor", "limit": 1}),
        ("critical_success", "many", "not-a-whole-number", {"place": "critical_success"}),
        ("fists_damage", "1d0", "dice-sides", {"place": "fists_damage"}),
        ("failed_use_is_spent", "maybe", "yes-or-no", {"place": "failed_use_is_spent"}),
        ("alarm", "never", "unknown-alarm", {}),
        ("zone_effects", "head", "yes-or-no", {"place": "zone_effects"}),
        ("gravity", "2", "unknown-house-rule", {"name": "gravity"}),
    ]:
        assert_refused(
            await table.slash(table.manager, "config house", rule=rule, value=value),
            reason,
            **details,
        )
    reset = controls((await table.slash(table.manager, "config reset")).response)[1]["custom_id"]
    for result in (
        await table.slash(table.gm, "config mode", mode="combo"),
        await table.slash(table.gm, "config house", rule="aim_eye", value="1"),
        await simulator.forge_press(table.gm, table.channel, reset),
    ):
        assert_refused(result, "managers-only")
    assert says(await table.slash(table.one, "config show"), "config-house-default")


async def test_rules_use_the_servers_numbers_and_mark_the_house_ones(table):
    await table.slash(table.manager, "config house", rule="aim_head", value="45")
    page = await table.slash(table.one, "rules", topic="zones")
    assert says(page, "rule-aim", aim_foot="25", aim_head="45")
    assert re.findall(r"\b25\b\**", page.response.embeds[0].description) == [
        "25",
        "25**",
    ]  # the hand's is not a house rule
    assert says(await table.slash(table.one, "rules", topic="point blank"), "rule-attack")
    title = phrase("rule-counters-title")
    assert said(await table.choose(table.one, page.response, title)).startswith(title)
    assert_refused(
        await table.slash(table.one, "rules", topic="quidditch"), "unknown-rule", name="quidditch"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_is_explained_somewhere(language):
    def everything(rules):
        return [rulebook.explanation(topic, rules, Words(language)) for topic in rulebook.TOPICS]

    for key in house.KEYS:
        default = getattr(house.DEFAULTS, key)
        other = not default if isinstance(default, bool) else 987
        other = {"alarm": "at_once", "zone_effects": {}}.get(key, other)
        assert everything(house.DEFAULTS.model_copy(update={key: other})) != everything(
            house.DEFAULTS
        )


async def test_a_server_can_go_back_to_the_earlier_rules_and_forward_again(table):
    async def stored():
        await table.restart()
        return (await table.env.bot.services.servers.config(table.guild.id)).house

    offered = await table.suggest(table.manager, "config house", "value", "", rule="alarm")
    assert [choice["value"] for choice in offered] == ["at once", "next turn"]
    earlier = {"alarm": "at once", "zone_effects": "none", "idle_rounds": "0"}
    for rule, value in earlier.items():
        shown = await table.slash(table.manager, "config house", rule=rule, value=value)
    assert says(shown, "config-changed", value="at once", default="next turn")
    changes = {"alarm": "at_once", "zone_effects": {}, "idle_rounds": 0}
    assert await stored() == SERVER_DEFAULTS.model_copy(update=changes)
    for rule in earlier:
        await table.slash(table.manager, "config house", rule=rule)
    assert await stored() == SERVER_DEFAULTS


async def test_one_zone_is_changed_and_the_others_keep_their_effects(table):
    shown = await table.slash(table.manager, "config zone_effect", zone="head")
    assert says(shown, "config-changed", label=phrase("house-zone", zone="Head"), value="none")
    assert "Limping" not in said(shown)
    page = said(await table.slash(table.one, "rules", topic="zones"))
    assert "Limping" in page
    assert "Dazed" not in page


async def test_rules_give_the_fights_numbers_and_say_when_the_servers_differ(table):
    await table.slash(table.manager, "config house", rule="taunt_penalty", value="35")
    await table.set_up(foes=[OGRE])
    await table.slash(table.manager, "config house", rule="taunt_penalty", value="45")
    page = await table.slash(table.one, "rules", topic="taunt")
    assert says(page, "rule-guard", taunt_penalty="35")
    assert says(page, "rules-fight-differs")
    assert not says(await table.slash(table.one, "rules", topic="dodge"), "rules-fight-differs")


@pytest.mark.parametrize(
    ("topic", "english", "french"),
    [
        ("sneak", "hide", "se cacher"),
        ("alarm", "sentry", "alerte"),
        ("guard", "guard", "protéger"),
        ("manoeuvres", "shove", "pousser"),
        ("saves", "saves", "sauvegardes"),
        ("waiting", "recharge", "recharge"),
        ("out", "surrender", "se rendre"),
        ("triggers", "triggers", "déclencheurs"),
    ],
)
def test_the_tactics_are_found_by_their_usual_words(topic, english, french):
    assert rulebook.find(english, Words("en")) == rulebook.find(french, Words("fr")) == topic
