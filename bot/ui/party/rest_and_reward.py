"""The public cards of a party's rest and reward. They give no number of anyone's sheet."""

from collections.abc import Mapping, Sequence

from bot.events import Loot
from bot.party.resting import PartyRest
from bot.party.rewarding import Award, PartyReward
from bot.sheets import goods
from bot.storage.sheets.sheets import Record
from bot.text import sheet_card
from bot.text.fight.sides import VICTORY
from bot.text.markup import Markup, channel_mention, width
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.sheets.cards import COLOURS, thumbnail
from rules.model.sheet import Armour, Weapon, names_of

_MOST_FIGHTS = 4
_MOST_LINES = 8
# Characters of text, so that a hundred names leave room for the rest.
_LONG, _SHORT = 600, 150


def _within(parts: Sequence[str], room: int, words: Words) -> Markup:
    """As many as fit, and the count of the others."""
    most = len(parts)
    while most > 1 and width(words.join(parts[:most])) > room:
        most -= 1
    return words.few(parts, most)


def rest(done: PartyRest, words: Words) -> Card:
    names = words.bold(_within(names_of(done.rested), _LONG, words))
    lines = [
        words("rest-done", names=names, count=len(done.rested)),
        words("rest-restocked" if done.restock else "rest-recovered"),
        *still_fighting(done.fighting, words),
    ]
    used_up = any(record.state.uses_spent for record in done.rested)
    note = words("rest-not-items") if used_up else ""
    return Card(lines, small_print=note, colour=COLOURS["characters"])


def still_fighting(fighting: Mapping[int, Sequence[Record]], words: Words) -> list[Markup]:
    lines = [
        words(
            "rest-fighting",
            names=_within(names_of(records), _SHORT, words),
            count=len(records),
            channel=channel_mention(channel_id),
        )
        for channel_id, records in list(fighting.items())[:_MOST_FIGHTS]
    ]
    others = sum(map(len, list(fighting.values())[_MOST_FIGHTS:]))
    return [*lines, words("rest-fighting-elsewhere", count=others)] if others else lines


def reward(done: PartyReward, reason: str | None, words: Words) -> Card:
    each, count = done.each, len(done.recipients)
    names = words.bold(_within(names_of(done.recipients), _LONG // 2, words))
    gives = each.xp > 0 or each.coins > 0 or bool(each.items)
    lines = [words("reward-given" if gives else "reward-taken", names=names, count=count)]
    lines += _award_lines(each, words, gives=gives)
    if done.left_over:
        key = "reward-left-over" if gives else "reward-left-untaken"
        lines.append(words(key, what=summary(done.left_over, words, signs=gives)))
    if reason:
        lines.append(words("card-flavour", text=words.italic(reason)))
    notes = []
    if done.total:
        total = summary(done.total, words, signs=gives)
        notes.append(words("reward-split", what=total, count=count))
    for key, records in (("companions", done.companions), ("fighting", done.fighting)):
        if records:
            whom = _within(names_of(records), _SHORT, words)
            notes.append(words(f"reward-{key}", names=whom, count=len(records)))
    return Card(
        lines,
        foot="\n".join(map(words.small, notes)),
        colour=VICTORY if gives else COLOURS["characters"],
        portrait=thumbnail(done.portrait, done.recipients[0].name, words),
    )


def _amounts(award: Award, words: Words, *, signs: bool) -> list[tuple[str, Markup]]:
    """Each with its icon. Without `signs`, the sentence must say that they are taken."""
    both = (
        ("⭐", award.xp, words("sheet-xp", xp=abs(award.xp))),
        ("💰", award.coins, goods.coins(abs(award.coins)).label(words)),
    )
    return [(icon, Markup("−" * (signs and n < 0) + text)) for icon, n, text in both if n]


def _award_lines(award: Award, words: Words, *, gives: bool) -> list[Markup]:
    amounts = _amounts(award, words, signs=gives)
    lines = [Markup(f"{icon} {words.bold(text)}") for icon, text in amounts]
    things = [_thing(item, words) for item in award.items[:_MOST_LINES]]
    if len(award.items) > _MOST_LINES or width("".join(things)) > _LONG:
        labels = [goods.meant(item).label(words) for item in award.items]
        things = [Markup(f"🎒 {_within(labels, _LONG // 2, words)}")]
    return lines + things


def _thing(item: Loot, words: Words) -> Markup:
    """Numbers that the GM typed are said back. A bare name may mean the recipient's own."""
    good = goods.meant(item)
    icon = "🎒" if good.thing else "📦"
    label, described = good.label(words), any(map(str.isdigit, item.name))
    if isinstance(good.thing, Weapon):
        icon, details = "🗡️", good.thing.damage
    elif isinstance(good.thing, Armour):
        icon, details = "🛡️", words("card-ac", value=good.thing.ac)
    else:
        details = sheet_card.ability(good.thing, None, words) if good.thing else ""
    return words.join([Markup(f"{icon} {label}"), details if described else ""], " · ")


def summary(award: Award, words: Words, *, signs: bool = True) -> Markup:
    amounts = [text for _, text in _amounts(award, words, signs=signs)]
    things = [goods.meant(item).label(words) for item in award.items]
    return _within([*amounts, *things], _SHORT, words)


def shortfall(done: PartyReward, words: Words) -> Card:
    """For the GM alone, as it tells what a sheet holds."""
    names = _within(names_of(done.short), _LONG, words)
    return Card(words("reward-short", names=names, count=len(done.short)))
