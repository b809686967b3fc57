"""Harm to an ally, a flight and a spent item are played only when they could not be plainer."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.parsing.sentences.context import Context, Doubt
from bot.parsing.sentences.wording import understood
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import VERBS, Fit, Token, at, beyond
from bot.text.names import fold, words_of
from bot.text.words import LANGUAGES, Words
from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.options import is_meant_for_foes
from rules.model.combo import parts, plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, HandOver
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named, names_of
from rules.model.values import Value

_QUOTES = tuple('"«»“”')
_DIRECT = VERBS | {"on", "aim", "zone", "ability"}


def check(command: Action | Combo, tokens: Sequence[Token], text: str, context: Context) -> None:
    quoted = text.startswith(_QUOTES) and text.endswith(_QUOTES)  # it may be only speech
    doubts = [
        *_friendly_fire(command, tokens, context),
        *_flight(command, tokens, quoted),
        *_use(command, tokens, context, quoted),
        *_aid_to_foes(command, tokens, context),
        *_dice(command, tokens, context),
        *_stepping_in(command, tokens, context),
        *_gestures(command, tokens),
    ]
    # "Attack, Fang!" has the words of the bot's line for a blow to Fang.
    calls = any(
        sign.role == "break" and sign.lead in VERBS and name.role == "fighter"
        for sign, name in pairwise(tokens)
    )
    if doubts and (quoted or calls or not _is_spelt_out(command, text, context)):
        context.doubts += doubts


def friends_harmed(command: Action | Combo, context: Context) -> list[str]:
    return [name for name in _victims(command, context.actor) if name in context.allies]


def is_plain_blow(tokens: Sequence[Token]) -> bool:
    verbs = [token for token in tokens if token.role in VERBS]
    return bool(verbs) and all(token.meant in lexicon().plain_blows for token in verbs)


def _base(command: Action | Combo) -> Value:
    return command.base if isinstance(command, Combo) else command


def _ability(command: Action | Combo, actor: Fighter) -> Ability | None:
    return named(actor.sheet.abilities, getattr(_base(command), "ability", None))


def _victims(command: Action | Combo, actor: Fighter) -> list[str]:
    part = _base(command)
    if ability := _ability(command, actor):
        return list(plan.targets_of(part)) if is_meant_for_foes(ability) else []
    if isinstance(part, parts.Manoeuvre) and part.name not in KNOWN_MANOEUVRES:
        return []  # it may well be a helping hand
    if isinstance(part, HandOver | parts.HandOverPart) or getattr(part, "name", None) == "guard":
        return []
    blows = (part, *(command.repeats if isinstance(command, Combo) else ()))
    return list(dict.fromkeys(filter(None, (getattr(blow, "target", None) for blow in blows))))


def _friendly_fire(
    command: Action | Combo, tokens: Sequence[Token], context: Context
) -> list[Doubt]:
    friends = friends_harmed(command, context)
    if friends and len(_victims(command, context.actor)) == 1:
        plain = _ability(command, context.actor) or is_plain_blow(tokens)
        naming = [i for i, token in enumerate(tokens) if token.role in ("fighter", "self")]
        if plain and any(_is_direct(tokens, i, friends[0], context) for i in naming):
            return []
    return [Doubt("ally", meant=name) for name in friends]


def foes_healed(command: Action | Combo, context: Context) -> list[str]:
    ability = _ability(command, context.actor)
    targets = (
        plan.targets_of(_base(command)) if ability and ability.heal and not ability.damage else ()
    )
    return [name for name in targets if name not in context.allies]


def _aid_to_foes(command: Action | Combo, tokens: Sequence[Token], context: Context) -> list[Doubt]:
    naming = [i for i, token in enumerate(tokens) if token.role == "fighter"]
    return [
        Doubt("foe", meant=name)
        for name in foes_healed(command, context)
        if not any(_is_direct(tokens, i, name, context) for i in naming)
    ]


def _is_direct(tokens: Sequence[Token], index: int, name: str, context: Context) -> bool:
    token, before = tokens[index], beyond(tokens, index, "article", step=-1)
    names = token.names or (context.actor.name,)
    direct = (
        before.role in _DIRECT
        and before.value not in ("for", "toward")
        and "move" not in (before.role, before.lead)
        and (before.role != "ability" or at(tokens, index - 1) is before)  # "mon filet à Borin"
        and (token.role != "self" or before.role == "on")  # "I cast it myself"
    )
    return names == (name,) and token.fit == Fit.EXACT and direct


def _flight(command: Action | Combo, tokens: Sequence[Token], quoted: bool) -> list[Doubt]:
    part = _base(command)
    if "flee" not in (getattr(part, "do", None), getattr(part, "name", None)):
        return []
    unsure = any(token.role == "flee" and token.fit > Fit.CLOSE for token in tokens)
    later = any(token.role == "flee" and token.typed.endswith(("rai", "ra")) for token in tokens)
    return [Doubt("flight")] if quoted or unsure or later else []


def _stepping_in(command: Action | Combo, tokens: Sequence[Token], context: Context) -> list[Doubt]:
    """With no map, to step in front of someone is more likely a guard than a mere move."""
    if context.view.map or not isinstance(_base(command), parts.Move):
        return []
    return [Doubt("action", token.typed) for token in tokens if token.meant in lexicon().shielding]


def _gestures(command: Action | Combo, tokens: Sequence[Token]) -> list[Doubt]:
    """A sword held toward a friend is not given, a friend is no "it", and "shove it" is rude."""
    part, words = _base(command), list[str]()
    if isinstance(part, HandOver | parts.HandOverPart):
        words = [] if any(t.role == "move" for t in tokens) else ["vers", "toward", "towards"]
    name = getattr(part, "name", None)
    if name == "guard" or (name == "shove" and at(tokens, 0).role != "subject"):
        words = ["it"]
    return [Doubt("action", token.typed) for token in tokens if token.meant in words]


def _use(
    command: Action | Combo, tokens: Sequence[Token], context: Context, quoted: bool
) -> list[Doubt]:
    """An ability may be merely spoken of: "thanks for the potion", "je ramasse la potion"."""
    ability = _ability(command, context.actor)
    if ability is None:
        return []
    naming = [token for token in tokens if token.role == "ability"]
    verbs = [token for token in tokens if token.role in VERBS - {"move", "charge"}]
    hostile = is_meant_for_foes(ability)
    if handled := [token.value for token in verbs if token.value in ("give", "throw", "take")]:
        used = _is_used_by(handled[0], ability, plan.targets_of(_base(command)), context)
    elif any(token.role in ("use", "concentrate", "ritual", "draw_or_spell") for token in verbs):
        used = True
    elif verbs:
        used = (hostile and verbs[0].role == "attack") or verbs[0].role in ("counter", "dodge")
    else:
        used = all(_stands_for_a_verb(token, tokens) for token in naming)
    exact = all(token.fit <= Fit.CLOSE for token in naming)
    sure = (used or not naming) and (ability.uses is None or (exact and not quoted))
    return [] if sure else [Doubt("item", meant=ability.name)]


def _is_used_by(handling: str, ability: Ability, targets: Sequence[str], context: Context) -> bool:
    """A net that is given is not thrown, and a potion that is thrown is not drunk."""
    item = ability.kind in ("item", "magic_item")
    if is_meant_for_foes(ability):
        return handling == "throw"
    if handling == "throw":
        return not item or (bool(targets) and set(targets) <= set(context.allies))
    return item or handling == "give"


def _stands_for_a_verb(name: Token, tokens: Sequence[Token]) -> bool:
    """As in "I fireball the orc", but not "I faint", "je me hâte" or "I haste to Borin"."""
    before, after = (at(tokens, tokens.index(name) + step) for step in (-1, 1))
    if name.lead != "subject":  # "des soins !" asks for some
        return name.lead not in ("on", "with") and tokens[0].meant not in ("de", "du", "des")
    spelt = name.fit <= Fit.PART or fold(name.names[0]).startswith(fold(name.typed))
    return spelt and before.role != "self" and after.value != "toward"


def _dice(command: Action | Combo, tokens: Sequence[Token], context: Context) -> list[Doubt]:
    """Dice after a blow are a reminder, unless they are another weapon's."""
    part, typed = _base(command), [token for token in tokens if token.role == "dice"]
    if not typed or "weapon" not in type(part).model_fields:
        return []
    held = context.actor.main_weapon(context.view.house)
    used = named(context.weapons, getattr(part, "weapon", None)) or held
    others = {_die(weapon.damage) for weapon in context.weapons} - {_die(used.damage)}
    return [Doubt("dice", t.typed, used.name) for t in typed if _die(t.value) in others]


def _die(dice: str) -> str:
    return re.split("[-+]", dice.lower().replace(" ", ""))[0].removeprefix("1")


def _is_spelt_out(command: Action | Combo, text: str, context: Context) -> bool:
    """The bot's own line for a command, sent back to it, means that command."""
    return any(
        _gist(text, words, context)
        == _gist(understood(command, context.actor, words, context.view), words, context)
        for words in (Words(language).plain for language in LANGUAGES)
    )


def _gist(line: str, words: Words, context: Context) -> list[str]:
    """Its words, less what a reading may reword: the repeats, and the order of complements."""
    names = sorted(names_of(context.view.fighters), key=len, reverse=True)
    left = " ".join(("", *words_of(re.sub(r" ×[0-9]+", "", line)), ""))
    for repeat in (*(words("combo-then", target=name) for name in names), words("combo-again")):
        left = re.sub(rf" {re.escape(' '.join(words_of(repeat)))}(?= )", "", left)
    return sorted(left.split())
