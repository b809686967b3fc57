"""What an entry is. It takes evidence: a heading, a known noun, or a unit such as AC or mana."""

import re
from itertools import pairwise

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.details import AMOUNTS, WAITS, Details, details_of
from bot.sheets.importing.free_text.entries import ListedItem
from bot.sheets.importing.free_text.gear import Gear, heals
from bot.sheets.importing.free_text.tactics.waits import UNCLEAR
from bot.sheets.importing.free_text.tokens import DICE
from bot.text.baggage.coins import coins_in

_ADDED = re.compile(r"^\D*\+ ?\d*d\d", re.I)  # "Sneak attack: +2d6 damage"
_CARRIED = ("item", "equipment", "magic_item")
_DOES_SOMETHING = (*AMOUNTS, "mana", "concentration", "turns", "status", "effect", "modifier")
_OF_A_BLOW = ("amount", "number", "damage_bonus", "bonus", "melee", "aside", "range")
_OF_BAGGAGE = ("uses", "number", "unread", "aside")
_WORKINGS = ("damage", "heal", "effect", "test")
_TEST_DICE = ("1d20", "d20", "1d100", "d100", "d%")
_SHORT_NAME = 4  # words
_LIKELY_RATING = 30  # a shield's percentage from here up looks more like a skill than an AC


def kind_of(entry: ListedItem, *, among_ratings: bool = False) -> str:
    """weapon, armour, martial_art, accessory, an ability's kind, or nothing for a note."""
    details = entry.details
    if v.OTHER_GAMES.key(entry.name) and not details.has("mana", "ability", "turns"):
        return ""
    if is_measure(entry) or is_rule(entry):
        return ""
    if may_be_skill(entry) and (among_ratings or _is_high(entry)):
        return ""
    if stated := Details(details).value("ability"):
        return stated if not entry.is_prose or entry.section == stated else _ability_kind(entry)
    if entry.section == "skills":
        return ""
    if entry.section in ("martial_art", "spell", "technique", "skill"):
        return entry.section if _is_playable(entry) else ""
    spent = details.has("mana", "concentration", "targets", "heal", "heals")
    lasting = not spent and not details.has("turns", "uses", *AMOUNTS)
    if lasting and (kind := _lasting_kind(entry)) is not None:
        return kind
    if not spent and lacks_a_blow(entry):
        return ""
    if not spent and _is_weapon(entry):
        return "weapon"
    return _ability_kind(entry) if _is_playable(entry) else ""


def _percentage(entry: ListedItem) -> int | None:
    """The one that follows the name, with neither sign nor unit."""
    first = entry.details[0] if entry.details else None
    bare = first and first.key == "number" and first.value.isdigit() and first.text.endswith("%")
    return int(first.value) if first and bare else None


def is_rating(entry: ListedItem) -> bool:
    """ "Listen 60%", "Broadsword 55% (1d8)"."""
    worn = entry.section == "armour" or v.ARMOUR.within(entry.name) or _thing(entry)
    return bool(entry.name) and not worn and _percentage(entry) is not None


def may_be_skill(entry: ListedItem) -> bool:
    """ "Shield 60%" and "Hide 40%" may be, which no helmet is."""
    nouns = set(v.ARMOUR.within(entry.name))
    worn = entry.section in ("armour", *_CARRIED) or "armour" in v.LABEL.within(entry.name)
    rated = _percentage(entry) is not None and len(entry.details) == 1
    return nouns == {"anywhere"} and rated and not worn


def _is_high(entry: ListedItem) -> bool:
    return (_percentage(entry) or 0) >= _LIKELY_RATING


def is_rule(entry: ListedItem) -> bool:
    """Dice that no attack deals: "Takes 1d6 in sunlight", "Initiative 1d10"."""
    details, name = entry.details, entry.name
    if not details.has("amount", "damage") or details.has("mana", "ability", "uses", "heal"):
        return False
    if details.has(*WAITS) and "harm" not in v.RULE.within(name):
        return False
    if entry.section in ("spell", "technique", *_CARRIED) or _thing(entry):
        return False
    if "harm" in v.RULE.within(name) or (v.RULE.key(name) and not entry.section):
        return True
    if entry.section or v.WEAPON.within(name) or details.has("wording") or heals(name):
        return False
    told = "harm" in v.RULE.within(entry.text) or v.CONDITION.within(name)
    return bool(told) or _runs_on(entry.text)


def _runs_on(text: str) -> bool:
    """Unknown words follow the dice with no pause, as in a sentence."""
    dice = DICE.search(v.plain(text))
    clause = re.split(r"[,;:()]", text[dice.start() :])[0] if dice else ""
    return details_of(clause).has("unread")


def lacks_a_blow(entry: ListedItem) -> bool:
    """Listed as a weapon, but its only dice are those of each turn: a poison."""
    details, named = entry.details, bool(v.WEAPON.within(entry.name))
    if sum(d.key in AMOUNTS for d in details) != 1 or not (named or entry.section == "weapon"):
        return False
    keys = [detail.key for detail in details]
    ticks = any(a in AMOUNTS and b == "per_turn" for a, b in pairwise(keys))
    if named:
        return ticks and details.has("turns")
    return ticks or (details.has("turns") and "harm" in v.STATUS.within(entry.name))


def _is_bare_attack(entry: ListedItem) -> bool:
    """A short name, dice, and at most a rating and a damage bonus."""
    dice = [detail.value for detail in entry.details if detail.key == "amount"]
    short = 0 < len(entry.name.split()) <= _SHORT_NAME and not entry.section
    alone = len(dice) == 1 and all(detail.key in _OF_A_BLOW for detail in entry.details)
    rated = not entry.details.has("number") or _percentage(entry) is not None
    other = v.STATUS.key(entry.name) or v.LABEL.key(entry.name) == "aside"  # "Poison", "Age"
    return short and alone and rated and not other and dice[0] not in _TEST_DICE


def is_measure(entry: ListedItem) -> bool:
    """ "35 gp" and "50 ft rope" are not so many uses."""
    first = entry.name.partition(" ")[0]
    return entry.details.has("uses") and (v.OTHER_GAMES.key(first) == "unit" or first == "m")


def is_only_carried(entry: ListedItem, kind: str) -> bool:
    """Coins anywhere, or among belongings a thing that does nothing, however it is measured."""
    if coins_in(entry.text) is not None:
        return True
    told = entry.is_prose or entry.flavour or entry.details.has(*AMOUNTS, "ability")
    if told or not entry.name:
        return False
    if not kind:
        return entry.section in ("item", "equipment") and is_measure(entry)
    fields = Gear(entry, []).ability(kind) if kind == "item" else None
    plain = all(detail.key in _OF_BAGGAGE for detail in entry.details)
    return bool(fields and plain and not any(fields.get(key) for key in _WORKINGS))


def sounds_useful(name: str) -> bool:
    return bool(v.WEAPON.within(name) or v.ARMOUR.within(name) or "remedy" in v.ITEM.within(name))


def _thing(entry: ListedItem) -> str:
    return next(iter(v.ITEM.within(entry.name)), "")


def _is_playable(entry: ListedItem) -> bool:
    """Not a rule told in a sentence, nor a skill's rating such as "Listen 60%"."""
    details = entry.details
    if details.has("mana"):
        return True
    if entry.is_prose:
        return False
    if entry.section in ("spell", "martial_art", *_CARRIED) or _thing(entry):
        return True
    if not entry.section and details.has("number") and details.has("unread"):
        return False
    rated = details.has("number", "unread")
    named = v.STATUS.key(entry.name) in ("hidden", "taunt")
    return details.has(*_DOES_SOMETHING) or (not rated and (bool(details) or named))


def _taunts(entry: ListedItem) -> bool:
    return "taunt" in v.STATUS.within(entry.name)


def _lasting_kind(entry: ListedItem) -> str | None:
    """For an entry with no dice, cost or duration. None leaves the question open."""
    details, thing = entry.details, _thing(entry)
    nouns = v.ARMOUR.within(entry.name)
    if entry.is_prose:
        return ""
    if entry.section == "armour" or details.modifies("ac"):
        return "armour"
    if nouns and details.has("number") and not v.WEAPON.within(entry.name):
        return "armour"
    if details.modifies("attack") or details.modifies("damage"):
        return "martial_art" if details.has("active", "passive") else ""
    if details.has("modifier", "resistance") and thing != "remedy":
        owned = thing or nouns or entry.section in _CARRIED or details.has("passive", "permanent")
        if owned and not details.has("unread"):
            return "accessory"
        return None if entry.section == "ability" else ""
    return None


def _is_weapon(entry: ListedItem) -> bool:
    details, thing = entry.details, _thing(entry)
    if (thing and details.has("uses")) or not details.has("amount", "damage"):
        return False
    named = v.WEAPON.within(entry.name) or details.has("wording")
    if _is_special(entry):
        return False
    if entry.section == "weapon":
        return bool(named) or not (details.has("uses") or entry.is_prose)
    if entry.section in ("ability", "magic_item"):
        return False
    other = thing or entry.section == "item" or details.has("uses") or heals(entry.name)
    harms = details.has("damage", "element") or _is_bare_attack(entry)
    harms = harms and not (entry.is_prose or _ADDED.search(entry.text))
    other = other or details.has("area")
    other = other or any(d.key == "unread" and v.CROWD.within(d.text) for d in details)
    return bool(named) or (harms and not other and not v.ABILITY.within(entry.name))


def _is_special(entry: ListedItem) -> bool:
    """Only an ability waits or allows a save. A crossbow is reloaded, and a sting has a venom."""
    nouns = v.WEAPON.within(entry.name)
    if entry.details.has(*WAITS):
        return "slow_missile" not in nouns
    if any(detail.about == UNCLEAR for detail in entry.details):
        return not nouns
    return entry.details.has("save") and (not nouns or entry.details.has("area"))


def _ability_kind(entry: ListedItem) -> str:
    details, thing = entry.details, _thing(entry)
    if entry.section == "magic_item":
        return "magic_item"
    if thing and (entry.section != "ability" or details.has("uses")):
        return "item" if thing == "remedy" or not details.has(*AMOUNTS, "turns") else thing
    if entry.section in _CARRIED:
        stated = v.ABILITY.within(entry.name)
        return stated[0] if stated else "magic_item" if details.has("mana") else "item"
    if entry.is_prose and not details.has("mana"):
        return ""
    if (named := v.ABILITY.within(entry.name)) and details.has(*_DOES_SOMETHING):
        return named[0]
    if details.has("mana", "concentration"):
        return "spell"
    listed = entry.section in ("ability", "weapon") or details.has("save", *WAITS)
    if details.has("amount", "damage") and not heals(entry.name):
        harms = listed or details.has("damage", "element", "targets", "area")
        return "technique" if harms and not _ADDED.search(entry.text) else ""
    mends = details.has("heal", "heals") or (heals(entry.name) and details.has(*AMOUNTS))
    lasts = details.has("turns") and details.has("modifier", "status", "effect", "per_turn")
    lasts = lasts or (details.has("turns") and _taunts(entry))
    limited = details.has("save", *WAITS) and (details.has(*_DOES_SOMETHING) or _taunts(entry))
    return "skill" if entry.section == "ability" or mends or lasts or limited else ""
