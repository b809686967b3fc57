## Manoeuvres, handing over and surrender, for players

option-attack-manoeuvre = In place of a blow: shove, trip, disarm or grapple
choice-manoeuvre-shove = Shove: push it back, or knock it prone
choice-manoeuvre-trip = Trip: knock it prone
choice-manoeuvre-disarm = Disarm: make it drop its weapon
choice-manoeuvre-grapple = Grapple: hold it in place
option-dodge-hide = Hide instead, taking cover on the way if need be
option-brace-guard = An ally to guard: weapon attacks on them come to you
option-flee-surrender = Surrender instead, even out of turn. You are asked to confirm
option-use-give_to = Give it to this ally or character instead of using it
option-use-count = How many to give, or to use up from the inventory

menu-manoeuvres = Manoeuvres…
manoeuvre-shove = 🫸 Shove
manoeuvre-trip = 🦵 Trip
manoeuvre-disarm = 🤺 Disarm
manoeuvre-grapple = 🤼 Grapple
manoeuvre-guard = 🛡️ Guard an ally
manoeuvre-hide = 🌫️ Hide
manoeuvre-hand_over = 🎁 Hand over an item
about-shove = Strength against Strength: knocks it prone, at −{ $penalty } to its tests
about-shove-on-map = Strength against Strength: pushes it one square, or knocks it prone if blocked
about-trip = Strength: knocks it prone, at −{ $penalty } to its tests
about-disarm = Dexterity: makes it drop its weapon
about-grapple = Strength: holds it in place, at −{ $penalty } to its tests
about-guard = You brace, and take the weapon attacks meant for that ally until your next turn
about-hide = Agility: foes lose sight of you
about-hand_over = An item or a weapon, to an ally
pick-shove = Whom does { $name } shove? The odds leave out the Strength test of a target whose sheet is secret.
pick-trip = Whom does { $name } trip?
pick-disarm = Whom does { $name } disarm?
pick-grapple = Whom does { $name } grapple?
pick-guard = Whom does { $name } guard? The odds are those of the brace: the guard holds either way.
pick-gift = What does { $name } hand over?
pick-taker = { $name } hands over { $gift }. To whom?
menu-how-many = How many
shove-drop = → over the edge at { $square }
shove-to = → pushed to { $square }
shove-blocked = → knocked prone
caution-in-sight = ⚠️ As things stand you would be in plain view of { $names }, and your try at hiding would be lost.

menu-likely-shove = 🫸 Shove { $target } over the edge
menu-likely-guard = 🛡️ Guard { $target }
menu-likely-hide = 🌫️ Hide
menu-likely-rearm = 🗡️ Pick up { $weapon }
menu-likely-rearm-attack = 🗡️ Pick up { $weapon } and attack { $target }
menu-likely-search = 🔎 Search
menu-likely-unresisted = { $odds } before it resists
gist-shove = out of the fight if it falls
gist-guard = you take the blows either way
gist-hide = for a sneak attack

button-surrender = Surrender
button-confirm-surrender = 🏳️ Surrender now
confirm-surrender = 🏳️ Does { $name } surrender? That means leaving the fight at once, and only the GM can bring a fighter back.
confirm-surrender-duel = 🏳️ Does { $name } yield? Your opponent wins the duel at once.
surrendered = ✅ { $name } surrenders.
surrendered-duel = ✅ { $name } yields.

## The builder

base-shove = Shove
base-guard = Guard an ally
base-hide = Hide
base-hand_over = Hand over an item
add-edge = Face the edge
part-hand_over = hand-over
panel-item = What to hand over
panel-count = How many to hand over
ask-item = **Hand over what?**
ask-count = **How many?**

## Before choosing

way-aim-odds = { $chance } on { $target }
aim-gives = 🎯 On that zone, the blow also gives { $effect }.
waiting-locked = 🔒 locked
waiting-cooldown = ⏳ ready in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
waiting-recharge = 🔄 recharging ({ $chance }% each turn)
note-taunted = 😤 Taunted by { $names }: −{ $penalty } to attack anyone else
note-guarding = 🛡️ Guarding { $names }
note-guarded = 🛡️ Guarded by { $names }
note-hidden = 🌫️ Still hidden from { $names }
note-unaware = ❔ Has not noticed { $names }
note-low-pool = ⚡ Too low for an attack ({ $weapon }: { $cost } points). You can { $instead }; an empty pool is rolled again.
cost-advice-instead = Cost: { $items }. With what is left you can { $instead }; an empty pool is rolled again.
instead-attack = attack ({ $names })
instead-use = use ({ $names })
instead-manoeuvre = try a manoeuvre
instead-counter = counter
instead-move = move
instead-wait = pass
instead-or = { $others } or { $last }

## Refusals

refused-manoeuvre-is-no-blow = A manoeuvre takes no weapon, aim, martial art or modifier. Leave those out, or leave out the manoeuvre.
refused-hide-with-skill = A skill goes with a dodge, not with hiding. Choose one or the other.
refused-give-or-use = Either use it on a target, or hand it to an ally. Leave out one of the two.
refused-count-needs-taker = A count is for handing over: name the ally in `give_to`.
refused-nothing-to-hand-over = { $name } has nothing that an ally could take.
