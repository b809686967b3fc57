from tests.support.table import labels, refusal, said, shown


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
    assert "Order: Aria, Giant rat 1, Giant rat 2" in table.told
    assert table.pinged() == {table.one.id}
    assert labels(table.latest) == [
        "Attack",
        "Dodge",
        "Brace",
        "Use",
        "More…",
        "Since my last turn",
    ]

    before = len(table.story())
    targets = await table.press(table.one, "Attack")
    await table.press(table.one, "Giant rat 1", targets.response)
    assert len(table.story()) == before + 1
    assert table.told.splitlines()[:3] == [
        "⚔️ Aria attacks Giant rat 1 (Longsword)",
        "Attack 10 / 67 ✔ (Strength 62, Fencing +5)",
        "💀 7 damage to the torso (1d8 [1] + 6) → Giant rat 1: down",
    ]
    assert "Giant rat 2 attacks Aria" in table.told
    assert f"Round 2 · your turn, <@{table.one.id}>: Aria (30/34 HP)" in table.told
    assert "▶ Aria ▰▰▰▰▰▰▰▱ 30/34 HP" in table.tracker
    assert [message.id for message in table.channel.pinned_messages()] == [table.trackers()[0].id]

    await table.press(table.one, "Attack")  # one foe left, so one tap
    assert "Victory: Heroes" in table.told
    assert table.pinged() == {table.gm.id}
    confirmation = await table.press(table.gm, "End the fight")
    await table.press(table.gm, "End the fight", confirmation.response)
    assert "Victory: Heroes, in 2 rounds." in table.told
    assert "Aria · 30/34 HP · +8 XP" in table.told
    assert labels(table.latest) == ["📜 Export the story"]
    assert table.channel.pinned_messages() == []
    assert "There is no fight" in refusal(await table.slash(table.one, "pass"))
    assert "open" in said(await table.slash(table.two, "init start"))


async def test_a_french_fight_reads_in_french(french_table):
    table = french_table
    await table.set_up("Aria", "Séléné", foes=[("Gobelin", 2)])
    await table.slash(table.two, "use", ability="boule", target="gob 1, gob 2")
    assert "Séléné lance Boule de feu sur Gobelin 1, Gobelin 2" in table.told
    result = await table.slash(table.one, "attack", target="gobelin 2", aim="hand", rp="En garde")
    assert said(result).splitlines() == [
        "💬 *En garde*",
        "⚔️ Aria attaque Gobelin 2 (Épée longue, vise la main)",
        "Attaque 10 / 67 ✔ (Force 62, Escrime +5) · Visée ✔ · l'armure cède",
        "💥 7 dégâts à la main (1d8 [1] + 6) → Gobelin 2 : blessures graves",
        f"── Round 1 · à toi, <@{table.gm.id}> : Gobelin 1 (blessures légères) · ensuite Gobelin 2",
    ]
    assert labels(table.latest) == [
        "Attaquer",
        "Esquiver",
        "Encaisser",
        "Utiliser",
        "Plus…",
        "Depuis mon dernier tour",
        "MJ : coup visé sur Gobelin 2",
    ]


async def test_private_answers_use_the_readers_language_and_public_ones_the_servers(table):
    table.readers[table.one.id] = "fr"
    await table.set_up()
    assert "Personne ici" in refusal(await table.slash(table.one, "attack", target="dragon"))
    assert "Quelle cible" in said(await table.press(table.one, "Attack"))
    await table.slash(table.one, "pass")
    assert "Aria passes" in table.told


async def test_ending_early_asks_first_and_can_be_cancelled(table):
    await table.set_up()
    asked = await table.slash(table.gm, "init end")
    assert "not decided" in said(asked)
    await table.press(table.gm, "Cancel", asked.response)
    assert await table.row()
    old_turn = table.latest
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)
    assert await table.row() is None
    assert "No winner after 1 round" in table.told
    assert "over" in shown(table.trackers()[0].content)
    await table.set_up()
    assert "That fight is over" in refusal(await table.press(table.one, "Dodge", old_turn))
