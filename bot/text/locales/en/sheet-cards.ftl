## Flavour

form-flavour = Flavour
edit-flavour = A line told each time it is used
hint-flavour = One step, one flash of steel.
card-flavour = “{ $text }”

## Lists

characters-built-in = ### Ready-made heroes
bestiary-built-in = ### Built-in monsters
encounters-advice = To keep the line-up of the fight you run: `/bestiary save_encounter`.
joined-why = The character you last made, played or chose.
joined-already =
    ### ✅ You are already in
    You play { $names }. Pick below only to bring in one more character.
joined-with = ✅ { $name } joins the fight.

## Making a sheet

button-character-new = New character
new-characters = New character
new-bestiary = New monster
new-numbers = Characteristics
new-numbers-about = Change the numbers. They are out of 100: 40 is ordinary, 70 remarkable.
new-numbers-hint = HP 30, Strength 60, Dexterity 50
new-weapons = Weapons and armour
new-weapons-about = One a line, with its dice. A line of flavour can follow, in quotation marks.
new-weapons-hint =
    Longsword 1d8 “It never sleeps.”
    Shortbow 1d6
    Leather armour AC 10
new-abilities = Spells, abilities and items
new-abilities-about = One a line, with what it does and what it costs.
new-abilities-hint =
    Fireball 2d6 fire, 5 MP, Magic test
    Potion x2 (heals 2d6)
    Inventory: rope, 3 torches, 50 gold
new-portrait = Portrait (optional)
sheet-made = ✅ Saved: { $names }.
refused-form-left-over = “{ $text }” was not understood. This box takes a name and a number for each, such as “STR 60”.
refused-letters-in-number = “{ $text }” has a letter in its number. Write digits only: 0, not the letter O.
import-letters-in-number = “{ $text }” has a letter in its number, so it may be misread. Write digits only: 0, not the letter O.
import-given-magic-test = These were given a Magic test: { $names }. For one that never misses, add “no test”.
import-cannot-fail = These never miss, as they have no test: { $names }. To give one a test, add for example “Magic test” or “Dexterity test”.
card-damage = { $dice } damage
import-not-enough-mana = With { $mana } mana, this sheet cannot pay for: { $names }. Raise Mana among its characteristics.

## Portraits

option-portrait = A picture for its portrait, up to 10 MB
button-portrait = Portrait
portrait-field = New portrait
portrait-about = PNG, JPEG, WebP or GIF, up to { $limit } MB. It is cropped to a square.
portrait-kept = The one you sent is kept. Another, of up to { $limit } MB, would replace it.
portrait-remove = Or remove the portrait
portrait-saved = ✅ Portrait saved.
portrait-saved-unseen = ✅ Portrait saved. It is not shown, because this server has turned pictures off.
portrait-removed = ✅ Portrait removed.
sheet-portrait-alt = Portrait: { $name }
import-xp-is-worth = { $xp } XP is what knocking this character out earns. If you meant XP to spend, remove it here, and enter it once saved: **Edit**, then **XP and wounds**.
import-bad-portrait = The portrait is left out.
refused-portrait-too-large = A portrait is at most { $limit } MB. Send a smaller picture, or a screenshot of this one.
refused-portrait-too-many-pixels = A portrait is at most { $limit } megapixels. Send a smaller picture, or a screenshot of this one.
refused-portrait-too-wide = In a file of sheets, a portrait is at most { $limit } pixels a side. Send this one with the sheet's Portrait button.
refused-portrait-format = A portrait cannot be in { $format } format. Send a PNG, JPEG, WebP or GIF: a screenshot will do.
refused-portrait-no-picture = The portrait is not a picture that I can read. Send a PNG, JPEG, WebP or GIF.
refused-portrait-damaged = The portrait's file is damaged or incomplete. Save it again, or send another.
refused-portrait-empty = The portrait's file is empty. Send a PNG, JPEG, WebP or GIF.
refused-portrait-or-removal = Either send a picture or tick the box that removes the portrait. Nothing was changed.
