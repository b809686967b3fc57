## Ce que le MJ lit en privé

button-refresh-panel = 🔄
gm-panel-attempt = ⚖️ { $name } tente : { $text }
gm-panel-rule = ⚖️ Trancher : { $name }
gm-panel-to-choose = ✍️ À toi de choisir pour : { $names }
gm-panel-queued = ⏳ action prévue
gm-act-play-for = Jouer ce tour
gm-ask-hp-about = 12 les fixe. +5 ou -3 les modifie.
panel-ruling = ⚖️ Ton verdict pour { $name }
skips-from-next-turn = ⚠️ { $name } est en train de jouer : l'effet ne lui fait perdre ses tours qu'à partir du prochain. **Sauter le tour** met aussi fin à celui-ci.
foes-not-added-again = Rien de plus n'a été ajouté : tu avais déjà agi depuis l'affichage de ce menu. Choisis de nouveau pour en ajouter.
hidden-advice-begun = 🫥 Le combat ne s'arrête pas pour un combattant caché : sans ordres permanents, il reste à l'affût. Donne-lui d'avance sa prochaine action (option `avec`), ou fais-le jouer tout de suite avec `/mj tour`.
gm-panel-hidden-advice-begun = 🫥 Un combattant caché laisse passer ses tours. Choisis-le pour prévoir son action ou lui donner la main.
rights-lacking = ⚠️ Il me manque ici { $rights } : le combat s'affichera sans plateau ni images. Un gestionnaire du serveur peut y remédier dans les permissions du salon.
right-embed_links = Intégrer des liens
right-attach_files = Joindre des fichiers
refused-full-health = { $name } a déjà tous ses PV. Rien n'a changé.
refused-name-in-use = Un autre combattant s'appelle déjà « { $name } ». Choisis un autre nom, ou renomme d'abord celui-là.
refused-panel-unknown-monster = « { $name } » n'est pas dans le bestiaire. Écris le nom d'une fiche, au singulier, ou remplis **Points de vie** pour créer un ennemi.

## Les mots qui peuvent accompagner un nombre, entre virgules

typed-hp = pv, pdv, point de vie, points de vie, pts, dégât, dégâts, de dégâts
typed-turns = tour, tours
typed-all = tout, tous, à fond

## Les dégâts et les soins du MJ

told-gm-health = { $icon } { $change } : { $health }
gm-damage = Le MJ inflige { $what } à { $name }
gm-damage-unknown = Le MJ inflige des dégâts à { $name }
gm-healing = Le MJ rend { $what } à { $name }
gm-healing-unknown = Le MJ soigne { $name }
gm-hit-points = { $amount } PV

## Le bilan

summary-decided = 🏁 L'issue du combat est décidée au round { $rounds }.
recap-untold = des dégâts tenus secrets
recap-note-overkill = Les dégâts au-delà de 0 PV ne comptent pas.
recap-note-at-most = « Au plus » compte en entier le coup qui a mis KO un combattant à la fiche secrète.
recap-note-at-least = « + » : et d'autres dégâts, tenus secrets.
