"""`/roll` on a skill, opposed tests, `/gm test` on skills, and `/party test`."""

import pytest

from bot.storage.sheets import called_tests, sheets
from bot.storage.sheets.sheets import Packed
from rules.gm.commands import Add, Entrant, GiveEffect, SetGmModifiers
from rules.model.sheet import Effect, Sheet
from tests.support import databases, simulator
from tests.support.campaign import fill, offered
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.table import labels

YSOLDE = Sheet(name="Ysolde", hp=20, agility=62, skills={"Discrétion": 65, "Diplomatie": 31})
MALO = Sheet(name="Malo", hp=20, agility=47, skills={"Écoute": 73, "discretion": 38})
NOUR = Sheet(name="Nour", hp=20, agility=54)


async def give(table, **by_member):
    async with table.database.write() as connection:
        for member, sheet in by_member.items():
            owner = {"guild_id": table.guild.id, "owner_id": getattr(table, member).id}
            await sheets.add(
                connection, [Packed.of(sheet)], **owner, shelf="characters", active=True
            )


@pytest.fixture
async def party(french_table):
    await give(french_table, one=YSOLDE, two=MALO, stranger=NOUR)
    return french_table


def refused(result, reason, **details):
    return assert_refused(result, reason, "fr", **details)


async def suggested(table, actor, command, option, typed="", **filled):
    return [c["name"] for c in await table.suggest(actor, command, option, typed, **filled)]


async def test_a_player_rolls_a_skill_or_a_characteristic_as_they_type_it(party):
    await party.slash(party.manager, "config house", rule="critical_success", value="10")
    for typed, face, outcome, numbers in (
        ("Discrétion -10", 55, "success", "55 / 55 (Discrétion 65, modificateur −10)"),
        ("discretion − 10%", 56, "failure", "56 / 55"),
        ("jet de disc +5 -20 # le garde", 10, "critical_success", "10 / 50"),
        ("Agilité", 62, "success", "62 / 62 (Agilité 62)"),
        ("agi+50", 96, "critical_failure", "96 / 112"),
        ("strength", 41, "failure", "41 / 40 (Force 40)"),
    ):
        party.dice.load(test=[face])
        answer = await party.slash(party.one, "roll", dice=typed)
        assert says(answer, f"test-{outcome}", "fr", name="Ysolde"), typed
        assert numbers in said(answer)
        assert not answer.response.ephemeral
    assert (await party.slash(party.one, "roll", dice="agi", secret=True)).response.ephemeral

    for options, reason, details in (
        ({"dice": "Nage"}, "unknown-skill", {"known": "Diplomatie, Discrétion"}),
        ({"dice": "Discrétion 10"}, "unknown-skill", {}),
        ({"dice": "di"}, "ambiguous", {"candidates": "Diplomatie, Discrétion"}),
        ({"dice": "agi+5000"}, "test-modifier", {}),
        ({"dice": "Agilité 1d20"}, "dice-word", {}),
        ({"dice": "2d6", "character": "Ysolde"}, "test-needs-skill", {}),
        ({"dice": "agi", "character": "Malo"}, "test-not-yours", {}),
        ({"dice": "agi", "against": "Ysolde"}, "opposes-itself", {}),
        ({"dice": "agi", "against": "Malo", "secret": True}, "test-secret-challenge", {}),
    ):
        refused(await party.slash(party.one, "roll", **options), reason, **details)
    refused(await party.slash(party.gm, "roll", dice="agi"), "no-character")

    (label,) = await suggested(party, party.one, "roll", "dice", "disc -10")
    assert label.startswith("Discrétion -10 · 55")
    assert "/ 55" in said(await party.slash(party.one, "roll", dice=label))
    assert await suggested(party, party.one, "roll", "dice", "2d6") == ["2d6"]
    for option, filled in (("dice", {"character": "Malo"}), ("against_on", {"against": "Malo"})):
        names = " ".join(await suggested(party, party.one, "roll", option, **filled))
        assert "Agilité" in names
        assert "Écoute" not in names
        assert "47" not in names


async def test_another_player_is_asked_before_an_opposed_test(party):
    party.dice.load(test=[30, 45])
    sent = await party.slash(party.one, "roll", dice="Diplomatie +10", against="Malo")
    invitation = sent.response
    assert party.pinged(invitation) == {party.two.id}
    assert list(party.dice.queued["test"]) == [30, 45]
    await party.restart()
    for actor, label in ((party.one, "Lancer"), (party.stranger, "Refuser"), (party.gm, "Autre")):
        refused(await party.press(actor, label, invitation), "test-not-challenged")

    picker = (await party.press(party.two, "Lancer", invitation)).response
    assert picker.ephemeral
    assert says(picker, "challenge-lacking", "fr", skill="Diplomatie")
    second = (await party.press(party.two, "Autre", invitation)).response
    await party.choose(party.two, picker, "Écoute")
    assert says(party.told, "told-opposed-lost", "fr", name="Ysolde", other="Malo")
    assert "30 / 41" in party.told
    assert "45 / 73" in party.told
    assert "jet d'Écoute" in party.told
    assert party.pinged() == {party.one.id}
    assert labels(party.story()[0]) == []
    refused(await party.choose(party.two, second, "Force"), "test-closed")
    assert len(party.story()) == 2

    again = await party.slash(party.one, "roll", dice="agi", against=f"<@{party.two.id}>")
    await party.press(party.two, "Refuser", again.response)
    assert says(party.told, "challenge-declined", "fr")
    assert "47" not in party.told


async def test_a_gm_rolls_for_anyone_and_the_channel_reads_no_number(party):
    party.dice.load(test=[60, 33])
    asked = {"target": "Ysolde", "characteristic": "discretion", "against": "Malo"}
    refused(await party.slash(party.gm, "gm test", **asked), "no-gm-role")
    answer = await party.slash(party.manager, "gm test", **asked)
    assert says(party.told, "told-opposed-won", "fr", name="Ysolde", other="Malo")
    assert not any(map(str.isdigit, party.told))
    assert "60 / 65" in said(answer.followups)
    assert "33 / 38" in said(answer.followups)

    lacks = await party.slash(party.manager, "gm test", **asked | {"against": "Nour"})
    refused(lacks, "opponent-lacks-skill", name="Nour")
    everyone = await party.slash(
        party.manager, "gm test", target="tous", characteristic="Discrétion", secret=True
    )
    assert says(everyone, "call-lacking", "fr", name="Nour")
    assert "10 / 38" in said(everyone)
    assert len(party.story()) == 1
    named = await party.slash(party.manager, "roll", dice="écoute", character="Malo")
    assert "73" not in party.told
    assert "10 / 73" in said(named.followups)


async def test_in_a_fight_skills_take_effects_and_secret_sheets_stay_secret(party):
    await party.set_up("Ysolde", "Malo", foes=[("Gobelin", 1)])
    spy = Sheet(name="Espion", hp=9, skills={"Vigilance": 77})
    shadow = spy.model_copy(update={"name": "Ombre"})
    await party.gm_plays(
        Add(fighter=Entrant(side="foes", sheet=spy, secret=True)),
        Add(fighter=Entrant(side="foes", sheet=shadow, hidden=True)),
        GiveEffect(target="Ysolde", effect=Effect(name="Ivre", modifiers={"tests": -20})),
        SetGmModifiers(target="Ysolde", modifier=7),
    )
    assert "10 / 45" in said(await party.slash(party.one, "roll", dice="Discrétion"))
    for name, reason in (("Espion", "test-against-the-gm"), ("Ombre", "no-such-character")):
        refused(await party.slash(party.one, "roll", dice="agi", against=name), reason)
    assert "Ombre" not in await suggested(party, party.one, "roll", "against")
    assert "Vigilance" not in await suggested(party, party.one, "gm test", "characteristic")
    hidden = await party.slash(party.gm, "roll", dice="Vigilance", character="Ombre")
    assert hidden.response.ephemeral

    opposed = {"against": "Espion", "against_on": "vigi"}
    await party.slash(party.gm, "roll", dice="Discrétion", character="Ysolde", **opposed)
    assert "10 / 45" in party.told
    assert "77" not in party.told
    party.dice.load(test=[50, 60])
    accepted(await party.slash(party.gm, "gm test", target="Yso", characteristic="disc", **opposed))
    assert says(party.told, "told-opposed-lost", "fr", name="Ysolde")
    assert "50 / 52" in party.told
    assert "77" not in party.told
    unknown = await party.slash(party.gm, "gm test", target="Malo", characteristic="Nage")
    refused(unknown, "unknown-skill", known="discretion, Écoute")
    group = await party.slash(party.gm, "gm test", target="joueurs", characteristic="Écoute")
    assert says(group, "group-left-out", "fr", names="Ysolde")

    panel = (await party.slash(party.gm, "gm ruling", fighter="Malo")).response
    assert "Écoute" in offered(panel)
    assert "10 / 73" in said(await party.choose(party.gm, panel, "Écoute"))
    form = await party.press(party.gm, "Jet opposé", party.messages(viewer=party.gm)[-2])
    answers = {"characteristic": ["Écoute"], "against": ["Ysolde"], "against-on": ["Diplomatie"]}
    accepted(await fill(party.gm, form, **answers))
    assert "10 / 11" in party.told


async def test_a_party_test_is_redrawn_at_each_press_and_summed_up_after_the_last(party):
    role = party.guild.create_role("Éclaireurs")
    scout = party.guild.add_member(party.env.create_user("scout"), roles=[role])
    party.scout = scout
    await give(party, scout=MALO.model_copy(update={"name": "Elio"}))
    players = f"Ysolde, <@&{role.id}> <@{party.stranger.id}>"
    unknown = await party.slash(party.manager, "party test", skill="Nage", players=players)
    refused(unknown, "test-nobody-has-skill")
    call = await party.slash(party.manager, "party test", skill="disc -5", players=players)
    assert party.pinged() == {party.one.id, scout.id, party.stranger.id}
    party.dice.load(test=[20, 33])
    assert "20 / 60" in said(await party.press(party.one, "Lancer", call.response))
    assert "20 / 60" in party.told
    assert says(party.told, "call-line-awaited", "fr", name="Elio")
    refused(await party.press(party.one, "Lancer", party.latest), "test-already-rolled")
    refused(await party.press(party.gm, "Lancer", party.latest), "test-not-asked")
    refused(await party.press(party.one, "MJ : clore", party.latest), "test-not-in-charge")
    assert says(await party.press(party.stranger, "Lancer", party.latest), "call-lacking", "fr")
    await party.press(scout, "Lancer", party.latest)
    redrawn, summary = party.story()
    assert labels(redrawn) == []
    assert "33 / 33" in said(redrawn)
    assert says(summary, "call-tally", "fr", passed=2, count=2)
    assert says(summary, "call-best", "fr", names="Elio")
    assert says(summary, "call-unrolled", "fr", names="Nour")


async def test_a_secret_test_of_whoever_presses_is_closed_by_its_gm(table):
    await give(table, one=YSOLDE, stranger=NOUR)
    options = {"skill": "Discrétion", "fallback": "agi -20", "modifier": 5, "secret": True}
    await table.slash(table.gm, "party test", **options)
    table.dice.load(test=[71, 39])
    for player in (table.one, table.stranger):
        assert says(await table.press(player, "Roll", table.latest), "call-rolled-in-secret")
    assert_refused(await table.press(table.two, "Roll", table.latest), "no-character")
    assert_refused(await table.press(table.one, "GM: results", table.latest), "test-not-in-charge")
    results = await table.press(table.gm, "GM: close", table.latest)
    assert "71 / 70" in said(results)
    assert "39 / 39 · Agility" in said(results)
    assert says(table.told, "call-secret-summary")
    assert not {"✅", "❌", "/"} & set(said(table.story()))


async def test_the_deadline_survives_a_restart_and_an_outage(party):
    asked = {"skill": "Agilité", "players": "Ysolde et Malo"}
    by_post = await party.slash(party.manager, "party test", **asked, deadline="1h")
    await party.slash(party.gm, "party test", **asked, deadline="2h")
    await party.press(party.one, "Lancer", by_post.response)
    await party.restart()
    await party.env.advance_time(3590)
    assert len(party.story()) == 2
    party.dice.load(test=[44])
    await party.env.advance_time(20)
    assert says(party.told, "call-tally", "fr", passed=2, count=2)
    assert "10 / 62" in party.told
    assert "44 / 47" not in said(party.story())
    assert party.pinged() == {party.manager.id}
    assert "44 / 47" in said(await party.press(party.manager, "MJ : résultats", party.latest))

    # The second was called by no GM of the server, so nobody is rolled for.
    loop = party.env.bot.services.deadline_loop
    loop.disconnected(0)
    await party.env.advance_time(4000)
    await simulator.as_the_bot(party.env, _reconnect(loop))
    await party.env.advance_time(590)
    assert len(party.story()) == 3
    party.env.inject_error("POST", "/channels/*/messages", status=429, code=30046, times=1)
    await party.env.advance_time(20)
    await party.env.advance_time(70)
    assert len(party.story()) == 4
    assert says(party.told, "call-line-absent", "fr", name="Malo")
    async with party.database.read() as connection:
        assert await called_tests.earliest(connection, 9, party.database.shards, []) == []


async def test_the_deadline_resumes_with_the_database(party):
    await party.slash(party.manager, "party test", skill="Agilité", players="Malo", deadline="10s")
    async with databases.read_only(party.url, party.database):
        await party.env.advance_time(10)
    assert party.database.failures["read-only"]
    await party.env.advance_time(15)
    assert len(party.story()) == 2


async def _reconnect(loop):
    loop.connected(0)


async def test_the_largest_test_fits_and_is_summed_up_even_if_its_message_is_deleted(table):
    async with table.database.write() as connection:
        for number in range(26):
            sheet = Sheet(name=f"{number}{'*' * 38}", hp=1, skills={"_" * 40: 50})
            owner = {"guild_id": table.guild.id, "owner_id": 1000 + number}
            await sheets.add(connection, [Packed.of(sheet)], **owner, shelf="characters")
    asked = {"skill": "_" * 40, "text": "~" * 500, "deadline": "10s"}
    too_many = await table.slash(table.manager, "party test", players="all", **asked)
    assert_refused(too_many, "test-full")
    call = await table.slash(table.manager, "party test", players="all but <@1000>", **asked)
    await table.manager.delete(call.response)
    await table.env.advance_time(11)
    assert says(table.told, "call-tally", passed=25, count=25)
