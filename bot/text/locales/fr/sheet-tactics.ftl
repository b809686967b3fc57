## Sauvegardes, attentes, vulnérabilités, compétences et boucliers sur la fiche

talent-resolute = Résolu
modifier-counter = contres
element-water = eau
element-earth = terre
element-air = air
element-light = lumière
element-dark = ténèbres
element-holy = sacré
save-of-strength = { test-of-strength }
save-of-dexterity = { test-of-dexterity }
save-of-agility = { test-of-agility }
save-of-constitution = { test-of-constitution }
save-of-intelligence = { test-of-intelligence }
save-of-magic = { test-of-magic }
card-save-half = { $save } pour moitié
card-save-none = { $save } pour résister
card-cooldown = attente { $value } (tous les { $period } tours)
card-recharge = recharge { $value } %
card-locked = 🔒 verrouillé
card-recharging = ⏳ en recharge
card-ready-in = ⏳ disponible dans { $value } { $value ->
        [one] tour
       *[other] tours
    }
card-taunt = provocation
card-shield = aide à contrer
card-shield-unused = ne compte pas : les deux mains sont prises
card-weaknesses = Vulnérable : { $to }
card-skill = { $name } { $value } %

## Dans l'éditeur

form-limits = Sauvegarde, recharge
edit-save = Jet de sauvegarde de chaque cible
save-none = Pas de sauvegarde
edit-cooldown = Attente : tours sans pouvoir s'en resservir
hint-cooldown = 2, ou : tous les 3 tours
edit-recharge = Recharge : sa chance, à chaque tour
hint-recharge = 25 %, ou sur un d6 : 5-6
flag-locked = Verrouillée : un déclencheur ou le MJ la débloque
flag-taunt = Provocation : malus pour attaquer les autres
flag-shield = Bouclier : aide à contrer, prend une main
list-weaknesses = Vulnérabilités
one-weaknesses = Vulnérabilité
edit-weaknesses-name = Élément qui fait plus de dégâts
hint-weaknesses-name = feu, glace, poison…
list-skills = Compétences
one-skills = Compétence
edit-skills-name = Nom
hint-skills-name = Discrétion, Crochetage…
edit-skills-value = Chance de réussite (%)
hint-skills-value = 65
unlock-renamed = ⚡ { $count ->
        [one] Le déclencheur qui débloquait { $old } débloque
       *[other] Les déclencheurs qui débloquaient { $old } débloquent
    } désormais { $new }.
unlock-removed = ⚡ La capacité { $name } est retirée : plus aucun déclencheur ne la débloque.{ $emptied ->
        [0] { "" }
        [one] { " " }Un déclencheur ne faisait rien d'autre : il est retiré aussi.
       *[other] { " " }{ $emptied } déclencheurs ne faisaient rien d'autre : ils sont retirés aussi.
    }
refused-not-a-cooldown = « { $text } » n'est pas un nombre de tours. Écris par exemple « 2 » ou « tous les 3 tours ».
refused-not-a-recharge = « { $text } » n'est pas une chance de recharge. Écris un pourcentage, comme « 25 % », ou les plus hautes faces d'un d6, comme « 5-6 ».
refused-one-element = « { $text } » nomme plusieurs éléments. Ajoute-les un par un.

## Dans un import

import-no-element = Seulement gardé en note : « { $text } ». Une vulnérabilité est un élément, sans rien d'autre : « Vulnérable au feu », ou « Vulnérable à l'élément argent » pour un élément à toi.
import-maybe-skill = Seulement gardé en note : « { $text } ». Si c'est une compétence, écris « Compétences : » devant.
import-guessed-save = { $name } : « { $text } » évite tous les dégâts. Sinon, ajoute « pour moitié » ; pour confirmer, « annule ».
import-unclear-wait = { $name } : « { $text } » n'est pas compris. Écris par exemple « recharge 5-6 », « recharge 25 % » ou « tous les 3 tours ».
import-recharge-percent = Une recharge de { $value } compte pour { $value } %. Pour les faces d'un d6, écris-les en texte : "5-6".
refused-import-yes-or-no = « { $text } » n'est ni oui ni non.
import-trigger-noted = Ce déclencheur est seulement gardé en note : « { $text } ».
refused-import-too-many-summons = Un déclencheur garde une copie de chaque fiche qu'il invoque, et ces copies sont trop lourdes. Invoque moins de fiches, ou importes-en moins à la fois.
refused-export-cell-too-long = Un déclencheur de { $name } est trop long pour une cellule de classeur. Exporte plutôt en JSON.
