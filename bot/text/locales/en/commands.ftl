## Slash commands: descriptions hold 100 characters at most

option-as = Which of your fighters acts (by default, the one whose turn it is)
option-rp = A line of roleplay, shown with the result
option-side = Which side (free text)
option-ability = A spell, technique, skill or item
option-target = Who; separate several names with commas

command-init = Open, run and close a fight
command-init-start = Open a fight in this channel or thread, with you as its GM
option-init-start-name = A title for the fight
option-mode = One action a turn, or combos paid for in initiative
choice-mode-classic = Classic: one action a turn
choice-mode-combo = Combos, paid for in initiative
option-terrain = The ground, which changes the odds of fleeing
option-terrain_penalty = The penalty to flee on impassable ground (with none, you rule each time)
option-auto_flee = Flight always succeeds, with no roll
option-clear_shot = Whether missiles and magic can aim (by default they can)
choice-terrain-flat = Flat (+50 to flee)
choice-terrain-cluttered = Cluttered (+20 to flee)
choice-terrain-rough = Rough (no change)
choice-terrain-very_rough = Very rough (−10 to flee)
choice-terrain-impassable = Impassable (the GM decides)

command-init-join = Enter the fight with a character
option-character = Who you play; by default your active character, or a list to pick from

command-init-add = GM: add monsters from the bestiary, or make a fighter on the spot
option-init-add-name = A bestiary entry, or any name if you give hit points
option-count = How many
option-hp = Hit points
option-strength = Strength, 0 to 200
option-dexterity = Dexterity, 0 to 200
option-agility = Agility, 0 to 200
option-constitution = Constitution, 0 to 200
option-intelligence = Intelligence, 0 to 200
option-magic = Magic, 0 to 200
option-armour = Armour class: the percent chance to stop a blow
option-damage = The weapon's damage, such as 1d8+2
option-init-add-weapon = The weapon's name
option-weapon_kind = The kind of weapon
option-xp_value = XP for knocking it out
option-hidden = The players do not know that it is there
option-auto = It plays itself
option-revealed = The players see its hit points and rolls
option-init-add-player = A player who runs it, as for a companion

command-init-begin = GM: set the order and start round 1
option-instigator = Who started it, and so goes first

command-init-status = Privately see the order, your sheet and your buttons
option-init-status-fighter = Show only this fighter

command-init-remove = Take a fighter out of the fight
option-init-remove-target = Who leaves

command-init-end = GM: close the fight and post its summary

command-attack = Attack with a weapon
option-attack-target = Who to attack
option-attack-weapon = Your off-hand or a natural weapon (by default, your main one)
option-aim = Aim at a zone, with a Dexterity check
option-martial_art = An active martial art, instead of aiming
option-modifier = GM: points added to the attack's threshold
option-aim_penalty = GM: the penalty to aim, for distance

command-dodge = Try to avoid the next attack
option-skill = A harmless skill to use at the same time
command-brace = Try to take a third of the next blow, and strike back
command-concentrate = Spend the turn preparing a spell or power
command-use = Cast a spell, or use a technique, skill or item, in a fight or outside one
command-weapon = Spend the turn changing weapon
option-weapon-weapon = For your main hand; leave it out to pick from a list
option-off_hand = A second one-handed weapon
command-flee = Try to leave the fight, giving up its XP
command-search = Look for hidden foes
command-improvise = Do anything else; the GM rules on it
option-improvise-text = What you do
command-pass = Do nothing this turn

command-roll = Roll dice, or test a skill or a characteristic
option-dice = Stealth -10, Agility, 2d6+3, 1d100<=45, 4d6k3, 6#4d6, 1d20 # a comment (by default, 1d100)
option-secret = Only you see the result
command-help = How to play
