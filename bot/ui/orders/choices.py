"""What each part of an order can be. A picker shows these, and takes nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.fights.scheduling.standing import FighterOrders
from bot.parsing.orders import describe_move, describe_orders
from bot.text.markup import capitalised
from bot.text.words import Words
from bot.ui.routes import ref
from rules.actions import options
from rules.actions.items import belongings
from rules.model.values import Zone
from rules.orders import parts
from rules.refusal import Refusal

TYPED_COMBO = "combo"
READY = ("ready", "ready-not")
CHECKS = (
    *("health", "mana", "round", "odd", "even"),
    *(f"{status}{negated}" for status in get_args(parts.Status) for negated in ("", "-not")),
    *READY,
    "cornered",
)
_NEEDIEST = parts.Among(group="allies", pick="most_wounded")
_AWAY = parts.OrderedMove(goal="away")
Chosen = parts.Deed | parts.Whom | str | None


@dataclass(frozen=True)
class OrderChoice:
    label: str
    value: Chosen


def parts_of(deed: parts.Deed) -> list[str]:
    """Besides the action itself. Each is the name of a field of the deed."""
    if isinstance(deed, parts.Strike):
        return ["target", "weapon", "aim", "martial_art"]
    if isinstance(deed, parts.Give):
        return ["item", "target"]
    return [] if isinstance(deed, parts.Plain | parts.Go | parts.Cunning) else ["target"]


def can_move(deed: parts.Deed, given: FighterOrders) -> bool:
    """With no map, a move that it has can still be taken off."""
    if isinstance(deed, parts.GivenCombo | parts.Cunning) or deed.do in ("flee", "surrender"):
        return False
    return bool(given.view.map or deed.move or getattr(deed, "charge", None))


def choices(
    part: str, deed: parts.Deed | None, given: FighterOrders, label: Words
) -> dict[str, OrderChoice]:
    """By the value that a menu sends back."""
    actor, best = given.actor, {"best": OrderChoice(label("standing-best"), None)}
    match part:
        case "action":
            return _actions(given, label)
        case "move" if deed and can_move(deed, given):
            return _moves(deed, given, label)
        case "condition":
            checks = (check for check in CHECKS if given.view.map or "adjacent" not in check)
            checks = (check for check in checks if options.offered(actor) or check not in READY)
            return {check: OrderChoice(label(f"standing-check-{check}"), check) for check in checks}
        case _ if part in READY:
            return {ref(a.name): OrderChoice(a.name, a.name) for a in options.offered(actor)}
        case _ if part in CHECKS:
            return _fighters(given, label, picks=("any",))
        case _ if deed is None or part not in parts_of(deed):
            raise Refusal("unknown-button")
        case "target":
            picks: list[parts.Pick] = ["any", "most_wounded", "concentrating"]
            everyone = _fighters(given, label, [*picks, "nearest"] if given.view.map else picks)
            if isinstance(deed, parts.OrderedManoeuvre | parts.Give):
                return {k: c for k, c in everyone.items() if _suits(deed, c.value, given)}
            return best | everyone if isinstance(deed, parts.UseBest) else everyone
        case "item":
            things = belongings.belongings(actor.sheet)
            return {ref(t.name): OrderChoice(t.name, t.name) for t in things}
        case "weapon":
            weapons = actor.weapons(given.view.house)
            return best | {ref(w.name): OrderChoice(label.weapon(w.name), w.name) for w in weapons}
        case "aim":
            zones = {zone: OrderChoice(label(f"zone-{zone}"), zone) for zone in get_args(Zone)}
            return {"best": OrderChoice(label("standing-no-aim"), None)} | zones
    return best | {
        ref(art.name): OrderChoice(art.name, art.name) for art in options.active_arts(actor)
    }


def _suits(deed: parts.OrderedManoeuvre | parts.Give, whom: Chosen, given: FighterOrders) -> bool:
    """Allies to help, and foes to wrestle."""
    if isinstance(whom, parts.Called):
        other = given.view.find(whom.names[0])
        return other is not None and (other.side == given.actor.side) == deed.helps
    if isinstance(whom, parts.Among):
        return whom.group == ("allies" if deed.helps else "foes")
    return not deed.helps


def chosen(offered: dict[str, OrderChoice], keys: Sequence[str]) -> Chosen:
    """Several can be chosen only among named fighters."""
    if not keys or not offered.keys() >= set(keys):
        raise Refusal("stale")
    values = [offered[key].value for key in keys]
    if len(values) == 1:
        return values[0]
    names = tuple(value.names[0] for value in values if isinstance(value, parts.Called))
    if len(names) < len(values):
        raise Refusal("orders-names-or-group")
    return parts.Called(names=names)


def _actions(given: FighterOrders, label: Words) -> dict[str, OrderChoice]:
    general: dict[str, parts.Deed] = {do: parts.Plain(do=do) for do in get_args(parts.Untargeted)}
    for do in get_args(parts.Targeted):
        general[do] = parts.OrderedManoeuvre(
            do=do, target=_NEEDIEST if do == "guard" else parts.ANY_FOE
        )
    general |= {role: parts.UseBest(role=role) for role in get_args(parts.Role)}
    general["cunning"] = parts.Cunning()
    found = {"attack": OrderChoice(label("button-attack"), parts.Strike())}
    for ability in options.offered(given.actor):
        target = parts.ANY_FOE if options.is_meant_for_foes(ability) else parts.SELF
        found[ref(ability.name)] = OrderChoice(
            ability.name, parts.UseNamed(ability=ability.name, target=target)
        )
    for key, deed in general.items():
        (line,) = describe_orders(parts.Orders(orders=(parts.Order(then=deed),)), label)
        found[key] = OrderChoice(capitalised(line), deed)
    for thing in belongings.belongings(given.actor.sheet)[:1]:
        gift = parts.Give(item=thing.name, target=_NEEDIEST)
        found["hand_over"] = OrderChoice(label("standing-hand-over"), gift)
    if given.view.map:
        found["move"] = OrderChoice(label("standing-only-move"), parts.Go(move=_AWAY))
    return found | {TYPED_COMBO: OrderChoice(label("button-combo"), TYPED_COMBO)}


def _moves(deed: parts.Deed, given: FighterOrders, label: Words) -> dict[str, OrderChoice]:
    """Each is the whole deed."""
    found: dict[str, OrderChoice] = {}
    still = deed.model_copy(update={"charge": None}) if isinstance(deed, parts.Strike) else deed
    if not isinstance(deed, parts.Go):
        unsaid = still.model_copy(update={"move": None})
        found["best"] = OrderChoice(label("standing-no-move"), unsaid)
    if isinstance(deed, parts.Strike):
        charging = deed.model_copy(update={"move": None, "charge": True})
        found["charge"] = OrderChoice(label("standing-charge"), charging)
    nearest = parts.Among(group="foes", pick="nearest")
    moves = {"cover": parts.OrderedMove(goal="cover"), "away": _AWAY}
    moves["toward"] = parts.OrderedMove(goal="toward", whom=nearest)
    if given.actor.at:
        moves["stay"] = parts.OrderedMove(goal="stay")
        moves["to"] = parts.OrderedMove(goal="to", square=given.actor.at)
    others = [f.name for f in given.view.fighters if f.name != given.actor.name]
    for goal in ("toward", "away"):
        for name in others:
            whom = parts.Called(names=(name,))
            moves[f"{goal}-{ref(name)}"] = parts.OrderedMove(goal=goal, whom=whom)
    for key, move in moves.items():
        moving = still.model_copy(update={"move": move})
        found[key] = OrderChoice(capitalised(describe_move(move, label)), moving)
    return found


def _fighters(
    given: FighterOrders, label: Words, picks: Sequence[parts.Pick]
) -> dict[str, OrderChoice]:
    found = {"self": OrderChoice(capitalised(label("orders-self")), parts.SELF)}
    for group in reversed(get_args(parts.Group)[1:]):
        for pick in picks:
            key = group if pick == "any" else f"{group}-{pick}"
            found[key] = OrderChoice(
                capitalised(label(f"orders-{key}")), parts.Among(group=group, pick=pick)
            )
    if "most_wounded" in picks:
        for link in get_args(parts.Link):
            own = capitalised(label(f"orders-own-{link}"))
            found[f"own-{link}"] = OrderChoice(own, parts.Linked(link=link))
    others = (f.name for f in given.view.fighters if f.name != given.actor.name)
    return found | {ref(name): OrderChoice(name, parts.Called(names=(name,))) for name in others}
