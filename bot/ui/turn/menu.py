"""The menu of likely actions on the turn's message. Its odds may take long: see `odds.briefly`.

An option's value is the fighter, its stamp, then what to play: `attack`, the target and the number
of blows; `charge` or `run` and the target; `use`, the ability and its targets; `manoeuvre` and its
token; `search`; `rearm`, a dropped weapon and in combos a target; or `targets`, for the picker.
"""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bot.fights.seen_fight import SeenFight
from bot.text import sheet_card
from bot.text.fight import arithmetic, map_words
from bot.text.words import Words
from bot.ui.card import Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering import MENU_OPTIONS
from bot.ui.routes import ref
from bot.ui.turn import manoeuvres, moves
from bot.ui.turn.menu_odds import MenuOdds, whole
from rules import rounds
from rules.actions import legality
from rules.copying import replace
from rules.field.reach import nearest_first
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, ChangeWeapon, Concentrate, Goal, Use, plain_command
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, names_of
from rules.orders import likely, likely_manoeuvres
from rules.refusal import Refusal
from rules.rounds import cautions, closing_in
from rules.rounds.combo import cost
from rules.visibility.perception import perceives
from rules.visibility.view import FighterView, FightView, Presence

ALL_OUT = 0  # as a number of blows: as many as the fighter can pay for

_LEAST_A_FIGHTER = 4  # options
_TARGETS_IN_A_VALUE = 5
_SECONDS_OF_ODDS = 0.25


def likely_actions(seen_fight: SeenFight, fighters: Sequence[FighterView], words: Words) -> Row:
    """For the first of those who have to choose, as many as there is room for."""
    fighters, label = fighters[: MENU_OPTIONS // _LEAST_A_FIGHTER], words.plain
    view, no_odds_after = seen_fight.view, time.thread_time() + _SECONDS_OF_ODDS
    offered = [
        replace(option, label=f"{fighter.name} {option.label}") if fighters[1:] else option
        for fighter in fighters
        for option in _options(view, fighter, label, MENU_OPTIONS // len(fighters), no_odds_after)
    ]
    named = label("menu-likely", name=fighters[0].name) if len(fighters) == 1 else ""
    controls = Controls(seen_fight.fight_ref)
    return controls.menu(named or label("menu-likely-anyone"), offered, "likely")


def stamp(fighter: FighterView) -> str:
    """Of what a GM can change without a new prompt, and that an option has promised."""
    actor = fighter.details
    effects = [effect.name for effect in fighter.effects]
    return ref(repr((actor.main_hand, effects, actor.edge)))[:4] if actor else ""


def foes_in_sight(view: FightView, fighter: FighterView) -> list[FighterView]:
    others = (other for other in view.fighters if other.side != fighter.side)
    foes = (other for other in others if other.state == "standing" and perceives(fighter, other))
    by_name = sorted(foes, key=lambda foe: re.sub(r"\d+", lambda n: n[0].zfill(4), foe.name))
    return nearest_first(fighter, by_name)


def _options(
    view: FightView, fighter: FighterView, label: Words, room: int, no_odds_after: float
) -> list[Option]:
    foes = names_of(foes_in_sight(view, fighter))
    if actor := fighter.details:
        wording = _Wording(view, label, MenuOdds(view, actor, label, no_odds_after))
        offered = wording.options(actor, foes, room)
    else:
        attacks = (_secret_attack(view, fighter, foe, label) for foe in foes)
        offered = _fitted(attacks, len(foes), room, label)
    start = f"{ref(fighter.name)}:{stamp(fighter)}:"
    return [replace(option, value=start + option.value) for option in offered]


def _fitted(attacks: Iterator[Option], foes: int, room: int, label: Words) -> list[Option]:
    others = [Option(label("menu-likely-others"), "targets")] if foes > room else []
    return [*islice(attacks, room - len(others)), *others]


def _secret_attack(view: FightView, fighter: FighterView, foe: str, label: Words) -> Option:
    """No odds, weapon, reach or number of blows, which would tell of its sheet."""
    all_out, about = rounds.of(view).takes_combos, _distance_and_health(view, fighter, foe, label)
    return Option(
        label("menu-likely-attack", target=foe, times=1) + about,
        f"attack:{ref(foe)}:{ALL_OUT if all_out else 1}",
        label("menu-likely-all-out") if all_out else "",
    )


def _distance_and_health(view: FightView, fighter: Presence, name: str, label: Words) -> str:
    """Its health only if it is hurt."""
    if (seen := view.find(name)) is None:
        return ""
    health = "" if seen.health.word == "unhurt" else arithmetic.health(seen.health, label)
    notes = (map_words.distance(view, fighter, seen, label), health)
    return "".join(f" · {note}" for note in notes if note)


@dataclass(frozen=True)
class _Wording:
    """Of the options of one fighter whose sheet the reader may know."""

    view: FightView
    label: Words
    odds: MenuOdds

    def options(self, actor: Fighter, foes: Sequence[str], room: int) -> list[Option]:
        uses = likely.uses(self.view, actor, max(room // 2, room - 2 * len(foes)))
        tactics = list(islice(self._tactics(actor), room // _LEAST_A_FIGHTER))
        uses = uses[: room - len(tactics) - bool(foes)]
        room -= len(uses) + len(tactics)
        strikes = _fitted(self._attacks(actor, foes), len(foes), room, self.label)
        powers = [self._use(actor, use) for use in uses]
        first = int(bool(actor.concentration))
        return [*powers[:first], *strikes, *tactics, *powers[first:]]

    def _attacks(self, actor: Fighter, foes: Sequence[str]) -> Iterator[Option]:
        """With all the blows that it can pay for, or else a run; then with one blow."""
        most: dict[str, int] = {}
        for foe in foes:  # with no map, one foe is like another
            alike = most and not self.view.map
            most[foe] = most[foes[0]] if alike else likely.most_blows(self.view, actor, foe)
            if most[foe]:
                yield self._attack(actor, foe, most[foe])
            elif self.view.map:
                yield from self._run(actor, foe)
            if likely.can_charge(self.view, actor, foe):
                yield self._attack(actor, foe, 1, charging=True)
        yield from (self._attack(actor, foe, 1) for foe in foes if most[foe] > 1)

    def _attack(self, actor: Fighter, foe: str, blows: int, *, charging: bool = False) -> Option:
        view, label = self.view, self.label
        command = likely.attack(view, actor, foe, blows, charging=charging)
        weapon = label.weapon(actor.main_weapon(view.house).name)
        kind = "charge" if charging else "attack"
        chances = self.odds.on((foe,), (kind, blows), command)
        about = [chances, *self._on_the_map(actor, command)]
        return Option(
            label(f"menu-likely-{kind}", target=foe, times=blows) + self._about(actor, foe),
            f"{kind}:{ref(foe)}:{blows}",
            label.join([*about, self._points(actor, command), weapon], " · "),
        )

    def _run(self, actor: Fighter, foe: str) -> Iterator[Option]:
        with suppress(Refusal):
            run = closing_in.going(self.view, actor, Goal(toward=foe), run=None)
            if likely.is_legal(self.view, actor, run) and (notes := self._on_the_map(actor, run)):
                text = self.label("menu-likely-run", target=foe) + self._about(actor, foe)
                about = self.label.join([*notes, self._points(actor, run)], " · ")
                yield Option(text, f"run:{ref(foe)}", about)

    def _tactics(self, actor: Fighter) -> Iterator[Option]:
        """A dropped weapon, the likely manoeuvres, and a search for a foe that others have seen."""
        view, label = self.view, self.label
        yield from self._rearm(actor)
        for choice in likely_manoeuvres.likely(view, actor):
            command = whole(self.view, actor, choice.command(view, actor))
            text = label(f"menu-likely-{choice.kind}", target=choice.target or "")
            key = "unresisted" if choice.kind == "shove" else "before-defences"
            about = [self.odds.of(command, key), *self._on_the_map(actor, command)]
            about += [self._points(actor, command), label(f"gist-{choice.kind}")]
            yield Option(
                text + (self._about(actor, choice.target) if choice.target else ""),
                ":".join(("manoeuvre", *manoeuvres.token(choice))),
                label.join(about, " · "),
            )
        unnoticed = any(f.state == "standing" and not perceives(actor, f) for f in view.fighters)
        search = plain_command(actor.name, "search")
        if unnoticed and likely.is_legal(view, actor, search):
            about = [self.odds.of(search), self._points(actor, search)]
            yield Option(label("menu-likely-search"), "search", label.join(about, " · "))

    def _rearm(self, actor: Fighter) -> Iterator[Option]:
        """A combo strikes with it at once, if it can."""
        seen, view, label = self.view.find(actor.name), self.view, self.label
        if not (seen and seen.disarmed):
            return
        weapon = actor.dropped[-1]
        for foe in foes_in_sight(view, seen)[: rounds.of(view).takes_combos]:
            blow = Attack(by=actor.name, target=foe.name, weapon=weapon)
            if likely.is_legal(view, actor, whole(self.view, actor, blow)):
                text = label("menu-likely-rearm-attack", weapon=weapon, target=foe.name)
                about = label.join([self.odds.of(blow), self._points(actor, blow)], " · ")
                yield Option(text, f"rearm:{ref(weapon)}:{ref(foe.name)}", about)
                return
        change = ChangeWeapon(by=actor.name, wielding=(weapon,))
        if likely.is_legal(view, actor, change):
            text = label("menu-likely-rearm", weapon=weapon)
            yield Option(text, f"rearm:{ref(weapon)}", self._points(actor, change))

    def _on_the_map(self, actor: Fighter, command: Action | Combo) -> list[str]:
        return moves.outcome(self.view, actor, command, self.label)

    def _use(self, actor: Fighter, use: Use | Concentrate) -> Option:
        label, targets = self.label, use.targets if len(use.targets) <= _TARGETS_IN_A_VALUE else ()
        ability = legality.owned_ability(actor, use.ability)
        if isinstance(use, Concentrate):
            text, turn = (
                label("menu-likely-concentrate", ability=use.ability),
                actor.progress(ability),
            )
            gist = label("menu-likely-progress", turn=turn + 1, needed=ability.concentration)
        elif not targets:
            text, gist = (
                label("menu-likely-pick", ability=use.ability),
                label("menu-likely-to-pick"),
            )
        else:
            caught = likely.caught_by(self.view, actor, use)
            key = "menu-likely-own" if caught == (actor.name,) else "menu-likely-use"
            text = label(key, ability=use.ability, targets=label.some_of(caught, 3))
            if not caught[1:] and caught != (actor.name,):
                text = label.join([text, self._about(actor, caught[0])], "")
            command = whole(self.view, actor, use)
            friends = cautions.of(self.view, actor, command).friends
            chances = self.odds.on(use.targets, use.ability, use)
            notes = [label("menu-likely-friends") if friends else "", chances]
            gist = label.join([*notes, *self._on_the_map(actor, command)], " · ")
        about = [
            gist,
            *self._price(actor, ability),
            self._points(actor, use),
            sheet_card.save(ability.save, label) if ability.save else "",
            self._effect(ability),
        ]
        value = ":".join(("use", ref(use.ability), *map(ref, targets)))
        return Option(text, value, label.join(about, " · "))

    def _price(self, actor: Fighter, ability: Ability) -> Iterator[str]:
        if ability.mana:
            yield self.label("menu-likely-mana", mana=ability.mana)
        if (uses := actor.uses_left(ability)) is not None:
            yield self.label("menu-likely-left", uses=uses)
        if ability.free:
            yield self.label("menu-likely-free")

    def _effect(self, ability: Ability) -> str:
        return sheet_card.effect(ability.effect, self.label) if ability.effect else ""

    def _about(self, actor: Fighter, name: str) -> str:
        return _distance_and_health(self.view, actor, name, self.label)

    def _points(self, actor: Fighter, command: Action | Combo) -> str:
        """Its cost, in combo rounds."""
        structure, house = rounds.of(self.view), self.view.house
        combo = structure.as_played(actor, whole(self.view, actor, command), house)
        if not isinstance(combo, Combo):
            return ""
        return self.label("menu-likely-points", cost=cost.price(actor, combo, house).total)
