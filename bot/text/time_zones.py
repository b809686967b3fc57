"""Finding a time zone from the name of a city."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

from bot.text.names import words_of
from rules.refusal import Refusal

MOST_SUGGESTIONS = 25  # Discord's limit

# French names, and places that the database does not list. These are suggested first.
_ALSO_CALLED = {
    "Europe/Paris": "France, Lyon, Marseille, Toulouse, Lille, Bordeaux, Nantes, Strasbourg",
    "Europe/Brussels": "Bruxelles, Belgique, Belgium",
    "Europe/Zurich": "Genève, Geneva, Lausanne, Suisse, Switzerland",
    "America/Toronto": "Montréal, Québec, Ottawa",
    "Europe/London": "Londres, UK, Angleterre, England",
    "America/New_York": "Boston, Miami",
    "America/Chicago": "Dallas, Houston",
    "America/Los_Angeles": "San Francisco, Seattle",
    "Indian/Reunion": "La Réunion",
    "America/Cayenne": "Guyane",
    "Pacific/Noumea": "Nouvelle-Calédonie",
    "Pacific/Tahiti": "Papeete",
    "Africa/Algiers": "Alger, Algérie",
    "Africa/Casablanca": "Maroc, Rabat",
    "Europe/Lisbon": "Lisbonne",
    "Europe/Vienna": "Vienne",
    "Europe/Warsaw": "Varsovie",
    "Europe/Athens": "Athènes",
    "Europe/Moscow": "Moscou",
    "Asia/Beirut": "Beyrouth",
    "Asia/Shanghai": "Pékin, Beijing",
    "Asia/Singapore": "Singapour",
    "Asia/Kolkata": "Delhi, Mumbai",
    "UTC": "GMT",
}
# One that stands for several clocks is refused, with the choice between them.
_ABBREVIATIONS = {
    "Europe/Paris": "CET, CEST, HNEC, HAEC, MEZ, Central European Time, heure de Paris",
    "Europe/London": "BST",
    "Europe/Lisbon": "WET",
    "Europe/Athens": "EET, EEST",
    "Europe/Moscow": "MSK",
    "Europe/Dublin": "IST",
    "America/St_Johns": "NST, NDT",
    "America/Halifax": "AST, ADT",
    "America/Puerto_Rico": "AST",
    "America/New_York": "ET, EST, EDT, Eastern Time",
    "America/Toronto": "HNE, HAE, heure de l'Est",
    "America/Chicago": "CT, CST, CDT, Central Time",
    "America/Denver": "MT, MST, MDT, Mountain Time",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific Time",
    "America/Anchorage": "AKST, AKDT",
    "America/Sao_Paulo": "BRT",
    "Pacific/Honolulu": "HST",
    "Pacific/Auckland": "NZST, NZDT",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Jerusalem": "IST",
    "Asia/Kolkata": "IST",
    "Asia/Shanghai": "CST",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Sydney": "AEST, AEDT",
    "Australia/Brisbane": "AEST",
}
_WINTER_AND_SUMMER = (datetime(2025, 1, 15), datetime(2025, 7, 15))


def find_zone(typed: str) -> ZoneInfo:
    """By its full name, its city or its abbreviation. Its `key` is what to store."""
    found = _zones().get(_plain(typed), [])
    clocks = {tuple(map(ZoneInfo(name).utcoffset, _WINTER_AND_SUMMER)) for name in found}
    if len(clocks) == 1:
        return ZoneInfo(found[0])
    close = found or (zone_suggestions(typed)[:5] if _plain(typed) else [])
    raise Refusal("zone-unknown", typed=typed, close=tuple(close))


def zone_suggestions(typed: str) -> list[str]:
    """For autocomplete: the names of zones, the best fits first."""
    wanted, zones = _plain(typed[:100]), _zones()
    fitting = [spelling for spelling in zones if f" {wanted}" in f" {spelling}"]
    fitting.sort(key=lambda spelling: (spelling != wanted, not spelling.startswith(wanted)))
    if not fitting and len(wanted) > 3:  # Any three letters are close to some city.
        misspelt = process.extract(wanted, list(zones), scorer=fuzz.ratio, score_cutoff=80)
        fitting = [spelling for spelling, _, _ in misspelt]
    names = dict.fromkeys(name for spelling in fitting for name in zones[spelling])
    return list(names)[:MOST_SUGGESTIONS]


def _plain(text: str) -> str:
    return " ".join(words_of(text))


@cache
def _zones() -> dict[str, list[str]]:
    """By each spelling. Fixed offsets are left out: they ignore daylight saving, and `Etc/GMT+2`
    is two hours behind."""
    places = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    zones: dict[str, list[str]] = {}
    for name in dict.fromkeys([*_ALSO_CALLED, *sorted(places)]):
        listed = (table[name] for table in (_ALSO_CALLED, _ABBREVIATIONS) if name in table)
        others = [other for line in listed for other in line.split(",")]
        for spelling in dict.fromkeys(map(_plain, (name.rpartition("/")[2], name, *others))):
            zones.setdefault(spelling, []).append(name)
    return zones
