"""Stat blocks as players post them on a forum, one or several in a text."""

import re
from itertools import islice

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS, CORE
from bot.sheets.importing.free_text import entries, initials, labels, stat_rows
from bot.sheets.importing.free_text.details import AMOUNTS, details_of
from bot.sheets.importing.free_text.draft import WORD_LISTS, SheetDraft, list_of
from bot.sheets.importing.free_text.evidence import kind_of
from bot.sheets.importing.free_text.lines import Line, lines_of
from bot.sheets.importing.free_text.numbers import SEVERAL, read_number
from bot.sheets.importing.free_text.parts import HEADING_FLAGS, Part, parts_of
from bot.sheets.importing.free_text.tactics import skill_lists, skills, weaknesses
from bot.sheets.importing.result import BadRow, Place, Problem, ReadSheet
from bot.text.words import LANGUAGES
from rules.limits import NAME
from rules.refusal import Refusal

LETTERS_IN_NUMBER = "letters-in-number"
_LEVEL = re.compile(rf"({v.TITLE.pattern})[ .:]{{0,3}}\d")
_LONGEST_BARE_NAME = 6  # words; anything longer with no figure in it is a sentence


def read_stat_blocks(text: str, worksheet: str = "") -> list[ReadSheet | BadRow]:
    """Nothing, if the text gives no stat and no name."""
    lines = list(islice(lines_of(text.rstrip(), worksheet), limits.LINES + 1))
    limits.check_extent(len(lines))
    parts = list(parts_of(stat_rows.labelled(initials.in_lines(lines))))
    if not any(part.kind == "stat" or part.key == "name" for part in parts):
        return []
    starts = _starts(parts)
    limits.check_sheets(len(starts))
    ends = [*starts[1:], len(parts)]
    blocks = (_Block(parts[a:b], follows=a > 0) for a, b in zip(starts, ends, strict=True))
    return [block.read().finish() for block in blocks]


def read_untitled(text: str, place: Place) -> SheetDraft:
    """The lines of a single sheet, of which none is its name."""
    lines = list(lines_of(text, ""))
    parts = list(parts_of(stat_rows.labelled(initials.in_lines(lines))))
    heading = Part("label", Line(place, ""), key="stats")
    return _Block([heading, *parts], follows=False).read(titled=False)


def _names(part: Part) -> bool:
    return part.kind == "title" or part.key in ("name", "first_name")


def _starts(parts: list[Part]) -> list[int]:
    """A sheet starts at a second name, or at the title above a stat that comes again."""
    starts = [0]
    seen: dict[str, int] = {}
    for index, part in enumerate(parts):
        if not (_names(part) or (part.kind == "stat" and part.key in CORE)):
            continue
        key = part.key or "name"
        if key in seen:
            start = index if _names(part) else _title_among(parts, seen[key] + 1, index)
            if start is not None:
                starts.append(start)
                seen = {other: at for other, at in seen.items() if at >= start}
        seen[key] = index
    return starts


def _title_among(parts: list[Part], start: int, end: int) -> int | None:
    """The likeliest title: a stated name, then one emphasised, then one opening a paragraph."""

    def rank(at: int) -> tuple[bool, bool, bool, int]:
        opens = at == 0 or parts[at - 1].kind == "blank"
        return _names(parts[at]), parts[at].line.emphasised, opens, at

    titles = [at for at in range(start, end) if _names(parts[at]) or _could_be_title(parts, at)]
    if phases := [at for at in range(start, end) if parts[at].key == "phase"]:
        titles = [at for at in titles if at > phases[-1] and any(rank(at)[:3])]
    best = max(titles, key=rank, default=None)
    return best - 1 if best and best > start and _names(parts[best - 1]) else best


def _could_be_title(parts: list[Part], at: int) -> bool:
    part = parts[at]
    if part.kind != "free" or (at and parts[at - 1].line is part.line):
        return False
    name = _split_title(part.text)[0]
    entry = entries.entry_of(part.text, "", part.place)
    counted = part.line.emphasised and [detail.key for detail in entry.details] == ["uses"]
    figures = "%" in part.text or ":" in name or (entry.has_figures and not counted)
    return 0 < len(name) <= NAME and not figures and not _is_sentence(name)


def _is_sentence(text: str) -> bool:
    return len(text.split()) > _LONGEST_BARE_NAME or text.endswith(("!", "?"))


def _split_title(text: str) -> tuple[str, str]:
    """The name in a title, and the rest: a level, a class."""
    prefix = v.TITLE.regex.match(v.plain(text))
    if prefix and v.TITLE.key(prefix[0]) == "prefix":
        text = text[prefix.end() :].lstrip(entries.TRIM + "'’")
    folded = v.plain(text)
    cuts = [found.start() for found in re.finditer(r"[(\[,|]| - |  ", folded)]
    cuts += [found.start() for found in _LEVEL.finditer(folded)]
    end = min(cuts, default=len(text))
    return text[:end].strip(entries.TRIM + '"«»“” '), text[end:].strip(entries.TRIM)


class _Block:
    """Reads the parts of one sheet in order, remembering the heading that they are under."""

    def __init__(self, parts: list[Part], *, follows: bool) -> None:
        self._parts = parts
        self._follows = follows  # another sheet
        first = next(part for part in parts if part.kind != "blank")
        self._draft = SheetDraft(first.line.place)
        self._section = self._heading = ""
        self._listed = False
        self._after_gap = False
        self._rated: Line | None = None  # the latest line that was a list of skills
        self._open: entries.ListedItem | None = None
        self._first_name = next((part.text for part in parts if part.key == "first_name"), "")

    def read(self, *, titled: bool = True) -> SheetDraft:
        title = self._title() if titled else None
        names = {v.plain(part.text) for part in self._parts if part.key == "name"}
        phases = (at for at, part in enumerate(self._parts) if part.key == "phase")
        later = next(phases, len(self._parts))
        for line in dict.fromkeys(part.line for part in self._parts[later:] if part.line.text):
            self._draft.skip(f"{line.text} {line.flavour}".strip(), line.place)
        for index, part in enumerate(self._parts[:later]):
            if index == title:
                self._name(part)
            elif self._is_flavour(part.line) or self._rates_skills(index):
                pass
            elif part.kind == "stat":
                self._stat(part)
            elif part.kind == "label":
                self._label(part)
            elif part.text and v.plain(part.text) not in names:  # a title may repeat the name
                self._free(part)
            if all(other.line is not part.line for other in self._parts[index + 1 : index + 2]):
                self._flavour(part.line)
                self._check_numbers(part.line)
            self._after_gap = part.kind == "blank"
        if self._first_name and "name" not in self._draft.fields:
            self._draft.put("name", self._first_name, self._draft.places[()])
        return self._draft

    def _rates_skills(self, index: int) -> bool:
        """Whether this part is skills, or on a line of nothing else: they are then taken."""
        part = self._parts[index]
        line, label = part.line, part.key if part.kind == "label" else ""
        opens = index == 0 or self._parts[index - 1].line is not line
        possible = opens and (self._section or label or re.search("[%/]", line.text))
        if possible and not self._is_described(index) and self._rates_line(part, label):
            self._rated, self._open = line, None
        if self._rated is line:
            return True
        among_stats = label == "aside" and not part.counted
        rated = self._skills_in(part.text, "") if among_stats else []
        self._draft.keep_ratings(rated, line.place)
        return bool(rated)

    def _is_described(self, index: int) -> bool:
        """By a flavour, or by dice on the line below: "Kick 60%" is then something to use."""
        line = self._parts[index].line
        below = next((p for p in self._parts[index + 1 : index + 9] if p.line is not line), None)
        text = below.text if below and below.kind == "free" else ""
        armed = entries.only_details(text) and details_of(text).has(*AMOUNTS)
        return bool(line.flavour or armed)

    def _rates_line(self, first: Part, label: str) -> bool:
        line = first.line
        if label in skills.SECTIONS and line.cells and not re.search(r"\d", line.text):
            self._section, self._listed = label, False  # the headings of a table
            return True
        text = line.text
        if label in ("", "aside", "prose"):  # "History" and "Language" are skills too
            apart = self._listed and self._after_gap and not line.bullet
            section = "" if apart else self._section
        else:
            section, text = label, text.removeprefix(first.lead)
        rated = self._skills_in(text, section)
        if label in ("aside", "prose") and not all(each.percent for each in rated):
            return False  # "Age: 25"
        if not rated and section in skills.SECTIONS and (told := skill_lists.described(text)):
            rated = [told[0]]
            self._draft.notes.add(f"{told[0].name}: {told[1]}", line.place)
        self._draft.keep_ratings(rated, line.place)
        if rated:
            self._listed = True
            self._section = "" if text != line.text and not line.bullet else self._section
        return bool(rated)

    def _skills_in(self, text: str, section: str) -> list[skill_lists.Rating]:
        """With no heading, it takes percentages, and names that the vocabulary knows."""
        headed = section in skills.SECTIONS
        if not headed and (
            section not in ("", "ability", "talents") or not re.search("[%/]", text)
        ):
            return []
        rated = skill_lists.ratings_in(text)
        if any(self._is_a_stat(rating.name, headed=headed) for rating in rated):
            return []
        known = [each.percent and skill_lists.is_known(each.name) for each in rated]
        return rated if headed or (any if section == "talents" else all)(known) else []

    def _is_a_stat(self, name: str, *, headed: bool) -> bool:
        """Among skills, "Endurance" is one of them if the sheet also gives its Constitution."""
        stat = labels.stat_named(name)
        if stat is None or not headed or stat[0] not in CHARACTERISTICS:
            return stat is not None
        usual = {v.plain(v.STAT.word(stat[0], language)) for language in LANGUAGES}
        stated = {v.plain(p.label) for p in self._parts if p.kind == "stat" and p.key == stat[0]}
        return v.plain(name) in usual or stated <= {v.plain(name)}

    def _check_numbers(self, line: Line) -> None:
        for text in labels.run_into_letters(line.text[: limits.PHRASE]):
            self._draft.warnings.append(Problem(line.place, LETTERS_IN_NUMBER, {"text": text}))

    def _is_flavour(self, line: Line) -> bool:
        """Whether it is a quotation just below an entry that has none."""
        entry = self._open
        return bool(line.quotation and entry and not entry.flavour and not self._after_gap)

    def _flavour(self, line: Line) -> None:
        """Once the rest of the line is read."""
        entry = self._open
        if entry and self._is_flavour(line):
            entry.flavour = line.quotation
        elif entry and line.flavour and not entry.flavour and _ends_on(entry, line):
            entry.flavour = line.flavour
        elif line.flavour:
            self._draft.skip(line.flavour, line.place)

    def _title(self) -> int | None:
        parts = self._parts
        if any(_names(part) and part.kind == "label" and part.text for part in parts):
            return None
        first_stat = next((at for at, part in enumerate(parts) if part.kind == "stat"), len(parts))
        lists = (at for at, part in enumerate(parts) if _opens_list(part))
        title = _title_among(parts, 0, min(first_stat, next(lists, first_stat)))
        if title is not None and parts[title].kind == "label":  # "Name:", and the name below
            below = (at for at in range(title, len(parts)) if _could_be_title(parts, at))
            return next(below, None)
        return title

    def _name(self, part: Part) -> None:
        name, rest = _split_title(part.text)
        self._draft.put("name", f"{self._first_name} {name}".strip(), part.place)
        self._section = ""
        if self._follows and v.LATER_FORM.within(part.text):
            self._draft.warnings.append(Problem(part.place, "later-form", {"text": part.text}))
        if rest:
            self._draft.skip(rest, part.place)

    def _stat(self, part: Part) -> None:
        draft, entry = self._draft, self._open
        if entry and not self._after_gap and _belongs_to(entry, part, draft):
            entry.extend(f"{part.label} {part.text}")
            return
        located = _by_location(part) and any(map(_is_total, self._parts))
        if located or (part.key not in CORE and not _is_number(part)):
            draft.skip(part.written, part.place)
        elif not v.is_blank(part.text):
            draft.stat(part.key, part.text, part.place, part.element)
        self._open = None
        among_skills = self._section in skills.SECTIONS and part.line.bullet
        if not among_skills and (part.key in CORE or not part.line.bullet):
            self._section = ""

    def _label(self, part: Part) -> None:
        self._open = None
        if part.key == "columns" or (part.text and v.is_blank(part.text)):
            return
        if part.key == "triggers":
            self._draft.trigger(part.text, part.line.place)
            self._section = ""
        elif not part.text:
            aside = part.key in ("name", "first_name", "stats")
            self._section = "" if aside else part.key
            self._heading, self._listed = part.label, False
        elif part.key == "name":
            self._name(part)
        elif part.counted and not self._draft.notes.ends_with(part.counted):
            self._draft.notes.keep(part.text, part.place, "rest-noted", counted=part.counted)
        elif part.key in ("prose", "aside", "stats"):
            self._skip(part)
        elif part.key != "first_name":
            self._list(part, part.key)
        if part.text and not part.line.bullet:
            self._section = ""

    def _free(self, part: Part) -> None:
        line, text = part.line, part.text
        if self._listed and self._after_gap and not (line.bullet or line.emphasised):
            self._section = ""
        if self._section == "prose" and not line.bullet:
            self._skip(part)
        elif v.TALENT.key(text):
            self._draft.words("talents", text, part.place)
        elif label := leading_list(text):
            self._draft.words(label, text, part.place)
        elif self._open and line.continued:
            self._list(part, self._open.section)
        elif self._open and entries.goes_on(self._open, text) and not self._after_gap:
            self._open.extend(text)
        elif not v.is_blank(text):
            self._list(part, "" if self._section in ("prose", "aside") else self._section)
        self._listed = True

    def _list(self, part: Part, section: str) -> None:
        self._open = None
        if section in ("wielding", "off_hand"):
            self._draft.hold(part.text, section, part.place)
            return
        if section in WORD_LISTS:
            self._draft.words(section, part.text, part.place, part.lead)
            return
        listing = part.kind == "label" or section in ("item", "equipment")
        found = entries.entries_of(part.text, section, part.line.place, listing=listing)
        heading = part.label or (self._heading if section else "")
        implied = [d for d in details_of(heading) if d.key in ("wording", *HEADING_FLAGS)]
        for entry in found:
            entry.details += implied
        if found:
            found[0].lead = part.lead
        prose = all(_is_sentence(entry.name) for entry in found)
        if ". " in part.text and not prose:  # "Nimble escape. The goblin can…"
            told = any(_is_sentence(entry.name) for entry in found) and not found[0].has_figures
            prose = told or not any(map(kind_of, found))
        if prose or (not any(e.has_figures for e in found) and self._is_aside(part, section)):
            self._skip(part)
            return
        for entry in found:
            if _is_sentence(entry.name):
                self._draft.skip(entry.written, part.place)
            else:
                self._draft.entries.append(entry)
                self._open = entry

    def _skip(self, part: Part) -> None:
        whole = part.line.text.rstrip(entries.TRIM) == part.written
        self._draft.skip(part.line.text if whole else part.written, part.place)

    def _is_aside(self, part: Part, section: str) -> bool:
        """Whether text with no figure in it is something other than an entry."""
        if part.kind == "label" or part.line.bullet:
            return False
        if part.line.emphasised and self._after_gap and self._listed and ":" not in part.text:
            self._section = ""  # a heading that the vocabulary lacks
            return True
        return bool(section) and part.line.text.endswith(".") and ":" not in part.text


def _ends_on(entry: entries.ListedItem, line: Line) -> bool:
    return entry.place.line == line.place.line or entry.text.endswith(line.text.strip(entries.TRIM))


def _is_number(part: Part) -> bool:
    try:
        return v.is_blank(part.text) or bool(read_number(part.text, part.key))
    except Refusal:
        return False


def _by_location(part: Part) -> bool:
    return part.key == "hp" and bool(re.fullmatch(SEVERAL, v.plain(part.text)))


def _is_total(part: Part) -> bool:
    return part.kind == "stat" and part.key == "hp" and not _by_location(part)


def _opens_list(part: Part) -> bool:
    return part.kind == "label" and part.key not in ("name", "stats", "aside", "prose")


def leading_list(text: str) -> str:
    """The list that a phrase such as "Immune to poison" or "Initiative +5" belongs to."""
    label = v.LABEL.regex.match(v.plain(text))
    if label and v.LABEL.key(label[0]) in ("resistances", "immunities"):
        return v.LABEL.key(label[0])
    pieces = list_of(text) if "weaknesses" in v.LABEL.within(text) else []
    if any(map(weaknesses.element_in, pieces if weaknesses.is_labelled(text) else pieces[:1])):
        return "weaknesses"
    about = [d.about for d in details_of(text)] if entries.only_details(text) else []
    return "modifiers" if about in (["initiative"], ["counter"]) else ""


def _belongs_to(entry: entries.ListedItem, stat: Part, draft: SheetDraft) -> bool:
    """A cost on the line below a spell is the spell's."""
    spell = entry.section in ("spell", "ability", "technique", "skill")
    cost = stat.key == "mana" and ("mana" in draft.fields or stat.line.bullet)
    return spell and cost and not entry.details.has("mana")
