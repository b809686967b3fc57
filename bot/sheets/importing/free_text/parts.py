"""The lines of a stat block, cut into stats, labelled text and free text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CORE, COUNTS, NUMBERS
from bot.sheets.importing.free_text.entries import TRIM
from bot.sheets.importing.free_text.lines import Line
from bot.sheets.importing.free_text.numbers import WRITTEN
from bot.sheets.importing.free_text.tokens import DICE
from bot.sheets.importing.result import Place
from rules.copying import replace

HEADING_FLAGS = ("active", "passive", "free")  # "Passive martial arts"
# The stats that never describe a weapon or an ability.
_SHEET_ONLY = set(NUMBERS) - {*CORE, *COUNTS, "magic_resistance"}

_SUFFIX = v.STAT_SUFFIX.pattern
_LABEL = (
    rf"(?:{_SUFFIX}\.? )?(?:(?P<before>{v.ELEMENT.pattern}) (?P<resisted>{v.LABEL.pattern})"
    rf"|(?P<stat>{v.STAT.pattern})"
    rf"|(?P<resists>{v.LABEL.pattern})\.? (?:{v.FILLER.pattern}[ ']){{0,2}}"
    rf"(?P<after>{v.ELEMENT.pattern}))"
    rf"(?:\.? {_SUFFIX})?(?: ?\([^()\d]{{1,20}}\))?"
)
_WHOLE_LABEL = re.compile(rf"{_LABEL}[ .:%]*")
_GAP = r"(?:[ :=.|>→\[(]|- ){0,8}"
_UNIT = rf" ?(?!{v.STAT.pattern}(?![.,;|)]|$)){v.STAT_UNIT.pattern}"
_LABEL_FIRST = re.compile(rf"{_LABEL}{_GAP}(?P<value>{WRITTEN})(?:{_UNIT}){{0,2}}[\])]?")
_VALUE_FIRST = re.compile(
    rf"(?<![\w+-])(?P<value>{WRITTEN}) ?(?:{v.FILLER.pattern}[ '])?{_LABEL}(?! ?:)"
)
_NO_VALUE = re.compile(rf"{_LABEL} {{0,2}}[:=] {{0,2}}(?P<value>[^|,;+ ][^|,; ]*)")
_KEYED = re.compile(
    rf"(?P<whole>(?:{v.MARK.pattern} )??(?P<label>{v.LABEL.pattern})(?: {v.MARK.pattern})??)"
    r"(?: ?\d{1,2}| ?\([^()]{1,20}\))? {0,2}(?:[:=|]|- |(?<=  )(?=[^\W\d]))"
)
_ASIDE = re.compile(r" ?\(([^()]+)\)")
_BETWEEN = re.compile(r"[ ,;|/.&()\[\]-]*")
_BOUNDARY = re.compile(r"[(\[]|[)\]]|(?<= )[^\W_]|(?<=[,;|/])[^\W_]")


@dataclass(frozen=True)
class Part:
    """A stat's `key` is its field and a label's is its meaning; `text` is what follows them."""

    kind: Literal["stat", "label", "title", "free", "blank"]
    line: Line
    text: str = ""
    key: str = ""
    label: str = ""
    element: str = ""

    @property
    def place(self) -> Place:
        return replace(self.line.place, label=self.label)


def stat_named(text: str) -> tuple[str, str] | None:
    """The field and, for a resistance, the element that the whole of `text` names."""
    found = _WHOLE_LABEL.fullmatch(v.plain(text).strip())
    return _meaning(found) if found else None


def parts_of(lines: list[Line]) -> Iterator[Part]:
    waiting: list[str] = []  # labels whose numbers are on the next line
    for index, line in enumerate(lines := list(_with_units(lines))):
        if waiting and line.text:
            yield from _paired(line, waiting, _values(line.text))
            waiting = []
        elif not line.text:
            yield Part("blank", line)
        elif len(line.text) > limits.PHRASE:
            yield Part("label", line, line.text, "aside")
        elif labels := _labels_before_values(line):
            yield from _paired(line, labels, _values(line.text.partition(":")[2]))
        elif not (waiting := _labels_above_values(line, lines[index + 1 : index + 3])):
            yield from _cut(line)


def _with_units(lines: list[Line]) -> Iterator[Line]:
    """In a table of entries, a bare number takes the heading of its column: "Cost 5"."""
    headings: list[str] = []
    for line in lines:
        cells = line.text.split("|")
        if len(cells) > 1 and _heading(line.text):
            headings = cells
        elif len(cells) == len(headings):
            pairs = zip(headings, cells, strict=True)
            texts = (h + c if v.UNIT.key(h) and c.strip(" +-%").isdigit() else c for h, c in pairs)
            line = replace(line, text="|".join(texts))
        elif line.text:
            headings = []
        yield line


def _paired(line: Line, labels: list[str], values: list[str]) -> Iterator[Part]:
    for label, value in zip(labels, values, strict=True):
        yield from _cut(replace(line, text=f"{label} : {value}"))


def _values(text: str) -> list[str]:
    if "|" in text or text.count("/") > 1:
        return [cell.strip() for cell in text.split("|" if "|" in text else "/")]
    return re.findall(r"[^\s,;]+(?: ?%)?(?: \([^()]*\))?", text)


def _labels_for(text: str, values: str) -> list[str]:
    if not values.strip()[:1].isdigit() or len(values) > limits.PHRASE:
        return []
    for labels in ([text], re.split("[|/]", text), re.split(r"[\s,;]+", text)):
        if len(labels) == len(_values(values)):
            known = sum(stat_named(label) is not None for label in labels)
            if 2 * known > len(labels):
                return [label.strip(TRIM) for label in labels]
    return []


def _labels_above_values(line: Line, following: list[Line]) -> list[str]:
    return _labels_for(line.text, next((other.text for other in following if other.text), ""))


def _labels_before_values(line: Line) -> list[str]:
    """As in "STR/DEX/AGI: 40/35/30"."""
    labels, _, values = line.text.partition(":")
    return _labels_for(labels, values) if labels.count("/") > 1 else []


def _meaning(found: re.Match[str]) -> tuple[str, str] | None:
    if found["stat"]:
        return v.STAT.key(found["stat"]), ""
    if v.LABEL.key(found["resisted"] or found["resists"]) != "resistances":
        return None
    return "resistance", v.ELEMENT.key(found["before"] or found["after"])


def _stat_at(line: Line, folded: str, at: int) -> tuple[Part, int] | None:
    for pattern in (_LABEL_FIRST, _VALUE_FIRST):
        found = pattern.match(folded, at)
        if not found or not (meaning := _meaning(found)):
            continue
        rest = line.text[found.end() :].lstrip()
        # "For 3 years..." is prose, and "Strength +10" is a modifier.
        if rest[:1].islower() and not _opens_stat(folded, len(folded) - len(rest)):
            if ":" not in found[0]:
                continue
        elif meaning[0] in CORE and found["value"][0] in "+-":
            continue
        return _stat(line, found, meaning), found.end()
    return None


def _opens_stat(folded: str, at: int) -> bool:
    if joined := v.FILLER.regex.match(folded, at):
        at = joined.end() + 1 if v.FILLER.key(joined[0]) == "and" else at
    return any(pattern.match(folded, at) for pattern in (_LABEL_FIRST, _VALUE_FIRST, _KEYED))


def _stat(line: Line, found: re.Match[str], meaning: tuple[str, str]) -> Part:
    start, end = found.span("value")
    label = line.text[found.start() : start] or line.text[end : found.end()]
    value = line.text[start:end]
    value = value[:-1] if value.count(")") > value.count("(") else value
    return Part("stat", line, value, meaning[0], label.strip(TRIM + "[("), meaning[1])


def _cut(line: Line) -> Iterator[Part]:
    text, folded = line.text, v.plain(line.text)
    if heading := _heading(text):
        yield Part("label", line, key=heading, label=text.strip(TRIM))
        return
    at = _title_length(line, folded)
    if at:
        yield Part("title", line, text[:at].strip(TRIM + "(["))
    while at < len(text):
        if stat := _stat_at(line, folded, at):
            part, at = stat
        else:
            part, at = _text_at(line, folded, at)
        yield part
        if (aside := _ASIDE.match(folded, at)) and not _opens_stat(folded, aside.start(1)):
            yield Part("label", line, text[aside.start(1) : aside.end(1)], "aside")
            at = aside.end()
        between = _BETWEEN.match(folded, at)
        at = between.end() if between else at


def _heading(text: str) -> str:
    """A label alone on its line, or at the head of a table of entries."""
    first, *others = text.split("|")
    if all(v.UNIT.key(cell) or v.MARK.key(cell) or v.LABEL.key(cell) for cell in others):
        first = re.sub(r"\([^()]*\)", "", first)
        key = v.LABEL.key(first) or v.LABEL.key(v.MARK.regex.sub(_unless_flag, v.plain(first)))
        if others and key in ("name", "stats"):
            return "columns"
        return "" if v.TALENT.key(text) and ":" not in text else key
    return ""


def _unless_flag(mark: re.Match[str]) -> str:
    return "" if v.MARK.key(mark[0]) in HEADING_FLAGS else mark[0]


def _text_at(line: Line, folded: str, at: int) -> tuple[Part, int]:
    keyed = _KEYED.match(folded, at)
    if not keyed and (odd := _NO_VALUE.match(folded, at)) and (meaning := _meaning(odd)):
        return _stat(line, odd, meaning), odd.end()
    key = v.LABEL.key(keyed["label"]) if keyed else ""
    start = keyed.end() if keyed else at
    end = len(folded) if key == "prose" else _end_of_text(line, folded, start, key)
    text = line.text[start:end].strip().rstrip(TRIM).lstrip(" |")
    if keyed:
        return Part("label", line, text, key, line.text[at : keyed.end("whole")]), end
    return Part("free", line, text), end


def _end_of_text(line: Line, folded: str, start: int, key: str) -> int:
    """Text runs up to the next label or stat outside brackets."""
    depth = 0
    for found in _BOUNDARY.finditer(folded, start + (not key)):
        at = found.start()
        if found[0] in "()[]":
            depth = max(0, depth + (1 if found[0] in "([" else -1))
        elif not depth and _starts_anew(line, folded, start, at, key):
            return at
    return len(folded)


def _starts_anew(line: Line, folded: str, start: int, at: int, key: str) -> bool:
    before = folded[start:at]
    apart = before.endswith("  ") or before.rstrip().endswith((*",;|/.-", ")"))
    identity = key in ("name", "first_name", "aside", "stats")
    if not (apart or identity):
        return False
    if keyed := _KEYED.match(folded, at):
        # An entry's own details may look like labels: "Kick, attack: +10".
        return keyed.end() == len(folded) or folded[keyed.end() :].lstrip()[:1] not in "+-"
    if not (stat := _stat_at(line, folded, at)):
        return False
    field = stat[0].key
    if identity or field in _SHEET_ONLY:
        return True
    resisted = key == "resistances" and field == "magic"
    return field in CORE and not resisted and not folded[at].isdigit()


def _title_length(line: Line, folded: str) -> int:
    """Where the stats start in a line such as "Goblin: HP 12, STR 35"."""
    if _KEYED.match(folded) or _stat_at(line, folded, 0):
        return 0
    starts = [word.start() for word in re.finditer(r"(?<![^\W_])[^\W_]", folded[:100])]
    for at in starts[1:]:
        if not _stat_at(line, folded, at):
            continue
        name = folded[:at]
        fields = [_meaning(found) for found in _LABEL_FIRST.finditer(folded, at)]
        fields += [_meaning(found) for found in _VALUE_FIRST.finditer(folded, at)]
        core = {field[0] for field in fields if field and field[0] in CORE}
        described = v.ITEM.within(name) or v.UNIT.within(name) or v.ABILITY.within(name)
        alone = core == {"hp"} and not described and not v.UNIT.within(folded[at:]).count("mana")
        if folded[at].isdigit() and (line.bullet or ":" in name) and not DICE.search(folded):
            alone = False  # "Second wind: 10 HP" heals
        apart = not name.rstrip()[-1].isalpha() or line.text[at : at + 2].isupper()
        return at if (len(core) > 1 or (alone and apart)) and not DICE.search(name) else 0
    return 0
