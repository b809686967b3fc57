## `/party rest`

command-party-rest = GM: the party rests, and recovers hit points, mana and abilities
rest-proposed = 💤 Rest
rest-proposed-restock = 💤 Rest, and restock items
rest-done = 💤 { $names } { $count ->
        [one] rests.
       *[other] rest.
    }
rest-recovered = Hit points, mana and abilities are back.
rest-restocked = Hit points, mana, abilities and used-up items are back.
rest-not-items = Used-up items do not come back with a rest.
rest-fighting = ⚔️ { $names } cannot rest: { $count ->
        [one] still
       *[other] all still
    } in a fight, in { $channel }.
rest-fighting-elsewhere = ⚔️ Nor can { $count } more, in other fights.
refused-nobody-rests = Nobody rests during a fight. Close it with `/init end` first.

## `/party reward`

command-party-reward = GM: give the party XP, gold or items, or take XP or gold back
option-party-reward-xp = XP for each. A negative number takes it back
option-party-reward-coins = Gold coins for each. A negative number takes them back
option-party-reward-items = For each, between commas: 2 healing potions, rope, Axe 1d8, Helmet (AC 10, head)
option-party-reward-split = Share it all out evenly, instead of giving it to each
option-party-reward-reason = What it is for, shown to everyone
field-cap = Cap
field-reason = Reason
reward-proposed = 🎁 To each: { $what }
reward-proposed-split = 🎁 To share out: { $what }
reward-given = 🎁 { $names } { $count ->
        [one] receives:
       *[other] each receive:
    }
reward-taken = 📉 { $names } { $count ->
        [one] loses up to:
       *[other] each lose up to:
    }
reward-split = Shared { $count } ways: { $what }.
reward-left-over = Left over, and given to nobody: { $what }.
reward-left-untaken = Left over, and taken from nobody: { $what }.
reward-companions = The same XP for { $count ->
        [one] the companion
       *[other] the companions
    } { $names }.
reward-fighting = { $names } { $count ->
        [one] is
       *[other] are
    } in a fight, and can use these things once it ends.
reward-short = { $names } had less than that, and { $count ->
        [one] is
       *[other] are
    } down to 0.
refused-reward-empty = There is nothing to give. Fill in `xp`, `coins` or `items`.
refused-reward-too-small = Shared { $count } ways, that gives nobody anything. Give more, name fewer characters, or leave out `split`.
refused-reward-too-many-items = One reward holds { $limit } different items at most.
refused-reward-takes-no-items = A reward takes back only XP and gold, with a negative `xp` or `coins`. For an item, use `/gm take`.

## Spending XP

button-spend = Spend XP
button-back-to-sheet = Back to the sheet
button-spend-buy = Buy for { $xp } XP
button-spend-ask = Ask a GM, for { $xp } XP
spend-title = { $name }: { $xp } XP to spend
spend-nothing = On this server, XP buys nothing.
spend-price-point = { $xp } XP a point
spend-price-new_skill = { $xp } XP
spend-price-talent = { $xp } XP a talent
spend-capped = 🏁 At the cap: { $names }
spend-capped-at = { $name } ({ $cap })
spend-pick = Improve or learn…
spend-pick-skill = Improve a skill…
spend-option = { $xp } XP a point · from { $now }, you can reach { $best }
spend-option-too-dear = 🔒 { $xp } XP · { $missing } more needed
spend-how-many = How many points?
spend-steps = +{ $steps } → { $after }, for { $xp } XP
spend-terms = { $xp } XP a point, up to { $cap }.
spend-new-talent = New talent: { $name }
spend-new-skill = New skill: { $name }, at { $value }%
spend-skill-hint = Stealth, Climbing, Persuasion…
spend-talent-hyperactive = In combo rounds, a combo may cost 6 instead of 5.
spend-talent-reflex_defence = In combo rounds, a combo may hold additional counters.
spend-talent-weapon_in_hand = In combo rounds, readying a weapon is free.
spend-talent-relentless = In combo rounds, a counter cancels one action, never the rest of the combo.
spend-talent-resolute = A Constitution test each turn ends an effect that costs the turn.
spend-bought = ✅ { $change }, for { $xp } XP.
spend-reserved = { $xp } more XP are set aside for purchases that wait for a GM.
spend-needs-approval = A GM approves each purchase.
spend-fighting = A purchase counts from the next fight on. This fight's XP comes when it ends.
refused-not-enough-xp = That costs { $cost } XP, and there is only { $xp } to spend.
refused-upgrade-capped = On this server, XP raises that to { $cap } at most.
refused-talents-capped = On this server, XP buys no more talents once a character has { $cap }.
refused-skills-full = A sheet holds { $limit } skills at most.
refused-skill-known = { $name } already has the skill { $skill }. Nothing was spent.
refused-skill-is-a-characteristic = { $skill } is a characteristic. Pick it in the menu to raise it.
refused-not-for-sale = That is already bought, or no longer for sale. Nothing was spent.
refused-purchase-outdated = That is already bought, or the sheet has changed. Nothing more was spent.
refused-price-changed = The price has changed since this was shown. Nothing was spent.
refused-purchase-waiting = { $name } already has a purchase of this that waits for a GM. Nothing more was asked.

## The price table

command-config-prices = What XP buys. A manager changes a price or a cap
option-config-prices-entry = What to change. Alone, it goes back to its default
option-config-prices-price = XP for one point, skill or talent; 0 takes it off sale
option-config-prices-cap = The highest that XP can buy; for a new skill, where it starts; for talents, how many
price-characteristics = Characteristics
price-strength = { field-strength }
price-dexterity = { field-dexterity }
price-agility = { field-agility }
price-constitution = { field-constitution }
price-intelligence = { field-intelligence }
price-magic = { field-magic }
price-hp = Hit points
price-mana = Mana
price-magic_resistance = Magic resistance
price-speed = Speed
price-attention = Attention
price-skill = Skills
price-new_skill = New skill
price-talent = Talents
price-number = { $value }
price-off = not for sale
price-terms-point = { $xp } XP a point, up to { $cap }
price-terms-speed = { $xp } XP a metre, up to { $cap }
price-terms-new_skill = { $xp } XP, and it starts at { $cap }%
price-terms-talent = { $xp } XP each, { $cap } at most
prices-changed = ✅ The price table is changed. What is already bought stays.
prices-unchanged = The price table was already so.
prices-how = A manager changes one with /config prices.
config-prices = XP prices changed:
config-prices-default = XP prices: all at their defaults.
button-reset-prices = XP prices
refused-cap-too-high = A sheet cannot hold more than { $limit } of that, so the cap cannot be higher.
refused-price-of-what = Say what that is for, with `entry`.

rule-progress-title = Spending XP
    .also = prices, price, buy, level, level up, progress, advancement, spend
rule-progress =
    Press **Spend XP** on your character's card, from `/sheet show`.
    { $prices }
