refused-target-out = { $name } is out of the fight.
refused-not-out = { $name } is still in the fight.
refused-target-unnoticed = Others have noticed { $name }, but your fighter has not. Search, or wait for an ally to raise the alarm.
refused-not-an-ally = { $name } is not on your side. Name an ally.
refused-hide-in-sight = You would be in plain view of { $names }. Hiding takes cover or a wall between you, and no foe in contact.
refused-no-hiding-places = There is nowhere to hide here. The GM can allow it in the scene (/gm scene).
refused-noticed-at-once = In this fight, what one foe notices all do (the house rule on the alarm). Hide { $name } from all or from none.
refused-noticed-by-all = That is every foe, so { $name } would be hidden from nobody.
refused-not-that-many = { $name } has only { $left } × { $item }.
refused-weapon-on-the-ground = { $name } is on the ground. Pick it up first (/weapon).
refused-ability-locked = { $name } is locked, until a trigger or the GM unlocks it.
refused-ability-not-locked = { $name } is neither locked nor waiting to be used again.
refused-ability-cooling-down = { $name } is ready again in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
refused-ability-recharging = { $name } has not recharged yet: { $chance }% each turn.
refused-trigger-takes-one = This needs exactly one of: { $keys }.
refused-trigger-stray-option = “{ $option }” does not go with “{ $kind }”.
refused-fight-trigger-needs-round = A fight's own trigger fires at a round, or every few rounds. Put any other on a fighter.
refused-fight-trigger-summons-or-says = A fight's own trigger can only bring in fighters or say a line. Put anything else on a fighter.
