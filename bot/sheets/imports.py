"""Imports and exports. What is read waits in a draft, and nothing is saved before it is confirmed.

`review_file` and `export` run in a worker.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, dataclass
from functools import partial
from typing import Literal, TypedDict

from bot.sheets.importing import scale
from bot.sheets.importing.export import export_csv, export_json, export_xlsx, in_files
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.result import Imported
from bot.sheets.importing.wording import preview
from bot.sheets.library import Library
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import Packed, SheetCollection
from bot.text import labels
from bot.text.markup import paginate
from bot.text.names import fold
from bot.text.words import Language, Words
from rules.copying import replace
from rules.model.sheet import Sheet
from rules.refusal import Refusal

Format = Literal["json", "csv", "xlsx"]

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


class ImportDraft(TypedDict):
    """Where a stored `Review` holds its sheets, for an upgrade to find them."""

    read: list[tuple[str, int, Sheet]]
    other_read: list[tuple[str, int, Sheet]]


def review_text(
    text: str, collection: SheetCollection, language: Language, side: str | None
) -> Review:
    return replace(_review(read_text(text), collection, language), side=side, pasted=text)


def review_file(
    data: bytes, filename: str, collection: SheetCollection, language: Language
) -> Review:
    return _review(read_file(data, filename), collection, language)


def _review(imported: Imported, collection: SheetCollection, language: Language) -> Review:
    pages = paginate([*preview(imported, Words(language))], _PAGE)
    review = Review([Packed.of(sheet) for sheet in imported.sheets], pages, collection)
    if multiplied := scale.multiplied(imported):
        other = _review(multiplied, collection, language)
        return replace(review, other_read=other.read, other_pages=other.pages)
    return review


def on_other_scale(review: Review) -> Review:
    return replace(
        review,
        read=list(review.other_read),
        pages=list(review.other_pages),
        other_read=review.read,
        other_pages=review.pages,
        multiplied=not review.multiplied,
    )


def export(kept: Sequence[Packed], form: Format, language: Language) -> list[bytes]:
    writers: dict[Format, Callable[[Sequence[Sheet]], bytes]] = {
        "json": export_json,
        "csv": partial(export_csv, language=language),
        "xlsx": partial(export_xlsx, language=language),
    }
    return in_files([each.unpack() for each in kept], writers[form])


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


async def drop(library: Library, draft_id: int) -> None:
    await library.drafts(_KIND).drop(draft_id)


async def clashes(library: Library, review: Review) -> list[str]:
    taken = await library.taken(review.collection)
    return list(dict.fromkeys(each.name for each in review.read if fold(each.name) in taken))


async def confirm(library: Library, draft_id: int, *, overwrite: bool) -> list[str]:
    """The names saved, in order. A name read twice is numbered, so that no row is lost."""
    review = await kept(library, draft_id)
    await drop(library, draft_id)
    existing = await library.taken(review.collection)
    taken = {*existing, *(fold(each.name) for each in review.read)}
    seen = set() if overwrite else set(existing)
    saved = []
    for each in review.read:
        if fold(each.name) in seen:
            each = each.renamed(labels.unused(each.name, taken))
            taken.add(fold(each.name))
        seen.add(fold(each.name))
        saved.append(each)
    replacing = {existing[fold(each.name)]: each for each in saved if fold(each.name) in existing}
    await library.add(
        review.collection, [each for each in saved if fold(each.name) not in existing]
    )
    if review.collection == "bestiary":
        await sheets.overwrite(library.connection, replacing)
    else:
        for sheet_id, each in replacing.items():
            await library.revise(await library.get(sheet_id), each.unpack())
    return [each.name for each in saved]
