"""Exact odds for an action or a combo, from the very code that resolves it."""

from rules.odds.branching import NotBrief, briefly
from rules.odds.figures import Attempt, Gap, Odds, Toll
from rules.odds.reckoning import odds

__all__ = ["Attempt", "Gap", "NotBrief", "Odds", "Toll", "briefly", "odds"]
