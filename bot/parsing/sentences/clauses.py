"""Tokens grouped into clauses: one verb at most, and what goes with it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bot.parsing.tagging.tokens import (
    DEFENCES,
    LINKS,
    MAIN_VERBS,
    MENTIONS,
    NOTHING,
    VERBS,
    Token,
    at,
    beyond,
)
from rules.copying import replace
from rules.refusal import Refusal

# Verbs that only lead up to the next one: "je prends la fuite", "I try to prepare a counter".
_LIGHT = ("use", "ready", "swap", "manoeuvre", "repeat", "search", "draw_or_spell")
_ADJECTIVES = ("generic", "additional", "flexible", "watch")


@dataclass
class Clause:
    link: str = ""  # what joins it to the one before: break, and, then, but, or nothing
    head: Token = NOTHING
    slots: list[Token] = field(default_factory=list)
    negation: Token | None = None
    spoken: bool = False  # it has a subject of its own

    @property
    def verb(self) -> str:
        return "" if self.head is NOTHING else self.head.role

    @property
    def empty(self) -> bool:
        return not self.verb and not self.slots

    def of(self, *roles: str) -> list[Token]:
        return [token for token in self.slots if token.role in roles]

    def flagged(self, *values: str) -> bool:
        return any(token.value in values for token in self.of("flag"))

    @property
    def mentions(self) -> list[Token]:
        return self.of(*MENTIONS)


class Splitter:
    def __init__(self, tokens: Sequence[Token], actor: str, allies: Collection[str]) -> None:
        self._tokens, self._actor, self._allies = tokens, actor, allies
        self._clauses = [Clause()]

    def clauses(self) -> list[Clause]:
        for index, token in enumerate(self._tokens):
            self._take(index, token)
        return [clause for clause in self._clauses if clause.negation or not clause.empty]

    @property
    def _current(self) -> Clause:
        return self._clauses[-1]

    def _open(self, link: str = "") -> None:
        current = self._current
        if not current.empty or current.negation:
            self._clauses.append(Clause(link))
        elif link and current.link not in ("then", "but") and (link != "break" or not current.link):
            current.link = link

    def _take(self, index: int, token: Token) -> None:
        role, current = token.role, self._current
        following = beyond(self._tokens, index, "article")
        bare = bool(current.verb) and len(current.slots) == len(current.of("pronoun"))
        if role == "plus" and bare and following.role not in VERBS | {"count"}:
            current.negation = token  # "j'attaque plus"
        elif role in LINKS:
            self._open("and" if role == "plus" else role)
        elif role == "not_after" and (current.negation or bare):
            current.negation = current.negation or token
        elif role in ("not", "not_after", "without"):
            self._open()
            self._current.negation = token
        elif role == "subject":
            if current.verb or current.slots:
                self._open()
            self._current.spoken = True
        elif role == "after":
            self._after(token, following)
        elif self._is_preposition(token, following):
            pass
        elif role in VERBS:
            self._verb(index, token)
        elif role == "article":
            self._article(index, token)
        elif role in MENTIONS:
            self._mention(index, token)
        else:
            if role == "count" and any(count.number != 1 for count in current.of("count")):
                self._open()
            self._current.slots.append(token)

    def _is_preposition(self, token: Token, following: Token) -> bool:
        if token.role == "targeting":
            return following.role in MENTIONS
        if token.role == "counter" and token.meant == "contre":
            clause = self._current
            if following.role not in MENTIONS:
                return following.role == "weapon" and clause.verb == "swap"
            return not clause.empty and not clause.mentions and token.lead != "number"
        return token.role in ("on", "with")

    def _after(self, token: Token, following: Token) -> None:
        if self._current.verb == "move" and following.role != "subject":
            self._current.slots.append(token)
        else:
            # "After moving" comes first; "ensuite je recule" comes next.
            self._open("and" if following.role == "move" and token.meant == "after" else "then")

    def _article(self, index: int, token: Token) -> None:
        """In "je le frappe" it is a pronoun."""
        pronoun = token.value and token.lead in ("subject", "not", "and", "then")
        if pronoun and at(self._tokens, index + 1).role in VERBS:
            role = "all" if token.value == "plural" else "pronoun"
            self._current.slots.append(replace(token, role=role, value=""))

    def _mention(self, index: int, token: Token) -> None:
        current, before = self._current, at(self._tokens, index - 1)
        following = beyond(self._tokens, index, "article")
        if token.role in ("all", "other", "pronoun") and following.role in MENTIONS - {"self"}:
            if token.role == "other":
                current.slots.append(token)
            return  # "tous les gobelins" are named by what follows
        if token.role == "pronoun" and at(self._tokens, index + 1).role in ("weapon", "ability"):
            return  # "her sword"
        if token.role == "fighter":
            plural = before.value == "plural" or token.lead == "all"
            token = replace(token, plural=token.plural or plural)
            if beyond(self._tokens, index, "article", step=-1).value == "toward":
                token = replace(token, value="toward")
            if (token.lead == "with" and set(token.names) <= set(self._allies)) or (
                current.flagged("concerted") and not current.of("ally")
            ):
                token = replace(token, role="ally")
        current.slots.append(token)

    def _verb(self, index: int, token: Token) -> None:
        current, before = self._current, at(self._tokens, index - 1)
        bare = all(
            slot.role in ("count", "distance", "mode", "flag", "again") for slot in current.slots
        )
        if not current.verb:
            self._before_verb(token, before)
        elif before.role == "fighter" and before.lead == "attention" and token.role in MAIN_VERBS:
            # A warning: "attention, Orc va attaquer".
            raise Refusal("sentence-other-subject", name=before.typed, actor=self._actor)
        elif self._is_object(token, before):
            return
        elif bare and current.verb == token.role != "counter":
            token = (
                current.head if token.value in ("", "named") and current.head.value else token
            )  # "je lance un sort de soin"
        elif bare and token.role == "draw_or_spell" and current.verb == "use":
            token = replace(current.head, value="")
        elif not (bare and self._leads_up(current.head)):
            carried = self._trailing(current)
            self._open()
            self._current.slots, self._current.negation = carried, current.negation
        self._current.head = token

    @staticmethod
    def _leads_up(verb: Token) -> bool:
        return verb.value == "on" or (verb.role in _LIGHT and verb.value not in ("drink", "heal"))

    def _before_verb(self, verb: Token, before: Token) -> None:
        """A name just before a verb is its subject, or the end of a list of targets."""
        current = self._current
        if before.role not in ("fighter", "self") or before.lead in ("on", "with"):
            return
        if before.role == "self" or self._actor in before.names:
            current.slots.pop()
        elif verb.role in MAIN_VERBS or set(before.names) <= set(self._allies):
            raise Refusal("sentence-other-subject", name=before.typed, actor=self._actor)
        else:
            self._open()

    def _is_object(self, token: Token, before: Token) -> bool:
        """In "j'esquive son attaque" the attack is someone else's."""
        defends = self._current.verb in DEFENCES | {"brace", "wait"}
        possessed = before.role in ("article", "pronoun", "fighter") or before.number == 1
        possessed &= before.role != "fighter" or before.value == "owner"
        return defends and possessed and token.role in ("attack", "charge", "use", "draw_or_spell")

    @staticmethod
    def _trailing(clause: Clause) -> list[Token]:
        """Take the words that belong to the next verb: "... two additional | moves"."""
        slots, cut = clause.slots, len(clause.slots)
        while cut and slots[cut - 1].role == "flag" and slots[cut - 1].value in _ADJECTIVES:
            cut -= 1
        count = at(slots, cut - 1)
        if count.role == "count" and count.value != "times" and count.start > clause.head.start:
            cut -= 1
        elif clause.verb in ("counter", "move"):
            return []
        clause.slots = slots[:cut]
        return slots[cut:]
