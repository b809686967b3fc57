"""The cards of a turn: the verdict first, and nothing that happened left untold."""

import pytest

from bot.events import Spoke
from bot.text.verdicts import story_cards
from bot.text.words import LANGUAGES, Words
from rules.engine import apply
from rules.gm.commands import Add, Begin, Entrant, GiveEffect
from rules.model import events as ev
from rules.model.combo.events import CounterUnused
from rules.model.combo.parts import AttackPart, Combo, Counter, Repeat, Wait
from rules.model.commands import Attack, Dodge, Pass, Use, plain_command
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.model.viewer import GM, PUBLIC, Who
from tests.rules.strategies import play_through
from tests.support.messages.reading import shown
from tests.support.table import LoadedDice

SWORD = {"name": "Sword", "kind": "one_handed", "damage": "1d8"}
BLAST = {"name": "Blast", "kind": "spell", "test": "magic", "damage": "2d6", "targets": 3}


class Scene:
    """Aria, then an orc in armour and an imp that resists magic."""

    def __init__(self, mode="classic", sword=SWORD):
        self.fight, self.dice = Fight(mode=mode), LoadedDice()
        aria = Sheet(
            name="Aria", hp=30, strength=60, agility=90, weapons=[sword], abilities=[BLAST]
        )
        orc = Sheet(name="Orc", hp=40, agility=60, armour=[{"name": "Hide", "ac": 20}])
        imp = Sheet(name="Imp", hp=7, agility=20, magic_resistance=50)
        self.play(Add(fighter=Entrant(sheet=aria, side="heroes", seat=1)))
        self.play(
            *(Add(fighter=Entrant(sheet=sheet, side="foes")) for sheet in (orc, imp)), Begin()
        )

    def play(self, *commands, **faces):
        self.dice.load(**faces)
        self.events = []
        for command in commands:
            self.fight, events = apply(self.fight, command, self.dice)
            self.events += events
        return self.cards()

    def cards(self, language="en"):
        cards = story_cards(ev.seen(self.events, GM), Words(language))
        return [[shown(line) for line in card.lines] for card in cards]


@pytest.mark.parametrize(
    ("faces", "english", "french"),
    [
        ({}, "⚔️ Aria hits Orc: 7 damage", "⚔️ Aria touche Orc : 7 dégâts"),
        ({"attack": [70]}, "❌ Aria misses Orc", "❌ Aria rate Orc"),
        ({"attack": [99]}, "❌ Aria misses Orc, fumble!", "❌ Aria rate Orc, échec critique !"),
        (
            {"attack": [1]},
            "💥 Aria hits Orc: 21 damage, critical!",
            "💥 Aria touche Orc : 21 dégâts, critique !",
        ),
        (
            {"attack": [1], "armour": [5]},
            "🛡️ Aria strikes Orc, but the armour holds",
            "🛡️ Aria frappe Orc, mais l'armure tient bon",
        ),
    ],
)
def test_a_blows_verdict_is_the_first_line(faces, english, french):
    scene = Scene()
    ((first, *_, last),) = scene.play(Attack(by="Aria", target="Orc"), **faces)
    assert (first, scene.cards("fr")[0][0]) == (english, french)
    assert last.startswith("-# Sword · Attack ")


def test_the_verdict_is_followed_by_the_players_line_or_else_a_hits_flavour():
    scene = Scene(sword=SWORD | {"flavour": "It *sings*."})
    scene.play(Attack(by="Aria", target="Orc"))
    assert scene.cards()[0][1:3] == ["*It *sings*.*", "Orc: 33/40 HP"]
    scene.events.insert(0, Spoke(Who.of(scene.fight.find("Aria")), "Charge!"))
    assert scene.cards()[0][1:3] == ["💬 *Charge!*", "Orc: 33/40 HP"]
    missed = Scene(sword=SWORD | {"flavour": "It bites."})
    assert "bites" not in str(missed.play(Attack(by="Aria", target="Orc"), attack=[90]))


def test_the_gms_fighters_share_a_card_with_a_dodge_and_a_riposte():
    scene = Scene()
    blows = Attack(by="Orc", target="Aria"), Attack(by="Imp", target="Aria")
    _, theirs = scene.play(Dodge(by="Aria"), *blows)
    assert theirs == [
        "💨 Orc attacks Aria, who dodges",
        "⚔️ Imp hits Aria: 5 damage",
        "Aria: 25/30 HP",
    ]
    _, theirs = scene.play(plain_command("Aria", "brace"), *blows, attack=[10, 90])
    assert theirs == [
        "⚔️ Orc hits Aria: 1 damage, braced",
        "↩️ Aria ripostes: 4 damage",
        "❌ Imp misses Aria",
        "Aria: 24/30 HP · Orc: 36/40 HP",
    ]


def test_a_spell_tells_each_targets_fate():
    blast = Use(by="Aria", ability="Blast", targets=("Orc", "Imp"))
    ((first, *_),) = Scene().play(blast, magic_resistance=[1])
    assert first == "✨ Aria casts Blast: 2 damage (Orc), resisted (Imp)"
    ((first, *_),) = Scene().play(blast, ability=[80])
    assert first == "❌ Aria casts Blast on Orc, Imp: failure"
    assert Scene().play(blast)[0][0] == "✨ Aria casts Blast on Orc, Imp: 2 damage each"


def test_several_blows_are_one_line_and_a_counter_that_never_fired_has_its_own():
    scene = Scene("combo")
    repeats = (Repeat(), Repeat(target="Imp"))
    (mine,) = scene.play(
        Combo(by="Imp", base=Wait()),
        Combo(by="Orc", base=Wait()),
        Combo(by="Aria", base=AttackPart(target="Orc"), repeats=repeats),
        attack=[10, 90, 10],
    )
    assert mine[:2] == [
        "⚔️ Aria hits Orc: 7 damage (1 of 2 blows), then hits Imp: 7 damage",
        "Orc: 33/40 HP",
    ]
    scene = Scene("combo")
    waiting, unused = scene.play(
        Combo(by="Imp", base=Counter()), Combo(by="Orc", base=Wait()), Combo(by="Aria", base=Wait())
    )
    assert waiting == ["📣 Aria, 1-point combo: wait"]
    assert unused == ["🤺 Imp stood ready to counter, and had no call to."]


def test_a_counter_that_fires_is_not_told_as_unused():
    scene = Scene("combo")
    first, *_ = scene.play(
        Combo(by="Imp", base=Counter()),
        Combo(by="Orc", base=Wait()),
        Combo(by="Aria", base=AttackPart(target="Imp")),
    )
    assert first[0] == "🤺 Imp counters Aria and breaks the combo"
    assert story_cards(ev.seen(scene.events, GM), Words("en"))[0].side == "foes"
    assert not any(isinstance(event, CounterUnused) for event in scene.events)


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_whoever_strikes_or_is_harmed_is_named_and_no_card_is_empty(mode, language):
    words, checked = Words(language).plain, 0
    for seed in range(40):
        for step in play_through(seed, mode):
            events = ev.seen(step.events or (), PUBLIC)
            cards = story_cards(events, words)
            assert all(card.lines for card in cards)
            text = "\n".join(line for card in cards for line in card.lines if line[:2] != "-#")
            for event in events:
                idle = isinstance(event, ev.Healed) and event.amount == 0
                if isinstance(event, ev.HealthChanged | ev.Attacked | ev.Fled) and not idle:
                    assert event.who.name in text, (seed, event)
                    checked += 1
    assert checked > 200


def test_an_aim_that_fails_is_said():
    ((first, *_),) = Scene().play(Attack(by="Aria", target="Orc", aim="head"), aim=[90])
    assert first == "⚔️ Aria hits Orc: 7 damage, aim missed"


def test_a_poisons_die_bears_its_name():
    scene = Scene()
    scene.play(GiveEffect(target="Orc", effect={"name": "Poison", "damage": "1d3"}))
    _, (first, *_, last) = scene.play(Pass(by="Aria"), Attack(by="Orc", target="Aria"))
    assert first == "🩸 Orc takes 1 damage (Poison)"
    assert "Poison 1d3 [1] · Damage 1d2 [1] + Strength 4" in last


def test_an_unseen_fighters_spell_is_not_credited_to_whoever_acted_before():
    scene, moss = Scene(), {"name": "Moss", "kind": "spell", "effect": {"name": "Mending"}}
    dryad = Sheet(name="Dryad", hp=9, agility=80, abilities=[moss])
    scene.play(Add(fighter=Entrant(sheet=dryad, side="foes", hidden=True)))
    scene.play(*(Pass(by=name) for name in ("Aria", "Orc", "Imp")))
    scene.play(
        Use(by="Aria", ability="Blast", targets=("Orc",)),
        Use(by="Dryad", ability="Moss", targets=("Orc",)),
    )
    hers, note = story_cards(ev.seen(scene.events, PUBLIC), Words("en"))
    assert ("Mending" in str(hers.lines), "Mending" in str(note.lines)) == (False, True)
    assert note.side is None


def test_a_battle_of_two_crowds_is_a_few_lines_with_the_blows_first():
    scene, roar = Scene(), {"name": "Roar", "kind": "skill", "free": True}
    names = [f"{kind} {n}" for n in range(20) for kind in ("Wolf", "Rat")]
    for index, name in enumerate(names):
        sheet = Sheet(name=name, hp=50, agility=200 - index, abilities=[roar])
        scene.play(Add(fighter=Entrant(sheet=sheet, side=name.split()[0])))
    scene.play(*(Pass(by=name) for name in ("Aria", "Orc", "Imp")))
    turns = [
        (Use(by=name, ability="Roar"), Attack(by=name, target=names[index ^ 1]))
        for index, name in enumerate(names)
    ]
    wolves, rats = scene.play(*(command for turn in turns for command in turn))
    assert wolves[:2] == [
        "⚔️ Wolf 0, Wolf 1 and 18 more attack Rat 0, Rat 1 and 18 more: 100 damage (20 of 20 blows)",
        "✨ Wolf 0 uses Roar (free action) (likewise for 19 more)",
    ]
    assert len(rats) == 3
