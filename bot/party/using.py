"""`/use` outside a fight: an ability by the rules, or something from the inventory."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.party import members
from bot.sheets import characters, goods, loot
from bot.sheets.goods import Good
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text import labels, lookup, synonyms
from bot.text.baggage.coins import is_coins
from bot.text.baggage.quantities import bare_name
from bot.text.names import fold, matches
from rules.copying import replace
from rules.dice import Dice
from rules.model.commands import Use
from rules.model.events import Event, Healed, Seen, seen
from rules.model.fight import HEROES
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named, names_of
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.rounds import between_fights

_DRAFT = "use"


@dataclass(frozen=True)
class AbilityUse:
    user: Fighter  # as it is left
    ability: Ability
    events: Seen


@dataclass(frozen=True)
class PlainUse:
    """Of something that no rule reads."""

    sheet_id: int
    item: str
    targets: Sequence[str] = ()
    rp: str | None = None


def is_plain(good: Good) -> bool:
    """Older sheets hold such things as items that do nothing."""
    return good.thing is None or (isinstance(good.thing, Ability) and good.thing.inert)


def meant(record: Record, typed: str) -> tuple[Ability | Good, int | None]:
    """With how many, if that was typed too."""
    plain = [good for good in goods.held(record.state) if is_plain(good) and not good.is_coins]
    known: dict[str, Ability | Good] = {each.name: each for each in record.sheet.abilities}
    known |= {g.name: g for g in plain if g.thing or not named(record.sheet.abilities, g.name)}
    whole = fold(typed) in map(fold, known)
    name, count = (typed, 1) if whole else loot.counted(typed.strip())
    stated = None if name == typed.strip() or whole else count
    name = bare_name(name, known)
    if is_coins(name) and not whole:
        return goods.coins(record.sheet.coins), stated
    alike = [each for each in known if synonyms.alike(name, each)]
    found = alike[0] if len(alike) == 1 else lookup.one_of(name, known)
    if found is None and (skills := matches(name, record.sheet.skills)):
        raise Refusal("skill-is-rolled", skill=skills[0])
    if found is None:
        raise Refusal("unknown-ability", name=typed, known=tuple(known))
    return known[found], stated


async def targets(library: Library, typed: str | None, most: int) -> list[Record]:
    """One name, or names between commas."""
    if not (typed and typed.strip()):
        return []
    listed = await members.likeliest(library, typed, 1)
    whole = any(fold(each.name) == fold(typed) for each in listed)
    parts = [typed] if whole else [part for part in typed.split(",") if part.strip()]
    return [await members.find(library, part) for part in parts[: most + 1]]


async def use_ability(
    library: Library, dice: Dice, sheet_id: int, name: str, typed_targets: str | None
) -> AbilityUse:
    await members.require_first_time(library)
    user = await characters.own_character(library, sheet_id)
    ability = named(user.sheet.abilities, name)
    if ability is None:
        raise Refusal("unknown-ability", name=name, known=names_of(user.sheet.abilities))
    await require_free(library, user)
    between_fights.check_peaceful(ability)
    chosen = await targets(library, typed_targets, ability.targets)
    records = {record.id: record for record in (user, *chosen)}
    present: dict[int, Fighter] = {}
    for record in records.values():
        await require_free(library, record)
        label = labels.unused(record.name, {fold(each.name) for each in present.values()})
        present[record.id] = _fighter(record, label, secret=record.owner_id != user.owner_id)
    command = Use(by=user.name, ability=name, targets=names_of(present[r.id] for r in chosen))
    after, events = between_fights.use(
        list(present.values()), command, library.caller.server.house, dice
    )
    library.recorder.cause = "use"
    for record, was, now in zip(records.values(), present.values(), after, strict=True):
        if now != was:
            wounds = now.sheet.hp - now.hp if now.hp != was.hp else record.wounds
            mana = record.mana_spent + was.mana - now.mana
            spent = dict(now.spent)
            await library.save(replace(record, wounds=wounds, mana_spent=mana, uses_spent=spent))
    return AbilityUse(after[0], ability, Seen(tuple(filter(None, map(_public, events)))))


def _fighter(record: Record, label: str, *, secret: bool) -> Fighter:
    return Fighter(
        sheet=record.sheet.without_baggage().model_copy(update={"name": label}),
        side=HEROES,
        hp=record.hp_left,
        mana=record.mana_left,
        spent=tuple(record.uses_spent.items()),
        seat=1,
        secret=secret,
    )


def _public(event: Event) -> Event | None:
    """The dice of a cure are its user's. Only an amount that falls short of them is a secret."""
    shown = next(iter(seen([event], PUBLIC)), None)
    if isinstance(shown, Healed) and isinstance(event, Healed) and event.working:
        in_full = event.amount == event.working.total
        return replace(shown, working=event.working, amount=(event if in_full else shown).amount)
    return shown


async def require_free(library: Library, record: Record, *, until_begun: bool = False) -> None:
    """A fight holds wounds, mana and uses from the moment of joining, and writes its own back."""
    row = await library.fighting_in(record)
    if row and (row.fight.begun or not until_begun):
        reason = "busy-fighting" if row.fight.begun else "busy-in-lobby"
        raise Refusal(reason, name=record.name, channel=str(row.channel_id))


async def keep_question(library: Library, use: PlainUse) -> int:
    return await library.drafts(_DRAFT).keep(asdict(use), library.caller.now)


async def answered(library: Library, draft_id: int) -> PlainUse:
    """A second tap finds nothing."""
    content = await library.drafts(_DRAFT).get(draft_id)
    if content is None:
        raise Refusal("party-already-done")
    await library.drafts(_DRAFT).drop(draft_id)
    return PlainUse(**content)


async def use_plain(library: Library, use: PlainUse, count: int) -> tuple[Record, Good]:
    """Uses up so many, which may be none. Gives its user, and what is gone."""
    await members.require_first_time(library)
    user = await characters.own_character(library, use.sheet_id)
    good = goods.find(user.state, use.item)
    await require_free(library, user, until_begun=good.thing is None)
    if not count:
        return user, replace(good, count=0)
    state, gone = goods.take(user.state, use.item, count)
    library.recorder.cause = "use"
    return await library.save(user.with_state(state)), gone
