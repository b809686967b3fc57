## Tactiques toutes faites

tactic-balanced = Équilibre
tactic-aggressive = Agressivité
tactic-cautious = Prudence
tactic-support = Soutien
tactic-coward = Lâcheté

## Un ordre en une ligne. Ces mots sont relus : voir `[orders]` dans `bot/parsing/vocabulary`.

orders-if = si { $conditions } : { $deed }
orders-every = tous les { $rounds } rounds à partir du round { $first }
orders-every-if = { $every }, { $order }
orders-every-do = { $every } : { $order }
orders-or = ou
orders-i-have = j'ai { $level }
orders-has = { $who } a { $level }
orders-hurt = { $who } a perdu des PV
orders-unhurt = { $who } est indemne
orders-own-hurt = j'ai perdu des PV
orders-own-unhurt = je suis indemne
orders-own-no-mana = je n'ai plus de mana
orders-own-some-mana = j'ai du mana
orders-under = moins de { $amount }
orders-at_most = au plus { $amount }
orders-exactly = exactement { $amount }
orders-at_least = au moins { $amount }
orders-over = plus de { $amount }
orders-health = { $amount } PV
orders-health-percent = { $amount } % de PV
orders-mana = { $amount } de mana
orders-mana-percent = { $amount } % de mana
orders-round-under = on est avant le round { $round }
orders-round-at_most = on est au round { $round } au plus tard
orders-round-exactly = on est au round { $round }
orders-round-at_least = on est au moins au round { $round }
orders-round-over = on est après le round { $round }
orders-round-odd = le round est impair
orders-round-even = le round est pair
orders-standing = { $who } est debout
orders-standing-not = { $who } n'est pas debout
orders-standing-none = { $who } n'est debout
orders-out = { $who } est hors de combat
orders-out-not = { $who } n'est pas hors de combat
orders-out-none = { $who } n'est hors de combat
orders-concentrating = { $who } se concentre
orders-concentrating-not = { $who } ne se concentre pas
orders-concentrating-none = { $who } ne se concentre

orders-self = moi
orders-allies = un allié
orders-team = l'un de nous
orders-foes = un adversaire
orders-no-self = pas moi
orders-no-allies = aucun allié
orders-no-team = aucun de nous
orders-no-foes = aucun adversaire
orders-none-of = personne parmi { $names }
orders-allies-most_wounded = l'allié le plus blessé
orders-team-most_wounded = le plus blessé d'entre nous
orders-foes-most_wounded = l'adversaire le plus blessé
orders-allies-concentrating = un allié qui se concentre
orders-team-concentrating = l'un de nous qui se concentre
orders-foes-concentrating = un adversaire qui se concentre
orders-family-any = n'importe qui parmi les { $family }
orders-family-most_wounded = le plus blessé parmi les { $family }
orders-family-concentrating = celui qui se concentre parmi les { $family }
orders-link-target = celui que vise { $name }
orders-link-attacker = celui qui s'en prend à { $name }
orders-own-target = ma dernière cible
orders-own-attacker = mon agresseur
orders-unseen = quelqu'un hors de vue

orders-attack = j'attaque { $target }
orders-use = j'utilise { $ability }
orders-best-damage = ma meilleure capacité offensive
orders-best-healing = mon meilleur soin
orders-best-hindrance = ma meilleure entrave
orders-best-boost = mon meilleur renfort
orders-best-free = une capacité gratuite
orders-dodge = j'esquive
orders-brace = j'encaisse
orders-flee = je fuis
orders-search = je cherche
orders-pass = je passe
orders-combo = combo : { $combo }

## Pourquoi des ordres sont à confirmer

orders-doubt-leftover = J'ai laissé de côté « { $words } », que je ne sais pas mettre dans un ordre.
orders-doubt-guess = Je ne suis pas sûr d'avoir compris « { $words } ».
orders-doubt-whose = « { $words } » ne dit pas de qui sont les PV.
orders-doubt-from-now = « { $words } » se compte à partir de maintenant, et non du moment où la condition est remplie.
orders-doubt-sequence = Les ordres ne se jouent pas l'un après l'autre : « { $words } » n'est joué que si l'ordre précédent est impossible.
orders-doubt-once = J'ai compris que l'ordre { $words } ne vaut que pour un tour. Pour qu'il dure, ajoute « pendant 2 tours ».
orders-doubt-blows = J'ai pris « { $words } » pour plusieurs coups dans le même tour. Pour une cible de rechange, écris « sinon ».
orders-doubt-past = L'ordre { $words } porte sur un round déjà passé : il ne s'appliquera pas.
orders-doubt-ally = L'ordre { $words } s'en prendrait à ton propre camp.
orders-doubt-foe = L'ordre { $words } aiderait un adversaire.
orders-doubt-fallen = L'ordre { $words } vise quelqu'un qui sera hors de combat.
orders-doubt-secret = L'ordre { $words } compte des PV que tu ne vois pas : il ne s'appliquera pas. Un pourcentage fonctionne.

## Pourquoi des ordres ne sont pas retenus

refused-orders-empty = Écris un ordre par ligne, par exemple « sous 30 % de PV : potion, sinon fuir » ou « j'attaque le plus blessé ».
refused-orders-too-many = Pas plus de { $limit } ordres par personnage, et chaque « sinon » en est un.
refused-orders-too-many-conditions = Un ordre a au plus { $limit } conditions.
refused-orders-not-understood = Je n'ai pas compris « { $words } ». Essaie « j'attaque le plus blessé », « j'esquive », ou une capacité de la fiche et sa cible.
refused-orders-unknown-words = Je n'ai pas compris : { $words }. Une condition porte sur les PV, le mana, le round, une capacité prête, ou sur qui est debout, se cache, se concentre ou est au contact. Un second choix se met après « sinon ».
refused-orders-unclear-condition = Je ne sais pas vérifier « { $words } ». Essaie « sous 30 % de PV », « un allié est à moins de la moitié », « au moins 5 de mana », « à partir du round 3 » ou « un adversaire se concentre ». Pour un cas ou un autre, écris deux ordres.
refused-orders-needs-action = Il manque l'action. Ajoute-la après un deux-points : « sous 30 % de PV : fuir ».
refused-orders-unsure = J'hésite sur le sens de « { $words } ». Écris l'action et les noms en entier.
refused-orders-who = Je ne vois pas qui est visé dans « { $words } ». Nomme la cible, ou écris « l'allié le plus blessé » ou « un adversaire ».
refused-orders-no-such-pick = Un ordre ne peut pas choisir sa cible d'après « { $words } ». Nomme-la, ou écris « le plus blessé », « un adversaire qui se concentre » ou « mon agresseur ».
refused-orders-no-sequence = Je ne sais pas quand passer d'une de ces actions à la suivante. Donne à chacune sa condition ou sa durée : « j'esquive pendant 2 tours, puis j'attaque ».
refused-orders-cases-alone = Une condition avec « ou » ne prend qu'une action. Écris chaque cas sur sa propre ligne.
refused-orders-one-choice = Un ordre n'a qu'une façon de choisir sa cible. Mets le second choix après « sinon ».
refused-orders-attention-needs-name = Dans un ordre, l'attention et l'action concertée demandent un nom. Si tu n'en dis rien, l'attention va à la cible.
refused-orders-not-an-order = « { $words } » ne peut pas être un ordre. Toute action peut en être un, sauf une improvisation, une porte ou un changement d'arme. Pour changer d'arme, attaque avec la nouvelle.
refused-orders-else-flee = Seul, cet ordre ferait fuir dès que la condition précédente est fausse. Mets-le sur la même ligne, après une virgule (« sous 30 % de PV : potion, sinon fuir »), ou donne-lui sa propre condition.
