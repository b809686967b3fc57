## What the reader can do now

help-now-title = What can I do now?
help-now-direct =
    {"**"}I referee fights in a server's channels.**
    Type `/help` in one to start or join a fight. Here, `/roll` rolls any dice.
help-now-no-fight =
    {"**"}No fight in this channel yet.**
    Start one as its GM, and players join with a tap. Or challenge someone with `/duel`.
help-now-no-fight-player =
    {"**"}No fight in this channel yet.**
    Once a GM opens one, press **Join**. Until then, make a character, or challenge someone with `/duel`.
help-now-gathering =
    {"**"}A fight is about to begin.**
    Press **Join**, and play your character or a ready-made hero.
help-now-joined =
    {"**"}You are in.**
    The GM will begin, and I will ping you when your turn comes.
help-now-onlooker =
    {"**"}A fight is under way.**
    You can still **Join**, and play from the next round.
help-now-turn =
    {"**"}Your turn: { $name }.**
    Pick an action in the menu: it shows the odds, and plays at once. **More…** has weapons, aiming and the rest.
help-now-combo-turn =
    {"**"}Your turn: { $name }.**
    Pick an action in the menu to declare it at once, or build your own with **Combo…**. The round resolves once everyone has declared.
help-now-waiting =
    {"**"}It is not { $name }'s turn yet.**
    I will ping you. Or choose now: your action stays secret, and plays when your turn comes.
help-now-out =
    {"**"}You have no turn to play for now.**
    { $why } You can follow the fight here.
help-out-down = { $name } is down, until someone heals them.
help-out-fled = { $name } has left the fight.
help-out-auto = { $name } is on automatic play, which the GM can turn off.
help-now-decided =
    {"**"}The fight is decided.**
    XP and wounds are saved when the GM ends it.
help-now-gm-gathering =
    {"**"}You are the GM.**
    Players press **Join**. Add foes and begin from your panel.
help-now-gm =
    {"**"}You are the GM.**
    Your private panel has it all: your fighters' turns, damage, effects, narration, undo. **GM**, under any turn, opens it too.
help-now-gm-decided =
    {"**"}The fight is decided.**
    End it to hand out XP and loot, or add a fighter from your panel to carry on.
help-now-duel-onlooker =
    {"**"}Two players are duelling here.**
    Nobody else can join. For your own, type `/duel` in another channel or a thread.
help-now-duel-gathering =
    {"**"}The duel has not begun.**
    It starts once each of you has a character, and has accepted the other's sheet.
help-now-duel-decided =
    {"**"}The duel can go no further.**
    End it to keep XP and wounds, or ask to undo the last action.
help-also =
    -# `/odds` weighs an action before you play it.
    -# `/rules` explains the game.
menu-help = More help…
button-start-fight = Start a fight
button-new-character = New character
button-standing = Fight and sheet

## Topics

help-start-title = Getting started
help-start =
    I referee fights: I roll, apply the rules and remember everything, however long a turn takes.
    1. The GM presses **Start a fight** in `/help`, or types `/init start`.
    2. Players press **Join**.
    3. The GM adds foes, then presses **Begin**.
    4. When I ping you, pick an action in the menu.
    -# The pinned message shows everyone in order. `/roll` rolls any dice, or a test: `/roll Stealth -10`.

help-turn-title = Your turn
help-turn =
    One action a turn. **The menu** lists the likely ones with their odds, and plays at once.
    {"**"}Dodge**: avoid the next attack
    {"**"}Brace**: take a third of the next blow, and strike back
    {"**"}Use**: a spell, technique, skill or item
    {"**"}More…**: aim, change weapon, search, flee, improvise, pass
    {"**"}Details**: every roll, in private
    -# By command: `/attack`, `/dodge`, `/brace`, `/use`, `/concentrate`, `/weapon`, `/search`, `/flee`, `/improvise`, `/pass`. Add `rp:` for a line of roleplay. A refused action costs nothing.

help-gm-title = For the GM
help-gm =
    {"**"}GM**, under any turn, opens your private panel.
    {"**"}Damage**, **Heal**, **Effect**, **Say**, **Skip** and **Undo** are one tap away.
    Pick fighters for the rest: hide, rename, items, tests, sides…
    The last menu has foes, the scene, the pace, the log and the end.
    Players see your fighters' health as a word, and nothing of a hidden one.
    -# `/gm` and `/init` do the same by command. `/init add` takes every characteristic. `/party test` asks the players for a test.

## Bare `/rules`

rule-overview-title = The game in short
rule-overview =
    Roll a d100: at or under the threshold succeeds. Up to { $critical_success } is a critical success; from { $critical_failure }, a critical failure.
    An attack tests Strength, Dexterity or Magic. It deals the weapon's dice plus that score ÷ { $bonus_divisor }, unless armour stops it. The last side standing wins.

    {"**"}Classic rounds**
    One action each, highest initiative first (Agility + Intelligence): attack, dodge, brace, use a spell or an item, flee…

    {"**"}Combo rounds**
    Chain actions for up to 5 points, paid from a pool ⚡. Once empty, it gains initiative ÷ { $pool_divisor } + a die of { $pool_die } sides. The slowest declares first, then the fastest acts first.
