## Ambiance

form-flavour = Ambiance
edit-flavour = Une phrase racontée à chaque utilisation
hint-flavour = Un pas, un éclair d'acier.
card-flavour = « { $text } »

## Listes

characters-built-in = ### Héros prêts à jouer
bestiary-built-in = ### Monstres de base
encounters-advice = Pour garder les adversaires du combat que tu mènes : `/bestiaire enregistrer_rencontre`.
joined-why = Ton dernier personnage créé, joué ou choisi.
joined-already =
    ### ✅ Tu es déjà dans le combat
    Tu joues { $names }. Ne choisis ci-dessous que pour ajouter un personnage.
joined-with = ✅ { $name } rejoint le combat.

## Créer une fiche

button-character-new = Créer le mien
new-characters = Nouveau personnage
new-bestiary = Nouveau monstre
new-numbers = Caractéristiques
new-numbers-about = Change les valeurs. Sur 100 : 40 est ordinaire, 70 remarquable.
new-numbers-hint = PV 30, Force 60, Dextérité 50
new-weapons = Armes et armure
new-weapons-about = Une par ligne, avec ses dés. Une phrase d'ambiance peut suivre, entre guillemets.
new-weapons-hint =
    Épée longue 1d8 « Elle a soif. »
    Arc court 1d6
    Armure de cuir CA 10
new-abilities = Sorts, capacités et objets
new-abilities-about = Un par ligne, avec son effet et son coût.
new-abilities-hint =
    Boule de feu 2d6 feu, 5 PM, jet de Magie
    Potion x2 (soigne 2d6)
    Inventaire : corde, 50 po
new-portrait = Portrait (facultatif)
sheet-made = ✅ Fiche enregistrée : { $names }.
refused-form-left-over = Impossible de comprendre « { $text } ». Cette case attend des noms suivis d'un nombre, comme « FOR 60 ».
refused-letters-in-number = « { $text } » a une lettre dans son nombre. N'écris que des chiffres : 0, et non la lettre O.
import-letters-in-number = « { $text } » a une lettre dans son nombre, qui risque d'être mal lu. N'écris que des chiffres : 0, et non la lettre O.
import-given-magic-test = Jet de Magie ajouté d'office : { $names }. Pour un sort qui ne rate jamais, ajoute « sans jet ».
import-cannot-fail = Réussite automatique, faute de jet : { $names }. Pour en demander un, ajoute par exemple « jet de Magie » ou « jet de Dextérité ».
card-damage = { $dice } de dégâts
import-not-enough-mana = Avec { $mana } PM, impossible d'utiliser : { $names }. Augmente Mana, dans les caractéristiques.

## Portraits

option-portrait = Une image pour son portrait, 10 Mo au plus
    .name = portrait
button-portrait = Portrait
portrait-field = Nouveau portrait
portrait-about = PNG, JPEG, WebP ou GIF, { $limit } Mo au plus. L'image est recadrée en carré.
portrait-kept = Celui que tu as envoyé est conservé. Un autre, de { $limit } Mo au plus, le remplacerait.
portrait-remove = Ou retirer le portrait
portrait-saved = ✅ Portrait enregistré.
portrait-saved-unseen = ✅ Portrait enregistré. Il n'est pas affiché, car ce serveur a désactivé les images.
portrait-removed = ✅ Portrait retiré.
sheet-portrait-alt = Portrait : { $name }
import-xp-is-worth = { $xp } XP, c'est ce que gagne qui met ce personnage KO. S'il s'agit d'XP à dépenser, retire-la ici, et saisis-la une fois la fiche enregistrée : **Modifier**, puis **XP et blessures**.
import-bad-portrait = Le portrait est laissé de côté.
refused-portrait-too-large = Un portrait pèse { $limit } Mo au plus. Envoie une image plus légère, ou une capture d'écran de celle-ci.
refused-portrait-too-many-pixels = Un portrait fait { $limit } mégapixels au plus. Envoie une image plus petite, ou une capture d'écran de celle-ci.
refused-portrait-too-wide = Dans un fichier de fiches, un portrait fait { $limit } pixels de côté au plus. Envoie celui-ci avec le bouton Portrait de la fiche.
refused-portrait-format = Un portrait ne peut pas être au format { $format }. Envoie un PNG, un JPEG, un WebP ou un GIF : une capture d'écran suffit.
refused-portrait-no-picture = Le portrait n'est pas une image que je sais lire. Envoie un PNG, un JPEG, un WebP ou un GIF.
refused-portrait-damaged = Le fichier du portrait est abîmé ou incomplet. Enregistre-le de nouveau, ou envoies-en un autre.
refused-portrait-empty = Le fichier du portrait est vide. Envoie un PNG, un JPEG, un WebP ou un GIF.
refused-portrait-or-removal = Envoie une image, ou coche la case qui retire le portrait : l'un ou l'autre. Rien n'a changé.
