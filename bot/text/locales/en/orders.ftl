## Ready-made tactics

tactic-balanced = Balanced
tactic-aggressive = Aggressive
tactic-cautious = Cautious
tactic-support = Support
tactic-coward = Coward

## An order in one line. These words are read back: see `[orders]` in `bot/parsing/vocabulary`.

orders-if = if { $conditions }: { $deed }
orders-every = every { $rounds } rounds from round { $first }
orders-every-if = { $every }, { $order }
orders-every-do = { $every }: { $order }
orders-or = or
orders-i-have = I have { $level }
orders-has = { $who } has { $level }
orders-hurt = { $who } is hurt
orders-unhurt = { $who } is unhurt
orders-own-hurt = I am hurt
orders-own-unhurt = I am unhurt
orders-own-no-mana = I am out of mana
orders-own-some-mana = I have mana
orders-under = under { $amount }
orders-at_most = at most { $amount }
orders-exactly = exactly { $amount }
orders-at_least = at least { $amount }
orders-over = over { $amount }
orders-health = { $amount } HP
orders-health-percent = { $amount }% HP
orders-mana = { $amount } mana
orders-mana-percent = { $amount }% mana
orders-round-under = it is before round { $round }
orders-round-at_most = it is round { $round } or earlier
orders-round-exactly = it is round { $round }
orders-round-at_least = it is round { $round } or later
orders-round-over = it is after round { $round }
orders-round-odd = the round is odd
orders-round-even = the round is even
orders-standing = { $who } is standing
orders-standing-not = { $who } is not standing
orders-standing-none = { $who } is standing
orders-out = { $who } is out of the fight
orders-out-not = { $who } is not out of the fight
orders-out-none = { $who } is out of the fight
orders-concentrating = { $who } is concentrating
orders-concentrating-not = { $who } is not concentrating
orders-concentrating-none = { $who } is concentrating

orders-self = myself
orders-allies = an ally
orders-team = one of us
orders-foes = a foe
orders-no-self = not myself
orders-no-allies = no ally
orders-no-team = none of us
orders-no-foes = no foe
orders-none-of = none of { $names }
orders-allies-most_wounded = the most wounded ally
orders-team-most_wounded = the most wounded of us
orders-foes-most_wounded = the most wounded foe
orders-allies-concentrating = an ally who is concentrating
orders-team-concentrating = one of us who is concentrating
orders-foes-concentrating = a foe who is concentrating
orders-family-any = any { $family }
orders-family-most_wounded = the most wounded { $family }
orders-family-concentrating = any { $family } who is concentrating
orders-link-target = { $name }'s target
orders-link-attacker = { $name }'s attacker
orders-own-target = my target
orders-own-attacker = my attacker
orders-unseen = someone out of sight

orders-attack = attack { $target }
orders-use = use { $ability }
orders-best-damage = my best damaging ability
orders-best-healing = my best healing
orders-best-hindrance = my best hindrance
orders-best-boost = my best boost
orders-best-free = a free ability
orders-dodge = dodge
orders-brace = brace
orders-flee = flee
orders-search = search
orders-pass = pass
orders-combo = combo: { $combo }

## Why orders are shown before they are kept

orders-doubt-leftover = I left out “{ $words }”, which I cannot make part of an order.
orders-doubt-guess = I am not sure that I understood “{ $words }”.
orders-doubt-whose = “{ $words }” does not say whose hit points.
orders-doubt-from-now = “{ $words }” is counted from now, not from when the condition is met.
orders-doubt-sequence = Orders are not played one after another: “{ $words }” is played only when the order before it cannot be.
orders-doubt-once = I took order { $words } to be for one turn only. For longer, add “for 2 rounds”.
orders-doubt-blows = I took “{ $words }” for several blows in one turn. For a second choice of target, use “else”.
orders-doubt-past = Order { $words } is for a round that is over, so it will not apply.
orders-doubt-ally = Order { $words } would harm your own side.
orders-doubt-foe = Order { $words } would help a foe.
orders-doubt-fallen = Order { $words } is aimed at someone who will be out of the fight.
orders-doubt-secret = Order { $words } counts hit points that you cannot see, so it will not apply. A percentage works.

## Why orders were not kept

refused-orders-empty = Write one order a line, such as “under 30% HP: potion, else flee” or “attack the most wounded foe”.
refused-orders-too-many = A fighter has at most { $limit } orders, and each “else” counts as one.
refused-orders-too-many-conditions = An order has at most { $limit } conditions.
refused-orders-not-understood = I did not understand “{ $words }”. Try “attack the most wounded foe”, “dodge”, or an ability from the sheet and its target.
refused-orders-unknown-words = I did not understand: { $words }. A condition is about hit points, mana, the round, an ability being ready, or who is standing, hidden, concentrating or in contact. A second choice follows “else”.
refused-orders-unclear-condition = “{ $words }” is not a condition that I can check. Try “under 30% HP”, “an ally is under half”, “at least 5 mana”, “from round 3” or “a foe is concentrating”. For one case or another, write two orders.
refused-orders-needs-action = This condition has no action. Add one after a colon, as in “under 30% HP: flee”.
refused-orders-unsure = I am not sure what “{ $words }” means. Write the action and the names in full.
refused-orders-who = I cannot tell who “{ $words }” is aimed at. Name the target, or write “the most wounded ally” or “a foe”.
refused-orders-no-such-pick = An order cannot choose its target by “{ $words }”. Name the target, or write “the most wounded foe”, “a foe who is concentrating” or “my attacker”.
refused-orders-no-sequence = I cannot tell when to go from one of these actions to the next. Give each its own condition or its own rounds, as in “dodge for 2 rounds, then attack”.
refused-orders-cases-alone = A condition with “or” takes a single action. Write each case on its own line.
refused-orders-one-choice = An order chooses its target in one way. Put the second choice after “else”.
refused-orders-attention-needs-name = In an order, attention and concerted actions need a fighter's name. Left unsaid, attention goes to the target.
refused-orders-not-an-order = “{ $words }” cannot be an order. An order can be any action but an improvised one, a door or a change of weapon. To change weapon, attack with the new one.
refused-orders-else-flee = On its own, this would flee whenever the condition before it is false. Put it on that line after a comma (“under 30% HP: potion, else flee”), or give it its own condition.
