## Commands

command-orders-edit = See your standing orders, and build them with pickers
command-orders-write = Type your standing orders
option-orders-write-text = Orders between semicolons; leave it out to open a form
command-orders-tactic = Take a ready-made tactic as standing orders
option-tactic = A ready-made set of orders
option-orders-tactic-fighter = Which fighter; separate several with commas
command-orders-clear = Remove standing orders
option-orders-clear-fighter = Which fighter; separate several with commas
option-init-add-tactic = It plays itself, with this tactic

## The list

standing-whose = Whose standing orders?
standing-menu-whose = Fighter
standing-title = 📜 Standing orders · { $name }
standing-saved = ✅ Saved.
standing-cleared = ✅ Cleared.
standing-same-for = The same for: { $names }.
standing-none = None yet: a missed turn is a dodge.
standing-none-auto = None: this fighter plays itself with the default tactic, { $tactic }.
standing-earlier = In the last fight, they were:
standing-played-late = *The first that applies and can be carried out is played, when a deadline passes or during an absence. Other players cannot see them.*
standing-played-always = *This fighter plays itself: each turn, the first that applies and can be carried out.*
standing-menu-order = Change, move or delete an order
standing-menu-tactic = Take a ready-made tactic
standing-about-balanced = Heals when needed, and alternates abilities and attacks
standing-about-aggressive = Goes all out on the most wounded foe
standing-about-cautious = Heals, boosts itself, and dodges once wounded
standing-about-support = Heals and boosts its side first
standing-about-coward = Flees at half its hit points
standing-field = Standing orders, one a line
standing-field-hint = under 30% HP: potion, else flee; attack the most wounded foe
button-my-orders = Standing orders
button-order-add = Add an order
button-orders-write = Type them…
button-orders-clear = Clear all
button-orders-reuse = Use them again

## One order

standing-order = 📜 { $name } · order { $number }
standing-unsaved = *Nothing changes until you save.*
standing-part-action = Action
standing-part-target = Target
standing-part-weapon = Weapon
standing-part-aim = Aim
standing-part-martial_art = Martial art
standing-part-condition = Add a condition
standing-part-who = Who
standing-ask-action = Do what? Conditions come afterwards.
standing-ask-target = On whom? Choose one description, or any number of names.
standing-ask-weapon = With which weapon?
standing-ask-aim = Aiming where?
standing-ask-martial_art = With which martial art?
standing-ask-condition = Depending on what?
standing-ask-who = Who is the condition about?
standing-best = Whichever suits best
standing-no-aim = No aim
standing-check-health = Hit points
standing-check-mana = My mana
standing-check-round = The round's number
standing-check-odd = The round is odd
standing-check-even = The round is even
standing-check-standing = … is standing
standing-check-standing-not = … is not standing
standing-check-out = … is out of the fight
standing-check-out-not = … is not out of the fight
standing-check-concentrating = … is concentrating
standing-check-concentrating-not = … is not concentrating
standing-compare = Comparison
standing-amount = Number
standing-unit = Unit
standing-unit-percent = % of the maximum
standing-unit-points = points
standing-combo = The combo, in a sentence
standing-combo-hint = attack the most wounded foe twice
button-order-uncondition = Drop the last condition
button-order-save = Save
button-order-up = ▲ Move up
button-order-down = ▼ Move down
button-order-delete = Delete

refused-orders-not-yours = Only its player and the GM can see or change the orders of { $name }.
refused-orders-no-fighter = There is no fighter to give orders to yet. Add one with `/init add`.
refused-orders-whose = Say whose orders with `fighter`: { $own }.
refused-orders-changed = These orders have changed since that screen. `/orders edit` shows them as they are.
refused-orders-draft-gone = That draft is too old. Start again from `/orders edit`; the saved orders are as they were.
refused-orders-names-or-group = Choose either one description, or names only. A second choice can be the next order.
refused-orders-bad-amount = “{ $typed }” is not a whole number from 0 to { $limit }.
refused-orders-one-combo = Write a single combo here. Conditions are added with the buttons.
