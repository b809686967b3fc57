## What was understood of a sentence

understood-dodge = dodge
understood-dodge-with = dodge with { $skill }
understood-pass = pass
understood-change_weapon = switch to { $hands }
understood-improvise = improvise “{ $text }”
understood-concentrate = concentrate on { $ability }{ $count ->
        [0] { "" }
        [one] { " " }(target: { $targets })
       *[other] { " " }(targets: { $targets })
    }
sentence-added = Required, so added: { $complements }.

doubt-word = “{ $typed }” was read as “{ $meant }”.
doubt-target = No target was named, so it is taken to be { $meant }.
doubt-action = “{ $typed }” could mean more than one action.
doubt-negation = The negation may also cover “{ $typed }”.
doubt-spread = The blows could be shared out another way.
doubt-ally = This would harm { $meant }, who is on the same side.
doubt-aside = “{ $typed }” was left aside, and may change the target.
doubt-aim = “{ $typed }” was read as the zone to aim at.
doubt-item = It is not certain that { $meant } is to be used.
doubt-flight = That would leave the fight.
doubt-idle = No action goes with that, so the round would be spent waiting.
doubt-foe = This would heal { $meant }, who is a foe.
doubt-dice = { $typed } is not the damage of { $meant }.
doubt-time = “{ $typed }” may not be about this turn.
doubt-speaker = “{ $typed }” may not mean { $meant }.
doubt-speech = That may be only speech, or a quotation.
doubt-frame = “{ $typed }”, outside the brackets, may deny the action or put it off.
doubt-player = { $meant } is another player's, and this would be their next turn.
doubt-concentration = { $meant } needs concentration first.

## Why a sentence spends nothing

refused-sentence-recovering = Being prone or held wears off by itself, and no action ends it sooner. You can still act, at a penalty.
refused-not-understood = No action was recognised. Try “I attack the goblin”, “I dodge”, or the name of a weapon or ability on the sheet.
refused-sentence-question = That reads as a question, so nothing was played. To act, state the action.
refused-sentence-undecided = “{ $word }” leaves the action open, so nothing was played. Give one action, with no condition.
refused-sentence-negation = That says what not to do, so nothing was played. Say what to do instead, or “I pass”.
refused-sentence-leftover = Nothing was played, as this may matter and could not be placed: { $words }. Rephrase, or put the action alone in [square brackets].
refused-sentence-cost = This combo costs { $cost }, not { $stated }. Correct the cost, or leave it out.
refused-sentence-ambiguous = “{ $name }” could be: { $candidates }. Say which.
refused-sentence-unknown-fighter = Nobody here is called “{ $name }”.{ $known_count ->
        [0] { "" }
       *[other] { " " }Choose from: { $known }.
    }
refused-sentence-needs-target = { $candidates_count ->
        [0] There is nobody to target.
       *[other] Name a target: { $candidates }.
    }
refused-sentence-needs-weapon = { $candidates_count ->
        [0] This sheet has no other weapon.
       *[other] Name the weapon: { $candidates }.
    }
refused-sentence-needs-ability = { $candidates_count ->
        [0] This sheet has no ability or item for that.
       *[other] Name the ability or item: { $candidates }.
    }
refused-sentence-needs-description = Say what the action is, as in: manoeuvre “throw sand” on the goblin.
refused-sentence-two-actions = That is more than one action: { $actions }. Choose one. A free ability goes first, in a message of its own.
refused-sentence-one-weapon = A combo's attacks all use the same weapon. Choose from: { $weapons }; or say “two weapons”.
refused-sentence-one-zone = A blow aims at one zone. Choose from: { $zones }.
refused-sentence-count = A number of actions must be from 1 to { $limit }.
refused-sentence-other-subject = That sentence has “{ $name }” acting, and it would be played for { $actor }. Start with the action, then name its target.
refused-sentence-gm-modifier = Only the GM sets modifiers. Leave it out, or ask the GM.
refused-sentence-already-in-hand = That is already what is in hand. Name another weapon, or attack.
refused-sentence-nothing-before = There is no earlier action to do again. Spell this one out.
refused-sentence-again-alone = “Same again” can only change the target. To change more, spell the action out.
refused-sentence-unsure = This sentence needs confirming, which a scenario cannot do. Spell out: { $words }.
refused-sentence-not-yours = “{ $name }” is someone else's here, and { $actor } can only use what is on their own sheet. Ask the GM to hand it over.
refused-sentence-help = Type `/help` to see how to play. To act, mention me with your action, as in “I attack the goblin”.
