## `/groupe repos`

command-party-rest = MJ : le groupe se repose, et récupère PV, PM et capacités
    .name = repos
rest-proposed = 💤 Repos
rest-proposed-restock = 💤 Repos, avec remplacement des objets
rest-done = 💤 { $names } { $count ->
        [one] se repose.
       *[other] se reposent.
    }
rest-recovered = PV, PM et capacités sont revenus.
rest-restocked = PV, PM, capacités et objets consommés sont revenus.
rest-not-items = Le repos ne rend pas les objets consommés.
rest-fighting = ⚔️ { $names } { $count ->
        [one] ne peut
       *[other] ne peuvent
    } pas se reposer : combat en cours dans { $channel }.
rest-fighting-elsewhere = ⚔️ Pas de repos non plus pour { $count } de plus, dans d'autres combats.
refused-nobody-rests = On ne se repose pas pendant un combat. Mets-y fin d'abord, avec `/init terminer`.

## `/groupe récompense`

command-party-reward = MJ : donner de l'XP, de l'or ou des objets au groupe, ou reprendre de l'XP ou de l'or
    .name = récompense
option-party-reward-xp = L'XP de chacun. Un nombre négatif en reprend
option-party-reward-coins = Les pièces d'or de chacun. Un nombre négatif en reprend
    .name = or
option-party-reward-items = Pour chacun, par exemple : 2 potions de soin, corde, Hache 1d8, Casque (CA 10, tête)
    .name = objets
option-party-reward-split = Tout partager à parts égales, au lieu de le donner à chacun
    .name = partager
option-party-reward-reason = Ce que cela récompense, montré à tous
    .name = motif
field-cap = Plafond
field-reason = Motif
reward-proposed = 🎁 À chacun : { $what }
reward-proposed-split = 🎁 À partager : { $what }
reward-given = 🎁 { $names } { $count ->
        [one] reçoit :
       *[other] reçoivent, par personne :
    }
reward-taken = 📉 { $names } { $count ->
        [one] perd jusqu'à :
       *[other] perdent, par personne, jusqu'à :
    }
reward-split = Partagé en { $count } : { $what }.
reward-left-over = Reste non distribué : { $what }.
reward-left-untaken = Reste non prélevé : { $what }.
reward-companions = Même XP pour { $count ->
        [one] le compagnon
       *[other] les compagnons
    } { $names }.
reward-fighting = { $names } { $count ->
        [one] est en combat, et pourra
       *[other] sont en combat, et pourront
    } se servir de ces objets une fois celui-ci terminé.
reward-short = { $names } { $count ->
        [one] en avait moins, et tombe
       *[other] en avaient moins, et tombent
    } à 0.
refused-reward-empty = Il n'y a rien à donner. Remplis `xp`, `or` ou `objets`.
refused-reward-too-small = Partagé en { $count }, cela ne donne rien à personne. Donne plus, nomme moins de personnages, ou enlève `partager`.
refused-reward-too-many-items = Une récompense compte { $limit } objets différents au plus.
refused-reward-takes-no-items = Une récompense ne reprend que de l'XP et de l'or, avec `xp` ou `or` en négatif. Pour un objet, utilise `/mj prendre`.

## Dépenser son XP

button-spend = Dépenser l'XP
button-back-to-sheet = Retour à la fiche
button-spend-buy = Acheter pour { $xp } XP
button-spend-ask = Demander au MJ, pour { $xp } XP
spend-title = { $name } : { $xp } XP à dépenser
spend-nothing = Sur ce serveur, l'XP n'achète rien.
spend-price-point = { $xp } XP le point
spend-price-new_skill = { $xp } XP
spend-price-talent = { $xp } XP le talent
spend-capped = 🏁 Au plafond : { $names }
spend-capped-at = { $name } ({ $cap })
spend-pick = Améliorer ou apprendre…
spend-pick-skill = Améliorer une compétence…
spend-option = { $xp } XP le point · de { $now }, tu peux monter à { $best }
spend-option-too-dear = 🔒 { $xp } XP · il en manque { $missing }
spend-how-many = Combien de points ?
spend-steps = +{ $steps } → { $after }, pour { $xp } XP
spend-terms = { $xp } XP le point, jusqu'à { $cap }.
spend-new-talent = Nouveau talent : { $name }
spend-new-skill = Nouvelle compétence : { $name }, à { $value } %
spend-skill-hint = Discrétion, Escalade, Persuasion…
spend-talent-hyperactive = En rounds à combos, une combo peut coûter 6 au lieu de 5.
spend-talent-reflex_defence = En rounds à combos, une combo peut compter des contres en plus.
spend-talent-weapon_in_hand = En rounds à combos, dégainer ne coûte rien.
spend-talent-relentless = En rounds à combos, un contre n'annule qu'une action, jamais la suite de la combo.
spend-talent-resolute = À chaque tour, un jet de Constitution met fin à un effet qui fait perdre le tour.
spend-bought = ✅ { $change }, pour { $xp } XP.
spend-reserved = { $xp } XP de plus sont mis de côté pour des achats qui attendent un MJ.
spend-needs-approval = Un MJ valide chaque achat.
spend-fighting = Un achat compte à partir du prochain combat. L'XP de celui-ci arrive à sa fin.
refused-not-enough-xp = Cela coûte { $cost } XP, et il n'y en a que { $xp } à dépenser.
refused-upgrade-capped = Sur ce serveur, l'XP ne fait monter cela que jusqu'à { $cap }.
refused-talents-capped = Sur ce serveur, l'XP n'achète plus de talent à un personnage qui en a { $cap }.
refused-skills-full = Une fiche compte { $limit } compétences au plus.
refused-skill-known = { $name } a déjà la compétence { $skill }. Rien n'a été dépensé.
refused-skill-is-a-characteristic = { $skill } est une caractéristique. Choisis-la dans le menu pour la monter.
refused-not-for-sale = C'est déjà acheté, ou ce n'est plus en vente. Rien n'a été dépensé.
refused-purchase-outdated = C'est déjà acheté, ou la fiche a changé. Rien d'autre n'a été dépensé.
refused-price-changed = Le prix a changé depuis cet affichage. Rien n'a été dépensé.
refused-purchase-waiting = { $name } a déjà un achat de ce genre qui attend un MJ. Rien d'autre n'a été demandé.

## La table des prix

command-config-prices = Ce que l'XP achète. Un gestionnaire change un prix ou un plafond
    .name = prix
option-config-prices-entry = La ligne à changer. Seule, elle revient à sa valeur d'origine
    .name = ligne
option-config-prices-price = L'XP pour un point, une compétence ou un talent ; 0 le retire de la vente
    .name = prix
option-config-prices-cap = Le maximum achetable ; pour une nouvelle compétence, son départ ; pour les talents, leur nombre
    .name = plafond
price-characteristics = Caractéristiques
price-strength = { field-strength }
price-dexterity = { field-dexterity }
price-agility = { field-agility }
price-constitution = { field-constitution }
price-intelligence = { field-intelligence }
price-magic = { field-magic }
price-hp = Points de vie
price-mana = PM
price-magic_resistance = Résistance à la magie
price-speed = VDB
price-attention = Attention
price-skill = Compétences
price-new_skill = Nouvelle compétence
price-talent = Talents
price-number = { $value }
price-off = pas en vente
price-terms-point = { $xp } XP le point, jusqu'à { $cap }
price-terms-speed = { $xp } XP le mètre, jusqu'à { $cap }
price-terms-new_skill = { $xp } XP, et elle commence à { $cap } %
price-terms-talent = { $xp } XP chacun, { $cap } au plus
prices-changed = ✅ La table des prix est modifiée. Ce qui est déjà acheté reste acquis.
prices-unchanged = La table des prix était déjà ainsi.
prices-how = Un gestionnaire en change un avec /config prix.
config-prices = Prix en XP modifiés :
config-prices-default = Prix en XP : tous à leur valeur d'origine.
button-reset-prices = Les prix en XP
refused-cap-too-high = Une fiche ne peut pas dépasser { $limit } pour cela : le plafond non plus.
refused-price-of-what = Précise de quoi il s'agit, avec `ligne`.

rule-progress-title = Dépenser son XP
    .also = prix, acheter, niveau, progression, progresser, dépenser
rule-progress =
    Appuie sur **Dépenser l'XP** sous la fiche de ton personnage, avec `/fiche voir`.
    { $prices }
