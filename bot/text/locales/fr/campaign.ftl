## Commandes

command-sheet = Tes personnages
    .name = fiche
command-sheet-create = Créer un personnage, en un formulaire
    .name = créer
command-sheet-show = Afficher un de tes personnages
    .name = voir
command-sheet-list = Lister tes personnages et les héros prêts à jouer
    .name = liste
command-sheet-edit = Modifier une fiche
    .name = modifier
command-sheet-copy = Copier une fiche, sans son XP ni ses blessures
    .name = copier
command-sheet-delete = Supprimer un personnage, après confirmation
    .name = supprimer
command-sheet-export = Obtenir tes fiches dans un fichier
    .name = exporter
command-sheet-import = Lire des fiches depuis un texte collé ou un fichier
    .name = importer
command-sheet-use = Choisir ton personnage actif, celui qui rejoint les combats
    .name = activer
command-sheet-rest = Récupérer PV, PM et capacités, hors combat
    .name = repos
command-sheet-companion = Lier un compagnon à son maître, pour qu'ils rejoignent les combats ensemble
    .name = compagnon
option-sheet-show-character = Lequel ; par défaut, ton personnage actif
    .name = personnage
option-sheet-edit-character = Lequel ; par défaut, ton personnage actif
    .name = personnage
option-sheet-rest-character = Lequel ; par défaut, ton personnage actif
    .name = personnage
option-sheet-copy-character = Un des tiens, ou un héros prêt à jouer
    .name = personnage
option-sheet-use-character = Un des tiens, ou un héros prêt à jouer
    .name = personnage
option-sheet-delete-character = Le personnage à supprimer
    .name = personnage
option-sheet-export-character = Seulement celui-ci ; par défaut, tous les tiens
    .name = personnage
option-sheet-companion-character = Le compagnon : un de tes personnages
    .name = personnage
option-master = Son maître ; laisse vide pour défaire le lien
    .name = maître
option-restock = Remplacer aussi les objets consommés, comme les potions
    .name = objets
option-new_name = Le nom de la copie
    .name = nouveau_nom
option-format = Le type de fichier (JSON par défaut)
option-file = CSV, xlsx, JSON ou texte, 1 Mo au plus ; laisse vide pour coller une fiche
    .name = fichier
choice-format-json = JSON
choice-format-csv = CSV
choice-format-xlsx = Excel (xlsx)

command-bestiary = MJ : les monstres et les rencontres du serveur
    .name = bestiaire
command-bestiary-create = Créer un monstre, en un formulaire
    .name = créer
command-bestiary-show = Afficher la fiche d'un monstre
    .name = voir
command-bestiary-list = Parcourir le bestiaire
    .name = liste
command-bestiary-edit = Modifier un monstre ; un monstre de base est d'abord copié
    .name = modifier
command-bestiary-copy = Copier un monstre
    .name = copier
command-bestiary-delete = Supprimer un monstre, après confirmation
    .name = supprimer
command-bestiary-export = Obtenir le bestiaire dans un fichier
    .name = exporter
command-bestiary-import = Lire des monstres depuis un texte collé ou un fichier
    .name = importer
command-bestiary-save_encounter = Enregistrer tes combattants de ce combat comme rencontre
    .name = enregistrer_rencontre
command-bestiary-encounters = Lister les rencontres, pour en ajouter ou en supprimer une
    .name = rencontres
option-monster = Une entrée du bestiaire
    .name = monstre
option-bestiary-export-monster = Seulement celui-ci ; par défaut, tout sauf les monstres de base
    .name = monstre
option-bestiary-save_encounter-name = Un nom pour la rencontre
    .name = nom
command-init-encounter = MJ : ajouter une rencontre entière, enregistrée ou toute prête
    .name = rencontre
option-init-encounter-name = La rencontre
    .name = nom
option-init-encounter-auto = S'ils jouent tout seuls ; par défaut, comme à l'enregistrement

## Fiches et listes

sheet-hp = { $hp }/{ $most } PV
sheet-xp = { $xp } XP
sheet-active = ⭐ Ton personnage actif
sheet-master = 🐾 Accompagne { $name }
sheet-companions = 🐾 Vient avec : { $names }
sheet-fighting = ⚔️ En combat dans { $channel }. Cette fiche sera mise à jour à la fin du combat.
sheet-copied = ✅ Voici la copie.
sheet-deleted = 🗑️ Fiche supprimée : { $name }.
sheet-rested = 💤 Repos pris : PV, PM et capacités sont revenus.
sheet-rested-but-items = 💤 Repos pris : PV, PM et capacités sont revenus, mais pas les objets consommés.
confirm-sheet-delete = Supprimer définitivement { $name } ?
characters-heading = ### Tes personnages ({ $count })
bestiary-heading = ### Le bestiaire ({ $count })
built-in-note = { $about } (fiche de base)
characters-file = personnages
bestiary-file = bestiaire
sheets-exported = 📦 Fiches exportées : { $count }.
menu-sheet = Ouvrir une fiche
button-sheet-new = Nouvelle fiche
button-sheet-edit = Modifier
button-sheet-delete = Supprimer
button-activate = Activer
button-rest = Repos
button-restock = Repos et objets
button-own-copy = Modifier ma copie

## L'éditeur

form-general = Général
form-scores = Caractéristiques
form-magic = Magie
form-talents = Talents
form-progress = XP et blessures
form-cost = Coût
form-numbers1 = Autres valeurs
form-options = Cibles, options
one-sheet = Fiche
one-weapons = Arme
one-abilities = Capacité ou objet
one-martial_arts = Art martial
one-armour = Pièce d'armure
one-resistances = Résistance
one-modifiers = Modificateur
one-effect = Effet
list-weapons = Armes
list-abilities = Capacités et objets
list-martial_arts = Arts martiaux
list-armour = Armure
list-resistances = Résistances
list-modifiers = Modificateurs
list-size = Sur la fiche : { $count }
list-empty = Rien pour l'instant.
menu-lists = Armes, capacités, armure…
menu-thing = Modifier ou retirer…
button-editor-back = Retour
button-editor-done = Terminé
button-editor-add = Ajouter
button-editor-remove = Retirer
button-add-effect = Ajouter un effet
button-hand-main = Main directrice
button-hand-off = Seconde main
button-hand-stow = Ranger
button-retype = Corriger

edit-speed = VDB, en mètres par déplacement
edit-attention = Points d'attention, pour les combos
edit-sheet-mana = PM maximum
edit-magic_resistance = Résistance à la magie (%)
edit-talents = Talents
edit-kind = Type
edit-element = Élément
edit-flags = Options
edit-test = Jet (aucun : réussite automatique)
edit-mana = Coût en PM
edit-uses = Utilisations
edit-concentration = Tours de concentration
edit-targets = Nombre de cibles
edit-attack = Bonus pour toucher
edit-martial_arts-damage = Bonus aux dégâts
edit-zone = Zone (aucune : bouclier, cuir épais)
edit-resistances-name = Élément
edit-resistances-value = Résistance (%)
edit-modifiers-name = Ce qui est modifié
edit-modifiers-value = De combien
edit-turns = Durée en tours
edit-effect-damage = Dégâts par tour
edit-effect-heal = Soins par tour
edit-xp = XP
edit-hp_left = PV restants
edit-mana_left = PM restants
hint-speed = Vide : la valeur du serveur
hint-attention = Vide : la valeur du serveur
hint-xp_value = Gagnée par qui le met KO
hint-damage = 1d8+2
hint-heal = 2d4
hint-martial_arts-damage = +2
hint-attack = +10
hint-element = feu, glace, poison…
hint-resistances-name = feu, glace, poison…
hint-uses = Vide : à volonté
hint-turns = Vide : jusqu'à ce qu'on le retire
hint-ac = Le % de chances d'arrêter un coup
hint-modifiers-value = +10, -5…
flag-built_in = Intégrée : toujours prête
flag-free = Gratuite : ne coûte pas d'action
flag-melee = Corps à corps : expose à la riposte
flag-components = Demande des composantes
flag-targeting = Demande un ciblage
flag-active = Actif : à annoncer avec l'attaque
flag-skip = Fait perdre le tour
flag-hidden = Dissimule
flag-uncounterable = Rend impossible à contrer

## Import

button-paste = Coller une fiche
paste-field = Une ou plusieurs fiches
paste-hint = Nom : Aria · PV 30 · FOR 60 · DEX 50 · Arme : Épée longue 1d8
import-unsaved = Rien n'est encore enregistré.
import-nothing = Il n'y a rien à enregistrer.
import-clashes = ⚠️ Déjà là : { $names }.
button-import-save = Enregistrer
button-save-and-join = Enregistrer et rejoindre
button-import-replace = Enregistrer et remplacer
button-import-both = Garder les deux
sheets-imported = ✅ Enregistré ({ $count }) : { $names }.

## Rejoindre et terminer un combat

menu-own-character = Tes personnages
joined-as = ✅ Tu joues { $name }.
button-swap = Jouer quelqu'un d'autre
joined-as-copy = ℹ️ Déjà dans un autre combat : { $names }. Ici, tu joues une copie : l'XP, les blessures et le butin de ce combat ne seront pas conservés.
join-while-down = { $name } est encore KO, à 0 PV.
button-rest-and-join = Se reposer, puis rejoindre
button-join-down = Rejoindre KO
menu-reward = Ajuster l'XP ou donner du butin à…
edit-xp-earned = XP pour ce combat
edit-loot = Butin, un objet par ligne
hint-loot = Potion de soin x2
field-xp = XP
field-loot = Butin
share-removed = hors du combat
share-unsaved = aucune fiche à mettre à jour
told-looted = 🎁 { $name } reçoit : { $loot }.
told-kept_xp = 🎖️ { $name }, qui a quitté le combat, garde +{ $xp } XP.

## Rencontres

encounters-heading = ### Rencontres
encounter-saved = ✅ Rencontre « { $name } » enregistrée : { $about }. Ajoute-la à un combat avec `/init rencontre`.
menu-encounter = Ouvrir une rencontre
menu-own-monster = Dans ton bestiaire
menu-whole-encounter = Ou une rencontre entière
button-encounter-add = Ajouter au combat

## Refus

refused-no-character = Tu n'as pas de personnage sur ce serveur. Crées-en un avec /fiche créer, ou colles-en un avec /fiche importer.
refused-unknown-entry = « { $name } » n'est pas dans ton bestiaire. Choisis une suggestion, ou crée ce monstre avec /bestiaire créer.
refused-sheet-gone = Cette fiche a été supprimée, ou n'est pas à toi.
refused-part-gone = Cette partie de la fiche a été renommée ou retirée. Rouvre l'éditeur.
refused-sheet-name-taken = Une fiche s'appelle déjà « { $name } ». Choisis un autre nom.
refused-characters-full = On garde au plus { $limit } fiches par serveur. Tu en as { $held }, et cela en ajouterait { $new } : fais de la place avec /fiche supprimer.
refused-bestiary-full = Le bestiaire d'un serveur compte au plus { $limit } entrées. Il en a { $held }, et cela en ajouterait { $new } : fais de la place avec /bestiaire supprimer.
refused-built-in-stays = C'est un modèle de base, commun à tout le monde. Cela ne vaut que pour les tiens.
refused-built-in-while-playing = Tu joues dans le combat de quelqu'un d'autre sur ce serveur : les monstres de base te restent fermés jusqu'à sa fin. Tes propres monstres restent disponibles.
refused-built-in-for-gms = Les fiches des monstres de base sont réservées aux MJ du serveur, et à qui mène un combat ici.
refused-loot-name-too-long = « { $name } » est trop long pour un objet : { $limit } caractères au plus. Mets un objet par ligne.
refused-rest-in-fight = { $name } est en combat, et on ne se repose pas pendant un combat. Attends qu'il soit clos par /init terminer.
refused-armour-in-fight = { $name } est en combat, et on ne change pas d'armure pendant un combat. Attends qu'il soit clos par /init terminer.
refused-companion-chain = Un compagnon ne peut pas être aussi un maître. Défais d'abord un lien, avec /fiche compagnon sans maître.
refused-cannot-carry = { $name } aurait plus de { $limit } armes, ou capacités et objets. Donne moins, ou retires-en de la fiche.
refused-nothing-to-export = Tu n'as encore aucune fiche à exporter.
refused-import-gone = Cet import a déjà été enregistré ou annulé, ou il a expiré. Rien d'autre n'a changé.
refused-download-failed = Je n'ai pas pu récupérer ce fichier auprès de Discord. Renvoie-le.
refused-too-busy = J'ai trop de longs calculs en attente. Réessaie dans une minute.
refused-work-interrupted = Ce calcul a été interrompu de mon côté, et rien n'a changé. Réessaie.
refused-unknown-encounter = Il n'y a pas de rencontre « { $name } ». Au choix : { $known }.
refused-encounter-gone = Cette rencontre a été supprimée, ou n'est pas à toi.
refused-encounter-name-taken = Une rencontre s'appelle déjà « { $name } ». Choisis un autre nom, ou supprime-la dans /bestiaire rencontres.
refused-encounters-full = Un serveur garde au plus { $limit } rencontres. Supprimes-en une dans /bestiaire rencontres.
refused-empty-encounter = Tu n'as aucun combattant à toi dans ce combat. Ajoutes-en d'abord avec /init ajouter.

help-sheets-title = Fiches
help-sheets =
    Un personnage garde son XP, ses blessures, ses PM et ses objets d'un combat à l'autre.
    `/fiche créer` ou `/fiche importer` : remplir un formulaire, ou coller une fiche
    `/fiche modifier` : armes, armure, capacités, portrait et tout le reste
    `/fiche activer` : choisir celui que **Rejoindre** fait entrer, plutôt que le dernier créé ou joué
    `/fiche repos` : récupérer, entre deux combats
    `/fiche voir`, puis **Dépenser l'XP** : acheter caractéristiques, compétences et talents
    `/donner` : de l'or et des objets, à un autre personnage. `/utiliser` : une potion ou un sort, même hors combat
    `/fiche compagnon` : un familier qui suit son maître
    Les MJ gèrent leurs monstres de la même façon avec `/bestiaire`, et en ajoutent tout un groupe avec `/init rencontre`.
