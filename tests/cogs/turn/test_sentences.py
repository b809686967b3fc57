import re
from pathlib import Path

import pytest

from bot.delivery.message_context import LINGER
from tests.support.builder import Hand, combo_fight, last_combo, until_a_player
from tests.support.messages.catalogue import like, phrase, says
from tests.support.messages.pieces import attack_twice, blows_told
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused, assert_refused_in_channel
from tests.support.table import labels

ORCS = (("Orc", {"count": 2, "hp": 900, "agility": 1, "intelligence": 1}),)


async def mention(table, member, text):
    return await member.send(table.channel, f"{table.env.bot.user.mention} {text}")


async def play_this(table, member, message):
    return await member.context_menu(table.channel, "Play this", message)


async def proxy(table, text, name="Aria"):
    return await table.guild.create_webhook(table.channel, "Proxy").send(text, username=name)


async def attacks(table):
    return [
        e.command.target for e in await table.entries() if e.command and e.command.do == "attack"
    ]


async def test_a_sentence_is_previewed_then_played_with_what_was_understood(french_table):
    table = french_table
    await combo_fight(table)
    typed = "deux coups d'epee sur orc 2"
    (preview,) = await table.suggest(table.one, "combo", "actions", typed)
    assert preview["value"] == typed
    assert preview["name"].startswith(
        "●●●○○ 3/5 · " + phrase("combo-attack", language="fr", target="Orc 2")
    )
    answer = await table.slash(table.one, "combo", actions=typed)
    assert answer.response.ephemeral
    assert attack_twice("Orc 2", "Épée longue", language="fr") in said(answer)
    await until_a_player(table)
    await table.slash(table.one, "combo", actions="pareil sur orc 1")
    assert (await last_combo(table)).base.target == "Orc 1"


async def test_a_costly_combo_is_itemised_and_can_be_mended(table):
    await combo_fight(table)
    answer = await table.slash(table.one, "combo", actions="attack orc 1 three times and charge")
    advice = assert_refused(answer, "combo-over-cap", cost=7, limit=5)
    items = [phrase(f"cost-{key}") for key in ("one_handed", "repeat", "extra_charge")]
    assert "{} (1) + {} (2×2) + {} (2) = 7".format(*items) in advice
    hand = Hand(table, table.one, answer)
    await hand.do("Edit…", "charge", "Declare (5)")
    assert len((await last_combo(table)).repeats) == 2


async def test_only_the_brackets_of_a_post_are_played_and_only_once(table):
    await table.set_up(foes=ORCS)
    post = await mention(table, table.one, "Should she flee? Never. [I attack orc 2] She grins.")
    assert says(table.story()[-2], "understood", what=like("combo-attack", target="Orc 2"))
    assert blows_told(table.told, name="Aria", target="Orc 2")
    await until_a_player(table)
    await table.one.edit(post, f"{table.env.bot.user.mention} [I attack orc 1]")
    await table.restart()
    assert_refused(await play_this(table, table.one, post), "already-played")
    assert await attacks(table) == ["Orc 2"]


async def test_a_repost_by_a_proxy_bot_is_not_played_again(table):
    await table.set_up(foes=ORCS)
    text = f"{table.env.bot.user.mention} She lunges. [I attack orc 2]"
    await table.one.delete(await table.one.send(table.channel, f"aria: {text}"))
    repost = await proxy(table, text)
    await until_a_player(table)
    assert_refused(await play_this(table, table.one, repost), "already-played")
    assert await attacks(table) == ["Orc 2"]

    fresh = await proxy(table, text)
    assert_refused(await play_this(table, table.stranger, fresh), "not-yours", name="Aria")
    assert says(
        await play_this(table, table.one, fresh),
        "understood",
        what=like("combo-attack", target="Orc 2"),
    )
    await until_a_player(table)
    assert_refused(await play_this(table, table.one, fresh), "already-played")
    assert await attacks(table) == ["Orc 2", "Orc 2"]


async def test_a_message_is_played_for_its_own_author(table):
    await table.set_up("Aria", "Borin", foes=ORCS)
    borins = await table.two.send(table.channel, "I attack orc 1")
    for member, reason in ((table.one, "not-your-message"), (table.gm, "message-of-another")):
        assert_refused(await play_this(table, member, borins), reason)
    assert_refused(
        await play_this(table, table.one, await proxy(table, "I attack orc 1", "Borin")),
        "not-yours",
        name="Borin",
    )
    assert_refused(await play_this(table, table.one, table.latest), "not-your-message")
    assert await attacks(table) == []
    await table.slash(table.one, "pass")
    await play_this(table, table.gm, borins)
    assert blows_told(table.told, name="Borin", target="Orc 1")


async def test_a_guess_waits_for_its_authors_tap_even_over_a_restart(table):
    await table.set_up(foes=ORCS)
    await table.slash(table.one, "attack", target="Orc 2")
    await until_a_player(table)
    await mention(table, table.one, "I attack")
    first = table.latest
    await mention(table, table.one, "I strike")
    second = table.latest
    assert says(table.told, "doubt-target", meant="Orc 2")
    await table.restart()
    assert_refused(await table.press(table.gm, "Attack Orc 2", second), "not-your-button")
    assert await attacks(table) == ["Orc 2"]
    await table.press(table.one, "Attack Orc 2", second)
    await until_a_player(table)
    assert_refused(await table.press(table.one, "Attack Orc 2", first), "stale")
    assert await attacks(table) == ["Orc 2", "Orc 2"]


async def test_what_is_not_understood_can_go_to_the_gm(french_table):
    table = french_table
    await table.set_up(foes=ORCS)
    await mention(table, table.one, "*renverse la table sur eux*")
    assert (await table.fight()).turn == "Aria"
    await table.press(table.one, "Envoyer au MJ")
    assert "renverse la table sur eux" in table.told
    assert table.gm.id in table.pinged()


async def test_a_refusal_in_the_channel_pings_nobody_and_goes_away(table):
    await table.set_up(foes=ORCS)
    before = await table.fight()
    await table.one.send(table.channel, "I attack orc 1")
    await mention(table, table.one, "can I flee?")
    assert_refused_in_channel(table.latest, "sentence-question")
    assert table.pinged() == set()
    await table.env.advance_time(LINGER + 1)
    assert phrase("button-dodge") in labels(table.latest)
    assert await table.fight() == before


async def test_a_mention_without_a_fight_says_how_to_open_one(table):
    await mention(table, table.one, "I attack")
    assert_refused_in_channel(table.latest, "no-fight")


async def test_a_call_for_help_points_to_the_command(table):
    await mention(table, table.one, "help")
    assert_refused_in_channel(table.latest, "sentence-help")


async def test_an_answer_to_the_gm_is_sealed(table):
    await table.set_up(foes=(*ORCS, ("Wraith", {"hp": 9, "hidden": True, "agility": 200})))
    await mention(table, table.gm, "Orc 1 attacks Aria")
    sealed = table.latest
    assert_refused(await table.press(table.one, "Read it", sealed), "not-your-button")
    assert says(await table.press(table.gm, "Read it", sealed), "early-queued", name="Orc 1")
    assert "Wraith" not in said(table.messages())
    assert not says(table.messages(), "early-queued")


async def test_a_spell_declared_in_a_message_is_repeated_to_its_owner_alone(table):
    await combo_fight(table, "Selene", "Nyx")
    await mention(table, table.one, "[fireball on orc 1]")
    assert "Fireball" not in said(table.messages())
    answer = await table.press(table.one, "Read it", table.story()[-2])
    assert answer.response.ephemeral
    assert (
        f"{phrase('combo-cast', ability='Fireball')} {phrase('combo-on', names='Orc 1')}"
        in said(answer)
    )


@pytest.mark.parametrize("guide", ["player-guide.md", "guide-du-joueur.md"])
async def test_the_sentences_in_the_guides_are_understood(table, guide):
    french = guide.startswith("guide")
    foe = ("Gobelin" if french else "Goblin", {"count": 2, "hp": 900})
    table.dice.load(pool=[10])
    await table.set_up("Aria", "Borin", foes=(foe,), mode="combo")
    text = (Path(__file__).parents[3] / "docs" / guide).read_text(encoding="utf-8")
    examples = re.findall(r"^    (\S.*)$", text, re.MULTILINE)
    assert len(examples) == 4
    await table.slash(table.gm, "gm damage", target="Borin", amount="1")
    for example in examples:
        while (await table.fight()).turn != "Aria":
            await table.slash(table.gm, "pass")
        answer = await table.slash(table.one, "combo", actions=example)
        assert says(answer, "declared-in-full", name="Aria"), said(answer)
