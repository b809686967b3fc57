## A sheet in words

short-strength = STR
short-dexterity = DEX
short-agility = AGI
short-constitution = CON
short-intelligence = INT
short-magic = MAG

kind-one_handed = one-handed
kind-two_handed = two-handed
kind-bite = bite
kind-unarmed = fist or claw
kind-slow_missile = slow missile
kind-fast_missile = fast missile
kind-magic = magic projectile
kind-spell = spell
kind-magic_item = magic item
kind-item = item
kind-technique = technique
kind-skill = skill

talent-hyperactive = Hyperactive
talent-reflex_defence = Reflex defence
talent-weapon_in_hand = Weapon in hand
talent-relentless = Relentless

modifier-ac = AC
modifier-initiative = initiative
modifier-tests = tests
modifier-combo_cost = combo cost
modifier-free_moves = free moves

element-magic = magic
element-fire = fire
element-ice = ice
element-lightning = lightning
element-poison = poison
element-acid = acid

card-built-in = built in
card-in-hand = in hand
card-active = active
card-passive = passive
card-to-hit = { $value } to hit
card-to-damage = { $value } damage
test-of-strength = Strength test
test-of-dexterity = Dexterity test
test-of-agility = Agility test
test-of-constitution = Constitution test
test-of-intelligence = Intelligence test
test-of-magic = Magic test
card-heals = heals { $dice }
card-targets = { $value } targets
card-concentration = { $value } { $value ->
        [one] turn
       *[other] turns
    } of concentration
card-melee = melee
card-components = components
card-targeting = targeting
card-mana = { $mana } mana
card-free = free
card-ticks = { $dice } damage a turn
card-mends = heals { $dice } a turn
card-skip = loses the turn
card-hidden = hides
card-uncounterable = cannot be countered
card-turns = { $value } { $value ->
        [one] turn
       *[other] turns
    }
card-ac = AC { $value }
card-resistance = { $to } resistance { $value }%
card-speed = speed { $value } m
card-attention = attention { $value }
card-xp_value = worth { $value } XP
card-coins = { $value } gold
