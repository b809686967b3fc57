"""What a declaration tells, and to whom."""

import pytest

from bot.text.narration import narrate
from bot.text.words import Words
from rules.model.events import seen
from rules.model.viewer import GM, PUBLIC, Viewer
from rules.visibility.view import view
from tests.rules.arena import Arena, part

SPELLS = [{"name": name, "kind": "spell", "heal": "3", "targets": 2} for name in ("Mend", "Cure")]
ORC = {
    "secret": True,
    "abilities": SPELLS,
    "martial_arts": [{"name": "Lunge", "active": True}],
    "talents": ["reflex_defence"],
}


def declared(base, *complements, viewer=PUBLIC, **keys):
    arena = Arena(Hero={"seat": 1}, Orc=ORC, Shade={"hidden": True, "secret": True})
    events = arena.combo("Orc", base, *complements, **keys)
    return seen(events, viewer), view(arena.fight, viewer)


def told(events, language="en"):
    return narrate(events, Words(language).plain)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (part("use", ability="Mend"), part("use", ability="Cure", targets=["Orc", "Shade"])),
        (part("manoeuvre", name="flee"), part("manoeuvre", name="hides", test="agility")),
        (
            part("attack", "Hero", aim="eye"),
            part("attack", "Hero", martial_art="Lunge", modifier=9),
        ),
        (part("counter"), part("counter", watch=True)),
    ],
)
def test_combos_that_differ_in_secrets_look_the_same(one, other):
    assert declared(one) == declared(other, **{"with": "Shade"})
    assert declared(one, viewer=GM) != declared(other, viewer=GM)


def test_foes_hear_the_outline_and_the_gm_hears_all():
    combo = (part("attack", "Hero", aim="eye"), part("counter", watch=True), part("move"))
    keys = {"repeats": [{}], "attention": {"Hero": 2}}
    assert told(declared(*combo, **keys)[0]) == [
        "📣 Orc, 5-point combo: attack Hero (Sword) ×2, additional counter (generic), "
        "1 additional move, attention 2 on Hero"
    ]
    assert told(declared(*combo, viewer=GM, **keys)[0]) == [
        "📣 Orc, 5-point combo: attack Hero with Sword aiming at the eye, then again, "
        "additional counter (generic) (watching), 1 additional move, attention 2 on Hero"
    ]


def test_a_resolution_reads_as_one_account():
    arena = Arena(Hero={}, Rat={"hp": 1}, Orc={})
    arena.combo("Orc", part("move"), part("move"))
    arena.dice(attack=[10])
    events = arena.combo("Hero", part("attack", "Rat"), repeats=[{}, {}])
    story = told(seen(events, PUBLIC))
    assert story.count("↪️ Hero has to change target.") == 1
    assert story[-5:] == [
        "",
        "👣 Orc moves (12 m)",
        "",
        "── Round 2 ──",
        "⚡ Initiative: Orc (26), Hero (25)",
    ]


def test_a_hidden_players_declaration_is_for_its_owner_alone():
    arena = Arena(Orc={}, Hero={"seat": 1, "hidden": True})
    events = arena.act("Hero", "attack", target="Orc")
    owner = Viewer(seats=frozenset({1}))
    assert seen(events, PUBLIC) == ()
    hero = view(arena.fight, PUBLIC).find("Hero")
    assert (hero.declaration, hero.pool) == (None, arena["Hero"].pool + 1)
    assert view(arena.fight, owner).find("Hero").declaration.combo.base.target == "Orc"


def test_the_view_gives_pools_the_mode_to_come_and_who_is_slower():
    arena = Arena(Hero={}, Shade={"hidden": True}, Orc=ORC)
    arena.do("mode", mode="classic")
    arena.add("Rat")
    shown = view(arena.fight, PUBLIC)
    assert [fighter.pool for fighter in shown.fighters] == [30, None, 0]
    assert shown.next_mode == "classic"
    assert [fighter.name for fighter in shown.slower_than("Hero")] == ["Orc"]
