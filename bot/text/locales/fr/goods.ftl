card-is-shield = bouclier
card-no-shield = pas un bouclier
coins-item = Pièces d'or

list-inventory = Inventaire
one-inventory = Objet transporté
edit-inventory-name = Nom
hint-inventory-name = Corde, torche… Une potion va dans les capacités.
edit-inventory-value = Quantité
hint-inventory-value = 1
form-purse = Bourse
import-only-carried = { $name } va dans l'inventaire, sans effet en combat. Pour y remédier, ajoute par exemple « 1d8 », « CA 10 » ou « soigne 2d6 ».

named-coins = 💰 Elles iront dans la bourse à la fin du combat.
named-armour = 🛡️ On ne change pas d'armure en combat : { $name } reste dans le sac, et comptera à la fin.
loot-spares = { $count ->
        [one] un exemplaire de rechange va
       *[other] { $count } exemplaires de rechange vont
    } dans l'inventaire
loot-armour-worn = 🛡️ Portera { $name }.
loot-armour-swapped = 🛡️ Portera { $name }, et { $worn } va dans l'inventaire.
loot-armour-packed = 📦 { $name } va dans l'inventaire : { $worn } protège au moins autant.

button-share-out = Partager…
form-share-out = Partager le butin et l'XP
about-share-loot = L'or est divisé, les objets distribués tour à tour. « Nom : » en début de ligne choisit pour qui.
hint-share-loot =
    120 po, 3 potions, corde
    { $name } : Épée longue (1d8)
edit-share-xp = XP à diviser
about-share-xp = En plus de ce que rapporte le combat.
edit-share-among = Entre
shared-out = ✅ Partage fait. Rien n'est donné tant que tu n'as pas terminé le combat.
shared-left-over = Reste non distribué : { $what }.

refused-nothing-to-share = Il n'y a rien à partager. Écris du butin ou de l'XP.
refused-nobody-to-share = Choisis au moins un combattant pour le partage.
refused-no-such-sharer = « { $name } » n'est pas un combattant des joueurs : { $known }. Avant un deux-points, écris l'un de ces noms.
refused-rewards-changed = Les récompenses ont changé depuis l'ouverture de ce formulaire : rien n'a été ajouté. Vérifie-les avec /init terminer.
refused-armour-as-loot = On ne change pas d'armure en combat. Donne { $name } en butin, avec /init terminer.
refused-coins-go-in-purse = L'or va dans la bourse : utilise le bouton { $button } de la fiche.
refused-not-that-much = { $left ->
        [0] { $name } n'a pas d'or.
       *[other] { $name } n'a que { $left } po.
    }
refused-xp-is-no-thing = L'XP n'est pas un objet. Un MJ en donne avec l'option `xp` de `/groupe récompense`, ou dans la case XP en fin de combat.
refused-odd-coins = Je ne sais pas compter « { $typed } ». Écris un nombre entier et son unité, sans rien d'autre : `150 po`.
refused-purse-full = { $name } ne peut pas avoir plus de { $limit } po.
refused-inventory-full = { $name } porterait plus de { $limit } objets différents. Donne moins, ou retires-en de l'inventaire.
refused-too-many-of = { $name } ne peut pas avoir plus de { $limit } × { $item }.
