"""Measures each ready-made encounter on its map: `python -m benchmarks.encounters`."""

from bot.maps.ready_made import maps
from bot.sheets.ready_made import Encounter, collection, difficulty_of, encounters, line_up
from bot.text import labels
from bot.text.words import HEROES
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Entrant
from rules.model.fight import Fight

RUNS = 500
PARTY = ("aria", "borin", "selene", "oswin")


def measure(encounter: Encounter, runs: range) -> Tally:
    heroes = collection("heroes", "en")
    entrants = [Entrant(side=HEROES, sheet=heroes[key].sheet) for key in PARTY]
    for pack in encounter.packs:
        sheet = pack.entrant.sheet
        for name in labels.numbered(sheet.name, pack.count, ()):
            copy = sheet.model_copy(update={"name": name})
            entrants.append(pack.entrant.model_copy(update={"sheet": copy}))
    battle_map = maps("en")[encounter.map].map
    return simulate(Trial(Fight(map=battle_map), reinforcements=tuple(entrants)), runs)


if __name__ == "__main__":
    for key, encounter in encounters("en").items():
        tally = measure(encounter, range(RUNS))
        wins = round(100 * tally.wins[HEROES])
        print(
            f"{key}: wins = {wins}, {difficulty_of(wins)}, {tally.rounds:.1f} rounds; "
            f"{line_up(encounter.packs)}",
            flush=True,
        )
