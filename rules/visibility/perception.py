"""Who is aware of whom within the fight. What a reader may see is the `Viewer`'s business."""

from rules.model.house import HouseRules
from rules.visibility.view import Presence


def perceives(observer: Presence, other: Presence) -> bool:
    return not other.hidden or other.side == observer.side or observer.name in other.noticed_by


def takes_unawares(attacker: Presence, target: Presence, house: HouseRules) -> bool:
    """Whether a blow is a sneak attack. Where hiding is from all or none, even a friend's is."""
    return attacker.hidden and (house.alarm == "at_once" or not perceives(target, attacker))
