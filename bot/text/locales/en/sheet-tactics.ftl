## Saves, waits, weaknesses, skills and shields on a sheet's card

talent-resolute = Resolute
modifier-counter = counters
element-water = water
element-earth = earth
element-air = air
element-light = light
element-dark = dark
element-holy = holy
save-of-strength = Strength save
save-of-dexterity = Dexterity save
save-of-agility = Agility save
save-of-constitution = Constitution save
save-of-intelligence = Intelligence save
save-of-magic = Magic save
card-save-half = { $save } for half
card-save-none = { $save } negates
card-cooldown = cooldown { $value } (every { $period } turns)
card-recharge = recharge { $value }%
card-locked = 🔒 locked
card-recharging = ⏳ recharging
card-ready-in = ⏳ ready in { $value } { $value ->
        [one] turn
       *[other] turns
    }
card-taunt = taunts
card-shield = helps counters
card-shield-unused = does not count: both hands are full
card-weaknesses = Weak to { $to }
card-skill = { $name } { $value }%

## In the editor

form-limits = Save, recharge
edit-save = Each target's save
save-none = No save
edit-cooldown = Cooldown: turns to wait after a use
hint-cooldown = 2, or: every 3 turns
edit-recharge = Recharge: its chance, each turn
hint-recharge = 25%, or on a d6: 5-6
flag-locked = Locked until a trigger or the GM unlocks it
flag-taunt = Taunt: hinders attacks on anyone else
flag-shield = Shield: helps counters, needs a free hand
list-weaknesses = Weaknesses
one-weaknesses = Weakness
edit-weaknesses-name = Element that deals more damage
hint-weaknesses-name = fire, ice, poison…
list-skills = Skills
one-skills = Skill
edit-skills-name = Name
hint-skills-name = Stealth, Lockpicking…
edit-skills-value = Chance of success (%)
hint-skills-value = 65
unlock-renamed = ⚡ { $count ->
        [one] The trigger that unlocked { $old } now unlocks
       *[other] The triggers that unlocked { $old } now unlock
    } { $new }.
unlock-removed = ⚡ { $name } is removed, so no trigger unlocks it any more.{ $emptied ->
        [0] { "" }
        [one] { " " }One trigger did nothing else, and is removed too.
       *[other] { " " }{ $emptied } triggers did nothing else, and are removed too.
    }
refused-not-a-cooldown = “{ $text }” is no number of turns. Write, for example, “2” or “every 3 turns”.
refused-not-a-recharge = “{ $text }” is no chance of recharging. Write a percentage, such as “25%”, or a d6's highest faces, such as “5-6”.
refused-one-element = “{ $text }” names several elements. Add them one at a time.

## In an import

import-no-element = “{ $text }” is only kept as a note. A weakness is an element and nothing else, as in “Weak to fire”, or “Weak to element silver” for one of your own.
import-maybe-skill = “{ $text }” is only kept as a note. If it is a skill, write “Skills:” before it.
import-guessed-save = { $name }: “{ $text }” avoids all the damage. Add “for half” if it should not, or “negates” to confirm.
import-unclear-wait = { $name }: “{ $text }” is not understood. Write, for example, “recharge 5-6”, “recharge 25%” or “cooldown 2”.
import-recharge-percent = A recharge of { $value } counts as { $value }%. For the faces of a d6, write them as text: "5-6".
refused-import-yes-or-no = “{ $text }” is neither yes nor no.
import-trigger-noted = This trigger is only kept as a note: “{ $text }”.
refused-import-too-many-summons = A trigger holds a copy of each sheet that it summons, and these copies are too large. Summon fewer sheets, or import fewer at once.
refused-export-cell-too-long = A trigger of { $name } is too long for a workbook's cell. Export in JSON instead.
