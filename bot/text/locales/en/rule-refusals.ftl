## Why the rules say no, and what would work

refusal-at = { $place }: { $message }

refused-not-begun = The fight has not begun yet. The GM starts it with /init begin.
refused-already-begun = The fight has already begun.
refused-fight-decided = The fight is decided. The GM can close it with /init end, or add a fighter to carry on.
refused-not-their-turn = It is not { $name }'s turn.
refused-no-such-fighter = Nobody in this fight is called “{ $name }”.
refused-duplicate-name = The name “{ $name }” is used twice.
refused-too-many-fighters = A fight holds at most { $limit } fighters.
refused-too-many-effects = { $name } already has { $limit } effects, the most a fighter can bear.
refused-no-ruling-awaited = { $name } is not waiting for a ruling on a flight.
refused-no-such-effect = { $name } has no effect called “{ $effect }”.{ $known_count ->
        [0] {""}
       *[other] {" "}Choose from: { $known }.
    }
refused-not-owned = { $name } has no item or weapon called “{ $item }”.{ $known_count ->
        [0] {""}
       *[other] {" "}Choose from: { $known }.
    }
refused-already-owned = { $name } already has { $item }. Give the new one another name.
refused-too-many-items = { $name } already has { $limit } of these, the most allowed. Take one away first.
refused-already-hidden = { $name } is already hidden.
refused-not-hidden = { $name } is not hidden.
refused-no-change = That is already so for { $name }. Nothing has changed.
refused-amount-not-positive = The amount must be above 0, such as 7 or 2d6+1.
refused-already-their-turn = It is already the turn of { $name }.
refused-cannot-act = An effect makes { $name } lose every turn. End it first.
refused-cannot-declare = { $name } has already declared, or has only just joined, and must wait for the next round.

refused-target-self = That takes someone other than the fighter who acts. Pick another target.
refused-target-fled = { $name } has fled. Pick another target.
refused-target-down = { $name } is down, and only healing reaches them. Pick another target.
refused-target-hidden = { $name } is hidden. Search first, or pick another target.
refused-target-twice = { $name } is named twice. Name each target once.
refused-too-many-targets = { $name } reaches at most { $limit } { $limit ->
        [one] target
       *[other] targets
    }.
refused-needs-target = { $name } needs a target.

refused-unknown-weapon = There is no weapon “{ $name }” on this sheet. It has: { $known }.
refused-weapon-not-at-hand = { $name } is not in hand. Changing weapon (/weapon) takes a turn.
refused-two-hands = Name one weapon, or two different ones.
refused-cannot-pair = Two weapons can be held only if both are one-handed.
refused-no-clear-shot = There is no clear shot, so only a melee attack can aim. Attack without aiming.
refused-unknown-martial-art = There is no martial art “{ $name }” on this sheet. { $known_count ->
        [0] It has no active one.
       *[other] It has: { $known }.
    }
refused-passive-martial-art = { $name } is passive: it always counts. Attack without naming it.
refused-aim-with-martial-art = Aiming cannot be combined with an active martial art. Drop the aim or { $name }.

refused-unknown-ability = There is no ability or item “{ $name }” on this sheet. { $known_count ->
        [0] It has none.
       *[other] It has: { $known }.
    }
refused-no-uses-left = { $name } has no uses left.
refused-not-enough-mana = { $name } costs { $cost } mana, with only { $mana } left.
refused-free-already-used = { $name } is free, but has already been used this turn.
refused-needs-concentration = { $name } needs { $needed } { $needed ->
        [one] turn
       *[other] turns
    } of concentration first ({ $done } done). Use /concentrate.
refused-no-concentration-needed = { $name } needs no concentration. Use it straight away with /use.
refused-not-a-dodge-skill = { $name } cannot go with a dodge. Only a skill that deals no damage and needs no concentration can.

## Dice expressions

refused-dice-too-long = A dice expression holds at most { $limit } characters.
refused-dice-too-deep = A dice expression nests at most { $limit } brackets.
refused-dice-too-many = An expression rolls at most { $limit } dice.
refused-dice-none = Roll at least one die, as in 1d6.
refused-dice-sides = A die has from 1 to { $limit } sides.
refused-dice-division = This expression can divide by zero.
refused-dice-too-large = This expression can go past { $limit }, the largest result allowed.
refused-dice-unexpected = “{ $text }” does not belong there. A dice expression looks like 1d100 or 2d6 + 3.
refused-dice-incomplete = A number or a die is missing. A dice expression looks like 1d100 or 2d6 + 3.
refused-dice-unclosed = A bracket is never closed.
refused-dice-range = “{ $text }” looks like a range, but would be rolled as a subtraction. Write dice, such as { $instead }.
refused-dice-list = “{ $text }” looks like several amounts, but would be rolled as a division. Keep one, such as { $instead }.
refused-dice-roll-only = Keeping or dropping dice (“{ $text }”) works only in /roll. Write plain dice, such as 2d6 + 3.
refused-dice-kept = “{ $text }” must keep from 1 to { $count } of the dice rolled, as in 4d6k3.
refused-dice-repeats = A roll is made from 1 to { $limit } times, as in 6#4d6.
refused-dice-word = “{ $text }” is not part of a roll. A comment goes after #, as in 1d20+5 # { $text }. For advantage or disadvantage, write 2d20kh1 or 2d20kl1.
refused-dice-goal = Compare the roll with a number, as in 1d100<=45, and not with dice (“{ $text }”).

## Values

refused-blank = This cannot be blank.
refused-too-long = At most { $limit } characters.
refused-too-many = At most { $limit } entries.
refused-too-high = At most { $limit }.
refused-too-low = At least { $limit }.
refused-missing = This is required.
refused-unknown-key = Unknown key.
refused-not-a-whole-number = A whole number is expected.
refused-endless-number = This number is far too large.
refused-not-one-of = Expected one of { $expected }.
refused-invalid = { $cause }
refused-missing-face = No face is left for this d{ $sides }.
refused-impossible-face = A d{ $sides } cannot show { $face }.
