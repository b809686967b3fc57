"""A sheet in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

from bot.text.fight import trigger_words
from bot.text.fight.arithmetic import health_bar, signed
from bot.text.fight.effect_words import effect as effect
from bot.text.fight.effect_words import flags_of, modifiers_of, numbers_of
from bot.text.fight.effect_words import modified as modified
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model import sheet as model
from rules.model.fighter import Fighter
from rules.model.values import Characteristic

_THINGS_A_LINE = 10


def heading(
    sheet: model.Sheet, words: Words, wounds: int = 0, mana_spent: int = 0, xp: int | None = None
) -> list[Markup]:
    """The name, then the vitals."""
    mana = words("mana-left", mana=max(0, sheet.mana - mana_spent), most=sheet.mana)
    earned = "" if xp is None else words("sheet-xp", xp=xp)
    title, bar = Markup(f"### {words.text(sheet.name)}"), health(sheet, wounds, words)
    if sheet.mana:
        return [title, bar, words.join([mana, earned], " · ")]
    return [title, words.join([bar, earned], " · ")]


def health(sheet: model.Sheet, wounds: int, words: Words) -> Markup:
    hp = max(0, sheet.hp - wounds)
    figures = words.bold(words("sheet-hp", hp=hp, most=sheet.hp))
    return words.join([health_bar(hp, sheet.hp), figures], " ")


def card(
    sheet: model.Sheet,
    words: Words,
    fighter: Fighter | None = None,
    spent: Mapping[str, int] | None = None,
) -> list[str]:
    """Everything but the name and health. With a fighter, as the fight has left it."""
    scores = [
        Markup(f"{words(f'short-{key}')} {words.bold(str(score))}")
        for key in get_args(Characteristic)
        for score in [fighter.score(key) if fighter else getattr(sheet, key)]
    ]
    held = fighter.wielding if fighter else sheet.first_wielding
    lines: list[str] = [words.join(scores[:3], " · "), words.join(scores[3:], " · ")]
    for arm in sheet.weapons:
        damage, *rest = weapon_details(arm, words, in_hand=arm.name in held)
        lines += [f"🗡️ {_entry(arm.name, [damage], words)}", words.italic(words.join(rest))]
        lines += flavour(arm.flavour, words)
    for known in sheet.abilities:
        gone = dict(fighter.spent if fighter else spent or {}).get(known.name, 0)
        left = known.uses and max(0, known.uses - gone)
        lines += _ability_lines(known, left, _readiness(known, fighter, words), words)
    lines += [f"🥋 {martial_art(art, words)}" for art in sheet.martial_arts]
    if protection := words.join(_protection(sheet, held, words), " · "):
        lines.append(f"🛡️ {protection}")
    if sheet.weaknesses:
        lines.append(f"💥 {weakness(sheet.weaknesses, words)}")
    if skills := words.join((skill(*each, words) for each in sheet.skills.items()), " · "):
        lines.append(f"🎓 {skills}")
    lines += baggage(sheet, words)
    if traits := words.join(_traits(sheet, words), " · "):
        lines.append(words.small(Markup(f"🌟 {traits}")))
    lines += trigger_words.lines(sheet.triggers, words)
    return lines + [words.small(note(text, words)) for text in sheet.notes]


def baggage(sheet: model.Sheet, words: Words) -> list[str]:
    """The inventory, in lines short enough to page through, and the purse."""
    things = [carried(name, count, words) for name, count in sheet.inventory.items()]
    rows = (things[at : at + _THINGS_A_LINE] for at in range(0, len(things), _THINGS_A_LINE))
    purse = [f"💰 {words('card-coins', value=sheet.coins)}"] if sheet.coins else []
    return [*(f"📦 {words.join(row, ' · ')}" for row in rows), *purse]


def _readiness(power: model.Ability, fighter: Fighter | None, words: Words) -> str:
    """Why it cannot be used now, or at the start of a fight."""
    if fighter.is_locked(power) if fighter else power.locked:
        return words("card-locked")
    if fighter and power.name in fighter.recharging:
        return words("card-recharging")
    turns = fighter.cooldown_left(power) if fighter else 0
    return words("card-ready-in", value=turns) if turns else ""


def _ability_lines(
    power: model.Ability, uses_left: int | None, readiness: str, words: Words
) -> list[str]:
    """What it does and costs, and below it the rest."""
    figures = [*_amounts(power, words), cost(power, uses_left, words), readiness]
    first = _entry(power.name, figures, words) if any(figures) else words.bold(power.name)
    kind, test = _kind_and_test(power, words)
    icon, kind = ("🎒", "") if power.kind == "item" else ("✨", kind)
    rest = words.join([kind, test, *_particulars(power, words)])
    below = [words.italic(rest)] if rest else []
    return [f"{icon} {first}", *below, *flavour(power.flavour, words)]


def flavour(text: str | None, words: Words) -> list[str]:
    """A line, or none."""
    return [words("card-flavour", text=words.italic(text))] if text else []


def note(text: str, words: Words) -> Markup:
    return Markup(f"📝 {words.text(text)}")


def weapon(arm: model.Weapon, words: Words, *, in_hand: bool = False) -> Markup:
    return _entry(arm.name, weapon_details(arm, words, in_hand=in_hand), words)


def weapon_details(arm: model.Weapon, words: Words, *, in_hand: bool) -> list[str]:
    return [
        _damage(arm.damage, arm.element, words),
        words(f"kind-{arm.kind}"),
        *numbers_of(arm, words),
        words("card-built-in") if arm.built_in else "",
        effect(arm.effect, words) if arm.effect else "",
        words("card-in-hand") if in_hand else "",
    ]


def martial_art(art: model.MartialArt, words: Words) -> Markup:
    kind = words("card-active" if art.active else "card-passive")
    return _entry(art.name, [kind, art_bonuses(art, words)], words)


def art_bonuses(art: model.MartialArt, words: Words) -> Markup:
    bonuses = {"card-to-hit": art.attack, "card-to-damage": art.damage}
    return words.join(words(key, value=Markup(signed(n))) for key, n in bonuses.items() if n)


def ability(power: model.Ability, uses_left: int | None, words: Words) -> Markup:
    details = [*_kind_and_test(power, words), *_amounts(power, words), *_particulars(power, words)]
    return words.join([*details, cost(power, uses_left, words)])


def _kind_and_test(power: model.Ability, words: Words) -> list[str]:
    tested = power.tested_on
    return [words(f"kind-{power.kind}"), words(f"test-of-{tested}") if tested else ""]


def _amounts(power: model.Ability, words: Words) -> list[str]:
    return [
        _harm(power.damage, power.element, words) if power.damage else "",
        words("card-heals", dice=power.heal) if power.heal else "",
    ]


def _particulars(power: model.Ability, words: Words) -> list[str]:
    return [
        effect(power.effect, words) if power.effect else "",
        *numbers_of(power, words, "mana", "uses", "cooldown", "recharge"),
        words(f"card-{power.area.shape}", value=power.area.size) if power.area else "",
        save(power.save, words) if power.save else "",
        words("card-cooldown", value=waits, period=waits + 1) if (waits := power.cooldown) else "",
        words("card-recharge", value=power.recharge) if power.recharge else "",
        *flags_of(power, words, "melee", "components", "targeting"),
    ]


def save(allowed: model.Save, words: Words) -> Markup:
    key = "card-save-half" if allowed.half else "card-save-none"
    return words(key, save=words(f"save-of-{allowed.test}"))


def cost(power: model.Ability, uses_left: int | None, words: Words) -> Markup:
    return words.join(
        [
            words("card-mana", mana=power.mana) if power.mana else "",
            "" if uses_left is None else Markup(f"×{uses_left}"),
            words("card-free") if power.free else "",
        ]
    )


def armour(piece: model.Armour, words: Words, *, hands_full: bool) -> Markup:
    details = armour_details(piece, words, hands_full=hands_full)
    return Markup(f"{words.text(piece.name)} ({words.join(details)})")


def armour_details(piece: model.Armour, words: Words, *, hands_full: bool) -> list[str]:
    return [
        words("card-ac", value=piece.ac),
        Markup(words(f"zone-{piece.zone}").lower()) if piece.zone else "",
        words("card-shield-unused" if hands_full else "card-shield") if piece.shield else "",
    ]


def carried(name: str, count: int, words: Words) -> Markup:
    return words.join([name, f"×{count}" if count > 1 else ""], " ")


def fills_hands(sheet: model.Sheet, held: Sequence[str]) -> bool:
    main, off, *_ = (*held, None, None)
    return Fighter(sheet=sheet, side="", hp=1, mana=0, main_hand=main, off_hand=off).hands_full


def weakness(elements: Iterable[str], words: Words) -> Markup:
    return words("card-weaknesses", to=words.join(element(name, words) for name in elements))


def skill(name: str, rating: int, words: Words) -> Markup:
    return words("card-skill", name=name, value=rating)


def element(name: str, words: Words) -> str:
    key = f"element-{name.lower()}"
    return words(key) if words.has(key) else name


def _entry(name: str, details: Iterable[str], words: Words) -> Markup:
    return words("labelled", label=words.bold(name), text=words.join(details))


def _damage(dice: str, of: str | None, words: Words) -> Markup:
    return words.join([dice, element(of, words) if of else ""], " ")


def _harm(dice: str, of: str | None, words: Words) -> Markup:
    """An ability's bare dice could as well heal."""
    return _damage(dice, of, words) if of else words("card-damage", dice=dice)


def _protection(sheet: model.Sheet, held: Sequence[str], words: Words) -> Iterator[str]:
    full = fills_hands(sheet, held)
    yield from (armour(piece, words, hands_full=full) for piece in sheet.armour)
    if sheet.magic_resistance:
        yield words("card-resistance", to=words("element-magic"), value=sheet.magic_resistance)
    for name, value in sheet.resistances.items():
        yield words("card-resistance", to=element(name, words), value=value)


def _traits(sheet: model.Sheet, words: Words) -> Iterator[str]:
    yield from (words(f"talent-{talent}") for talent in sheet.talents)
    yield from modifiers_of(sheet.modifiers, words)
    elsewhere = ("hp", *get_args(Characteristic), "mana", "magic_resistance", "xp_value", "coins")
    yield from numbers_of(sheet, words, *elsewhere)
    if sheet.xp_value:
        yield words("card-xp_value", value=sheet.xp_value)
