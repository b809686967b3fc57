"""The cards of giving and using things outside a fight."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.events import Spoke
from bot.fights.seen_fight import SeenFight
from bot.party.trade import GoodsMoved
from bot.party.using import AbilityUse, PlainUse
from bot.sheets.goods import Good
from bot.text import sheet_card
from bot.text.fight import sides
from bot.text.markup import Markup, mention
from bot.text.verdicts import story_cards
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.sheets.cards import COLOURS, thumbnail
from rules.model.events import EffectGained, Seen
from rules.model.sheet import Armour, Weapon
from rules.model.viewer import Who

_MOST_GOODS = 12
_MOST_LINES = 8


def gift(
    lost: GoodsMoved, gained: GoodsMoved, rp: str | None, portrait: bytes | None, words: Words
) -> Card:
    giver, taker = lost.record, gained.record
    whose = mention(taker.owner_id) if taker.name == giver.name else ""
    to = words.join([taker.name, whose and Markup(f"({whose})")], " ")
    verdict = words("trade-gave", name=giver.name, to=to, goods=_listed(lost.goods, words))
    lines = [words.bold(verdict), _spoken(rp, words), *_notes([lost, gained], words)]
    return _card(lines, giver.name, portrait, words)


def by_gm(moved: Sequence[GoodsMoved], words: Words, *, gained: bool) -> Card:
    """Those who got or lost the same share a line."""
    key, verdicts = "trade-received" if gained else "trade-lost", []
    for listed, group in groupby(moved, lambda each: _listed(each.goods, words)):
        names = [each.record.name for each in group]
        told = words(key, names=words.few(names, _MOST_GOODS), count=len(names), goods=listed)
        verdicts.append(words.bold(told))
    lines = words.some_lines(verdicts, _MOST_LINES, "tracker-after")
    numbers = _numbers([good for each in moved for good in each.goods], words) if gained else []
    return Card("\n".join([*lines, *_notes(moved, words), *numbers]), colour=sides.NEUTRAL)


def _numbers(new: Sequence[Good], words: Words) -> list[Markup]:
    """What each name was taken for, so that the GM sees a slip."""
    lines = []
    for good in new:
        if isinstance(good.thing, Armour):
            lines.append(sheet_card.armour(good.thing, words.without_bold, hands_full=False))
        elif isinstance(good.thing, Weapon):
            lines.append(sheet_card.weapon(good.thing, words.without_bold))
        elif good.thing:
            about = sheet_card.ability(good.thing, None, words)
            lines.append(words("labelled", label=good.name, text=about))
    lines = list(dict.fromkeys(lines))[:_MOST_LINES]
    if plain := {good.name: None for good in new if not (good.thing or good.is_coins)}:
        lines.append(words("trade-plain", items=words.some_of(list(plain))))
    return [words.small(line) for line in lines]


def ability_used(use: AbilityUse, rp: str | None, portrait: bytes | None, words: Words) -> Card:
    """Worded as a turn is."""
    user, ability = use.user, use.ability
    spoken = (Spoke(Who.of(user), rp),) if rp else ()
    lines = [
        line for card in story_cards(Seen((*spoken, *use.events)), words) for line in card.lines
    ]
    left = user.uses_left(ability)
    small = [
        words("mana-left", mana=user.mana, most=user.sheet.mana) if ability.mana else "",
        "" if left is None else words("use-left", item=ability.name, count=left),
        words("use-effect-fades") if any(isinstance(e, EffectGained) for e in use.events) else "",
    ]
    after = words.join(small, " · ")
    return _card([*lines, after and words.small(after)], user.name, portrait, words)


def plainly_used(
    name: str, use: PlainUse, gone: Good, portrait: bytes | None, words: Words
) -> Card:
    key = "use-spent" if gone.is_coins else "use-plain"
    verdict = words(
        key,
        name=name,
        item=gone.label(words) if gone.count else gone.name,
        targets=words.all_of(use.targets),
        count=len(use.targets),
    )
    fate = "" if gone.is_coins else words("use-gone" if gone.count else "use-kept")
    lines = [words.bold(verdict), _spoken(use.rp, words), fate and words.small(fate)]
    return _card(lines, name, portrait, words)


def use_up_or_keep(name: str, good: Good, draft_id: int, words: Words) -> Card:
    button, label = Controls().button, words.plain
    buttons = [
        button(label("button-use-keep"), "use_plain", draft_id, 0),
        button(label("button-use-up"), "use_plain", draft_id, 1),
    ]
    return Card(f"❔ {words('use-up-ask', name=name, item=good.label(words))}", [buttons])


def improvise_with(seen_fight: SeenFight, item: str, text: str, key: str, words: Words) -> Card:
    duel = "-duel" if seen_fight.duellists else ""
    label = words.plain("button-improvise-duel" if duel else "button-send-to-gm")
    button = Controls(seen_fight.fight_ref).button(label, "confirm-sentence", key, style="success")
    offer = words(f"use-improvise{duel}", item=item, text=text)
    return Card(f"❔ {offer}\n{words('nothing-played')}", [[button]])


def _listed(things: Iterable[Good], words: Words) -> Markup:
    return words.few([good.label(words) for good in things], _MOST_GOODS)


def _spoken(rp: str | None, words: Words) -> str:
    return words("told-spoke", text=words.italic(rp)) if rp else ""


def _notes(moved: Iterable[GoodsMoved], words: Words) -> list[Markup]:
    lines = [
        words(f"trade-note-{note.kind}", name=note.name, item=note.item, detail=note.detail)
        for each in moved
        for note in each.notes
    ]
    return words.some_lines(lines, _MOST_LINES, "tracker-after")


def _card(lines: Iterable[str], name: str, portrait: bytes | None, words: Words) -> Card:
    return Card(
        "\n".join(filter(None, lines)),
        colour=COLOURS["characters"],
        portrait=thumbnail(portrait, name, words),
    )
