import pytest

from bot.sheets import ready_made
from bot.sheets.importing.limits import FILE_BYTES
from rules.model.sheet import names_of
from tests.support import simulator
from tests.support.campaign import Editor, end_fight, fill, kept, make, offered
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels


async def monster(table, actor, name, hp=137):
    return await make(table, actor, name, hp, "bestiary create")


async def suggested(table, actor, typed, command="bestiary show", option="monster"):
    return [choice["value"] for choice in await table.suggest(actor, command, option, typed)]


async def test_with_no_gm_role_each_member_has_only_their_own_entries(table):
    editor = await monster(table, table.gm, "Liche")
    assert await suggested(table, table.gm, "lic") == ["Liche"]
    assert await suggested(table, table.manager, "lic") == ["Liche"]
    assert await suggested(table, table.one, "lic") == []
    assert "Liche" not in said(await table.slash(table.one, "bestiary list"))
    assert_refused(
        await table.slash(table.one, "bestiary show", monster="Liche"),
        "unknown-entry",
        name="Liche",
    )
    assert_refused(
        await table.slash(table.one, "bestiary show", monster="#1"), "unknown-entry", name="#1"
    )
    assert_refused(await table.slash(table.one, "bestiary export"), "nothing-to-export")
    for control in controls(editor.response):
        assert_refused(
            await simulator.forge_press(table.one, table.channel, control["custom_id"]),
            "sheet-gone",
        )
    await monster(table, table.one, "Liche", 5)
    shown = [
        said(await table.slash(table.manager, "bestiary show", monster=value))
        for value in await suggested(table, table.manager, "lic")
    ]
    assert sorted("137" in text for text in shown) == [False, True]


async def test_with_a_gm_role_its_members_share_the_bestiary(table):
    role = table.guild.create_role("GM")
    first, second = (
        table.guild.add_member(table.env.create_user(name), roles=[role]) for name in "ab"
    )
    await table.env.settle()
    await table.slash(table.manager, "config gm_role", role=role)
    await monster(table, first, "Liche")
    assert "137" in said(await table.slash(second, "bestiary show", monster="liche"))
    assert await suggested(table, table.one, "") == []
    for command in ("list", "create", "import", "export", "encounters"):
        assert_refused(await table.slash(table.one, f"bestiary {command}"), "needs-gm-role")


async def test_built_in_sheets_are_closed_to_someone_who_is_playing(table):
    await table.set_up()
    for command in ("show", "edit", "copy", "export"):
        refused = await table.slash(table.one, f"bestiary {command}", monster="Goblin")
        assert_refused(refused, "built-in-while-playing")
    assert await suggested(table, table.one, "", "init add", "name") == []
    assert "15/15" in said(await table.slash(table.gm, "bestiary show", monster="gobelin"))
    await end_fight(table)
    for member in (table.one, table.gm):
        refused = await table.slash(member, "bestiary show", monster="Goblin")
        assert_refused(refused, "built-in-for-gms")
    listing = await table.slash(table.one, "bestiary list")
    assert says(listing, "refused-built-in-for-gms")
    assert "Goblin" not in said(listing)
    assert await suggested(table, table.one, "gob") == []
    assert "15/15" in said(await table.slash(table.manager, "bestiary show", monster="Goblin"))


async def test_a_player_does_not_reach_built_in_monsters_by_opening_a_fight(table):
    await table.set_up()
    await monster(table, table.one, "Liche")
    aside = table.guild.create_text_channel("aside")
    await table.slash(table.one, "init start", channel=aside)
    for command, options in (
        ("init add", {"name": "Goblin"}),
        ("init add", {"name": "Goblin", "hp": 1}),
        ("init encounter", {"name": next(iter(ready_made.encounters("en").values())).name}),
        ("forecast", {"monster": "Goblin"}),
        ("bestiary show", {"monster": "Goblin"}),
    ):
        refused = await table.slash(table.one, command, channel=aside, **options)
        assert_refused(refused, "built-in-while-playing")
    picker = (await table.press(table.one, "Add foes", table.story(aside)[-1])).response
    assert offered(picker) == ["Liche"]
    menu = next(control["custom_id"] for control in controls(picker) if "options" in control)
    refused = await simulator.forge_press(table.one, aside, menu, ["goblin"])
    assert_refused(refused, "built-in-while-playing")
    await table.choose(table.one, picker, "Liche")
    await end_fight(table)
    await table.slash(table.one, "init add", channel=aside, name="Goblin")
    assert names_of((await table.fight(aside)).fighters) == ("Liche", "Goblin")


async def test_entries_are_added_by_command_and_by_button_and_hide_built_in_ones(table):
    await table.slash(table.gm, "init start")
    opened = await table.slash(table.gm, "bestiary edit", monster="Goblin")
    await Editor(table, table.gm, opened).send("General", hp=99)
    await monster(table, table.gm, "Cœur d'Ébène")
    await table.slash(table.gm, "init add", name="gob")
    await table.slash(table.gm, "init add", name="coeur")
    await table.choose(table.gm, (await table.press(table.gm, "Add foes")).response, "Cœur d'Ébène")
    fighters = (await table.fight()).fighters
    assert [(f.hp, f.secret) for f in fighters] == [(99, True), (137, True), (137, True)]


async def test_a_line_up_is_saved_and_added_in_one_step(table):
    foes = [("Wolf", 3), ("Assassin", {"hidden": True, "hp": 50, "auto": True})]
    await table.set_up(foes=foes, begin=False)
    before = (await table.fight()).fighters[1:]
    assert_refused(await table.slash(table.one, "bestiary save_encounter", name="Mine"), "gm-only")
    saved = await table.slash(table.gm, "bestiary save_encounter", name="Night")
    assert "Wolf ×3, Assassin ×1" in said(saved)
    await end_fight(table)
    assert "Night" not in said(await table.slash(table.one, "bestiary encounters"))
    await table.slash(table.gm, "init start")
    assert (await table.slash(table.gm, "init encounter", name="night")).response.ephemeral
    assert (await table.fight()).fighters == before
    assert "Assassin" not in said(table.messages())
    listing = (await table.slash(table.gm, "bestiary encounters")).response
    await table.choose(table.gm, listing, "Night")
    for _ in range(2):
        await table.press(table.gm, "Delete", listing)
    assert "Night" not in offered(listing)


async def test_every_ready_made_encounter_can_be_added(french_table):
    table = french_table
    await table.slash(table.gm, "init start")
    picker = (await table.press(table.gm, "Ajouter des ennemis")).response
    encounters = ready_made.encounters("fr").values()
    for encounter in encounters:
        await table.choose(table.gm, picker, encounter.name)
    names = names_of((await table.fight()).fighters)
    assert len(names) == sum(pack.count for each in encounters for pack in each.packs)
    assert "Rat géant 4" in names


async def test_a_full_bestiary_is_imported_searched_and_capped(table):
    rows = "Nom;PV\n" + "\n".join(f"Élan {n};{n + 1}" for n in range(2000))
    preview = await table.slash(table.gm, "bestiary import", file=("a.csv", rows.encode("cp1252")))
    assert await kept(table, "Élan 7") is None
    await table.restart()
    await table.press(table.gm, "2/", preview.response)
    save = controls(preview.response)[0]["custom_id"]
    await table.press(table.gm, "Save", preview.response)
    assert_refused(await simulator.forge_press(table.gm, table.channel, save), "import-gone")
    assert (await suggested(table, table.gm, "elan 199"))[0] == "Élan 199"
    assert_refused(await monster(table, table.two, "One more"), "bestiary-full", limit=2000)
    await table.slash(table.gm, "init start")
    assert "2/80 ▶" in labels((await table.press(table.gm, "Add foes")).response)


async def test_an_export_imports_back_unchanged(table):
    table.gm = table.manager  # who may read the built-in monsters outside a fight
    await table.slash(table.gm, "bestiary copy", monster="Young dragon", new_name="=Smaug")
    original = (await kept(table, "=Smaug")).sheet
    for form, actor in [("json", table.one), ("csv", table.two), ("xlsx", table.stranger)]:
        (file,) = (await table.slash(table.gm, "bestiary export", format=form)).response.attachments
        asked = await table.slash(actor, "sheet import", file=(file.filename, await file.read()))
        await table.press(actor, "Save", asked.response)
        assert (await kept(table, "=Smaug", actor)).sheet == original
    assert_refused(
        await table.slash(table.gm, "sheet import", file=("a", b"%PDF-1")), "import-unknown-format"
    )


@pytest.mark.parametrize(
    ("button", "expected"),
    [("Save and replace", [5, 6, None]), ("Keep both", [137, 5, 6]), ("Cancel", [137, None, None])],
)
async def test_the_preview_names_bad_rows_and_clashes(table, button, expected):
    await monster(table, table.gm, "Imp")
    rows = "name,hp\nImp,5\nImp,6\nOgre,many"
    preview = await fill(table.gm, await table.slash(table.gm, "bestiary import"), text=rows)
    line, column = phrase("import-line", line=4), phrase("import-column", column="B")
    assert f"Ogre, {line}, {column}" in said(preview)
    assert says(preview, "import-clashes", names="Imp")
    await table.press(table.gm, button, preview.response)
    found = [await kept(table, name) for name in ("Imp", "Imp 2", "Imp 3")]
    assert [record and record.sheet.hp for record in found] == expected


async def test_a_large_file_is_refused_before_it_is_fetched(table, monkeypatch):
    monkeypatch.setattr(table.env.bot.http, "get_from_cdn", None)
    refused = await table.slash(table.gm, "sheet import", file=("a.csv", b"x" * (FILE_BYTES + 1)))
    assert_refused(refused, "import-too-large", limit=1)
