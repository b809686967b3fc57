help-start-title = Getting started
help-start =
    I referee fights: I roll, apply the rules and remember everything, however long a turn takes.
    1. The GM types `/init start`.
    2. Players press **Join** and pick a hero.
    3. The GM presses **Add foes**, then **Begin**.
    4. When I ping you, press a button.
    The pinned message shows the order. `/init status` shows your sheet, and `/roll` rolls any dice.

help-turn-title = Your turn
help-turn =
    One action a turn. A d100 at or under the threshold succeeds: `42 / 70 ✔`.
    `/attack`: you may aim at a zone, or use a martial art
    `/dodge`: avoid the next attack
    `/brace`: take a third of the next blow, and strike back
    `/use`: a spell, technique, skill or item
    `/concentrate`: prepare what takes several turns
    `/weapon`: change weapon
    `/search`: find hidden foes
    `/flee`: leave, giving up the fight's XP
    `/improvise`: anything else, for the GM to rule on
    `/pass`: do nothing
    Add `rp:` to any of them for a line of roleplay. A refused action costs nothing.

help-gm-title = For the GM
help-gm =
    `/init add` takes a monster from the bestiary, or any name with `hp:`. With `auto:` it plays itself; with `hidden:` the players do not know that it is there; with `player:` it is someone's companion.
    Players see your fighters' health as a word, and their rolls as ✔ or ✘. `/init status` shows you the numbers.
    `/init begin instigator:` puts whoever started it first.
    You can act for anyone, and only you can add a `modifier:` to an attack.
    `/init remove` takes a fighter out; `/init end` posts the summary.
