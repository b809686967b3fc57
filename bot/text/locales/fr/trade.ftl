## Donner

command-give = Donner de l'or ou des objets à un autre personnage, en combat ou non
    .name = donner
option-give-item = Une chose ou plusieurs : 2 potions, 10 po
    .name = objet
option-give-to = Un personnage, ou la @mention d'un joueur
    .name = à
option-give-count = Combien, pour un seul objet (par défaut, 1)
    .name = nombre
option-give-as = Lequel de tes personnages donne (par défaut, le personnage actif)
    .name = avec
option-use-as = Lequel de tes personnages agit (par défaut, celui dont c'est le tour, ou le personnage actif)
    .name = avec
option-gm-give-fighter = À qui ; hors combat, des personnages, des @joueurs ou tout le monde
    .name = combattant
option-gm-take-fighter = À qui ; hors combat, des personnages ou des @joueurs
    .name = combattant

typed-coins = po
suggest-purse = dans la bourse : { $coins }

trade-gave = 🎁 { $name } donne { $goods } à { $to }
trade-received = 🎁 { $names } { $count ->
        [one] reçoit
       *[other] reçoivent chacun
    } : { $goods }
trade-lost = 🎒 Le MJ retire { $goods } à { $names }{ $count ->
        [one] {""}
       *[other] {" "}(chacun)
    }
trade-plain = Dans l'inventaire, sans effet dans les règles : { $items }
trade-no-undo = ✅ C'est fait, sur la fiche, hors de portée de `/mj annuler`. Un MJ du serveur peut y revenir depuis `/groupe historique`.
trade-note-unwielded = { $name } n'a plus { $item } en main.
trade-note-locked = L'objet { $item } reste verrouillé, jusqu'à ce qu'un déclencheur ou le MJ le débloque.
trade-note-renamed = Chez { $name }, { $item } s'appelle { $detail }.
trade-note-spare = { $name } garde { $item } en rechange.
trade-note-worn = { $name } porte désormais cette armure : { $item }.
trade-note-packed = { $name } garde son armure, et range celle-ci : { $item }.
trade-note-later = ⏳ { $name } se bat dans <#{ $detail }>. Utilisable après ce combat : { $item }.
trade-note-soon = { $name } aura { $item } dès le début du combat dans <#{ $detail }>.

refused-not-your-character = « { $name } » n'est pas un de tes personnages. Les tiens : { $own }.
refused-give-to-self = { $name } ne peut pas à la fois donner et recevoir. Indique quelqu'un d'autre, ou choisis un autre de tes personnages dans `avec`.
refused-nothing-to-give = Indique quelque chose : `2 potions`, `10 po`.
refused-used-up = { $name } a épuisé { $item } : il n'y a plus rien à céder.
refused-number-of-what = { $count } quoi ? Pour de l'or, écris `{ $count } po`.
refused-how-much = Combien ? Écris-le avec son nombre : `10 po`.
refused-count-twice = `nombre` vaut pour un seul objet, écrit sans nombre. Sinon, mets chaque nombre devant son objet : `2 potions, 10 po`.
refused-hand-over-alone = En combat, donner { $item } coûte une action. Ne donne que cela ; l'or et l'inventaire se donnent gratuitement, avec un autre `/donner`.
refused-namesake-in-fight = { $name } a déjà { $item }, avec d'autres valeurs, et un combat ne sait pas les distinguer. Sers-t'en toi-même, ou donne l'objet après le combat.
refused-gear-in-fight = { $name } se bat dans <#{ $channel }> : { $item } ne peut passer qu'à un allié de ce combat, avec `/donner` là-bas. L'or et l'inventaire se donnent à n'importe qui.
refused-taking-in-fight = { $name } se bat dans <#{ $channel }>. Retire-lui { $item } là-bas avec `/mj prendre`, ou après ce combat.
refused-worn-in-fight = { $name } se bat dans <#{ $channel }>, et on ne change pas d'armure pendant un combat. { $item } pourra changer de mains après le combat.
refused-changed-in-lobby = Le MJ a modifié { $item } chez { $name }, pour le combat dans <#{ $channel }>. Cela pourra changer de mains là-bas, une fois le combat commencé.
refused-no-baggage = { $name } n'est pas un personnage enregistré, et n'a ni bourse ni inventaire.
refused-baggage-not-yours = Seul son joueur puise dans la bourse ou l'inventaire d'un personnage, et { $name } n'est pas le tien. Un MJ a `/mj donner` et `/mj prendre`.
refused-gift-name-too-long = « { $name } » est trop long pour un nom : { $limit } caractères au plus, parenthèses comprises.
refused-coins-apart = En combat, l'or va dans la bourse et les objets au combattant. Donne ou retire l'or à part.

## Utiliser

use-left = { $item } : { $count ->
        [0] il n'en reste plus
       *[other] il en reste { $count }
    }
use-effect-fades = l'effet ne dure que le temps de la scène
use-plain = 🎒 { $name } utilise { $item }{ $count ->
        [0] {""}
       *[other] {" "}sur { $targets }
    }
use-spent = 🪙 { $name } dépense { $item }
use-gone = Retiré de l'inventaire
use-kept = Reste dans l'inventaire
use-up-ask = { $name } a : { $item }. Faut-il en retirer un exemplaire de l'inventaire ?
button-use-keep = Utiliser et garder
button-use-up = En consommer un
use-improvised = utilise { $item }{ $count ->
        [0] {""}
       *[other] {" "}sur { $targets }
    }
use-improvise = { $item } n'a pas d'effet dans les règles. Tu peux consacrer ton tour à « { $text } » : le MJ tranchera. L'objet reste dans l'inventaire.
use-improvise-duel = { $item } n'a pas d'effet dans les règles. Tu peux consacrer ton tour à « { $text } » : cela ne change que le récit.

refused-hostile-outside-fight = { $name } vise des ennemis : il faut un combat. Rejoins-en un avec `/init rejoindre`, ou défie quelqu'un avec `/duel`.
refused-user-down = { $name } est KO, et ne peut rien utiliser avant des soins ou du repos.
refused-nothing-to-heal = { $names } { $names_count ->
        [one] est indemne
       *[other] sont indemnes
    } : inutile d'utiliser « { $ability } ». Rien n'est dépensé. Pour soigner quelqu'un d'autre, indique-le dans `cible`.
refused-busy-fighting = { $name } se bat dans <#{ $channel }>. Tant que ce combat n'est pas clos, ses objets et ses soins ne se jouent que là-bas.
refused-busy-in-lobby = { $name } a rejoint le combat dans <#{ $channel }>, qui n'a pas commencé. Ses objets et ses soins se joueront là-bas dès le début, ou ici après l'avoir quitté.
refused-skill-is-rolled = { $skill } est une compétence : fais un jet avec `/jet`.
refused-used-singly = { $name } ne s'utilise qu'une fois par commande. Retire le nombre.
refused-coins-are-given = Pour remettre de l'or à un personnage, utilise `/donner`. Pour le dépenser, retire `cible`.
refused-options-need-a-fight = Le déplacement, le point visé et la cible de repli servent à l'action d'un combattant. Retire ces options.
