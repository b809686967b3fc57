"""The menu of likely actions on the turn's message. Its odds take time: build it off the loop.

Everyone reads it, so it is made from the public view. An option's value is the fighter, then
`attack`, the target and the number of blows, or `use`, the ability and its targets.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.fights.seen_fight import SeenFight
from bot.text.fight import arithmetic, odds_words
from bot.text.words import Words
from bot.ui.card import Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering import MENU_OPTIONS
from bot.ui.routes import ref
from rules import rounds
from rules.actions import options
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Concentrate, Use
from rules.model.fighter import Fighter
from rules.odds import odds
from rules.orders import likely
from rules.refusal import Refusal
from rules.rounds.combo import cost
from rules.visibility.view import FighterView, FightView

ALL_OUT = 0  # as a number of blows: as many as the fighter can pay for

_LEAST_A_FIGHTER = 4  # options
_TARGETS_IN_A_VALUE = 6
_SECONDS_OF_ODDS = 0.25


def likely_actions(seen_fight: SeenFight, fighters: Sequence[FighterView], words: Words) -> Row:
    """For the first of those who have to choose, as many as there is room for."""
    fighters, label = fighters[: MENU_OPTIONS // _LEAST_A_FIGHTER], words.plain
    wording = _Wording(seen_fight.view, label, time.thread_time() + _SECONDS_OF_ODDS)
    offered = [
        replace(option, label=f"{fighter.name} {option.label}") if fighters[1:] else option
        for fighter in fighters
        for option in wording.options(fighter, MENU_OPTIONS // len(fighters))
    ]
    named = label("menu-likely", name=fighters[0].name) if len(fighters) == 1 else ""
    controls = Controls(seen_fight.fight_ref)
    return controls.menu(named or label("menu-likely-anyone"), offered, "likely")


def foes_in_sight(view: FightView, fighter: FighterView) -> list[FighterView]:
    others = (other for other in view.fighters if other.side != fighter.side)
    return [other for other in others if other.state == "standing" and not other.hidden]


@dataclass(frozen=True)
class _Wording:
    view: FightView
    label: Words
    no_odds_after: float

    def options(self, fighter: FighterView, room: int) -> list[Option]:
        actor = fighter.details
        if actor is None:
            return list(self._secret_attacks(fighter))[:room]
        foes = [foe.name for foe in options.foes(self.view, actor)]
        uses = likely.uses(self.view, actor, max(room // 2, room - 2 * len(foes)))
        attacks = self._attacks(actor, foes)[: room - len(uses)]
        strikes = [self._attack(actor, foe, blows) for foe, blows in attacks]
        powers = [self._use(actor, use) for use in uses]
        return [*powers[:1], *strikes, *powers[1:]] if actor.concentration else strikes + powers

    def _attacks(self, actor: Fighter, foes: Sequence[str]) -> list[tuple[str, int]]:
        """With all the blows that it can pay for, then with one."""
        most = likely.most_blows(self.view, actor, foes[0]) if foes else 0
        return [(foe, blows) for blows in sorted({most, min(most, 1)} - {0})[::-1] for foe in foes]

    def _attack(self, actor: Fighter, foe: str, blows: int) -> Option:
        label, command = self.label, likely.attack(self.view, actor, foe, blows)
        weapon = label.weapon(actor.main_weapon(self.view.house).name)
        return Option(
            label("menu-likely-attack", target=foe, times=blows) + self._health(foe),
            f"{ref(actor.name)}:attack:{ref(foe)}:{blows}",
            label.join([*self._figures(actor, command), weapon], " · "),
        )

    def _secret_attacks(self, fighter: FighterView) -> Iterator[Option]:
        """No odds, weapon or number of blows, which would tell of its sheet."""
        all_out = rounds.of(self.view).takes_combos
        for foe in foes_in_sight(self.view, fighter):
            yield Option(
                self.label("menu-likely-attack", target=foe.name, times=1) + self._health(foe.name),
                f"{ref(fighter.name)}:attack:{ref(foe.name)}:{ALL_OUT if all_out else 1}",
                self.label("menu-likely-all-out") if all_out else "",
            )

    def _use(self, actor: Fighter, use: Use | Concentrate) -> Option:
        label, targets = self.label, use.targets if len(use.targets) <= _TARGETS_IN_A_VALUE else ()
        value = ":".join((ref(actor.name), "use", ref(use.ability), *map(ref, targets)))
        if isinstance(use, Concentrate):
            return Option(label("menu-likely-concentrate", ability=use.ability), value)
        if not targets:
            text = label("menu-likely-pick", ability=use.ability)
            return Option(text, value, label("menu-likely-to-pick"))
        key = "menu-likely-own" if targets == (actor.name,) else "menu-likely-use"
        text = label(key, ability=use.ability, targets=label.some_of(targets, 3))
        health = "" if targets[1:] or targets == (actor.name,) else self._health(targets[0])
        return Option(text + health, value, label.join(self._figures(actor, use), " · "))

    def _health(self, name: str) -> str:
        seen = self.view.find(name)
        hurt = seen and seen.health.word != "unhurt"
        return f" · {arithmetic.health(seen.health, self.label)}" if seen and hurt else ""

    def _figures(self, actor: Fighter, stated: Action | Combo) -> Iterator[str]:
        """Its odds, and in combo rounds its cost."""
        structure, house = rounds.of(self.view), self.view.house
        command = structure.as_meant(actor, stated, house)
        if time.thread_time() < self.no_odds_after:
            yield self._odds(command)
        if isinstance(combo := structure.as_played(actor, command, house), Combo):
            yield self.label("menu-likely-points", cost=cost.price(actor, combo, house).total)

    def _odds(self, command: Action | Combo) -> str:
        try:
            found = odds(self.view, command)
        except Refusal:
            return ""
        figures = odds_words.short(replace(found, gaps=frozenset()), self.label)
        unknown = figures and found.gaps & {"defences", "counters"}
        return self.label("menu-likely-before-defences", odds=figures) if unknown else figures
