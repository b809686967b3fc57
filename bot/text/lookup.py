"""From what was typed in a command's options to the exact names that the rules want."""

from collections.abc import Collection, Iterable, Iterator

from bot.text.baggage.quantities import bare_name
from bot.text.names import fold, matches
from bot.text.words import FOES, HEROES, LANGUAGES, Words
from rules.actions import options
from rules.model.fighter import Fighter
from rules.model.sheet import FISTS, Named, names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


def one_of(typed: str, names: Collection[str], likely: Collection[str] = ()) -> str | None:
    """The one name meant, or None. Between partial matches, a single likely one wins."""
    found = matches(typed, names)
    if len(found) > 1:
        found = [name for name in found if name in likely] or found
    if len(found) > 1:
        raise Refusal("ambiguous", name=typed, candidates=tuple(found))
    return found[0] if found else None


def fighter(view: FightView, typed: str, likely: Iterable[Named] = ()) -> FighterView:
    """A fighter that the viewer cannot see is refused exactly like one that does not exist."""
    names = names_of(view.fighters)
    found = view.find(one_of(typed, names, names_of(likely)))
    if found is None:
        raise Refusal("unknown-fighter", name=typed, known=names_of(likely) or names)
    return found


def opponent(view: FightView, actor: Fighter, typed: str) -> str:
    return fighter(view, typed, options.opponents(view, actor)).name


def several(view: FightView, typed: str, likely: Collection[Named]) -> tuple[str, ...]:
    """One name, or names between commas."""
    parts = [typed] if matches(typed, names_of(view.fighters)) else between_commas(view, typed)
    return tuple(fighter(view, part, likely).name for part in parts if part.strip())


def between_commas(view: FightView, typed: str) -> Iterator[str]:
    """A name that holds commas itself stays whole."""
    whole = {_comma_parts(name) for name in names_of(view.fighters)}
    parts, folded, start = typed.split(","), _comma_parts(typed), 0
    while start < len(parts):
        size = max((len(n) for n in whole if folded[start : start + len(n)] == n), default=1)
        yield ",".join(parts[start : start + size])
        start += size


def _comma_parts(text: str) -> tuple[str, ...]:
    return tuple(map(fold, text.split(",")))


# What a sheet lacks is passed on as typed: the rules refuse it, and list what there is.


def on_sheet(typed: str, things: Iterable[Named]) -> str:
    names = names_of(things)
    return one_of(typed, names) or one_of(bare_name(typed, names), names) or typed


def weapon(actor: Fighter, typed: str) -> str:
    if found := one_of(typed, names_of(actor.sheet.weapons)):
        return found
    unarmed = [Words(language)(key) for language in LANGUAGES for key in ("fists", "bare-hands")]
    return FISTS if matches(typed, unarmed) else typed


def side(view: FightView, typed: str) -> str:
    """A side that is already there, under any of its spellings, or else a new one."""
    for known in (HEROES, FOES, *(other.side for other in view.fighters)):
        spellings = (known, *(Words(language).side(known) for language in LANGUAGES))
        if fold(typed) in map(fold, spellings):
            return known
    return typed
