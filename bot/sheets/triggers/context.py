"""What the names in a trigger may stand for, and the doubts that a reading leaves."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from bot.sheets import ready_made
from bot.sheets.importing.result import Place, Problem
from bot.sheets.triggers.tokens import SUBJECT, Span, slips_from
from bot.text import synonyms
from bot.text.names import fold, matches, words_of
from bot.text.words import LANGUAGES, Language
from rules.model.house import SERVER_DEFAULTS, HouseRules
from rules.model.sheet import Ability, Effect, Sheet, Weapon
from rules.refusal import Refusal

SheetCalled = Callable[[str], Sheet | None]

_ARTICLES = ("the", "le", "la", "l")


@dataclass(frozen=True)
class TriggerContext:
    """With no `owner`, the triggers are a fight's own."""

    owner: Sheet | None
    language: Language  # of the ready effects and monsters that it names
    # A sheet to summon, by its name as typed. None stands for `among([], language)`.
    sheet_called: SheetCalled | None = None
    house: HouseRules = field(default_factory=lambda: SERVER_DEFAULTS)
    sides: tuple[str, ...] = ()  # besides the two usual ones

    def own_effects(self) -> Iterator[Effect]:
        if owner := self.owner:
            does = (each for trigger in owner.triggers for each in trigger.do)
            things: tuple[Ability | Weapon, ...] = (*owner.abilities, *owner.weapons)
            yield from (thing.effect for thing in things if thing.effect)
            yield from (each.effect for each in does if each.effect)

    def after_subject(self, span: Span) -> Span:
        """Without "it", or the owner's name, if it starts so."""
        found, rest = SUBJECT.opening(span)
        if found or self.owner is None:
            return rest
        name = [word for word in words_of(self.owner.name) if not word.isdecimal()]
        whole = tuple(words_of(self.owner.name))
        for start in (0, 1) if span.keys[:1] and span.keys[0] in _ARTICLES else (0,):
            if whole and span.keys[start : start + len(whole)] == whole:
                return span[start + len(whole) :]
            if start and span.keys[1:2] and span.keys[1] in name:  # "the dragon"
                return span[2:]
        return span


def doubt(reason: str, **details: str | int) -> Problem:
    return Problem(Place(), f"trigger-{reason}", dict(details))


def name_meant(typed: str, *tiers: Collection[str]) -> str | None:
    """The same name, else in the plural, else some of its words, else with a slip.

    Between two that fit as well, the one of the earlier tier wins.
    """
    names = [name for tier in tiers for name in tier]
    same = (name for name in names if fold(name) == fold(typed))
    alike = (name for name in names if synonyms.alike(typed, name))
    if found := typed if typed in names else next(same, None) or next(alike, None):
        return found
    forms = [form for form in sorted(synonyms.singulars(fold(typed))) if len(form) > 2]
    for tier in ({fold(name): name for name in reversed(list(each))} for each in tiers):
        partial = [tier[name] for form in forms for name in matches(form, tier)]
        close = partial or [tier[name] for form in forms for name in slips_from(form, list(tier))]
        if len(candidates := tuple(dict.fromkeys(close))) > 1:
            raise Refusal("ambiguous", name=typed, candidates=candidates)
        if candidates:
            return candidates[0]
    return None


def ready_monsters(language: Language) -> list[dict[str, Sheet]]:
    """By name, for each language, this one first."""
    languages = sorted(LANGUAGES, key=lambda other: other != language)
    collections = (ready_made.collection("monsters", each).values() for each in languages)
    return [{entry.sheet.name: entry.sheet for entry in entries} for entries in collections]


def among(sheets: Collection[Sheet], language: Language) -> SheetCalled:
    """A `sheet_called` that looks in these, then in the ready-made monsters."""
    tiers = [{sheet.name: sheet for sheet in sheets}, *ready_monsters(language)]

    def called(typed: str) -> Sheet | None:
        name = name_meant(typed, *tiers)
        return next((tier[name] for tier in tiers if name in tier), None)

    return called
