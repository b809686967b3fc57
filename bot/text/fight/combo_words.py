"""A combo in words for its owner, and its price."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import assert_never

from bot.text.fight import map_words
from bot.text.fight.arithmetic import signed
from bot.text.markup import Markup
from bot.text.words import Words
from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.options import is_meant_for_foes
from rules.model.combo import parts
from rules.model.combo.parts import Combo
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import named
from rules.model.squares import is_square
from rules.orders.parts import Strike
from rules.rounds.combo import within_pool
from rules.rounds.combo.cost import Item, Price
from rules.rounds.combo.draft import Draft
from rules.rounds.combo.legality import TooCostly


def describe(combo: Combo, actor: Fighter, words: Words) -> Markup:
    """Everything in the combo and nothing more, so that the line reads back as the same combo."""
    used = combo.base.ability if isinstance(combo.base, parts.UsePart) else None
    ability = named(actor.sheet.abilities, used)
    if ability and is_meant_for_foes(ability) and combo.base == parts.UsePart(ability=ability.name):
        # With no target it falls on its user, where a sentence would assume a foe.
        on_self = parts.UsePart(ability=ability.name, targets=(actor.name,))
        combo = combo.model_copy(update={"base": on_self})
    return in_full(combo, words, spell=ability is not None and ability.kind == "spell")


def in_full(combo: Combo, words: Words, *, spell: bool) -> Markup:
    ally = words("combo-with", name=combo.with_ally) if combo.with_ally else ""
    alike = _repeats_alike(combo)
    times = Markup(f"×{alike + 1}" if alike else "")
    return words.join(
        [
            words.join([_base(combo.base, words, spell=spell), times], " "),
            *(_repeat(repeat, words) for repeat in combo.repeats[alike:]),
            *complements(combo.complements, words),
            *attention((combo.attention or {}).items(), words),
            ally,
        ]
    )


def _repeats_alike(combo: Combo) -> int:
    """How many blows follow the first and differ from it in nothing."""
    base = combo.base
    if not isinstance(base, parts.AttackPart) or base.aim or base.martial_art:
        return 0
    return len(list(takewhile(parts.Repeat().__eq__, combo.repeats)))


def complements(listed: Sequence[parts.Complement], words: Words) -> Iterator[Markup]:
    for part, run in groupby(listed):
        count = len(list(run))
        if isinstance(part, parts.Move) and part.goal:
            yield _move("combo-moves-with-goal", part, count, words)
        elif isinstance(part, parts.Move):
            yield words("combo-moves-after" if part.after else "combo-moves", count=count)
        else:
            yield from [_complement(part, words)] * count


def attention(spread: Iterable[tuple[str, int]], words: Words) -> Iterator[Markup]:
    return (words("combo-attention", name=name, points=points) for name, points in spread)


def target(name: str, words: Words) -> str:
    """A blank name is a fighter who has been removed, or whom the reader cannot see."""
    return name or words("combo-unknown-target")


def on(names: Iterable[str | None], words: Words) -> str:
    listed = words.all_of(filter(None, names))
    return listed and words("combo-on", names=listed)


def at(point: str | None, words: Words) -> str:
    """Where an area is aimed: a square, or a fighter."""
    if point and is_square(point):
        return words("combo-at-square", square=point)
    return on([point], words)


def delivery(blow: parts.AttackPart | parts.Repeat | Strike, words: Words) -> Iterator[Markup]:
    if not isinstance(blow, parts.Repeat) and blow.weapon:
        yield words("combo-weapon", weapon=words.weapon(blow.weapon))
    if blow.aim:
        yield words(f"combo-aim-{blow.aim}")
    if blow.martial_art:
        yield words("combo-art", art=blow.martial_art)


def gauge(total: int, cap: int) -> Markup:
    """`●●●○○ 3/5`"""
    return Markup(f"{'●' * min(total, cap)}{'○' * (cap - total)} {total}/{cap}")


def part_name(draft: Draft, slot: int, words: Words) -> Markup:
    """A short name for one part of a combo, numbered if there are several of its kind."""
    part = draft.parts[slot]
    if isinstance(part, parts.ModePart | parts.Ready):
        return _complement(part, words)
    if slot == 0:
        ability = draft.ability
        return words.text(ability.name) if ability else words(f"part-{draft.stated.base.action}")
    name = words("cost-repeat" if isinstance(part, parts.Repeat) else f"cost-extra_{part.action}")
    alike = [i for i, other in enumerate(draft.parts) if i and type(other) is type(part)]
    return Markup(f"{name} {alike.index(slot) + 1}") if len(alike) > 1 else name


def itemise(price: Price, words: Words) -> Markup:
    """`one-handed weapon (1) + repeat (2×2) + adjustment (−1) = 4`; a lone part needs no sum."""
    terms = [
        Markup(f"{_label(item, words)} ({f'{count}×' if count > 1 else ''}{item.haste})")
        for item, count in Tally(price.items).items()
    ]
    if price.adjustment:
        terms.append(words("cost-adjustment", amount=Markup(signed(price.adjustment))))
    elif len(price.items) == 1:
        return terms[0]
    return Markup(f"{words.join(terms, ' + ')} = {price.total}")


def cost_advice(refusal: TooCostly, words: Words) -> Markup:
    """The itemised cost of a refused combo, and what would make it legal."""
    items = itemise(refusal.price, words)
    spare = [
        Markup(f"{_label(item, words)} ×{count}") if count > 1 else _label(item, words)
        for item, count in Tally(refusal.price.to_drop(refusal.limit)).items()
    ]
    if spare:
        return words("cost-advice-drop", items=items, spare=words.join(spare))
    if refusal.limit == refusal.actor.pool:
        instead = within_the_pool(refusal.actor, refusal.house, words)
        return words("cost-advice-instead", items=items, instead=instead)
    return words("cost-advice-cheaper", items=items)


def within_the_pool(actor: Fighter, house: HouseRules, words: Words) -> Markup:
    """What it can still pay for, as `use Potion, counter, move or wait`."""
    bases = within_pool.bases(actor, house)
    arms = [words.weapon(b.weapon or "") for b in bases if isinstance(b, parts.AttackPart)]
    powers = [b.ability for b in bases if isinstance(b, parts.UsePart)]
    named = (("attack", arms), ("use", powers))
    ways = [words(f"instead-{do}", names=words.some_of(names, 2)) for do, names in named if names]
    ways += [words(f"instead-{b.action}") for b in bases if b.action not in ("attack", "use")]
    wait = words("instead-wait")
    return words("instead-or", others=words.join(ways), last=wait) if ways else wait


def _label(item: Item, words: Words) -> Markup:
    return words(f"cost-{item.what}")


def _base(base: parts.Base, words: Words, *, spell: bool) -> Markup:
    pieces: list[str]
    match base:
        case parts.AttackPart():
            pieces = _attack(base, words)
        case parts.TwoWeapons() | parts.Grapple():
            pieces = [words(f"combo-{base.action}", target=target(base.target, words))]
        case parts.Counter():
            return _counter("combo-counter", base, words)
        case parts.Move() if base.goal:
            return _move("combo-move-with-goal", base, 1, words)
        case parts.Move():
            return words("combo-move-after" if base.after else "combo-move")
        case parts.Wait():
            return words("combo-wait")
        case parts.UsePart():
            verb = words("combo-cast" if spell else "combo-use", ability=base.ability)
            pieces = [verb, on(base.targets, words), at(base.at, words)]
        case parts.Ritual():
            subject = base.ability or words("combo-quoted", text=base.text or "")
            pieces = [words("combo-ritual"), subject, on(base.targets, words), at(base.at, words)]
        case parts.Manoeuvre():
            pieces = _manoeuvre(base, words)
        case parts.HandOverPart():
            to = target(base.target, words)
            return words("combo-hand_over", item=base.item, count=base.count, target=to)
        case _:
            assert_never(base)
    return words.join(pieces, " ")


def _move(key: str, move: parts.Move, count: int, words: Words) -> Markup:
    told = words(key, count=count, goal=map_words.goal(move, words))
    return words.join([told, words("combo-afterwards") if move.after else ""], " ")


def _attack(attack: parts.AttackPart, words: Words) -> list[str]:
    modifier, penalty = attack.modifier, attack.aim_penalty
    return [
        words("combo-attack", target=target(attack.target, words)),
        *delivery(attack, words),
        words("combo-modifier", amount=Markup(f"{modifier:+}")) if modifier else "",
        words("combo-aim-penalty", amount=Markup(penalty)) if penalty else "",
    ]


def _repeat(repeat: parts.Repeat, words: Words) -> Markup:
    if repeat.target is None:
        again = words("combo-again")
    else:
        again = words("combo-then", target=target(repeat.target, words))
    return words.join([again, *delivery(repeat, words)], " ")


def _manoeuvre(manoeuvre: parts.Manoeuvre, words: Words) -> list[str]:
    test = manoeuvre.test
    tested = words("combo-test", test=words(f"test-of-{test}")) if test else ""
    if manoeuvre.name in KNOWN_MANOEUVRES:
        victim = "" if manoeuvre.target is None else target(manoeuvre.target, words)
        return [words(f"combo-{manoeuvre.name}"), victim, tested]
    quoted = words("combo-quoted", text=manoeuvre.name)
    return [words("combo-manoeuvre"), quoted, on([manoeuvre.target], words), tested]


def _counter(key: str, counter: parts.Counter, words: Words) -> Markup:
    return words.join(
        [
            words(key),
            on([counter.target], words) or words("combo-generic"),
            words("combo-watch") if counter.watch else "",
            words("combo-flexible") if counter.flexible else "",
        ],
        " ",
    )


def _complement(part: parts.Complement, words: Words) -> Markup:
    match part:
        case parts.Counter():
            return _counter("combo-extra-counter", part, words)
        case parts.ModePart():
            return words(f"combo-mode-{part.name}")
        case parts.Ready():
            key = "combo-ready-off-hand" if part.off_hand else "combo-ready"
            return words(key, weapon=words.weapon(part.weapon))
        case _:
            return words(f"combo-{part.action}")
