"""Handing something over, and telling that from using it on someone."""

from bot.parsing.sentences.blows import times
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Token
from bot.text.names import words_of
from rules.actions import options
from rules.actions.items import belongings
from rules.copying import replace
from rules.model.combo.parts import HandOverPart
from rules.model.sheet import Ability, named, names_of
from rules.refusal import Refusal


def is_said(clause: Clause, context: Context) -> bool:
    """With a verb that otherwise means something else: "pass", "give", "toss"."""
    head, things = clause.head, _things(clause, context)
    friends = set(context.allies) - {context.actor.name}
    to_a_friend = any(t.role == "pronoun" or friends & set(t.names) for t in clause.mentions)
    if not (things or clause.of("weapon_word")) or clause.of("zone", "aim", "art"):
        return False
    if any(token.lead == "with" for token in clause.slots):  # "I pass Borin with my sword"
        return False
    if head.meant in lexicon().passing:
        return to_a_friend
    if not is_two_edged(head) or any(_is_aimed_at(token) for token in clause.mentions):
        return False
    named_friend = any(friends & set(token.names) for token in clause.of("fighter"))
    if not (named_friend if head.value == "throw" else to_a_friend or not clause.mentions):
        return False
    item = named(context.actor.sheet.abilities, next(iter(things), None))
    if item is None or options.is_meant_for_foes(item):
        return True
    return times(clause) > 1 or any(_is_plural(token, item) for token in clause.of("ability"))


def is_two_edged(verb: Token) -> bool:
    return verb.value == "throw" or (verb.value == "give" and verb.meant not in lexicon().feeding)


def settle(deed: Clause, context: Context) -> None:
    """To give a potion is to make the fallen drink it, and to hand it to the unhurt.

    For anyone else it may be either.
    """
    things = _things(deed, context)
    item = named(context.actor.sheet.abilities, next(iter(things), None))
    if not (item and is_two_edged(deed.head)) or options.is_meant_for_foes(item):
        return
    unaimed = deed.head.value == "throw" and not deed.mentions
    if unaimed or any(_is_aimed_at(token) for token in deed.mentions):
        return
    names = context.targets(deed.mentions, hostile=False) or (context.implied(hostile=False),)
    ally = named(options.allies(context.view, context.actor), names[0])
    if ally is None or len(names) > 1:
        return
    if item.heal and not item.effect and ally.health.word == "unhurt" and not context.narrated:
        deed.head = replace(deed.head, role="hand_over")
    else:
        context.doubt("handing", deed.head.typed, item.name)


def gift_of(deed: Clause, context: Context) -> HandOverPart:
    actor = context.actor
    owned = names_of(belongings.belongings(actor.sheet))
    tokens = deed.of("ability", "weapon")
    items = tuple(dict.fromkeys(context.one(token, owned) for token in tokens))
    if len(items) > 1:
        raise Refusal("sentence-two-actions", actions=items)
    if not items:
        refusal = Refusal("sentence-needs-item", candidates=owned)
        items = (context.choose(actor.wielding if deed.of("weapon_word") else (), refusal),)
    mentions, count = deed.mentions, times(deed)
    item = named(actor.sheet.abilities, items[0])
    if item and tokens and not deed.of("count") and _is_plural(tokens[0], item):
        count = actor.uses_left(item) or 1
        every = [t for t in deed.of("all") if not t.value] if len(mentions) > 1 else []
        mentions = [token for token in mentions if token not in every]
        if not every:
            context.doubt("how-many", tokens[0].typed)
    targets = context.targets(mentions, hostile=False) or (context.implied(hostile=False),)
    if len(targets) > 1:
        raise Refusal("too-many-targets", name=deed.head.typed, limit=1)
    if not mentions or not (item or deed.of("fighter")):  # "je lui donne de l'épée" is a blow
        context.doubt("target", meant=targets[0])
    return HandOverPart(item=items[0], target=targets[0], count=count)


def _things(clause: Clause, context: Context) -> list[str]:
    owned = names_of(belongings.belongings(context.actor.sheet))
    return [
        name for token in clause.of("ability", "weapon") for name in token.names if name in owned
    ]


def _is_aimed_at(mention: Token) -> bool:
    """As in "sur Borin" and "at Borin", unlike "to Borin"."""
    return mention.lead == "on" and mention.value != "toward"


def _is_plural(token: Token, item: Ability) -> bool:
    own = words_of(item.name)
    return any(word.endswith("s") and word not in own for word in words_of(token.typed))
