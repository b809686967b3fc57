"""The lines of a stat block, cut into stats, labelled text and free text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.baggage.reading import has_other_coins
from bot.sheets.importing.fields import CORE, COUNTS, NUMBERS
from bot.sheets.importing.free_text import labels
from bot.sheets.importing.free_text.entries import TRIM
from bot.sheets.importing.free_text.lengths import length_at
from bot.sheets.importing.free_text.lines import Line
from bot.sheets.importing.free_text.numbers import TIMES
from bot.sheets.importing.free_text.tactics import paragraphs, trigger_lines, weaknesses
from bot.sheets.importing.free_text.tokens import DICE, clause_at
from bot.sheets.importing.result import Place
from rules.copying import replace

HEADING_FLAGS = ("active", "passive", "free")  # "Passive martial arts"
# The stats that never describe a weapon or an ability.
_SHEET_ONLY = set(NUMBERS) - {*CORE, *COUNTS, "magic_resistance", "coins"}

_PHASE = re.compile(rf"({v.PHASE.pattern}) ?({v.PHASE.pattern})(?!\d|d\d)")
# "Bite. Melee Weapon Attack: +4 to hit, one target. Hit: 5 (1d6 + 2) piercing damage."
_ATTACK = re.compile(
    r"(?P<name>[^.:()]{1,40})[.:] (?P<how>[^.:]{1,60}): ?[+-]\d[^:]{1,120}: ?\d{1,3} ?"
    r"\((?P<dice>\d{1,3}d[-+d\d ]{1,20})\)(?P<type>(?: [^\W\d]+){0,3})"
)
_ASIDE = re.compile(rf" ?\(([^()]+)\){TIMES}")
_REMARK = re.compile(r"[ -]([^\W\d])[^,;|.:]*(?![^,;|.])")
_RANK = re.compile(r"\d+ ")
_LONGEST_TITLE = 3  # words, just below a list of triggers
_PIECE = re.compile(r"[^,;|.]+")
_AND = re.compile(v.FILLER.pattern_of("and"))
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
    lead: str = ""  # what was typed before `text`: the label and its colon
    counted: str = ""  # of an aside, the part of it that was read all the same

    @property
    def written(self) -> str:
        if self.lead or not self.label:
            return self.lead + self.text
        return f"{self.text} {self.label}"

    @property
    def place(self) -> Place:
        return replace(self.line.place, label=self.label)


def parts_of(lines: Iterable[Line]) -> Iterator[Part]:
    """A trigger is left whole: the "50% HP" or the "Strength +10" in it is not the sheet's."""
    listed = False  # under the heading of triggers, or under one that ends on its colon
    last: Part | None = None  # the latest trigger or heading, if nothing has come since
    for line in lines:
        if line.continued and last:
            continue
        if not line.text:
            listed = listed and not (last and last.text)
            yield Part("blank", line)
            continue
        typed = line.typed
        rest = trigger_lines.after_label(typed)
        if rest is None and not trigger_lines.opens_one(typed, listed=listed):
            parts = list(_parts_in(line))
            if not (listed and parts and _is_meant_as_trigger(parts[0])):
                listed, last = False, None
                yield from parts
                continue
        listed = listed or rest is not None or typed.endswith(":")
        whole = replace(line, text=typed, flavour="", quotation="")
        yield (last := Part("label", whole, typed if rest is None else rest, "triggers"))


def _is_meant_as_trigger(first: Part) -> bool:
    """In their list, whatever is not a stat, a label, a trait or the next sheet's name."""
    line = first.line
    if first.kind != "free" or v.TALENT.key(first.text) or weaknesses.is_labelled(first.text):
        return bool(line.quotation)
    return line.bullet or (not line.emphasised and len(line.text.split()) > _LONGEST_TITLE)


def _parts_in(line: Line) -> Iterator[Part]:
    if (
        len(line.text) > limits.PHRASE
        or re.search(r"\d", line.quotation)
        or has_other_coins(line.text)
    ):
        yield Part("label", line, line.text, "aside")
    elif phase := _phase(line):
        yield phase
    elif attack := _ATTACK.match(v.plain(line.text)):
        weapon = _attack(line.text, attack)
        yield Part("label", line, weapon, "weapon")
        yield Part("label", line, line.text, "aside", counted=weapon)
    elif special := paragraphs.special_attack(line.text):
        yield Part("label", line, special, "technique")
        yield Part("label", line, line.text, "aside", counted=special)
    else:
        yield from _cut(line)


def _attack(text: str, found: re.Match[str]) -> str:
    """The weapon in such a paragraph, as it would be written here."""
    ranged = "ranged" in v.WEAPON_WORDING.within(found["how"]) and not v.MARK.within(
        found["how"]
    ).count("melee")
    details = [found["dice"], *["ranged"] * ranged, *v.ELEMENT.within(found["type"])[:1]]
    for label in v.LENGTH.regex.finditer(found.string) if ranged else ():
        if (length := length_at(found.string, label.start())) and length.what == "range":
            details.append(text[label.start() : length.end])
    return f"{text[: found.end('name')]} ({', '.join(details)})"


def _phase(line: Line) -> Part | None:
    """ "Phase 2" is never a name. As a heading, it keeps what follows from counting."""
    found = _PHASE.match(v.plain(line.text))
    keys = {v.PHASE.key(word) for word in found.groups()} if found else set()
    if not found or "phase" not in keys or len(keys) < 2:
        return None
    rest = re.sub(r"\([^()]*\)", "", line.text[found.end() :])
    heads = "later" in keys and (rest.endswith(":") or not re.search(r"\d", rest))
    return Part("label", line, line.text, "phase" if heads else "aside")


def _stat_at(line: Line, folded: str, at: int) -> tuple[Part, int] | None:
    for pattern in (labels.LABEL_FIRST, labels.VALUE_FIRST):
        found = pattern.match(folded, at)
        if not found or not (meaning := labels.meaning_of(found)):
            continue
        rest = line.text[found.end() :].lstrip()
        # "For 3 years..." is prose, and "Strength +10" is a modifier.
        if rest[:1].islower() and not labels.opens_stat(folded, len(folded) - len(rest)):
            if ":" not in found[0] or DICE.search(found["value"]):
                continue
        elif meaning[0] == "hp" and pattern is labels.VALUE_FIRST and "%" in found["value"]:
            continue  # "at 50% HP"
        elif meaning[0] in (*CORE, "speed") and found["value"][0] in "+-":
            continue
        return _stat(line, found, meaning), found.end()
    return None


def _stat(line: Line, found: re.Match[str], meaning: tuple[str, str]) -> Part:
    start, end = found.span("value")
    label = line.text[found.start() : start] or line.text[end : found.end()]
    value = line.text[start:end]
    value = value[:-1] if value.count(")") > value.count("(") else value
    lead = line.text[found.start() : start]
    return Part("stat", line, value, meaning[0], label.strip(TRIM + "[("), meaning[1], lead)


def _cut(line: Line) -> Iterator[Part]:
    text, folded = line.text, v.plain(line.text)
    if heading := heading_of(text):
        yield Part("label", line, key=heading, label=text.strip(TRIM))
        return
    among_stats = labels.opens_with_other_stat(folded)
    at = 0 if among_stats else _title_length(line, folded)
    if at:
        yield Part("title", line, text[:at].strip(TRIM + "(["))
    while at < len(text):
        start = at
        if end := among_stats and labels.other_stats_end(folded, at):
            part, at = Part("label", line, text[at:end], "aside"), end
        else:
            part, at = _stat_at(line, folded, at) or _text_at(line, folded, at)
        if part.kind == "stat" and (unit := labels.other_unit(folded, at)):
            part, at = Part("label", line, text[start:unit], "aside"), unit
        yield part
        among_stats = among_stats or part.kind == "stat"
        aside = _ASIDE.match(folded, at) or (part.kind == "stat" and _remark(text, at))
        if aside and not labels.opens_stat(folded, aside.start(1)):
            counted, at = text[start:at] if part.kind == "stat" else "", aside.end()
            yield Part("label", line, text[start:at], "aside", counted=counted)
        between = _BETWEEN.match(folded, at)
        at = between.end() if between else at


def _remark(text: str, at: int) -> re.Match[str] | None:
    """Words that go on from a stat: "Armour: 3 points of chitin"."""
    found = _REMARK.match(text, at)
    return found if found and found[1].islower() and not DICE.search(v.plain(found[0])) else None


def heading_of(text: str) -> str:
    """A label alone on its line, or at the head of a table of entries."""
    first, *others = text.split("|")
    if all(any(t.key(cell) for t in (v.UNIT, v.MARK, v.LABEL, v.TITLE)) for cell in others):
        first = re.sub(r"\([^()]*\)", "", first)
        key = v.LABEL.key(first) or v.LABEL.key(v.MARK.regex.sub(_unless_flag, v.plain(first)))
        if others and key in ("name", "stats"):
            return "columns"
        return "" if v.TALENT.key(text) and ":" not in text else key
    return ""


def _unless_flag(mark: re.Match[str]) -> str:
    return "" if v.MARK.key(mark[0]) in HEADING_FLAGS else mark[0]


def _text_at(line: Line, folded: str, at: int) -> tuple[Part, int]:
    if end := _end_of_trait(folded, at):
        return Part("free", line, line.text[at:end]), end
    if (other := labels.OTHER_LABEL.match(folded, at)) and not _describes(folded, at):
        end = _end_of_text(line, folded, other.end(), "other")
        return Part("label", line, line.text[at:end].rstrip(TRIM), "aside"), end
    keyed = labels.KEYED.match(folded, at)
    if (
        not (keyed or length_at(folded, at))
        and (odd := labels.NO_VALUE.match(folded, at))
        and (meaning := labels.meaning_of(odd))
    ):
        return _stat(line, odd, meaning), odd.end()
    key = v.LABEL.key(keyed["label"]) if keyed else ""
    start = keyed.end() if keyed else at
    end = len(folded) if key in ("prose", "triggers") else _end_of_text(line, folded, start, key)
    text = line.text[start:end].strip().rstrip(TRIM).lstrip(" |")
    if keyed:
        label, lead = (
            line.text[at : keyed.end("whole")],
            line.text[at : line.text.find(text, start)],
        )
        return Part("label", line, text, key, label, lead=lead), end
    return Part("free", line, text), end


def _describes(folded: str, at: int) -> bool:
    """ "Range: 30 m" and "Save: Agility" only look like labels."""
    return bool(length_at(folded, at) or clause_at(folded, at))


def _end_of_trait(folded: str, at: int) -> int:
    """Where a talent or a list of weaknesses gives way to something else on its line; or 0."""
    end, weak = 0, weaknesses.is_labelled(folded[at:])
    for piece in _PIECE.finditer(folded, at):
        known = all(map(weaknesses.element_in, _AND.split(piece[0])))
        if not (known if weak else not end and v.TALENT.key(piece[0])):
            named = piece[0].strip()[:1].isalpha() and not v.CONDITION.within(piece[0])
            return end if named and ":" not in folded[at:end] else 0
        end = piece.end()
    return 0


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
    if _describes(folded, at):
        return False
    apart = before.endswith("  ") or before.rstrip().endswith((*",;|/.-", ")"))
    identity = key in ("name", "first_name", "aside", "stats")
    if key == "other" and labels.LABEL_FIRST.match(folded, at):
        apart = True
    if not (apart or identity) or (not identity and v.CONDITION.within(before)):
        return False
    if labels.OTHER_LABEL.match(folded, at):
        return True
    if keyed := labels.KEYED.match(folded, at):
        # An entry's own details may look like labels: "Kick, attack: +10".
        return keyed.end() == len(folded) or folded[keyed.end() :].lstrip()[:1] not in "+-"
    if not (stat := _stat_at(line, folded, at)):
        return False
    field = stat[0].key
    if identity or field in _SHEET_ONLY:
        return True
    resisted = key == "resistances" and field == "magic"
    rolled = DICE.search(v.plain(stat[0].text))  # "Potion, HP 2d4"
    return field in CORE and not resisted and not rolled and not folded[at].isdigit()


def _title_length(line: Line, folded: str) -> int:
    """Where the stats start in a line such as "Goblin: HP 12, STR 35"."""
    if labels.KEYED.match(folded) or labels.OTHER_LABEL.match(folded) or _stat_at(line, folded, 0):
        return 0
    starts = [word.start() for word in re.finditer(r"(?<![^\W_])[^\W_]", folded[:100])]
    for at in starts[1:]:
        if not _stat_at(line, folded, at):
            continue
        rank = _RANK.match(folded, at)
        if (
            rank
            and labels.LABEL_FIRST.match(folded, rank.end())
            and not labels.values_come_first(folded)
        ):
            continue  # the 2 of "Orc 2 HP 12"
        name = folded[:at]
        if v.CONDITION.within(name) or v.ZONE.key(name) or v.OTHER_GAMES.key(name):
            return 0
        fields = [labels.meaning_of(found) for found in labels.LABEL_FIRST.finditer(folded, at)]
        fields += [labels.meaning_of(found) for found in labels.VALUE_FIRST.finditer(folded, at)]
        core = {field[0] for field in fields if field and field[0] in CORE}
        described = v.ITEM.within(name) or v.UNIT.within(name) or v.ABILITY.within(name)
        alone = core == {"hp"} and not described and not v.UNIT.within(folded[at:]).count("mana")
        if folded[at].isdigit() and (line.bullet or ":" in name) and not DICE.search(folded):
            alone = False  # "Second wind: 10 HP" heals
        if name.partition(":")[2].strip(TRIM) or "%" in folded[at : at + 8]:
            alone = False  # "Rage: at 10 HP"
        apart = not name.rstrip()[-1].isalpha() or line.text[at : at + 2].isupper()
        return at if (len(core) > 1 or (alone and apart)) and not DICE.search(name) else 0
    return 0
