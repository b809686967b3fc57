## A field of a character

fact-name = { field-name }
fact-strength = { field-strength }
fact-dexterity = { field-dexterity }
fact-agility = { field-agility }
fact-constitution = { field-constitution }
fact-intelligence = { field-intelligence }
fact-magic = { field-magic }
fact-mana = { edit-sheet-mana }
fact-xp_value = { field-xp_value }
fact-magic_resistance = { edit-magic_resistance }
fact-talents = { edit-talents }
fact-triggers = { triggers-title }
fact-coins = { edit-coins }
fact-portrait = { button-portrait }
fact-xp = { edit-xp }
fact-wounds = { edit-hp_left }
fact-mana_spent = { edit-mana_left }
fact-armour = { list-armour }
fact-resistances = { list-resistances }
fact-weaknesses = { list-weaknesses }
fact-skills = { list-skills }
fact-weapons = { list-weapons }
fact-martial_arts = { list-martial_arts }
fact-abilities = { list-abilities }
fact-modifiers = { list-modifiers }
fact-notes = { list-notes }
fact-hp = Maximum hit points
fact-speed = Speed (m)
fact-attention = Attention
fact-inventory = Inventory
fact-wielding = In hand
fact-master_id = Master
fact-hero = Ready-made hero

## Before and after

change-new = 🆕 New character
change-deleted = 🗑️ Character deleted
change-portrait = New portrait
change-no-portrait = Portrait removed
change-unseen = Nothing that the card shows
change-resistance = { $to } resistance
change-percent = { $value }%

## A change that cannot be made, or taken back

refused-changed-since = { $name } has changed since then, on the same point: { $fact }. Nothing was changed.
refused-deleted-since = { $name } has been deleted since. A GM can bring the character back from `/party history`.
refused-exists-already = { $name } is already back.
refused-name-taken-since = That player now has another character called { $name }. Rename that one first.
refused-no-room-for-character = That player would have more than { $limit } sheets on this server. Delete one first.
refused-master-gone = The master of { $name } has been deleted since.
refused-held-by-fight = { $name } is in the fight in { $channel }, which keeps its own count of hit points, mana and gear. Try again once `/init end` has closed it.
refused-one-sided-transfer = The other side of that transfer is not on record, so taking it back could create or destroy things. Use `/give` or `/party edit` instead.
