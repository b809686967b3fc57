card-is-shield = shield
card-no-shield = not a shield
coins-item = Gold

list-inventory = Inventory
one-inventory = Something carried
edit-inventory-name = Name
hint-inventory-name = Rope, torch… A potion goes among the abilities.
edit-inventory-value = How many
hint-inventory-value = 1
form-purse = Purse
import-only-carried = { $name } goes to the inventory, where it does nothing. For it to work, add what it does, such as “1d8”, “AC 10” or “heals 2d6”.

named-coins = 💰 They reach the purse when the fight ends.
named-armour = 🛡️ Nobody changes armour in a fight: { $name } is carried, and counts once it ends.
loot-spares = { $count ->
        [one] a spare goes
       *[other] { $count } spares go
    } to the inventory
loot-armour-worn = 🛡️ { $name }: worn.
loot-armour-swapped = 🛡️ { $name }: worn, and { $worn } goes to the inventory.
loot-armour-packed = 📦 { $name }: to the inventory, as { $worn } protects at least as well.

button-share-out = Share out…
form-share-out = Share out loot and XP
about-share-loot = Gold is split and things are dealt in turn. Start a line with “Name:” to choose who gets it.
hint-share-loot =
    120 gold, 3 potions, rope
    { $name }: Longsword (1d8)
edit-share-xp = XP to split
about-share-xp = On top of what the fight gives.
edit-share-among = Among
shared-out = ✅ Shared out. Nothing is given until you end the fight.
shared-left-over = Left over, and given to nobody: { $what }.

refused-nothing-to-share = There is nothing to share out. Write some loot or some XP.
refused-nobody-to-share = Choose at least one fighter to share among.
refused-no-such-sharer = “{ $name }” is none of the players' fighters: { $known }. Before a colon, write one of those names.
refused-rewards-changed = The rewards have changed since that form was opened, so nothing was added. Check them with /init end.
refused-armour-as-loot = Nobody changes armour in a fight. Give { $name } as loot, with /init end.
refused-coins-go-in-purse = Gold goes in the purse: use the sheet's { $button } button.
refused-not-that-much = { $left ->
        [0] { $name } has no gold.
       *[other] { $name } has only { $left } gold.
    }
refused-xp-is-no-thing = XP is not an item. A GM awards it with the `xp` option of `/party reward`, or in the XP box when ending a fight.
refused-odd-coins = “{ $typed }” is not an amount that I can count. Write a whole number and its unit, and nothing else: `150 gold`.
refused-purse-full = { $name } cannot hold more than { $limit } gold.
refused-inventory-full = { $name } would carry more than { $limit } different things. Give less, or remove some from the inventory.
refused-too-many-of = { $name } cannot hold more than { $limit } × { $item }.
