"""What an entry is. It takes evidence: a heading, a known noun, or a unit such as AC or mana."""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.details import Details
from bot.sheets.importing.free_text.entries import ListedItem
from bot.sheets.importing.free_text.gear import AMOUNTS, heals

_ADDED = re.compile(r"^\D*\+ ?\d*d\d", re.I)  # "Sneak attack: +2d6 damage"
_CARRIED = ("item", "equipment", "magic_item")
_DOES_SOMETHING = (*AMOUNTS, "mana", "concentration", "turns", "status", "effect", "modifier")


def kind_of(entry: ListedItem) -> str:
    """weapon, armour, martial_art, accessory, an ability's kind, or nothing for a note."""
    details = entry.details
    if v.OTHER_GAMES.key(entry.name) and not details.has("mana", "ability", "turns"):
        return ""
    if _is_measure(entry):
        return ""
    if stated := Details(details).value("ability"):
        return stated if not entry.is_prose or entry.section == stated else _ability_kind(entry)
    if entry.section in ("martial_art", "spell", "technique", "skill"):
        return entry.section if _is_playable(entry) else ""
    spent = details.has("mana", "concentration", "targets", "heal", "heals")
    lasting = not spent and not details.has("turns", "uses", *AMOUNTS)
    if lasting and (kind := _lasting_kind(entry)) is not None:
        return kind
    if not spent and _is_weapon(entry):
        return "weapon"
    return _ability_kind(entry) if _is_playable(entry) else ""


def _is_measure(entry: ListedItem) -> bool:
    """ "35 gp" and "50 ft rope" are not so many uses."""
    first = entry.name.partition(" ")[0]
    return entry.details.has("uses") and (v.OTHER_GAMES.key(first) == "unit" or first == "m")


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
    return details.has(*_DOES_SOMETHING) or (not rated and (bool(details) or _hides(entry)))


def _hides(entry: ListedItem) -> bool:
    return v.STATUS.key(entry.name) == "hidden"


def _lasting_kind(entry: ListedItem) -> str | None:
    """For an entry with no dice, cost or duration. None leaves the question open."""
    details, thing = entry.details, _thing(entry)
    nouns = v.ARMOUR.within(entry.name)
    if entry.is_prose:
        return ""
    if entry.section == "armour" or details.modifies("ac"):
        return "armour"
    # "Shield 60%" and "Hide 40%" may be skills, which no helmet is.
    worn = set(nouns) - {"anywhere"} or "armour" in v.LABEL.within(entry.name)
    if nouns and worn and details.has("number") and entry.section != "weapon":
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
    if entry.section == "weapon":
        return bool(named) or not (details.has("uses") or entry.is_prose)
    if entry.section in ("ability", "magic_item"):
        return False
    other = thing or entry.section == "item" or details.has("uses") or heals(entry.name)
    harms = details.has("damage", "element") and not (entry.is_prose or _ADDED.search(entry.text))
    return bool(named) or (harms and not other and not v.ABILITY.within(entry.name))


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
    listed = entry.section in ("ability", "weapon")
    if details.has("amount", "damage") and not heals(entry.name):
        harms = listed or details.has("damage", "element", "targets")
        return "technique" if harms and not _ADDED.search(entry.text) else ""
    mends = details.has("heal", "heals") or (heals(entry.name) and details.has(*AMOUNTS))
    lasts = details.has("turns") and details.has("modifier", "status", "effect", "per_turn")
    return "skill" if entry.section == "ability" or mends or lasts else ""
