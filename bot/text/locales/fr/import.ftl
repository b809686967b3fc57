## L'aperçu d'un import

import-summary = { $read ->
        [0] Aucune fiche lue
        [one] 1 fiche lue
       *[other] { $read } fiches lues
    }{ $bad ->
        [0] .
        [one] , 1 écartée.
       *[other] , { $bad } écartées.
    }
import-bad = ❌ { $text }
import-warning = ⚠️ { $text }
import-defaults = Valeur par défaut : { $fields }.
import-notes = Gardé en notes, sans effet en combat :
button-import-multiply = Caractéristiques ×{ $factor }
button-import-as-written = Annuler le ×{ $factor }
import-worksheet = feuille « { $name } »
import-line = ligne { $line }
import-column = colonne { $column }
import-labelled-place = { $place } ({ $label })

## Avertissements : la fiche est lue quand même

import-unread = Passage incompris, laissé de côté : « { $text } ».
import-noted = Gardé en note, sans effet en combat : « { $text } ».
import-partly-read = { $name } : « { $text } » est sans effet en combat. Le texte complet est aussi gardé en note.
import-rest-noted = Seul « { $counted } » compte en combat. Le texte complet est aussi gardé en note : « { $text } ».
import-ready-made = « { $name } » n'indique ni dés ni effet, et reprend donc ceux du modèle tout prêt. Pour en changer, écris-les entre parenthèses.
import-inert = Sans effet quand on s'en sert : { $names }. Pour y remédier, ajoute par exemple « soigne 2d6 » ou « 1d6 dégâts ».
import-one-target = { $name } n'atteint qu'une seule cible, car « { $text } » ne donne pas de nombre fixe. Écris-en un, par exemple « 5 cibles ».
import-skill-or-armour = « { $text } » ressemble à un score de compétence, et reste une simple note. Si c'est une armure, écris « CA » devant le nombre, comme dans « Bouclier : CA 10 ».
import-no-blow = « { $text } » blesse à chaque tour sans porter de coup, et reste une simple note. Écris cet effet avec son arme, comme dans « Dague (1d4, poison 1d4 par tour, 3 tours) ».
import-later-form = « { $text } » compte comme un combattant à part. Si c'est une autre forme du précédent, intitule ce passage « Phase 2 » : il sera gardé en notes sur sa fiche.
import-no-evidence = Seulement gardé en note : « { $text } ». Si c'est une arme, écris « Arme : » devant.
import-bad-amount = Seulement gardé en note : « { $text } ».
import-no-kind = Seulement gardé en note : « { $text } ». Précise son type (kind) : spell, magic_item, item, technique ou skill.
import-guessed-kind = « { $name } » n'a pas de type connu. Type retenu : « { $kind } ».
import-notes-full = Une fiche compte au plus { $limit } notes. À partir de « { $text } », le reste est laissé de côté ({ $count } en tout).
import-low-scale = Les caractéristiques semblent notées de 3 à 18, alors qu'ici ce sont des pourcentages. Si c'est le cas, multiplie-les par { $factor }.
import-multiplied = Les caractéristiques ont été multipliées par { $factor }.
import-average = « { $text } » compte pour sa moyenne : { $value }.
import-ac-percent = La CA { $value } compte pour { $value } %. Vérifie-la si la fiche vient d'un autre jeu.
import-damage-bonus = { $name } : « { $text } » ne s'ajoute pas aux dés. Les règles ajoutent leur propre bonus à chaque coup.
import-unknown-column = L'en-tête « { $text } » est inconnu : ses cellules sont gardées en notes.
import-skipped-worksheet = Aucune fiche ici.
import-guessed-number = « { $text } » est ambigu. Valeur retenue : { $value }.
import-guessed-weapon = « { $name } » compte comme une arme à une main. Sinon, précise : deux mains, mains nues, morsure, tir rapide, tir lent ou projectile magique.
import-guessed-passive = « { $name } » compte comme un art martial passif. Précise « actif » ou « passif ».
import-guessed-heal = { $name } : « { $text } » compte comme un soin. Écris « soigne » ou « dégâts » devant.
import-guessed-damage = { $name } : « { $text } » compte comme des dégâts. Pour un soin, écris « soigne { $text } » ; pour confirmer, « { $text } dégâts ».
import-guessed-element = { $name } : l'élément « { $text } » est déduit du nom.
import-other-element = L'élément « { $text } » reste tel quel : il ne correspondra pas à « { $key } » sur les autres fiches.
import-no-damage = L'arme « { $name } » n'a pas de dégâts : elle est seulement gardée en note. Ajoute ses dés, par exemple 1d6.
import-no-ac = « { $name } » n'a pas de CA et compte pour 0.
import-ac-total = Les pièces d'armure totalisent { $sum }. La CA { $total } compte comme le total : une pièce de plus fait la différence.
import-lasting = { $name } : ses bonus s'ajoutent en permanence aux valeurs de la fiche.
import-empty-effect = { $name } : l'effet « { $effect } » ne change aucune valeur. Ajoute par exemple « 1d4 par tour » ou « Agilité -10 ».
import-endless-effect = { $name } : l'effet « { $effect } » n'a pas de durée ; il reste jusqu'à ce qu'on le retire.
import-one-turn-effect = { $name } : l'effet « { $effect } » n'a pas de durée ; il durera 1 tour.

## Les notes dans l'éditeur

one-notes = Note
list-notes = Notes
edit-notes-name = Texte (sans effet en combat)

## Une ligne écartée

refused-import-no-name = Il manque le nom. Indique-le, par exemple « Nom : Aria ».
refused-import-no-hp = Il manque les points de vie. Indique-les, par exemple « PV : 30 ».
refused-import-not-a-number = « { $text } » n'est pas un nombre entier.
refused-import-two-numbers = « { $text } » peut désigner l'un ou l'autre nombre. N'en garde qu'un.
refused-import-several-numbers = « { $text } » donne plusieurs nombres, et les règles n'ont pas de points de vie par localisation. Indique le total, par exemple « PV : 12 ».
refused-import-not-dice = « { $text } » n'est pas une formule de dés comme 1d6 + 2.
refused-import-given-twice = Deux valeurs : { $first } et { $second }. N'en garde qu'une, ou donne son nom à chaque fiche.
refused-import-formula = « { $text } » est une formule sans résultat utilisable. Calcule-la et enregistre dans un tableur, ou saisis la valeur.
refused-import-extra-cell = « { $text } » n'est sous aucun en-tête : les cellules sont peut-être décalées. Mets entre guillemets celle qui contient le séparateur, ou ajoute un en-tête.
refused-import-uneven-lists = « { $text } » ne donne pas une valeur pour chacune des { $count } entrées. Numérote les colonnes : Arme 1, Dégâts 1…

## Un fichier illisible

refused-import-too-large = Un import pèse au plus { $limit } Mo. Découpe le fichier.
refused-import-too-many-rows = Un import compte au plus { $limit } lignes ou fiches. Découpe le fichier.
refused-import-too-many-lines = Un import compte au plus { $limit } fiches, sur { $lines } lignes. Supprime les lignes vides, ou découpe le fichier.
refused-import-too-many-columns = Un tableau compte au plus { $limit } colonnes. Supprime celles qui sont vides.
refused-import-too-many-worksheets = Un classeur compte au plus { $limit } feuilles.
refused-import-unpacks-too-large = Ce classeur est trop chargé : au plus { $limit } Mo une fois décompressé. Enregistre le tableau seul, en CSV.
refused-import-unknown-format = Ce type de fichier n'est pas lisible. Envoie du texte, du CSV, du xlsx ou du JSON.
refused-not-text = Ce fichier n'est pas du texte en UTF-8, UTF-16, UTF-32 ou Windows-1252. Enregistre-le en UTF-8.
refused-import-bad-workbook = Ce n'est pas un classeur xlsx lisible. Enregistre-le à nouveau en xlsx ou en CSV.
refused-import-bad-json = Le JSON est mal formé ligne { $line }, colonne { $column }.
refused-import-newer-format = Cet export est au format { $found }, et cette version lit le format { $known }. Mets Escarmouche à jour.
refused-import-unclosed-quote = Un guillemet ouvert ligne { $line } n'est jamais refermé.
refused-import-no-sheet = Aucune fiche trouvée. Il faut un nom et des points de vie : « Nom : Aria » et « PV : 30 », ou les colonnes Nom et PV.
refused-import-no-name-column = Le tableau n'a pas de colonne de noms. Intitules-en une « Nom ».
refused-import-no-hp-column = Le tableau n'a pas de colonne de points de vie. Intitules-en une « PV ».
