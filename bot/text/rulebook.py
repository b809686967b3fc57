"""The rules explained with a server's own numbers. A topic is `rule-<topic>` in the catalogues."""

import re

from bot.text import house as house_words
from bot.text import synonyms
from bot.text.markup import Markup
from bot.text.names import matches, words_of
from bot.text.party import price_words
from bot.text.words import LANGUAGES, Words
from rules.model.house import HouseRules
from rules.progress import Prices
from rules.refusal import Refusal

CLASSIC = (
    "tests",
    "initiative",
    "attack",
    "protection",
    "dodge",
    "brace",
    "abilities",
    "concentration",
    "weapons",
    "map",
    "flight",
    "improvise",
    "effects",
    "ending",
    "progress",
)
TACTICS = ("aim", "sneak", "alarm", "guard", "manoeuvres", "saves", "waiting", "out", "triggers")
COMBO = ("combo", "pool", "round", "chains", "moves", "modes", "rituals", "counters")
TOPICS = (*CLASSIC, *TACTICS, *COMBO)
OVERVIEW = "overview"  # worded like a topic, but what a search finds only with nothing typed
_BOLD_NUMBER = re.compile(r"\*\*[0-9]")


def title(topic: str, words: Words) -> Markup:
    return words(f"rule-{topic}-title")


def explanation(
    topic: str, house: HouseRules, words: Words, prices: Prices | None = None
) -> Markup:
    """A house rule's value is in bold. `<key>_is` lets the sentence agree with it."""
    values: dict[str, str | int] = {}
    for key in house_words.KEYS:
        value = getattr(house, key)
        values[key] = words.bold(house_words.value(house, key, words))
        values[f"{key}_is"] = int(bool(value)) if isinstance(value, bool | dict) else value
    zones = (Markup(f"• {line}") for line in house_words.zone_effects(house, words))
    if topic == "progress":
        table = price_words.table(prices or Prices(), words)
        values["prices"] = words.join((Markup(f"• {line}") for line in table), "\n")
    return words(f"rule-{topic}", **values, zones=words.join(zones, "\n"))


def has_house_rules(topic: str, words: Words) -> bool:
    return _BOLD_NUMBER.search(explanation(topic, house_words.DEFAULTS, words)) is not None


def search(typed: str, words: Words) -> list[str]:
    """Topics of that name, then those whose title fits, then those whose text does.

    The reader's language goes first. Failing all that, any one word of a question will do.
    """
    languages = [words.plain, *(Words(other).plain for other in LANGUAGES)]
    found = [typed] if typed in TOPICS else []
    found += _called(typed)
    for spoken in languages:
        by_title = {str(title(topic, spoken)): topic for topic in TOPICS}
        found += [by_title[name] for name in matches(typed, by_title)]
    wanted = words_of(typed)
    for spoken in languages[:1] if found else languages:
        for topic in TOPICS:
            text = " " + " ".join(words_of(explanation(topic, house_words.DEFAULTS, spoken)))
            if all(f" {word}" in text for word in wanted):
                found.append(topic)
    if not found:
        found = [topic for word in wanted if len(word) > 3 for topic in _about(word)]
    return list(dict.fromkeys(found))


def _called(typed: str) -> list[str]:
    return [topic for topic in TOPICS if synonyms.meant(typed, [f"rule-{topic}-title"])]


def _about(word: str) -> list[str]:
    """Topics with a one-word name, or a word in their title, that is this but for its ending."""
    stem = word[: max(5, len(word) - 3)]

    def names(topic: str) -> list[str]:
        titles = (title(topic, Words(language).plain) for language in LANGUAGES)
        others = (name for name in synonyms.spellings(f"rule-{topic}-title") if " " not in name)
        return words_of(" ".join([*titles, *others]))

    return [topic for topic in TOPICS if any(name.startswith(stem) for name in names(topic))]


def find(typed: str, words: Words) -> str:
    if typed.strip() in ("", OVERVIEW):
        return OVERVIEW
    for topic in search(typed, words):
        return topic
    raise Refusal("unknown-rule", name=typed)
