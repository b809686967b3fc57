"""The effects that a GM can give by name, in either language."""

from collections.abc import Collection
from typing import Any, get_args

from rapidfuzz import fuzz, process

from bot.text import sheet_card, synonyms
from bot.text.lookup import one_of
from bot.text.markup import Markup
from bot.text.names import fold, matches
from bot.text.narration.combo_lines import effect_name
from bot.text.refusals import check_typed_dice
from bot.text.words import LANGUAGES, Language, Words
from rules.model.house import HouseRules
from rules.model.sheet import HELD, PRONE, Effect, ModifierKey
from rules.refusal import Refusal

# Each is `ready-<key>` in the catalogues, with its other names in the attribute `.also`.
_EFFECTS: dict[str, dict[str, Any]] = {
    "poison": {"turns": 3, "damage": "1d3"},
    "bleeding": {"turns": 2, "damage": "1"},
    "burn": {"turns": 2, "damage": "1d4"},
    "stun": {"turns": 1, "skip": True},
    "sleep": {"turns": 3, "skip": True},
    "paralysis": {"skip": True},
    "blindness": {"turns": 2, "modifiers": {"tests": -30}},
    "fear": {"turns": 2, "modifiers": {"tests": -10}},
    "slow": {"turns": 3, "modifiers": {"initiative": -40, "combo_cost": 1}},
    "weakness": {"turns": 3, "modifiers": {"strength": -20}},
    "hurt-arm": {"modifiers": {"strength": -10, "dexterity": -10}},
    "hurt-leg": {"modifiers": {"agility": -20}},
    "haste": {"turns": 3, "modifiers": {"initiative": 40, "tests": 10, "combo_cost": -1}},
    "invisibility": {"turns": 3, "hidden": True},
    "regeneration": {"turns": 3, "heal": "1d6"},
    "blessing": {"turns": 3, "modifiers": {"tests": 10}},
    "shield": {"turns": 3, "modifiers": {"ac": 20}},
    "rage": {"turns": 2, "modifiers": {"strength": 15, "ac": -10}},
    "elusive": {"turns": 1, "uncounterable": True},
    "taunt": {"turns": 2, "taunt": True},
}
_KEYS = {f"ready-{key}": key for key in _EFFECTS} | {"effect-held": "held", "effect-prone": "prone"}


def effects(language: Language, house: HouseRules) -> dict[str, Effect]:
    """By key. The last two keep the names by which the rules know them."""
    words = Words(language).plain
    return {
        **{key: Effect(name=words(f"ready-{key}"), **fields) for key, fields in _EFFECTS.items()},
        "held": Effect(name=HELD, turns=house.held_turns, modifiers={"tests": -house.held_penalty}),
        "prone": Effect(
            name=PRONE, turns=house.prone_turns, modifiers={"tests": -house.prone_penalty}
        ),
    }


def summary(effect: Effect, words: Words) -> str:
    """What it does, without its name."""
    return sheet_card.effect(effect.model_copy(update={"name": ""}), words)[1:-1]


def applied(effect: Effect, words: Words) -> Markup:
    """What was just given, in numbers, or a warning that it does nothing."""
    name = words.bold(effect_name(effect.name, words))
    if not effect.model_dump(exclude={"name", "turns"}, exclude_defaults=True):
        return words.join([words("named-effect-inert", name=name), _hint(effect.name, words)], " ")
    lasting = "" if effect.turns else words("named-endless")
    does = words.join([Markup(summary(effect, words)), lasting])
    return words("labelled", label=name, text=does)


def _hint(typed: str, words: Words) -> str:
    names = {name: message for message in _KEYS for name in synonyms.spellings(message)}
    close = process.extractOne(
        typed, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=80
    )
    if close is None or fold(close[0]) == fold(typed):
        return ""
    return words("named-close", name=words(names[close[0]]))


def find(typed: str, language: Language, house: HouseRules, *, exact: bool) -> Effect | None:
    """It comes in `language`, whichever was typed, so that it replaces an earlier dose."""
    ready = effects(language, house)
    if known := synonyms.meant(typed, _KEYS):
        return ready[_KEYS[known[0]]]
    # One word of a longer synonym, such as `down`, does not stand for it.
    keys = {
        name: key
        for message, key in _KEYS.items()
        for name in synonyms.spellings(message)
        if " " not in name or name in [Words(other).plain(message) for other in LANGUAGES]
    }
    found = () if exact else dict.fromkeys(keys[name] for name in matches(typed, keys))
    if len(found) > 1:
        candidates = tuple(effect_name(ready[key].name, Words(language).plain) for key in found)
        raise Refusal("ambiguous", name=typed, candidates=candidates)
    return next((ready[key] for key in found), None)


def called(name: str) -> Effect | None:
    """Exactly by this name, and in its language. None of those that house rules change."""
    if not (known := synonyms.meant(name, (f"ready-{key}" for key in _EFFECTS))):
        return None
    message, spelling = known
    catalogues = (Words(language).plain for language in LANGUAGES)
    words = next(w for w in catalogues if spelling in synonyms.spellings_in(message, w))
    return Effect(name=words(message), **_EFFECTS[_KEYS[message]])


def described(
    typed: str,
    turns: int | None,
    details: dict[str, Any],
    language: Language,
    house: HouseRules,
    *,
    turns_if_new: int | None = None,
) -> Effect:
    """A ready-made effect with changes, or a new one. For 0 turns it lasts until it is ended."""
    given = {key: value for key, value in details.items() if value is not None}
    for key in ("damage", "heal"):
        check_typed_dice(given.get(key), key)
    ready = find(typed, language, house, exact=bool(given))
    new: dict[str, Any] = {"name": typed, "modifiers": {}, "turns": turns_if_new}
    fields: dict[str, Any] = ready.model_dump() if ready else new
    fields["modifiers"] |= {key: given.pop(key) for key in get_args(ModifierKey) if key in given}
    fields["modifiers"] = {key: value for key, value in fields["modifiers"].items() if value}
    return Effect.model_validate(
        fields | given | ({} if turns is None else {"turns": turns or None})
    )


def borne(typed: str, names: Collection[str], house: HouseRules) -> str:
    """Which of a fighter's effects is meant; failing that, what was typed."""
    if found := one_of(typed, names):
        return found
    meant = (find(typed, language, house, exact=False) for language in LANGUAGES)
    return next((effect.name for effect in meant if effect and effect.name in names), typed)
