"""From clauses to deeds: each gets a verb, or joins the deed that it completes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.parsing.sentences import handing
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.tagging.tokens import DEFENCES, HAND_VERBS, MAIN_VERBS, MENTIONS, STRIKES, Token
from rules.copying import replace
from rules.model.sheet import named
from rules.refusal import Refusal

# These bear on the whole combo, wherever they stand.
_GENERAL = ("mode", "components", "targeting", "cost", "combo", "ally")
_DELIVERY = ("zone", "art", "aim", "modifier", "aim_penalty")
_USES = ("", "attack", "ready", "swap", "grab", "charge", "repeat", "draw_or_spell")
_HOLDS = ("draw_or_spell", "grab", "wait")


@dataclass
class Intent:
    deeds: list[Clause] = field(default_factory=list)
    general: Clause = field(default_factory=Clause)

    def doing(self, *verbs: str) -> list[Clause]:
        return [deed for deed in self.deeds if deed.verb in verbs]


def intent_of(clauses: Sequence[Clause], context: Context) -> Intent:
    intent, early = Intent(), list[Token]()
    for clause in clauses:
        intent.general.slots += clause.of(*_GENERAL)
        if clause.verb == "wait" and clause.of("mode") and len(clauses) > 1:
            continue  # "je passe en mode offensif"
        clause.slots = [
            t for t in clause.slots if t.role not in _GENERAL and t.value != "concerted"
        ]
        _name_verb(clause, intent, context)
        if clause.verb:
            _add(clause, intent)
        elif clause.slots and not _complete(clause, intent):
            early += clause.slots
    _place(early, intent, context)
    for deed in intent.doing("charge"):
        if _only_hurries(deed, intent, context):
            deed.head = replace(deed.head, role="move")
    intent.deeds = [deed for deed in intent.deeds if not _is_idle(deed, intent)]
    context.mentioned = [token for deed in intent.deeds for token in deed.of("fighter")]
    context.retreats = any(deed.head.value == "away" and deed.mentions for deed in intent.deeds)
    for deed in intent.doing("use"):
        handing.settle(deed, context)
    return intent


def _name_verb(clause: Clause, intent: Intent, context: Context) -> None:
    if (verb := _verb(clause, intent, context)) != clause.verb:
        typed = clause.head.typed if clause.verb else clause.slots[0].typed
        value = clause.head.value if clause.head.value in ("throw", "give") else ""
        clause.head = replace(clause.head, role=verb, value=value, typed=typed)


def _verb(clause: Clause, intent: Intent, context: Context) -> str:
    verb, earlier = clause.verb, intent.doing(*STRIKES)
    armed = clause.of("weapon", "kind")
    if verb == "hand_over" or handing.is_said(clause, context):
        return "hand_over"
    if clause.of("ability"):
        dodging = (
            not verb
            and intent.deeds
            and intent.deeds[-1].verb in ("dodge", "concentrate", "ritual")
        )
        return (
            "" if dodging else "use" if verb in _USES else verb.replace("attention", "concentrate")
        )
    if verb in _HOLDS and (armed or clause.of("weapon_word")):
        return "ready"
    if verb == "use" and clause.head.value in ("give", "drink") and not clause.of("zone"):
        return verb  # nobody gives a dagger to strike with it
    if verb == "use" and (armed or clause.of("art") or _throws_its_name(clause, context)):
        return "attack"
    if clause.head.value == "missile" and not clause.mentions and _is_blade(armed, context):
        return "ready"  # "je tire mon épée"
    if verb == "repeat" or (not verb and clause.of("again") and not armed):
        clause.slots.append(replace(clause.head, role="again"))
        return earlier[-1].verb if earlier else "again"
    if (
        verb == "concentrate"
        and clause.mentions
        and (intent.deeds or not _can_concentrate(context))
    ):
        return "attention"
    if not verb and clause.flagged("watch") and not intent.doing(*DEFENCES):
        return "attention" if clause.mentions else "counter"
    if not verb and clause.flagged("off_hand", "main_hand") and armed and not intent.deeds:
        return "attack" if clause.mentions else "ready"
    if not verb and not intent.deeds and clause.of("fighter") and _is_multiplied(clause):
        return "attack"  # "2x orc"
    if not verb and armed and clause.mentions and not earlier:
        if clause.of("aim") and not clause.of("zone"):
            context.doubt("action", clause.of("aim")[0].typed)
        return "attack"
    return {"grab": "grapple", "draw_or_spell": "use"}.get(verb, verb)


def _is_multiplied(clause: Clause) -> bool:
    return any(token.value == "times" for token in clause.of("count"))


def _throws_its_name(clause: Clause, context: Context) -> bool:
    """As in "Lance sur Orc", from someone who has a Lance."""
    typed = clause.head.typed.casefold()
    names = tuple(weapon.name for weapon in context.weapons if weapon.name.casefold() == typed)
    if names and clause.mentions:
        clause.slots.append(Token("weapon", typed=clause.head.typed, names=names))
    return bool(names and clause.mentions)


def _is_blade(tokens: Sequence[Token], context: Context) -> bool:
    weapons = [named(context.weapons, name) for token in tokens for name in token.names]
    return bool(weapons) and all(weapon and weapon.melee for weapon in weapons)


def _can_concentrate(context: Context) -> bool:
    return any(ability.concentration for ability in context.actor.sheet.abilities)


def _add(clause: Clause, intent: Intent) -> None:
    """A second verb for the same blow or ability adds to the first."""
    same = next((deed for deed in reversed(intent.deeds) if deed.verb in MAIN_VERBS), None)
    if same and {same.verb, clause.verb} == {"attack", "two_weapons"} and _adds(clause, same):
        same.head = same.head if same.verb == "two_weapons" else clause.head
        same.slots += clause.slots
    elif same and same.verb in ("concentrate", "ritual") and clause.verb == "use":
        same.slots += clause.slots  # "je me concentre pour lancer Météore"
    elif same and {same.head.value, clause.head.value} == {"give", "drink"}:
        intent.deeds.append(clause)  # who drinks?
    elif same and same.verb == clause.verb and (same.verb not in STRIKES or _adds(clause, same)):
        same.head = clause.head if clause.head.value and not same.head.value else same.head
        same.slots += clause.slots
    else:
        intent.deeds.append(clause)


def _adds(clause: Clause, deed: Clause) -> bool:
    """Whether a clause says more of this blow, rather than telling another one."""
    if clause.of("again") or _clash(clause, deed):
        return False
    if not deed.mentions and not deed.of("zone", "art"):
        return clause.link != "then" or bool(deed.of("weapon", "kind"))
    return clause.link != "then" and (not clause.link or bool(clause.of(*_DELIVERY, "weapon")))


def _clash(clause: Clause, deed: Clause) -> bool:
    named_twice = clause.of("fighter", "other", "all", "self") and deed.mentions
    if not clause.verb and clause.link == "break" and deed.mentions == deed.of("pronoun"):
        named_twice = []  # "je lui tranche la main, à l'orc"
    counted = clause.of("count") and any(count.number != 1 for count in deed.of("count"))
    return bool(named_twice or counted or (clause.of("zone", "art") and deed.of("zone", "art")))


def _complete(clause: Clause, intent: Intent) -> bool:
    """Give a clause with no verb to the deed that it speaks of, if that one has been told."""
    deed = _owner(clause, intent)
    if deed is None:
        return False
    again = clause.link == "then" and bool(deed.mentions or deed.of("again"))
    repeatable = deed.verb in STRIKES | DEFENCES | {"attention", "charge", "again"}
    if repeatable and (again or _clash(clause, deed)):
        verb = "attack" if deed.verb == "charge" else deed.verb
        head = Token(verb, "implied", typed=deed.head.typed)
        intent.deeds.append(Clause(clause.link, head, clause.slots))
    elif deed.verb in HAND_VERBS and clause.of("weapon") and deed.of("weapon"):
        verb = "stow" if deed.verb == "stow" else "ready"
        intent.deeds.append(Clause(clause.link, Token(verb, "implied"), clause.slots))
    else:
        deed.slots += clause.slots
    return True


def _owner(clause: Clause, intent: Intent) -> Clause | None:
    latest = intent.deeds[-1] if intent.deeds else None
    main = intent.doing(*MAIN_VERBS, "again") or intent.doing("charge", *DEFENCES, "attention")
    if latest and latest.verb == "move" and clause.of("square", "cover") and not clause.mentions:
        return latest
    if clause.flagged("generic", "watch", "flexible"):
        main = intent.doing(*DEFENCES) or main
    elif latest and latest.verb in HAND_VERBS and not clause.mentions and not clause.of(*_DELIVERY):
        return latest
    elif clause.of(*_DELIVERY, "weapon", "kind"):
        main = intent.doing(*MAIN_VERBS, "charge", "again")
    elif latest and clause.link != "then" and latest.verb not in HAND_VERBS:
        return latest if latest.verb != "move" or not clause.mentions or not main else main[-1]
    return main[-1] if main else None


def _only_hurries(charge: Clause, intent: Intent, context: Context) -> bool:
    """Rushing to a friend, or towards a foe with no blow to follow, is a move."""
    named = charge.of("fighter")
    if any(set(token.names) <= set(context.allies) for token in named):
        return True
    toward = any(token.value == "toward" for token in named)
    if toward and charge.head.value != "named" and not intent.doing(*STRIKES):
        context.doubt("action", charge.head.typed)
    return False


def _place(early: list[Token], intent: Intent, context: Context) -> None:
    """What came before its verb, or has none: "avec mon épée, j'attaque", "g2, à la tête"."""
    if not early:
        return
    if deeds := intent.doing(*MAIN_VERBS, "charge", "again"):
        called = [token for token in early if token.role == "fighter"]
        if called and deeds[0].of("fighter"):  # "Orc, j'attaque le gobelin"
            raise Refusal("sentence-leftover", words=(called[0].typed,))
        deeds[0].slots[:0] = early
    elif any(token.role in ("weapon", "kind", *_DELIVERY) for token in early):
        if {token.role for token in early} & {"aim", "zone"} in ({"aim"}, {"zone"}):
            context.doubt("action", early[0].typed)  # "I aim at the orc" may be a threat
        intent.deeds.append(Clause(head=Token("attack", "implied", early[0].typed), slots=early))
    elif intent.deeds:
        intent.deeds[0].slots[:0] = early
    else:
        raise Refusal("not-understood")


def _is_idle(deed: Clause, intent: Intent) -> bool:
    """A verb that only colours another: "je lance | deux attaques", "je ramasse | et je bois"."""
    if deed.head.value == "running" and intent.doing("flee"):
        return True
    if deed.verb == "move" and not (deed.slots or deed.head.value) and intent.doing("hide"):
        return True  # "je cours me cacher"
    if deed.verb == "stow" and intent.doing("surrender") and not deed.mentions:
        return True
    light = deed.verb == "use" and deed.head.value in ("throw", "give") and not deed.of("ability")
    strikes = intent.doing(*STRIKES)
    if light and strikes:
        strikes[0].slots += [t for t in deed.slots if t.role in MENTIONS and t.role != "pronoun"]
    return bool(light and strikes)
