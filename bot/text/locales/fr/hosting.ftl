refused-database-locked = Ma base de données est occupée : rien n'a changé. Réessaie dans un instant ; si cela dure, préviens l'hébergeur du bot.
refused-database-full = Ma base de données est pleine : rien n'a changé. Demande à l'hébergeur du bot de libérer de la place sur le disque, puis réessaie.
refused-database-read-only = Ma base de données est en lecture seule pour l'instant : rien n'a changé. Préviens l'hébergeur du bot, puis réessaie.
refused-database-unavailable = Ma base de données ne répond pas. Attends un instant, puis vérifie avec `/init état` avant de réessayer ; si cela dure, préviens l'hébergeur du bot.
cannot-seal = ⚠️ Je ne peux pas écrire dans ma base de données pour l'instant, ni donc te répondre en privé. `/init état` montre où en est le combat.

refused-unreadable-fight = La sauvegarde de ce combat est abîmée : je ne peux pas la lire. Son MJ, ou quelqu'un qui a la permission Gérer le serveur, peut libérer le salon avec `/init terminer`.
refused-unreadable-record = Ces données sont abîmées : je ne peux pas les lire. Rien n'a changé. L'hébergeur du bot en a peut-être une copie.
abandon-question = La sauvegarde de ce combat est abîmée : il ne peut pas se terminer normalement. L'abandonner pour libérer le salon ? Les personnages n'en garderont ni XP, ni blessures, ni butin.
button-abandon = Abandonner le combat
abandoned = 🏳️ Le combat a été abandonné, car sa sauvegarde est abîmée. `/init ouvrir` en ouvre un nouveau.
