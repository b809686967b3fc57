## Pourquoi les règles disent non, et ce qui marcherait

refusal-at = { $place } : { $message }

refused-not-begun = Le combat n'a pas encore commencé. Le MJ le lance avec /init commencer.
refused-already-begun = Le combat a déjà commencé.
refused-fight-decided = L'issue du combat est décidée. Le MJ peut le clore avec /init terminer, ou ajouter un combattant pour le relancer.
refused-not-their-turn = { $name } doit attendre son tour.
refused-no-such-fighter = Personne ne s'appelle « { $name } » dans ce combat.
refused-duplicate-name = Le nom « { $name } » sert deux fois.
refused-too-many-fighters = Un combat compte au plus { $limit } combattants.
refused-too-many-effects = { $name } porte déjà { $limit } effets, le maximum.
refused-no-ruling-awaited = { $name } n'attend aucune décision sur sa fuite.
refused-no-such-effect = { $name } ne porte pas d'effet « { $effect } ».{ $known_count ->
        [0] {""}
       *[other] {" "}Au choix : { $known }.
    }
refused-not-owned = { $name } n'a ni objet ni arme « { $item } ».{ $known_count ->
        [0] {""}
       *[other] {" "}Au choix : { $known }.
    }
refused-already-owned = { $name } possède déjà { $item }. Donne un autre nom au nouvel exemplaire.
refused-too-many-items = { $name } en a déjà { $limit }, le maximum. Retire-lui d'abord quelque chose.
refused-already-hidden = { $name } se cache déjà.
refused-not-hidden = { $name } ne se cache pas.
refused-no-change = C'est déjà le cas pour { $name }. Rien n'a changé.
refused-amount-not-positive = Il faut un montant supérieur à 0, comme 7 ou 2d6+1.
refused-already-their-turn = C'est déjà à { $name } de jouer.
refused-cannot-act = Un effet fait perdre ses tours à { $name }. Mets-y fin d'abord.
refused-cannot-declare = { $name } a déjà annoncé sa combo, ou vient d'arriver, et doit attendre le prochain round.

refused-target-self = Cette action ne peut pas viser celui qui la fait. Choisis une autre cible.
refused-target-fled = { $name } a fui. Choisis une autre cible.
refused-target-down = { $name } est KO : seuls les soins l'atteignent. Choisis une autre cible.
refused-target-hidden = { $name } se cache. Cherche d'abord, ou choisis une autre cible.
refused-target-twice = { $name } figure deux fois parmi les cibles. Une seule suffit.
refused-too-many-targets = { $name } : au plus { $limit } { $limit ->
        [one] cible
       *[other] cibles
    }.
refused-needs-target = Il faut une cible pour { $name }.

refused-unknown-weapon = Pas d'arme « { $name } » sur cette fiche. Au choix : { $known }.
refused-weapon-not-at-hand = L'arme { $name } n'est pas en main. Changer d'arme (/arme) prend un tour.
refused-two-hands = Indique une arme, ou deux armes différentes.
refused-cannot-pair = Pour tenir deux armes, il faut deux armes à une main.
refused-no-clear-shot = La ligne de tir n'est pas dégagée : on ne vise qu'au corps à corps. Attaque sans viser.
refused-unknown-martial-art = Pas d'art martial « { $name } » sur cette fiche. { $known_count ->
        [0] Elle n'en a aucun d'actif.
       *[other] Au choix : { $known }.
    }
refused-passive-martial-art = { $name } est un art martial passif : il compte toujours. Attaque sans le nommer.
refused-aim-with-martial-art = Une visée ne se combine pas avec un art martial actif. Renonce à la visée ou à { $name }.

refused-unknown-ability = Ni capacité ni objet « { $name } » sur cette fiche. { $known_count ->
        [0] Elle n'en a pas.
       *[other] Au choix : { $known }.
    }
refused-no-uses-left = { $name } : plus aucune utilisation.
refused-not-enough-mana = Il faut { $cost } PM pour { $name }, et il en reste { $mana }.
refused-free-already-used = { $name } : cette action gratuite a déjà servi ce tour-ci.
refused-needs-concentration = Il faut d'abord { $needed } { $needed ->
        [one] tour
       *[other] tours
    } de concentration pour { $name } ({ $done } sur { $needed }). Utilise /concentrer.
refused-no-concentration-needed = Pas besoin de concentration pour { $name } : passe directement par /utiliser.
refused-not-a-dodge-skill = Impossible d'utiliser { $name } en esquivant : il faut une compétence sans dégâts ni concentration.

## Formules de dés

refused-dice-too-long = Une formule de dés compte au plus { $limit } caractères.
refused-dice-too-deep = Une formule de dés imbrique au plus { $limit } parenthèses.
refused-dice-too-many = Une formule lance au plus { $limit } dés.
refused-dice-none = Il faut lancer au moins un dé, comme dans 1d6.
refused-dice-sides = Un dé a de 1 à { $limit } faces.
refused-dice-division = Cette formule risque une division par zéro.
refused-dice-too-large = Cette formule peut dépasser { $limit }, le plus grand résultat permis.
refused-dice-unexpected = « { $text } » n'a pas sa place ici. Une formule s'écrit comme 1d100 ou 2d6 + 3.
refused-dice-incomplete = Il manque un nombre ou un dé. Une formule s'écrit comme 1d100 ou 2d6 + 3.
refused-dice-unclosed = Une parenthèse n'est pas refermée.
refused-dice-range = « { $text } » ressemble à une fourchette, mais serait lancé comme une soustraction. Écris des dés, par exemple { $instead }.
refused-dice-list = « { $text } » ressemble à plusieurs valeurs, mais serait lancé comme une division. Gardes-en une, par exemple { $instead }.
refused-dice-roll-only = Garder ou écarter des dés (« { $text } ») n'est possible qu'avec /jet. Écris des dés simples, comme 2d6 + 3.
refused-dice-kept = « { $text } » doit garder entre 1 et { $count } des dés lancés, comme dans 4d6k3.
refused-dice-repeats = Un jet se lance de 1 à { $limit } fois, comme dans 6#4d6.
refused-dice-word = « { $text } » ne fait pas partie d'un jet. Un commentaire s'écrit après #, comme dans 1d20+5 # { $text }. Pour l'avantage ou le désavantage, écris 2d20kh1 ou 2d20kl1.
refused-dice-goal = Compare le jet à un nombre, comme dans 1d100<=45, et non à des dés (« { $text } »).

## Valeurs

refused-blank = Ce champ ne peut pas rester vide.
refused-too-long = { $limit } caractères au plus.
refused-too-many = { $limit } éléments au plus.
refused-too-high = { $limit } au plus.
refused-too-low = { $limit } au moins.
refused-missing = Cette valeur est obligatoire.
refused-unknown-key = Clé inconnue.
refused-not-a-whole-number = Il faut un nombre entier.
refused-endless-number = Ce nombre est bien trop grand.
refused-not-one-of = Valeurs possibles : { $expected }.
refused-invalid = Valeur incorrecte ({ $cause }).
refused-missing-face = Il ne reste aucun résultat pour ce d{ $sides }.
refused-impossible-face = Un d{ $sides } ne peut pas donner { $face }.
