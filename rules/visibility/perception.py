"""Who is aware of whom within the fight. What a reader may see is the `Viewer`'s business."""

from rules.visibility.view import Presence


def perceives(observer: Presence, other: Presence) -> bool:
    return not other.hidden or other.side == observer.side


def takes_unawares(attacker: Presence, target: Presence) -> bool:
    """Whether a blow is a sneak attack. From hiding it is, even on a friend."""
    return attacker.hidden
