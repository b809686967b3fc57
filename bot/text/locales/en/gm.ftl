## Commands

command-gm = Run the fight: rulings, effects, secrets, undo
command-gm-damage = Deal damage, with no protection
option-gm-damage-amount = A number or dice, such as 7 or 2d6
command-gm-heal = Give hit points back
option-gm-heal-amount = A number or dice, such as 7 or 2d6
command-gm-effect = Give an effect: a ready-made one, or your own
option-gm-effect-name = Poison, Stun, Haste… or any name
option-gm-effect-turns = How many turns; 0 until you end it
option-gm-effect-damage = Damage each turn
option-gm-effect-heal = Healing each turn
option-gm-effect-tests = Added to every test
option-gm-effect-strength = Added to Strength
option-gm-effect-dexterity = Added to Dexterity
option-gm-effect-agility = Added to Agility
option-gm-effect-constitution = Added to Constitution
option-gm-effect-intelligence = Added to Intelligence
option-gm-effect-magic = Added to Magic
option-gm-effect-armour = Added to the armour class
option-gm-effect-initiative = Added to initiative
option-gm-effect-combo_cost = Added to the cost of combos
option-gm-effect-free_moves = Moves with no penalty
option-gm-effect-skip = Its bearer loses its turns
option-gm-effect-hidden = It hides its bearer
option-gm-effect-uncounterable = Its bearer cannot be countered
command-gm-end-effect = End an effect
option-gm-end-effect-name = Which effect
option-fighter = Which fighter
command-gm-modifier = Set a modifier on someone's next test, aim or action, or unlock an ability
option-gm-modifier-modifier = Added to the next test; 0 removes it
option-gm-modifier-aim_penalty = Taken off the next aim, for distance
option-gm-modifier-uncounterable = The next action cannot be countered or dodged
command-gm-test = Call for a test, plain or opposed, openly or in secret
option-gm-test-characteristic = The characteristic or the skill that is tested
option-gm-test-modifier = Added to the threshold
command-gm-hide = Hide a fighter, or only its numbers
option-gm-hide-numbers = Make its numbers secret instead
command-gm-reveal = Reveal a hidden fighter, or a fighter's numbers
option-gm-reveal-numbers = Show its sheet, hit points and rolls instead
command-gm-give = Give an item, a weapon or coins, in a fight or outside one
option-gm-give-item = A suggestion, or any name
option-gm-give-heal = What a new item heals
option-gm-give-damage = The damage of a new item or weapon
option-gm-give-weapon_kind = Makes it a weapon of this kind
command-gm-take = Take away an item, a weapon or coins, in a fight or outside one
option-gm-take-item = What to take
option-gm-take-count = How many (all by default)
command-gm-side = Move fighters to another side
command-gm-player = Give a fighter to a player, or take it back
option-gm-player-player = Who plays it; leave empty for you
command-gm-auto = Switch automatic play on or off
option-gm-auto-on = It plays itself (yes by default)
command-gm-scene = Change the terrain, flight, the clear shot or hiding places
option-gm-scene-clear_shot = Aiming from a distance is possible
command-gm-ruling = Rule on an improvised action, a flight or an aimed hit
option-gm-ruling-verdict = Leave everything empty for buttons
choice-verdict-success = It works
choice-verdict-failure = It fails
option-gm-ruling-text = What happens
command-gm-skip = Skip the current turn
command-gm-turn = Have another fighter play now
command-gm-undo = Take back the last command; in a duel, ask to
command-gm-correct = Reverse an older action: its damage, healing, effects, XP, mana and uses
option-gm-correct-entry = Its number in your /init log
command-gm-co-gm = Add or remove a co-GM
option-gm-co-gm-member = Which member
option-gm-co-gm-remove = Remove them instead
command-gm-hand-over = Make someone else the GM of this fight
option-gm-hand-over-member = The new GM
command-gm-take-over = Managers: become the GM of an abandoned fight
command-init-log = Read the history of this channel's latest fight
option-init-log-entry = Open at this entry's number
field-amount = Amount

## Ready-made effects; `.also` holds other names for one

ready-poison = Poison
    .also = poisoned, venom, envenomed
ready-bleeding = Bleeding
    .also = bleed, haemorrhage, hemorrhage
ready-burn = Burn
    .also = burning, burned, burnt, on fire, fire, aflame, ablaze, ignited, flames
ready-stun = Stun
    .also = stunned, stunning
ready-sleep = Sleep
    .also = asleep, sleeping, unconscious
ready-paralysis = Paralysis
    .also = paralysed, paralyzed, paralyse, paralyze, petrified
ready-blindness = Blindness
    .also = blind, blinded
ready-fear = Fear
    .also = frightened, afraid, scared, feared, terrified, terror
ready-slow = Slow
    .also = slowed, slowness
ready-weakness = Weakness
    .also = weakened, weak, weaken, enfeebled
ready-hurt-arm = Injured arm
    .also = broken arm, wounded arm
ready-hurt-leg = Injured leg
    .also = broken leg, wounded leg, limping
ready-haste = Haste
    .also = hasted, hastened
ready-invisibility = Invisibility
    .also = invisible
ready-regeneration = Regeneration
    .also = regen, regenerating, regenerate
ready-blessing = Blessing
    .also = blessed, bless
ready-shield = Protection
    .also = protected, shield, shielded
ready-rage = Rage
    .also = enraged, raging, berserk, fury
ready-elusive = Elusive
    .also = uncounterable
ready-taunt = Taunt
    .also = taunted, provoked, goaded

## In the channel

told-undone = ↩️ Undone:
undo-question = ↩️ Undo does not cover your latest change, since it leaves narration, deadlines, pauses, queued actions and GMs as they are. It would take back this instead:
button-undo-step = Undo that
told-corrected = 🩹 Correction of entry #{ $number }:
told-sheet_read = 📝 A player has edited a sheet since joining.
told-sheet_revised = 📝 { $name }'s sheet is brought up to date.
told-refunded = 🩹 Correction → { $name }: { $what }
told-unprompted-hidden = 🫥 { $name } lies in wait.
hidden-advice = 🫥 The fight does not stop for a hidden fighter: it lies in wait unless it has standing orders. To have it strike first, name it `instigator` in `/init begin`. Once the fight has begun, give it its next action beforehand with `as`, or play it at once with `/gm turn`.
hidden-went-by = 🫥 The fight does not stop for hidden fighters, so the first turn has gone by for { $names }. Give the next action beforehand with `as`.
hidden-play-now = You can still play that turn, here or with `/gm turn`. The channel will see that the fight waits for you.
button-play-now = Play { $name } now
told-ruled = ⚖️ The GM rules on { $name }: { $ruling }
ruled-success = it works!
ruled-failure = it fails.
told-gm-added = 🎩 A co-GM joins the table.
told-gm-removed = 🎩 A co-GM leaves the table.
told-gm-handed = 🎩 The GM hands over the fight.
told-gm-taken = 🎩 A server manager takes over the fight.
gms = GM: { $gm }{ $count ->
        [0] {""}
       *[other] , with { $others }
    }
prompt-held = Round { $round } · { $gm }, automatic play is on hold after the undo.
prompt-held-until = It carries on by itself on { $when }.
button-rule-attempt = GM: rule on { $name }
button-rule-consequence = GM: aimed hit on { $name }

## Private answers

panel-attempt = ⚖️ What comes of what { $name } tries?
panel-consequence = ⚖️ What happens to { $name }?
menu-test = Call for a test
menu-consequence = Damage, an effect or out, for…
menu-effect = Give an effect
button-works = It works
button-fails = It fails
button-describe = Describe…
button-describe-harm = Damage, healing, story…
button-disarm = Disarm
form-ruling-text = What happens
form-ruling-damage = Damage that it takes (7, 2d6…)
form-ruling-heal = Healing that it gets
log-title = 📜 **Log** · { $first } to { $last } of { $total }
log-undone = { $number } (undone)
button-log-first = Start
button-log-older = ◀ Older
button-log-newer = Newer ▶
button-log-last = End
correction-title = 🩹 Correct entry **#{ $number }**?
correction-will = This will change:
correction-hp = { $change } HP ({ $hp } → { $to })
correction-ends = { $effect } ends
correction-restores = { $effect } returns
correction-xp = { $change } XP
correction-mana = { $change } mana
correction-uses = { $change } { $count ->
        [one] use
       *[other] uses
    } of { $name }
correction-unclaimed = knocking it out earns XP again
correction-which = 🩹 Entry **#{ $number }** holds several actions. Which one is the mistake?
menu-correction = The action to correct…
correction-lost-gone = ⚠️ { $name } has left the fight, so nothing changes for them.
correction-lost-knock-out = ⚠️ Any effects, stance or concentration that { $name } lost on going down cannot be restored.
correction-lost-concentration = ⚠️ The concentration that { $name } lost cannot be restored.
correction-lost-ability = ⚠️ { $name } no longer has that ability or item, so its cost cannot be given back.
correction-lost-cancelled-use = ⚠️ What { $name } spent on the countered ability cannot be given back.
correction-keeps = Nothing else changes: not later turns, nor stances, hiding, concentration or initiative.
button-correct = Correct

## Refusals

refused-nothing-given = Fill in at least one thing to change.
refused-nothing-to-undo = There is nothing left to undo. I keep the last { $limit } commands at most.
refused-which-hidden = All the fighters that you play are hidden: { $names }. Say which one with `as`.
refused-no-such-entry = The entries go from 1 to { $last }. /init log shows them.
refused-entry-undone = Entry #{ $number } has been undone, so there is nothing to correct.
refused-already-corrected = Entry #{ $number } has already been corrected.
refused-nothing-to-correct = Entry #{ $number } has nothing left to reverse. Check its number in your own /init log: players count differently.
refused-preview-outdated = The fight has changed since this preview. Use /gm correct on entry #{ $number } again.
refused-panel-used = You have acted since this panel opened, so nothing more has changed. Press the ruling button again, or use /gm ruling.
refused-flight-needs-verdict = { $name } is trying to flee: give a verdict, or use the buttons of the latest message.
refused-weapons-do-not-heal = A weapon cannot heal. Leave out the healing, or the kind of weapon.
refused-already-gm = That member already runs this fight.
refused-not-a-co-gm = That member is not a co-GM. The GM leaves with /gm hand-over.
refused-too-many-co-gms = A fight has at most { $limit } co-GMs.
refused-lead-gm-only = Only the fight's GM can do that, not a co-GM.
refused-cannot-be-gm = A GM must be a person, with the server's GM role if it has one.
refused-duel-has-no-gm = A duel has no GM, so nobody can do that.

## `/help`

help-rulings-title = Rulings and mistakes
help-rulings =
    `/gm` is for the fight's GM, and always answers in private.
    `damage`, `heal`, `effect`, `end-effect`, `give`, `take`: change a fighter
    `hide`, `reveal`: a fighter, or only its numbers
    `out`: a fighter surrenders, dies, falls, or comes back
    `side`, `player`, `auto`: whom it fights for, and who plays it
    `scene`, `modifier`, `test`, `ruling`: the ground, bonuses and verdicts
    `skip`, `turn`: skip a turn, or hand it to someone
    `undo` takes back the last command. `correct` reverses an older entry of `/init log`.
    `co-gm`, `hand-over`, `take-over`: who runs the fight
