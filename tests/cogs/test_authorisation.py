"""Every command, suggestion and control, tried by people who have no right to what it touches."""

import json
import re
from collections import deque
from contextlib import closing
from copy import deepcopy

import pytest

from bot.cogs.registry import HANDLERS
from bot.ui.routes import Route, ref
from tests.support import walk
from tests.support.campaign import fill, kept, make, set_field
from tests.support.command_tree import payloads
from tests.support.messages.reading import said
from tests.support.parties import recorded
from tests.support.trade import character
from tests.support.walk import Ledger, Pressing, Slash

# A hidden foe, a visible one's hit points, a bestiary entry, an encounter, a character, a draft,
# a saved map; and the numbers, skill and belongings of Ysolde, whose name everyone knows.
SECRETS = re.compile(
    r"Lurkerling|\b7[ ,]?331\b|Lichking|Ambuscade|Mirabelle|Draftling|Oubliette"
    r"|Skulduggery|Heirloom|Elixirette",
    re.I,
)
# Secret names are typed cut short, so that an answer that quotes them gives nothing away.
TEXTS = {
    "": "Aria",
    "monster": "Lichk",
    "character": "Mirab",
    "target": "Brute",
    "init status fighter": "Lurk",
    "gm reveal target": "Lurk",
    "init add name": "Lichk",
    "init encounter name": "Ambusc",
    "init start map": "Oubli",
    "map set name": "Oubli",
    "map save name": "#1",
    "map place fighters": "Brute",
    "map door door": "A1 A2",
    **dict.fromkeys(("at", "squares"), "B2"),
    "actions": "attack Brute",
    "gm effect name": "Poison",
    "gm take item": "Dagger",
    "rule": "critical",
    "deadline": "2h",
    "skill": "agility",
    **dict.fromkeys(("amount", "damage", "heal", "dice", "value", "cell"), "3"),
}
# If the search for real controls stopped finding these, the walk would prove little.
MUST_BE_REAL = {
    *("act", "strike", "begin", "foe", "close", "rewarded", "correct", "rule-verdict", "log"),
    *("edited", "progressed", "sheet_deleted", "import", "encounter_deleted", "config-reset"),
    *("combo-declare", "duel-yield", "duel-agree", "map-show", "map-sketched", "map-delete"),
}
MUST_BE_REAL |= {
    *("party_pick", "party_confirm", "xp", "xp_pick", "xp_buy", "use_plain"),
    *("sheet-history", "sheet-change", "sheet-revert", "sheet-reverted"),
    *("request", "request-approve", "request-refuse", "request-refused", "request-withdraw"),
    *("call-roll", "call-close", "call-results", "challenge-accept", "challenge-decline"),
}
# The commands that work with no fight are also tried where there is none, on Ysolde.
BETWEEN_FIGHTS = ("party", "give", "use", "roll", "gm give", "gm take", "gm test")
ON_YSOLDE = TEXTS | {
    **dict.fromkeys(("", "character", "target"), "Ysolde"),
    **dict.fromkeys(("dice", "characteristic", "fallback", "against_on"), "agility"),
    **dict.fromkeys(("item", "gm take item", "items"), "gold"),
    "ability": "Elix",
}
# What a player may rightly do to her, with the only thing that it may change.
KINDNESSES = (
    (Slash("give", {"item": "2 gold", "to": "Ysolde"}), "coins", 7333),
    (Slash("use", {"ability": "Balm", "target": "Ysolde"}), "wounds", 8),
)
HUGE = 10**20

pytestmark = pytest.mark.usefixtures("inline_work")


@pytest.fixture
def database_url(sqlite_url):
    """The ledger reads the file itself."""
    return sqlite_url


async def campaign(table):
    """By channel: classic rounds on Aria's turn, combos, a lobby, a duel, and no fight."""
    gm, one = table.gm, table.one
    combos, lobby, duel = map(table.guild.create_text_channel, ("combos", "lobby", "duel"))
    await table.slash(table.manager, "config mode", mode="classic")
    await make(table, gm, "Lichking", 7331, "bestiary create")
    await make(table, one, "Mirabelle")
    slow = {"hp": 7331, "agility": 1, "intelligence": 1}
    foes = [("Brute", slow), ("Lurkerling", slow | {"hidden": True})]
    await table.set_up("Aria", "Borin", foes=foes)
    for _ in range(3):  # a second page of log
        await table.slash(gm, "gm test", target="Brute", characteristic="agility", secret=True)
    await table.slash(gm, "map set", file=("yard.txt", b"...\n...\n..."))
    await table.slash(gm, "map save", name="Oubliette")
    await table.slash(gm, "gm damage", target="Aria", amount="3")
    await table.slash(gm, "bestiary save_encounter", name="Ambuscade")
    await table.set_up("Aria", "Borin", foes=foes, channel=combos, mode="combo")
    await table.set_up("Aria", "Borin", foes=foes, channel=lobby, begin=False)
    await table.slash(one, "duel", channel=duel, opponent=gm, character="Aria")
    accepted = await table.press(gm, "Accept", table.story(duel)[-1])
    await table.press(gm, "Borin", accepted.response)
    await table.press(one, "Accept", table.story(duel)[-1])
    await table.slash(one, "pass", channel=duel)
    await table.slash(one, "gm undo", channel=duel)
    tavern = table.guild.create_text_channel("tavern")
    await between_fights(table, tavern)
    return table.channel, combos, lobby, duel, tavern


async def between_fights(table, channel):
    """A history, a secret party test, a challenge and a request, none of them the intruders'."""
    manager, one, table.owner = table.manager, table.one, table.member("owner")
    elixir = {"name": "Elixirette", "kind": "item", "heal": "1", "uses": 2}
    numbers = dict.fromkeys(("hp", "coins"), 7331) | {"skills": {"Skulduggery": 60}}
    goods = {"inventory": {"Heirloom": 2}, "abilities": [elixir]}
    await character(table, table.owner, "Ysolde", {"xp": 7330, "wounds": 9}, **numbers, **goods)
    balm = elixir | {"name": "Balm"}
    await character(table, table.two, "Twain", coins=50, abilities=[balm])
    asked = {"skill": "agility", "players": "Ysolde, Aria", "secret": True}
    await table.slash(manager, "party test", channel=channel, **asked)
    await table.slash(one, "roll", channel=channel, dice="agility", against="Ysolde")
    await table.slash(manager, "config approval", changes="approved", channel_=channel)
    await set_field(table, table.owner, "Ysolde", hp=7332)
    await table.slash(manager, "config approval", changes="free")
    await table.slash(manager, "party reward", channel=channel, who="Ysolde", xp=1)


def openings(table, tavern, reward):
    """Who is offered the controls of a campaign, where, and by doing what."""
    manager, owner = table.manager, table.owner
    for actor in (manager, owner):
        yield from ((actor, tavern, press) for press in walk.controls_of(table.story(tavern)))
    # The history's menu starts with the request, which cannot be reverted.
    yield manager, table.channel, Pressing("e1:sheet-change:0::0:0", [str(reward.id)])
    for name in ("party show", "party history"):
        yield manager, tavern, Slash(name, {})
    yield manager, tavern, Slash("party edit", {"character": "Ysolde"})
    yield manager, tavern, Slash("party show", {"character": "Ysolde"})
    yield manager, table.channel, Slash("party reward", {"xp": 1})
    yield owner, tavern, Slash("sheet show", {})
    yield owner, tavern, Slash("use", {"ability": "Heirloom"})


async def real_controls(table, ledger, channels, commands):
    """What the rightful users are offered, found by using it: one of each verb in each channel."""
    main, combos, _, duel, tavern = channels
    gm, one = table.gm, table.one
    pasted = await fill(one, await table.slash(one, "sheet import"), text="Name: Draftling\nHP 9")
    ledger.keep()
    hurt = (await table.row()).last_entry
    bare = {c.name: c for c in reversed(commands) if isinstance(c, Slash)}
    del bare["forecast"]  # slow for a GM, and its answer has no control
    queue = deque((gm, main, command) for command in bare.values())
    queue += [
        (one, main, Slash("sheet show", {"character": "Mirabelle"})),
        (gm, main, Slash("gm correct", {"entry": hurt})),
        (gm, main, Slash("map save", {"name": "Another"})),
        (gm, combos, Slash("combo", {})),
        (one, main, Slash("combo", {"actions": "I juggle"})),
        (one, duel, Slash("init end", {})),
        (table.manager, main, Slash("config reset", {})),
    ]
    queue += openings(table, tavern, *await recorded(table, "reward"))
    found = {}

    def collect(actor, channel, presses):
        for press in presses:
            if (key := (channel.id, press.verb)) not in found:
                found[key] = channel, press
                queue.append((actor, channel, press))

    collect(one, main, walk.offered_by(pasted))
    for press in walk.controls_of(table.story(tavern)):
        found[tavern.id, press.verb] = tavern, press
    for channel in channels[:-1]:
        collect(gm, channel, walk.controls_of([table.story(channel)[-1], *table.trackers(channel)]))
    while queue:
        actor, channel, attempt = queue.popleft()
        offered = list(walk.offered_by(await attempt.by(actor, channel)))
        collect(actor, channel, offered)
        if ledger.written:
            changed = {name for name, rows in ledger.rows().items() if rows != ledger.kept[name]}
            waiting = offered and changed <= {"drafts", "slips"}  # what those controls refer to
            ledger.keep() if waiting else ledger.put_back()
    return list(found.values())


def made_up_controls(verbs, fight, sheet_id):
    """So that a verb is tried even if no message of the campaign has it."""
    fight_ref = f"{fight.id}:{fight.prompt}"
    for verb in verbs:
        yield Pressing(f"e1:{verb}:{fight_ref}:{ref('Aria')}:{ref('Brute')}", [ref("Lurkerling")])
        yield Pressing(f"e1:{verb}:{fight_ref}:{sheet_id}:{sheet_id}")


def belongings(rows, intruder, home):
    """Every row that is not the intruder's, and each fight apart from the intruder's fighters."""
    own_fights = {row["id"] for row in rows["fights"] if row["guild_id"] == home}
    own_tests = {row["id"] for row in rows["called_tests"] if row["author_id"] == intruder.id}
    found = {
        name: [
            row
            for row in listed
            if not {intruder.id, home} & {value for value in row.values() if value}
            and row.get("fight_id") not in own_fights
            and row.get("test_id") not in own_tests
        ]
        for name, listed in rows.items()
        if name not in ("outbox", "snapshots")  # which only follow from entries
    }
    for index, row in enumerate(found["fights"]):
        seats = [seat for seat in rows["seats"] if seat["fight_id"] == row["id"]]
        own = [seat["number"] for seat in seats if seat["user_id"] == intruder.id]
        state = json.loads(row["state"])
        others = [fighter for fighter in state["fighters"] if fighter.get("seat") not in own]
        orders = [
            json.loads(entry["command"] or "{}")
            for entry in rows["entries"]
            if entry["fight_id"] == row["id"] and entry["author_id"] == intruder.id
        ]
        found["fights"][index] = {
            **{key: row[key] for key in ("name", "closed_at", "held")},
            **{
                key: state.get(key)
                for key in ("scene", "mode", "next_mode", "house", "turn", "map")
            },
            "fighters": others,
            "gms": [seat["user_id"] for seat in seats if seat["gm"]],
            "gm's commands": [
                o for o in orders if o and "by" not in o and o["do"] not in ("add", "remove")
            ],
        }
    return found


async def abroad(table):
    """The manager of another server, who also holds its GM role, and runs a fight there."""
    guild = table.env.create_guild("Elsewhere", owner=(user := table.env.create_user("far")))
    role = guild.create_role("GM")
    foreigner, far = guild.add_member(user, roles=[role]), guild.create_text_channel("fights")
    await table.slash(foreigner, "config gm_role", channel=far, role=role)
    await table.slash(foreigner, "init start", channel=far)
    return foreigner, far, role


class Intruder:
    def __init__(self, table, ledger, errors, actor, home=None):
        """`home` is a foreigner's own channel, which is the only one that they can use."""
        self.table, self.ledger, self.errors = table, ledger, errors
        self.actor, self.home = actor, home
        self.faults = []

    def others(self, rows):
        return belongings(rows, self.actor, self.home and self.home.guild.id)

    async def tries(self, attempts):
        """Gives those that wrote anything, each of which is then forgotten."""
        before, wrote = self.others(self.ledger.kept), []
        for channel, attempt in attempts:
            await self.sends(channel, attempt)
            if self.ledger.written:
                wrote.append((channel, attempt))
                after = self.others(self.ledger.rows())
                self.blame(attempt, [f"changed {n}" for n in after if after[n] != before[n]])
                self.ledger.put_back()
                self.table.env.bot.services.servers.forget()
        return wrote

    async def is_kind(self, channel):
        before = (await kept(self.table, "Ysolde")).state.model_dump()
        for attempt, changed, value in KINDNESSES:
            await self.sends(channel, attempt)
            expected = deepcopy(before)
            (expected if changed in expected else expected["sheet"])[changed] = value
            assert (await kept(self.table, "Ysolde")).state.model_dump() == expected
            self.ledger.put_back()

    async def sends(self, channel, attempt):
        result = await attempt.by(self.actor, self.home or channel)
        self.blame(attempt, SECRETS.findall(await walk.all_shown(result)))
        self.blame(attempt, ["no answer"] * (not result.acknowledged))
        self.blame(attempt, [repr(record.exc_info) for record in self.errors])
        self.errors.clear()

    def blame(self, attempt, wrong):
        self.faults += [f"{self.actor.name}, {attempt}: {fault}" for fault in wrong]


def is_about_characters(attempt):
    if isinstance(attempt, Pressing):
        return not Route.parse(attempt.custom_id).fight_ref.fight_id
    return attempt.name.startswith((*BETWEEN_FIGHTS, "sheet", "config"))


async def test_nobody_changes_or_learns_what_is_not_theirs(table, logged_errors):
    channels = await campaign(table)
    foreigner, far, far_role = await abroad(table)
    role, tavern, tree = table.guild.create_role("GM"), channels[-1], await payloads()
    await table.env.settle()

    def commands(actor, channel, texts=TEXTS):
        own_role = far_role if actor is foreigner else role
        return list(walk.commands(tree, texts, actor, channel, own_role))

    def typed(actor, home):
        yield from ((table.channel, c) for c in commands(actor, home or table.channel))
        on_ysolde = commands(actor, home or tavern, ON_YSOLDE)
        for command in (c for c in on_ysolde if c.name.startswith(BETWEEN_FIGHTS)):
            if not (actor is table.two and isinstance(command, Slash) and command.name == "give"):
                yield tavern, command  # that gift is among the kindnesses

    with closing(Ledger(table.url)) as ledger:
        presses = await real_controls(table, ledger, channels, commands(table.one, table.channel))
        table.env.bot.services.servers.forget()
        real = {press.verb for _, press in presses}
        assert sorted(MUST_BE_REAL - real) == []
        told = {message.id for channel in channels for message in table.messages(channel)}
        sheet = await kept(table, "Mirabelle")
        made_up = made_up_controls(sorted(HANDLERS.keys() - real), await table.row(), sheet.id)
        presses += [(table.channel, press) for press in made_up]
        assert {press.verb for _, press in presses} == HANDLERS.keys()
        _, player, _ = intruders = [
            Intruder(table, ledger, logged_errors, *each)
            for each in ((table.stranger,), (table.two,), (foreigner, far))
        ]
        again = {}
        for intruder in intruders:
            attempts = [*typed(intruder.actor, intruder.home), *presses]
            wrote = await intruder.tries(attempts)
            again[intruder] = [a for a in attempts if a in wrote or is_about_characters(a[1])]
        await player.is_kind(tavern)

        # With a GM role and approval, which matter only to characters and to what writes.
        await table.slash(table.manager, "config gm_role", role=role)
        await table.slash(table.manager, "config approval", changes="approved")
        await table.slash(foreigner, "config approval", channel=far, changes="approved")
        ledger.keep()
        for intruder, attempts in again.items():
            await intruder.tries(attempts)
        await player.is_kind(tavern)
    faults = [fault for intruder in intruders for fault in intruder.faults]
    assert not faults, "\n".join(faults)
    public = [message for channel in (*channels, far) for message in table.messages(channel)]
    assert not [said(m) for m in public if m.id not in told and SECRETS.search(said(m))]


async def test_a_garbled_press_is_answered_even_for_the_gm(table, logged_errors):
    await table.set_up("Aria")
    await make(table, table.gm, "Own")
    fight, own, aria = (await table.row()).id, (await kept(table, "Own")).id, ref("Aria")
    tails = (f"{fight}::{HUGE}:{HUGE}", f"{fight}::{own}:{own}", f"{fight}::{aria}:²:-1:..")
    presses = [Pressing(f"e1:{verb}:{tail}", [str(HUGE)]) for verb in HANDLERS for tail in tails]
    faults = []
    with closing(Ledger(table.url)) as ledger:
        for press in (Pressing(f"e1:log:{HUGE}:"), *presses):
            assert (await press.by(table.gm, table.channel)).acknowledged
            faults += [f"{press}: {record.exc_info}" for record in logged_errors]
            logged_errors.clear()
            if ledger.written:
                ledger.put_back()
    assert not faults, "\n".join(faults)
