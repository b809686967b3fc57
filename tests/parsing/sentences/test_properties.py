from contextlib import suppress
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from bot.parsing.proposals import interpret
from bot.parsing.sentences import added_in_words, doubts_in_words, read, subject, understood
from bot.parsing.tagging.lexicon import lexicon
from bot.text.fight.combo_words import describe
from bot.text.markup import MARKDOWN, PLAIN
from bot.text.names import fold
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.combo import parts
from rules.model.combo.parts import Combo
from rules.model.commands import Attack
from rules.model.sheet import FISTS
from rules.model.values import Characteristic, Zone
from rules.model.viewer import GM
from rules.refusal import Refusal
from rules.rounds.combo import completion, legality
from tests.parsing.sentences.line_ups import ARIA, FOES, fighter, line_up, seen

SEEDED = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
ALL_WORDS = [Words(language, style) for language in LANGUAGES for style in (MARKDOWN, PLAIN)]
AWKWARD = [
    *("Gobelin", "Gobelin 2", "Gobelin 12", "Rat 1", "Anne", "Marianne", "Élodie", "Elodie"),
    *("L'Ogre", "Jean-Luc", "Cœur", "Bob, le Brave", "Tom et Jerry", "Qui ?", "Pas de chance"),
    *("Garde", "Lance", "Charge", "Contre", "Attaque", "Esquive", "Tête", "Move", "Wait", "No"),
    *("Mode offensif", "Deux armes", "Main gauche", "Si", "The", "A", "X", "x2", "2", "R2-D2"),
    *("@everyone", "**gras**", "[boss]", "`code`", "{0}", "# titre", "a_b", "<@1>", "🐉", "龍"),
    *("« Lui »", 'Dit "Bob"', "Épée +1", "Orc (chef)", "Dr. No", "1. Un", "a\\b", "[a](http://b)"),
]
TEXTS = ["jeter du sable", "I don't attack, ok?", "crie « non » [fort]", "2 fois *vite*", 'a "b" c']
WEAPON_KINDS = ["one_handed", "one_handed", "two_handed", "bite", "fast_missile", "magic"]
ABILITIES = [
    {"kind": "spell", "damage": "2", "targets": 3, "components": True},
    {"kind": "item", "heal": "2", "targets": 2},
    {"kind": "spell", "damage": "9", "concentration": 2, "targets": 2},
    {"kind": "skill", "effect": {"name": "Sommeil", "skip": True}},
]


@st.composite
def fights(draw):
    def names(count):
        return draw(st.lists(st.sampled_from(AWKWARD), min_size=count, max_size=count, unique=True))

    me, ally, *foes = names(draw(st.integers(3, 5)))
    *own, art = names(len(WEAPON_KINDS) + len(ABILITIES) + 1)
    actor = fighter(
        me,
        "heroes",
        weapons=[{"name": own.pop(), "kind": kind, "damage": "1"} for kind in WEAPON_KINDS],
        abilities=[{"name": own.pop(), **ability} for ability in ABILITIES],
        martial_arts=[{"name": art, "active": True}],
        talents=["reflex_defence", "hyperactive"],
        modifiers={"combo_cost": -6},
    )
    others = [fighter(ally, "heroes"), *(fighter(name, "foes") for name in foes)]
    return seen("combo", [actor, *others], GM), actor


def maybe(strategy):
    return st.none() | strategy


@st.composite
def combos(draw, view, actor):
    sheet = actor.sheet
    ally, *foes = [each.name for each in view.fighters[1:]]
    foe, other = st.sampled_from(foes), st.sampled_from([*foes, ally])
    several = st.lists(st.sampled_from([*foes, ally, actor.name]), max_size=2, unique=True)
    weapon = st.sampled_from([FISTS, *(each.name for each in sheet.weapons)])
    ability = st.sampled_from([each.name for each in sheet.abilities])
    text = st.sampled_from(TEXTS)
    aimed = {"aim": maybe(st.sampled_from(get_args(Zone)))}
    delivery = draw(st.sampled_from([aimed, {"martial_art": st.just(sheet.martial_arts[0].name)}]))
    counter = st.builds(
        parts.Counter, target=maybe(foe), watch=st.booleans(), flexible=st.booleans()
    )
    move = st.builds(parts.Move, after=st.booleans())
    gm = {"modifier": st.sampled_from([0, 0, 10, -5]), "aim_penalty": st.sampled_from([0, 0, 20])}
    base = draw(
        st.one_of(
            st.builds(parts.AttackPart, target=other, weapon=maybe(weapon), **delivery, **gm),
            st.builds(parts.TwoWeapons, target=other),
            st.builds(parts.Grapple, target=other),
            counter,
            move,
            st.just(parts.Wait()),
            st.builds(parts.UsePart, ability=ability, targets=several),
            st.builds(parts.Ritual, ability=st.just(sheet.abilities[2].name), targets=several),
            st.builds(parts.Ritual, text=text, targets=several),
            st.builds(parts.Manoeuvre, name=st.sampled_from(["flee", "brace", "search"])),
            st.builds(parts.Manoeuvre, name=st.sampled_from(["disarm", "trip"]), target=other),
            st.builds(
                parts.Manoeuvre,
                name=text,
                target=maybe(other),
                test=maybe(st.sampled_from(get_args(Characteristic))),
            ),
        )
    )
    complement = st.one_of(
        counter,
        move,
        st.sampled_from([parts.Charge(), parts.Components(), parts.Targeting()]),
        st.builds(parts.ModePart),
        st.builds(parts.Ready, weapon=weapon, off_hand=st.booleans()),
    )
    repeat = st.builds(parts.Repeat, target=maybe(other), **draw(st.sampled_from([{}, delivery])))
    extras = [
        *(("repeats", (each,)) for each in draw(st.lists(repeat, max_size=3))),
        *(("complements", (each,)) for each in draw(st.lists(complement, max_size=5))),
        ("attention", draw(maybe(st.dictionaries(foe, st.integers(0, 2), min_size=1)))),
        ("with_ally", draw(maybe(st.just(ally)))),
    ]
    combo = completion.with_required(actor, Combo(by=actor.name, base=base), view.house)
    assume(is_legal(view, actor, combo))
    for key, value in extras:
        grown = getattr(combo, key) + value if isinstance(value, tuple) else value
        larger = combo.model_copy(update={key: grown})
        combo = larger if is_legal(view, actor, larger) else combo
    return combo


def is_legal(view, actor, combo):
    try:
        legality.check(view, actor, combo)
    except Refusal:
        return False
    return True


def normal(combo, actor):
    """Every repeat names its target, as does a use; complements are grouped by kind."""
    base, repeats = combo.base, []
    for repeat in combo.repeats:
        target = repeat.target or (repeats[-1] if repeats else base).target
        repeats.append(repeat.model_copy(update={"target": target}))
    if isinstance(base, parts.UsePart):
        base = base.model_copy(update={"targets": base.targets or (actor.name,)})
    complements = sorted(combo.complements, key=lambda part: part.action)
    return base, repeats, complements, combo.attention, combo.with_ally


@settings(SEEDED, max_examples=250)
@given(st.data())
def test_a_described_combo_reads_back_as_itself(data):
    view, actor = data.draw(fights())
    combo = data.draw(combos(view, actor))
    homonyms = {fold(each.name) for each in (*actor.sheet.abilities, *actor.sheet.martial_arts)}
    for words in ALL_WORDS:
        line = describe(combo, actor, words)
        reading = read(line, view, actor)
        assert normal(reading.command, actor) == normal(combo, actor), line
        # Only an ability named like an action of the rules is worth a question.
        assert {fold(doubt.typed) for doubt in reading.doubts} <= homonyms, line
        assert not reading.added, line


def told(text, view, actor, last=None):
    """Read a text, and put the answer in words, whatever it is."""
    with suppress(Refusal):
        subject(text, view, [each.name for each in view.fighters])
    for command in interpret(text, view, actor, last).proposals:
        assert all(understood(command, actor, words) for words in ALL_WORDS)
    try:
        reading = read(text, view, actor, last)
    except Refusal as refusal:
        return [explain(refusal, words) for words in ALL_WORDS]
    return [
        understood(reading.command, actor, words)
        + doubts_in_words(reading.doubts, words)
        + added_in_words(reading.added, words)
        for words in ALL_WORDS
    ]


def one_phrase_per_meaning():
    return list(
        {meaning: " ".join(phrase) for phrase, meaning in lexicon().meanings.items()}.values()
    )


SHEET_NAMES = [
    each["name"] for key in ("weapons", "abilities", "martial_arts") for each in ARIA[key]
]
PIECES = st.one_of(
    st.sampled_from(one_phrase_per_meaning()),
    st.sampled_from([*SHEET_NAMES, *FOES["goblins"], "gob", "Aria", "Borin"]),
    st.sampled_from(["attaque", "sur", "et", "puis", ",", *"0123«»[]():", "9" * 30]),
)


@settings(SEEDED, max_examples=800)
@given(
    st.lists(PIECES, max_size=9).map(" ".join) | st.text(max_size=4000),
    st.sampled_from(["classic", "combo"]),
    st.sampled_from(["goblins", "duel"]),
)
def test_any_text_is_read_or_refused(text, mode, foes):
    assert all(told(text, *line_up(mode, foes), Attack(by="Aria", target="Gobelin 1")))


@pytest.mark.parametrize(
    "piece",
    ["gob ", "attaque gob 1, ", "[", "« ", '"', "9", "x", "g1 et ", "contre ", "le ", "\ud800"],
)
def test_the_longest_text_in_the_largest_fight(piece):
    abilities = [{"name": f"Sort numéro {n}", "kind": "spell"} for n in range(50)]
    actor = replace(fighter("Aria", "heroes", abilities=abilities), pool=5)
    view = seen("combo", [actor, *(fighter(f"Gobelin {n}", "foes") for n in range(1, 100))])
    assert all(told((piece * 4000)[:4000], view, actor))
