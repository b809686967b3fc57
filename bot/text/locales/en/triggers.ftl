## A trigger in words. `bot/sheets/triggers` must read each of these back.

trigger-when-hp_below = below { $number }% HP
trigger-when-round = at round { $number }
trigger-when-every = { $count ->
        [1] every round
       *[other] every { $number } rounds
    }
trigger-when-down = when it goes down
trigger-when-hits = when it hits
trigger-when-is_hit = when it is hit

trigger-do-effect = effect { $effect }{ $on ->
        [nobody] {""}
        [self] {" "}on itself
        [hits] {" "}on its target
        [down] {" "}on whoever downed it
       *[other] {" "}on its attacker
    }
trigger-do-damage = { $on ->
        [self] takes { $dice } damage
        [hits] { $dice } damage to its target
        [down] { $dice } damage to whoever downed it
       *[other] { $dice } damage to its attacker
    }
trigger-do-heal = { $on ->
        [self] regains { $dice } HP
        [hits] its target regains { $dice } HP
        [down] whoever downed it regains { $dice } HP
       *[other] its attacker regains { $dice } HP
    }
trigger-do-unlock = unlocks { $name }
trigger-do-summon = summons { $count } × { $name }
trigger-do-at = at { $square }
trigger-do-side = for the side { $side }
trigger-do-say = says { $text }
trigger-do-fled = flees
trigger-do-surrendered = surrenders
trigger-do-dead = dies
trigger-do-fallen = falls into the void
trigger-endless = no end

## What was not understood

refused-trigger-unread = I did not understand “{ $text }”.
refused-trigger-needs-when = Start with when it fires, such as “below 50% HP:”, “round 3:”, “every 2 rounds:”, “when it hits:”, “when hit:” or “on death:”.
refused-trigger-unknown-when = “{ $text }” is not a moment that I know. A trigger fires below a share of HP, at a round, every few rounds, when it hits, when hit, or on death.
refused-trigger-does-nothing = Say what happens then: an effect, damage, healing, an ability unlocked, a summons, a line, fleeing or surrendering.
refused-trigger-above-hp = It has only { $most } HP, so { $points } HP is no threshold.
refused-trigger-unknown-effect = No effect is called “{ $name }”, so it would do nothing. Say what it does: effect { $name } (Strength +10, 3 turns).
refused-trigger-unknown-sheet = There is no “{ $name }” in your bestiary or among the ready-made monsters. Make it first with /bestiary.
refused-trigger-how-many = How many “{ $name }”? Give a fixed number, such as 2.
refused-trigger-say-needs-quotes = Put the line between quotation marks: says "You will pay!".
refused-trigger-whom = Who is “{ $text }” for? Write “takes…” for the fighter itself, or “…to the attacker”. A trigger reaches nobody else.
refused-trigger-no-other = At the start of a round there is no attacker and no target, so it can only act on the fighter itself.
refused-trigger-no-element = A trigger's damage has no element. Leave out “{ $text }”.
refused-too-many-triggers = A sheet or a fight has { $limit } triggers at most.

## Doubts about what was

import-trigger-respelt = I read “{ $text }” as “{ $meant }”.
import-trigger-in-percent = A threshold is a share of the hit points: { $points } HP of { $most } became { $percent }%.
import-trigger-whom = “{ $text }” does not say who it is for: check the reading.
import-trigger-not-locked = { $name } is not locked, so unlocking it changes nothing.
import-trigger-inert-effect = The effect { $name } does nothing: it is only a label.
import-trigger-already-down = Damage does nothing to a fighter who is already down.
