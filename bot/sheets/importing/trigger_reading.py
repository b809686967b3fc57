"""The triggers of imported sheets, read last since one may summon another sheet of the import."""

from collections.abc import Sequence
from functools import cache

from bot.sheets.importing import limits
from bot.sheets.importing.notes import Notes
from bot.sheets.importing.result import Place, Problem, ReadSheet
from bot.sheets.triggers import reader
from bot.sheets.triggers.context import SheetCalled, TriggerContext, among, name_meant
from bot.text import synonyms
from bot.text.words import Language
from rules import limits as rule_limits
from rules.copying import replace
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger, summoned_by
from rules.refusal import Refusal

# A trigger holds a copy of what it summons, so a few lines could otherwise fill the database.
_COPIES_A_SHEET = limits.FILE_BYTES // 2
_COPIES_AN_IMPORT = limits.FILE_BYTES * 10


def with_triggers(
    read: Sequence[ReadSheet], language: Language, elsewhere: SheetCalled | None = None
) -> tuple[ReadSheet, ...]:
    """`elsewhere` finds the sheets that the import lacks: by default, the ready-made monsters."""
    if not any(each.trigger_lines for each in read):
        return tuple(read)
    batch = _Batch(read, language, elsewhere or among((), language))
    return tuple(map(batch.finished, range(len(read))))


class _Batch:
    def __init__(self, read: Sequence[ReadSheet], language: Language, elsewhere: SheetCalled):
        self._read = list(read)
        self._language = language
        self._elsewhere = cache(elsewhere)
        self._by_name = {each.sheet.name: at for at, each in reversed(list(enumerate(read)))}
        self._meant = cache(lambda typed: name_meant(typed, self._by_name))
        self._under_way: list[int] = []
        self._copied = 0

    def finished(self, at: int) -> ReadSheet:
        """One that summons itself, even through another, is copied without these triggers."""
        too_deep = len(self._under_way) > rule_limits.SUMMONS_DEEP
        if self._read[at].trigger_lines and at not in self._under_way and not too_deep:
            self._under_way.append(at)
            self._read[at] = self._with_its_triggers(self._read[at])
            self._under_way.pop()
        return self._read[at]

    def _called(self, typed: str) -> Sheet | None:
        name = self._meant(typed)
        if not (name and synonyms.alike(typed, name)) and (known := self._elsewhere(typed)):
            return known
        return self.finished(self._by_name[name]).sheet if name else None

    def _with_its_triggers(self, read: ReadSheet) -> ReadSheet:
        sheet, warnings = read.sheet, list(read.warnings)
        texts, places = zip(*read.trigger_lines, strict=True)
        reading = reader.read("\n".join(texts), TriggerContext(sheet, self._language, self._called))
        refused = [(each.text, each.problem) for each in reading.unread]
        triggers = (*sheet.triggers, *reading.triggers)
        try:
            self._check_room(triggers)
            warnings += (replace(d, place=places[d.place.line - 1]) for d in reading.doubts)
        except Refusal as refusal:
            triggers = sheet.triggers
            refused = [(t, Problem.of(refusal, Place(n))) for n, t in enumerate(texts, 1)]
        notes = Notes(warnings)
        for note in sheet.notes:
            notes.add(note, Place())
        for text, problem in refused:
            cause = Refusal(problem.reason, **problem.details)
            notes.keep(text, places[problem.place.line - 1], "trigger-noted", cause)
        update = {"triggers": triggers} | ({"notes": tuple(notes.fitted())} if refused else {})
        return ReadSheet(sheet.model_copy(update=update), tuple(warnings), read.picture)

    def _check_room(self, triggers: Sequence[Trigger]) -> None:
        if len(triggers) > rule_limits.TRIGGERS:
            raise Refusal("too-many-triggers", limit=rule_limits.TRIGGERS)
        size = 0
        for summoned in summoned_by(triggers):
            size += (one := len(summoned.model_dump_json(exclude_defaults=True)))
            self._copied += one
            if size > _COPIES_A_SHEET or self._copied > _COPIES_AN_IMPORT:
                raise Refusal("import-too-many-summons")
