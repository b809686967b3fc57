"""The rules explained with a server's own numbers. A topic is `rule-<topic>` in the catalogues."""

from bot.text import house as house_words
from bot.text.markup import Markup
from bot.text.names import matches, words_of
from bot.text.words import LANGUAGES, Words
from rules.model.house import HouseRules
from rules.refusal import Refusal

CLASSIC = (
    "tests",
    "initiative",
    "attack",
    "aim",
    "protection",
    "sneak",
    "dodge",
    "brace",
    "abilities",
    "concentration",
    "weapons",
    "flight",
    "improvise",
    "effects",
    "ending",
)
COMBO = ("combo", "pool", "round", "chains", "moves", "modes", "manoeuvres", "rituals", "counters")
TOPICS = (*CLASSIC, *COMBO)
HOUSE_MARK = "🏠"


def title(topic: str, words: Words) -> Markup:
    return words(f"rule-{topic}-title")


def explanation(topic: str, house: HouseRules, words: Words) -> Markup:
    numbers = {
        key: Markup(words.bold(house_words.value(house, key, words)) + HOUSE_MARK)
        for key in house_words.KEYS
    }
    effects = words.join(house_words.zone_effects(house, words), " · ") or words("house-none")
    return words(f"rule-{topic}", **numbers, zone_effects=Markup(effects + HOUSE_MARK))


def search(typed: str, words: Words) -> list[str]:
    """Topics whose title fits, in the reader's language first, then those whose text does."""
    languages = [words.plain, *(Words(other).plain for other in LANGUAGES)]
    found = [typed] if typed in TOPICS else []
    for spoken in languages:
        by_title = {str(title(topic, spoken)): topic for topic in TOPICS}
        found += [by_title[name] for name in matches(typed, by_title)]
    wanted = words_of(typed)
    for spoken in languages[:1] if found else languages:
        for topic in TOPICS:
            text = " " + " ".join(words_of(explanation(topic, house_words.DEFAULTS, spoken)))
            if all(f" {word}" in text for word in wanted):
                found.append(topic)
    return list(dict.fromkeys(found))


def find(typed: str, words: Words) -> str:
    for topic in search(typed, words):
        return topic
    raise Refusal("unknown-rule", name=typed)
