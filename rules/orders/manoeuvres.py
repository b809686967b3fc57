"""Orders to hide, guard, wrestle or hand something over, and whom they would serve on."""

from rules.actions.items import belongings
from rules.actions.manoeuvres import hide
from rules.model.combo.parts import Combo
from rules.model.commands import (
    Action,
    GrappleCommand,
    HandOver,
    ManoeuvreCommand,
    Surrender,
    plain_command,
)
from rules.model.fighter import Fighter
from rules.model.sheet import HELD, PRONE, named
from rules.orders.commands import if_legal
from rules.orders.outlook import Outlook
from rules.orders.parts import Give, OrderedManoeuvre, Untargeted
from rules.resolution.targeting import Situation
from rules.rounds import foresight
from rules.rounds.closing_in import with_cover
from rules.visibility.view import FighterView


def untargeted(by: str, do: Untargeted) -> Action:
    if do == "hide":
        return ManoeuvreCommand(by=by, name=do)
    return Surrender(by=by) if do == "surrender" else plain_command(by, do)


def targeted(by: str, deed: OrderedManoeuvre | Give, target: str) -> Action:
    if isinstance(deed, Give):
        return HandOver(by=by, item=deed.item, target=target, count=deed.count)
    if deed.do == "grapple":
        return GrappleCommand(by=by, target=target)
    return ManoeuvreCommand(by=by, name=deed.do, target=target)


def hiding(view: Situation, actor: Fighter) -> Action | Combo | None:
    """Where it stands, or else from cover. A combo could be declared with neither, and lost."""
    command = if_legal(view, actor, with_cover(view, actor, untargeted(actor.name, "hide")))
    if command and hide.can_hide(view, actor, foresight.of(view, actor, command).acts_from):
        return command
    return None


def wanted(deed: OrderedManoeuvre | Give, outlook: Outlook) -> list[FighterView]:
    """The most wanted first."""
    if deed.helps:
        found = outlook.targets(deed.target, "contact", helps=True)
    else:
        found = outlook.victims(deed.target, "contact")
    others = (outlook.seen(f) for f in found if f.name != outlook.actor.name)
    return [f for f in others if not _is_wasted(deed, f, outlook)]


def _is_wasted(deed: OrderedManoeuvre | Give, target: FighterView, outlook: Outlook) -> bool:
    """Once it has served, the order gives way to the next."""
    known = target.details
    if isinstance(deed, Give):
        if known is None:  # it cannot tell what a secret sheet has, or has room for
            return True
        had = named(known.sheet.abilities, deed.item)
        left = belongings.stock(known, had) if had else 0
        return left is None or left >= deed.count
    if deed.do == "disarm":
        weapon = known and named(known.sheet.weapons, known.main_hand)
        return not weapon or weapon.natural if known else target.disarmed
    floors = deed.do == "trip" or (deed.do == "shove" and outlook.view.map is None)
    if floors or deed.do == "grapple":
        return named(target.effects, PRONE if floors else HELD) is not None
    return False
