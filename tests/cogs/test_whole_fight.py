from tests.support.messages.catalogue import like, phrase, says
from tests.support.messages.pieces import hp
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels


async def test_a_new_server_fights_to_the_summary_with_buttons_alone(table):
    opened = await table.slash(table.gm, "init start", name="The ford")
    assert not opened.response.ephemeral
    heroes = await table.press(table.one, "Join")
    assert heroes.response.ephemeral
    await table.press(table.one, "Aria", heroes.response)
    foes = await table.press(table.gm, "Add foes")
    await table.press(table.gm, "×2", foes.response)
    await table.choose(table.gm, foes.response, "Giant rat")
    await table.press(table.gm, "Begin")
    assert says(table.told, "told-began", order="Aria, Giant rat 1, Giant rat 2")
    assert table.pinged() == {table.one.id}
    assert labels(table.latest) == [
        phrase(f"button-{key}") for key in ("dodge", "brace", "more", "catch-up", "panel")
    ]

    before = len(table.story())
    played = await table.choose(table.one, table.latest, "⚔️ Attack Giant rat 1")
    assert [message.id for message in table.story()[before:]] == [played.response.id]
    assert table.told.splitlines() == [
        f"<@{table.one.id}>, your turn: Aria, 30/34 HP",
        "⚔️ Aria hits Giant rat 1: 7 damage",
        "*One step, one flash of steel.*",
        "💀 Giant rat 1 is down!",
        "Longsword · Attack 10 / 67 ✓ (Strength 62, Fencing +5) "
        "· Damage 1d8 [1] + Strength 6 · +3 XP",
        "⚔️ Giant rat 2 hits Aria: 4 damage",
        "Aria: 30/34 HP",
        "Bite · the armour gives way (100 / 15)",
    ]
    for message in (table.latest, *table.trackers()):
        assert "30" in message.attachments[0].description
    assert [message.id for message in table.channel.pinned_messages()] == [table.trackers()[0].id]

    await table.press(table.one, "Attack")  # one foe left, so one tap
    assert says(table.told, "summary-winner", side=like("side-heroes"))
    assert table.pinged() == {table.gm.id}
    confirmation = await table.press(table.gm, "End the fight")
    await table.press(table.gm, "End the fight", confirmation.response)
    assert says(table.told, "summary-winner", side=like("side-heroes"), rounds=2)
    assert f"Aria · {hp(30, 34)} · {phrase('summary-xp', xp=8)}" in table.told
    assert labels(table.latest) == [phrase("button-export-fight")]
    assert table.channel.pinned_messages() == []
    assert_refused(await table.slash(table.one, "pass"), "no-fight")
    assert says(await table.slash(table.two, "init start"), "told-opened")


async def test_a_french_fight_reads_in_french(french_table):
    table = french_table
    await table.set_up("Aria", "Séléné", foes=[("Gobelin", 2)])
    table.dice.load(save=[90, 90], damage=[1, 1, 2])
    await table.slash(table.two, "use", ability="boule", target="gob 1, gob 2")
    assert says(
        table.told,
        "told-spell",
        language="fr",
        name="Séléné",
        ability="Boule de feu",
        targets="Gobelin 1, Gobelin 2",
    )
    result = await table.slash(table.one, "attack", target="gobelin 2", aim="hand", rp="En garde")
    assert said(result).splitlines() == [
        f"<@{table.gm.id}>, à toi : Gobelin 1, blessures légères",
        "⚔️ Aria touche Gobelin 2 : 7 dégâts à la main",
        "💬 *En garde*",
        "🔸 Gobelin 2 : Maladresse (1 tour).",
        "Gobelin 2 : blessures graves",
        "Épée longue · vise la main · Attaque 10 / 67 ✓ (Force 62, Escrime +5)"
        " · Dégâts 1d8 [1] + Force 6",
    ]
    assert labels(table.latest) == [
        "Esquiver",
        "Encaisser",
        "Utiliser",
        "Plus…",
        "Rattrapage",
        "Détails",
        "MJ",
        "MJ : coup visé sur Gobelin 2",
    ]


async def test_private_answers_use_the_readers_language_and_public_ones_the_servers(table):
    table.readers[table.one.id] = "fr"
    await table.set_up()
    assert_refused(
        await table.slash(table.one, "attack", target="dragon"),
        "unknown-fighter",
        language="fr",
        name="dragon",
    )
    assert says(await table.open_picker(table.one, "Attaquer"), "pick-target", language="fr")
    await table.slash(table.one, "pass")
    assert says(table.told, "told-pass", name="Aria")


async def test_ending_early_asks_first_and_can_be_cancelled(table):
    await table.set_up()
    asked = await table.slash(table.gm, "init end")
    assert says(asked, "confirm-end-early")
    await table.press(table.gm, "Cancel", asked.response)
    assert await table.row()
    old_turn = table.latest
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)
    assert await table.row() is None
    assert says(table.told, "summary-undecided", rounds=1)
    assert says(table.trackers()[0], "stage-closed")
    await table.set_up()
    assert_refused(await table.press(table.one, "Dodge", old_turn), "fight-over")
