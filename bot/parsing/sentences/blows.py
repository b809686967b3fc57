"""The attacks of a sentence, as a base action and its repeats."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Token
from bot.text.names import fold
from rules import limits
from rules.actions import options
from rules.copying import replace
from rules.model.combo.parts import AttackPart, Grapple, Repeat, TwoWeapons
from rules.model.fighter import Fighter
from rules.model.sheet import FISTS, Weapon, named, names_of
from rules.model.values import Zone
from rules.refusal import Refusal

_KINDS = ("missile", "bite", "unarmed", "fists")


class Blows(NamedTuple):
    base: AttackPart | TwoWeapons | Grapple
    repeats: tuple[Repeat, ...]
    pair: tuple[str, ...]  # the two weapons, where the sentence names them


def times(deed: Clause) -> int:
    """How often a deed is done."""
    count = next((t.number for t in deed.of("count") if t.number != 1), 1) or 0
    if not 0 < count <= limits.LIST:
        raise Refusal("sentence-count", limit=limits.LIST)
    return count


def blows_of(deeds: Sequence[Clause], armed: Fighter, context: Context) -> Blows:
    """`armed` is the actor once it has readied what the sentence says."""
    verbs = {deed.verb for deed in deeds}
    if "grapple" in verbs and len(verbs) > 1:
        raise Refusal("sentence-two-actions", actions=tuple(deed.head.typed for deed in deeds))
    held = [weapon for deed in deeds for weapon in _weapons(deed, armed, context)]
    weapons = tuple(dict.fromkeys(held))
    paired = "two_weapons" in verbs or len(set(_weapons(deeds[0], armed, context))) == 2
    if len(weapons) > 1 + paired:
        raise Refusal("sentence-one-weapon", weapons=weapons)
    for deed in deeds:
        _check_object(deed, context)
    blows = _each_blow(deeds, context)
    first = blows[0]
    repeats = tuple(
        blow.model_copy(update={"target": None}) if blow.target == before.target else blow
        for before, blow in pairwise(blows)
    )
    assert first.target is not None
    if verbs == {"attack"} and not paired:
        context.allowed(weapons[0] if weapons else armed.main_weapon(context.view.house).name)
        attack = AttackPart(
            **first.model_dump(), weapon=next(iter(weapons), None), **_modifiers(deeds, context)
        )
        return Blows(attack, repeats, ())
    if unused := deeds[0].of("zone", "art", "modifier", "aim_penalty"):
        raise Refusal("sentence-leftover", words=tuple(token.typed for token in unused))
    if paired:
        return Blows(TwoWeapons(target=first.target), repeats, weapons if len(weapons) == 2 else ())
    return Blows(Grapple(target=first.target), repeats, ())


def _check_object(deed: Clause, context: Context) -> None:
    if deed.head.meant in lexicon().indirect and not deed.of("weapon", "kind"):
        named = deed.of("fighter")
        if any(token.lead == "attack" for token in named):
            context.doubt("action", deed.head.typed)


def _each_blow(deeds: Sequence[Clause], context: Context) -> list[Repeat]:
    counts = [times(deed) for deed in deeds]
    rest = deeds[1:]
    if counts[0] > 1 and rest and all(d.head.value == "implied" and d.mentions for d in rest):
        # "Deux coups sur g1 et g2" shares them out; "deux coups sur g1 puis g2" adds one.
        shared = counts[0] - sum(counts[1:])
        counted = any(deed.of("count") for deed in rest) and len(deeds[0].of("count")) == 1
        if shared == 1 and rest[0].link != "then" and not counted:
            context.doubt("spread")
        if shared >= 1 and (
            len(deeds[0].of("count")) > 1 or (not counted and rest[0].link != "then")
        ):
            counts[0] = shared
            if shared > 1:
                context.doubt("spread")
        elif not deeds[0].mentions:
            deeds, counts = rest, counts[1:]
    blows = []
    for deed, count in zip(deeds, counts, strict=True):
        targets = context.targets(deed.mentions) or (context.implied(),)
        if len(targets) > 1 and (count > 1 or len(deed.mentions) < len(targets)):
            context.doubt("spread")
            count = 1 if count == len(targets) else count
        aim, art = _aim(deed), _art(deed, context)
        blows += [Repeat(target=name, aim=aim, martial_art=art) for name in targets] * count
        if len(blows) > limits.LIST:
            raise Refusal("sentence-count", limit=limits.LIST)
    return blows


def _aim(deed: Clause) -> Zone | None:
    zones = {token.value: token for token in deed.of("zone")}
    if deed.of("aim") and not zones:
        if deed.flagged("off_hand", "main_hand"):
            return "hand"
        if any(token.lead in ("aim", "pronoun") for token in deed.of("weapon_word")):
            return "object"
    if len(zones) > 1:
        raise Refusal("sentence-one-zone", zones=tuple(token.typed for token in zones.values()))
    return cast("Zone | None", next(iter(zones), None))


def _art(deed: Clause, context: Context) -> str | None:
    active = names_of(options.active_arts(context.actor))
    arts = tuple(dict.fromkeys(context.one(token, active) for token in deed.of("art")))
    if len(arts) > 1:
        raise Refusal("sentence-leftover", words=arts[1:])
    return next(iter(arts), None)


def _modifiers(deeds: Sequence[Clause], context: Context) -> dict[str, int]:
    tokens = [token for deed in deeds for token in deed.of("modifier", "aim_penalty")]
    if tokens and not context.view.viewer.gm:
        refereed = context.view.scene.refereed
        raise Refusal("sentence-gm-modifier") if refereed else Refusal("duel-has-no-gm")
    return {token.role: token.number or 0 for token in tokens}


def _weapons(deed: Clause, armed: Fighter, context: Context) -> list[str]:
    at_hand = names_of(options.weapons_at_hand(armed, context.view.house))
    names = [context.one(token, at_hand) for token in deed.of("weapon")]
    if names:
        weapon = named(context.weapons, names[0])
        if (
            deed.head.value in ("throw", "missile")
            and weapon
            and weapon.melee
            and not weapon.natural
        ):
            context.doubt("action", deed.head.typed)
        return names
    if deed.flagged("off_hand") and not deed.of("aim"):
        return [armed.off_hand or FISTS]
    kinds = deed.of("kind") or ([deed.head] if deed.head.value in _KINDS else [])
    return [weapon_of_kind(token, armed, context) for token in kinds[:1]]


def weapon_of_kind(token: Token, armed: Fighter, context: Context) -> str:
    """As in "Je tire", "arme à une main", "griffe": the likeliest weapon of that kind."""
    fitting = [weapon for weapon in context.weapons if _is_of_kind(weapon, token.value)]
    if not fitting:
        raise Refusal("unknown-weapon", name=token.typed, known=names_of(context.weapons))
    start = fold(token.typed)[:4]
    return context.one(
        replace(token, names=names_of(fitting)),
        (weapon.name for weapon in fitting if fold(weapon.name).startswith(start)),
        [FISTS] if token.value == "fists" else [],
        (weapon.name for weapon in fitting if weapon.missile and token.role == "kind"),
        [armed.main_hand or ""],
        (weapon.name for weapon in fitting if armed.has_at_hand(weapon)),
        (weapon.name for weapon in fitting if weapon.missile),
        names_of(armed.sheet.weapons),
    )


def _is_of_kind(weapon: Weapon, kind: str) -> bool:
    if kind == "missile":
        return not weapon.melee
    return weapon.melee if kind == "melee" else weapon.kind == kind.replace("fists", "unarmed")
