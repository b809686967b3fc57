## Commands

command-sheet = Your characters
command-sheet-create = Make a character, with one form
command-sheet-show = Show one of your characters
command-sheet-list = List your characters and the ready-made heroes
command-sheet-edit = Change anything on a sheet
command-sheet-copy = Copy a sheet, without its XP or wounds
command-sheet-delete = Delete a character, after a confirmation
command-sheet-export = Get your sheets as a file
command-sheet-import = Read sheets from a pasted stat block or a file
command-sheet-use = Choose your active character, the one that joins fights
command-sheet-rest = Restore hit points, mana and abilities, outside a fight
command-sheet-companion = Tie a companion to its master, so that they join fights together
option-sheet-show-character = Which one; by default your active character
option-sheet-edit-character = Which one; by default your active character
option-sheet-rest-character = Which one; by default your active character
option-sheet-copy-character = One of yours, or a ready-made hero
option-sheet-use-character = One of yours, or a ready-made hero
option-sheet-delete-character = The character to delete
option-sheet-export-character = Only this one; by default all of yours
option-sheet-companion-character = The companion: one of your characters
option-master = Its master; leave it out to untie the companion
option-restock = Also replace used-up items, such as potions
option-new_name = The copy's name
option-format = The kind of file (JSON by default)
option-file = CSV, xlsx, JSON or text, up to 1 MB; leave it out to paste a stat block
choice-format-json = JSON
choice-format-csv = CSV
choice-format-xlsx = Excel (xlsx)

command-bestiary = GM: this server's monsters and encounters
command-bestiary-create = Make a monster, with one form
command-bestiary-show = Show a monster's sheet
command-bestiary-list = List the bestiary
command-bestiary-edit = Change a monster; a built-in one is copied first
command-bestiary-copy = Copy a monster
command-bestiary-delete = Delete a monster, after a confirmation
command-bestiary-export = Get the bestiary as a file
command-bestiary-import = Read monsters from pasted stat blocks or a file
command-bestiary-save_encounter = Save your fighters in this fight as an encounter
command-bestiary-encounters = List encounters, to add or delete one
option-monster = A bestiary entry
option-bestiary-export-monster = Only this one; by default every entry but the built-in ones
option-bestiary-save_encounter-name = A name for the encounter
command-init-encounter = GM: add a whole encounter, saved or ready-made
option-init-encounter-name = The encounter
option-init-encounter-auto = Whether they play themselves; by default, as saved

## Cards and lists

sheet-hp = { $hp }/{ $most } HP
sheet-xp = { $xp } XP
sheet-active = ⭐ Your active character
sheet-master = 🐾 Follows { $name }
sheet-companions = 🐾 Joins with: { $names }
sheet-fighting = ⚔️ Fighting in { $channel }. This sheet is brought up to date when that fight ends.
sheet-copied = ✅ Here is the copy.
sheet-deleted = 🗑️ Deleted: { $name }.
sheet-rested = 💤 Rested: hit points, mana and abilities are back.
sheet-rested-but-items = 💤 Rested: hit points, mana and abilities are back. Used-up items are not.
confirm-sheet-delete = Delete { $name } for good?
characters-heading = ### Your characters ({ $count })
bestiary-heading = ### The bestiary ({ $count })
built-in-note = { $about } (ready-made)
characters-file = characters
bestiary-file = bestiary
sheets-exported = 📦 Sheets exported: { $count }.
menu-sheet = Open a sheet
button-sheet-new = New sheet
button-sheet-edit = Edit
button-sheet-delete = Delete
button-activate = Make active
button-rest = Rest
button-restock = Rest and restock
button-own-copy = Edit my own copy

## The editor

form-general = General
form-scores = Characteristics
form-magic = Magic
form-talents = Talents
form-progress = XP and wounds
form-cost = Cost
form-numbers1 = Other numbers
form-options = Targets, options
one-sheet = Sheet
one-weapons = Weapon
one-abilities = Ability or item
one-martial_arts = Martial art
one-armour = Piece of armour
one-resistances = Resistance
one-modifiers = Modifier
one-effect = Effect
list-weapons = Weapons
list-abilities = Abilities and items
list-martial_arts = Martial arts
list-armour = Armour
list-resistances = Resistances
list-modifiers = Modifiers
list-size = On the sheet: { $count }
list-empty = Nothing here yet.
menu-lists = Weapons, abilities, armour…
menu-thing = Change or remove…
button-editor-back = Back
button-editor-done = Done
button-editor-add = Add
button-editor-remove = Remove
button-add-effect = Add an effect
button-hand-main = Main hand
button-hand-off = Off hand
button-hand-stow = Stow
button-retype = Correct it

edit-speed = Speed, in metres a move
edit-attention = Attention points, for combos
edit-sheet-mana = Maximum mana
edit-magic_resistance = Magic resistance (%)
edit-talents = Talents
edit-kind = Kind
edit-element = Element
edit-flags = Options
edit-test = Tested against (none: it cannot fail)
edit-mana = Mana cost
edit-uses = Uses
edit-concentration = Turns of concentration
edit-targets = Most targets
edit-attack = Bonus to hit
edit-martial_arts-damage = Bonus to damage
edit-zone = Zone (none: a shield, a hide)
edit-resistances-name = Element
edit-resistances-value = Resistance (%)
edit-modifiers-name = What it changes
edit-modifiers-value = By how much
edit-turns = Turns it lasts
edit-effect-damage = Damage each turn
edit-effect-heal = Healing each turn
edit-xp = XP
edit-hp_left = Hit points left
edit-mana_left = Mana left
hint-speed = Blank: the server's default
hint-attention = Blank: the server's default
hint-xp_value = Earned by whoever knocks it out
hint-damage = 1d8+2
hint-heal = 2d4
hint-martial_arts-damage = +2
hint-attack = +10
hint-element = fire, ice, poison…
hint-resistances-name = fire, ice, poison…
hint-uses = Blank: unlimited
hint-turns = Blank: until it is removed
hint-ac = The % chance to stop a blow
hint-modifiers-value = +10, -5…
flag-built_in = Built in: always at hand
flag-free = Free: costs no action
flag-melee = Melee: can draw a riposte
flag-components = Needs components
flag-targeting = Needs targeting
flag-active = Active: counts only when named
flag-skip = Its bearer loses each turn
flag-hidden = Hides its bearer
flag-uncounterable = Its bearer cannot be countered

## Import

button-paste = Paste a stat block
paste-field = One or several stat blocks
paste-hint = Name: Aria · HP 30 · STR 60 · DEX 50 · Weapon: Longsword 1d8
import-unsaved = Nothing is saved yet.
import-nothing = There is nothing to save.
import-clashes = ⚠️ Already there: { $names }.
button-import-save = Save
button-save-and-join = Save and join
button-import-replace = Save and replace
button-import-both = Keep both
sheets-imported = ✅ Saved ({ $count }): { $names }.

## Joining and ending a fight

menu-own-character = Your characters
joined-as = ✅ You play { $name }.
button-swap = Play someone else
joined-as-copy = ℹ️ Already in another fight: { $names }. Here you play a copy, so this fight's XP, wounds and loot will not be kept.
join-while-down = { $name } is still down, at 0 hit points.
button-rest-and-join = Rest, then join
button-join-down = Join while down
menu-reward = Adjust XP or give loot to…
edit-xp-earned = XP for this fight
edit-loot = Loot, one item a line
hint-loot = Healing potion x2
field-xp = XP
field-loot = Loot
share-removed = removed
share-unsaved = no sheet to update
told-looted = 🎁 { $name } receives: { $loot }.
told-kept_xp = 🎖️ { $name }, who left the fight, keeps +{ $xp } XP.

## Encounters

encounters-heading = ### Encounters
encounter-saved = ✅ Saved “{ $name }”: { $about }. Add it to a fight with `/init encounter`.
menu-encounter = Open an encounter
menu-own-monster = From your bestiary
menu-whole-encounter = Or a whole encounter
button-encounter-add = Add to the fight

## Refusals

refused-no-character = You have no character on this server. Make one with /sheet create, or paste one with /sheet import.
refused-unknown-entry = “{ $name }” is not in your bestiary. Pick a suggestion, or make it with /bestiary create.
refused-sheet-gone = That sheet has been deleted, or is not yours.
refused-part-gone = That part of the sheet has been renamed or removed. Open the editor again.
refused-sheet-name-taken = There is already a sheet called “{ $name }”. Choose another name.
refused-characters-full = A player keeps at most { $limit } sheets on a server. You have { $held }, and this would add { $new }: make room with /sheet delete.
refused-bestiary-full = A server's bestiary holds at most { $limit } entries. It has { $held }, and this would add { $new }: make room with /bestiary delete.
refused-built-in-stays = That one is ready-made, and the same for everyone. This works only on your own.
refused-built-in-while-playing = You play in someone else's fight on this server, so the built-in monsters stay closed to you until it ends. Your own monsters still work.
refused-built-in-for-gms = The built-in monsters' sheets are for this server's GMs, and for whoever is running a fight here.
refused-loot-name-too-long = “{ $name }” is too long for an item: { $limit } characters at most. Put one item a line.
refused-rest-in-fight = { $name } is in a fight, and nobody rests during one. Wait until /init end has closed it.
refused-armour-in-fight = { $name } is in a fight, and armour cannot change during one. Wait until /init end has closed it.
refused-companion-chain = A companion cannot be a master too. Untie one of them first, with /sheet companion and no master.
refused-cannot-carry = { $name } would have more than { $limit } weapons, or abilities and items. Give less, or remove some from the sheet.
refused-nothing-to-export = There is no sheet of yours to export yet.
refused-import-gone = That import has been saved or cancelled, or has expired. Nothing more was changed.
refused-download-failed = I could not fetch that file from Discord. Send it again.
refused-too-busy = I have too many long jobs waiting. Try again in a minute.
refused-work-interrupted = That job was cut short on my side, and nothing changed. Try again.
refused-unknown-encounter = There is no encounter “{ $name }”. Try: { $known }.
refused-encounter-gone = That encounter has been deleted, or is not yours.
refused-encounter-name-taken = There is already an encounter called “{ $name }”. Choose another name, or delete it in /bestiary encounters.
refused-encounters-full = A server keeps at most { $limit } encounters. Delete one in /bestiary encounters.
refused-empty-encounter = You have no fighter of your own in this fight. Add some with /init add first.

help-sheets-title = Sheets
help-sheets =
    A character keeps its XP, wounds, mana and items from one fight to the next.
    `/sheet create` or `/sheet import`: fill in one form, or paste a stat block
    `/sheet edit`: weapons, armour, abilities, portrait and all the rest
    `/sheet use`: choose who **Join** brings in, instead of the last made or played
    `/sheet rest`: recover, between fights
    `/sheet show`, then **Spend XP**: buy characteristics, skills and talents
    `/give`: coins and things, to another character. `/use`: a potion or a spell, even outside a fight
    `/sheet companion`: a pet that joins with its master
    GMs keep monsters the same way with `/bestiary`, and add a whole line-up with `/init encounter`.
