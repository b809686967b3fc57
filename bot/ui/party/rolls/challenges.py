"""The invitation to an opposed test, the choice of a skill, and the result."""

from bot.party.rolls.rollers import Roller
from bot.storage.sheets.called_tests import CalledTest
from bot.text.fight import skills
from bot.text.fight.sides import NEUTRAL, USUAL
from bot.text.markup import mention
from bot.text.words import HEROES, Words
from bot.ui.card import OFFSET, Card, Controls, Embed
from bot.ui.inputs import Option
from bot.ui.party.rolls.results import RollWording, spoken
from rules.copying import replace
from rules.gm.skill_tests import CHARACTERISTICS
from rules.resolution.mutable_fight import threshold_of

_COLOUR = USUAL[HEROES].colour


def invitation(test: CalledTest) -> Card:
    words = Words(test.language)
    if len(test.participants) < 2:
        return Card(words("refused-test-gone"))
    (_, own), (user_id, other) = test.participants
    terms = own.roll.terms if own.roll else own.terms
    modifier = sum(term.value for term in terms if term.source == "modifier")
    names = {"name": words.bold(own.name), "other": words.bold(other.name)}
    on = skills.label(skills.tested_in(terms), words, modifier)
    lines = [words("challenge", test=on, **names), *spoken(test.question.text, words)]
    if test.closed:
        key = "rolled" if own.roll else "withdrawn" if own.status == "absent" else "declined"
        ending = words.small(words(f"challenge-{key}", name=own.name, other=other.name))
        return Card(embeds=[Embed([*lines, ending], NEUTRAL)])
    label, button = words.plain, Controls(leading=(test.id,)).button
    same = label("button-challenge-accept", test=skills.label(test.question.on, label))
    row = [
        button(same, "challenge-accept", style="primary"),
        button(label("button-challenge-other"), "challenge-other"),
        button(label("button-challenge-decline"), "challenge-decline"),
    ]
    lines.append(words.small(words("challenge-consent")))
    ping = words("challenge-ping", whom=mention(user_id), name=own.name)
    return Card(ping, [row], pings=(user_id,), embeds=[Embed(lines, _COLOUR)])


def picker(test: CalledTest, roller: Roller, words: Words, *, lacking: bool = False) -> Card:
    label = words.plain
    options = [
        Option(
            skills.label(on, label),
            on,
            label("figure-percent", number=threshold_of(roller.terms(on))),
        )
        for on in dict.fromkeys((*roller.skills, *CHARACTERISTICS))
    ]
    menu = Controls().menu(label("menu-challenge"), options, "challenge-accept", test.id, OFFSET)
    key = "challenge-lacking" if lacking else "challenge-pick"
    question = words(key, name=words.bold(roller.name), skill=test.question.on)
    return Card(question, [menu], colour=roller.colour)


def receipt(test: CalledTest, words: Words) -> Card:
    """For the player who has accepted."""
    return replace(RollWording(words, public=False).plain(test.attempts[1:]), colour=_COLOUR)


def outcome(test: CalledTest) -> Card | None:
    """None if it was never rolled."""
    if len(test.attempts) < 2 or not all(each.roll for each in test.attempts):
        return None
    words, (own, other) = Words(test.language), test.attempts
    card = RollWording(words, public=True).opposed([own], other, *spoken(test.question.text, words))
    assert isinstance(card.body, list)
    embed = Embed([*card.body, *filter(None, [card.foot])], _COLOUR)
    ping = words("challenge-answered", whom=mention(test.author_id), other=other.name)
    return Card(ping, pings=(test.author_id,), embeds=[embed])
