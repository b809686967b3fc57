## `/config`

house-zone_effects = Aimed blows give their zone's effect
house-zone = { $zone } (aimed blow)
house-notice_range = Distance at which a hidden fighter is noticed, in metres
house-alarm = Alarm: when allies learn of a hidden foe
house-alarm-at_once = at once
    .also = immediately, immediate, instant, instantly
house-alarm-next_turn = next turn
    .also = on its next turn, its turn, delayed
house-weakness_factor = Weakness: damage multiplied by
house-taunt_penalty = Taunt: penalty to attack anyone else
house-held_bars_flight = A held fighter can never flee
house-shield_counter_bonus = Shield: bonus to counters
house-idle_rounds = Idle rounds before play waits for the GM
refused-unknown-alarm = The alarm is raised either “{ house-alarm-at_once }” or “{ house-alarm-next_turn }”.

## `/rules`

rules-menu-tactics = A rule of tactics

rule-aim-title = Aim and zones
    .also = aiming, called shot, hit location, headshot, zone effects
rule-aim =
    After a hit, check Dexterity − the zone's penalty − the armour on that zone − any penalty for distance. If it fails, the blow still lands, on the torso.
    Penalties: torso 0, leg { $aim_leg }, arm { $aim_arm }, hand 25, foot { $aim_foot }, head { $aim_head }, object { $aim_object }, vital organ { $aim_organ }, eye { $aim_eye }.
    Aiming excludes an active martial art, and needs a clear shot unless it is in melee.
    { $zone_effects_is ->
        [0] The GM rules on what an aimed hit does.
       *[other] A blow on one of these zones also gives its effect. The GM rules on the others.
            { $zones }
    }
rule-sneak-title = Hiding, sneak attack and search
    .also = hide, hidden, stealth, invisible, ambush, surprise, backstab, searching
rule-sneak =
    {"**"}Hide** takes an action and an Agility test. On a map, no foe that you know of may be in contact or have an open shot at you. With no map, the scene needs hiding places.
    A foe who has not noticed you cannot target or counter you. Against it you have +10 Strength and +10 Dexterity, and deal double damage unless it is bracing.
    { $alarm_is ->
        [at_once] Any attack or hostile ability ends the hiding.
       *[next_turn] Your target then notices you. Another foe who has not can still be taken unawares.
    }
    {"**"}Search** takes an action and an Intelligence test. You notice every hidden foe; on a map, those in your line of sight.
rule-alarm-title = Awareness and the alarm
    .also = notice, noticed, sentry, alert, spot, spotted, unaware, perception
rule-alarm =
    A foe notices a hidden fighter by being its target, or by searching.
    On a map, so does one within { $notice_range } m who sees it attack, or has an open shot at it when its turn ends. An effect that hides spares it the latter.
    { $alarm_is ->
        [at_once] What one foe notices, they all know { $alarm }.
       *[next_turn] Each foe notices for itself, and warns its allies at the start of its { $alarm }. A sentry who falls or is stunned first warns nobody.
    }
    Players see a hidden foe as soon as one of their fighters has noticed it.
rule-guard-title = Guard and taunt
    .also = guarding, protect, bodyguard, intercept, taunting, provoke, tank
rule-guard =
    {"**"}Guard** takes an action. Name an ally, in contact on a map, and test Constitution as for a brace.
    Whatever the roll, you take the weapon attacks aimed at that ally until your next turn, with your own armour. Spells, areas and attackers that you have not noticed get past you.
    A **taunt** is an effect. Its bearer loses { $taunt_penalty } points on weapon attacks at anyone but the taunter, while that one stands. Automatic fighters go for the taunter.
rule-manoeuvres-title = Shove, trip, grapple, disarm, hand over
    .also = manoeuvre, maneuver, grab, grappling, wrestle, push, prone, give
rule-manoeuvres =
    Each takes an action, in either kind of round, and needs contact on a map. A dodge avoids the first four.
    {"**"}Shove** (Strength, then the target resists with its own): it goes back one square, and is out if that is a drop. With no room or no map, it falls prone.
    {"**"}Trip** (Strength): prone, it loses { $prone_penalty } points on tests, for { $prone_turns } { $prone_turns_is ->
        [one] turn
       *[other] turns
    }.
    {"**"}Grapple** (Strength): held, it cannot move, and loses { $held_penalty } points on tests, for { $held_turns } { $held_turns_is ->
        [one] turn
       *[other] turns
    }.
    {"**"}Disarm** (Dexterity): its main weapon falls to the ground.
    {"**"}Hand over** an item to an ally: no test.
    In a combo, fleeing, bracing, guarding, hiding and searching are manoeuvres too. Describe any other, and the GM rules on it.
rule-saves-title = Saves, weaknesses and Resolute
    .also = saving throw, half damage, vulnerable, vulnerability, weakness, resolute
rule-saves =
    Some abilities allow a **save**: each target that they reach tests the characteristic named. Success avoids the effect, and all or half of the damage, as the ability says.
    A **weakness** multiplies the damage of its element by { $weakness_factor }, before a save or a brace.
    A **Resolute** fighter tests Constitution each turn against an effect that would cost it the turn. Success ends the effect.
rule-waiting-title = Cooldown, recharge and locked abilities
    .also = cooldown, recharge, locked, unlock, breath
rule-waiting =
    {"**"}Cooldown** 2: once used, the ability is unavailable for your next 2 turns.
    {"**"}Recharge** 33%: once used, it has a 33% chance to come back at the start of each of your turns. In combo rounds, both are settled as the round starts.
    A **locked** ability waits for a trigger, or for the GM.
rule-out-title = Surrender and being out
    .also = surrender, give up, prisoner, out, fall, fallen, chasm
rule-out =
    A fighter who surrenders, falls into a drop or is declared dead is out. It takes no turn, cannot be targeted or healed, and counts for no side.
    Its XP value goes to whoever shoved it, or else to the foe who last damaged it. Unlike one who flees, it keeps its own XP.
    You may surrender at any time, with `/flee surrender`. Only the GM brings a fighter back.
rule-triggers-title = Triggers and boss phases
    .also = trigger, boss, phase, summon, reinforcements
rule-triggers =
    A trigger plays by itself. It fires under a share of hit points or on going down (once each), at a given round, every few rounds, or when its owner hits or is hit.
    It can give an effect, wound, heal, unlock an ability, summon, say a line, or take its owner out of the fight. A fight's own triggers only summon or speak.
    It waits for the blow or the ability to end, and so can come between two blows of a combo. Those summoned at the start of a round act in it.
    Odds count the triggers that you know of.

## `/help`

help-out-out = { $name } is out of the fight, until the GM brings them back.

help-tactics-title = More than attacking
help-tactics =
    {"**"}Guard** an ally, and take the blows meant for them
    {"**"}Shove** a foe back: into a drop, it is out
    {"**"}Trip**, **Grapple** or **Disarm** one, to spoil its next turn
    {"**"}Aim** at a zone for its effect: a failed aim still hits
    {"**"}Hide**, then strike an unaware foe for double damage
    {"**"}Hand over** a potion, or **Surrender**
    They are under **More…**. Or write it: “I guard Aria”, “I hide”.
    -# By command: `/attack manoeuvre`, `/brace guard`, `/dodge hide`, `/use give_to`, `/flee surrender`.
    -# `/rules guard`, `shove`, `zones` or `hide` gives this fight's numbers.

help-bosses-title = Bosses and triggers
help-bosses =
    A trigger runs a boss's phases for you. Write it as you would say it, and I read it back before saving:
    `below 50% HP: effect Rage, summon 2 Kobolds, say "To me!"`
    `round 3: 2 Bandits arrive at A1`
    To see some at work, add the encounter **The ogre king** or **The bandits' camp**.
    -# **Triggers** is in a sheet's editor and in your panel. `/gm out` takes a prisoner out of the fight. `/rules triggers`, `saves` and `recharge` say more.

## Ready-made encounters

scene-heroes-hidden = The heroes begin hidden.
option-heroes_hidden = Before the fight begins: whether the heroes begin it hidden
refused-too-late-to-begin-hidden = The fight has begun. Use /gm hide or /gm reveal on each fighter.
