"""The odds on a turn's menu, in words. Most come back from one round to the next."""

import time
from collections.abc import Hashable
from functools import lru_cache

from bot.text.fight import odds_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules import rounds
from rules.actions import legality
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use
from rules.model.fighter import Fighter
from rules.odds import likeness, odds
from rules.refusal import Refusal
from rules.rounds import closing_in
from rules.visibility.view import FightView


def whole(view: FightView, actor: Fighter, command: Action | Combo) -> Action | Combo:
    """As it would be played, with its approach."""
    meant = rounds.of(view).as_meant(actor, command, view.house)
    return closing_in.with_approach(view, actor, meant)


@lru_cache(maxsize=8192)
def _kept(_premises: Hashable) -> list[Markup]:
    """Empty until those odds have been worded."""
    return []


class MenuOdds:
    """For one fighter's legal actions. Past `until` on the thread's clock, none are worked out."""

    def __init__(self, view: FightView, actor: Fighter, label: Words, until: float) -> None:
        self._view, self._actor, self._label, self._until = view, actor, label, until
        self._likeness = likeness.likenesses(view, actor)
        self._premises = likeness.premises(view, actor)
        self._worded: dict[Hashable, Markup] = {}

    def on(self, targets: tuple[str, ...], what: Hashable, command: Action | Combo) -> Markup:
        """`what` tells the command from any other with these targets."""
        key = what, targets if targets[1:] else self._likeness[targets[0]]
        if key not in self._worded:
            kept = self._kept_for(targets, what, command)
            if not kept and (text := self.of(command)):
                kept.append(text)
            self._worded[key] = kept[0] if kept else Markup()
        return self._worded[key]

    def of(self, command: Action | Combo, gap: str = "before-defences") -> Markup:
        if time.thread_time() > self._until:
            return Markup()
        label = self._label
        try:
            found = odds(self._view, whole(self._view, self._actor, command))
        except Refusal:
            return Markup()
        figures = odds_words.short(replace(found, gaps=frozenset()), label)
        if len(found.tolls) > 1 and isinstance(command, Use):
            figures = label("menu-likely-in-all", odds=figures)
        unknown = figures and found.gaps & {"defences", "counters"}
        return label(f"menu-likely-{gap}", odds=figures) if unknown else figures

    def _kept_for(
        self, targets: tuple[str, ...], what: Hashable, command: Action | Combo
    ) -> list[Markup]:
        target = None if targets[1:] else self._view.find(targets[0])
        if not (self._premises and target):
            return []
        harmed = not isinstance(command, Use) or bool(
            legality.owned_ability(self._actor, command.ability).damage
        )
        of_target = likeness.target_premises(target, harmed=harmed)
        return _kept((self._label, what, self._premises, of_target)) if of_target else []
