"""`/gm say`, and Say on the panel."""

from bot.ui.routes import ref
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.panel import GmAtPanel


async def test_the_gm_narrates_before_during_and_after_the_fighting(table):
    await table.set_up(begin=False)
    await table.slash(table.gm, "gm say", text="Rain falls on the bridge.")
    assert "Rain falls on the bridge." in table.told
    await table.slash(table.gm, "init begin")
    await table.slash(table.gm, "gm say", text="Pay the toll!", as_="goblin 2")
    assert "Goblin 2" in table.told
    assert "Pay the toll!" in table.told
    await table.slash(table.gm, "gm damage", target="foes", amount="99")
    await (await GmAtPanel(table).open()).do("say", text="We won.", speaker=[ref("Aria")])
    assert "We won." in table.told
    assert_refused(await table.slash(table.one, "gm say", text="Me too"), "gm-only")
    assert_refused(await table.slash(table.gm, "gm say", text=" "), "blank", place="text")


async def test_a_hidden_speaker_reads_as_plain_narration(table):
    await table.set_up(foes=[("Goblin", 1), ("Lurker", {"hp": 9, "hidden": True})])
    await table.slash(table.gm, "gm say", text="Something hisses.")
    plain = table.told
    answer = await table.slash(table.gm, "gm say", text="Something hisses.", as_="Lurker")
    assert answer.response.ephemeral
    assert says(answer, "said-unseen", name="Lurker")
    assert table.told == plain
    assert "Lurker" not in said(await table.slash(table.one, "init log"))


async def test_narration_ends_no_hold_moves_no_deadline_and_is_not_undone(table):
    await table.set_up(pace="10 min")
    schedule = (await table.row()).schedule
    await table.env.advance_time(60)
    await table.slash(table.gm, "gm say", text="Time passes.")
    assert (await table.row()).schedule == schedule
    await table.slash(table.gm, "gm damage", target="Aria", amount="3")
    await table.slash(table.gm, "gm undo")
    await table.slash(table.gm, "gm say", text="Or so it seemed.")
    assert (await table.row()).held
    assert says(await table.slash(table.gm, "gm undo"), "undo-question")


async def test_erasing_a_gm_blanks_what_they_narrated(table):
    await table.set_up()
    await table.slash(table.gm, "gm say", text="My address is 4 Privet Drive.")
    question = await table.slash(table.gm, "privacy")
    asked = await table.press(table.gm, phrase("button-erase-data"), question.response)
    await table.press(table.gm, phrase("button-confirm-erase"), asked.response)
    assert "Privet" not in repr(await table.entries())
