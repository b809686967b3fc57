## Manœuvres, dons et reddition, pour les joueurs

option-attack-manoeuvre = À la place d'un coup : pousser, renverser, désarmer ou lutter
    .name = manœuvre
choice-manoeuvre-shove = Pousser : faire reculer la cible, ou la mettre à terre
choice-manoeuvre-trip = Renverser : la mettre à terre
choice-manoeuvre-disarm = Désarmer : lui faire lâcher son arme
choice-manoeuvre-grapple = Lutter : l'immobiliser par une prise
option-dodge-hide = Te cacher plutôt, en gagnant un couvert s'il le faut
    .name = se_cacher
option-brace-guard = Un allié à protéger : tu reçois les attaques d'arme qui le visent
    .name = protéger
option-flee-surrender = Te rendre plutôt, même hors de ton tour. Une confirmation t'est demandée
    .name = se_rendre
option-use-give_to = Le donner à cet allié ou à ce personnage au lieu de t'en servir
    .name = donner_à
option-use-count = Combien en donner, ou en consommer dans l'inventaire
    .name = nombre

menu-manoeuvres = Manœuvres…
manoeuvre-shove = 🫸 Pousser
manoeuvre-trip = 🦵 Renverser
manoeuvre-disarm = 🤺 Désarmer
manoeuvre-grapple = 🤼 Lutter
manoeuvre-guard = 🛡️ Protéger un allié
manoeuvre-hide = 🌫️ Se cacher
manoeuvre-hand_over = 🎁 Donner un objet
about-shove = Force contre Force : met la cible à terre, à −{ $penalty } sur ses jets
about-shove-on-map = Force contre Force : repousse la cible d'une case, ou la met à terre si elle bute
about-trip = Force : met la cible à terre, à −{ $penalty } sur ses jets
about-disarm = Dextérité : fait lâcher son arme à la cible
about-grapple = Force : immobilise la cible, à −{ $penalty } sur ses jets
about-guard = Tu encaisses, et reçois jusqu'à ton prochain tour les attaques d'arme qui le visent
about-hide = Agilité : les ennemis te perdent de vue
about-hand_over = Un objet ou une arme, à un allié
pick-shove = { $name } tente de pousser. Quelle cible ? Si sa fiche est secrète, son jet de Force n'est pas compté.
pick-trip = { $name } tente de renverser. Quelle cible ?
pick-disarm = { $name } tente de désarmer. Quelle cible ?
pick-grapple = { $name } tente une prise. Quelle cible ?
pick-guard = { $name } protège un allié. Lequel ? Les chances sont celles d'encaisser : la protection vaut dans tous les cas.
pick-gift = Que donne { $name } ?
pick-taker = { $name } donne { $gift }. À qui ?
menu-how-many = Combien
shove-drop = → chute en { $square }
shove-to = → recul en { $square }
shove-blocked = → à terre
caution-in-sight = ⚠️ En l'état, tu serais en pleine vue de { $names } : ta tentative de te cacher serait perdue.

menu-likely-shove = 🫸 Pousser { $target } dans le vide
menu-likely-guard = 🛡️ Protéger { $target }
menu-likely-hide = 🌫️ Se cacher
menu-likely-rearm = 🗡️ Ramasser { $weapon }
menu-likely-rearm-attack = 🗡️ Ramasser { $weapon } et attaquer { $target }
menu-likely-search = 🔎 Chercher
menu-likely-unresisted = { $odds } avant sa résistance
gist-shove = la chute met hors de combat
gist-guard = tu prends les coups dans tous les cas
gist-hide = pour une attaque sournoise

button-surrender = Se rendre
button-confirm-surrender = 🏳️ Oui, se rendre
confirm-surrender = 🏳️ { $name } se rend ? C'est quitter le combat aussitôt, et seul le MJ peut y ramener quelqu'un.
confirm-surrender-duel = 🏳️ { $name } abandonne ? Ton adversaire gagne aussitôt le duel.
surrendered = ✅ { $name } se rend.
surrendered-duel = ✅ { $name } abandonne.

## La composition

base-shove = Pousser
base-guard = Protéger un allié
base-hide = Se cacher
base-hand_over = Donner un objet
add-edge = Face au vide
part-hand_over = don
panel-item = Objet à donner
panel-count = Nombre à donner
ask-item = **Que donner ?**
ask-count = **Combien ?**

## Avant de choisir

way-aim-odds = { $chance } sur { $target }
aim-gives = 🎯 Sur cette zone, le coup inflige aussi : { $effect }.
waiting-locked = 🔒 à débloquer
waiting-cooldown = ⏳ disponible dans { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    }
waiting-recharge = 🔄 en recharge ({ $chance }{ "\u00A0" }% par tour)
note-taunted = 😤 Provocation ({ $names }) : −{ $penalty } pour attaquer quelqu'un d'autre
note-guarding = 🛡️ Protège { $names }
note-guarded = 🛡️ Sous protection ({ $names })
note-hidden = 🌫️ Échappe encore à { $names }
note-unaware = ❔ N'a pas repéré { $names }
note-low-pool = ⚡ Réserve trop basse pour attaquer ({ $weapon } : { $cost } points). Tu peux { $instead } ; une réserve vide est relancée.
cost-advice-instead = Détail : { $items }. Avec ce qui reste, tu peux { $instead } ; une réserve vide est relancée.
instead-attack = attaquer ({ $names })
instead-use = utiliser ({ $names })
instead-manoeuvre = tenter une manœuvre
instead-counter = contrer
instead-move = te déplacer
instead-wait = passer
instead-or = { $others } ou { $last }

## Refus

refused-manoeuvre-is-no-blow = Une manœuvre se fait sans arme, visée, art martial ni modificateur. Retire-les, ou retire la manœuvre.
refused-hide-with-skill = Une compétence accompagne une esquive, pas le fait de se cacher. Choisis l'un ou l'autre.
refused-give-or-use = Soit tu t'en sers sur une cible, soit tu le donnes à un allié. Retire l'un des deux.
refused-count-needs-taker = Le nombre sert à donner : indique l'allié dans `donner_à`.
refused-nothing-to-hand-over = { $name } n'a rien qu'un allié puisse recevoir.
