## Nombres

figure-percent = { $number }{ "\u00A0" }%
figure-under-one = <1{ "\u00A0" }%
figure-over-99 = >99{ "\u00A0" }%
figure-whole = { $number }
figure-decimal = { $whole },{ $tenths }

## Chances

odds-short-zone = 🎯 { $chance }
odds-short-damage = ≈{ $amount } dég.
odds-short-healing = ≈{ $amount } PV rendus
odds-short-knock-out = KO { $chance }
odds-title = Chances · { $name }
odds-hits = { $chance } de toucher
odds-succeeds = { $chance } de réussir
odds-detailed = { $text } ({ $details })
odds-test = jet seul { $chance }
odds-critical = critique { $chance }
odds-on-zone = { $zone } { $chance }
odds-out-of-reach = la cible y échappe
odds-impassable = pas de jet sur ce terrain
odds-disarm = Désarmer
odds-trip = Renverser
odds-shove = Pousser
odds-guard = Encaisser en protégeant
odds-guard-holds = Même si ce jet échoue, tu reçois les attaques qui visent cet allié.
odds-leaves = { $chance } de quitter le combat
odds-countered = Risque de subir un contre : { $chance }
odds-any-hit = Au moins un coup au but : { $chance }
odds-damage = { $amount } de dégâts en moyenne
odds-healing = { $amount } PV de soins en moyenne
odds-total = En tout : { $amount } de dégâts en moyenne
odds-more-attempts = … et { $count } autres tentatives
odds-more-fighters = … et { $count } autres combattants
odds-no-roll = Aucun jet pour cette action.
odds-without-defences = Sans compter ce que tu ignores de la cible : armure, résistances, points de vie et autres secrets.
odds-without-triggers = Sans compter ce que les déclencheurs d'une cible peuvent t'infliger en retour.
odds-without-counters = Sans compter un contre annoncé dont tu ignores les chances.
odds-without-amounts = Trop de dés : les KO ne sont pas comptés, et les dégâts peuvent manquer.
odds-without-everything = Il y a trop d'issues possibles pour calculer ces chances.
refused-odds-of-a-secret = { $name } : seul le MJ connaît sa fiche, et donc ses chances. Demande celles de ton personnage.
refused-odds-out-of-the-fight = { $name } est hors de combat. Demande les chances de quelqu'un qui est debout.

## Pronostics

forecast-title = Pronostic sur { $runs } { $runs ->
        [one] combat simulé
       *[other] combats simulés
    }
forecast-wins = { $side } : victoire à { $chance }
forecast-margin = { $chance } ± { $margin }
forecast-draws = Plus personne debout
forecast-unfinished = Combats inachevés
forecast-round = Dernier round : { $number }
forecast-rounds = Rounds : { $mean } en moyenne
forecast-usually = { $mean }, souvent { $low } à { $high }
forecast-win = Chances de victoire
forecast-down = Risque de KO
forecast-more = … et { $count } autres
forecast-cut-short = Le temps a manqué pour en jouer { $asked } : les marges sont plus larges.
forecast-working = Simulation
forecast-progress = Simulation… { $done } / { $asked }
forecast-even-even = Combat équilibré : { $name } × { $count }
forecast-even-nearest = Aucun nombre n'équilibre le combat. Au plus près : { $name } × { $count }
forecast-even-never = Même { $name } × { $count } ne suffit pas, et le combat ne peut pas en accueillir plus.
forecast-even-already = Le combat est déjà assez dur : { $name } × { $count }
forecast-even-unfinished = Le temps a manqué. Au plus près pour l'instant : { $name } × { $count }
forecast-even-tried = × { $count } → { $wins }
forecast-bad-runs = --runs doit aller de 1 à { $limit }.
forecast-bad-seconds = --seconds doit être supérieur à 0.
refused-forecast-no-opponent = Personne ne fait face à ce monstre. Ajoute d'abord les héros.

## Graphiques

chart-runs = { $runs } { $runs ->
        [one] combat simulé
       *[other] combats simulés
    }
chart-health = Points de vie, round par round
chart-health-by-side = Moyenne de chaque camp
chart-group = { $side } ({ $count })
chart-others = Autres
chart-start = début
chart-round = round { $number }
chart-health-alt = { $name } : de { $first } à { $last }, au plus bas { $lowest }
chart-fighters = Combattants
