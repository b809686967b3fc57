"""Measures each ready-made encounter on its map: `python -m benchmarks.encounters`."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.maps.ready_made import maps
from bot.sheets.ready_made import Encounter, collection, difficulty_of, encounters, line_up
from bot.text import labels
from bot.text.words import HEROES
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Entrant
from rules.model.fight import Fight, Scene
from rules.model.house import SERVER_DEFAULTS
from rules.model.values import Mode

RUNS = 500
PARTY = ("aria", "borin", "selene", "oswin")


def trial_of(encounter: Encounter, mode: Mode = "classic", party: Sequence[str] = PARTY) -> Trial:
    """As a server would set it up, with everyone on the default tactic."""
    heroes = collection("heroes", "en")
    entrants = [Entrant(side=HEROES, sheet=heroes[key].sheet) for key in party]
    for pack in encounter.packs:
        sheet = pack.entrant.sheet
        for name, square in zip_longest(labels.numbered(sheet.name, pack.count, ()), pack.places):
            copy = sheet.model_copy(update={"name": name})
            entrants.append(pack.entrant.model_copy(update={"sheet": copy, "at": square}))
    fight = Fight(
        mode=mode,
        house=SERVER_DEFAULTS,
        scene=Scene.model_validate(encounter.scene),
        map=maps("en")[encounter.map].map,
        triggers=encounter.triggers,
    )
    return Trial(fight, reinforcements=tuple(entrants))


def measure(encounter: Encounter, runs: range) -> Tally:
    return simulate(trial_of(encounter), runs)


if __name__ == "__main__":
    for key, encounter in encounters("en").items():
        tally = measure(encounter, range(RUNS))
        wins = round(100 * tally.wins[HEROES])
        print(
            f"{key}: wins = {wins}, {difficulty_of(wins)}, {tally.rounds:.1f} rounds; "
            f"{line_up(encounter.packs)}",
            flush=True,
        )
