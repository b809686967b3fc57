"""Whatever happens in a fight and beside it, nothing is doubled or lost."""

import random
from collections import Counter
from contextlib import suppress
from itertools import count

from bot.caller import Caller, FightRef
from bot.fights.history import undo
from bot.fights.play import operations
from bot.fights.roster import joining
from bot.sheets import goods, library
from bot.storage.fights import fight_rows, snapshots
from bot.storage.sheets.sheets import CharacterState
from rules.copying import replace
from rules.gm.commands import Add, Entrant, GiveItem, GiveWeapon, Remove, Rename, Take
from rules.model.commands import HandOver, Use
from rules.model.sheet import Ability, Sheet, Weapon
from rules.refusal import Refusal
from tests.support import simulator
from tests.support.trade import goods_in

POTION = Ability(name="Potion", kind="item", heal="2d4", uses=2)
ROPE = Ability(name="Rope", kind="item", uses=1)
DAGGERS = [Weapon(name="Dagger", kind="one_handed", damage=dice) for dice in ("1d4", "1d6")]
FROM_OUTSIDE = [
    "2 Potion (heals 2d4)",
    "Dagger (1d4)",
    "Dagger (1d6)",
    "Rope",
    "Mail (AC 9)",
    "5 gp",
]
STEPS = ["give", "give", "take", "use", "hand", "receive", "receive", "part", "undo", "leave"]
STEPS += ["join", "begin", "rename"]


def holdings(state):
    """By what a thing is, whatever its name has become."""
    found = Counter(xp=state.xp)
    for good in goods.held(state):
        works = getattr(good.thing, "damage", None) or getattr(good.thing, "heal", None)
        found[works or good.name] += good.count
    return found


def in_fight(fight):
    return Counter(
        {
            (character, what): number
            for character, fighter in fight.characters.items()
            for what, number in holdings(
                CharacterState(sheet=fighter.sheet, uses_spent=dict(fighter.spent))
            ).items()
        }
    )


class Story:
    """Keeps its own accounts: `owned` outside the fight, and what each of its steps has changed."""

    requests = count(1)

    def __init__(self, table, seed):
        self.table, self.random, self.seed = table, random.Random(seed), seed
        self.services, self.done = table.env.bot.services, []
        self.owned, self.changes = Counter(), {0: Counter()}

    def caller(self):
        table = self.table
        return Caller(
            user_id=table.gm.id,
            guild_id=table.guild.id,
            channel_id=table.channel.id,
            request_id=next(self.requests),
            language="en",
            now=int(table.env.now().timestamp()),
        )

    async def run(self, operation, *arguments):
        async def whole(transaction):
            await operation(transaction, *arguments)

        await self.services.fights.change(self.caller(), FightRef(self.fight_id), whole)
        async with self.table.database.read() as connection:
            self.fight = (await fight_rows.by_id(connection, self.fight_id)).fight
            step = await snapshots.latest(connection, self.fight_id)
        return step.first_entry if step else 0

    async def step(self, operation, *arguments, counted=True):
        before, changed = in_fight(self.fight), self.changes[max(self.changes)].copy()
        number = await self.run(operation, *arguments)
        if counted:
            changed.update(in_fight(self.fight))
            changed.subtract(before)
        present = self.fight.characters
        self.changes[number] = Counter({k: n for k, n in changed.items() if k[0] in present})

    async def open(self, fight_id):
        self.fight_id, self.ids = fight_id, []
        async with library.writing(self.table.database, self.caller()) as kept:
            for name in "AB":
                sheet = Sheet(
                    name=f"{name}{self.seed}", hp=9, abilities=[POTION], weapons=DAGGERS[:1]
                )
                record = await kept.create("characters", sheet)
                record = await kept.save(replace(record, uses_spent={"Potion": self.seed % 2}))
                self.ids.append(record.id)
                self.owned.update({(record.id, k): n for k, n in holdings(record.state).items()})
        foe = Entrant(side="foes", sheet=Sheet(name="Ogre", hp=99, agility=0), auto=False)
        await self.run(operations.play, Add(fighter=foe))
        for character in self.ids:
            await self.step(joining.join, character, "heroes", counted=False)

    def can_spare(self, character, what):
        """Not what the GM has taken in the lobby, whatever is undone."""
        key = character, what
        return self.owned[key] + min(each[key] for each in self.changes.values()) > 0

    async def outside(self, character, losing):
        async with library.writing(self.table.database, self.caller()) as kept:
            record = await kept.get(character)
            if losing:
                state, _ = goods.take(record.state, self.random.choice(["Potion", "Dagger"]))
                (what,) = holdings(record.state) - holdings(state)
                if self.fight.begun or not self.can_spare(character, what):
                    raise Refusal("no")
            else:
                gift = goods_in(self.random.choice(FROM_OUTSIDE), record.sheet)
                state = goods.add(record.state, gift, "en").model_copy(update={"xp": record.xp + 1})
            await kept.save(record.with_state(state))
        self.owned.update({(character, k): n for k, n in holdings(state).items()})
        self.owned.subtract({(character, k): n for k, n in holdings(record.state).items()})

    async def play(self, kind):
        choose, character = self.random.choice, self.random.choice(self.ids)
        fighter, item = self.fight.characters.get(character), choose(["Potion", "Dagger", "Rope"])
        name, actor = fighter.name if fighter else "nobody", self.fight.turn or "nobody"
        if kind in ("receive", "part"):
            await self.outside(character, losing=kind == "part")
        elif kind == "undo":
            last = await self.run(undo.undo)
            self.changes = {n: each for n, each in self.changes.items() if n <= last}
        elif kind == "join":
            await self.step(joining.join, character, "heroes", counted=False)
        elif kind == "begin":
            await self.step(operations.begin, name, counted=False)
        elif kind == "leave":
            await self.step(operations.play, Remove(target=name), counted=False)
        elif kind == "rename":
            await self.step(operations.play, Rename(target=name, name=f"{name}x"))
        elif kind == "give":
            thing = choose([POTION, ROPE, *DAGGERS])
            gift = {"item": thing} if isinstance(thing, Ability) else {"weapon": thing}
            await self.step(
                operations.play, (GiveItem if "item" in gift else GiveWeapon)(target=name, **gift)
            )
        elif kind == "take":
            left = (
                what for (who, what), n in in_fight(self.fight).items() if who == character and n
            )
            changed = self.changes[max(self.changes)]
            if all(self.owned[character, what] + changed[character, what] > 0 for what in left):
                await self.step(operations.play, Take(target=name, item=item, count=1))
        elif kind == "use":
            await self.step(operations.play, Use(by=actor, ability="Potion", targets=(actor,)))
        else:
            await self.step(operations.play, HandOver(by=actor, item=item, target=name))

    async def tell(self, fight_id, length):
        await self.open(fight_id)
        for kind in self.random.choices(STEPS, k=length):
            with suppress(Refusal):
                await self.play(kind)
                self.done.append(kind)
        await self.run(operations.end)
        self.owned.update(self.changes[max(self.changes)])
        async with library.writing(self.table.database, self.caller()) as kept:
            for character in self.ids:
                expected = {
                    what: n for (who, what), n in self.owned.items() if who == character and n
                }
                found = +holdings((await kept.get(character)).state)
                assert found == expected, (self.seed, self.done)
                await kept.delete(character)


async def test_nothing_is_doubled_or_lost(table):
    done = Counter()
    for seed in range(8):
        await table.slash(table.gm, "init start")
        story = Story(table, seed)
        await simulator.as_the_bot(table.env, story.tell((await table.row()).id, 30))
        done.update(story.done)
    assert set(done) == set(STEPS)
