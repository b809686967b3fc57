"""The helpers that other tests trust must say no when they should."""

from types import SimpleNamespace

import discord
import pytest

from bot.text.words import LANGUAGES
from tests.standin.world import EPHEMERAL, Channel, Guild, Interaction
from tests.support.messages import catalogue
from tests.support.messages.catalogue import containing, like, matching, phrase, says, times_said
from tests.support.messages.reading import is_refusal, markup, said
from tests.support.messages.refusals import (
    accepted,
    assert_refused,
    assert_refused_in_channel,
    reasons_for,
)

EMBED = {
    "author": {"name": "author"},
    "title": "title",
    "description": r"**bold** \_plain\_",
    "fields": [{"name": "field", "value": "value"}],
    "footer": {"text": "footer"},
}
WHOLE = "ping\nauthor\ntitle\nbold _plain_\nfield\nvalue\nfooter"


def answer(text, *, private=True):
    return SimpleNamespace(content=text, embeds=[], ephemeral=private)


async def test_a_simulated_message_is_read_with_its_embeds(table):
    channel = table.env.bot.get_partial_messageable(table.channel.id)
    await channel.send("ping", embed=discord.Embed.from_dict(EMBED))
    assert said(table.latest) == WHOLE
    assert EMBED["description"] in markup(table.latest)


def test_the_stand_ins_answers_are_read_with_their_embeds():
    channel = Channel(Guild(1, "en-US"))
    interaction = Interaction(channel, user_id=1)
    assert said(interaction) == ""
    interaction.reply = channel.post({"content": "ping", "embeds": [EMBED]})
    assert (said(interaction), is_refusal(interaction)) == (WHOLE, False)
    refusal = {"embeds": [{"description": "🚫 no"}], "flags": EPHEMERAL}
    interaction.follow_ups.append(channel.post(refusal))
    assert (said(interaction), is_refusal(interaction)) == (f"{WHOLE}\n🚫 no", True)


def test_a_message_is_found_by_its_key_its_language_and_whole_values():
    told = phrase("told-attacked", name="Aria", target="Rat 10", how="Dagger")
    assert says(told, "told-attacked", target="Rat 10", how=containing("Dagger"))
    assert says(told, "told-attacked", target=matching(r"Rat \d+"))
    assert times_said(f"{told}\n{told}", "told-attacked") == 2
    assert not says(told, "told-attacked", target="Rat 1")
    assert not says(told, "told-attacked", target=containing("Rat 1"))
    assert not says(told, "told-attacked", language="fr")
    assert not says(told, "told-grapple")
    assert not says(phrase("stage-round", round=21), "stage-round", round=2)
    assert not says(phrase("damage", amount=19), "damage", amount=9)


def test_a_variable_picks_its_variant_and_can_be_a_message():
    told = phrase("summary-winner", side=phrase("side-heroes"), rounds=2000)
    assert says(told, "summary-winner", side=like("side-heroes"), rounds=2000)
    assert not says(told, "summary-winner", side=like("side-foes"))
    assert not says(phrase("summary-undecided", rounds=0), "summary-undecided", rounds=1)


def test_a_misspelt_key_or_variable_cannot_pass_for_an_absence():
    with pytest.raises(LookupError):
        says("", "told-atacked")
    with pytest.raises(LookupError):
        says("", "told-attacked", victim="Rat")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_refusal_passes_for_another_that_reads_differently(language):
    def worded(key, number):
        names = catalogue.variables_of(catalogue.messages(language)[key], language)
        return phrase(key, language, **dict.fromkeys(names, number)).partition("\n")[0]

    for key in catalogue.messages(language):
        for number in (0, 1, 7) * key.startswith("refused-"):
            line = worded(key, number)
            found = reasons_for(line, language)
            assert key.removeprefix("refused-") in found
            assert {worded(f"refused-{reason}", number) for reason in found} == {line}


async def test_a_real_refusal_passes_only_as_itself(table):
    await table.set_up("Aria", "Borin")
    result = await table.slash(table.two, "dodge", as_="Aria")
    assert_refused(result, "not-yours", name="Aria", own="Borin")
    for reason, details in (
        ("not-their-turn", {"name": "Aria"}),
        ("invalid", {}),
        ("not-yours", {"name": "Borin"}),
        ("not-yours", {"language": "fr"}),
        ("not-yours", {"place": "name"}),
    ):
        with pytest.raises(AssertionError):
            assert_refused(result, reason, **details)
    with pytest.raises(AssertionError):
        accepted(result)
    with pytest.raises(AssertionError, match="not refused"):
        assert_refused(await table.slash(table.one, "init status"), "not-yours")


def test_a_refusal_names_its_field_and_is_as_private_as_expected():
    message = phrase("refused-too-long", limit=40)
    text = "🚫 " + phrase("refusal-at", place=phrase("field-side"), message=message)
    assert_refused(answer(text), "too-long", place="side", limit=40)
    assert_refused_in_channel(answer(text, private=False), "too-long")
    for check, private, reason, details in (
        (assert_refused, True, "too-high", {}),
        (assert_refused, True, "too-long", {"place": "name"}),
        (assert_refused, True, "too-long", {"limit": 4}),
        (assert_refused, False, "too-long", {}),
        (assert_refused_in_channel, True, "too-long", {}),
    ):
        with pytest.raises(AssertionError):
            check(answer(text, private=private), reason, **details)
