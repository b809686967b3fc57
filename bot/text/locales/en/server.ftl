## `/config`

command-config = This server's language, GMs and house rules
command-config-show = See this server's settings
command-config-language = Manager: the language of public messages
option-language = French, English, or the server's language in Discord
choice-language-en = English
choice-language-fr = Français
choice-language-auto = The server's language in Discord
command-config-gm_role = Manager: who is a GM, with authority over every player's sheet
option-config-gm_role-role = The GMs' role. With none, only managers are GMs, and anyone may run a fight
command-config-mode = Manager: the kind of round that new fights use
command-config-house = Manager: change one house rule, for the fights to come
option-config-house-rule = Which rule
option-config-house-value = Its new value; leave it out to restore the default
command-config-zone_effect = Manager: tie an effect to a blow aimed at a zone
option-config-zone_effect-zone = The zone hit
option-config-zone_effect-effect = Stun, Bleeding, Prone… or any name; leave it out to remove the zone's effect
option-config-zone_effect-turns = How many turns it lasts (by default a ready-made effect's own, or else 1)
option-config-zone_effect-tests = Points added to the victim's tests, such as -10
option-config-zone_effect-damage = Damage each turn, such as 1d4
option-config-zone_effect-skip = The victim loses its turns meanwhile
command-config-reset = Manager: go back to the defaults
command-rules = Look up a rule, with the numbers in use here
option-rules-topic = A word, such as dodge or counter

config-title = This server's settings
config-language = Language: { $language }
config-gm = GMs: { $role } and server managers. Only they run fights, read monsters and see or change every sheet.
config-gm-no-role = GMs: server managers only, as no role is set (`/config gm_role`). They see and change every sheet. Anyone may run a fight, and reads the built-in monsters while running it.
config-mode = New fights: { $mode }
config-house = House rules changed:
config-house-default = House rules: all at their defaults.
config-changed = { $label }: { $value } (default: { $default })
config-next-fights = A fight keeps the house rules that it was opened with. /rules explains them.
config-reset-question = What should go back to its default?
button-reset-house = House rules
button-reset-all = Every setting
refused-unknown-house-rule = There is no house rule “{ $name }”. Pick one of the suggestions.
refused-unknown-rule = No rule mentions “{ $name }”. Use /rules alone to pick from the list.
refused-yes-or-no = Answer yes or no.

house-yes = yes
house-no = no
house-none = none
house-critical_success = Critical success: highest roll
house-critical_failure = Critical failure: lowest roll
house-bonus_divisor = Damage bonus: characteristic divided by
house-fists_damage = Damage of bare fists
house-aim_leg = Aim penalty: leg
house-aim_arm = Aim penalty: arm
house-aim_foot = Aim penalty: foot
house-aim_head = Aim penalty: head
house-aim_object = Aim penalty: object
house-aim_organ = Aim penalty: vital organ
house-aim_eye = Aim penalty: eye
house-failed_use_is_spent = A failed ability is paid for
house-free_uses_per_turn = Uses of each free ability a turn
house-xp_per_success = XP for a successful test
house-default_speed = Default speed, in metres
house-default_attention = Default attention points
house-pool_divisor = Pool: initiative divided by
house-pool_die = Pool: sides of the die
house-pool_minimum = Pool: least after a roll
house-repeat_penalty = Penalty for each repeat
house-main_hand_penalty = Two weapons: main-hand penalty
house-off_hand_penalty = Two weapons: off-hand penalty
house-changed_target_penalty = Penalty for a changed target
house-move_penalty = Penalty for each additional move
house-charge_bonuses = Charge: extra Strength bonuses
house-mode_bonus = Offensive or defensive mode: bonus
house-mode_penalty = Offensive or defensive mode: penalty
house-powerful_penalty = Powerful mode: attack penalty
house-powerful_damage = Powerful mode: extra damage
house-held_penalty = Grapple: penalty while held
house-held_turns = Grapple: turns held
house-prone_penalty = Trip: penalty while prone
house-prone_turns = Trip: turns prone
house-attention_bonus = Counter: bonus for each attention point
house-converted_counter_penalty = Counter: penalty once turned generic
house-cancelled_use_is_spent = A countered ability is paid for

## `/rules`

rules-legend = Numbers in bold are house rules, which a manager can change with /config.
rules-fight-differs = This channel's fight was opened with these numbers, and keeps them. New fights have others.
rules-menu-classic = Another rule
rules-menu-combo = A rule of combo rounds

rule-tests-title = Tests and criticals
    .also = roll, check, dice, d100, crit, fumble, threshold, success, failure, modifier
rule-tests =
    Roll a d100: at or under the threshold succeeds.
    Whatever the threshold, a roll up to { $critical_success } is a critical success, and one from { $critical_failure } up is a critical failure.
    Aim, armour and resistances are plain checks, with no criticals.
rule-initiative-title = Initiative and turn order
    .also = order, first, instigator, tie
rule-initiative =
    Agility + Intelligence, highest first. Fighters who tie roll a d100 once, and the higher goes first.
    Whoever started the fight leads every classic round, or the first combo round.
    A newcomer, or a change of score, counts from the next round.
    A classic turn is one action. Talking, and giving orders to a companion, are free.
rule-attack-title = Attack, damage and martial arts
    .also = attacking, hit, strike, blow, shoot, melee, ranged, punch, fist, point blank
rule-attack =
    Test Strength (melee), Dexterity (missile) or Magic (magic projectile).
    Passive martial arts always count; you may name one active art as well.
    Point blank: melee gets +10 against a foe who holds a missile weapon that is not built in.
    Damage is the weapon's dice, plus the characteristic ÷ { $bonus_divisor }, plus martial arts. A critical success triples it.
    Bare fists deal { $fists_damage }.
rule-protection-title = Armour and resistances
    .also = armor, armour, armor class, armour class, AC, shield, resist, defence, defense
rule-protection =
    The target checks its armour class (AC), then its magic resistance, then its resistance to the element. One success cancels the whole blow, even a critical.
    A shield counts only while a hand is free for it, and then adds { $shield_counter_bonus } to counters.
    Magic resistance counts against magic only. Spells and magic items ignore armour; magic projectiles do not.
rule-dodge-title = Dodge
    .also = dodging, evade, evasion, avoid
rule-dodge =
    Test (Agility + Intelligence) ÷ 2. Success avoids the next attack of any kind; a critical avoids them all. It lasts until your next turn.
    You may use one harmless skill in the same action.
    In combo rounds, a dodge is a generic counter.
rule-brace-title = Brace and riposte
    .also = bracing, block, parry, defend
rule-brace =
    Test Constitution. Success divides the next blow's damage by 3; a critical, every blow's. It lasts until your next turn, and poison still gets through.
    After a melee blow you riposte: a test of (Strength + Constitution) ÷ 3 deals Constitution ÷ 10, which no armour stops.
rule-abilities-title = Spells, techniques, skills and items
    .also = ability, use, cast, casting, magic, mana, potion, healing potion, drink, heal, healing, scroll, wand
rule-abilities =
    Using one takes your action, its mana and one of its uses. It is tested once for all its targets; each foe then checks its own protection. A critical triples the damage.
    Healing stops at the maximum, and raises a fighter who is down.
    { $failed_use_is_spent_is ->
        [0] Nothing is paid if the test fails.
       *[other] It is paid for even if the test fails.
    }
    A free ability takes no action. Each may be used up to { $free_uses_per_turn }× on your own turn.
rule-concentration-title = Concentration
    .also = concentrate, concentrating, focus, interrupt
rule-concentration =
    Some abilities need turns of concentration first. They are paid for and tested only when used, on a later turn.
    Each blow that lands on you, and each spell cast at you, calls for a Constitution test. A failure loses all progress, and so does any other action.
rule-weapons-title = Changing weapon
    .also = weapon, draw, switch, swap, equip, wield
rule-weapons =
    You attack with a weapon in your hands, or with a natural one. Changing weapon takes your action; two can be held only if both are one-handed.
    In combo rounds, readying a weapon costs 1.
    Nobody rests or changes armour during a fight.
rule-flight-title = Fleeing and terrain
    .also = flee, escape, run, run away, retreat
rule-flight =
    Test Agility: +50 on flat ground, +20 on cluttered, nothing on rough, −10 on very rough. On impassable ground the GM sets the penalty, or simply rules.
    After a failure the GM may let you escape all the same, until your next turn.
    { $held_bars_flight_is ->
        [0] In classic rounds with no map, a held fighter may still flee.
       *[other] A held fighter cannot flee.
    }
    Fleeing gives up all the fight's XP.
rule-improvise-title = Improvising
    .also = improvisation, stunt, ruling
rule-improvise =
    Describe anything that the rules do not cover. It takes your action, and the GM rules on it, with a test if they wish. Play goes on meanwhile, unless the round is held for the ruling.
rule-effects-title = Effects: poison, stun, haste
    .also = condition, status, buff, debuff, duration
rule-effects =
    An effect deals its damage or healing at the start of its bearer's turn, and may make it lose that turn.
    It counts down at the end of each of the bearer's turns, except the one in which it was gained.
    It replaces an effect of the same name. Going down or fleeing ends them all.
    { $idle_rounds_is ->
        [0] If nobody can ever act again, play waits for the GM.
        [one] After { $idle_rounds } round in which nobody can act, play waits for the GM.
       *[other] After { $idle_rounds } rounds in which nobody can act, play waits for the GM.
    }
rule-ending-title = Knock-outs, victory and XP
    .also = death, dead, die, dying, down, unconscious, HP, hit points, experience, win
rule-ending =
    At 0 hit points a fighter is down. The fight is decided once a single side has anyone standing.
    A successful attack, dodge, brace, ability, counter, grapple or manoeuvre earns { $xp_per_success } XP. A foe's XP value goes to whoever brings it down.
    XP for a successful search, or for hiding: { $xp_for_search }.

rule-combo-title = Combos: cost and talents
rule-combo =
    A combo is one base action, its repeats and complements. It costs 5 at most, after adjustments, and no more than your pool.
    • **Base (each repeat):** counter, move, wait, item, technique or skill 1 · spell, magic item or manoeuvre 2 · ritual 5 · fist or claw 1 (1) · one-handed 1 (2) · two-handed, bite, two weapons, fast missile or grapple 2 (2) · slow missile 3 (3)
    • **Complements:** charge 2 · move, components, targeting, mode, readying a weapon or an additional counter 1
    • **Talents:** Hyperactive raises the cap to 6. Reflex defence allows additional counters. Weapon in hand readies a weapon for nothing, unless it is on the ground. Against Relentless, a counter stops one action only.
rule-pool-title = The initiative pool
rule-pool =
    Combos are paid for from a pool, when declared, and never refunded.
    At the start of a round, a pool at 0 or less gains initiative ÷ { $pool_divisor } + a die of { $pool_die } sides, making at least { $pool_minimum }.
    Waiting is always allowed, and so is carrying on a ritual.
rule-round-title = Declaration, resolution and attention
rule-round =
    The highest pool is the fastest. The slowest declares first; then the round resolves from the fastest.
    A concerted action plays just after a slower ally.
    You have { $default_attention } attention points unless your sheet says otherwise. Spells, missiles and grapples take 1; manoeuvres and rituals take 2. The rest goes to the foes that you watch, and helps your counters.
rule-chains-title = Repeats and two weapons
    .also = dual wield, off hand, multiattack
rule-chains =
    Each repeat may take another target, and loses { $repeat_penalty } more points than the one before.
    Two weapons strike one target: the main hand loses { $main_hand_penalty } points, the off hand { $off_hand_penalty }.
    If your target is gone, you turn on the fastest foe, and lose { $changed_target_penalty } points.
rule-moves-title = Moves and charges
    .also = movement, moving, charging, speed
rule-moves =
    A move covers your speed, by default { $default_speed } metres. Each additional move takes { $move_penalty } points from every test of the combo.
    A charge covers twice that with no penalty, before a melee attack. Its first blow gets an extra { $charge_bonuses }× the Strength bonus.
rule-modes-title = Combat modes
    .also = stance
rule-modes =
    A mode lasts one round.
    Offensive: { $mode_bonus } more to attack, { $mode_penalty } less to counter. Defensive: the reverse.
    Powerful: { $powerful_penalty } less to attack, { $powerful_damage } more damage.
rule-rituals-title = Rituals
rule-rituals =
    In combo rounds, concentration is a ritual, at a cost of 5 a round. It takes effect at the end of its last round.
    A blow or a spell can break it, as it does concentration. So does a counter, or declaring anything else.
rule-counters-title = Counters
    .also = counterattack, countering, reaction
rule-counters =
    Test (Agility + Intelligence) ÷ 2, plus { $attention_bonus } for each attention point on that foe. A base counter breaks the whole combo; an additional one stops one action.
    At a slower foe, it meets that foe's first action. At a faster foe, it waits to be attacked by it.
    A generic counter meets whoever attacks you. If it watches, then after your turn it meets any foe's action.
    A targeted counter turns generic, losing { $converted_counter_penalty } points, once its foe has played or, if flexible, when another attacks you.
    { $cancelled_use_is_spent_is ->
        [0] A countered ability costs nothing.
       *[other] A countered ability is still paid for.
    }
