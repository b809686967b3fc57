## Une combo en une ligne. L'analyseur de phrases relit ces mots.

combo-attack = attaque { $target }
combo-weapon = avec { $weapon }
combo-art = en utilisant { $art }
combo-modifier = (modificateur { $amount })
combo-aim-penalty = (malus de visée { $amount })
combo-two_weapons = deux armes sur { $target }
combo-grapple = empoigne { $target }
combo-hand_over = remet { $count ->
        [1] { $item }
       *[other] { $count } × { $item }
    } à { $target }
combo-again = puis encore
combo-then = puis enchaîne sur { $target }
combo-counter = contre
combo-extra-counter = contre additionnel
combo-generic = générique
combo-watch = (aux aguets)
combo-flexible = (convertible)
combo-move = déplacement
combo-move-after = déplacement après
combo-wait = attente
combo-cast = lance { $ability }
combo-use = utilise { $ability }
combo-ritual = rituel
combo-manoeuvre = manœuvre
combo-flee = fuit
combo-brace = encaisse
combo-search = cherche
combo-disarm = désarme
combo-trip = renverse
combo-test = ({ $test })
combo-quoted = « { $text } »
combo-on = sur { $names }
combo-and = et
combo-unknown-target = une cible perdue de vue
combo-moves = { $count } { $count ->
        [one] déplacement additionnel
       *[other] déplacements additionnels
    }
combo-moves-after = { combo-moves } après
combo-charge = charge
combo-components = composantes
combo-targeting = ciblage
combo-mode-offensive = mode offensif
combo-mode-defensive = mode défensif
combo-mode-powerful = mode puissant
combo-ready = prépare { $weapon }
combo-ready-off-hand = prépare { $weapon } en main non directrice
combo-attention = attention { $points } sur { $name }
combo-with = de concert avec { $name }

combo-aim-torso = en visant le torse
combo-aim-leg = en visant la jambe
combo-aim-arm = en visant le bras
combo-aim-hand = en visant la main
combo-aim-foot = en visant le pied
combo-aim-head = en visant la tête
combo-aim-object = en visant un objet
combo-aim-organ = en visant un organe vital
combo-aim-eye = en visant l'œil

## Le tableau des actions

cost-counter = contre
cost-move = déplacement
cost-wait = attente
cost-immediate = action immédiate
cost-magic = sort ou objet magique
cost-manoeuvre = manœuvre
cost-ritual = rituel
cost-unarmed = poing ou griffe
cost-one_handed = arme à une main
cost-two_handed = arme à deux mains
cost-bite = morsure
cost-two_weapons = deux armes
cost-fast_missile = arme de jet rapide
cost-grapple = lutte
cost-slow_missile = arme de jet lente
cost-repeat = répétition
cost-extra_move = déplacement additionnel
cost-extra_charge = charge
cost-extra_components = composantes
cost-extra_targeting = ciblage
cost-extra_mode = mode de combat
cost-extra_ready = préparer une arme
cost-extra_counter = contre additionnel
cost-adjustment = ajustement ({ $amount })
cost-advice-drop = Détail : { $items }. Pour qu'elle passe, retire : { $spare }.
cost-advice-cheaper = Détail : { $items }. Choisis une action moins chère ; une simple attente (/passer) est toujours permise.

## Refus

refused-combo-in-classic = Ce combat se joue en rounds classiques, à une action par tour. Le MJ peut le passer en combos dès le prochain round, avec `/init mode`.
refused-combo-over-cap = Cette combo coûte { $cost } points, pour un maximum de { $limit }.
refused-combo-over-pool = Cette combo coûte { $cost }, et la réserve d'initiative n'est plus qu'à { $limit }.
refused-weapon-not-ready = L'arme { $name } n'est pas dans la main directrice. Ajoute « prépare { $name } » à la combo.
refused-needs-two-weapons = Il faut une arme à une main dans chaque main. Prépare celle qui manque, ou attaque avec une seule arme.
refused-not-a-foe = { $name } n'est pas dans un camp adverse. Les contres et l'attention ne visent que des adversaires.
refused-not-a-slower-ally = Impossible d'agir de concert avec { $name } : il faut quelqu'un de ton camp qui joue après toi ce round-ci.
refused-ritual-needs-one-subject = Un rituel est soit une capacité de la fiche, soit une description. Indique l'une ou l'autre.
refused-ritual-cannot-move = On ne se déplace pas pendant un rituel. Retire les déplacements.
refused-manoeuvre-has-its-test = Les règles fixent déjà le jet de cette manœuvre. N'indique pas de caractéristique.
refused-manoeuvre-needs-target = Il faut une cible pour cette manœuvre.
refused-manoeuvre-takes-no-target = Fuir, encaisser et chercher se font sans cible.
refused-cannot-repeat = Seules la lutte et les attaques, hors projectile magique, se répètent. Retire les répétitions.
refused-grapple-is-plain = La lutte se fait sans visée ni art martial.
refused-charge-needs-melee = La charge est réservée aux attaques au corps à corps. Prends plutôt des déplacements additionnels.
refused-complement-needs-use = Composantes et ciblage accompagnent un sort, un objet, une capacité ou un projectile magique ; un rituel les comprend déjà. Retire-les.
refused-complement-twice = Une combo ne prend { $complement ->
        [charge] qu'une charge
        [mode] qu'un mode de combat
        [components] qu'une fois les composantes
       *[targeting] qu'une fois le ciblage
    }.
refused-complement-required = Cette action exige le complément { $complement ->
        [components] composantes
       *[targeting] ciblage
    } (1 point). Ajoute-le à la combo.
refused-needs-reflex-defence = Un contre additionnel demande le talent Défense réflexe. Retire-le, ou fais du contre ton action de base.
refused-too-much-attention = Trop d'attention : après le focus de cette action, il en reste { $limit } à répartir.
refused-dodge-skill-in-combo = En combos, l'esquive est un contre et ne laisse pas de place pour { $name }. Esquive sans, ou passe par /utiliser.

## Le round

told-mode-classic = 🔁 Le combat se joue en rounds classiques.
told-mode-combo = 🔁 Le combat se joue en combos.
told-next-mode-classic = 🔁 Place aux rounds classiques dès le prochain round.
told-next-mode-combo = 🔁 Place aux combos dès le prochain round.
told-ranked = ⚡ Initiative : { $order }
told-declared = 📣 { $name }, combo à { $cost } { $cost ->
        [one] point
       *[other] points
    } : { $combo }
declared-attack = attaque { $target } ({ $weapons })
told-resolution_started = ── Résolution ──
told-moved = 👣 { $name } se déplace
told-charged = 🐎 { $name } charge
told-metres = { $told } ({ $metres } m)
told-retargeted = ↪️ { $name } doit changer de cible.
told-lost-no_target = 🚫 { $name } n'a plus de cible.
told-lost-disarmed = 🚫 { $name } n'a plus son arme pour attaquer.
told-lost-held_moves = 🚫 { $name } subit une prise et ne peut pas bouger.
told-lost-held_flight = 🚫 { $name } subit une prise et ne peut pas fuir.
told-lost-unusable = 🚫 { $name } ne peut plus utiliser la capacité déclarée.
told-grapple = 🤼 { $name } tente une prise sur { $target }
told-disarm = 🤺 { $name } tente de désarmer { $target }
told-trip = 🦵 { $name } tente de renverser { $target }
told-disarmed = 🗡️ { $name } lâche son arme ({ $weapon }).
told-nothing-to-drop = { $name } ne tient aucune arme qui puisse tomber.
told-ritual_held = 🔮 { $name } accomplit un rituel.
told-counter_tried = 🤺 { $foe } { $action ->
        [move] va se déplacer
        [use] va utiliser une capacité
        [ritual] accomplit un rituel
        [manoeuvre] amorce une manœuvre
        [grapple] cherche une prise
       *[attack] passe à l'attaque
    }, et { $name } tente un contre
told-countered = ⛔ Contre réussi ! { $name } perd cette action.
told-combo-broken = ⛔ Contre réussi ! { $name } voit sa combo brisée.

status-disarmed = 🫳 arme à terre
effect-held = Prise
    .also = agrippé, agrippée, empoigné, empoignée, entravé, entravée
effect-prone = À terre
    .also = au sol, renversé, renversée
roll-counter = Contre
roll-grapple = Lutte
roll-manoeuvre = Manœuvre
term-moves = déplacements
term-repeat = enchaînement
term-changed_target = changement de cible
term-two_weapons = deux armes
term-mode = mode
term-charge = charge
term-attention = attention
term-converted = devenu générique
