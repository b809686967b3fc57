## Ready-made items, named as on the ready-made sheets; `.also` holds other names for one

item-potion = Potion
    .also = Healing potion, Health potion, Heal potion, Life potion, HP potion, Cure potion, Potion of healing, Potion of health, Potion of life, Healing draught, Healing elixir, Elixir of healing, Healing vial, Healing flask
item-smoke-bomb = Smoke bomb
    .also = Smoke grenade
item-frost-wand = Frost wand
    .also = Wand of frost, Ice wand
item-longsword = Longsword
    .also = Sword, Broadsword
item-dagger = Dagger
    .also = Knife
item-greataxe = Greataxe
    .also = Two-handed axe
item-shortbow = Shortbow
    .also = Bow
item-staff = Staff
    .also = Quarterstaff
item-club = Club
    .also = Cudgel
item-mace = Mace
spell-healing = Healing
    .also = Heal, Cure, Cure wounds, Healing spell

## What a name turned out to mean

named-endless = until it is ended
named-effect-inert = ⚠️ { $name } is only a label: it changes no roll and no hit points. Fill in the command's options to make it do something.
named-close = Did you mean { $name }?
named-item-inert = ⚠️ { $name } is only carried: using it does nothing. For one that works, use `/gm give` with `heal` or `damage`.
named-loot-inert = 📦 To the inventory, with no effect in a fight: { $names }.
named-one-weapon = only one, as a sheet holds one of each weapon

## Several fighters at once

group-everyone = everyone
    .also = everybody, all, all fighters, every fighter, @everyone
group-players = players
    .also = PCs, player characters, every player, each player
group-npcs = NPCs
    .also = NPC, non-player characters
group-heroes = heroes
    .also = party, every hero
group-foes = foes
    .also = enemies, monsters, opponents, every foe, every enemy, every monster
group-each = all
    .also = every, each, both
group-and = and
    .also = &
group-but = but
    .also = except, except for, but not
group-affected = 👥 Applied to { $count ->
        [one] one fighter
       *[other] { $count } fighters
    }: { $names }.
group-left-out = Left out, as it does not apply to them: { $names }.
refused-targets-unreadable = I cannot tell who “{ $typed }” is. Write for example “Goblin 1 and Goblin 2” or “everyone but Aria”.
refused-one-fighter-only = This command takes one fighter at a time, not a group or a list. “{ $typed }” stands for: { $names }.
refused-group-empty = Nobody in this fight answers to “{ $name }”.
refused-group-unaffected = This changes nothing for: { $names }. They are down or gone, or it does not apply to them.
refused-group-or-fighter = “{ $name }” is a side, and also fits { $names }. Write “all { $name }” for the side, or a fighter's whole name.
