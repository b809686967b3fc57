"""House rules in words: what each is called, and reading a new value for it."""

from typing import Any, get_args

from bot.text import sheet_card, synonyms
from bot.text.lookup import one_of
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.narration.combo_lines import effect_name
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.text.words import LANGUAGES, Words
from rules.model.house import SERVER_DEFAULTS, HouseRules
from rules.model.values import Zone
from rules.refusal import Refusal

DEFAULTS = SERVER_DEFAULTS
KEYS = tuple(HouseRules.model_fields)
_ALARMS: tuple[str, ...] = get_args(HouseRules.model_fields["alarm"].annotation)


def label(key: str, words: Words) -> Markup:
    return words(f"house-{key}")


def value(house: HouseRules, key: str, words: Words) -> Markup:
    current = getattr(house, key)
    if key == "alarm":
        return words(f"house-alarm-{current}")
    if isinstance(current, bool | dict):
        return words("house-yes" if current else "house-no")
    return words.text(str(current))


def zone_effects(house: HouseRules, words: Words) -> list[Markup]:
    return [
        words("labelled", label=words(f"zone-{zone}"), text=_zone_effect(house, zone, words))
        for zone in house.zone_effects
    ]


def changes(house: HouseRules, words: Words) -> list[Markup]:
    """Each rule that is off its default. Zones are told one by one, unless all are off."""

    def line(name: Markup, now: Markup, default: Markup) -> Markup:
        return words("config-changed", label=name, value=words.bold(now), default=default)

    lines = [
        line(label(key, words), value(house, key, words), value(DEFAULTS, key, words))
        for key in KEYS
        if value(house, key, words) != value(DEFAULTS, key, words)
    ]
    for zone in get_args(Zone) if house.zone_effects else ():
        if house.zone_effects.get(zone) != DEFAULTS.zone_effects.get(zone):
            name = words("house-zone", zone=words(f"zone-{zone}"))
            lines.append(line(name, *(_zone_effect(h, zone, words) for h in (house, DEFAULTS))))
    return lines


def _zone_effect(house: HouseRules, zone: Zone, words: Words) -> Markup:
    if not (effect := house.zone_effects.get(zone)):
        return words("house-none")
    named = effect.model_copy(update={"name": effect_name(effect.name, words.plain)})
    return sheet_card.effect(named, words)


def offered(key: str, words: Words) -> list[str]:
    """The values to pick from, if they are words."""
    if key == "alarm":
        return [words(f"house-alarm-{alarm}") for alarm in _ALARMS]
    is_switch = isinstance(getattr(DEFAULTS, key), bool | dict)
    return [words("house-yes"), words("house-no")] if is_switch else []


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
    if key == "alarm":
        for alarm in _ALARMS:
            if typed == alarm or synonyms.meant(typed, [f"house-alarm-{alarm}"]):
                return alarm
        raise Refusal("unknown-alarm")
    if key == "zone_effects":  # all or none: one zone has a command of its own
        return default if _is_yes(key, typed) else {}
    if isinstance(default, bool):
        return _is_yes(key, typed)
    return typed.strip().removesuffix("%").strip()


def _is_yes(key: str, typed: str) -> bool:
    for answer, messages in ((True, ["house-yes"]), (False, ["house-no", "house-none"])):
        if fold(typed) == str(answer).lower() or synonyms.meant(typed, messages):
            return answer
    raise Refusal("yes-or-no", place=key)
