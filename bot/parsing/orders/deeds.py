"""The action of an order, and how it finds its target."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast, get_args

from bot.parsing.orders.conditions import is_a_fall
from bot.parsing.orders.doubts import OrderDoubt, is_hostile
from bot.parsing.orders.leftovers import left_over
from bot.parsing.orders.moves import SaidMove, move_in, says_charge
from bot.parsing.orders.sentence import CHOSEN, FRIEND, STAND_INS, command_in
from bot.parsing.orders.targets import TargetChoice, choice_of, choices_in, lone_choice, subject_of
from bot.parsing.orders.tokens import not_understood, roles, typed
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Token
from bot.text.names import fold, words_of
from rules import actions, rounds
from rules.action_names import PLAIN_ACTIONS
from rules.copying import replace
from rules.model import commands
from rules.model.combo import parts, plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named, names_of
from rules.orders.commands import retarget_combo
from rules.orders.parts import (
    ANY_FOE,
    SELF,
    Among,
    Called,
    Condition,
    Cunning,
    Deed,
    Give,
    GivenCombo,
    Go,
    OrderedManoeuvre,
    Plain,
    Role,
    Strike,
    Targeted,
    UseBest,
    UseNamed,
    Whom,
)
from rules.refusal import Refusal
from rules.visibility.view import FightView


@dataclass(frozen=True)
class DeedReader:
    tokens: Sequence[Token]
    view: FightView
    actor: Fighter
    when: Sequence[Condition]
    earlier: TargetChoice | None  # who a pronoun stands for, if the conditions name nobody
    previous: Deed | None  # what "else the Ogre" does to the Ogre
    doubts: list[OrderDoubt] = field(default_factory=list)

    def deed(self) -> Deed:
        move = (
            None if "combo" in roles(self.tokens) else move_in(self.tokens, self.view, self.actor)
        )
        deed = self._moving(move) if move else self._action()
        picks = any(token.value == "nearest" for token in self.tokens)
        placed = picks or getattr(deed, "move", None) or getattr(deed, "charge", None)
        if placed and self.view.map is None:
            self.doubts.append(OrderDoubt("no-map", typed(self.tokens)))
        return deed

    def _moving(self, move: SaidMove) -> Deed:
        """A combo can say what an order's own move cannot: it is paid for, and may come last."""
        mapless = self.view.map is None
        if rounds.of(self.view).takes_combos and (mapless or move.after or move.unsure):
            with suppress(Refusal):
                if mapless or move.rest:
                    return self._action()
        ordered = move.ordered(self._friends, None)
        earlier = choice_of(ordered.whom, names_of(self.view.fighters)) if ordered.whom else None
        rest = replace(self, tokens=move.rest, earlier=earlier or self.earlier)
        deed = rest._action() if move.rest else None
        if move.stays and (isinstance(deed, GivenCombo) or getattr(deed, "charge", None)):
            raise not_understood(move.tokens)
        if isinstance(deed, Cunning):  # it chooses its own moves
            raise not_understood(move.tokens)
        if isinstance(deed, GivenCombo):
            return self._action()
        if deed in (Plain(do="flee"), Plain(do="surrender")):
            raise Refusal("moves-none")
        if CHOSEN in move.goal.goal.values() and not move.choice:  # "away from it"
            whom = getattr(deed, "target", None) or self._implied(Strike(), pronoun=True)
            ordered = move.ordered(self._friends, whom)
        if ordered.goal == "toward" and not ordered.whom and not getattr(deed, "target", None):
            ordered = ordered.model_copy(update={"whom": Among(group="foes", pick="nearest")})
        if move.unsure:
            self.doubts.append(OrderDoubt("guess", typed(move.tokens)))
        # A blow is struck before keeping away. Any other move comes first if it can.
        if move.after and not (isinstance(deed, Strike) and ordered.goal == "away"):
            self.doubts.append(OrderDoubt("move-first", typed(move.tokens)))
        return deed.model_copy(update={"move": ordered}) if deed else Go(move=ordered)

    def _action(self) -> Deed:
        if "role" in roles(self.tokens):
            return self._best()
        previous = self.previous
        if choice := lone_choice(self.tokens):
            is_foe = self._is_foe(choice)
            suits = previous and is_foe in (None, is_hostile(previous, self.actor))
            if previous and suits and not isinstance(previous, Plain | Go | Cunning):
                return self._aimed(_opened(previous), choice)
            if is_foe is False:  # a friend's name alone does not say what to do
                raise not_understood(self.tokens)
            if len(choice.names) < 2 or "and" not in roles(self.tokens):
                return self._aimed(Strike(), choice)
        return self._healing() or self._from_sentence()

    def _healing(self) -> Deed | None:
        """A bare "heal her", from someone with several cures, is the best that is left."""
        abilities = self.actor.sheet.abilities
        verbs = [token for token in self.tokens if _means_heal(token, abilities)]
        if len(verbs) != 1 or sum(bool(ability.heal) for ability in abilities) < 2:
            return None
        deed, at = UseBest(role="healing"), self.tokens.index(verbs[0])
        before, after = self.tokens[:at], self.tokens[at + 1 :]
        if any(t.role not in ("manner", "article") and t.value != "self" for t in before):
            return None
        if roles(after) <= {"pronoun"}:
            target = self._implied(deed, pronoun="article" in roles(before))  # "je la soigne"
            return deed.model_copy(update={"target": target})
        choice = lone_choice(after)
        return self._aimed(deed, choice) if choice else None

    def _best(self) -> Deed:
        at = next(index for index, token in enumerate(self.tokens) if token.role == "role")
        before, after = self.tokens[:at], self.tokens[at + 1 :]
        if any(t.role not in ("use", "article", "some") and t.value != "self" for t in before):
            raise not_understood(before)
        if self.tokens[at].value == "cunning":
            if after:
                raise not_understood(after)
            return Cunning()
        deed = UseBest(role=cast("Role", self.tokens[at].value))
        if roles(after) - {"on"} == {"pronoun"}:
            return deed.model_copy(update={"target": self._implied(deed)})
        if choice := lone_choice(after):
            return self._aimed(deed, choice)
        if after:
            raise not_understood(after)
        return deed

    def _from_sentence(self) -> Deed:
        found = choices_in(self.tokens)
        choices = {each for each in found if isinstance(each, TargetChoice)}
        if len(choices) > 1:
            raise Refusal("orders-one-choice")
        said = [
            Token("chosen", typed=f" {CHOSEN} ") if isinstance(each, TargetChoice) else each
            for each in found
        ]
        command, guesses = self._command(said)
        if any(map(is_a_fall, self.when)):  # nothing can be handed to the fallen
            guesses = [each for each in guesses if each.kind != "handing"]
        self.doubts.extend(
            replace(each, words=each.words or typed(self.tokens)) for each in guesses
        )
        left = left_over(said, command, lambda tokens: self._command(tokens)[0])
        self.doubts.extend(OrderDoubt("leftover", words) for words in left)
        if _may_be_a_priority(command, self.tokens):
            self.doubts.append(OrderDoubt("blows", typed(self.tokens)))
        deed, names = self._unaimed(command)
        standing_in = set(names) & set(STAND_INS)
        if len(standing_in) > 1:  # "on them all"
            return self._aimed(deed, TargetChoice())
        if standing_in and len(set(names)) > 1 and not isinstance(deed, GivenCombo):
            raise Refusal("orders-one-choice")
        if choices:
            if CHOSEN not in standing_in:
                raise not_understood(self.tokens)
            return self._aimed(deed, choices.pop())
        if isinstance(deed, Plain) or (isinstance(deed, GivenCombo) and not standing_in):
            return deed
        if standing_in or not names:
            target = self._implied(deed, pronoun=FRIEND in standing_in)
        else:
            target = SELF if names == (self.actor.name,) else Called(names=names)
        return deed.model_copy(update={"target": target})

    def _command(self, tokens: Sequence[Token]) -> tuple[Action | Combo, list[OrderDoubt]]:
        text = typed(tokens)
        if fold(text) in (fold(ability.name) for ability in self.actor.sheet.abilities):
            text = f"use {text}"  # to a sentence, a lone "rage" may be a mere turn of phrase
        aimed = bool(roles(tokens) & {"fighter", "chosen"})
        view = replace(self.view, mode="combo") if self._charges else self.view
        return command_in(text, view, self.actor, aimed=aimed)

    @property
    def _charges(self) -> bool:
        """With no map, a charge in combo rounds is only a complement."""
        own = self.view.map or not rounds.of(self.view).takes_combos
        return bool(own) and says_charge(self.tokens)

    def _unaimed(self, command: Action | Combo) -> tuple[Deed, tuple[str, ...]]:
        """The deed whatever its target, and those that the command names."""
        part = command.base if isinstance(command, Combo) else command
        bare = Combo(by=command.by, base=command.base) if isinstance(command, Combo) else command
        if self._charges and isinstance(part, parts.AttackPart) and command != bare:
            if command == Combo(by=command.by, base=part, complements=(parts.Charge(),)):
                strike, names = self._unaimed(bare)
                return strike.model_copy(update={"charge": True}), names
            if not rounds.of(self.view).takes_combos:
                raise Refusal("combo-in-classic")
        if getattr(command, "at", None):
            raise Refusal("orders-area-at-square")
        if not isinstance(command, Combo) and plan.moves_in(command):
            raise Refusal("orders-move-apart")
        if isinstance(command, Combo) and (
            "combo" in roles(self.tokens) or getattr(part, "at", None) or command != bare
        ):
            return self._given(command)
        match part:
            case (
                commands.Attack(modifier=0, aim_penalty=0)
                | parts.AttackPart(modifier=0, aim_penalty=0)
            ):
                strike = Strike(weapon=part.weapon, aim=part.aim, martial_art=part.martial_art)
                return strike, (part.target,)
            case (
                commands.Use(ability=name)
                | commands.Concentrate(ability=name)
                | parts.UsePart(ability=name)
                | parts.Ritual(ability=str(name))
            ):
                return UseNamed(ability=name, target=SELF), part.targets
            case commands.HandOver() | parts.HandOverPart():
                return Give(item=part.item, count=part.count, target=SELF), (part.target,)
            case commands.GrappleCommand() | parts.Grapple():
                return OrderedManoeuvre(do="grapple"), (part.target,)
            case commands.ManoeuvreCommand() | parts.Manoeuvre() if part.name == "hide":
                return Plain(do="hide"), ()
            case (
                commands.ManoeuvreCommand(name=name, target=str(target))
                | parts.Manoeuvre(name=name, target=str(target))
            ) if name in get_args(Targeted):
                return OrderedManoeuvre(do=cast("Targeted", name)), (target,)
            case commands.Surrender():
                return Plain(do="surrender"), ()
        for do in PLAIN_ACTIONS:
            plain = commands.plain_command(command.by, do)
            if part in (plain, actions.CLASSIC[do].as_combo(self.actor, plain).base):
                return Plain(do=do), ()
        if not isinstance(command, Combo):
            raise Refusal("orders-not-an-order", words=typed(self.tokens))
        return self._given(command)

    def _given(self, combo: Combo) -> tuple[Deed, tuple[str, ...]]:
        if {*(combo.attention or ()), combo.with_ally} & set(STAND_INS):
            raise Refusal("orders-attention-needs-name")
        names = tuple(plan.targets_named(combo))
        names += (CHOSEN,) if CHOSEN in plan.everyone_named(combo)[len(names) :] else ()
        for stand_in in STAND_INS:
            combo = retarget_combo(combo, stand_in, plan.NOBODY)
        return GivenCombo(combo=combo), names

    def _aimed(self, deed: Deed, choice: TargetChoice) -> Deed:
        target = choice.whom(hostile=is_hostile(deed, self.actor), friends=self._friends)
        if target == Called(names=(self.actor.name,)):
            target = SELF
        helps = isinstance(deed, OrderedManoeuvre | Give) and deed.helps
        if helps and isinstance(target, Among) and not (choice.group or choice.names):
            target = target.model_copy(update={"group": "allies"})  # "guard the weakest"
        return deed.model_copy(update={"target": target})

    def _implied(self, deed: Deed, *, pronoun: bool = False) -> Whom:
        """An unnamed target is whoever the conditions are about, if that makes sense."""
        hostile = is_hostile(deed, self.actor)
        pronoun = pronoun or "pronoun" in roles(self.tokens)
        ability = named(self.actor.sheet.abilities, getattr(deed, "ability", None))
        heals = (ability and ability.heal) or deed == UseBest(role="healing")
        for_itself = any(token.value == "own" for token in self.tokens)  # "I drink a potion"
        helps = isinstance(deed, OrderedManoeuvre | Give) and deed.helps
        outward = pronoun or hostile or helps or (heals and not for_itself)
        refers = pronoun or _has_clitic(self.tokens)
        subject = subject_of(self.when, hostile=hostile) or (self.earlier if refers else None)
        if subject and outward and self._is_foe(subject) in (None, hostile):
            return subject.whom(hostile=hostile, friends=self._friends)
        if pronoun or helps or (refers and hostile):
            raise Refusal("orders-who", words=typed(self.tokens))
        return ANY_FOE if hostile else SELF

    @property
    def _friends(self) -> set[str]:
        return {f.name for f in self.view.fighters if f.side == self.actor.side}

    def _is_foe(self, choice: TargetChoice) -> bool | None:
        """None where that depends on the action, as with "the weakest"."""
        if choice.link:
            return (choice.link.of or self.actor.name) in self._friends
        if choice.names:
            return not self._friends.issuperset(choice.names)
        return None if choice.group is None else choice.group == "foes"


def has_pronoun(tokens: Sequence[Token]) -> bool:
    return "pronoun" in roles(tokens) or _has_clitic(tokens)


def _has_clitic(tokens: Sequence[Token]) -> bool:
    """As in "je l'attaque" and "attaque-le"."""
    return any(
        words_of(token.typed) in (["le"], ["la"], ["l"])
        and (words_of(before.typed) == ["je"] or before.typed.endswith("-"))
        for before, token in pairwise(tokens)
    )


def _may_be_a_priority(command: Action | Combo, tokens: Sequence[Token]) -> bool:
    """Between two targets, "then" is a second choice in an order, and a second blow in a combo."""
    if not isinstance(command, Combo) or not command.repeats or "combo" in roles(tokens):
        return False
    in_turn = roles(tokens) & {"then", "next", "compare"}
    return bool(in_turn) and len(set(plan.action_targets(command))) > 1


def _means_heal(token: Token, abilities: Sequence[Ability]) -> bool:
    word = fold(token.typed)
    is_a_name = any(fold(ability.name) == word for ability in abilities)
    return lexicon().meanings.get((word,)) == ("use", "heal") and not is_a_name


def _opened(deed: Deed) -> Deed:
    """A combo that names its first target, with that place left for another."""
    if not isinstance(deed, GivenCombo):
        return deed
    first = next(iter(plan.targets_named(deed.combo)), plan.NOBODY)
    return GivenCombo(combo=retarget_combo(deed.combo, first, plan.NOBODY))
