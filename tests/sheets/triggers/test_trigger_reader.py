"""Triggers as GMs write them. The expected readings are model-labelled."""

from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sheets import ready_effects, ready_made
from bot.sheets.triggers.context import TriggerContext, among
from bot.sheets.triggers.reader import read
from bot.text.fight import trigger_words
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Effect, ModifierKey, Sheet, fields_of_type
from rules.model.triggers import Trigger, summoned_by
from rules.refusal import Refusal

FURY = {"name": "Furie noire", "turns": 2, "modifiers": {"strength": 5}}
OWNER = Sheet(
    name="Dragon rouge",
    hp=80,
    abilities=[
        {"name": "Souffle", "kind": "technique", "damage": "3d6", "locked": True},
        {"name": "Feu et sang", "kind": "spell", "effect": FURY, "locked": True},
    ],
)
IMP = Sheet(name="Imp", hp=5)
CONTEXT = TriggerContext(OWNER, "en", among([IMP], "en"))
RAGE = "effect Rage (Strength +15, AC −10, 2 turns)"
POISON = "effect Poison (1d4 damage a turn, 3 turns)"


def reading(text):
    found = read(text, CONTEXT)
    assert not found.unread, found.unread
    return " | ".join(trigger_words.sentence(each, Words("en").plain) for each in found.triggers)


@pytest.mark.parametrize(
    ("moment", "texts"),
    [
        ("Below 50% HP", "sous 50 % PV|at half HP|à mi-vie|when bloodied|PV < 50%|belwo 50%"),
        ("Below 50% HP", "quand le dragon passe sous la moitié de ses PV|below ½|under 1/2 health"),
        ("Below 50% HP", "Phase 2 (sous 50 % PV)|😡 HP <= 50%|first time it drops to 50% or less"),
        ("Below 25% HP", "en dessous d'un quart de ses PV|below 20 HP|à 25%|**Below 25%**"),
        ("At round 3", "round 3|au 3e tour|on the third round|R3|au début du tour 3|• 3rd round"),
        ("At round 1", "at the start of the fight|au début du combat|1. au premier round"),
        ("Every 2 rounds", "tous les 2 rounds|every other round|un tour sur deux|every 2nd turn"),
        ("Every round", "each round|à chaque tour|tous les rounds"),
        ("When it goes down", "à sa mort|on death|when it dies|quand il tombe|at 0 HP|s’il meurt"),
        ("When it hits", "on hit|on a hit|when it hits|quand le dragon touche|à chaque coup porté"),
        ("When it is hit", "when hit|quand il est touché|si touchée|quand on le frappe"),
    ],
)
def test_moments(moment, texts):
    for text in texts.split("|"):
        for line in (f"{text} : flees", f"{text}, it flees.", f"{text} → s’enfuit"):
            assert reading(line) == f"{moment}: flees", line


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'sous 50 % PV : effet Rage, débloque Souffle, invoque 2 Imps, dis "Non, et non !"',
            f"Below 50% HP: {RAGE}, unlocks Souffle, summons 2 × Imp, says “Non, et non !”",
        ),
        ("round 3: 2 Bandits arrive at A1", "At round 3: summons 2 × Bandit at A1"),
        ("when hit: 1d4 damage to the attacker", "When it is hit: 1d4 damage to its attacker"),
        ("when hit: takes 1d4", "When it is hit: takes 1d4 damage"),
        (
            "à sa mort : 2d6 dégâts à celui qui l'a tué",
            "When it goes down: 2d6 damage to whoever downed it",
        ),
        ("tous les 2 rounds : regagne 1d6 + 2 PV", "Every 2 rounds: regains 1d6+2 HP"),
        ("at half HP it flees", "Below 50% HP: flees"),
        ("surrenders below 25%", "Below 25% HP: surrenders"),
        ("on hit: Poison (1d4, 3 turns) on the target", f"When it hits: {POISON} on its target"),
        ("on hit: poison, 1d4 per turn, 3 turns", f"When it hits: {POISON} on its target"),
        (
            "à 30 % il entre en rage et débloque feu et sang",
            f"Below 30% HP: {RAGE}, unlocks “Feu et sang”",
        ),
        ("round 2: Furie noire", "At round 2: effect “Furie noire” (Strength +5, 2 turns)"),
        (
            "round 2: two wolves and an Orc arrive at b2",
            "At round 2: summons 2 × Wolf at B2, summons 1 × Orc at B2",
        ),
        (
            "round 2 : invoque 3 rats géants dans le camp des héros",
            "At round 2: summons 3 × “Rat géant” for the side Heroes",
        ),
        ("round 2: sumons 2 Goblnis", "At round 2: summons 2 × Goblin"),
        ("round 2: says 'I'm done', dies", "At round 2: says “I'm done”, dies"),
        ('round 2: dit “Adieu"', "At round 2: says “Adieu”"),
        (
            "Sous 50 % PV :\n- effet Rage\n- se soigne entièrement\nround 2: flees; round 3: dies",
            f"Below 50% HP: {RAGE}, regains 80 HP | At round 2: flees | At round 3: dies",
        ),
    ],
)
def test_consequences(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("trigger-unknown-when", "above 50%: flees|when hit by fire: dies|from round 3: flees"),
        ("trigger-unknown-when", "rounds 3 and 5: flees|when an ally dies: flees"),
        ("trigger-needs-when", "flees|it never flees"),
        ("trigger-unread", "below 50%: doesn't flee|below 50%: loses Rage|round 2: Rage or flees"),
        ("trigger-unread", "on death: 2d6 damage to all enemies|on death: explodes (2d6)"),
        (
            "trigger-unread",
            "à sa mort : 2d6 dégâts à un allié|on hit: +5 damage|round 2: heals 50%",
        ),
        ("trigger-unread", "round 2: flees if alone|on hit: Poison (1d4, 2 targets)"),
        ("trigger-unread", "on hit: 50% chance of Poison|round 2: Rage, flees, and so on"),
        ("trigger-no-element", "when hit: 2d6 fire damage to the attacker"),
        ("trigger-whom", "round 3: 2d6 damage|below 50%: deals 2d6"),
        ("trigger-no-other", "round 3: 2d6 damage to the attacker"),
        ("trigger-how-many", "round 3: 1d4 Imps arrive|round 3: summons Imps"),
        ("trigger-unknown-sheet", "round 3: 2 Zorgs arrive|round 3: summons 2 Imps behind Aria"),
        ("trigger-unknown-effect", "sous 50 % : effet Zorg"),
        ("trigger-say-needs-quotes", 'round 2: says hello|round 2: says "a" to Aria'),
        ("trigger-does-nothing", "round 2:"),
        ("unknown-ability", "round 2: unlocks Tail"),
        ("dice-range", "round 2: regains 2-7 HP"),
        ("too-high", "below 150%: flees|round 2: summons 101 Imps"),
    ],
)
def test_what_has_words_left_over_gives_no_trigger(reason, texts):
    for text in texts.split("|"):
        found = read(text, CONTEXT)
        (problem,) = (each.problem for each in found.unread)
        assert (found.triggers, problem.reason) == ((), reason), text
        for language in LANGUAGES:
            assert explain(Refusal(problem.reason, **problem.details), Words(language))


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("round 2: effect Mark (2 turns)", "inert-effect"),
        ("round 2: surenders", "respelt"),
        ("below 20 HP: flees", "in-percent"),
        ("when hit: 1d4 damage", "whom"),
        ("on death: takes 1d4 damage", "already-down"),
    ],
)
def test_a_guess_or_a_trigger_that_does_nothing_is_said(text, doubt):
    assert [each.reason for each in read(text, CONTEXT).doubts] == [f"trigger-{doubt}"]


def assert_reads_back(trigger, owner):
    for language in LANGUAGES:
        text = trigger_words.sentence(trigger, Words(language).plain)
        context = TriggerContext(owner, language, among(list(summoned_by([trigger])), language))
        assert read(text, context).triggers == (trigger,), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_ready_effects_and_ready_made_triggers_read_back(language):
    for effect in ready_effects.effects(language, SERVER_DEFAULTS).values():
        assert_reads_back(Trigger(when="hits", do=[{"effect": effect}]), OWNER)
    for entry in ready_made.collection("monsters", language).values():
        for trigger in entry.sheet.triggers:
            assert_reads_back(trigger, entry.sheet)


NAMES = st.sampled_from(
    [
        *("Rage", "rage", "Target", "Mort", "Camp", "Side", "A1", "2 Ours", "Sel, et poivre"),
        *("L'œil (x2)", "Self", "Poison", "Arrive", "Deux", "Et", "Force", "Effect", "🔥"),
    ]
)
DICE = st.sampled_from(["3", "1d4", "2d6+3", "1d8-1", "(1d6+1)*2", "1d6+1d4", "1d6/2", "3+1d4"])
EFFECTS = st.builds(
    Effect,
    name=NAMES,
    turns=st.none() | st.integers(1, 3),
    modifiers=st.dictionaries(
        st.sampled_from(get_args(ModifierKey)), st.sampled_from([-30, 5]), min_size=1, max_size=3
    ),
    damage=st.none() | DICE,
    heal=st.none() | DICE,
    **dict.fromkeys(fields_of_type(Effect, bool), st.booleans()),
)
ON = st.sampled_from([None, "other"])
LINES = st.text("ab ,.:;'\"“”«»(*@", min_size=1, max_size=8).filter(
    lambda text: text.strip() and not (set(text) & set("“”") and set(text) & set("«»"))
)
CONSEQUENCES = st.one_of(
    st.fixed_dictionaries({"effect": EFFECTS, "on": ON}),
    st.fixed_dictionaries({"damage": DICE, "on": ON}),
    st.fixed_dictionaries({"heal": DICE, "on": ON}),
    st.fixed_dictionaries({"unlock": NAMES}),
    st.fixed_dictionaries({"say": LINES}),
    st.fixed_dictionaries({"out": st.sampled_from(["fled", "surrendered", "dead", "fallen"])}),
    st.fixed_dictionaries(
        {
            "summon": st.builds(Sheet, name=NAMES, hp=st.just(3)),
            "count": st.integers(1, 3),
            "at": st.sampled_from([None, "D4", "AB12"]),
            "side": st.none() | st.just("heroes") | NAMES,
        }
    ),
)
MOMENTS = st.sampled_from(["down", "hits", "is_hit"]) | st.dictionaries(
    st.sampled_from(["hp_below", "round", "every"]), st.integers(1, 100), min_size=1, max_size=1
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(MOMENTS, st.lists(CONSEQUENCES, min_size=1, max_size=3))
def test_any_trigger_reads_back_as_itself(when, does):
    timed = Trigger(when=when, do=[{"say": "a"}]).is_timed
    trigger = Trigger(when=when, do=[each | {"on": None} if timed else each for each in does])
    unlocked = {each.unlock for each in trigger.do} - {None}
    abilities = [{"name": name, "kind": "spell"} for name in sorted(unlocked)]
    assert_reads_back(trigger, Sheet(name="Ogre", hp=9, abilities=abilities))
