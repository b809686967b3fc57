"""The menu of likely actions on the turn's message. Its odds may take long: see `odds.briefly`.

An option's value is the fighter, its stamp, then what to play: `attack`, the target and the number
of blows; `charge` or `run` and the target; `use`, the ability and its targets; `manoeuvre` and its
token; `search`; `rearm`, a dropped weapon and in combos a target; or `targets`, for the picker.
"""

import re
import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from bot.fights.seen_fight import SeenFight
from bot.text import sheet_card
from bot.text.fight import arithmetic, map_words, odds_words
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.card import Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering import MENU_OPTIONS
from bot.ui.routes import ref
from bot.ui.turn import manoeuvres, moves
from rules import rounds
from rules.actions import legality
from rules.copying import replace
from rules.field.reach import nearest_first
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, ChangeWeapon, Concentrate, Goal, Use, plain_command
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, names_of
from rules.odds import odds
from rules.odds.likeness import likenesses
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
        for option in _Wording.of(view, fighter, label, no_odds_after).options(
            fighter, MENU_OPTIONS // len(fighters)
        )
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


@dataclass(frozen=True)
class _Wording:
    """Of one fighter's options."""

    view: FightView
    label: Words
    no_odds_after: float
    likeness: dict[str, Hashable]  # of each target
    worded_odds: dict[Hashable, Markup] = field(default_factory=dict)

    @classmethod
    def of(
        cls, view: FightView, fighter: FighterView, label: Words, no_odds_after: float
    ) -> "_Wording":
        likeness = likenesses(view, fighter.details) if fighter.details else {}
        return cls(view, label, no_odds_after, likeness)

    def options(self, fighter: FighterView, room: int) -> list[Option]:
        actor, foes = fighter.details, names_of(foes_in_sight(self.view, fighter))
        uses = likely.uses(self.view, actor, max(room // 2, room - 2 * len(foes))) if actor else []
        tactics = list(islice(self._tactics(actor), room // _LEAST_A_FIGHTER)) if actor else []
        uses = uses[: room - len(tactics) - bool(foes)]
        room -= len(uses) + len(tactics)
        others = [Option(self.label("menu-likely-others"), "targets")] * (len(foes) > room)
        strikes = [*islice(self._attacks(fighter, foes), room - len(others)), *others]
        powers = [self._use(actor, use) for use in uses if actor]
        first = int(bool(actor and actor.concentration))
        start = f"{ref(fighter.name)}:{stamp(fighter)}:"
        offered = (*powers[:first], *strikes, *tactics, *powers[first:])
        return [replace(option, value=start + option.value) for option in offered]

    def _attacks(self, fighter: FighterView, foes: Sequence[str]) -> Iterator[Option]:
        """With all the blows that it can pay for, or else a run; then with one blow."""
        actor = fighter.details
        if actor is None:
            yield from (self._secret_attack(fighter, foe) for foe in foes)
            return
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
        chances = self._odds_on((foe,), (kind, blows), actor, command)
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
            command = self._whole(actor, choice.command(view, actor))
            text = label(f"menu-likely-{choice.kind}", target=choice.target or "")
            key = "unresisted" if choice.kind == "shove" else "before-defences"
            about = [self._odds(actor, command, key), *self._on_the_map(actor, command)]
            about += [self._points(actor, command), label(f"gist-{choice.kind}")]
            yield Option(
                text + (self._about(actor, choice.target) if choice.target else ""),
                ":".join(("manoeuvre", *manoeuvres.token(choice))),
                label.join(about, " · "),
            )
        unnoticed = any(f.state == "standing" and not perceives(actor, f) for f in view.fighters)
        search = plain_command(actor.name, "search")
        if unnoticed and likely.is_legal(view, actor, search):
            about = [self._odds(actor, search), self._points(actor, search)]
            yield Option(label("menu-likely-search"), "search", label.join(about, " · "))

    def _rearm(self, actor: Fighter) -> Iterator[Option]:
        """A combo strikes with it at once, if it can."""
        seen, view, label = self.view.find(actor.name), self.view, self.label
        if not (seen and seen.disarmed):
            return
        weapon = actor.dropped[-1]
        for foe in foes_in_sight(view, seen)[: rounds.of(view).takes_combos]:
            blow = Attack(by=actor.name, target=foe.name, weapon=weapon)
            if likely.is_legal(view, actor, self._whole(actor, blow)):
                text = label("menu-likely-rearm-attack", weapon=weapon, target=foe.name)
                about = label.join([self._odds(actor, blow), self._points(actor, blow)], " · ")
                yield Option(text, f"rearm:{ref(weapon)}:{ref(foe.name)}", about)
                return
        change = ChangeWeapon(by=actor.name, wielding=(weapon,))
        if likely.is_legal(view, actor, change):
            text = label("menu-likely-rearm", weapon=weapon)
            yield Option(text, f"rearm:{ref(weapon)}", self._points(actor, change))

    def _secret_attack(self, fighter: FighterView, foe: str) -> Option:
        """No odds, weapon, reach or number of blows, which would tell of its sheet."""
        all_out = rounds.of(self.view).takes_combos
        return Option(
            self.label("menu-likely-attack", target=foe, times=1) + self._about(fighter, foe),
            f"attack:{ref(foe)}:{ALL_OUT if all_out else 1}",
            self.label("menu-likely-all-out") if all_out else "",
        )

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
            whole = self._whole(actor, use)
            friends = cautions.of(self.view, actor, whole).friends
            chances = self._odds_on(use.targets, use.ability, actor, use)
            notes = [label("menu-likely-friends") if friends else "", chances]
            gist = label.join([*notes, *self._on_the_map(actor, whole)], " · ")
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

    def _about(self, fighter: Presence, name: str) -> str:
        """Its distance, and its health if it is hurt."""
        if (seen := self.view.find(name)) is None:
            return ""
        health = "" if seen.health.word == "unhurt" else arithmetic.health(seen.health, self.label)
        notes = (map_words.distance(self.view, fighter, seen, self.label), health)
        return "".join(f" · {note}" for note in notes if note)

    def _whole(self, actor: Fighter, command: Action | Combo) -> Action | Combo:
        meant = rounds.of(self.view).as_meant(actor, command, self.view.house)
        return closing_in.with_approach(self.view, actor, meant)

    def _points(self, actor: Fighter, command: Action | Combo) -> str:
        """Its cost, in combo rounds."""
        structure, house = rounds.of(self.view), self.view.house
        combo = structure.as_played(actor, self._whole(actor, command), house)
        if not isinstance(combo, Combo):
            return ""
        return self.label("menu-likely-points", cost=cost.price(actor, combo, house).total)

    def _odds_on(
        self, targets: tuple[str, ...], what: Hashable, actor: Fighter, command: Action | Combo
    ) -> Markup:
        """`what` tells the command from any other with these targets."""
        key = what, targets if targets[1:] else self.likeness[targets[0]]
        if key not in self.worded_odds:
            self.worded_odds[key] = self._odds(actor, command)
        return self.worded_odds[key]

    def _odds(
        self, actor: Fighter, command: Action | Combo, gap: str = "before-defences"
    ) -> Markup:
        if time.thread_time() > self.no_odds_after:
            return Markup()
        try:
            found = odds(self.view, self._whole(actor, command))
        except Refusal:
            return Markup()
        figures = odds_words.short(replace(found, gaps=frozenset()), self.label)
        if len(found.tolls) > 1 and isinstance(command, Use):
            figures = self.label("menu-likely-in-all", odds=figures)
        unknown = figures and found.gaps & {"defences", "counters"}
        return self.label(f"menu-likely-{gap}", odds=figures) if unknown else figures
