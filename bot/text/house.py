"""House rules in words: what each is called, and reading a new value for it."""

from typing import Any

from bot.text import sheet_card
from bot.text.lookup import one_of
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.narration.combo_lines import effect_name
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.text.words import LANGUAGES, Words
from rules.model.house import HouseRules
from rules.refusal import Refusal

DEFAULTS = HouseRules()
# Effects tied to zones are not one value, so they have a command of their own.
KEYS = tuple(key for key in HouseRules.model_fields if key != "zone_effects")


def label(key: str, words: Words) -> Markup:
    return words(f"house-{key}")


def value(house: HouseRules, key: str, words: Words) -> Markup:
    current = getattr(house, key)
    if isinstance(current, bool):
        return words("house-yes" if current else "house-no")
    return words.text(str(current))


def zone_effects(house: HouseRules, words: Words) -> list[Markup]:
    lines = []
    for zone, effect in house.zone_effects.items():
        named = effect.model_copy(update={"name": effect_name(effect.name, words)})
        text = sheet_card.effect(named, words)
        lines.append(words("labelled", label=words(f"zone-{zone}"), text=text))
    return lines


def find_key(typed: str) -> str:
    if typed in KEYS:
        return typed
    for language in LANGUAGES:
        by_label = {str(label(key, Words(language).plain)): key for key in KEYS}
        if found := one_of(typed, by_label):
            return by_label[found]
    raise Refusal("unknown-house-rule", name=typed)


def changed(house: HouseRules, key: str, new: object) -> HouseRules:
    with refusing_invalid():
        return HouseRules.model_validate({**house.model_dump(), key: new})


def read_value(key: str, typed: str | None) -> Any:
    """With nothing typed, the default."""
    default = getattr(DEFAULTS, key)
    if typed is None:
        return default
    if key == "fists_damage":
        check_typed_dice(typed, key)
        return typed
    if not isinstance(default, bool):
        return typed.strip().removesuffix("%").strip()
    for answer, word in ((True, "house-yes"), (False, "house-no")):
        if fold(typed) in {str(answer).lower(), *(Words(lang)(word) for lang in LANGUAGES)}:
            return answer
    raise Refusal("yes-or-no", place=key)
