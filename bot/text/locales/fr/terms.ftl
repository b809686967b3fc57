## Le vocabulaire du jeu. Les tournures sont épicènes : le bot ignore le genre des personnages.

labelled = { $label } : { $text }
list-and-more = { $names } et { $count } { $count ->
        [one] autre
       *[other] autres
    }
hp = PV
side-heroes = Héros
side-foes = Ennemis
fists = Poings
bare-hands = mains nues
state-fled = a fui

health-unhurt = indemne
health-scratched = égratignures
health-wounded = blessures légères
health-badly_wounded = blessures graves
health-near_death = à l'agonie
health-down = KO

term-strength = Force
term-dexterity = Dextérité
term-agility = Agilité
term-constitution = Constitution
term-intelligence = Intelligence
term-magic = Magie
term-reflexes = ½ Agi + ½ Int =
term-might = ⅓ For + ⅓ Con =
term-effects = effets
term-point_blank = bout portant
term-sneak = attaque sournoise
term-gm = MJ
term-zone = zone
term-armour = armure
term-distance = distance
term-terrain = terrain
term-critical = critique
term-braced = coup encaissé

roll-attack = Attaque
roll-aim = Visée
roll-dodge = Esquive
roll-brace = Encaisser
roll-riposte = riposte
roll-concentration = concentration
roll-flee = Fuite
roll-ability = Jet
roll-search = Recherche

outcome-critical_success = ✓ critique !
outcome-success = ✓
outcome-failure = ✗
outcome-critical_failure = ✗ échec critique !
armour-success = l'armure arrête le coup
armour-failure = l'armure cède
magic_resistance-success = résiste à la magie
magic_resistance-failure = la magie passe
element_resistance-success = résiste à l'élément
element_resistance-failure = l'élément passe

zone-torso = Torse
zone-leg = Jambe
zone-arm = Bras
zone-hand = Main
zone-foot = Pied
zone-head = Tête
zone-object = Objet
zone-organ = Organe vital
zone-eye = Œil

aiming-torso = vise le torse
aiming-leg = vise la jambe
aiming-arm = vise le bras
aiming-hand = vise la main
aiming-foot = vise le pied
aiming-head = vise la tête
aiming-object = vise un objet
aiming-organ = vise un organe vital
aiming-eye = vise l'œil

on-torso = au torse
on-leg = à la jambe
on-arm = au bras
on-hand = à la main
on-foot = au pied
on-head = à la tête
on-object = sur l'objet visé
on-organ = à un organe vital
on-eye = à l'œil

terrain-flat = terrain plat
terrain-cluttered = terrain encombré
terrain-rough = terrain accidenté
terrain-very_rough = terrain très accidenté
terrain-impassable = terrain impraticable

field-name = Nom
field-side = Camp
field-text = Texte
field-hp = Points de vie
field-damage = Dégâts
field-heal = Soins
