"""A test of a characteristic or of a skill, in a fight or outside one, and who wins it opposed."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.model.events import Outcome, Term
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.resolution import thresholds
from rules.resolution.mutable_fight import SUCCESSES, outcome_of_test, threshold_of
from rules.resolution.thresholds import Terms

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)

Opposition = Literal["won", "lost", "drawn"]


@dataclass(frozen=True)
class SkillRoll:
    terms: Terms
    face: int
    outcome: Outcome

    @property
    def threshold(self) -> int:
        return threshold_of(self.terms)

    @property
    def passed(self) -> bool:
        return self.outcome in SUCCESSES

    @property
    def rank(self) -> tuple[int, int]:
        """A critical beats a success, then the higher roll wins. All failures are equal."""
        return (1 + (self.outcome == "critical_success"), self.face) if self.passed else (0, 0)


def terms_of(fighter: Fighter, on: str, modifier: Term) -> Terms:
    """`on` is a characteristic's key, or else the name of a skill on the fighter's sheet."""
    for characteristic in CHARACTERISTICS:
        if characteristic == on:
            return thresholds.plain(fighter, characteristic, modifier)
    skills = fighter.sheet.skills
    if on not in skills:
        raise Refusal("skill-lacking", name=fighter.name, skill=on, known=tuple(skills))
    return thresholds.tested(fighter, Term("skill", skills[on], on), modifier)


def judged(terms: Terms, face: int, house: HouseRules) -> SkillRoll:
    return SkillRoll(terms, face, outcome_of_test(face, threshold_of(terms), house))


def opposition(own: SkillRoll, other: SkillRoll) -> Opposition:
    return "won" if own.rank > other.rank else "lost" if own.rank < other.rank else "drawn"
