"""What must spend nothing: questions, conditions, negations, and words that were not understood."""

from collections.abc import Sequence

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.tagging.tokens import MENTIONS, VERBS, Fit, Token, at
from rules.copying import replace
from rules.model.sheet import names_of
from rules.refusal import Refusal

_ACTIONS = VERBS | {"weapon", "kind", "ability", "art", "again", "aim", "mode", "zone", "flag"}
# Verbs that seldom mean anything but the rules' action, unlike "renverse" in "renverse la table".
_PLAIN_VERBS = (
    *("attack", "two_weapons", "charge", "dodge", "brace", "flee", "counter", "disarm"),
    *(
        "use",
        "concentrate",
        "ritual",
        "manoeuvre",
        "swap",
        "attention",
        "door",
        "hand_over",
        "shove",
    ),
)


def screened(tokens: Sequence[Token]) -> list[Token]:
    """Refuse what is not a decision."""
    roles = {token.role for token in tokens}
    acts = bool(roles & _ACTIONS) or (
        "fighter" in roles and any(t.value == "times" for t in tokens)
    )
    inverted = at(tokens, 0).value == "asks" and at(tokens, 1).role == "subject"
    if inverted or any(t.role == "question" and (acts or t.typed == "?") for t in tokens):
        raise Refusal("sentence-question")
    if not acts:
        raise Refusal("not-understood")
    said = False
    for token in tokens:
        if token.role == "undecided":
            raise Refusal("sentence-undecided", word=token.typed)
        if token.role == "retract" and said:
            raise Refusal("sentence-negation")
        said |= token.role in _ACTIONS or token.role == "fighter"
    sure = any(token.role in VERBS and token.fit < Fit.GUESS for token in tokens)
    return [_plainly(token, sure) for token in tokens]


def _plainly(token: Token, sure_of_a_verb: bool) -> Token:
    """Beside a sure verb, a word that merely looks like another is more likely something else."""
    if token.role in VERBS and token.fit == Fit.GUESS and token.misspelt and sure_of_a_verb:
        return replace(token, role="unknown", fit=Fit.EXACT)
    if token.role == "fallen":
        return replace(token, role="unknown")
    return replace(token, role="break") if token.role == "retract" else token


def affirmed(clauses: Sequence[Clause], context: Context) -> list[Clause]:
    """Without what is denied, which the context remembers."""
    kept: list[Clause] = []
    denied: Clause | None = None
    for index, clause in enumerate(clauses):
        if clause.negation is None and denied and denied.verb and not clause.verb:
            if clause.link == "but":  # "je n'attaque pas le gobelin mais l'orc"
                clause.head = denied.head
            elif not clause.of("ability", "weapon", "again"):
                clause.negation = denied.negation
        if clause.negation is None:
            if denied and denied.verb and clause.link == "and" and not clause.spoken:
                context.doubt("negation", clause.head.typed)
            if not denied and not clause.verb and clause.link == "but" and clause.of("fighter"):
                context.doubt("aside", clause.of("fighter")[0].typed)
            kept.append(clause)
            denied = None
            continue
        if clause.empty and index:
            raise Refusal("sentence-negation")
        if clause.negation.role != "without":
            _check_known([clause], context)
        context.stays |= clause.verb == "move"
        if not clause.verb:
            context.exclude(clause.of("fighter", "weapon", "ability"))
        denied = clause if clause.verb or not denied else denied
    if not kept:
        raise Refusal("sentence-negation")
    for clause in kept:
        if clause.verb == "search" and clause.of("unknown"):  # whoever hides has no name yet
            context.doubt("action", clause.head.typed)
            clause.slots = [token for token in clause.slots if token.role != "unknown"]
    _check_known(kept, context)
    return kept


def _check_known(clauses: Sequence[Clause], context: Context) -> None:
    clause = next((clause for clause in clauses if clause.of("unknown")), None)
    if clause is None:
        return
    if clause.negation:
        raise Refusal("sentence-negation")
    unknown = [token for each in clauses for token in each.of("unknown")]
    if not any(_is_plain(each) for each in clauses):
        raise Refusal("not-understood")
    first, name = unknown[0], " ".join(token.typed for token in unknown)
    sheet = context.actor.sheet
    named = {token.role for each in clauses for token in each.slots}
    if len(unknown) < 4 and first.lead != "fighter":
        if clause.verb in ("use", "concentrate") and "ability" not in named:
            raise Refusal("unknown-ability", name=name, known=names_of(sheet.abilities))
        if (first.lead == "with" or clause.verb in ("ready", "swap")) and "weapon" not in named:
            raise Refusal("unknown-weapon", name=name, known=names_of(context.weapons))
        if first.lead in ("on", "attack", "charge", "disarm", "shove") and not named & MENTIONS:
            raise Refusal("sentence-unknown-fighter", name=name, known=context.foes)
    raise Refusal("sentence-leftover", words=tuple(dict.fromkeys(t.typed for t in unknown)))


def _is_plain(clause: Clause) -> bool:
    head = clause.head
    if any(token.fit < Fit.GUESS for token in clause.of("ability", "weapon", "art")):
        return True
    if head.value == "throw":  # "je lance Éclair", but not "je lance une chaise"
        first = at(clause.slots, 0)
        return first.role == "unknown" and first.start == head.end + 1
    plain = clause.verb in _PLAIN_VERBS or head.value == "draw"
    return plain and head.fit < Fit.GUESS and head.value not in ("drink", "give")
