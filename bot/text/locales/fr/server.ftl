## `/config`

command-config = La langue, les MJ et les règles maison de ce serveur
command-config-show = Voir les réglages de ce serveur
    .name = voir
command-config-language = Gestionnaire : la langue des messages publics
    .name = langue
option-language = Français, anglais, ou la langue du serveur dans Discord
    .name = langue
choice-language-en = English
choice-language-fr = Français
choice-language-auto = La langue du serveur dans Discord
command-config-gm_role = Gestionnaire : qui est MJ, avec autorité sur toutes les fiches
    .name = rôle_mj
option-config-gm_role-role = Le rôle des MJ. Sans rôle, seuls les gestionnaires sont MJ, et chacun peut mener un combat
    .name = rôle
command-config-mode = Gestionnaire : le type de round des nouveaux combats
command-config-house = Gestionnaire : changer une règle maison, pour les prochains combats
    .name = règle_maison
option-config-house-rule = Quelle règle
    .name = règle
option-config-house-value = Sa nouvelle valeur ; laisse vide pour revenir à celle d'origine
    .name = valeur
command-config-zone_effect = Gestionnaire : lier un effet aux coups visés sur une zone
    .name = effet_de_zone
option-config-zone_effect-zone = La zone touchée
option-config-zone_effect-effect = Étourdissement, Saignement… ou tout autre nom ; laisse vide pour retirer l'effet de la zone
    .name = effet
option-config-zone_effect-turns = Sa durée en tours (par défaut celle de l'effet tout prêt, ou sinon 1)
    .name = tours
option-config-zone_effect-tests = Le modificateur aux jets de la victime, par exemple -10
    .name = jets
option-config-zone_effect-damage = Les dégâts à chaque tour, par exemple 1d4
    .name = dégâts
option-config-zone_effect-skip = La victime perd ses tours pendant ce temps
    .name = perd_son_tour
command-config-reset = Gestionnaire : revenir aux réglages d'origine
    .name = réinitialiser
command-rules = Consulter une règle, avec les valeurs en vigueur ici
    .name = règles
option-rules-topic = Un mot, par exemple esquive ou contre
    .name = sujet

config-title = Réglages de ce serveur
config-language = Langue : { $language }
config-gm = MJ : { $role } et les gestionnaires du serveur. Eux seuls mènent les combats, lisent les monstres, et voient ou modifient toutes les fiches.
config-gm-no-role = MJ : les gestionnaires du serveur seulement, faute de rôle (`/config rôle_mj`). Ils voient et modifient toutes les fiches. Tout le monde peut mener un combat, et lit les monstres de base tant qu'il dure.
config-mode = Nouveaux combats : { $mode }
config-house = Règles maison modifiées :
config-house-default = Règles maison : toutes à leur valeur d'origine.
config-changed = { $label } : { $value } (à l'origine : { $default })
config-next-fights = Un combat garde les règles maison en vigueur à son ouverture. /règles les explique.
config-reset-question = Que faut-il remettre à sa valeur d'origine ?
button-reset-house = Les règles maison
button-reset-all = Tous les réglages
refused-unknown-house-rule = Il n'y a pas de règle maison « { $name } ». Choisis une des suggestions.
refused-unknown-rule = Aucune règle ne parle de « { $name } ». Tape /règles seul pour choisir dans la liste.
refused-yes-or-no = Réponds par oui ou par non.

house-yes = oui
house-no = non
house-none = aucun
house-critical_success = Réussite critique : jet maximal
house-critical_failure = Échec critique : jet minimal
house-bonus_divisor = Bonus aux dégâts : caractéristique divisée par
house-fists_damage = Dégâts à mains nues
house-aim_leg = Malus de visée : jambe
house-aim_arm = Malus de visée : bras
house-aim_foot = Malus de visée : pied
house-aim_head = Malus de visée : tête
house-aim_object = Malus de visée : objet
house-aim_organ = Malus de visée : organe vital
house-aim_eye = Malus de visée : œil
house-failed_use_is_spent = Une capacité ratée est dépensée
house-free_uses_per_turn = Usages par tour d'une capacité gratuite
house-xp_per_success = XP par jet réussi
house-default_speed = VDB par défaut, en mètres
house-default_attention = Points d'attention par défaut
house-pool_divisor = Réserve : initiative divisée par
house-pool_die = Réserve : faces du dé
house-pool_minimum = Réserve : minimum après le jet
house-repeat_penalty = Malus par enchaînement
house-main_hand_penalty = Deux armes : malus de la main directrice
house-off_hand_penalty = Deux armes : malus de la seconde main
house-changed_target_penalty = Malus de changement de cible
house-move_penalty = Malus par déplacement additionnel
house-charge_bonuses = Charge : bonus de Force en plus
house-mode_bonus = Mode offensif ou défensif : bonus
house-mode_penalty = Mode offensif ou défensif : malus
house-powerful_penalty = Mode puissant : malus d'attaque
house-powerful_damage = Mode puissant : dégâts en plus
house-held_penalty = Lutte : malus de la victime
house-held_turns = Lutte : durée en tours
house-prone_penalty = Renverser : malus de la victime
house-prone_turns = Renverser : durée en tours
house-attention_bonus = Contre : bonus par point d'attention
house-converted_counter_penalty = Contre : malus une fois devenu générique
house-cancelled_use_is_spent = Une capacité contrée est dépensée

## `/règles`

rules-legend = Les nombres en gras sont des règles maison, qu'un gestionnaire peut changer avec /config.
rules-fight-differs = Le combat de ce salon a été ouvert avec ces valeurs, et les garde. Les prochains en auront d'autres.
rules-menu-classic = Une autre règle
rules-menu-combo = Une règle des combos

rule-tests-title = Jets et critiques
    .also = lancer, dé, d100, échec, réussite, seuil, maladresse, modificateur
rule-tests =
    Lance un d100 : c'est réussi s'il est inférieur ou égal au seuil.
    Quel que soit le seuil, c'est une réussite critique jusqu'à { $critical_success }, et un échec critique à partir de { $critical_failure }.
    Pas de critique pour la visée, l'armure et les résistances.
rule-initiative-title = Initiative et ordre de passage
    .also = ordre, instigateur, égalité
rule-initiative =
    Agilité + Intelligence, du plus haut score au plus bas. Une égalité se règle une fois pour toutes au d100.
    Qui ouvre les hostilités passe en premier à chaque round classique, ou au premier round en combos.
    Une arrivée ou un changement de score compte à partir du round suivant.
    Un tour classique, c'est une action. Parler ou commander son compagnon ne coûte rien.
rule-attack-title = Attaque, dégâts et arts martiaux
    .also = attaquer, frapper, toucher, coup, tirer, tir, mêlée, poing, bout portant
rule-attack =
    Jet de Force (corps à corps), de Dextérité (distance) ou de Magie (projectile magique).
    Les arts martiaux passifs comptent toujours ; tu peux en annoncer un actif en plus.
    Bout portant : +10 au corps à corps contre qui tient une arme à distance non intégrée.
    Dégâts : les dés de l'arme, plus la caractéristique ÷ { $bonus_divisor }, plus les arts martiaux. Un critique les triple.
    À mains nues : { $fists_damage }.
rule-protection-title = Armure et résistances
    .also = armure, classe d'armure, CA, bouclier, résister, défense
rule-protection =
    La cible teste sa classe d'armure (CA), puis sa résistance à la magie, puis sa résistance à l'élément. Une seule réussite annule tout le coup, même critique.
    Un bouclier ne compte que s'il reste une main pour le tenir ; il ajoute alors { $shield_counter_bonus } aux contres.
    La résistance à la magie ne vaut que contre la magie. Sorts et objets magiques ignorent l'armure, pas les projectiles magiques.
rule-dodge-title = Esquive
    .also = esquiver, éviter
rule-dodge =
    Jet sous (Agilité + Intelligence) ÷ 2. Réussi, tu évites la prochaine attaque, quelle qu'elle soit ; critique, tu les évites toutes. Cela tient jusqu'à ton prochain tour.
    Tu peux utiliser une compétence non offensive dans la même action.
    En combos, l'esquive est un contre générique.
rule-brace-title = Encaisser et riposte
    .also = encaissement, bloquer, parer, parade, défendre, riposter
rule-brace =
    Jet de Constitution. Réussi, les dégâts du prochain coup sont divisés par 3 ; critique, ceux de tous les coups. Cela tient jusqu'à ton prochain tour, et n'arrête pas le poison.
    Au corps à corps, tu ripostes : un jet sous (Force + Constitution) ÷ 3 inflige Constitution ÷ 10, sans jet d'armure.
rule-abilities-title = Sorts, techniques, compétences et objets
    .also = capacité, utiliser, magie, PM, potion de soin, boire, soin, soigner, guérir, parchemin, baguette, sortilège
rule-abilities =
    Une capacité coûte ton action, ses PM et une utilisation. Un seul jet vaut pour toutes ses cibles ; chaque ennemi teste ensuite sa protection. Un critique triple les dégâts.
    Les soins s'arrêtent au maximum, et relèvent un combattant KO.
    { $failed_use_is_spent_is ->
        [0] Rien n'est dépensé si le jet échoue.
       *[other] La capacité est dépensée même si le jet échoue.
    }
    Une capacité gratuite ne prend pas d'action. Pendant ton tour, chacune peut servir { $free_uses_per_turn } fois.
rule-concentration-title = Concentration
    .also = concentrer, se concentrer, interrompre
rule-concentration =
    Certaines capacités demandent d'abord des tours de concentration. Tu ne les paies et ne lances le dé qu'en les utilisant, à un tour suivant.
    Chaque coup reçu et chaque sort lancé sur toi impose un jet de Constitution. Un échec fait tout perdre, comme toute autre action.
rule-weapons-title = Changer d'arme
    .also = arme, dégainer, équiper
rule-weapons =
    Tu attaques avec une arme en main, ou une arme naturelle. En changer prend ton action ; pour en tenir deux, il faut deux armes à une main.
    En combos, préparer une arme coûte 1.
    Ni repos ni changement d'armure pendant un combat.
rule-flight-title = Fuite et terrain
    .also = fuir, s'enfuir, s'échapper, retraite
rule-flight =
    Jet d'Agilité : +50 en terrain plat, +20 s'il est encombré, rien s'il est accidenté, −10 s'il l'est beaucoup. En terrain impraticable, le MJ fixe le malus ou tranche.
    Après un échec, le MJ peut te laisser filer quand même, jusqu'à ton prochain tour.
    { $held_bars_flight_is ->
        [0] En rounds classiques sans carte, un combattant agrippé peut quand même fuir.
       *[other] Un combattant agrippé ne peut pas fuir.
    }
    Fuir fait perdre toute l'XP du combat.
rule-improvise-title = Improviser
    .also = improviser, arbitrage
rule-improvise =
    Décris ce que les règles ne prévoient pas. Cela prend ton action, et le MJ tranche, avec un jet s'il le souhaite. Le combat continue en attendant, sauf si le round est suspendu à sa décision.
rule-effects-title = Effets : poison, étourdissement, hâte
    .also = état, altération, durée
rule-effects =
    Un effet blesse ou soigne au début du tour de son porteur, et peut lui faire perdre ce tour.
    Sa durée baisse à la fin de chaque tour du porteur, sauf celui où il l'a reçu.
    Il remplace un effet du même nom. Un KO ou une fuite met fin à tous.
    { $idle_rounds_is ->
        [0] Si plus personne ne peut agir, le combat attend le MJ.
        [one] Après { $idle_rounds } round où personne ne peut agir, le combat attend le MJ.
       *[other] Après { $idle_rounds } rounds où personne ne peut agir, le combat attend le MJ.
    }
rule-ending-title = KO, victoire et XP
    .also = mort, mourir, inconscient, PV, points de vie, expérience, gagner
rule-ending =
    À 0 PV, c'est le KO. L'issue du combat est décidée dès qu'un seul camp reste debout.
    Une attaque, une esquive, un encaissement, une capacité, un contre, une lutte ou une manœuvre rapporte { $xp_per_success } XP en cas de réussite. La valeur en XP d'un ennemi revient à qui le met KO.
    XP pour chercher ou se cacher avec succès : { $xp_for_search }.

rule-combo-title = Combos : coût et talents
rule-combo =
    Une combo, c'est une action de base, ses répétitions et des compléments. Elle coûte 5 au plus après ajustements, sans dépasser ta réserve.
    • **Base (répétition) :** contre, déplacement, attente, objet, technique ou compétence 1 · sort, objet magique ou manœuvre 2 · rituel 5 · poing ou griffe 1 (1) · arme à 1 main 1 (2) · arme à 2 mains, morsure, 2 armes, jet rapide ou lutte 2 (2) · jet lent 3 (3)
    • **Compléments :** charge 2 · déplacement, composantes, ciblage, mode, préparer une arme ou contre additionnel 1
    • **Talents :** Hyper-actif porte le maximum à 6. Défense réflexe permet les contres additionnels. Arme en main prépare une arme pour rien, sauf à la ramasser. Face à Implacable, un contre n'arrête qu'une action.
rule-pool-title = La réserve d'initiative
rule-pool =
    Une combo se paie sur ta réserve dès sa déclaration, sans remboursement.
    En début de round, une réserve à 0 ou moins gagne initiative ÷ { $pool_divisor } + un dé à { $pool_die } faces, pour un total d'au moins { $pool_minimum }.
    Tu peux toujours attendre, ou poursuivre un rituel.
rule-round-title = Déclaration, résolution et attention
rule-round =
    La plus grosse réserve a l'initiative. On déclare du plus lent au plus rapide, puis on résout dans l'autre sens.
    Une action concertée se joue juste après un allié plus lent.
    Tu as { $default_attention } points d'attention, sauf mention sur ta fiche. Sorts, tirs et lutte en prennent 1 ; manœuvres et rituels, 2. Le reste va aux ennemis que tu surveilles, et aide tes contres.
rule-chains-title = Enchaînements et deux armes
    .also = ambidextre, main gauche, enchaîner
rule-chains =
    Chaque répétition peut changer de cible, avec un malus cumulatif de { $repeat_penalty }.
    À deux armes, tu frappes une seule cible : malus de { $main_hand_penalty } pour la main directrice, de { $off_hand_penalty } pour l'autre.
    Si ta cible n'est plus là, tu te reportes sur l'ennemi le plus rapide, avec un malus de { $changed_target_penalty }.
rule-moves-title = Déplacements et charge
    .also = déplacer, se déplacer, mouvement, bouger, charger, vitesse
rule-moves =
    Un déplacement couvre ta VDB, par défaut { $default_speed } mètres. Chaque déplacement additionnel donne un malus de { $move_penalty } à tous les jets de la combo.
    Une charge couvre le double sans malus, avant une attaque au corps à corps. Son premier coup ajoute le bonus de Force { $charge_bonuses } fois de plus.
rule-modes-title = Modes de combat
    .also = posture
rule-modes =
    Un mode dure un round.
    Offensif : bonus de { $mode_bonus } en attaque, malus de { $mode_penalty } en contre. Défensif : l'inverse.
    Puissant : malus de { $powerful_penalty } en attaque, { $powerful_damage } aux dégâts en plus.
rule-rituals-title = Rituels
rule-rituals =
    En combos, la concentration est un rituel, qui coûte 5 par round. Il prend effet à la fin de son dernier round.
    Un coup ou un sort peut le briser, comme une concentration. Un contre aussi, ou toute autre déclaration.
rule-counters-title = Contres
    .also = contrer, contre-attaque, réaction
rule-counters =
    Jet sous (Agilité + Intelligence) ÷ 2, plus { $attention_bonus } par point d'attention sur cet ennemi. Un contre de base brise toute la combo ; un contre additionnel n'arrête qu'une action.
    Ciblé sur un ennemi plus lent, il s'oppose à sa première action. Sur un plus rapide, il attend son attaque.
    Un contre générique s'oppose à qui t'attaque. Aux aguets, il s'oppose aussi, après ton tour, à toute action ennemie.
    Un contre ciblé devient générique, avec un malus de { $converted_counter_penalty }, quand sa cible a joué ou, s'il est convertible, quand un autre t'attaque.
    { $cancelled_use_is_spent_is ->
        [0] Une capacité contrée n'est pas dépensée.
       *[other] Une capacité contrée est quand même dépensée.
    }
