## Un déclencheur en toutes lettres. `bot/sheets/triggers` doit pouvoir relire chacun de ces textes.

trigger-when-hp_below = sous { $number } % des PV
trigger-when-round = au round { $number }
trigger-when-every = { $count ->
        [1] à chaque round
       *[other] tous les { $number } rounds
    }
trigger-when-down = quand il tombe
trigger-when-hits = quand il touche
trigger-when-is_hit = quand il est touché

trigger-do-effect = effet { $effect }{ $on ->
        [nobody] {""}
        [self] {" "}sur lui-même
        [hits] {" "}sur sa cible
        [down] {" "}sur celui qui l'a abattu
       *[other] {" "}sur son attaquant
    }
trigger-do-damage = { $on ->
        [self] subit { $dice } de dégâts
        [hits] { $dice } de dégâts à sa cible
        [down] { $dice } de dégâts à celui qui l'a abattu
       *[other] { $dice } de dégâts à son attaquant
    }
trigger-do-heal = { $on ->
        [self] regagne { $dice } PV
        [hits] sa cible regagne { $dice } PV
        [down] celui qui l'a abattu regagne { $dice } PV
       *[other] son attaquant regagne { $dice } PV
    }
trigger-do-unlock = débloque { $name }
trigger-do-summon = invoque { $count } × { $name }
trigger-do-at = en { $square }
trigger-do-side = dans le camp { $side }
trigger-do-say = dit { $text }
trigger-do-fled = s'enfuit
trigger-do-surrendered = se rend
trigger-do-dead = meurt
trigger-do-fallen = tombe dans le vide
trigger-endless = sans fin

## Ce qui n'a pas été compris

refused-trigger-unread = Je n'ai pas compris « { $text } ».
refused-trigger-needs-when = Commence par le moment : « sous 50 % PV : », « round 3 : », « tous les 2 rounds : », « quand il touche : », « quand il est touché : » ou « à sa mort : ».
refused-trigger-unknown-when = Je ne connais pas le moment « { $text } ». Un déclencheur agit sous une part des PV, à un round, tous les quelques rounds, quand il touche, quand il est touché ou à sa mort.
refused-trigger-does-nothing = Dis ce qui se passe alors : un effet, des dégâts, un soin, une capacité débloquée, une invocation, une réplique, la fuite ou la reddition.
refused-trigger-above-hp = Il n'a que { $most } PV : { $points } PV n'est donc pas un seuil.
refused-trigger-unknown-effect = Aucun effet ne s'appelle « { $name } » : il ne ferait rien. Dis ce qu'il fait : effet { $name } (Force +10, 3 tours).
refused-trigger-unknown-sheet = Il n'y a pas de « { $name } » dans ton bestiaire ni parmi les monstres tout prêts. Crée sa fiche d'abord, avec /bestiaire.
refused-trigger-how-many = Combien de « { $name } » ? Donne un nombre fixe, comme 2.
refused-trigger-say-needs-quotes = Mets la réplique entre guillemets : dit « Vous allez payer ! ».
refused-trigger-whom = Pour qui est « { $text } » ? Écris « subit… » pour le combattant lui-même, ou « … à l'attaquant ». Un déclencheur n'atteint personne d'autre.
refused-trigger-no-other = Au début d'un round, il n'y a ni attaquant ni cible : il ne peut agir que sur le combattant lui-même.
refused-trigger-no-element = Les dégâts d'un déclencheur n'ont pas d'élément. Enlève « { $text } ».
refused-too-many-triggers = Une fiche ou un combat a { $limit } déclencheurs au plus.

## Les doutes sur ce qui l'a été

import-trigger-respelt = J'ai lu « { $meant } » pour « { $text } ».
import-trigger-in-percent = Un seuil est une part des PV : { $points } PV sur { $most } donnent { $percent } %.
import-trigger-whom = « { $text } » ne dit pas pour qui : vérifie la lecture.
import-trigger-not-locked = { $name } n'est pas une capacité verrouillée : la débloquer ne change rien.
import-trigger-inert-effect = L'effet { $name } ne fait rien : ce n'est qu'une étiquette.
import-trigger-already-down = Des dégâts ne font rien à un combattant déjà tombé.
