## Public messages around the story

a-fight = Fight
told-opened = 📣 { $name }: the table is open.
told-closed = 🏁 The fight is over.
told-carried_on = ▶️ Play goes on.
told-spoke = 💬 { $text }
story-lost = ⚠️ This turn was played, but its account could not be posted. The tracker shows the result.
rolled = 🎲 { $player } rolls { $dice } → { $total }
rolled-times = 🎲 { $player } rolls { $dice }, { $times } times:
rolled-in-total = in total { $goal }
rolled-no-dice = 🧮 { $player } rolls no die: { $dice } = { $total }

prompt-gathering = Players, press **Join**. { $gm } adds the foes, then presses **Begin**.
prompt-turn = { $player }, your turn: { $name }, { $health }
prompt-gm = Round { $round } · waiting for the GM, { $gm }
prompt-paused = Round { $round } · { $gm }, nobody has played for three rounds, so the fight is paused.
prompt-decided = { $gm }, end the fight, or add a fighter to carry on.
prompt-ruling = { $gm }, your ruling?

stage-gathering = gathering
stage-round = round { $round }
stage-closed = over
tracker-empty = Nobody has joined yet.
tracker-before = … { $count } before
tracker-after = … { $count } more
tracker-waiting = ▶ Waiting for the GM
scene-auto-flee = flight always succeeds
scene-no-clear-shot = no clear shot
mana-left = { $mana }/{ $most } mana
status-hidden = 🌫️ hidden
status-dodge = 💨 dodging
status-dodge_all = 💨 dodging all
status-brace = 🛡️ bracing
status-brace_all = 🛡️ bracing all
status-concentrating = 🔮 concentrating ({ $turns })
status-fleeing = 🏃 trying to flee
status-newcomer = next round
sheet-secret = Its sheet is the GM's secret.

summary-winner = 🏆 Victory: { $side }, in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
summary-undecided = { $rounds ->
        [0] It never began.
        [one] No winner after 1 round.
       *[other] No winner after { $rounds } rounds.
    }
summary-xp = +{ $xp } XP

## Buttons, menus and forms

button-join = Join
button-foes = Add foes
button-begin = Begin
button-end = End the fight
button-confirm-end = End the fight
button-cancel = Cancel
button-carry-on = Carry on
button-gm-turn = Play (GM)
button-details = Details
button-attack = Attack
button-dodge = Dodge
button-brace = Brace
button-use = Use
button-more = More…
button-aim = Aim, options…
button-dodge-with = Dodge + skill
button-weapon = Change weapon
button-search = Search
button-improvise = Improvise
button-pass = Pass
button-flee = Flee
button-concentrate-on = Concentrate: { $name }
button-release = Unleash { $name }
button-escapes = GM: { $name } escapes
button-stays = GM: { $name } stays
button-played-alone = Let them play themselves
button-played-by-gm = I will play them myself

menu-weapon = Weapon
menu-how = Aim or martial art
menu-targets = Targets
menu-monster = Pick a monster to add
way-plain = Ordinary attack
way-aim = Aim: { $zone }
way-aim-test = Dexterity − { $penalty } − the zone's armour
form-improvise-field = What do you do?
form-improvise-hint = This takes your turn. The GM rules on what comes of it.

## Private answers

done = ✅ Done.
cancelled = Cancelled. Nothing has changed.
cancelled-rewards = Cancelled. The fight stays open, and the XP and loot that you had set are dropped.
pick-hero = ### Who do you play?
monster-line = { $hp } HP, { $about }
pick-foes = Pick how many, then a monster: { $count } will join, played by you.
pick-foes-auto = Pick how many, then a monster: { $count } will join and play { $count ->
        [one] by itself
       *[other] by themselves
    }.
pick-target = Whom does { $name } attack? ({ $weapon })
no-target = No foe is in sight. Try **Search**.
pick-ability = What does { $name } use?
pick-skill = Which skill goes with { $name }'s dodge?
pick-ability-targets = { $ability }: on whom?{ $most ->
        [one] {""}
       *[other] {" "}Up to { $most } targets.
    }
pick-weapon = { $name } holds: { $held }. Changing weapon takes the turn.
pick-more = What else could { $name } do?
hidden-turn = It is { $name }'s turn. The players do not know.
confirm-end = End the fight with this summary?
confirm-end-early = The fight is not decided. End it all the same?
default-weapon = Weapon
default-armour = Armour
cannot-post = ⚠️ I cannot post here, so the tracker and some turns will be missing. Ask a moderator to give me **View Channel**, **Send Messages** and **Send Messages in Threads**.
not-in-thread = ⚠️ I cannot post in this private thread, so the tracker and some turns will be missing. Mention me here to add me to it. If I am in it already, ask a moderator to give me **Send Messages in Threads**.
unread-role-mention = That mentions my role, so Discord hides your text from me. To play it, hold or right-click it, then **Apps › Play this**. Next time, mention { $bot }.
unread-prompt-reply = Discord hides this reply's text from me. If it is your action, hold or right-click it, then **Apps › Play this**. Next time, put { $bot } in it.
refused-old-preview = Discord sent me my preview instead of your sentence. Type the sentence again.
not-delivered = ⚠️ This is saved, but I could not post it in the channel. I will as soon as I can; if it lasts, check that I have **View Channel** and **Send Messages** here.
unexpected-error = 😓 Sorry, something went wrong on my side. The fight is safe: `/init status` shows where it stands.

## Refusals

refused-no-fight = There is no fight in this channel. Open one with /init start.
refused-fight-already-open = This channel already has a fight. Its GM can close it with /init end, or you can open another in a thread.
refused-fight-over = That fight is over. Nothing has changed.
refused-stale = Too late: the fight has moved on, so nothing has changed. Use the latest message, or /init status.
refused-unknown-button = I do not know that button. Use /init status to get fresh ones.
refused-outdated-command = That command has changed. Restart Discord and try again.
refused-bad-option = I cannot use “{ $value }” there. Pick one of the suggestions.
refused-too-slow = That took too long, and Discord would not open the form. Try again.
refused-server-only = Fights take place in a server's channels, not in direct messages.
refused-newer-version = This fight was saved by a newer release of the bot. Ask its host to upgrade.
refused-managers-only = That needs the Manage Server permission.
refused-needs-gm-role = This server keeps that for members with its GM role. Ask a server manager.
refused-gm-only = Only this fight's GM can do that.
refused-gm-modifiers = Only the GM sets modifiers. Leave them out, or ask the GM.
refused-not-in-fight = You have no fighter here. Enter the fight with /init join.
refused-not-yours = { $name } is not yours to play.{ $own_count ->
        [0] {""}
       *[other] {" "}You play: { $own }.
    }
refused-turn-of-another = It is { $name }'s turn. You can choose your own action now: it will play when yours comes.
refused-waiting-for-gm = The fight is waiting for the GM.
refused-nobody-can-act = Everyone standing loses every turn to an effect. End one of those effects, or add a fighter.
refused-needs-two-sides = A fight needs someone standing on two sides. Players enter with /init join, foes with /init add.
refused-already-joined = You already play { $name } in this fight.
refused-bots-do-not-play = A bot cannot run a fighter. Use the auto option instead.
refused-penalty-needs-impassable = A terrain penalty is only for impassable ground; the others have their own.
refused-ambiguous = “{ $name }” could mean: { $candidates }. Say which.
refused-unknown-fighter = Nobody here is called “{ $name }”.{ $known_count ->
        [0] {""}
       *[other] {" "}Try: { $known }.
    }
refused-unknown-character = There is no character “{ $name }”. Try: { $known }.
refused-unknown-monster = “{ $name }” is not in the bestiary. Pick a suggestion, or give it hit points (hp) to make it on the spot.
refused-nothing-to-use = { $name } has no ability or item to use right now.
refused-no-other-weapon = { $name } has no other weapon.
refused-already-in-hand = Already in hand: { $weapons }. Pick something else.

field-rp = Roleplay
field-count = Count
field-modifier = Modifier
field-aim_penalty = Aim penalty
field-terrain_penalty = Terrain penalty
field-strength = Strength
field-dexterity = Dexterity
field-agility = Agility
field-constitution = Constitution
field-intelligence = Intelligence
field-magic = Magic
field-xp_value = XP value
field-ac = Armour class
