## The game's vocabulary

labelled = { $label }: { $text }
list-and-more = { $names } and { $count } more
hp = HP
side-heroes = Heroes
side-foes = Foes
fists = Fists
bare-hands = bare hands
state-fled = fled

health-unhurt = unhurt
health-scratched = scratched
health-wounded = wounded
health-badly_wounded = badly wounded
health-near_death = barely standing
health-down = down

term-strength = Strength
term-dexterity = Dexterity
term-agility = Agility
term-constitution = Constitution
term-intelligence = Intelligence
term-magic = Magic
term-reflexes = ½ Agi + ½ Int =
term-might = ⅓ Str + ⅓ Con =
term-effects = effects
term-point_blank = point blank
term-sneak = sneak attack
term-gm = GM
term-zone = zone
term-armour = armour
term-distance = distance
term-terrain = terrain
term-critical = critical
term-braced = braced

roll-attack = Attack
roll-aim = Aim
roll-dodge = Dodge
roll-brace = Brace
roll-riposte = riposte
roll-concentration = concentration
roll-flee = Flight
roll-ability = Test
roll-search = Search

outcome-critical_success = ✓ critical!
outcome-success = ✓
outcome-failure = ✗
outcome-critical_failure = ✗ fumble!
armour-success = the armour holds
armour-failure = the armour gives way
magic_resistance-success = resists the magic
magic_resistance-failure = the magic gets through
element_resistance-success = resists the element
element_resistance-failure = the element gets through

zone-torso = Torso
zone-leg = Leg
zone-arm = Arm
zone-hand = Hand
zone-foot = Foot
zone-head = Head
zone-object = Object
zone-organ = Vital organ
zone-eye = Eye

aiming-torso = aiming at the torso
aiming-leg = aiming at a leg
aiming-arm = aiming at an arm
aiming-hand = aiming at the hand
aiming-foot = aiming at a foot
aiming-head = aiming at the head
aiming-object = aiming at an object
aiming-organ = aiming at a vital organ
aiming-eye = aiming at an eye

on-torso = to the torso
on-leg = to the leg
on-arm = to the arm
on-hand = to the hand
on-foot = to the foot
on-head = to the head
on-object = to the object aimed at
on-organ = to a vital organ
on-eye = to the eye

terrain-flat = flat ground
terrain-cluttered = cluttered ground
terrain-rough = rough ground
terrain-very_rough = very rough ground
terrain-impassable = impassable ground

field-name = Name
field-side = Side
field-text = Text
field-hp = Hit points
field-damage = Damage
field-heal = Healing
