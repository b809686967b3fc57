"""The menus of the GM's panel. Each offers only what applies, as `gm-act-<name>`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster
from bot.text.words import Words
from bot.ui.card import Page
from bot.ui.gm.focus import SIDE
from bot.ui.inputs import Option
from bot.ui.routes import ref
from rules.actions.items.belongings import belongings
from rules.gm.triggers import unavailable
from rules.visibility.view import FighterView, FightView

PAGE = "page."  # before its number
BY_NAME = "by-name"
MOST_SIDES = 3


def fighters(view: FightView, page: Page[FighterView], size: int, label: Words) -> list[Option]:
    """This page's, whole sides, and the way to all the others."""
    options = [*(one_fighter(f, label) for f in page.items), *whole_sides(view, label)]
    if page.count == 1:
        return options
    for number in range(page.count):
        listed = view.fighters[number * size : (number + 1) * size]
        if number != page.number:
            span = label("gm-panel-to-page", first=listed[0].name, last=listed[-1].name)
            options.append(Option(span, f"{PAGE}{number}"))
    return [*options, Option(label("gm-act-by-name"), BY_NAME, label("gm-panel-who"))]


def one_fighter(fighter: FighterView, label: Words) -> Option:
    about = label.join(
        [roster.health(fighter, label), fighter.at or "", label.side(fighter.side)], " · "
    )
    return Option(fighter.name, ref(fighter.name), about)


def whole_sides(view: FightView, label: Words) -> list[Option]:
    sizes = Counter(fighter.side for fighter in view.fighters)
    return [
        Option(label("gm-panel-side", side=label.side(side), count=count), SIDE + ref(side))
        for side, count in sizes.most_common(MOST_SIDES)
        if count > 1
    ]


def foes_of(view: FightView, chosen: Sequence[FighterView]) -> list[str]:
    """Those who stand against every one of them."""
    sides = {fighter.side for fighter in chosen}
    return [f.name for f in view.fighters if f.state == "standing" and f.side not in sides]


def for_fighters(
    seen_fight: SeenFight, chosen: Sequence[FighterView], label: Words
) -> list[Option]:
    if not chosen:
        return []
    view, first = seen_fight.view, chosen[0]
    known = [fighter.details for fighter in chosen if fighter.details]
    alone = len(chosen) == 1
    waiting = alone and first.state == "standing" and view.turn not in (None, first.name)
    present = any(not fighter.gone for fighter in chosen)
    standing = [fighter for fighter in known if fighter.standing]
    offered = {
        "back": any(fighter.out for fighter in chosen),
        "escapes": alone and first.awaits_ruling,
        "stays": alone and first.awaits_ruling,
        "first": alone and view.phase == "gathering",
        "play-for": alone and view.turn == first.name,
        "place": present and view.map is not None,
        "hp": present,
        "out": any(fighter.state != "fled" for fighter in chosen),
        "lift": any(fighter.effects for fighter in chosen),
        "own-effect": present,
        "modifier": present,
        "unlock": any(unavailable(fighter) for fighter in known if not fighter.gone),
        "test": present,
        "ruling": alone and not first.awaits_ruling,
        "turn": waiting,
        "prepare": waiting,
        "hide": any(not fighter.hidden or fighter.noticed_by for fighter in standing),
        # With one foe, or where what one notices all do, it is hidden from all or from none.
        "noticed": bool(standing and foes_of(view, chosen)[1:]) and view.house.alarm != "at_once",
        "reveal": any(fighter.hidden for fighter in known),
        "show-numbers": any(fighter.secret for fighter in known),
        "hide-numbers": any(not fighter.secret for fighter in known),
        "auto": any(not fighter.auto for fighter in known),
        "manual": any(fighter.auto for fighter in known),
        "give": True,
        "take": any(belongings(fighter.sheet) for fighter in known),
        "side": True,
        "rename": alone,
        "player": alone,
        "sheet": alone,
        "triggers": alone,
        "remove": True,
    }
    return _options(offered, label, name=first.name)


def for_the_fight(seen_fight: SeenFight, label: Words, first: Sequence[str]) -> list[Option]:
    view = seen_fight.view
    offered = {
        **dict.fromkeys(first, True),
        "add": True,
        "new-foe": True,
        "log": True,
        "correct": bool(view.fighters),
        "forecast": view.phase != "decided",
        "scene": True,
        "fight-triggers": True,
        **dict.fromkeys(("map-show", "map-paint", "map-doors"), view.map is not None),
        **dict.fromkeys(("map-choose", "map-sketch", "map-file"), True),
        **dict.fromkeys(("map-save", "map-off"), view.map is not None),
        "pace": True,
        "pause": view.turn is not None and seen_fight.halt != "paused",
        "extend": bool(seen_fight.deadline or seen_fight.round_deadline),
        "nudge": bool(seen_fight.awaited_users()),
        "gms": True,
        "end": True,
    }
    return _options(offered, label)


def _options(offered: Mapping[str, bool], label: Words, **arguments: str) -> list[Option]:
    return [
        Option(
            label(f"gm-act-{act}", **arguments),
            act,
            label.attribute(f"gm-act-{act}", "about") or "",
        )
        for act, applies in offered.items()
        if applies
    ]
