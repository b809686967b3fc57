duration-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
quiet-hours = de { $start } à { $end }
time-of-day = { $hour } h { $minute }

refused-pace-unreadable = « { $typed } » n'est pas une durée. Essaie 90s, 45min, 1h30, 24h ou 2j.
refused-pace-needs-unit = Il manque l'unité dans « { $typed } » : s, min, h ou j, comme dans 90s ou 24h.
refused-pace-too-short = Le rythme est d'au moins { $limit } secondes.
refused-pace-too-long = Le rythme est d'au plus { $limit } jours.
refused-quiet-unreadable = Il faut un début et une fin, et je n'ai pas compris « { $typed } ». Essaie 23-8 ou 22h30-7h.
refused-quiet-no-such-time = « { $typed } » n'est pas une heure. Les heures vont de 0 à 24 (de 1 à 12 avec am ou pm), et les minutes jusqu'à 59.
refused-quiet-am-or-pm = « { $typed } » peut être le matin ou le soir. Écris les deux heures de 0 à 24, ou les deux avec am ou pm.
refused-quiet-all-day = Les heures calmes ne peuvent pas couvrir toute la journée : aucune échéance n'arriverait. Donne une fin différente du début.
refused-quiet-too-long = Les heures calmes durent { $limit } heures au plus. Voulais-tu dire { $meant } ? Donne leur début, puis leur fin, de 0 à 24.
refused-zone-unknown = Aucun fuseau horaire ne s'appelle « { $typed } ». { $close_count ->
        [0] Nomme une grande ville qui vit à ton heure, comme Paris ou Montréal.
       *[other] Peut-être : { $close } ?
    }
