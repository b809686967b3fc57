"""The cunning choice. It draws no die and reads no clock, so a view always gives the same one."""

from collections.abc import Iterable, Iterator, Sequence

from rules import rounds
from rules.actions import options
from rules.cunning import belief, candidates, estimates, refinements, searching, uses
from rules.cunning.appraisal import Appraisal
from rules.cunning.judging import Judge, Judged
from rules.cunning.turns import Turns
from rules.model.combo.parts import Combo, Ritual
from rules.model.commands import Action, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.refusal import Refusal
from rules.resolution.modifiers import taunters
from rules.visibility.view import FightView

MOST_PLAYS = 60  # commands played out for one choice
_FEWEST_PLAYS = 20
_CROWD = 15  # fighters, past which each play costs more and it makes fewer
_MOST_ABILITIES = 8
_CLOSING_IN = 0.6  # of a turn: what it is worth to get nearer to foes who are out of reach


def choose(view: FightView, actor: Fighter) -> Action | Combo | None:
    """A legal command, or None if it can do no better than close in on its foes.

    After a free ability, ask again.
    """
    appraisal = Appraisal(belief.of(view, actor))
    plays = MOST_PLAYS * _CROWD // max(_CROWD, len(appraisal.roster))
    ranked = _Search(appraisal, max(_FEWEST_PLAYS, plays)).ranked()
    return next((command for command in ranked if _is_legal(view, actor, command)), None)


def _is_legal(view: FightView, actor: Fighter, command: Action | Combo) -> bool:
    try:
        rounds.check(view, actor, command)
    except Refusal:
        return False
    return True


class _Search:
    def __init__(self, appraisal: Appraisal, plays: int) -> None:
        self._appraisal, self._actor = appraisal, appraisal.actor
        self._judge, self._turns = Judge(appraisal, plays), Turns(appraisal)
        self._spare_plays = plays // 4  # kept for refining
        taunting = taunters(appraisal.fight, self._actor)
        self._taunters = [foe for foe in appraisal.all_foes if foe.name in taunting]
        # With no map nobody is nearer than another, so all are looked at.
        near = appraisal.foes if appraisal.fight.map else appraisal.all_foes
        self._foes = candidates.by_interest(appraisal, self._taunters or near)[:8]
        affordable = options.affordable(self._actor, appraisal.house)
        useful = (a for a in affordable if a.name not in self._actor.free_used)  # once a turn
        self._abilities = sorted(
            (ability for ability in useful if ability.damage or ability.heal or ability.effect),
            key=lambda ability: (
                not self._actor.progress(ability),
                -estimates.with_ability(self._actor, ability, appraisal.house),
            ),
        )[:_MOST_ABILITIES]

    def ranked(self) -> Iterator[Action | Combo]:
        appraisal, turns, judge = self._appraisal, self._turns, self._judge
        if not self._actor.concentration and self._foes:  # which a free ability would end
            free = _best_first(self._uses(free=True))
            yield from (each.command for each in free if each.worth > 0.05 * appraisal.turn)
        places = refinements.places(judge, turns) if self._foes else []
        judge.plays -= self._spare_plays
        blows = _best_first(self._judged(candidates.attacks(turns, self._foes)))
        rest = [*self._uses(free=False)]
        rest += self._judged(candidates.wrestling(appraisal, turns, self._foes))
        if self._taunters:
            rest = [each for each in rest if each.strikes]
        elif self._foes:
            rest += self._judged(candidates.defences(appraisal, turns, judge.reply))
            rest += self._judged(candidates.others(turns, self._foes, places))
        judge.plays += self._spare_plays
        found = [self._refined(each, places) for each in (*blows[:1], *_best_first(rest)[:1])]
        found = _best_first((*found, *blows, *rest))
        if not any(each.strikes and each.worth > 0 for each in found) and self._must_close_in():
            least = _CLOSING_IN * appraisal.turn / appraisal.patience
            found = [each for each in found if each.worth > least]
        yield from (each.command for each in found)
        if not self._foes:
            yield from searching.commands(turns)

    def _must_close_in(self) -> bool:
        weapon = self._actor.main_weapon(self._appraisal.house)
        return all(self._turns.moves_to(foe.at, weapon) != 0 for foe in self._foes)

    def _judged(self, commands: Iterable[Action | Combo | None]) -> Iterator[Judged]:
        for command in commands:
            if self._judge.plays <= 0:
                return
            if command and (judged := self._judge.judge(command)):
                yield judged

    def _uses(self, *, free: bool) -> Iterator[Judged]:
        for ability in self._abilities:
            if ability.free == free and self._judge.plays > 0:
                for use, moves in uses.ways(self._appraisal, self._turns, ability, self._foes):
                    if self._actor.progress(ability) < ability.concentration:
                        yield from self._preparing(ability, use)
                    else:
                        yield from self._judged([self._turns.whole(use, moves)])

    def _preparing(self, ability: Ability, use: Use) -> Iterator[Judged]:
        structure, by = rounds.of(self._appraisal.fight), self._actor.name
        left = structure.turns_before_use(ability) - self._actor.progress(ability)
        if not left:  # the last round of a ritual
            last = Ritual(ability=ability.name, targets=use.targets, at=use.at)
            yield from self._judged([Combo(by=by, base=last)])
        elif judged := self._judge.judge_preparing(
            structure.concentrating(by, ability.name, ()), use, left
        ):
            yield judged

    def _refined(self, best: Judged, places: Sequence[str]) -> Judged:
        """One aspect at a time, keeping what improves it."""
        appraisal, turns = self._appraisal, self._turns
        best = self._better(best, refinements.shapes(appraisal, turns, best.command))
        best = self._better(best, refinements.deliveries(appraisal, best.command))
        return self._better(best, refinements.moves(turns, best.command, places))

    def _better(self, best: Judged, variants: Iterable[Action | Combo | None]) -> Judged:
        """By enough to be worth telling the table about."""
        other = max(self._judged(variants), key=lambda each: each.worth, default=best)
        return other if other.worth > best.worth + 0.02 * self._appraisal.turn else best


def _best_first(judged: Iterable[Judged]) -> list[Judged]:
    return sorted(judged, key=lambda each: -each.worth)
