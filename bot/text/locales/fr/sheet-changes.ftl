## Un champ d'un personnage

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
fact-hp = PV maximum
fact-speed = VDB (m)
fact-attention = Attention
fact-inventory = Inventaire
fact-wielding = En main
fact-master_id = Maître
fact-hero = Héros prêt à jouer

## Avant et après

change-new = 🆕 Nouveau personnage
change-deleted = 🗑️ Personnage supprimé
change-portrait = Nouveau portrait
change-no-portrait = Portrait retiré
change-unseen = Rien de visible sur la fiche
change-resistance = résistance { $to }
change-percent = { $value } %

## Un changement impossible à faire, ou à annuler

refused-changed-since = { $name } a changé depuis, sur le même point : { $fact }. Rien n'a été modifié.
refused-deleted-since = La fiche de { $name } a été supprimée depuis. Un MJ peut la rétablir avec `/groupe historique`.
refused-exists-already = La fiche de { $name } est déjà rétablie.
refused-name-taken-since = Ce joueur a maintenant un autre personnage nommé { $name }. Renomme d'abord celui-là.
refused-no-room-for-character = Ce joueur aurait plus de { $limit } fiches sur ce serveur. Il faut d'abord en supprimer une.
refused-master-gone = La fiche du maître de { $name } a été supprimée depuis.
refused-held-by-fight = { $name } est en combat dans { $channel }, et ce combat tient son propre compte des PV, des PM et de l'équipement. Réessaie quand `/init terminer` l'aura clos.
refused-one-sided-transfer = L'autre côté de cet échange n'est pas dans l'historique : l'annuler pourrait créer ou détruire des objets. Passe par `/donner` ou `/groupe modifier`.
