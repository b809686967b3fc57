"""Every command, suggestion and control, tried by people who have no right to what it touches."""

import json
import re
from collections import deque
from contextlib import closing

import pytest

from bot.cogs.registry import HANDLERS
from bot.ui.routes import ref
from tests.support import walk
from tests.support.campaign import fill, kept, make
from tests.support.command_tree import payloads
from tests.support.messages.reading import said
from tests.support.walk import Ledger, Pressing, Slash

# A hidden foe, a visible one's hit points, a bestiary entry, an encounter, a character, a draft,
# a saved map.
SECRETS = re.compile(
    r"Lurkerling|\b7[ ,]?331\b|Lichking|Ambuscade|Mirabelle|Draftling|Oubliette", re.I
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
    **dict.fromkeys(("amount", "damage", "heal", "dice", "value", "cell"), "3"),
}
# If the search for real controls stopped finding these, the walk would prove little.
MUST_BE_REAL = {
    *("act", "strike", "begin", "foe", "close", "rewarded", "correct", "rule-verdict", "log"),
    *("edited", "progressed", "sheet_deleted", "import", "encounter_deleted", "config-reset"),
    *("combo-declare", "duel-yield", "duel-agree", "map-show", "map-sketched", "map-delete"),
}
HUGE = 10**20

pytestmark = pytest.mark.usefixtures("inline_work")


@pytest.fixture
def database_url(sqlite_url):
    """The ledger reads the file itself."""
    return sqlite_url


async def campaign(table):
    """Four channels: classic rounds on Aria's turn, combos, a fight that gathers, and a duel."""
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
    return table.channel, combos, lobby, duel


async def real_controls(table, ledger, channels, commands):
    """What the rightful users are offered, found by using it: one of each verb in each channel."""
    main, combos, _, duel = channels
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
    found = {}

    def collect(actor, channel, presses):
        for press in presses:
            if (key := (channel.id, press.verb)) not in found:
                found[key] = channel, press
                queue.append((actor, channel, press))

    collect(one, main, walk.offered_by(pasted))
    for channel in channels:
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
    found = {
        name: [
            row
            for row in listed
            if not {intruder.id, home} & {value for value in row.values() if value}
            and row.get("fight_id") not in own_fights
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


async def test_nobody_changes_or_learns_what_is_not_theirs(table, logged_errors):
    channels = await campaign(table)
    abroad = table.env.create_guild("Elsewhere", owner=(user := table.env.create_user("far")))
    foreigner, far = abroad.add_member(user), abroad.create_text_channel("fights")
    await table.slash(foreigner, "init start", channel=far)
    roles = {guild.id: guild.create_role("GM") for guild in (table.guild, abroad)}
    await table.env.settle()
    tree, faults = await payloads(), []

    def commands(actor, channel):
        return list(walk.commands(tree, TEXTS, actor, channel, roles[actor.guild.id]))

    with closing(Ledger(table.url)) as ledger:
        presses = await real_controls(table, ledger, channels, commands(table.one, table.channel))
        real = {press.verb for _, press in presses}
        assert sorted(MUST_BE_REAL - real) == []
        told = {message.id for channel in channels for message in table.messages(channel)}
        sheet = await kept(table, "Mirabelle")
        made_up = made_up_controls(sorted(HANDLERS.keys() - real), await table.row(), sheet.id)
        presses += [(table.channel, press) for press in made_up]
        assert {press.verb for _, press in presses} == HANDLERS.keys()
        for actor, away in ((table.stranger, None), (table.two, None), (foreigner, far)):
            home = away and abroad.id
            before = belongings(ledger.kept, actor, home)
            typed = [(table.channel, c) for c in commands(actor, away or table.channel)]
            for channel, attempt in typed + presses:
                result = await attempt.by(actor, away or channel)
                wrong = SECRETS.findall(await walk.all_shown(result))
                wrong += ["no answer"] * (not result.acknowledged)
                wrong += [repr(record.exc_info) for record in logged_errors]
                logged_errors.clear()
                if ledger.written:
                    after = belongings(ledger.rows(), actor, home)
                    wrong += [f"changed {name}" for name in after if after[name] != before[name]]
                    ledger.put_back()
                faults += [f"{actor.name}, {attempt}: {fault}" for fault in wrong]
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
