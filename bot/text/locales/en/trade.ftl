## Giving

command-give = Give coins or things to another character, in a fight or outside one
option-give-item = One thing or several: 2 potions, 10 gold
option-give-to = A character, or a player's @mention
option-give-count = How many, for a single thing (by default, 1)
option-give-as = Which of your characters gives (by default, the active one)
option-use-as = Which of your characters acts (by default, the one whose turn it is, or the active one)
option-gm-give-fighter = Who; outside a fight, characters, @players or everyone
option-gm-take-fighter = Who; outside a fight, characters or @players

typed-coins = gold
suggest-purse = in the purse: { $coins }

trade-gave = 🎁 { $name } gives { $goods } to { $to }
trade-received = 🎁 { $names } { $count ->
        [one] receives
       *[other] each receive
    } { $goods }
trade-lost = 🎒 The GM takes { $goods } from { $names }{ $count ->
        [one] {""}
       *[other] {" "}(each)
    }
trade-plain = In the inventory, with no effect in the rules: { $items }
trade-no-undo = ✅ Done, on the kept sheet, where `/gm undo` does not reach. A server GM can revert it from `/party history`.
trade-note-unwielded = { $name } no longer has { $item } in hand.
trade-note-locked = { $item } stays locked, until a trigger or the GM unlocks it.
trade-note-renamed = On { $name }'s sheet, { $item } is called { $detail }.
trade-note-spare = { $name } keeps { $item } as a spare.
trade-note-worn = { $name } wears { $item }.
trade-note-packed = { $name } packs { $item }, and keeps the armour already worn.
trade-note-later = ⏳ { $name } is fighting in <#{ $detail }>. Usable after that fight: { $item }.
trade-note-soon = { $name } will have { $item } when the fight in <#{ $detail }> begins.

refused-not-your-character = “{ $name }” is not one of your characters. Yours: { $own }.
refused-give-to-self = { $name } would be both giving and receiving. Name someone else, or pick another of your characters with `as`.
refused-nothing-to-give = Name something: `2 potions`, `10 gold`.
refused-used-up = { $name } has used up { $item }, and has none to part with.
refused-number-of-what = { $count } of what? For coins, write `{ $count } gold`.
refused-how-much = How much? Write it with its number: `10 gold`.
refused-count-twice = `count` is for a single thing with no number of its own. Otherwise write each number beside its thing: `2 potions, 10 gold`.
refused-hand-over-alone = In a fight, handing over { $item } takes an action. Give it on its own; coins and the inventory cost nothing, in another `/give`.
refused-namesake-in-fight = { $name } already has { $item }, with other numbers, and a fight cannot tell the two apart. Use yours on them, or give it after the fight.
refused-gear-in-fight = { $name } is fighting in <#{ $channel }>, so { $item } can only be handed to an ally in that fight, with `/give` there. Coins and the inventory can go to anyone.
refused-taking-in-fight = { $name } is fighting in <#{ $channel }>. Take { $item } with `/gm take` there, or after that fight.
refused-worn-in-fight = { $name } is fighting in <#{ $channel }>, and armour cannot change during a fight. { $item } can change hands once it has ended.
refused-changed-in-lobby = The GM has changed { $name }'s { $item } for the fight in <#{ $channel }>. It can change hands there, once that fight has begun.
refused-no-baggage = { $name } is no kept character, and has neither purse nor inventory.
refused-baggage-not-yours = Only a character's own player gives from its purse or its inventory, and { $name } is not your character. A GM has `/gm give` and `/gm take`.
refused-gift-name-too-long = “{ $name }” is too long for a name: { $limit } characters at most, brackets included.
refused-coins-apart = In a fight, coins go to the purse and things to the fighter. Give or take the coins on their own.

## Using

use-left = { $item }: { $count ->
        [0] none left
       *[other] { $count } left
    }
use-effect-fades = the effect lasts for this scene only
use-plain = 🎒 { $name } uses { $item }{ $count ->
        [0] {""}
       *[other] {" "}on { $targets }
    }
use-spent = 🪙 { $name } spends { $item }
use-gone = Taken from the inventory
use-kept = Stays in the inventory
use-up-ask = { $name } has { $item }. Does this use one up?
button-use-keep = Use and keep
button-use-up = Use one up
use-improvised = uses { $item }{ $count ->
        [0] {""}
       *[other] {" "}on { $targets }
    }
use-improvise = { $item } has no effect in the rules. You can spend your turn on “{ $text }”, for the GM to rule on. It stays in the inventory.
use-improvise-duel = { $item } has no effect in the rules. You can spend your turn on “{ $text }”, which changes only the story.

refused-hostile-outside-fight = { $name } is meant for foes, so it takes a fight. Join one with `/init join`, or challenge someone with `/duel`.
refused-user-down = { $name } is down, and can use nothing until someone heals them, or they rest.
refused-nothing-to-heal = { $names } { $names_count ->
        [one] is
       *[other] are
    } unhurt, so { $ability } would heal nothing. Nothing is spent. To heal someone else, name them in `target`.
refused-busy-fighting = { $name } is fighting in <#{ $channel }>. Until that fight has ended, they use things and are healed only there.
refused-busy-in-lobby = { $name } has joined the fight in <#{ $channel }>, which has yet to begin. They can use things and be healed there once it has, or here if they leave it first.
refused-skill-is-rolled = { $skill } is a skill: test it with `/roll`.
refused-used-singly = { $name } is used one at a time. Leave out the number.
refused-coins-are-given = To hand coins to a character, use `/give`. To spend them, leave out `target`.
refused-options-need-a-fight = `at`, `move` and `fallback` are for a fighter's action. Leave them out.
