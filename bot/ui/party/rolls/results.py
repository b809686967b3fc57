"""A rolled test, plain or opposed: the verdict first, and its numbers in small print."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.sheets.called_tests import SkillAttempt
from bot.text.fight import arithmetic, skills
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.card import Card
from rules.gm.skill_tests import SkillRoll, opposition

ICONS = {"critical_success": "💥", "success": "✅", "failure": "❌", "critical_failure": "💀"}


@dataclass(frozen=True)
class RollWording:
    words: Words
    public: bool  # so that a private attempt shows no number

    def plain(self, attempts: Sequence[SkillAttempt], *said: str) -> Card:
        lines = [self._verdict(attempt) for attempt in attempts]
        return Card([*lines, *said], foot=self._small_print(attempts))

    def opposed(self, attempts: Sequence[SkillAttempt], other: SkillAttempt, *said: str) -> Card:
        """Each of the attempts against the same roll."""
        words, verdicts = self.words, []
        for own in attempts:
            assert own.roll
            assert other.roll
            names = {"name": words.bold(own.name), "other": words.bold(other.name)}
            verdicts.append(words(f"told-opposed-{opposition(own.roll, other.roll)}", **names))
        everyone = [*attempts, other]
        passed = [each.roll.outcome for each in everyone if each.roll and each.roll.passed]
        tied = len(set(passed)) < len(passed)
        foot = [self._small_print(everyone), words.small(words("test-higher-wins")) if tied else ""]
        lines = [*verdicts, *map(self._verdict, everyone), *said]
        return Card(lines, foot=words.join(foot, "\n"))

    def shows(self, attempt: SkillAttempt) -> bool:
        return not (self.public and attempt.private)

    def _verdict(self, attempt: SkillAttempt) -> Markup:
        words, roll = self.words, attempt.roll
        assert roll
        verdict = words(
            f"test-{roll.outcome}",
            name=words.bold(attempt.name),
            test=skills.test_of(skills.tested_in(roll.terms), words),
        )
        return words.join([ICONS[roll.outcome], verdict], " ")

    def _small_print(self, attempts: Sequence[SkillAttempt]) -> Markup:
        words = self.words
        lines = [
            words.join([each.name if attempts[1:] else "", self._working(each.roll)], " · ")
            for each in attempts
            if each.roll and self.shows(each)
        ]
        return words.join(map(words.small, lines), "\n")

    def _working(self, roll: SkillRoll) -> Markup:
        return Markup(f"{numbers(roll)} ({arithmetic.terms(roll.terms, self.words)})")


def numbers(roll: SkillRoll) -> Markup:
    return Markup(f"{roll.face} / {roll.threshold}".replace("-", "−"))


def spoken(text: str | None, words: Words) -> list[Markup]:
    return [words("told-spoke", text=words.italic(text))] if text else []
