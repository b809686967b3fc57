"""A request, from the player's edit to the GM's answer."""

from bot.sheets.history.holding import MOST_WAITING
from bot.storage.sheets import pictures
from tests.support import simulator
from tests.support.approval import (
    approve,
    every_character,
    history,
    notices,
    review,
    under_approval,
    waiting,
)
from tests.support.campaign import Editor, fill, form_of, kept, make, press_verb, set_field
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import markup, said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import now
from tests.support.portraits import colour_shown, is_near, upload
from tests.support.table import controls, labels

RED = (200, 30, 30)


def button(result, verb):
    return next(c["custom_id"] for c in controls(result.response) if f":{verb}:" in c["custom_id"])


def roles_pinged(table):
    stored = table.env.backend.messages[table.channel.id].values()
    return [role for message in stored for role in message.ping_role_ids]


async def test_edits_gather_into_one_request_that_a_gm_approves_as_shown(table):
    await make(table, table.one, "Mira")
    role, before = await under_approval(table), await every_character(table)
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.send("Characteristics", dexterity=200)
    assert says(editor.text, "request-in-editor")
    assert form_of(await editor.press("Characteristics"))["dexterity"] == "200"
    stale = await review(table)
    await editor.pick("Weapons")
    await editor.send("Add", name="Sword", kind=["one_handed"], damage="1d8")
    await editor.send("Add an effect", name="Burn", turns=2, damage="1d4")
    await editor.press("Back", "Back", "Back", "Done")
    assert says(editor.text, "request-waits")
    assert await every_character(table) == before
    (notice,) = notices(table)
    assert (len(await waiting(table)), roles_pinged(table)) == (1, [role.id])
    assert not any(word in said(notice) for word in ("Dexterity", "Mira", "Sword"))
    assert_refused(await review(table, table.two), "not-your-request")
    assert "Approve" not in labels((await review(table, table.one)).response)

    again = await press_verb(table.gm, stale, "request-approve")
    assert says(again, "request-changed")
    assert "Dexterity 40 → 200" in said(again)
    assert "Burn" in said(again)
    approval = button(again, "request-approve")
    forged = await simulator.forge_press(table.one, table.channel, approval)
    assert_refused(forged, "needs-gm-role")
    assert await every_character(table) == before

    other = await review(table, table.manager)
    await table.restart()
    assert says(await table.gm.click(again.response, custom_id=approval), "request-applied")
    assert says(await press_verb(table.manager, other, "request-approve"), "request-settled")
    sheet = (await kept(table, "Mira")).sheet
    assert (sheet.dexterity, sheet.weapons[0].effect.name) == (200, "Burn")
    _, change = await history(table)
    assert (change.status, change.author_id) == ("applied", table.one.id)
    assert change.decider_id == table.gm.id
    assert (notices(table), table.pinged(), len(table.messages())) == ([], {table.one.id}, 2)


async def test_counts_are_added_once_to_the_sheet_as_it_has_become(table):
    await make(table, table.one, "Mira")
    await under_approval(table)
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.send("XP and wounds", xp=100)
    first, second = await review(table), await review(table, table.manager)

    async def as_the_gm(label, **answers):
        (same,) = (c["custom_id"] for c in controls(editor.message) if c.get("label") == label)
        await fill(table.gm, await simulator.forge_press(table.gm, table.channel, same), **answers)

    await as_the_gm("XP and wounds", xp=7)
    for gm, shown in ((table.gm, first), (table.manager, second)):
        assert "XP 7 → 107" in said(await press_verb(gm, shown, "request-approve"))
    async with simulator.at_once(table.env):
        await press_verb(table.gm, first, "request-approve")
        await press_verb(table.manager, second, "request-approve")
    assert (await kept(table, "Mira")).xp == 107

    await editor.send("Characteristics", strength=90)
    await as_the_gm("Characteristics", strength=60)
    conflict = await review(table)
    assert says(conflict, "request-obstacle")
    await simulator.forge_press(table.gm, table.channel, button(conflict, "request-approve"))
    assert (await kept(table, "Mira")).sheet.strength == 60


async def test_a_request_is_refused_withdrawn_or_edited_away(french_table):
    table = french_table
    await make(table, table.one, "Mira")
    desk = table.guild.create_text_channel("demandes")
    await under_approval(table, channel_=desk)
    before = await every_character(table)
    await set_field(table, table.one, "Mira", hp=999)
    assert not notices(table)
    form = await press_verb(table.gm, await review(table, channel=desk), "request-refuse")
    assert says(
        await fill(table.gm, form, reason="Trop **fort** @everyone"), "request-refused", "fr"
    )
    assert "Trop **fort** @everyone" in table.told
    assert table.pinged() == {table.one.id}

    await set_field(table, table.one, "Mira", hp=21)
    shown = await review(table, channel=desk)
    sheet = await table.slash(table.one, "sheet show")
    assert says(sheet, "request-on-sheet", "fr")
    own = await press_verb(table.one, sheet, "request")
    withdrawal = button(own, "request-withdraw")
    for other in (table.two, table.gm):
        forged = await simulator.forge_press(other, table.channel, withdrawal)
        assert_refused(forged, "not-your-request", "fr")
    await press_verb(table.one, own, "request-withdraw")
    assert says(await press_verb(table.gm, shown, "request-approve"), "request-settled", "fr")

    await set_field(table, table.one, "Mira", hp=22)
    assert "<@&" not in markup(notices(table, desk)[0])  # the GMs have just been pinged
    assert not says(await set_field(table, table.one, "Mira", hp=20), "request-in-editor", "fr")
    statuses = [change.status for change in await history(table)]
    assert statuses == ["applied", "refused", "withdrawn", "withdrawn"]
    assert (await every_character(table), notices(table, desk)) == (before, [])


async def test_every_way_to_change_a_sheet_waits_and_repeats_do_not_pile_up(table, inline_work):
    for name in ("Rex", "Kit", "Mira"):
        editor = Editor(table, table.one, await make(table, table.one, name))
    await editor.send("XP and wounds", hp_left=3)
    await under_approval(table)
    before = await every_character(table)

    async def paste(text, label):
        preview = await fill(table.one, await table.slash(table.one, "sheet import"), text=text)
        return await table.press(table.one, label, preview.response)

    async def create():
        form = await table.slash(table.one, "sheet create")
        preview = await fill(table.one, form, name="Titan", numbers="HP 900")
        return await press_verb(table.one, preview, "import")

    async def upload_file():
        file = ("sheets.csv", b"name,hp\nOne,90\nTwo,90\n")
        preview = await table.slash(table.one, "sheet import", file=file)
        return await press_verb(table.one, preview, "import")

    routes = [
        lambda: table.slash(table.one, "sheet rest"),
        lambda: table.slash(table.one, "sheet copy", character="Mira"),
        lambda: table.slash(table.one, "sheet companion", character="Rex", master="Mira"),
        lambda: table.slash(table.one, "sheet use", character="Borin"),
        lambda: table.slash(table.one, "sheet edit", portrait=upload(RED)),
        lambda: paste("Kit\nHP 500", "Save and replace"),
        create,
        upload_file,
    ]
    for count, route in enumerate(routes, 1):
        for _ in range(2 if count <= 4 else 1):
            answer = await route()
            assert says(answer, "request-waits"), said(answer)
            assert "Withdraw" in labels(answer.response)
        assert len(await waiting(table)) == len(notices(table)) == count
    assert len(roles_pinged(table)) == 1

    triggers = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await triggers.pick(phrase("triggers-title"))
    await triggers.send(phrase("triggers-write"), text="below 50%: regains 99 HP")
    await triggers.press(phrase("triggers-save"))
    assert says(triggers.text, "request-in-editor")
    assert not says(triggers.text, "triggers-saved")
    assert says(await table.slash(table.one, "sheet edit", character="Aria"), "request-hero-first")
    assert says(await table.slash(table.one, "sheet show", character="titan"), "request-waits")
    await pictures.drop_unused(table.database, table.guild.id, now(table))
    assert says(await set_field(table, table.one, "Titan", hp=40), "request-in-editor")
    assert (len(await waiting(table)), await every_character(table)) == (len(routes), before)

    for number in range(len(routes), MOST_WAITING + 1):
        last = await table.slash(table.one, "sheet copy", character="Rex", new_name=f"R{number}")
    assert_refused(last, "too-many-requests")

    # Deleting waits for nobody, and takes the character's requests with it.
    asked = await table.slash(table.one, "sheet delete", character="Kit")
    await press_verb(table.one, asked, "sheet_deleted")
    assert len(await waiting(table)) == MOST_WAITING - 1
    assert says(await paste("Kit\nHP 500", "Save"), "request-waits")
    assert await kept(table, "Kit") is None

    shown = await table.slash(table.gm, "party show")
    for _ in range(5):  # from the oldest, as far as the portrait
        shown = await press_verb(table.gm, shown, "request")
        shown = await press_verb(table.gm, shown, "request-approve")
    mira = await kept(table, "Mira")
    assert (mira.wounds, len(mira.sheet.triggers)) == (0, 1)
    assert (await kept(table, "Rex")).master_id == mira.id
    shown = await table.slash(table.one, "sheet show", character="Mira")
    assert is_near(await colour_shown(shown), RED)


async def test_an_edited_hero_does_not_pass_for_the_ready_made_one(table):
    await under_approval(table)
    offer = await table.slash(table.one, "sheet edit", character="Aria")
    assert not await history(table)
    editor = Editor(table, table.one, await press_verb(table.one, offer, "own_copy"))
    assert says(notices(table)[0], "request-about-hero")
    await editor.send("Characteristics", dexterity=200)
    await table.slash(table.one, "sheet use", character="Aria")
    assert not says(await review(table), "request-about-hero")
    await approve(table)
    aria = await kept(table, "Aria")
    assert (aria.sheet.dexterity, aria.active, len(await history(table))) == (200, True, 1)


async def test_the_setting_and_what_it_leaves_waiting(table):
    assert says(await table.slash(table.one, "config show"), "config-approval-free")
    approval = {"changes": "approved"}
    assert_refused(await table.slash(table.one, "config approval", **approval), "managers-only")
    chosen = await table.slash(table.manager, "config approval", **approval)
    assert says(chosen, "config-approval-no-role")
    table.env.bot.services.servers.forget()
    assert says(await table.slash(table.one, "config show"), "config-approval-managers")
    await make(table, table.manager, "Odo")
    assert await kept(table, "Odo")

    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert says(await table.slash(table.one, "sheet use", character="Aria"), "request-gms-not-told")
    await set_field(table, table.manager, "Odo", hp=21)
    assert says(await table.slash(table.manager, "party show"), "requests-waiting", count=1)
    listed = await table.slash(table.manager, "party history")
    assert said(listed).index("Aria") < said(listed).index("Odo")
    assert "Approve" in labels((await press_verb(table.manager, listed, "request")).response)
    asked = await table.slash(table.manager, "config reset")
    reset = await table.press(table.manager, "Every setting", asked.response)
    assert says(reset, "config-requests-left", count=1)
    assert await kept(table, "Aria") is None
    await press_verb(
        table.manager, await press_verb(table.manager, reset, "request"), "request-approve"
    )
    assert await kept(table, "Aria")
