"""Imports and exports. What is read waits in a draft, and nothing is saved before it is confirmed.

`review_file` and `export` run in a worker.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, field
from functools import partial
from typing import Literal, TypedDict

from bot.sheets.history import proposals
from bot.sheets.importing import elements, scale
from bot.sheets.importing.export import export_csv, export_json, export_xlsx, in_files
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.result import Imported, Place, Problem, ReadSheet
from bot.sheets.importing.wording import preview, sheet_lines
from bot.sheets.library import Library
from bot.sheets.triggers.context import SheetCalled
from bot.sheets.triggers.portraits import with_summoned
from bot.storage.sheets import pictures, sheets
from bot.storage.sheets.sheets import Packed, SheetCollection
from bot.storage.yielding import yielding
from bot.text import labels
from bot.text.data_addresses import bytes_at, data_address
from bot.text.markup import paginate
from bot.text.names import fold
from bot.text.words import Language, Words
from rules.copying import replace
from rules.model.sheet import Sheet
from rules.refusal import Refusal

Format = Literal["json", "csv", "xlsx"]

Shrink = Callable[[bytes], bytes]  # makes a portrait of a picture, or refuses it

FORM = "form"  # the kind of draft that holds a form's answers
_KIND = "import"
_PAGE = 1_400  # leaves room for what is said under the preview


@dataclass(frozen=True)
class Review:
    read: list[Packed]
    pages: list[str]
    collection: SheetCollection
    side: str | None = None  # to join a fight on
    pasted: str | None = None
    # Where characteristics may be rated from 3 to 18, the same import on the other scale.
    other_read: Sequence[Packed] = ()
    other_pages: Sequence[str] = ()
    multiplied: bool = False
    pictures: Mapping[str, str] = field(default_factory=dict)  # data addresses, by place in `read`
    form: int | None = None  # the draft of the form that it was typed in


class ImportDraft(TypedDict):
    """Where a stored `Review` holds its sheets, for an upgrade to find them."""

    read: list[tuple[str, int, Sheet]]
    other_read: list[tuple[str, int, Sheet]]


def review_text(
    text: str,
    collection: SheetCollection,
    language: Language,
    side: str | None,
    shrink: Shrink,
    summonable: SheetCalled | None = None,
) -> Review:
    imported = _with_pictures(read_text(text, language, summonable), shrink)
    return replace(
        _review(imported, collection, partial(preview, words=Words(language))),
        side=side,
        pasted=text,
    )


def review_file(
    data: bytes,
    filename: str,
    collection: SheetCollection,
    language: Language,
    shrink: Shrink,
    summonable: SheetCalled | None = None,
) -> Review:
    imported = _with_pictures(read_file(data, filename, language, summonable), shrink)
    return _review(imported, collection, partial(preview, words=Words(language)))


def review_form(
    read: ReadSheet, objections: Sequence[str], collection: SheetCollection, language: Language
) -> Review:
    """`objections` are to its portrait, and leave the rest good to save."""

    def lines(imported: Imported) -> list[str]:
        refused = [f"🚫 {line}" for line in objections]
        return [*refused, *sheet_lines(imported.read[0], Words(language))]

    return _review(Imported((read,)), collection, lines)


def _with_pictures(imported: Imported, shrink: Shrink) -> Imported:
    def checked(read: ReadSheet) -> ReadSheet:
        try:
            return replace(read, picture=data_address(shrink(bytes_at(read.picture))))
        except Refusal as refusal:
            doubt = Problem(Place(), "bad-portrait", cause=Problem.of(refusal, Place()))
            return replace(read, picture="", warnings=(*read.warnings, doubt))

    return replace(imported, read=tuple(checked(r) if r.picture else r for r in imported.read))


def _review(
    imported: Imported, collection: SheetCollection, lines: Callable[[Imported], Sequence[str]]
) -> Review:
    imported = replace(imported, read=tuple(_unpadded(elements.respelt(r)) for r in imported.read))
    shown = tuple(map(_doubting_xp, imported.read)) if collection == "characters" else imported.read
    pages = paginate(lines(replace(imported, read=shown)), _PAGE)
    packed = list(map(Packed.of, imported.sheets))
    pictures = {str(at): read.picture for at, read in enumerate(imported.read) if read.picture}
    review = Review(packed, pages, collection, pictures=pictures)
    if multiplied := scale.multiplied(imported):
        other = _review(multiplied, collection, lines)
        return replace(review, other_read=other.read, other_pages=other.pages)
    return review


def _unpadded(read: ReadSheet) -> ReadSheet:
    """Fixed-width exports pad a name with NUL, which no column of PostgreSQL takes."""
    if "\0" not in read.sheet.name:
        return read
    name = read.sheet.name.replace("\0", "").strip() or "?"
    return replace(read, sheet=read.sheet.model_copy(update={"name": name}))


def _doubting_xp(read: ReadSheet) -> ReadSheet:
    """A player who writes `XP: 120` most likely means XP to spend, which no import brings."""
    if not read.sheet.xp_value:
        return read
    doubt = Problem(Place(), "xp-is-worth", {"xp": read.sheet.xp_value})
    return replace(read, warnings=(*read.warnings, doubt))


def on_other_scale(review: Review) -> Review:
    return replace(
        review,
        read=list(review.other_read),
        pages=list(review.other_pages),
        other_read=review.read,
        other_pages=review.pages,
        multiplied=not review.multiplied,
    )


def export(
    kept: Sequence[Packed], pictures: Mapping[str, bytes], form: Format, language: Language
) -> list[bytes]:
    writers: dict[Format, Callable[[Sequence[Sheet]], bytes]] = {
        "json": export_json,
        "csv": partial(export_csv, language=language),
        "xlsx": partial(export_xlsx, language=language),
    }
    carried = {key: data_address(data) for key, data in pictures.items()}
    whole = (with_summoned(each.unpack(), {}) for each in kept)
    written = [s.model_copy(update={"portrait": carried.get(s.portrait or "")}) for s in whole]
    return in_files(written, writers[form])


async def pictures_for(library: Library, kept: Sequence[Packed], form: Format) -> dict[str, bytes]:
    """By key. Only JSON has room for them."""
    keys = (each.portrait for each in kept) if form == "json" else ()
    return await pictures.by_key(library.connection, library.caller.guild_id, keys)


async def keep(library: Library, review: Review) -> int:
    content = asdict(replace(review, read=[], other_read=()))
    for key in ImportDraft.__annotations__:
        content[key] = list(map(astuple, getattr(review, key)))
    content["shelf"] = content.pop("collection")  # its stored key
    return await library.drafts(_KIND).keep(content, library.caller.now)


async def kept(library: Library, draft_id: int) -> Review:
    content = await library.drafts(_KIND).get(draft_id, ImportDraft)
    if content is None:
        raise Refusal("import-gone")
    for key in ImportDraft.__annotations__:
        content[key] = [Packed(*each) for each in content.get(key, ())]
    review = Review(collection=content.pop("shelf"), **content)
    library.require(review.collection)
    return review


async def finish(library: Library, draft_id: int) -> None:
    await _drop_with_form(library, draft_id, await kept(library, draft_id))


async def _drop_with_form(library: Library, draft_id: int, review: Review) -> None:
    await drop(library, draft_id)
    if review.form:
        await library.drafts(FORM).drop(review.form)


async def drop(library: Library, draft_id: int) -> None:
    await library.drafts(_KIND).drop(draft_id)


async def clashes(library: Library, review: Review) -> list[str]:
    taken = await library.taken(review.collection)
    return list(dict.fromkeys(each.name for each in review.read if fold(each.name) in taken))


async def confirm(library: Library, draft_id: int, *, overwrite: bool) -> list[str]:
    """The names saved, in order. A name read twice is numbered, so that no row is lost.

    A sheet that is replaced keeps its portrait, unless the import brings one.
    """
    review = await kept(library, draft_id)
    library.recorder.cause = "import"
    pictured = library.scope(review.collection, home=True) & pictures.held_by_sheet()
    with_portraits = await sheets.packed(library.connection, pictured)
    keys = {fold(each.name): each.portrait async for each in yielding(with_portraits)}
    existing = await library.taken(review.collection)
    taken = {*existing, *(fold(each.name) for each in review.read)}
    seen = set() if overwrite else set(existing)
    saved = []
    free: dict[str, Iterator[str]] = {}
    async for index, each in yielding(enumerate(review.read)):
        if fold(each.name) in seen:
            numbered = free.setdefault(each.name, labels.each_unused(each.name, taken))
            each = each.renamed(next(numbered))
            taken.add(fold(each.name))
        seen.add(fold(each.name))
        picture = review.pictures.get(str(index))
        key = (
            await library.keep_picture(bytes_at(picture)) if picture else keys.get(fold(each.name))
        )
        saved.append(each.with_portrait(key) if key else each)
        keys[fold(each.name)] = key
    saved = [_with_summoned_portraits(each, keys) async for each in yielding(saved)]
    await _drop_with_form(library, draft_id, review)  # late, as writing locks SQLite's file
    replacing = {existing[fold(each.name)]: each for each in saved if fold(each.name) in existing}
    await library.add(
        review.collection, [each for each in saved if fold(each.name) not in existing]
    )
    if review.collection == "bestiary":
        await sheets.overwrite(library.connection, replacing)
    else:
        for sheet_id, each in replacing.items():
            await library.revise(await proposals.to_change(library, sheet_id), each.unpack())
    return [each.name for each in saved]


def _with_summoned_portraits(packed: Packed, keys: Mapping[str, str | None]) -> Packed:
    """Those of the importer's own sheets of the same names: a key in a file could be anyone's."""
    summons = '"summon"' in packed.stored
    return Packed.of(with_summoned(packed.unpack(), keys)) if summons else packed
