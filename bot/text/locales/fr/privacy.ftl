command-privacy = Ce qui est conservé à ton sujet ; l'exporter ou l'effacer
    .name = confidentialité

privacy =
    🔐 **Ce que je conserve à ton sujet**
    • Ton identifiant Discord, pour savoir ce qui est à toi. Ni ton nom, ni ton avatar.
    • Tes fiches, portraits envoyés, entrées de bestiaire, rencontres, combos favorites et brouillons.
    • Chaque changement de tes personnages, tes demandes aux MJ et les jets qu'on t'a demandés. Les MJ d'un serveur voient tes fiches et leur historique.
    • Tes ordres permanents, tes actions prévues et tes réglages, comme ton fuseau horaire.
    • Les combats auxquels tu as pris part : tes actions, avec leurs lignes de RP et leurs improvisations.
    Je ne garde pas la conversation du salon, et je n'envoie rien ailleurs qu'à Discord. Les données d'un serveur sont supprimées { $days } jours après mon retrait.
    Les deux boutons valent pour tous les serveurs.
privacy-exported = Voici ce que je conserve à ton sujet, sur tous les serveurs.
privacy-confirm =
    ⚠️ **Effacer tes données sur tous les serveurs ?** C'est définitif.
    • Tes personnages avec leur XP, leurs biens et leur historique, tes demandes et tes jets, tes portraits, les entrées de bestiaire et les rencontres que tu as créées, tes favorites, brouillons, ordres et réglages sont supprimés.
    • Les combats restent, avec leur copie de tes combattants, mais sans lien avec toi. Tes lignes de RP et d'ambiance, narrations, improvisations et arbitrages sont effacés de leur journal.
    • Dans un combat en cours, tes combattants reviennent au MJ. Si tu es MJ, un co-MJ ou un gestionnaire du serveur prend la suite. Tu abandonnes tes duels.
    • Ce que tu as donné à d'autres personnages leur reste.
    • Les messages déjà publiés dans Discord y restent.
privacy-erased = ✅ Tes données sont effacées. Si tu rejoues, je repars de zéro.
button-export-data = Exporter mes données
button-erase-data = Effacer mes données…
button-confirm-erase = Tout effacer
told-erased = 🚪 Quelqu'un a effacé ses données et quitte le combat.
told-erased-gm = 🚪 Le MJ a effacé ses données. Un gestionnaire du serveur peut reprendre le combat avec `/mj reprendre`.
refused-export-too-large = Tes données sont trop volumineuses pour une pièce jointe Discord, même compressées. Demande-les à la personne qui héberge ce bot.
