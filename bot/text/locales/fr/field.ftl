## Les règles de la carte, dans le récit et dans les refus

told-moved-to = 👣 { $name } va en { $square } ({ $metres } m)
told-charged-to = 🐎 { $name } charge jusqu'en { $square } ({ $metres } m)
told-pursued = 👣 { $name } n'a personne à portée, et avance jusqu'en { $square } ({ $metres } m)
told-stays-put = 👣 { $name } reste en { $square }
told-lost-out_of_reach = 🚫 { $name } ne peut pas atteindre sa cible.
told-aim_spoilt = { $name } ne peut pas viser : un couvert ou un déplacement l'en empêche.
told-at-square = { $told }, en visant { $square }
term-parting = attaque d'opportunité
term-long_range = longue portée
term-cover = couvert

told-map_set = 🗺️ { $name ->
        [none] La carte est en place
       *[other] La carte : { $name }
    } ({ $columns } × { $rows }).
told-map-off = 🗺️ La carte est rangée : tout le monde est à portée de tout le monde.
told-placed = 📍 { $name } est désormais en { $square }.
told-painted = 🖌️ { $block } : { $ground }.
told-door-opened = 🚪 { $name } ouvre la porte en { $square }.
told-door-closed = 🚪 { $name } ferme la porte en { $square }.
told-door-opens = 🚪 La porte en { $square } s'ouvre.
told-door-closes = 🚪 La porte en { $square } se ferme.
ground-open = terrain dégagé
ground-difficult = terrain difficile
ground-cover = couvert
ground-drop = vide
ground-solid = obstacle

goal-to = en { $square }
goal-toward = vers { $name }
goal-away = loin de { $name }
goal-away-all = loin des ennemis
goal-cover = à couvert
goal-approach = pour s'approcher

refused-no-map = Ce combat n'a pas de carte : tout le monde est à portée de tout le monde. Le MJ peut en poser une avec `/carte poser`.
refused-not-a-square = « { $text } » n'est pas une case. Donne la lettre d'une colonne et le numéro d'une ligne, comme C4.
refused-off-the-map = { $square } est hors de la carte, qui a { $columns } colonnes et { $rows } lignes.
refused-square-is-drop = Personne ne peut se tenir en { $square } : c'est le vide.
refused-square-is-solid = Personne ne peut se tenir en { $square } : c'est un obstacle.
refused-map-full = La carte n'a pas assez de cases praticables pour tout le monde.
refused-map-empty = La carte n'a aucune case.
refused-map-no-floor = La carte n'a aucune case praticable.
refused-map-too-large = Une carte fait au plus { $limit } × { $limit } cases.
refused-map-ragged = La ligne { $row } de la carte a { $length } cases, et la première { $expected }.
refused-map-unknown-symbol = La ligne { $row } de la carte contient « { $symbol } ». Utilise `.` dégagé, `~` difficile, `+` couvert, `_` vide et `#` obstacle.
refused-too-many-walls = Une carte compte au plus { $limit } segments de mur.
refused-map-needs-format-2 = Une carte demande le format 2.
refused-too-far = { $name } est à { $metres } m : hors de portée pour ce tour.
refused-no-clear-line = { $name } est à { $metres } m, et hors d'atteinte pour ce tour : quelque chose fait obstacle.
refused-several-goals = Un déplacement n'a qu'un but : une case, vers quelqu'un, au loin ou à couvert.
refused-move-needs-goal = Dis où aller : une case, un combattant, au loin ou à couvert.
refused-moves-none = Cette action ne permet pas de se déplacer.
refused-moves-after = Après une concentration, on ne se déplace qu'une fois la capacité utilisée.
refused-held = { $name } subit une prise et ne peut pas bouger.
refused-no-area = { $name } n'a pas de zone d'effet : désigne sa cible.
refused-area-takes-one-point = { $name } a une zone d'effet : vise un seul combattant ou une seule case.
refused-area-needs-direction = { $name } demande une direction : vise un autre combattant ou une autre case.
refused-no-such-door = Cette porte n'existe pas sur la carte.
refused-door-too-far = La porte en { $square } est trop loin.
refused-door-already-open = La porte en { $square } est déjà ouverte.
refused-door-already-closed = La porte en { $square } est déjà fermée.

house-range_fast_missile = Portée d'une arme de jet rapide, en mètres
house-range_slow_missile = Portée d'une arme de jet lente, en mètres
house-range_magic = Portée de la magie et des capacités, en mètres
house-long_range_penalty = Malus à longue portée
house-cover_penalty = Malus contre une cible à couvert
house-aim_distance_penalty = Malus de visée, par tranche de 10 mètres
house-parting_blows = Rompre le contact expose à une attaque d'opportunité
house-xp_for_search = Chercher et se cacher rapportent de l'XP
