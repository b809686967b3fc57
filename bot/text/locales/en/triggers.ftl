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
refused-trigger-unknown-sheet = There is no “{ $name }” among your sheets or the ready-made monsters. Make it first with /bestiary.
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

## Editing them

gm-act-triggers = Triggers
    .about = What it does by itself: when wounded, when hit, at a round…
gm-act-fight-triggers = The fight's triggers
    .about = Reinforcements or a line of narration, at a given round
triggers-title = Triggers
triggers-fight = The fight
triggers-none-sheet = No trigger yet. A trigger acts by itself when its moment comes: *below 50% HP: effect Rage, summons 2 Goblins*.
triggers-none-fight = The fight has no trigger of its own. One brings in fighters or says a line, and players never see it coming: *round 3: 2 Bandits arrive at A1*.
triggers-this-fight-only = Changes made here last for this fight only.
triggers-fired = already fired
triggers-past = round passed
triggers-add = Add a trigger: when…
triggers-others = A fighter's triggers…
triggers-then = What happens then?
triggers-also = Add what else happens…
triggers-without = Take a part out…
triggers-write = Write as text
triggers-rewrite = Edit as text
triggers-save = Save
triggers-save-and-lock = Save and lock { $names }
triggers-save-understood = { $count ->
        [one] Save only the one understood
       *[other] Save only the { $count } understood
    }
triggers-not-saved = Check this reading: nothing is saved yet.
triggers-saved = { $count ->
        [one] Trigger saved.
       *[other] { $count } triggers saved.
    }
triggers-removed = Trigger removed: { $when }.
triggers-unread = Not understood: “{ $text }”
triggers-copy = { $name } ({ $hp } HP)
triggers-copied = The trigger keeps its own copy of { $sheets }.
triggers-too-late = The fight is at round { $round }, so a trigger for this round or an earlier one will not fire.
triggers-at-once = { $name } is already below that, so it fires as soon as you save.
triggers-at-start = { $name } is already below that, so it fires when the fight begins.
triggers-no-such-square = The fight has no square { $square } for now. Without it, they join their side.

trigger-menu-hp_below = Below a share of its HP…
    .about = Once: a second phase, a flight, a surrender
trigger-menu-round = At a given round…
trigger-menu-every = Every few rounds…
trigger-menu-hits = When it hits
    .about = Each time a blow of its weapon lands
trigger-menu-is_hit = When it is hit
    .about = Each time a weapon blow lands on it
trigger-menu-down = When it goes down
trigger-menu-effect = A ready effect…
    .about = Rage, Poison, Regeneration…
trigger-menu-own-effect = An effect from its sheet…
trigger-menu-new-effect = A new effect…
    .about = Use its name again to make it do several things
trigger-menu-damage = Damage…
trigger-menu-heal = Healing…
trigger-menu-unlock = Unlock an ability…
trigger-menu-summon = Bring in fighters…
trigger-menu-say = Say a line…
trigger-menu-fled = It flees
trigger-menu-surrendered = It surrenders
trigger-menu-dead = It dies

trigger-ask-text = Triggers, one a line
    .hint = below 50% HP: effect Rage, summons 2 Goblins, says "To me!"
    .about = Start with: below 50% HP, round 3, every 2 rounds, when it hits, when hit, on death.
    .fight = round 3: 2 Bandits arrive at A1, says "A horn sounds."
trigger-ask-hp_below = Below what percentage of its HP?
trigger-ask-round = At the start of which round?
    .hint = 3
trigger-ask-every = Every how many rounds?
    .hint = 2
trigger-ask-effect = Effect
trigger-ask-turns = Turns
    .hint = Empty for its usual length, 0 for no end
trigger-ask-name = Name
trigger-ask-does = What it does
trigger-ask-amount = How much
    .hint = +15, -10, or dice such as 1d4
trigger-ask-lasts = Turns
    .hint = Empty for no end
trigger-ask-damage = Damage
    .hint = 1d4
trigger-ask-heal = Hit points regained
    .hint = 1d6
trigger-ask-on = For whom
trigger-ask-unlock = Ability
trigger-ask-sheet = Who arrives
trigger-ask-named = Or a name that is not in the list
trigger-ask-count = How many
trigger-ask-at = Square, on a map
    .hint = A1. Empty: near the summoner, or with their side
trigger-ask-side = Side, if not the usual one
trigger-ask-say = The line, as everyone will read it
trigger-party-self = Itself
trigger-party-target = Its target
trigger-party-attacker = Its attacker

refused-trigger-gone = That trigger has been changed or removed since. Open the list again.
refused-trigger-draft-gone = That draft is too old, and nothing of it was saved. Start again from the list of triggers.
refused-trigger-already-there = That trigger is already in the list.
refused-trigger-needs-no-amount = That choice takes no amount. Leave “How much” empty.
refused-trigger-monster-closed = { $name } is a ready-made monster, whose sheet is closed to players. Summon one of your own sheets, or ask the GM to set this trigger in the fight.
refused-triggers-too-large = These triggers summon too many large sheets to be kept together. Remove a summons.
refused-summons-too-deep = A summoned sheet may summon others, but { $limit } deep at most.
