"""Looking for hidden foes."""

from rules.actions.manoeuvres.kinds import PlainManoeuvreAction
from rules.field.reach import is_clear
from rules.model.events import NobodyFound
from rules.resolution import hiding
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.thresholds import Terms
from rules.visibility.perception import perceives


class SearchAction(PlainManoeuvreAction):
    do = "search"
    tested_on = "intelligence"

    def perform(self, fight: MutableFight, name: str, terms: Terms) -> None:
        if fight.test(name, self.do, terms) not in SUCCESSES:
            return
        here = fight[name].at
        unseen = (other for other in fight.fighters if not perceives(fight[name], other))
        found = [f for f in unseen if not (here and f.at) or is_clear(fight, here, f.at)]
        for other in found:
            hiding.notice(fight, other.name, (name,))
        if not found:
            fight.tell(NobodyFound(fight.who(name)))
