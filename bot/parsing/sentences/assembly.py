"""From the deeds of a sentence to one combo, as stated: nothing is added here."""

from collections.abc import Collection
from math import ceil
from typing import cast

from bot.parsing.sentences.blows import blows_of, times
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.sentences.deeds import Intent
from bot.parsing.sentences.gear import Hands
from bot.parsing.sentences.handing import gift_of
from bot.parsing.sentences.on_map import moves
from bot.parsing.sentences.powers import power_of
from bot.parsing.tagging.on_map.places import PLACES
from bot.parsing.tagging.tokens import DEFENCES, HAND_VERBS, MAIN_VERBS, MENTIONS, STRIKES, Token
from rules import limits
from rules.action_names import KNOWN_MANOEUVRES, TARGETED_MANOEUVRES
from rules.model.combo import parts
from rules.model.combo.parts import Base, CombatMode, Combo, Complement
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.rounds.combo import cost

_BLOW = {"zone", "aim", "art", "weapon", "kind", "modifier", "aim_penalty"}
# What each verb can take besides targets; anything else would be dropped unseen.
_TAKES: dict[str, Collection[str]] = {
    **dict.fromkeys(("attack", "two_weapons", "charge"), _BLOW),
    **dict.fromkeys(HAND_VERBS, ("weapon", "kind")),
    **dict.fromkeys(("use", "concentrate"), ("ability", "aim", "square")),
    **dict.fromkeys(("parry", "counter", "disarm"), ("weapon",)),
    "dodge": ("ability",),
    "shove": ("drop",),
    "hand_over": ("ability", "weapon"),
    "ritual": ("ability", "text", "square"),
    "manoeuvre": ("text",),
    "improvise": ("text",),
    "move": ("after", "distance", "way", *PLACES),
}
_HARMLESS = MENTIONS | {"count", "flag", "again", "weapon_word", "test", "landmark", "dice"}
_LEGS = ("leg", "foot")
# "Je passe derrière l'orc" is no pass.
_PLACELESS = HAND_VERBS | {"wait", "flee", "hide"}


def check_slots(intent: Intent, context: Context) -> None:
    for deed in intent.deeds:
        _check_landmarks(deed, context)
        taken = _HARMLESS.union(_TAKES.get(deed.verb, ()))
        unused = [token.typed for token in deed.slots if token.role not in taken]
        if deed.verb == "trip":  # "I sweep his legs"
            unused = [t.typed for t in deed.slots if t.typed in unused and t.value not in _LEGS]
        if deed.verb not in ("manoeuvre", "use", "concentrate"):
            unused += [token.typed for token in deed.of("test") if token.value == "magic"]
        if deed.verb == "surrender":
            unused = [token.typed for token in deed.slots]
        if deed.verb in ("flee", "wait", "search", "move", "hide", "shove"):
            unused += [token.typed for token in deed.of("weapon_word")]
        unused += [token.typed for token in _stray_mentions(deed, context)]
        if unused:
            raise Refusal("sentence-leftover", words=tuple(unused))


def _stray_mentions(deed: Clause, context: Context) -> list[Token]:
    """Those that a verb with no target has no use for: it then means something else."""
    others = [token for token in deed.mentions if token.role != "self"]
    if deed.verb in HAND_VERBS:
        return deed.of("fighter")
    if deed.verb in ("dodge", "brace"):  # the foe whose blow it is
        return [token for token in others if set(token.names) & set(context.allies)]
    if deed.verb == "use" and deed.head.value == "drink":
        return deed.of("fighter", "all")
    if deed.verb == "search":
        return [token for token in others if token.role != "all"]
    if deed.verb == "hide":  # "from the orc"
        return [t for t in others if t.lead != "on" or set(t.names) & set(context.allies)]
    return others if deed.verb in ("flee", "wait") else []


def _check_landmarks(deed: Clause, context: Context) -> None:
    """One that narrows a group, or stands in for a target, cannot be left aside in silence."""
    group = any(token.plural or token.role == "all" for token in deed.mentions)
    untargeted = deed.verb in STRIKES | {"use", "guard"} and not deed.mentions
    for token in deed.of("landmark"):
        if deed.verb in _PLACELESS:
            raise Refusal("sentence-leftover", words=(token.typed,))
        if group or untargeted or token.value == "unsure":
            context.doubt("aside", token.typed)


def combo_of(intent: Intent, gear: Hands, context: Context) -> tuple[Combo, tuple[str, ...]]:
    """Also gives the pair of weapons that the sentence strikes with, if it names one."""
    charges = _charges(intent, context)
    main = intent.doing(*MAIN_VERBS)
    base: Base | None = None
    repeats: tuple[parts.Repeat, ...] = ()
    pair: tuple[str, ...] = ()
    if main and all(deed.verb in STRIKES for deed in main):
        base, repeats, pair = blows_of(main, gear.armed, context)
    elif len(main) > 1:
        raise Refusal("sentence-two-actions", actions=tuple(deed.head.typed for deed in main))
    elif main:
        base = _base(main[0], context)
    base, others = _counters_and_moves(intent, base, context)
    complements = (*gear.readies, *charges, *others, *_general(intent.general))
    if len(complements) > limits.LIST - 2:
        raise Refusal("sentence-count", limit=limits.LIST)
    combo = Combo(by=context.actor.name, base=base, repeats=repeats, complements=complements)
    extras = {"attention": _attention(intent, combo, context), "with_ally": _ally(intent, context)}
    return combo.model_copy(update=extras), pair


def _charges(intent: Intent, context: Context) -> list[parts.Charge]:
    """A charge ends in an attack, which the sentence need not spell out."""
    charges = intent.doing("charge")
    for charge in charges:
        strike = next(iter(intent.doing(*STRIKES)), None)
        theirs = strike.of("fighter") if strike else []
        own = charge.of("fighter")
        if strike and not (own and theirs and not set(own[0].names) & set(theirs[0].names)):
            strike.slots += [token for token in charge.slots if not (theirs and token in own)]
        elif strike or not intent.doing(*MAIN_VERBS):
            charge.head = Token("attack", typed=charge.head.typed)
            if strike and strike.head.value != "implied":
                context.doubt("spread")
    return [parts.Charge()] * min(len(charges), 1)


def _base(deed: Clause, context: Context) -> Base:
    text = next((token.value for token in deed.of("text")), None)
    if deed.verb in ("use", "concentrate") or (deed.verb == "ritual" and text is None):
        return power_of(deed, context)
    if deed.verb == "hand_over":
        return gift_of(deed, context)
    if deed.verb == "surrender":  # with something that only a combo has
        raise Refusal("sentence-surrender-alone")
    if times(deed) > 1:
        raise Refusal("cannot-repeat")
    if deed.verb == "ritual":
        return parts.Ritual(text=text, targets=context.targets(deed.mentions, hostile=False))
    name = deed.verb if deed.verb in KNOWN_MANOEUVRES else text
    if name is None:
        raise Refusal("sentence-needs-description")
    targets: tuple[str, ...] = ()
    if text or deed.verb in TARGETED_MANOEUVRES:
        targets = context.targets(deed.mentions) or (() if text else (context.implied(),))
    elif deed.verb == "guard":
        targets = _wards(deed, context)
    toward = any(token.value == "toward" for token in deed.mentions)
    if deed.verb in ("trip", "shove") and (toward or not deed.mentions):  # "I trip"
        context.doubt("action", deed.head.typed)
    if len(targets) > 1:
        raise Refusal("too-many-targets", name=deed.head.typed, limit=1)
    # "De toute ma force" is no test: the rules' own manoeuvres have theirs.
    test = next((cast(Characteristic, token.value) for token in deed.of("test") if text), None)
    return parts.Manoeuvre(name=name, target=next(iter(targets), None), test=test)


def _wards(deed: Clause, context: Context) -> tuple[str, ...]:
    """To step between a foe and a friend is to guard the friend."""
    mentions = deed.mentions
    if deed.head.value == "between":
        mentions = [t for t in mentions if not t.names or set(t.names) & set(context.allies)]
        if deed.mentions and not mentions:
            context.doubt("action", deed.head.typed)
    found = context.targets(mentions, hostile=False)
    if any(token.role == "all" for token in mentions):
        found = tuple(name for name in found if name != context.actor.name)
    return found or (context.implied(hostile=False),)


def _counters_and_moves(
    intent: Intent, base: Base | None, context: Context
) -> tuple[Base, list[Complement]]:
    """With no other action, the first counter is the base, or else a move, or else a wait."""
    listed: list[tuple[parts.Counter | parts.Move, bool]] = []
    acted = False
    for deed in intent.deeds:
        if deed.verb in DEFENCES:
            listed += [(part, deed.flagged("additional")) for part in _counters(deed, context)]
        elif deed.verb == "move":
            made = (
                _moves_on_map(deed, intent, base, context)
                if context.view.map
                else _moves(deed, acted, context)
            )
            listed += [(part, deed.flagged("additional")) for part in made]
        acted |= deed.verb in MAIN_VERBS | DEFENCES
    waits = intent.doing("wait")
    if base is not None and waits:
        actions = (deed.head.typed for deed in intent.doing("wait", *MAIN_VERBS))
        raise Refusal("sentence-two-actions", actions=tuple(actions))
    if base is None:
        kinds = ("counter",) if waits else ("counter", "move")
        plain = [
            pair for kind in kinds for pair in listed if pair[0].action == kind and not pair[1]
        ]
        if first := next(iter(plain if waits else plain or listed), None):
            listed.remove(first)
            base = first[0]
    if base is None and not intent.doing("wait", *HAND_VERBS):  # "I keep an eye on the orc"
        context.doubt("idle")
    return base or parts.Wait(), [part for part, _ in listed]


def _counters(deed: Clause, context: Context) -> list[parts.Counter]:
    if unused := deed.of("ability"):
        raise Refusal("dodge-skill-in-combo", name=context.one(unused[0]))
    aimed = deed.verb != "dodge" and not deed.flagged("generic")
    targets = context.targets(deed.mentions) if aimed else ()
    watch, flexible = deed.flagged("watch"), deed.flagged("flexible")
    counters = [parts.Counter(target=t, watch=watch, flexible=flexible) for t in targets or [None]]
    return counters if len(counters) == times(deed) else counters * times(deed)


def _moves(deed: Clause, acted: bool, context: Context) -> list[parts.Move]:
    count = times(deed)
    for token in deed.of("distance"):
        speed = max(1, context.actor.speed(context.view.house))
        count = min(limits.LIST, max(1, ceil((token.number or 0) / speed)))
    later = acted and (deed.link == "then" or deed.head.value == "away")
    return [parts.Move(after=later or bool(deed.of("after")))] * count


def _moves_on_map(
    deed: Clause, intent: Intent, base: Base | None, context: Context
) -> list[parts.Move]:
    action = Combo(by=context.actor.name, base=base) if base else None
    stride = moves.stride_of(deed, intent, action, context)
    if not (stride.goal or base or intent.doing(*DEFENCES) or moves.is_counted(deed)):
        raise Refusal("move-needs-goal")
    if not moves.is_counted(deed):
        context.uncounted.append(stride)
    return [parts.Move(**stride.goal, after=stride.after)] * times(deed)


def _general(general: Clause) -> list[Complement]:
    modes = dict.fromkeys(cast(CombatMode, token.value) for token in general.of("mode"))
    return [
        *(parts.ModePart(name=mode) for mode in modes),
        *([parts.Components()] if general.of("components") else []),
        *([parts.Targeting()] if general.of("targeting") else []),
    ]


def _attention(intent: Intent, combo: Combo, context: Context) -> dict[str, int] | None:
    """Points that are not stated are shared out evenly."""
    deeds = intent.doing("attention")
    stated: dict[str, int | None] = {}
    for deed in deeds:
        if deed.head.value != "none":
            points = next((token.number for token in deed.of("count")), None)
            named = deed.of("fighter") or deed.mentions
            stated |= dict.fromkeys(context.targets(named) or (context.implied(),), points)
    spread = {name: points for name, points in stated.items() if points is not None}
    if open_ended := [name for name in stated if name not in spread]:
        left = cost.attention_left(context.actor, combo, context.view.house) - sum(spread.values())
        share, extra = divmod(max(0, left), len(open_ended))
        spread |= {name: share + (rank < extra) for rank, name in enumerate(open_ended)}
    return spread if deeds else None


def _ally(intent: Intent, context: Context) -> str | None:
    names = tuple({context.one(token, context.allies): None for token in intent.general.of("ally")})
    if len(names) > 1:
        raise Refusal("sentence-leftover", words=names[1:])
    return next(iter(names), None)
