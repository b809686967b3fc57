## The preview of an import

import-summary = { $read ->
        [0] No sheet read
        [one] 1 sheet read
       *[other] { $read } sheets read
    }{ $bad ->
        [0] .
       *[other] , { $bad } left out.
    }
import-bad = ❌ { $text }
import-warning = ⚠️ { $text }
import-defaults = Left at the default: { $fields }.
import-notes = Kept as notes, with no effect in a fight:
button-import-multiply = Characteristics ×{ $factor }
button-import-as-written = Undo ×{ $factor }
import-worksheet = worksheet “{ $name }”
import-line = line { $line }
import-column = column { $column }
import-labelled-place = { $place } ({ $label })

## Warnings: the sheet is read all the same

import-unread = “{ $text }” was not understood, and is left out.
import-noted = “{ $text }” is kept as a note, with no effect in a fight.
import-partly-read = { $name }: “{ $text }” has no effect in a fight. The whole entry is also kept as a note.
import-rest-noted = Only “{ $counted }” counts in a fight. “{ $text }” is also kept whole as a note.
import-ready-made = “{ $name }” gives no dice or effect, so it takes those of the ready-made one. Write its own in brackets to change that.
import-inert = Nothing happens when these are used: { $names }. For one to work, add what it does, such as “heals 2d6” or “1d6 damage”.
import-one-target = { $name } reaches only one target, as “{ $text }” gives no fixed number. Write one, such as “5 targets”.
import-skill-or-armour = “{ $text }” looks like a skill's rating, and is only kept as a note. If it is armour, write “AC” before its number, as in “Shield: AC 10”.
import-no-blow = “{ $text }” is only kept as a note: it harms each turn, but strikes no blow. Write it with its weapon, as in “Dagger (1d4, poison 1d4 per turn, 3 turns)”.
import-later-form = “{ $text }” was read as a separate fighter. If it is a later form of the one above, head it “Phase 2” to keep it as notes on that sheet.
import-no-evidence = “{ $text }” is only kept as a note. If it is a weapon, write “Weapon:” before it.
import-bad-amount = “{ $text }” is only kept as a note.
import-no-kind = “{ $text }” is only kept as a note. Give it a kind: spell, magic_item, item, technique or skill.
import-guessed-kind = “{ $name }” has no known kind, and was read as “{ $kind }”.
import-notes-full = A sheet holds { $limit } notes. From “{ $text }” on, the rest is left out ({ $count } in all).
import-low-scale = The characteristics look rated from 3 to 18, but count as percentages here. If so, multiply them by { $factor }.
import-multiplied = The characteristics were multiplied by { $factor }.
import-average = “{ $text }” was read as its average, { $value }.
import-ac-percent = AC { $value } counts as { $value }%. Check it if the sheet comes from another game.
import-damage-bonus = { $name }: “{ $text }” is not added to the dice. The rules add their own bonus to every blow.
import-unknown-column = The heading “{ $text }” is unknown, so its cells are kept as notes.
import-skipped-worksheet = No sheet was found here.
import-guessed-number = “{ $text }” is unclear, and was read as { $value }.
import-guessed-weapon = “{ $name }” was read as a one-handed weapon. If it is not, add two-handed, unarmed, bite, fast missile, slow missile or magic projectile.
import-guessed-passive = “{ $name }” was read as a passive martial art. Add “active” or “passive”.
import-guessed-heal = { $name }: “{ $text }” was read as healing. Write “heals” or “damage” before it.
import-guessed-damage = { $name }: “{ $text }” was read as damage. To make it heal, write “heals { $text }”; to confirm, “{ $text } damage”.
import-guessed-element = { $name }: the element “{ $text }” was taken from the name.
import-other-element = The element “{ $text }” is kept as written, and will not meet “{ $key }” on other sheets.
import-no-damage = The weapon “{ $name }” has no damage, and is only kept as a note. Add its dice, such as 1d6.
import-no-ac = “{ $name }” has no AC, and counts for 0.
import-ac-total = The pieces of armour add up to { $sum }. AC { $total } was read as the total, and one more piece makes up the difference.
import-lasting = { $name }: its bonuses always apply, on top of the sheet's numbers.
import-empty-effect = { $name }: the effect “{ $effect }” changes no number. Add, for instance, “1d4 per turn” or “Agility -10”.
import-endless-effect = { $name }: the effect “{ $effect }” has no duration, and lasts until removed.
import-one-turn-effect = { $name }: the effect “{ $effect }” has no duration, and was given 1 turn.

## Notes in the editor

one-notes = Note
list-notes = Notes
edit-notes-name = Text (no effect in a fight)

## A bad row

refused-import-no-name = The name is missing. Give one, as in “Name: Aria”.
refused-import-no-hp = The hit points are missing. Give them, as in “HP: 30”.
refused-import-not-a-number = “{ $text }” is not a whole number.
refused-import-two-numbers = “{ $text }” could mean either number. Keep only one.
refused-import-several-numbers = “{ $text }” gives several numbers, and the rules have no hit points by location. Give the total, as in “HP: 12”.
refused-import-not-dice = “{ $text }” is not a dice expression such as 1d6 + 2.
refused-import-given-twice = Given twice, as { $first } and as { $second }. Keep one, or give each sheet its own name.
refused-import-formula = “{ $text }” is a formula with no usable result. Calculate and save it in a spreadsheet, or type the value.
refused-import-extra-cell = “{ $text }” is under no heading, so the cells may have shifted. Put quotes around a cell that holds the separator, or add a heading.
refused-import-uneven-lists = “{ $text }” does not give one value for each of the { $count } entries. Use numbered columns: Weapon 1, Damage 1…

## A file that cannot be read

refused-import-too-large = An import is at most { $limit } MB. Split the file.
refused-import-too-many-rows = An import holds at most { $limit } rows or sheets. Split the file.
refused-import-too-many-lines = An import holds at most { $limit } rows or sheets, within { $lines } lines. Delete the empty rows, or split the file.
refused-import-too-many-columns = A table has at most { $limit } columns. Delete the empty ones.
refused-import-too-many-worksheets = A workbook has at most { $limit } worksheets.
refused-import-unpacks-too-large = This workbook holds too much: at most { $limit } MB once unpacked. Save the table alone, as CSV.
refused-import-unknown-format = This kind of file cannot be read. Use text, CSV, xlsx or JSON.
refused-not-text = This file is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8.
refused-import-bad-workbook = This is not a readable xlsx workbook. Save it again as xlsx or CSV.
refused-import-bad-json = The JSON is broken at line { $line }, column { $column }.
refused-import-newer-format = This export is in format { $found }, and this release reads format { $known }. Update Escarmouche.
refused-import-unclosed-quote = A quote opened on line { $line } is never closed.
refused-import-no-sheet = No sheet was found. One needs a name and hit points: “Name: Aria” and “HP: 30”, or the columns Name and HP.
refused-import-no-name-column = The table has no column of names. Head one “Name”.
refused-import-no-hp-column = The table has no column of hit points. Head one “HP”.
