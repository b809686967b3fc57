"""The stated limits: past one, input is refused at once and the refusal names it."""

FIGHTERS = 100
NAME = 40
CARRIED_NAME = 100  # of loot or a line of an inventory, which may hold its description
FREE_TEXT = 500
LIST = 50  # weapons, abilities or effects on one fighter
INVENTORY = 100  # different things, besides weapons, armour and abilities
COINS = 1_000_000_000
CHARACTERISTIC = 200
AMOUNT = 1_000_000  # hit points, mana, experience, and what a dice expression can reach
MODIFIER = 1_000
TURNS = 1_000
IDLE_ROUNDS = 100  # in a row, in which triggers run and nobody can act
EXPRESSION_LENGTH = 100
DICE = 100
REPEATS = 20  # of one `/roll`
SIDES = 1_000
BRACKETS = 10
MAP_SIDE = 100  # squares
WALLS = 10_000  # segments
DOORS = 500
METRES = 1_000  # of a range or an area
TRIGGERS = 20  # of a sheet or a fight, and the consequences of one
CONSEQUENCES = 1_000  # on all of a fight's sheets, past which a summons brings no more of them
SUMMONS_DEEP = 5  # a sheet that summons one that summons another
