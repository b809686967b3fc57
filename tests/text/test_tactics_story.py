"""Guards, shoves, saves, awareness, leaving the fight and triggers, as cards and on the board."""

import pytest

from bot.pictures import board
from bot.reports import recap_words
from bot.reports.recap import recap
from bot.text.fight import roster
from bot.text.narration import narrate
from bot.text.verdicts import story_cards
from bot.text.words import Words
from rules.gm.commands import GiveEffect, PutOut, SetTriggers
from rules.model.commands import Attack, ManoeuvreCommand
from rules.model.events import seen
from rules.model.house import FORMAT_2_DEFAULTS
from rules.model.viewer import GM, PUBLIC
from rules.visibility.view import view
from tests.rules.arena import Arena, part
from tests.support.messages.reading import said, shown

HOUSE = FORMAT_2_DEFAULTS.model_dump()
CLIFF = {"rows": ["...._", "...._"]}
BREATH = {"name": "Breath", "kind": "skill", "damage": "8", "targets": 3, "element": "fire"}
KOBOLD = {"name": "Kobold", "hp": 3}
TAUNT = {"name": "Taunt", "turns": 2, "taunt": True}


def arena(mode="classic", **fighters):
    return Arena(mode, house=HOUSE, scene={"hiding_places": True}, **fighters)


def lines(events, language="en"):
    """What the channel reads, without the small print."""
    cards = story_cards(seen(events, PUBLIC), Words(language))
    return [shown(line) for card in cards for line in card.lines if not line.startswith("-#")]


def log(events, viewer):
    return shown("\n".join(narrate(seen(events, viewer), Words("en"))))


def tracker(fight, viewer=PUBLIC):
    return shown("\n".join(roster.fighter_lines(view(fight.fight, viewer), Words("en"))))


def test_a_guard_is_told_whatever_its_test_gives_and_then_takes_the_blow():
    fight = arena(Hugo={}, Orc={}, Hilda={})
    taken = fight.act("Hugo", "manoeuvre", name="guard", target="Hilda")
    assert lines(taken) == ["🛡️ Hugo guards Hilda, but fails to brace"]
    assert "🛡️ guards Hilda" in tracker(fight)
    fight.dice(attack=[10])
    blow = fight.act("Orc", "attack", target="Hilda")
    assert lines(blow)[0] == "⚔️ Orc strikes, and Hugo takes the blow for Hilda: 9 damage"
    assert lines(blow, "fr")[0] == "⚔️ Orc frappe, et Hugo prend le coup pour Hilda : 9 dégâts"
    assert "Orc attacks Hugo (Sword, meant for Hilda)" in log(blow, PUBLIC)


@pytest.mark.parametrize(
    ("squares", "save", "verdict"),
    [
        (("C1", "D1"), 90, "🕳️ Hugo shoves Orc off the edge!"),
        (("B1", "C1"), 90, "🫸 Hugo shoves Orc back to D1"),
        (("B1", "A1"), 90, "🫸 Hugo shoves Orc to the ground"),
        (("C1", "D1"), 10, "❌ Hugo shoves Orc, who stands firm"),
    ],
)
def test_a_shove_says_where_it_ends(squares, save, verdict):
    fight = arena(on=CLIFF, Hugo={"at": squares[0]}, Orc={"at": squares[1]}, Imp={"at": "A2"})
    fight.dice(manoeuvre=[10], save=[save])
    told = lines(fight.act("Hugo", "manoeuvre", name="shove", target="Orc"))
    assert told == [verdict, *["🔸 Orc: Prone (1 turn)."] * ("ground" in verdict)]


def test_the_recap_remembers_a_fall_and_names_the_winner():
    fight = arena(on=CLIFF, Hugo={"at": "C1", "seat": 1}, Orc={"at": "D1", "secret": True})
    fight.dice(manoeuvre=[10])
    fight.act("Hugo", "manoeuvre", name="shove", target="Orc")
    shown_fight = view(fight.fight, PUBLIC)
    counted = recap(seen(fight.events, PUBLIC), shown_fight)
    told = shown("\n".join(recap_words.summary(shown_fight, counted, Words("en"))))
    assert told.startswith("🏆 Victory: Heroes")
    assert "Orc · fell" in told
    assert "Hugo shoves Orc off the edge (round 1)" in told
    assert [line.shares for line in counted.health] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    ("half", "saved"), [(True, "4 damage (Hugo, saved for half)"), (False, "saved (Hugo)")]
)
def test_an_area_says_who_saved_and_who_is_weak_to_it(half, saved):
    breath = {**BREATH, "save": {"test": "agility", "half": half}}
    fight = arena(Dragon={"abilities": [breath]}, Hugo={}, Hilda={}, Hans={"weaknesses": ["fire"]})
    fight.dice(save=[10])
    first, *_ = lines(
        fight.act("Dragon", "use", ability="Breath", targets=["Hugo", "Hilda", "Hans"])
    )
    assert first == f"✨ Dragon uses Breath: {saved}, 8 damage (Hilda), 16 damage (Hans, weakness)"


def test_a_second_phase_is_told_by_what_it_does_and_not_as_the_spells_doing():
    phase = [
        {"say": "*Enough!*"},
        {"effect": {"name": "Rage"}},
        {"unlock": "Breath"},
        {"summon": KOBOLD, "count": 2},
    ]
    boss = {
        "secret": True,
        "abilities": [{**BREATH, "locked": True}],
        "triggers": [{"when": {"hp_below": 90}, "do": phase}],
    }
    fight = arena(Hugo={"abilities": [{**BREATH, "name": "Blast"}]}, Boss=boss)
    events = fight.act("Hugo", "use", ability="Blast", targets=["Boss"])
    assert lines(events) == [
        "✨ Hugo uses Blast on Boss: 8 damage",
        "📜 “**Enough!**”",
        "🔸 Boss: Rage.",
        "👋 Kobold 1, Kobold 2 join the fight (Foes).",
        "Boss: scratched",
    ]
    for secret in ("90%", "Breath"):
        assert secret in log(events, GM)
        assert secret not in log(events, PUBLIC)


def test_thorns_on_each_blow_of_a_combo_are_one_line():
    thorns = [{"when": "is_hit", "do": [{"damage": "2", "on": "other"}, {"say": "Ouch"}]}]
    fight = arena("combo", Hugo={}, Bush={"triggers": thorns})
    fight.dice(attack=[10, 10])
    assert lines(fight.combo("Hugo", part("attack", "Bush"), repeats=[{}])) == [
        "⚔️ Hugo hits Bush: 18 damage (2 of 2 blows)",
        "💥 Hugo takes 4 damage from Bush",
        "📜 “*Ouch*”",
        "Bush: 32/50 HP · Hugo: 46/50 HP",
    ]


@pytest.mark.parametrize("secret", [True, False])
def test_a_recharge_is_for_those_who_may_know_the_sheet(secret):
    fight = arena(Dragon={"secret": secret, "abilities": [{**BREATH, "recharge": 33}]}, Hugo={})
    fight.act("Dragon", "use", ability="Breath", targets=["Hugo"])
    assert "Breath 🔄 recharging" in tracker(fight, GM)
    assert ("Breath" in tracker(fight)) != secret
    assert ("Breath" in board.describe(view(fight.fight, PUBLIC), "en")) != secret
    fight.dice(recharge=[20])
    told = lines(fight.act("Hugo", "pass"))
    assert told[1:] == ["🔄 Dragon can use Breath again (20 / 33)."] * (not secret)


def test_a_resolute_fighters_test_is_not_the_outcome_of_the_spell_before_it():
    sleep = {"name": "Lull", "kind": "skill", "effect": {"name": "Sleep", "skip": True}}
    fight = arena(Hugo={"abilities": [sleep]}, Boss={"talents": ["resolute"]})
    fight.dice(save=[10])
    assert lines(fight.act("Hugo", "use", ability="Lull", targets=["Boss"])) == [
        "✨ Hugo uses Lull on Boss: Sleep",
        "💪 Boss shakes off Sleep",
    ]


def test_a_sentry_notices_and_then_raises_the_alarm():
    fight = arena(Hex={"hidden": True, "seat": 1}, Hugo={}, Sentry={}, Orc={})
    first, *_ = lines(fight.act("Hex", "attack", target="Sentry"))
    assert first == "👁️ Hex comes out of hiding in front of Sentry!"
    assert "hidden, except from Sentry" in tracker(fight)
    assert lines(fight.act("Hugo", "pass"))[1:] == ["🚨 Sentry raises the alarm about Hex!"]
    assert "hidden" not in tracker(fight)


def test_vain_searches_share_a_line_and_so_do_those_whom_one_search_finds():
    sneaks = {name: {"hidden": True, "seat": seat} for seat, name in enumerate(("Hex", "Hugo"), 1)}
    fight = arena(Orc={}, Imp={}, Rat={}, Wolf={}, **sneaks)
    fight.dice(search=[90, 90, 90, 10])
    events = [e for name in ("Orc", "Imp", "Rat", "Wolf") for e in fight.act(name, "search")]
    assert lines(events) == [
        "❌ Orc looks for hidden foes: failure (likewise for 2 more)",
        "🔍 Wolf looks for hidden foes: success",
        "👁️ Wolf notices Hex and Hugo.",
    ]


@pytest.mark.usefixtures("pictures")
def test_being_noticed_does_not_tell_whether_another_foe_lurks():
    def followed(**lurkers):
        fight = arena(Hex={"hidden": True, "seat": 1}, Hugo={}, Sentry={}, **lurkers)
        blow = fight.act("Hex", "attack", target="Sentry")
        drawn = board.draw(view(fight.fight, PUBLIC), {}, "en")
        return lines(blow), tracker(fight), drawn, lines(fight.act("Hugo", "pass"))

    assert followed() == followed(Lurker={"hidden": True})


@pytest.mark.usefixtures("pictures")
def test_each_tactical_fact_changes_the_board_and_its_description():
    def drawn(*steps):
        hugo = {"at": "A1", "abilities": [{**BREATH, "locked": True}]}
        fight = arena(on=CLIFF, Hugo=hugo, Hilda={"at": "B1"}, Orc={"at": "D1"}, Imp={"at": "D2"})
        for step in steps:
            fight.do(**step)
        return board.draw(view(fight.fight, GM), {}, "fr")

    boards = [
        drawn(),
        drawn({"do": "unlock", "target": "Hugo", "ability": "Breath"}),
        drawn({"do": "pass", "by": "Hugo"}),
        drawn({"do": "manoeuvre", "by": "Hugo", "name": "guard", "target": "Hilda"}),
        *(drawn({"do": "hide", "target": "Hugo", "noticed_by": by}) for by in ([], ["Orc"])),
        drawn({"do": "effect", "target": "Orc", "effect": {**TAUNT, "taunt": False}}),
        drawn({"do": "effect", "target": "Orc", "effect": TAUNT, "source": "Hugo"}),
        *(
            drawn({"do": "out", "target": "Orc", "reason": reason})
            for reason in ("surrendered", "dead", "fallen")
        ),
    ]
    assert len({each.data for each in boards}) == len({each.alt for each in boards}) == len(boards)


async def test_a_french_table_reads_a_guard_a_summons_and_a_surrender(french_table):
    table = french_table
    await table.without_pictures()
    await table.set_up("Borin", "Aria", foes=[("Chef", {"hp": 30, "agility": 0})], begin=False)
    await table.slash(table.gm, "init begin", instigator="Borin")
    await table.gm_plays(ManoeuvreCommand(by="Borin", name="guard", target="Aria"))
    assert "🛡️ Borin protège Aria" in table.told
    assert "🛡️ protège Aria" in table.tracker
    call = {"when": "is_hit", "do": [{"say": "À moi, @everyone !"}, {"summon": KOBOLD}]}
    await table.gm_plays(SetTriggers(target="Chef", triggers=[call]))
    await table.gm_plays(Attack(by="Aria", target="Chef"))
    assert "À moi, @" in table.told
    assert "Kobold 1 rejoint le combat" in table.told
    await table.gm_plays(GiveEffect(target="Chef", effect=FORMAT_2_DEFAULTS.zone_effects["leg"]))
    assert "Chef : Boiterie (2 tours)" in table.told
    await table.gm_plays(GiveEffect(target="Chef", effect=TAUNT, source="Borin"))
    assert "Taunt (2) → Borin" in table.tracker
    await table.gm_plays(*(PutOut(target=n, reason="surrendered") for n in ("Chef", "Kobold 1")))
    assert "🏳️ Chef se rend." in table.told
    assert "Victoire : Héros" in table.told
    assert "🏳️ Chef · a capitulé" in table.tracker
    missed = said(await table.slash(table.one, "orders catch-up"))
    assert "Kobold 1 se rend." in missed
    assert "déclencheur" not in missed


def test_a_sentry_felled_by_the_blow_is_not_said_to_notice_anyone():
    fight = arena(Hex={"hidden": True, "seat": 1}, Sentry={"hp": 1}, Orc={})
    fight.dice(attack=[20])
    told = lines(fight.act("Hex", "attack", target="Sentry"))
    assert not any("notices" in line for line in told)


def test_an_area_that_catches_nobody_says_so():
    breath = {**BREATH, "area": {"shape": "cone", "size": 2}}
    fight = arena(on=CLIFF, Hex={"at": "A1", "abilities": [breath]}, Orc={"at": "D1"})
    assert "nobody is caught" in lines(fight.act("Hex", "use", ability="Breath", at="Orc"))[0]
