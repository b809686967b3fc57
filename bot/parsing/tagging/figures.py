"""What each number is for: a cost, a count, a distance, or which of the goblins."""

from collections.abc import Sequence

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.ranges import rank, stem
from bot.parsing.tagging.tokens import LINKS, VERBS, Fit, Token, at, beyond
from bot.text.names import words_of
from rules.copying import replace
from rules.refusal import Refusal
from rules.visibility.view import Presence

_COUNTED = VERBS | {"weapon", "kind", "ability", "art", "zone"}
_ADJECTIVES = ("flag", "mode", "filler")
_SPENT = ("times", "points", "metres", "numbered", "ordinal_mark", "filler", "sign")


class Figures:
    def __init__(self, tokens: Sequence[Token], fighters: Sequence[Presence]) -> None:
        self._tokens = tokens
        self._stems = {f.name: stem(f.name) for f in fighters}
        self._ranks = {f.name: rank(f.name) for f in fighters}
        self._standing = [f.name for f in fighters if f.state == "standing"]
        self._read: list[Token] = []
        self._family: tuple[str, ...] = ()  # the last fighters named
        self._verb = ""
        self._waiting: Token | None = None  # a number for the name that follows
        self._paces: Token | None = None

    def tokens(self) -> list[Token]:
        """Without fillers, and with a role for every number."""
        for index, token in enumerate(self._tokens):
            if token.role == "number":
                self._number(index, token)
            elif token.role == "ordinal":
                self._ordinal(index, token)
            elif token.role == "repeated":
                self._read.append(replace(token, role="count", value="times"))
            elif token.role == "fighter":
                self._fighter(token)
            elif token.role == "times" and not self._beside_a_number(index):
                self._read.append(replace(token, role="unknown"))
            elif token.role not in _SPENT and not self._is_part_of_a_figure(index):
                self._verb = token.role if token.role in VERBS else self._verb
                self._read.append(token)
        return self._read

    def _beside_a_number(self, index: int) -> bool:
        return any(at(self._tokens, index + step).number is not None for step in (-1, 1))

    def _is_part_of_a_figure(self, index: int) -> bool:
        """The sign of "modifier -10", the word before it, or the "pas" of "deux pas"."""
        token = self._tokens[index]
        if token is self._paces:
            return True
        following = beyond(self._tokens, index, "and", "break")
        labelled = {token.role, token.lead} & {"modifier", "aim_penalty"}
        return bool(labelled) and following.role == "number"

    def _number(self, index: int, token: Token) -> None:
        tokens = self._tokens
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        label = beyond(tokens, index, "and", "break", "article", step=-1).role
        if after.role == "ordinal_mark":
            self._ordinal(index, token)
        elif label in ("modifier", "aim_penalty"):
            sign = -1 if before.typed in ("-", "−") else 1
            self._read.append(replace(token, role=label, number=sign * (token.number or 0)))
        elif before.typed == "/" and at(self._read, len(self._read) - 2).role == "cost":
            pass  # the cap, in 3/5
        elif self._is_cost(index):
            self._read.append(replace(token, role="cost"))
        elif self._is_times(index):
            self._read.append(replace(token, role="count", value="times"))
        elif after.role == "metres" or after.typed == "m":
            metric = after.typed.lower().startswith("m")
            self._read.append(replace(token, role="distance", value="metres" * metric))
        elif after.role == "not_after" or after.meant.startswith("step"):
            self._read.append(replace(token, role="distance"))  # a pace is about a metre
            if self._verb != "move":
                self._read.append(replace(after, role="move"))
            self._paces = after
        else:
            self._plain_number(index, token)

    def _is_cost(self, index: int) -> bool:
        tokens = self._tokens
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        following = beyond(tokens, index, "points", "article").role
        if following == "attention" or (self._verb == "attention" and following == "on"):
            return False
        if (
            after.role == "points"
            or before.typed == "="
            or before.typed + after.typed in ("[]", "()")
        ):
            return True
        if (after.typed == "/" and self._verb == "") or before.typed in ("(", "[", "●", "○"):
            return after.typed == "/"
        announced = beyond(tokens, index, "article", "on", step=-1).role == "combo"
        return announced and (before.role != "combo" or after.role not in _COUNTED | {"times"})

    def _is_times(self, index: int) -> bool:
        before, after = at(self._tokens, index - 1), at(self._tokens, index + 1)
        taken = len(after.typed) == 1 and at(self._tokens, index + 2).role == "number"
        return (before.role == "times" and len(before.typed) == 1) or (
            after.role == "times" and not taken
        )

    def _plain_number(self, index: int, token: Token) -> None:
        before = at(self._read, len(self._read) - 1)
        next_token = beyond(self._tokens, index, *_ADJECTIVES)
        following = next_token.role
        aimed = (
            following == "on" and not next_token.value and next_token.meant not in lexicon().ranges
        )
        counts = following in _COUNTED or aimed or self._verb == "attention"
        article = token.value == "1"  # "un", "one"
        if following == "fighter" and self._verb != "attention":
            self._waiting = None if article else token
        elif before.value == "plural" or before.role == "all":
            self._read.append(replace(token, role="all", value=""))
        elif before.role == "fighter" and len(before.names) > 1 and following not in _COUNTED:
            self._read.pop()
            self._pick(replace(before, typed=f"{before.typed} {token.typed}"), token.number)
        elif counts or following in ("points", "again"):
            self._read.append(replace(token, role="count"))
        elif article:
            self._read.append(replace(token, role="article", value=""))
        elif before.role in LINKS | VERBS | {"article", "on", "fighter"} and before.role != "move":
            self._pick_alone(token, unless_unnumbered=before.role in ("fighter", "break"))
        else:
            self._read.append(replace(token, role="count" if before.role == "move" else "unknown"))

    def _ordinal(self, index: int, token: Token) -> None:
        following = beyond(self._tokens, index, "ordinal_mark", *_ADJECTIVES).role
        before = at(self._read, len(self._read) - 1)
        if following == "fighter":
            self._waiting = replace(token, role="ordinal")
        elif following in VERBS:
            self._read.append(replace(token, role="then"))
        elif following == "times":
            self._read.append(replace(token, role="again"))
        elif before.role == "fighter" and len(before.names) > 1:
            self._pick(self._read.pop(), token.number)
        elif before.role in ("article", "on") and before.number is None:
            self._pick_alone(token, unless_unnumbered=False)
        else:  # "I hit the orc first", "une seconde"
            self._read.append(replace(token, role="unknown"))

    def _fighter(self, token: Token) -> None:
        waiting, self._waiting = self._waiting, None
        self._family = token.names
        if waiting and waiting.role == "ordinal":
            self._pick(replace(token, typed=f"{waiting.typed} {token.typed}"), waiting.number)
        elif waiting:
            self._read.append(replace(token, plural=True, number=waiting.number))
        else:
            stems = {word for name in token.names for word in self._stems[name]}
            last = words_of(token.typed)[-1:]
            plural = any(word.endswith("s") and word not in stems for word in last)
            self._read.append(replace(token, plural=plural and len(token.names) > 1))

    def _pick_alone(self, token: Token, *, unless_unnumbered: bool) -> None:
        """As in "Le 2": of the same kind as the last one named, or else anyone with that number."""
        numbered = tuple(name for name in self._stems if self._ranks[name] is not None)
        family = tuple(name for name in self._family if name in numbered)
        if family or (numbered and not unless_unnumbered):
            self._pick(replace(token, role="fighter", names=family or numbered), token.number)
        else:
            self._read.append(replace(token, role="unknown"))

    def _pick(self, token: Token, number: int | None) -> None:
        stems = {self._stems[name] for name in token.names}
        family = [name for name in self._stems if self._stems[name] in stems]
        fit = token.fit
        if number == -1:
            left = [name for name in family if name in self._standing] or family
            names = [max(left, key=lambda name: self._ranks[name] or 1)]
            fit = Fit.GUESS if len(left) > 1 else fit
        else:
            names = [name for name in family if (self._ranks[name] or 1) == number]
        if not names:
            raise Refusal("sentence-unknown-fighter", name=token.typed, known=tuple(family))
        self._family = tuple(names)
        self._read.append(replace(token, names=tuple(names), number=None, value="", fit=fit))
