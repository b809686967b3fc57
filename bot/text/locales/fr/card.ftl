## Une fiche en toutes lettres

short-strength = FOR
short-dexterity = DEX
short-agility = AGI
short-constitution = CON
short-intelligence = INT
short-magic = MAG

kind-one_handed = arme à 1 main
kind-two_handed = arme à 2 mains
kind-bite = morsure
kind-unarmed = poing ou griffe
kind-slow_missile = arme de jet lente
kind-fast_missile = arme de jet rapide
kind-magic = projectile magique
kind-spell = sort
kind-magic_item = objet magique
kind-item = objet
kind-technique = technique
kind-skill = compétence

talent-hyperactive = Hyper-actif
talent-reflex_defence = Défense réflexe
talent-weapon_in_hand = Arme en main
talent-relentless = Implacable

modifier-ac = CA
modifier-initiative = initiative
modifier-tests = jets
modifier-combo_cost = coût des combos
modifier-free_moves = déplacements sans malus

element-magic = magie
element-fire = feu
element-ice = glace
element-lightning = foudre
element-poison = poison
element-acid = acide

card-built-in = intégrée
card-in-hand = en main
card-active = actif
card-passive = passif
card-to-hit = { $value } pour toucher
card-to-damage = { $value } aux dégâts
test-of-strength = jet de Force
test-of-dexterity = jet de Dextérité
test-of-agility = jet d'Agilité
test-of-constitution = jet de Constitution
test-of-intelligence = jet d'Intelligence
test-of-magic = jet de Magie
card-heals = soigne { $dice }
card-targets = { $value } cibles
card-concentration = { $value } { $value ->
        [one] tour
       *[other] tours
    } de concentration
card-melee = corps à corps
card-components = composantes
card-targeting = ciblage
card-mana = { $mana } PM
card-free = action gratuite
card-ticks = { $dice } de dégâts par tour
card-mends = soigne { $dice } par tour
card-skip = fait perdre le tour
card-hidden = dissimule
card-uncounterable = impossible à contrer
card-turns = { $value } { $value ->
        [one] tour
       *[other] tours
    }
card-ac = CA { $value }
card-resistance = résistance { $to } { $value } %
card-speed = VDB { $value } m
card-attention = attention { $value }
card-xp_value = vaut { $value } XP
card-coins = { $value } po
